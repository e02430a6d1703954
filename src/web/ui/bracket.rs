//! A tournament's draw: a tree where that fits, and otherwise one round with the standings.

use askama::{Template, filters::HtmlSafe};

use super::marks;
use crate::{
    bracket::Format,
    say,
    text::{Language, Text},
    view::{BracketView, PlaceView, Round},
};

#[derive(Template)]
#[template(path = "ui/bracket.html")]
pub(crate) struct Bracket<'a> {
    t: &'a Language,
    bracket: &'a BracketView,
    height: usize,
}

impl HtmlSafe for Bracket<'_> {}

/// `height` is the most fixtures that one column of the tree has room for.
pub(crate) fn bracket<'a>(
    t: &'a Language,
    bracket: &'a BracketView,
    height: &usize,
) -> Bracket<'a> {
    Bracket { t, bracket, height: *height }
}

/// How a round robin finds its champion.
pub(crate) fn tie_rule(t: &Language) -> Text {
    t.bracket_tie_rule()
}

impl Bracket<'_> {
    /// "Round 2 of 5". The final against the computer is not counted among the rounds.
    fn progress(&self, round: &Round) -> Text {
        let heading = say::round_heading(self.t, round);
        match round {
            Round::Final => heading,
            _ => self.t.bracket_round_of(heading, self.bracket.rounds.len() - 1),
        }
    }
}
