//! A simulated student: what they can see, and what they do with the page in front of them.

use std::collections::HashSet;

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{mapping, path, robots};
use crate::{
    nim::{Board, Move, Setup, Solver, Verdict},
    room::{Ask, Choice, GameId, SeatCommand},
    view::{OwnCheck, OwnHuddle, Scene, SeatView, Tabletop, Task},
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

/// What the explanation does for a student who had not found the strategy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Uptake {
    Understands,
    /// Remembers only that two turns should add up to something.
    CompletesTheRound,
    Nothing,
}

impl Uptake {
    /// Three in four understand.
    pub fn of_student(number: usize) -> Self {
        match number % 8 {
            3 => Self::CompletesTheRound,
            7 => Self::Nothing,
            _ => Self::Understands,
        }
    }
}

/// How far a student can see at present.
#[derive(Debug, Clone, Copy)]
enum Sight {
    /// The student sees this many of their own moves ahead.
    Moves(u16),
    /// They have the strategy.
    Whole,
}

/// A class of 25: six guess, ten see a little way, and nine learn.
pub(super) fn minds() -> impl Iterator<Item = Mind> {
    let head_counts = [
        (Mind::Guesses, 6),
        (Mind::Sees(2), 5),
        (Mind::Sees(3), 5),
        (Mind::Learns(1), 3),
        (Mind::Learns(2), 3),
        (Mind::Learns(3), 3),
    ];
    head_counts.into_iter().flat_map(|(mind, count)| std::iter::repeat_n(mind, count))
}

#[derive(Debug)]
pub(super) struct Student {
    pub mind: Mind,
    pub uptake: Uptake,
    games_followed: HashSet<GameId>,
    has_been_told: bool,
    /// How many heats there had been when they last wrote their robot.
    robot_written: Option<usize>,
}

/// The table that the student is being asked about, if any.
pub(super) fn asked_about(view: &SeatView) -> Option<&Tabletop> {
    if !view.is_asked() {
        return None;
    }
    match &view.scene {
        Scene::Question { question, .. } => Some(&question.table),
        Scene::Check(OwnCheck::Question(question)) => Some(&question.table),
        _ => view.seat_game().map(|shown| &shown.game.table),
    }
}

/// One pile, with a take of 1 and one other.
fn invention(rng: &mut impl Rng) -> Option<SeatCommand> {
    let board = Board::parse(
        &rng.random_range(9..=14).to_string(),
        &format!("1,{}", rng.random_range(2..=6)),
    )
    .ok()?;
    let setup = Box::new(Setup::new(board, None).ok()?);
    Some(SeatCommand::Invent {
        setup,
        first_wins: rng.random(),
        why: "Simulated: I tried it once.".to_owned(),
    })
}

impl Student {
    pub fn new(mind: Mind) -> Self {
        Self {
            mind,
            uptake: Uptake::Understands,
            games_followed: HashSet::new(),
            has_been_told: false,
            robot_written: None,
        }
    }

    /// `solver` is for the table that [`asked_about`] gives.
    pub fn answer(
        &mut self,
        view: &SeatView,
        solver: &Solver,
        rng: &mut impl Rng,
    ) -> Option<SeatCommand> {
        if let Scene::Check(OwnCheck::Question(question)) = &view.scene {
            self.has_been_told = true;
            let take = self.choose_move(&question.table, solver, rng)?.take()?;
            return Some(SeatCommand::AnswerCheck {
                check: question.uuid,
                number: question.number,
                take,
            });
        }
        if let Scene::Question { question, .. } = &view.scene {
            let choice = if question.is_about_order {
                self.choose_order(solver, rng)
            } else {
                self.choose_move(&question.table, solver, rng)?
            };
            return Some(SeatCommand::Suggest(question.turn, choice));
        }
        let shown = view.seat_game()?;
        let game = &shown.game;
        self.games_followed.insert(game.turn.game);
        let choice = match &shown.tally {
            Some(tally) => {
                let &(most_popular, _) = tally.votes.first()?;
                most_popular
            }
            None if game.is_choosing_order() => self.choose_order(solver, rng),
            None => self.choose_move(&game.table, solver, rng)?,
        };
        Some(match shown.ask? {
            Ask::Play => SeatCommand::Play(game.turn, choice),
            Ask::Suggestion | Ask::Answer => SeatCommand::Suggest(game.turn, choice),
        })
    }

    /// Writes, maps or programs what is asked for, and goes on to the next board.
    pub fn between_games(&mut self, view: &SeatView, rng: &mut impl Rng) -> Option<SeatCommand> {
        if let Scene::GoldQuestion { question, .. } = &view.scene {
            return mapping::guess_gold(question, self.mind, rng).filter(|_| view.is_asked());
        }
        if let Some(huddle) = view.huddle() {
            return self.in_huddle(view, huddle);
        }
        let Scene::BetweenGames(between) = &view.scene else { return None };
        if let Some(map) = between.maps.iter().find(|map| !map.sheet.is_finished()) {
            return mapping::work_on(map, self.mind, rng);
        }
        if let Some(own) = between.path.as_ref().filter(|_| !between.is_excused) {
            return path::go_on(own, self.mind, rng);
        }
        if view.is_asked_to_invent && between.next.is_none() && between.maps.is_empty() {
            return invention(rng);
        }
        let writing_due = match &between.task {
            Task::Pairs(pair) => pair.rules_due.first().map(|due| due.scope),
            Task::Experiment(task) if view.finished && !task.has_explained => Some(task.scope),
            Task::League(task) if between.is_under_way() => {
                return robots::write(task, self.mind, &mut self.robot_written);
            }
            Task::League(_)
            | Task::Experiment(_)
            | Task::Practice(_)
            | Task::Homework(_)
            | Task::Map
            | Task::Path => None,
        };
        if let Some(scope) = writing_due {
            return Some(SeatCommand::Write(scope, self.explanation().to_owned()));
        }
        let &(board, _) = between.next.as_ref()?;
        between.is_under_way().then_some(SeatCommand::ChooseBoard(board))
    }

    /// The first student to look writes the team's plan, and the next says that the team is ready.
    fn in_huddle(&self, view: &SeatView, huddle: &OwnHuddle) -> Option<SeatCommand> {
        let own = huddle.team.as_ref().filter(|team| !team.is_ready)?;
        let text = self.explanation().to_owned();
        let has_found_better =
            matches!(self.sight(), Sight::Whole) && own.plan.as_ref() != Some(&text);
        Some(if own.plan.is_none() || has_found_better {
            SeatCommand::WritePlan { huddle: huddle.id, team: view.team.player.team()?, text }
        } else {
            SeatCommand::SayReady(huddle.id)
        })
    }

    fn explanation(&self) -> &'static str {
        match self.sight() {
            Sight::Whole => "Simulated: I work back from the end.",
            Sight::Moves(0) => "Simulated: I guess.",
            Sight::Moves(_) => "Simulated: I look ahead when few are left.",
        }
    }

    fn sight(&self) -> Sight {
        match self.mind {
            _ if self.has_been_told && self.uptake == Uptake::Understands => Sight::Whole,
            Mind::Guesses => Sight::Moves(0),
            Mind::Sees(moves) => Sight::Moves(moves),
            Mind::Learns(after) if self.games_followed.len() > after => Sight::Whole,
            Mind::Learns(_) => Sight::Moves(2),
        }
    }

    fn choose_order(&self, solver: &Solver, rng: &mut impl Rng) -> Choice {
        Choice::First(match self.sight() {
            Sight::Moves(_) => rng.random(),
            Sight::Whole => solver.judge_order(true).verdict != Verdict::Mistake,
        })
    }

    /// The move that makes the opponent's take up to the round's sum, for a student who plays so.
    fn half_remembered(&self, table: &Tabletop) -> Option<Move> {
        if !self.has_been_told || self.uptake != Uptake::CompletesTheRound {
            return None;
        }
        let board = &table.setup.board;
        let amount = board.round_sum()?.checked_sub(table.last.as_ref()?.take.amount())?;
        board.legal_moves(&table.position).find(|take| take.amount() == amount)
    }

    fn choose_move(&self, table: &Tabletop, solver: &Solver, rng: &mut impl Rng) -> Option<Choice> {
        let take = if rng.random_bool(CARELESSNESS) {
            table.setup.board.legal_moves(&table.position).choose(rng)
        } else {
            match self.sight() {
                Sight::Moves(moves) => self
                    .half_remembered(table)
                    .or_else(|| solver.choose_seeing(&table.position, moves, rng)),
                Sight::Whole => solver.choose(&table.position, rng),
            }
        };
        take.map(Choice::Take)
    }
}
