//! An experiment's outcomes, counted by arm.

use std::collections::BTreeMap;

use super::{Proportion, SolverSet, is_perfect};
use crate::{
    nim::{Solver, Verdict},
    room::{ActivityId, Arm, Ending, Game, Mover, Room, Scope, Side},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// In the student's first game on the board.
    RightOrder,
    RightOpening,
    /// In any of their games on it.
    PerfectGame,
    Won,
}

/// Each pair of proportions is in the order of [`Arm::BOTH`]. Rooms are pooled by adding to it.
#[derive(Debug, Default)]
pub(crate) struct Outcomes {
    pub students: [usize; 2],
    /// By the board's place in the plan, over the students who finished a game on it.
    pub played: BTreeMap<(usize, Outcome), [Proportion; 2]>,
    /// Games that were played perfectly, of those in which the student took the winning seat.
    pub perfect_from_winning_seat: BTreeMap<usize, Proportion>,
    /// Over the explanations that the teacher has marked.
    pub sound: [Proportion; 2],
    pub unmarked: usize,
    /// Some students had been told about a strategy outside the experiment.
    pub told_beforehand: bool,
}

impl Outcomes {
    pub fn add(&mut self, room: &Room, activity: ActivityId, solvers: &SolverSet) {
        let Some(experiment) = room[activity].experiment() else { return };
        for seat in room.recorded_seats() {
            let Some(arm) = experiment.arm(seat.id).map(|arm| usize::from(arm == Arm::Control))
            else {
                continue;
            };
            self.students[arm] += 1;
            let own = seat.games.iter().map(|&game| &room[game]);
            let finished: Vec<&Game> = own
                .filter(|game| {
                    game.activity == activity && matches!(game.result, Some((_, Ending::Played)))
                })
                .collect();
            self.told_beforehand |= finished.iter().flat_map(|game| &game.decisions).any(|made| {
                made.made.kind != crate::room::DecisionKind::Debrief
                    && (made.after_announcement || made.after_reveal)
            });
            for board in 0..experiment.plan.boards.len() {
                let games: Vec<&Game> = finished
                    .iter()
                    .copied()
                    .filter(|game| game.stage.board() == Some(board))
                    .collect();
                if let Some(first) = games.first() {
                    self.add_student(arm, board, &games, solvers.of(first.board()));
                }
            }
            match room.written(seat.id, Scope { activity, part: 0 }).map(|writing| writing.sound) {
                Some(Some(sound)) => self.sound[arm].count(sound),
                Some(None) => self.unmarked += 1,
                None => {}
            }
        }
    }

    fn add_student(&mut self, arm: usize, board: usize, games: &[&Game], solver: &Solver) {
        let chose_well = |game: &Game| {
            let own_choice = game.order.filter(|(_, by)| matches!(by, Mover::Seat(_)));
            own_choice.is_some_and(|(first, _)| {
                solver.judge_order(first == Side::Left).verdict != Verdict::Mistake
            })
        };
        let opening = games[0]
            .moves
            .iter()
            .find(|played| played.made.side == Side::Left && played.made.by.seat().is_some());
        let opened_well = opening.is_some_and(|played| {
            solver.judge(&played.before, played.made.take).verdict == Verdict::Best
        });
        for (outcome, yes) in [
            (Outcome::RightOrder, chose_well(games[0])),
            (Outcome::RightOpening, opened_well),
            (Outcome::PerfectGame, games.iter().any(|game| is_perfect(game, Side::Left, solver))),
            (Outcome::Won, games.iter().any(|game| game.winner() == Some(Side::Left))),
        ] {
            self.played.entry((board, outcome)).or_default()[arm].count(yes);
        }
        for game in games.iter().filter(|game| chose_well(game)) {
            self.perfect_from_winning_seat.entry(board).or_default().count(is_perfect(
                game,
                Side::Left,
                solver,
            ));
        }
    }
}
