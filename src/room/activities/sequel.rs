//! What to play next, once a class has understood one game.

use std::collections::HashSet;

use crate::{
    map::BlankMap,
    nim::{RuleSet, Setup},
    robot,
    room::{ActivityKind, LeaguePlan, MapPlan, Plan, PracticePlan, Room, TournamentPlan},
};

/// Each needs an idea that the one before did not.
const LADDER: [&str; 6] =
    ["seven-rows", "nim-3-5-7", "last-coin-loses", "doubling", "queen", "21-coins"];

impl Room {
    /// The first board of the ladder whose strategy the room has not met. A homework leads to
    /// none, since the class is not in the room.
    pub fn next_board(&self) -> Option<Setup> {
        if self.current_homework().is_some() {
            return None;
        }
        let plans: Vec<Plan> = self.activities().iter().map(|activity| activity.plan()).collect();
        let met: HashSet<RuleSet> =
            plans.iter().flat_map(Plan::boards).map(|setup| setup.board.rule_set()).collect();
        Setup::named(&LADDER).into_iter().find(|setup| !met.contains(&setup.board.rule_set()))
    }

    /// A tournament, a map or a league is followed by another with the same options, and anything else by practice.
    pub fn sequel(&self) -> Option<Plan> {
        let setup = self.next_board()?;
        Some(match &self.activity().kind {
            ActivityKind::Tournament(tournament) => Plan::Tournament(TournamentPlan {
                setup,
                final_setup: None,
                ..tournament.plan.clone()
            }),
            ActivityKind::Practice(plan) => Plan::Practice(PracticePlan {
                computer: plan.computer,
                ..PracticePlan::on(vec![setup])
            }),
            ActivityKind::Map(plan) if BlankMap::exists_for(&setup.board) => {
                Plan::Map(MapPlan { boards: vec![setup], by_team: plan.by_team })
            }
            ActivityKind::League(league) if robot::check_board(&setup.board).is_ok() => {
                Plan::League(LeaguePlan { setup, by_team: league.plan.by_team })
            }
            ActivityKind::Homework(_)
            | ActivityKind::League(_)
            | ActivityKind::Map(_)
            | ActivityKind::Pairs(_)
            | ActivityKind::Path(_)
            | ActivityKind::Experiment(_) => Plan::Practice(PracticePlan::on(vec![setup])),
        })
    }
}
