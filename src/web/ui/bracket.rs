//! A tournament's draw: a tree where that fits, and otherwise one round with the standings.

use askama::{Template, filters::HtmlSafe};

use super::marks;
use crate::{
    bracket::Format,
    say,
    text::{Language, Text},
    view::{BracketView, PlaceNote, PlaceView, Round},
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
    fn note(&self, note: &PlaceNote) -> Text {
        match note {
            PlaceNote::Withdrew => self.t.bracket_withdrew(),
            PlaceNote::Walkover => self.t.bracket_walkover(),
        }
    }

    /// Why the standings leave some games out, if they do.
    fn uncounted_games(&self) -> Option<Text> {
        let teams = self.bracket.struck_out();
        (!teams.is_empty()).then(|| self.t.bracket_struck_out(self.t.all_of(teams)))
    }

    /// "Round 2 of 5". The final against the computer is not counted among the rounds.
    fn progress(&self, round: &Round) -> Text {
        let heading = say::round_heading(self.t, round);
        match round {
            Round::Final => heading,
            _ => self.t.bracket_round_of(heading, self.bracket.rounds.len() - 1),
        }
    }
}
