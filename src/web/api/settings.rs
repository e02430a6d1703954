//! The settings of a new room, as JSON.

use serde::Deserialize;

use crate::{
    bracket::Format,
    nim::{Board, BoardSpec, Look, Setup},
    room::{
        DEFAULT_TEAMS, Decide, NewRoom, Options, Pace, Plan, TournamentPlan, TurnClock, TurnRules,
    },
    web::problem::Problem,
};

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Lesson {
    #[default]
    Tournament,
}

/// An unknown field is refused, since a misspelt setting would otherwise be silently ignored.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::web) struct Settings {
    title: Option<String>,
    prize: Option<String>,
    lesson: Option<Lesson>,
    board: Option<BoardSpec>,
    look: Option<Look>,
    final_board: Option<BoardSpec>,
    fresh_starts: Option<bool>,
    teams: Option<usize>,
    format: Option<Format>,
    decide: Option<Decide>,
    pace: Option<Pace>,
    clock: Option<TurnClock>,
    talk_seconds: Option<u16>,
    nicknames: Option<bool>,
}

impl Settings {
    pub fn into_new_room(self) -> Result<NewRoom, Problem> {
        let setup = |spec: BoardSpec| Setup::new(Board::try_from(spec)?, self.look);
        let board = self.board.unwrap_or_else(|| Setup::default().board.into());
        let plan = match self.lesson.unwrap_or_default() {
            Lesson::Tournament => Plan::Tournament(TournamentPlan {
                setup: setup(board)?,
                final_setup: self.final_board.map(setup).transpose()?,
                fresh_starts: self.fresh_starts.unwrap_or(false),
                format: self.format.unwrap_or_default(),
                turns: TurnRules { decide: self.decide.unwrap_or_default(), clock: self.clock },
                talk_seconds: self.talk_seconds,
            }),
        };
        Ok(NewRoom {
            title: self.title.unwrap_or_default(),
            prize: self.prize.unwrap_or_default(),
            teams: self.teams.unwrap_or(DEFAULT_TEAMS),
            options: Options {
                pace: self.pace.unwrap_or_default(),
                nicknames: self.nicknames.unwrap_or(false),
                simulated: false,
            },
            plan,
        })
    }
}
