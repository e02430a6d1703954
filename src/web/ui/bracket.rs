//! A tournament's draw: a tree where that fits, and otherwise one round with the standings.

use askama::{Template, filters::HtmlSafe};

use super::marks;
use crate::{
    bracket::Format,
    say,
    text::{Language, Text},
    view::{Badge, BracketView, PlaceNote, PlaceView, Round},
};

#[derive(Template)]
#[template(path = "ui/bracket.html")]
pub(crate) struct Bracket<'a> {
    t: &'a Language,
    bracket: &'a BracketView,
    height: usize,
    winners: &'a [Badge],
}

impl HtmlSafe for Bracket<'_> {}

/// `height` is the most fixtures that one column of the tree has room for.
pub(crate) fn bracket<'a>(
    t: &'a Language,
    bracket: &'a BracketView,
    height: &usize,
) -> Bracket<'a> {
    Bracket { t, bracket, height: *height, winners: &[] }
}

/// How a round robin finds its champion.
pub(crate) fn tie_rule(t: &Language, against_teacher: bool) -> Text {
    t.bracket_tie_rule(against_teacher)
}

impl<'a> Bracket<'a> {
    /// Marks the new places of the teams that have just won, so that they can be seen to move up.
    pub fn raising(self, winners: &'a [Badge]) -> Self {
        Self { winners, ..self }
    }

    fn has_just_won(&self, team: &Badge) -> bool {
        self.winners.contains(team)
    }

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
            Round::Final | Round::FinalAgainstTeacher => heading,
            _ => self.t.bracket_round_of(heading, self.bracket.rounds.len() - 1),
        }
    }
}
