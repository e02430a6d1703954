//! One game in a list: its round, its players, how it stands, and who led.

use askama::{Template, filters::HtmlSafe};

use super::marks;
use crate::{
    insight::Story,
    room::{BySide, Ending, SetAside, Side},
    say,
    text::{Language, Text},
    view::{Badge, GameLine},
};

#[derive(Template)]
#[template(path = "ui/game_line.html")]
pub(crate) struct GameSummary<'a> {
    t: &'a Language,
    game: &'a GameLine,
}

impl HtmlSafe for GameSummary<'_> {}

pub(crate) fn game_line<'a>(t: &'a Language, game: &'a GameLine) -> GameSummary<'a> {
    GameSummary { t, game }
}

impl GameSummary<'_> {
    fn players(&self) -> Text {
        let badge = |side| marks::badge(self.t, &self.game.sides[side]);
        self.t.versus(badge(Side::Left), badge(Side::Right))
    }

    fn state(&self) -> Text {
        let Self { t, game } = self;
        if let Some(reason) = game.set_aside {
            return match reason {
                SetAside::Replayed => t.game_line_replayed(),
                SetAside::Superseded => t.game_line_superseded(),
                SetAside::Stopped | SetAside::GaveWay => t.game_line_stopped(),
            };
        }
        match game.result {
            Some((winner, Ending::Awarded)) => t.game_line_awarded(&game.sides[winner]),
            Some((winner, _)) => t.game_line_won(&game.sides[winner], game.moves),
            None => t.game_line_in_play(game.moves),
        }
    }
}

/// A short game's bars are no wider than those of a game with this many moves.
const FEWEST_BARS: usize = 12;

/// Who could force a win after each move.
#[derive(Template)]
#[template(path = "ui/lead.html")]
pub(crate) struct LeadStrip<'a> {
    t: &'a Language,
    story: &'a Story,
    sides: &'a BySide<Badge>,
    /// The number of the move to ring.
    current: Option<usize>,
}

impl HtmlSafe for LeadStrip<'_> {}

pub(crate) fn lead_strip<'a>(
    t: &'a Language,
    story: &'a Story,
    sides: &'a BySide<Badge>,
) -> LeadStrip<'a> {
    LeadStrip { t, story, sides, current: None }
}

impl LeadStrip<'_> {
    pub fn ringing(self, &step: &usize) -> Self {
        Self { current: Some(step), ..self }
    }

    fn width(&self) -> usize {
        10 * self.story.leaders.len().max(FEWEST_BARS)
    }

    fn description(&self) -> Text {
        let count = |side| self.story.leaders.iter().filter(|&&leader| leader == side).count();
        self.t.paragraph(Side::BOTH.map(|side| {
            self.t.lead_spoken(&self.sides[side], count(side), self.story.leaders.len())
        }))
    }
}
