//! A game that no room records. Its moves travel in the page's address, and are replayed each time.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Tabletop;
use crate::{
    nim::{Deal, IllegalMove, Move, Solver},
    room::{Game, Mover, Side},
};

#[derive(Debug)]
pub(crate) struct Sandbox {
    pub table: Tabletop,
    pub to_act: Side,
    pub winner: Option<Side>,
    pub moves: Vec<Move>,
    /// The table after each move that the page has not shown yet.
    pub news: Vec<Tabletop>,
    deal: Deal,
    seed: u64,
}

impl Sandbox {
    pub fn new(table: Tabletop, first: Side, seed: u64) -> Self {
        let deal = Deal::shuffled(&table.position, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Self { table, to_act: first, winner: None, moves: Vec::new(), news: Vec::new(), deal, seed }
    }

    /// Starts where a recorded game stood before one of its moves, with what was hidden reshuffled.
    pub fn before(game: &Game, number: usize, seed: u64) -> Option<Self> {
        let side = game.moves.get(number.checked_sub(1)?)?.made.side;
        let mut sandbox = Self::new(Tabletop::before(game, number), side, seed);
        if let Some(earlier) = game.moves[..number - 1].last() {
            sandbox.deal = earlier.outcome.deal().redealt(&sandbox.deal);
        }
        Some(sandbox)
    }

    /// Plays a move that has been shown before.
    pub fn replay(&mut self, take: Move) -> Result<(), IllegalMove> {
        let outcome = self.table.setup.board.play(&self.table.position, &self.deal, take)?;
        self.table.add(self.to_act, take, &outcome, Mover::Teacher);
        self.winner = outcome.mover_won().map(|won| self.to_act.or_other(won));
        self.to_act = self.to_act.or_other(outcome.moves_again());
        self.deal = outcome.deal().clone();
        self.moves.push(take);
        Ok(())
    }

    pub fn play(&mut self, take: Move) -> Result<(), IllegalMove> {
        self.replay(take)?;
        self.news.push(self.table.clone());
        Ok(())
    }

    /// The same position always gets the same reply, so that reloading the page changes nothing.
    pub fn let_computer_play(
        &mut self,
        side: Side,
        sight: Option<u16>,
        solver: &Solver,
    ) -> Result<(), IllegalMove> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ (self.moves.len() as u64 + 1));
        while self.winner.is_none() && self.to_act == side {
            let take = match sight {
                Some(sight) => solver.choose_seeing(&self.table.position, sight, &mut rng),
                None => solver.choose(&self.table.position, &mut rng),
            };
            self.play(take.ok_or(IllegalMove::Nothing)?)?;
        }
        Ok(())
    }
}
