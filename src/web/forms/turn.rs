//! The fields of the form under a board.

use serde::Deserialize;

use super::Entered;
use crate::{
    nim::{Amounts, IllegalMove, MAX_PILES, Move},
    room::{Choice, GameId, TurnRef},
    web::problem::Problem,
};

/// The turn that the sender saw.
#[derive(Debug, Deserialize)]
pub(crate) struct TurnFields {
    game: GameId,
    ply: u32,
}

impl TurnFields {
    pub fn turn(&self) -> TurnRef {
        TurnRef { game: self.game, ply: self.ply }
    }
}

/// What was chosen: who starts, a whole move, or an amount and the piles to take it from.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct ChoiceFields {
    first: Option<bool>,
    take: Option<String>,
    amount: Entered<i64>,
    /// How many piles the board has.
    piles: Entered<usize>,
    pile: Vec<Entered<usize>>,
}

impl ChoiceFields {
    pub fn choice(&self) -> Result<Choice, Problem> {
        if let Some(first) = self.first {
            return Ok(Choice::First(first));
        }
        if let Some(take) = &self.take {
            return parse_move(take).map(Choice::Take);
        }
        let amount = self.amount.parse("amount")?.ok_or(IllegalMove::Nothing)?;
        // One pile too many is enough to be refused, and keeps the list short.
        let width = self.piles.parse("piles")?.unwrap_or(1).min(MAX_PILES + 1);
        let mut amounts = vec![0; width];
        if width == 1 {
            amounts[0] = amount;
        } else {
            for pile in &self.pile {
                if let Some(taken) = pile.parse("pile")?.and_then(|pile| amounts.get_mut(pile)) {
                    *taken = amount;
                }
            }
        }
        Ok(Choice::Take(Amounts(amounts).try_into()?))
    }

    /// `None` for a page that has only been opened, and not answered.
    pub fn optional_choice(&self) -> Result<Option<Choice>, Problem> {
        let is_answered = self.first.is_some()
            || self.take.is_some()
            || self.amount.was_sent()
            || !self.pile.is_empty();
        is_answered.then(|| self.choice()).transpose()
    }
}

/// Writes `0,2,0`.
pub(crate) fn write_move(take: Move) -> String {
    take.amounts().iter().map(u16::to_string).collect::<Vec<_>>().join(",")
}

/// Reads `0,2,0`.
pub(crate) fn parse_move(text: &str) -> Result<Move, Problem> {
    let amounts: Result<Vec<i64>, _> = text.split(',').map(str::parse).collect();
    let amounts = amounts.map_err(|_| Problem::bad_field("take", text))?;
    Ok(Amounts(amounts).try_into()?)
}

/// It stands between two moves, as in `0,2,0_1,0,0`.
const BETWEEN_MOVES: &str = "_";

pub(crate) fn write_moves(moves: impl Iterator<Item = Move>) -> String {
    moves.map(write_move).collect::<Vec<_>>().join(BETWEEN_MOVES)
}

pub(crate) fn parse_moves(text: &str) -> impl Iterator<Item = Result<Move, Problem>> {
    text.split(BETWEEN_MOVES).filter(|text| !text.is_empty()).map(parse_move)
}
