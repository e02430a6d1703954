//! The settings of a new room, as JSON.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    bracket::Format,
    nim::{Board, BoardSpec, Look, Setup},
    room::{
        DEFAULT_TEAMS, Design, ExperimentPlan, Lesson, NewRoom, Options, Pace, PairsPlan, Plan,
        PracticePlan, TeamPolicy, TournamentPlan, TurnClock, TurnRules,
    },
    web::problem::Problem,
    words,
};

/// All are optional. An unknown field is refused, since a misspelt setting would otherwise be silently ignored.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    title: Option<String>,
    prize: Option<String>,
    lesson: Option<Lesson>,
    board: Option<BoardSpec>,
    look: Option<Look>,
    final_board: Option<BoardSpec>,
    fresh_starts: Option<bool>,
    teams: Option<usize>,
    format: Option<Format>,
    decide: Option<TeamPolicy>,
    pace: Option<Pace>,
    clock: Option<TurnClock>,
    talk_seconds: Option<u16>,
    nicknames: Option<bool>,
    boards: Option<Vec<BoardSpec>>,
    design: Option<Design>,
    games: Option<usize>,
    thinking_seconds: Option<u16>,
    hint: Option<String>,
}

impl Settings {
    pub fn into_new_room(self) -> Result<NewRoom, Problem> {
        let setup = |spec: BoardSpec| Setup::new(Board::try_from(spec)?, self.look);
        let board = self.board.map(setup).transpose()?;
        let plan = match self.lesson.unwrap_or_default() {
            Lesson::Tournament => Plan::Tournament(TournamentPlan {
                setup: board.map_or_else(|| setup(Setup::default().board.into()), Ok)?,
                final_setup: self.final_board.map(setup).transpose()?,
                fresh_starts: self.fresh_starts.unwrap_or(false),
                format: self.format.unwrap_or_default(),
                turns: TurnRules { decide: self.decide.unwrap_or_default(), clock: self.clock },
                talk_seconds: self.talk_seconds,
            }),
            Lesson::Practice => Plan::Practice(match (self.boards, board) {
                (Some(boards), _) => PracticePlan {
                    boards: boards.into_iter().map(setup).collect::<Result<_, _>>()?,
                },
                (None, Some(board)) => PracticePlan { boards: vec![board] },
                (None, None) => PracticePlan::default(),
            }),
            Lesson::Pairs => Plan::Pairs(
                board.map(|board| PairsPlan { parts: vec![vec![board]] }).unwrap_or_default(),
            ),
            Lesson::Experiment => Plan::Experiment(ExperimentPlan::new(
                self.design.unwrap_or_default(),
                board.unwrap_or_default(),
                self.games,
                self.thinking_seconds,
            )),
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
            hint: self.hint.unwrap_or_else(|| words::default_hint().to_owned()),
            list: Vec::new(),
        })
    }
}
