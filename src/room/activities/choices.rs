//! What a teacher chose for an activity, in a form or in JSON, and the plan that it makes.

use crate::{
    nim::{ComputerLevel, Setup},
    path::World,
    room::{
        ActivityType, Design, ExperimentPlan, LeaguePlan, MapPlan, PairsPlan, PathPlan, Plan,
        PracticePlan, TournamentFormat, TournamentPlan, TurnRules,
    },
};

/// Everything can be left out. A choice that the lesson has no use for is ignored.
#[derive(Debug, Default)]
pub(crate) struct PlanChoices {
    pub lesson: ActivityType,
    /// Replaces the lesson's usual board, or all of its usual boards.
    pub board: Option<Setup>,

    // A tournament
    pub final_board: Option<Setup>,
    pub fresh_starts: bool,
    pub format: Option<TournamentFormat>,
    pub turns: TurnRules,
    pub talk_seconds: Option<u16>,
    pub friendlies: bool,
    pub against_teacher: bool,

    // Practice, maps and a league
    /// The boards in order. It is used instead of `board`.
    pub ladder: Option<Vec<Setup>>,
    pub computer: ComputerLevel,
    pub by_team: bool,

    // The path
    pub world: World,

    // An experiment
    pub design: Option<Design>,
    pub games: Option<usize>,
    pub thinking_seconds: Option<u16>,
}

impl PlanChoices {
    /// Checks nothing. The room does that when it is given the plan.
    pub fn into_plan(self) -> Plan {
        match self.lesson {
            ActivityType::Tournament => Plan::Tournament(self.into_tournament()),
            ActivityType::Practice | ActivityType::Homework => {
                let chosen = self.ladder.or(self.board.map(|board| vec![board]));
                let boards = chosen.unwrap_or_else(|| PracticePlan::default().boards);
                Plan::Practice(PracticePlan { boards, computer: self.computer, only: None })
            }
            ActivityType::Map => {
                let boards = self.ladder.unwrap_or_else(|| vec![self.board.unwrap_or_default()]);
                let boards = boards.iter().map(Setup::showing_what_is_left).collect();
                Plan::Map(MapPlan { boards, by_team: self.by_team })
            }
            ActivityType::League => Plan::League(LeaguePlan {
                setup: self.board.unwrap_or_default().showing_what_is_left(),
                by_team: self.by_team,
            }),
            ActivityType::Path => Plan::Path(PathPlan::through(self.world)),
            ActivityType::Pairs => Plan::Pairs(match self.board {
                Some(board) => PairsPlan { parts: vec![vec![board]] },
                None => PairsPlan::default(),
            }),
            ActivityType::Experiment => Plan::Experiment(ExperimentPlan::new(
                self.design.unwrap_or_default(),
                self.board.unwrap_or_default(),
                self.games,
                self.thinking_seconds,
            )),
        }
    }

    fn into_tournament(self) -> TournamentPlan {
        let format = self.format.unwrap_or_default();
        let (mut board, mut final_board) = (self.board, self.final_board);
        if format == TournamentFormat::Together {
            // The last game is the only one.
            board = final_board.take().or(board);
        }
        TournamentPlan {
            setup: board.unwrap_or_default(),
            final_setup: final_board,
            fresh_starts: self.fresh_starts,
            format,
            turns: self.turns,
            talk_seconds: self.talk_seconds,
            friendlies: self.friendlies,
            against_teacher: self.against_teacher,
        }
    }
}
