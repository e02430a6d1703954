//! The league's slides. The server draws every moment of a heat, and league.js plays them in turn.

use askama::{Template, filters::HtmlSafe};

use crate::{
    robot::{Loss, ROUNDS},
    room::Side,
    say,
    text::{Language, Text},
    view::{
        Entrant, HeatSlide, LeagueRow, LeagueWall, OwnPaceSlide, ShownRobot, Tabletop, WallGame,
    },
    web::ui,
};

/// In milliseconds, it is how long each move is shown.
const TIME_FOR_A_MOVE: usize = 1300;
/// The end of a game stays up for as long as this many moves.
const MOVES_FOR_AN_ENDING: usize = 2;

const MOST_WINNERS_NAMED: usize = 3;

#[derive(Template)]
#[template(path = "activities/league/wall.html")]
pub(in crate::web) struct LeagueSlide<'a> {
    t: &'a Language,
    slide: &'a OwnPaceSlide,
    league: &'a LeagueWall,
}

impl HtmlSafe for LeagueSlide<'_> {}

impl<'a> LeagueSlide<'a> {
    pub fn new(t: &'a Language, slide: &'a OwnPaceSlide, league: &'a LeagueWall) -> Self {
        Self { t, slide, league }
    }

    fn name(&self, game: &WallGame, side: Side) -> Text {
        ui::robot_name(self.t, &game.players[side.index()])
    }

    /// What has just happened at this table of the game.
    fn caption(&self, game: &WallGame, table: &Tabletop, is_last: bool) -> Text {
        let t = self.t;
        let news = match &table.last {
            Some(last) => {
                t.last_move(self.name(game, last.side), say::take(t, &table.setup, &last.take), 0)
            }
            None => t.projector_robots_starts(self.name(game, Side::Left)),
        };
        if !is_last {
            return news;
        }
        let loser = self.name(game, game.winner.other());
        let why = match game.loss {
            Loss::Outplayed => news,
            Loss::IllegalMove => t.projector_robots_illegal(loser),
            Loss::Fault | Loss::TooSlow => t.projector_robots_broke(loser),
        };
        t.paragraph([why, t.projector_robots_wins(self.name(game, game.winner))])
    }

    fn conclusion(&self, heat: &HeatSlide) -> Text {
        let t = self.t;
        match heat.beat_computer.as_deref() {
            None => t.projector_robots_mend(),
            Some([]) => t.projector_robots_computer_wins(),
            Some(winners) if winners.len() > MOST_WINNERS_NAMED => {
                t.projector_robots_many_winners(winners.len())
            }
            Some(winners) => t.projector_robots_beat_computer(
                t.all_of(winners.iter().map(|robot| ui::robot_name(t, robot))),
            ),
        }
    }
}

/// In milliseconds.
fn time_shown(is_last: bool) -> usize {
    TIME_FOR_A_MOVE * if is_last { MOVES_FOR_AN_ENDING } else { 1 }
}

fn playing_time(heat: &HeatSlide) -> usize {
    heat.games
        .iter()
        .map(|game| (game.tables.len() - 1) * time_shown(false) + time_shown(true))
        .sum()
}

fn total(row: &LeagueRow) -> usize {
    row.wins[ROUNDS - 1]
}

/// The leader's bar has the full length.
fn most_wins(heat: &HeatSlide) -> usize {
    heat.rows.iter().map(total).fold(1, usize::max)
}

fn colour(entrant: &Entrant) -> usize {
    /// The style sheet has this many.
    const COLOURS: usize = 8;
    match entrant {
        Entrant::Named(badge) => badge.colour,
        Entrant::Numbered(seat) => seat.index() % COLOURS,
    }
}

/// One program, or two side by side.
#[derive(Template)]
#[template(path = "activities/league/shown.html")]
pub(in crate::web) struct RobotsSlide<'a> {
    t: &'a Language,
    robots: &'a [ShownRobot],
}

impl HtmlSafe for RobotsSlide<'_> {}

impl<'a> RobotsSlide<'a> {
    pub fn new(t: &'a Language, robots: &'a [ShownRobot]) -> Self {
        Self { t, robots }
    }
}
