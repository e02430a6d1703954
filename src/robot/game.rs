//! A program at a board: the move that it asks for, and the ways in which it loses.

use serde::{Deserialize, Serialize};

use super::language::{Fault, Machine, Parameter, Program, Value};
use crate::nim::{Board, Move, Position, Reach};

/// The steps that one move may take. It is enough to solve 300 coins from scratch at every move.
const STEPS_FOR_A_MOVE: usize = 20_000;
/// A whole trial, or a whole heat, has this many steps and some more for each position of its board.
/// That lets a robot solve every size from scratch in a league on 200 coins.
const STEPS_IN_ALL: usize = 2_200_000;
const STEPS_FOR_A_POSITION: usize = 200;
const MAX_POSITIONS: usize = 100_000;

/// Why a board has no robots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unfit {
    /// It has chance, or moves that take from several piles.
    Rules,
    TooBig {
        most: usize,
    },
}

pub(crate) fn check_board(board: &Board) -> Result<(), Unfit> {
    if board.has_chance() || board.reach() == Reach::Equal {
        Err(Unfit::Rules)
    } else if positions(board) > MAX_POSITIONS {
        Err(Unfit::TooBig { most: MAX_POSITIONS })
    } else {
        Ok(())
    }
}

fn positions(board: &Board) -> usize {
    board.piles().iter().fold(1, |product, &pile| product.saturating_mul(usize::from(pile) + 1))
}

/// How a robot lost a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Loss {
    Outplayed,
    IllegalMove,
    Fault,
    /// No one move was too slow, but it had used up the steps for the whole trial or heat.
    TooSlow,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LostGame {
    pub start: Vec<u16>,
    pub robot_starts: bool,
    /// They end with the game, or just before the turn at which the robot failed.
    pub moves: Vec<Move>,
    pub loss: Loss,
}

/// Why a robot made no move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blunder {
    Fault(Fault),
    /// It gave an amount alone where there are several piles, or a list that is not a pair.
    NotAMove,
    NoSuchPile(i64),
    /// The rules do not allow this amount, or the pile does not have so many.
    Amount {
        pile: usize,
        amount: i64,
    },
}

/// One move of a robot's, as the debugger shows it.
#[derive(Debug)]
pub(crate) struct Thought {
    /// The last line that ran.
    pub line: usize,
    /// The parameters as they were given, and then the other variables as they were left.
    pub values: Vec<(String, String)>,
    pub returned: Option<String>,
    pub outcome: Result<Move, Blunder>,
}

/// A program that plays on one board, with the steps that it has left.
pub(crate) struct Robot<'a> {
    program: &'a Program,
    board: &'a Board,
    steps_left: usize,
}

impl<'a> Robot<'a> {
    pub fn new(program: &'a Program, board: &'a Board) -> Self {
        let steps_left = STEPS_IN_ALL + STEPS_FOR_A_POSITION * positions(board).min(MAX_POSITIONS);
        Self { program, board, steps_left }
    }

    /// What of the opponent's last take can make a difference to it. That is nothing, unless it asks.
    pub(super) fn notices(&self, they_took: u16) -> u16 {
        if self.program.parameters.contains(&Parameter::TheyTook) { they_took } else { 0 }
    }

    pub fn choose(&mut self, position: &Position, they_took: u16) -> Result<Move, Loss> {
        if self.steps_left == 0 {
            return Err(Loss::TooSlow);
        }
        let mut machine = self.machine(position, they_took);
        let outcome = self.as_move(position, &machine.run());
        self.steps_left = self.steps_left.saturating_sub(STEPS_FOR_A_MOVE - machine.steps_left);
        outcome.map_err(|blunder| match blunder {
            Blunder::Fault(_) => Loss::Fault,
            Blunder::NotAMove | Blunder::NoSuchPile(_) | Blunder::Amount { .. } => {
                Loss::IllegalMove
            }
        })
    }

    pub fn think_aloud(&self, position: &Position, they_took: u16) -> Thought {
        let mut machine = self.machine(position, they_took);
        let returned = machine.run();
        let given = self.machine(position, they_took).variables;
        let values = given.into_iter().zip(machine.variables).map(|(given, left)| given.or(left));
        let named = self.program.names.iter().zip(values);
        Thought {
            line: machine.line,
            values: named
                .filter_map(|(name, value)| Some((name.clone(), value?.to_string())))
                .collect(),
            returned: returned.as_ref().ok().map(Value::to_string),
            outcome: self.as_move(position, &returned),
        }
    }

    fn machine(&self, position: &Position, they_took: u16) -> Machine<'a> {
        Machine::new(self.program, position.piles(), they_took, STEPS_FOR_A_MOVE)
    }

    fn as_move(
        &self,
        position: &Position,
        returned: &Result<Value, Fault>,
    ) -> Result<Move, Blunder> {
        let returned = returned.as_ref().map_err(|&fault| Blunder::Fault(fault))?;
        let width = position.piles().len();
        let (pile, amount) = match (returned.number(), returned.list()) {
            (Ok(amount), _) if width == 1 => (0, amount),
            (_, Ok(list)) if let [pile, amount] = list.borrow()[..] => (pile, amount),
            _ => return Err(Blunder::NotAMove),
        };
        let known = usize::try_from(pile).ok().filter(|&pile| pile < width);
        let pile = known.ok_or(Blunder::NoSuchPile(pile))?;
        let take = u16::try_from(amount).ok().map(|amount| Move::from_pile(pile, amount, width));
        let legal = take.filter(|&take| self.board.check(position, take).is_ok());
        legal.ok_or(Blunder::Amount { pile, amount })
    }
}

impl Program {
    /// The name of the variable that a [`Fault::NoValue`] is about.
    pub fn variable_name(&self, slot: usize) -> &str {
        &self.names[slot]
    }
}
