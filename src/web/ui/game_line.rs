//! One game in a list: its round, its players, and how it stands.

use askama::{Template, filters::HtmlSafe};

use super::marks;
use crate::{
    room::{Ending, SetAside, Side},
    say,
    text::{Language, Text},
    view::GameLine,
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
