//! An experiment's outcomes, counted by arm.

use std::collections::BTreeMap;

use super::{
    Proportion, SolverSet, fisher,
    moves::{is_perfect, judge_move, moves_by_students},
};
use crate::{
    nim::{Setup, Solver, Verdict},
    room::{ActivityId, Arm, DecisionKind, Ending, Game, Mover, Room, Scope, Seat, Side},
};

/// The student's side in each game of an experiment.
const STUDENT: Side = Side::Left;
/// Below this p, luck counts as an unlikely explanation.
const SIGNIFICANCE: f64 = 0.05;
/// Dufwenberg, Sundaram and Butler (2010): games played perfectly from the winning seat.
const PUBLISHED: [(&str, f64); 2] = [("count-to-21", 0.27), ("game-of-six", 0.93)];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// In the student's first game on the board.
    RightOrder,
    /// In the same game.
    RightOpening,
    /// In any of their games on it.
    PerfectGame,
    /// Likewise in any of them.
    Won,
}

/// Each pair is in the order of [`Arm::BOTH`]. Rooms are pooled by adding to it.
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

/// The smallest difference between the arms that luck would be unlikely to explain.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SignificantGap {
    /// Half of the control arm.
    pub control: usize,
    /// The fewest of the treated arm that would then have to do the same.
    pub treated: usize,
}

impl Outcomes {
    pub fn add(&mut self, room: &Room, activity: ActivityId, solvers: &SolverSet) {
        let Some(experiment) = room[activity].experiment() else { return };
        for seat in room.recorded_seats() {
            let Some(arm) = experiment.arm(seat.id) else { continue };
            self.students[place_of(arm)] += 1;

            let finished = games_played_out(room, seat, activity);
            self.told_beforehand |= finished.iter().any(|game| was_played_after_telling(game));
            for board in 0..experiment.plan.boards.len() {
                let mut games = finished.clone();
                games.retain(|game| game.stage.board() == Some(board));
                self.add_games(arm, board, &games, solvers);
            }

            if let Some(explanation) = room.written(seat.id, Scope { activity, part: 0 }) {
                match explanation.sound {
                    Some(sound) => self.sound[place_of(arm)].count(sound),
                    None => self.unmarked += 1,
                }
            }
        }
    }

    /// Counts one student's games on one board.
    fn add_games(&mut self, arm: Arm, board: usize, games: &[&Game], solvers: &SolverSet) {
        let Some(first) = games.first() else { return };
        let solver = solvers.of(first.board());
        for (outcome, happened) in [
            (Outcome::RightOrder, chose_right_order(first, solver)),
            (Outcome::RightOpening, made_right_opening(first, solver)),
            (Outcome::PerfectGame, games.iter().any(|game| is_perfect(game, STUDENT, solver))),
            (Outcome::Won, games.iter().any(|game| game.winner() == Some(STUDENT))),
        ] {
            let arms = self.played.entry((board, outcome)).or_default();
            arms[place_of(arm)].count(happened);
        }
        for game in games.iter().filter(|game| chose_right_order(game, solver)) {
            let perfect_games = self.perfect_from_winning_seat.entry(board).or_default();
            perfect_games.count(is_perfect(game, STUDENT, solver));
        }
    }

    /// `None` if the arms are so small that not even the whole of the treated arm would do.
    pub fn significant_gap(&self) -> Option<SignificantGap> {
        let [treated, control] = self.students;
        let half_of_control = Proportion { yes: control / 2, of: control };
        let fewest = (treated / 2..=treated).find(|&yes| {
            let p = fisher(Proportion { yes, of: treated }, half_of_control);
            p.is_some_and(|p| p < SIGNIFICANCE)
        })?;
        Some(SignificantGap { control: half_of_control.yes, treated: fewest })
    }
}

/// The share of perfect games that the published study found on this board, if it used it.
pub(crate) fn published_share(setup: &Setup) -> Option<f64> {
    for (name, share) in PUBLISHED {
        if Setup::named(&[name]).iter().any(|named| named.board == setup.board) {
            return Some(share);
        }
    }
    None
}

/// Its place in [`Arm::BOTH`].
fn place_of(arm: Arm) -> usize {
    match arm {
        Arm::Treated => 0,
        Arm::Control => 1,
    }
}

fn games_played_out<'a>(room: &'a Room, seat: &Seat, activity: ActivityId) -> Vec<&'a Game> {
    let games = room.solo_games(seat.id);
    games
        .filter(|game| game.activity == activity)
        .filter(|game| matches!(game.result, Some((_, Ending::Played))))
        .collect()
}

fn was_played_after_telling(game: &Game) -> bool {
    game.decisions.iter().any(|decision| {
        let was_told = decision.after_announcement || decision.after_reveal;
        was_told && decision.made.kind != DecisionKind::Debrief
    })
}

fn chose_right_order(game: &Game, solver: &Solver) -> bool {
    let Some((first, Mover::Seat(_))) = game.order else { return false };
    solver.judge_order(first == STUDENT).verdict != Verdict::Mistake
}

fn made_right_opening(game: &Game, solver: &Solver) -> bool {
    let opening = moves_by_students(game, STUDENT).next();
    opening.is_some_and(|played| judge_move(played, solver).verdict == Verdict::Best)
}
