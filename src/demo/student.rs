//! A simulated student: what they can see, and what they do with the page in front of them.

use std::collections::HashSet;

use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::{
    nim::{Solver, Verdict},
    room::{Ask, Choice, GameId, SeatCommand},
    view::{Scene, SeatView, Tabletop, Task},
};

/// How often a student who knows better taps at random all the same.
const CARELESSNESS: f64 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Mind {
    Guesses,
    /// Plays perfectly within this many of their own moves from the end.
    Sees(u16),
    /// Sees two moves ahead, and has the strategy once they have followed this many games.
    Learns(usize),
}

/// A class of 25: six guess, ten see a little way, and nine learn.
pub(super) fn minds() -> impl Iterator<Item = Mind> {
    [
        (Mind::Guesses, 6),
        (Mind::Sees(2), 5),
        (Mind::Sees(3), 5),
        (Mind::Learns(1), 3),
        (Mind::Learns(2), 3),
        (Mind::Learns(3), 3),
    ]
    .into_iter()
    .flat_map(|(mind, count)| std::iter::repeat_n(mind, count))
}

#[derive(Debug)]
pub(super) struct Student {
    pub mind: Mind,
    games: HashSet<GameId>,
}

/// The table that the student is being asked about, if any.
pub(super) fn asked_about(view: &SeatView) -> Option<&Tabletop> {
    match &view.scene {
        _ if !view.is_asked() => None,
        Scene::Question { question, .. } => Some(&question.table),
        _ => view.seat_game().map(|shown| &shown.game.table),
    }
}

impl Student {
    pub fn new(mind: Mind) -> Self {
        Self { mind, games: HashSet::new() }
    }

    /// `solver` is for the table that [`asked_about`] gives.
    pub fn answer(
        &mut self,
        view: &SeatView,
        solver: &Solver,
        rng: &mut impl Rng,
    ) -> Option<SeatCommand> {
        if let Scene::Question { question, .. } = &view.scene {
            return Some(SeatCommand::Propose(
                question.turn,
                self.take(&question.table, solver, rng)?,
            ));
        }
        let shown = view.seat_game()?;
        let game = &shown.game;
        self.games.insert(game.turn.game);
        let choice = match &shown.huddle {
            Some(huddle) => huddle.tally.first()?.0,
            None if game.is_choosing_order() => Choice::First(match self.sight() {
                Some(_) => rng.random(),
                None => solver.judge_order(true).verdict != Verdict::Mistake,
            }),
            None => self.take(&game.table, solver, rng)?,
        };
        Some(match shown.ask? {
            Ask::Play => SeatCommand::Play(game.turn, choice),
            Ask::Proposal | Ask::Answer => SeatCommand::Propose(game.turn, choice),
        })
    }

    /// Writes what is asked for, and goes on to the next board.
    pub fn between_games(&self, view: &SeatView) -> Option<SeatCommand> {
        let Scene::BetweenGames(between) = &view.scene else { return None };
        let due = match &between.task {
            Task::Pairs(pair) => pair.rules_due.first().map(|&(.., scope)| scope),
            Task::Experiment { write, written: false, .. } if view.finished => Some(*write),
            _ => None,
        };
        let words = match self.sight() {
            None => "Simulated: I work back from the end.",
            Some(0) => "Simulated: I guess.",
            Some(_) => "Simulated: I look ahead when few are left.",
        };
        let next = between.next.as_ref().filter(|_| between.begun && !between.ended);
        due.map(|scope| SeatCommand::Write(scope, words.to_owned()))
            .or(next.map(|&(board, _)| SeatCommand::ChooseBoard(board)))
    }

    /// `None` once they have the strategy.
    fn sight(&self) -> Option<u16> {
        match self.mind {
            Mind::Guesses => Some(0),
            Mind::Sees(moves) => Some(moves),
            Mind::Learns(after) => (self.games.len() <= after).then_some(2),
        }
    }

    fn take(&self, table: &Tabletop, solver: &Solver, rng: &mut impl Rng) -> Option<Choice> {
        let take = match self.sight() {
            _ if rng.random_bool(CARELESSNESS) => {
                table.setup.board.legal_moves(&table.position).choose(rng)
            }
            Some(sight) => solver.choose_seeing(&table.position, sight, rng),
            None => solver.choose(&table.position, rng),
        };
        take.map(Choice::Take)
    }
}
