//! The board with its form: choose, see what it leaves, confirm.

use askama::{Template, filters::HtmlSafe};

use super::layout::Layout;
use crate::{
    nim::{Look, Move, Reach},
    room::{Choice, TurnRef},
    view::{GameView, Tabletop},
    words,
};

/// With more amounts than this, a number field takes the place of the buttons.
const MOST_BUTTONS: usize = 8;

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
    pub tally: &'a [(Choice, usize)],
    pub own: Option<Choice>,
}

impl HtmlSafe for TurnForm<'_> {}

/// Something to tap on the board itself: a pile, or a square for the queen.
struct Target {
    value: String,
    choice: Option<Choice>,
    pile: usize,
    left: u16,
}

impl<'a> TurnForm<'a> {
    fn new(id: String, action: String, table: &'a Tabletop, verb: Option<Verb>) -> Self {
        let hidden = Vec::new();
        Self {
            id,
            action,
            posts: true,
            hidden,
            table,
            choosing_order: false,
            verb,
            tally: &[],
            own: None,
        }
    }

    /// A form that leads to another page, carrying `hidden` with it.
    pub fn linking(
        action: String,
        table: &'a Tabletop,
        verb: Option<Verb>,
        hidden: Vec<(&'static str, String)>,
    ) -> Self {
        Self { posts: false, hidden, ..Self::new("turn".to_owned(), action, table, verb) }
    }

    pub fn for_turn(
        turn: TurnRef,
        table: &'a Tabletop,
        action: String,
        verb: Option<Verb>,
    ) -> Self {
        let command = if verb == Some(Verb::Play) { "play" } else { "propose" };
        let hidden = vec![
            ("do", command.into()),
            ("game", turn.game.to_string()),
            ("ply", turn.ply.to_string()),
        ];
        Self {
            hidden,
            ..Self::new(format!("turn-{}-{}", turn.game, turn.ply), action, table, verb)
        }
    }

    pub fn for_game(game: &'a GameView, action: String, verb: Option<Verb>) -> Self {
        let (form, choosing_order) =
            (Self::for_turn(game.turn, &game.table, action, verb), game.is_choosing_order());
        Self { id: format!("{}-{choosing_order}", form.id), choosing_order, ..form }
    }

    fn piles(&self) -> &[u16] {
        self.table.position.piles()
    }

    fn legal_moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.table.setup.board.legal_moves(&self.table.position)
    }

    fn amount_bounds(&self) -> (u16, u16) {
        let amount = |take: Option<Move>| take.map_or(0, Move::amount);
        (amount(self.legal_moves().next()), amount(self.legal_moves().next_back()))
    }

    /// The amounts to offer as buttons, unless there are too many.
    fn amounts(&self) -> Option<Vec<u16>> {
        let take = self.table.setup.board.take();
        let amounts: Vec<u16> =
            take.amounts(self.amount_bounds().1, self.table.position.previous()).collect();
        (amounts.len() <= MOST_BUTTONS).then_some(amounts)
    }

    /// The whole move that an amount stands for, where there is only one pile.
    fn single(&self, amount: &u16) -> Option<Choice> {
        Move::from_amounts(&[*amount]).ok().filter(|_| self.piles().len() == 1).map(Choice::Take)
    }

    fn votes(&self, choice: Option<Choice>) -> Option<usize> {
        let voted = self.tally.iter().find(|(voted, _)| Some(*voted) == choice);
        (choice.is_some() && !self.tally.is_empty()).then(|| voted.map_or(0, |&(_, votes)| votes))
    }

    /// Whether the buttons can carry the votes themselves.
    fn shows_votes_on_buttons(&self) -> bool {
        self.choosing_order || (self.piles().len() == 1 && self.amounts().is_some())
    }

    /// Lines of equal cells that lie over the picture.
    fn targets(&self) -> Vec<Vec<Option<Target>>> {
        let piles = self.piles();
        match Layout::of(&self.table.setup) {
            _ if self.verb.is_none() || self.choosing_order || piles.len() == 1 => Vec::new(),
            Layout::Chessboard { columns, rows } => {
                let mut lines: Vec<Vec<_>> =
                    (0..rows).map(|_| (0..columns).map(|_| None).collect()).collect();
                for take in self.legal_moves() {
                    let to = self.table.position.piles_after(take);
                    let value = format!("{},{}", take.taken_from(0), take.taken_from(1));
                    lines[rows - 1 - usize::from(to[1])][usize::from(to[0])] =
                        Some(Target { value, choice: Some(Choice::Take(take)), pile: 0, left: 0 });
                }
                lines
            }
            Layout::Rows { columns, .. } => {
                let target = |pile: usize| {
                    let left = *piles.get(pile).filter(|&&left| left >= self.amount_bounds().0)?;
                    Some(Target { value: pile.to_string(), choice: None, pile, left })
                };
                let line =
                    |line: usize| (0..columns).map(|cell| target(line * columns + cell)).collect();
                (0..piles.len().div_ceil(columns)).map(line).collect()
            }
            Layout::Grid { .. } => Vec::new(),
        }
    }
}
