//! The board with its form: choose, see what it leaves, confirm.

mod choices;
mod wording;

use askama::{Template, filters::HtmlSafe};

use super::{
    board,
    so_far::{ChainOfTakes, VoteBars},
};
use crate::{
    nim::{Look, Move},
    room::{Choice, TurnRef},
    say,
    text::{Language, Text},
    view::{GameView, Tabletop},
};

/// What the form's button does with the choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verb {
    Play,
    Suggest,
    /// Replace an earlier suggestion.
    Change,
    Answer,
    Vote,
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
    pub hidden: Vec<(String, String)>,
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
    /// Names the last move, so that its pieces slide away only when it is news.
    pub moment: Option<String>,
    /// The moves so far, which go under the board.
    pub chain: Option<ChainOfTakes<'a>>,
    /// What was said at the previous turn. It goes under the buttons, so that it is not taken for advice.
    pub votes: Option<VoteBars<'a>>,
    /// A tap that completes a choice sends it, since a slip costs nothing or can be taken back.
    pub is_sent_at_once: bool,
}

impl HtmlSafe for TurnForm<'_> {}

/// One cell of the grid that lies over the picture, to be tapped.
#[derive(Clone)]
enum Target {
    Nothing,
    /// A square that the queen can reach, by this move.
    Square(Move),
    /// A number that can be reached by counting on this many.
    Number(u16),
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

/// Stands for an argument that only the browser knows. A script fills the gap with this number.
pub(crate) fn gap(number: usize) -> Text {
    Text::symbols(format_args!("{{{number}}}"))
}

impl<'a> TurnForm<'a> {
    /// A form that leads to another page, carrying `hidden` with it.
    pub fn linking(
        t: &'a Language,
        action: String,
        table: &'a Tabletop,
        verb: Option<Verb>,
        hidden: Vec<(impl Into<String>, String)>,
    ) -> Self {
        Self {
            t,
            id: "turn".to_owned(),
            action,
            posts: false,
            hidden: hidden.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            table,
            choosing_order: false,
            verb,
            tally: &[],
            own: None,
            is_wide: false,
            moment: None,
            chain: None,
            votes: None,
            is_sent_at_once: false,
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
        let last = game.chain.last();
        let moment = last.map(|last| format!("move-{}-{}", game.turn.game, last.ply));
        Self { id: format!("{}-{choosing_order}", form.id), choosing_order, moment, ..form }
    }

    /// Lays the form out for a projector.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }
}
