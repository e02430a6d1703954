//! The board with its form: choose, see what it leaves, confirm.

use askama::{Template, filters::HtmlSafe};

use super::{board, layout::Layout};
use crate::{
    nim::{Look, Move, Reach},
    room::{Choice, TurnRef},
    say,
    text::{Language, Phrase, Text},
    view::{GameView, Tabletop},
};

/// With more amounts than this, a number field takes the place of the buttons.
const MOST_BUTTONS: usize = 8;
/// With more piles than this, the form says what a move leaves only of the piles that it changes.
const MOST_PILES_LISTED: usize = 6;

/// What the form's button does with the choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verb {
    Play,
    Suggest,
    /// Replace an earlier suggestion.
    Change,
    Answer,
}

#[derive(Template)]
#[template(path = "ui/turn.html")]
pub(crate) struct TurnForm<'a> {
    pub t: &'a Language,
    /// A choice in progress survives updates for as long as this stays the same.
    pub id: String,
    /// Empty for the page's own address.
    pub action: String,
    /// Whether it changes a room, or only leads to another page.
    pub posts: bool,
    pub hidden: Vec<(&'static str, String)>,
    pub table: &'a Tabletop,
    pub choosing_order: bool,
    /// With no verb there is only the board.
    pub verb: Option<Verb>,
    /// The team's suggestions so far, and the votes for each.
    pub tally: &'a [(Choice, usize)],
    /// The reader's own suggestion.
    pub own: Option<Choice>,
    /// Whether the board is laid out for a projector.
    pub is_wide: bool,
}

impl HtmlSafe for TurnForm<'_> {}

/// One cell of the grid that lies over the picture, to be tapped.
#[derive(Clone)]
enum Target {
    Nothing,
    /// A square that the queen can reach, by this move.
    Square(Move),
    Pile {
        pile: usize,
        left: u16,
    },
}

/// How the amount to take is asked for.
enum AmountField {
    Buttons(Vec<u16>),
    Number { least: u16, most: u16 },
}

/// Stands for an argument that only the browser knows. picker.js fills the gap with this number.
fn gap(number: usize) -> Text {
    Text::symbols(format_args!("{{{number}}}"))
}

impl<'a> TurnForm<'a> {
    /// A form that leads to another page, carrying `hidden` with it.
    pub fn linking(
        t: &'a Language,
        action: String,
        table: &'a Tabletop,
        verb: Option<Verb>,
        hidden: Vec<(&'static str, String)>,
    ) -> Self {
        Self {
            t,
            id: "turn".to_owned(),
            action,
            posts: false,
            hidden,
            table,
            choosing_order: false,
            verb,
            tally: &[],
            own: None,
            is_wide: false,
        }
    }

    /// A form that sends its choice to a room.
    pub fn for_turn(
        t: &'a Language,
        turn: TurnRef,
        table: &'a Tabletop,
        action: String,
        verb: Option<Verb>,
    ) -> Self {
        let command = if verb == Some(Verb::Play) { "play" } else { "propose" };
        let hidden = vec![
            ("do", command.to_owned()),
            ("game", turn.game.to_string()),
            ("ply", turn.ply.to_string()),
        ];
        let id = format!("turn-{}-{}", turn.game, turn.ply);
        Self { id, posts: true, ..Self::linking(t, action, table, verb, hidden) }
    }

    pub fn for_game(
        t: &'a Language,
        game: &'a GameView,
        action: String,
        verb: Option<Verb>,
    ) -> Self {
        let form = Self::for_turn(t, game.turn, &game.table, action, verb);
        let choosing_order = game.is_choosing_order();
        Self { id: format!("{}-{choosing_order}", form.id), choosing_order, ..form }
    }

    /// For a projector.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }
}

/// What can be chosen.
impl TurnForm<'_> {
    fn piles(&self) -> &[u16] {
        self.table.position.piles()
    }

    fn layout(&self) -> Layout {
        let layout = Layout::of(&self.table.setup);
        if self.is_wide { layout.widened() } else { layout }
    }

    fn has_several_piles(&self) -> bool {
        self.piles().len() > 1
    }

    fn takes_from_several(&self) -> bool {
        self.table.setup.board.reach() == Reach::Equal
    }

    fn has_too_many_piles_to_list(&self) -> bool {
        self.piles().len() > MOST_PILES_LISTED
    }

    /// The smallest comes first.
    fn legal_moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.table.setup.board.legal_moves(&self.table.position)
    }

    fn least_amount(&self) -> u16 {
        self.legal_moves().next().map_or(0, Move::amount)
    }

    fn amount_field(&self) -> AmountField {
        let most = self.legal_moves().next_back().map_or(0, Move::amount);
        let previous = self.table.position.previous();
        let amounts: Vec<u16> = self.table.setup.board.take().amounts(most, previous).collect();
        if amounts.len() <= MOST_BUTTONS {
            AmountField::Buttons(amounts)
        } else {
            AmountField::Number { least: self.least_amount(), most }
        }
    }

    /// Whether each button stands for a whole choice, and so can show its own votes and result.
    fn has_a_button_for_each_choice(&self) -> bool {
        self.choosing_order
            || (!self.has_several_piles() && matches!(self.amount_field(), AmountField::Buttons(_)))
    }

    /// Lines of equal cells, from the top.
    fn targets(&self) -> Vec<Vec<Target>> {
        if self.verb.is_none() || self.choosing_order || !self.has_several_piles() {
            return Vec::new();
        }
        match self.layout() {
            Layout::Chessboard { columns, rows } => self.square_targets(columns, rows),
            Layout::Rows(rows) => self.pile_targets(rows.columns),
            Layout::Grid { .. } => Vec::new(),
        }
    }

    fn square_targets(&self, columns: usize, rows: usize) -> Vec<Vec<Target>> {
        let mut lines = vec![vec![Target::Nothing; columns]; rows];
        for take in self.legal_moves() {
            let square = self.table.position.piles_after(take);
            let across = usize::from(square[0]);
            let up = usize::from(square[1]);
            lines[rows - 1 - up][across] = Target::Square(take);
        }
        lines
    }

    fn pile_targets(&self, columns: usize) -> Vec<Vec<Target>> {
        let least = self.least_amount();
        let mut lines = vec![vec![Target::Nothing; columns]; self.piles().len().div_ceil(columns)];
        for (pile, &left) in self.piles().iter().enumerate() {
            if left >= least {
                lines[pile / columns][pile % columns] = Target::Pile { pile, left };
            }
        }
        lines
    }
}

/// What the form says.
impl TurnForm<'_> {
    fn targets_label(&self) -> Text {
        match self.table.setup.look {
            Look::Queen => self.t.turn_where_to(),
            look => self.t.turn_which_pile(look),
        }
    }

    /// `None` until somebody has voted.
    fn votes_for(&self, choice: Choice) -> Option<Text> {
        if self.tally.is_empty() {
            return None;
        }
        let voted = self.tally.iter().find(|(voted, _)| *voted == choice);
        Some(self.t.turn_votes(voted.map_or(0, |&(_, votes)| votes)))
    }

    /// The small print on the button for going first, or for going second.
    fn order_note(&self, first: bool) -> Text {
        match self.votes_for(Choice::First(first)) {
            Some(votes) => votes,
            None if first => self.t.turn_first_means(),
            None => self.t.turn_second_means(),
        }
    }

    /// The small print on the button for an amount, where there is only one pile.
    fn amount_note(&self, &amount: &u16) -> Text {
        if let Ok(take) = Move::from_amounts(&[amount])
            && let Some(votes) = self.votes_for(Choice::Take(take))
        {
            return votes;
        }
        match self.table.setup.look {
            Look::Counting => self.t.turn_reaches(self.table.count() + amount),
            _ => self.t.turn_leaves(self.piles()[0] - amount),
        }
    }

    fn prompt(&self) -> Text {
        if self.has_several_piles() {
            self.t.turn_choose_pile(self.table.setup.look)
        } else {
            self.t.turn_choose_amount()
        }
    }

    /// The button before anything is chosen.
    fn idle_label(&self, verb: &Verb) -> Text {
        match verb {
            Verb::Play => self.t.turn_play(),
            Verb::Suggest => self.t.turn_suggest(),
            Verb::Change => self.t.turn_change(),
            Verb::Answer => self.t.turn_answer(),
        }
    }

    /// The button afterwards, with a gap for the choice.
    fn ready_label(&self, verb: &Verb) -> Text {
        let chosen = Phrase { words: gap(0), kind: say::move_kind(self.table.setup.look) };
        match verb {
            Verb::Play if self.choosing_order => self.t.turn_play_order(gap(0)),
            Verb::Play => self.t.move_label(chosen),
            Verb::Suggest => self.t.turn_suggest_move(chosen),
            Verb::Change => self.t.turn_change_move(chosen),
            Verb::Answer => self.t.turn_answer_move(chosen),
        }
    }

    /// The reader's own suggestion, as the script would word it. Choosing it again changes nothing.
    fn own_words(&self) -> Text {
        match &self.own {
            Some(own) => say::choice(self.t, &self.table.setup, own).words,
            None => Text::default(),
        }
    }
}
