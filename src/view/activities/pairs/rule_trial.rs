//! Testing a student's rule from the pairs lesson against every possible opponent.
//!
//! The list of patterns would give the answer away, and so would trying rules on several piles.
//! Until the answer key is out, a student can test only their own table of moves for one pile.

use super::sheet::latest_pairs_lesson;
use crate::{
    nim::{Board, Counterexample, Failure, Look, Move, Recipe, Setup, Solver},
    room::{Rejection, Room},
};

const MOST_PILES: usize = 3;

/// The biggest start that is tried on so many piles.
fn board_of(piles: usize) -> Option<Setup> {
    let board = match piles {
        1 => Board::parse("21", "1-3"),
        2 => Board::parse("7 7", "any"),
        3 => Board::parse("3 5 7", "any"),
        _ => return None,
    };
    Setup::new(board.ok()?, Some(Look::Stones)).ok()
}

/// Which answer keys are out. The first part is played on one pile, and the last on several.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ReleasedKeys {
    first_part: bool,
    last_part: bool,
}

impl ReleasedKeys {
    pub fn of(room: &Room) -> Result<Self, Rejection> {
        let lesson = latest_pairs_lesson(room)?;
        let is_released = |scope| room.is_revealed(scope);
        Ok(Self {
            first_part: lesson.scopes().next().is_some_and(is_released),
            last_part: lesson.scopes().next_back().is_some_and(is_released),
        })
    }
}

/// A board on which the student may test rules.
#[derive(Debug)]
pub(crate) struct RuleTrial {
    pub setup: Setup,
    /// The other numbers of piles that they may try.
    pub other_boards: Vec<usize>,
    has_key: bool,
}

#[derive(Debug)]
pub(crate) enum TrialResult {
    AlwaysWins {
        /// How many starting positions were tried.
        starts: usize,
        /// The rule has no opening move, so it was tried only where going second wins.
        only_replies: bool,
    },
    Broken(BrokenRule),
}

impl RuleTrial {
    pub fn on_piles(piles: usize, keys: ReleasedKeys) -> Result<Self, Rejection> {
        if piles != 1 && !keys.last_part {
            return Err(Rejection::KeyNotOut);
        }
        let setup = board_of(piles).ok_or(Rejection::NoSuchBoard)?;
        let has_key = if piles == 1 { keys.first_part } else { keys.last_part };
        let mut other_boards = Vec::new();
        if keys.last_part {
            other_boards.extend((1..=MOST_PILES).filter(|&other| other != piles));
        }
        Ok(Self { setup, other_boards, has_key })
    }

    pub fn piles(&self) -> &[u16] {
        self.setup.board.piles()
    }

    pub fn offers_table(&self) -> bool {
        self.piles().len() == 1
    }

    pub fn offers_patterns(&self) -> bool {
        self.has_key
    }

    pub fn check_patterns_are_offered(&self) -> Result<(), Rejection> {
        if self.offers_patterns() { Ok(()) } else { Err(Rejection::KeyNotOut) }
    }

    /// `solver` is for this trial's board.
    pub fn test(&self, recipe: &Recipe, solver: &Solver) -> Result<TrialResult, Rejection> {
        if !matches!(recipe, Recipe::Table(_)) {
            self.check_patterns_are_offered()?;
        }
        Ok(match solver.test(recipe) {
            Ok(starts) => TrialResult::AlwaysWins { starts, only_replies: recipe.only_replies() },
            Err(game) => TrialResult::Broken(self.lay_out(game)),
        })
    }

    fn lay_out(&self, game: Counterexample) -> BrokenRule {
        let mut position = game.start.clone();
        let mut by_rule = game.recipe_starts;
        let mut moves = Vec::new();
        for take in game.moves {
            position = self.setup.board.after(&position, take);
            moves.push(TrialMove { by_rule, take, left: position.piles().to_vec() });
            by_rule = !by_rule;
        }
        BrokenRule {
            start: game.start.piles().to_vec(),
            rule_starts: game.recipe_starts,
            tells_it_was_winnable: self.has_key,
            moves,
            end: position.piles().to_vec(),
            failure: game.failure,
        }
    }
}

/// The game that breaks a student's rule, laid out move by move.
#[derive(Debug)]
pub(crate) struct BrokenRule {
    pub start: Vec<u16>,
    pub rule_starts: bool,
    /// A rule always gets the side that can win. Saying so would tell who wins from `start`.
    pub tells_it_was_winnable: bool,
    pub moves: Vec<TrialMove>,
    pub end: Vec<u16>,
    pub failure: Failure,
}

#[derive(Debug)]
pub(crate) struct TrialMove {
    pub by_rule: bool,
    pub take: Move,
    pub left: Vec<u16>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_and_several_piles_wait_for_their_answer_keys() {
        let mut keys = ReleasedKeys { first_part: false, last_part: false };
        let trial = RuleTrial::on_piles(1, keys).unwrap();
        let solver = Solver::new(&trial.setup.board);
        assert!(trial.test(&Recipe::Table(Vec::new()), &solver).is_ok());
        assert!(trial.test(&Recipe::AddUpTo(4), &solver).is_err());

        keys.first_part = true;
        let trial = RuleTrial::on_piles(1, keys).unwrap();
        assert!(trial.test(&Recipe::AddUpTo(4), &solver).is_ok());
        assert!(trial.other_boards.is_empty());
        assert!(RuleTrial::on_piles(2, keys).is_err());

        keys.last_part = true;
        assert_eq!(RuleTrial::on_piles(2, keys).unwrap().other_boards, [1, 3]);
        assert!(RuleTrial::on_piles(3, keys).is_ok());
        assert!(RuleTrial::on_piles(4, keys).is_err());
    }
}
