//! A game that no room records. Its moves travel in the page's address, and are replayed each time.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use uuid::Uuid;

use super::{Badge, Tabletop};
use crate::{
    nim::{ComputerLevel, Deal, IllegalMove, Move, Solver},
    room::{GameId, Mover, Rejection, Room, Side},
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

    /// Plays a move that has been shown before.
    pub fn replay(&mut self, take: Move) -> Result<(), IllegalMove> {
        let outcome = self.table.setup.board.play(&self.table.position, &self.deal, take)?;
        self.table.add(self.to_act, take, &outcome, Mover::Teacher);
        let mover = self.to_act;
        self.winner = outcome.mover_won().map(|won| if won { mover } else { mover.other() });
        self.to_act = if outcome.moves_again() { mover } else { mover.other() };
        self.deal = outcome.deal().clone();
        self.moves.push(take);
        Ok(())
    }

    /// Plays a new move, which the page will announce.
    pub fn play(&mut self, take: Move) -> Result<(), IllegalMove> {
        self.replay(take)?;
        self.news.push(self.table.clone());
        Ok(())
    }

    /// Plays for `side` until its turn is over.
    ///
    /// The same position always gets the same reply, so that reloading the page changes nothing.
    pub fn let_computer_play(
        &mut self,
        side: Side,
        level: ComputerLevel,
        solver: &Solver,
    ) -> Result<(), IllegalMove> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ (self.moves.len() as u64 + 1));
        while self.winner.is_none() && self.to_act == side {
            let take = solver.choose_at(level, &self.table.position, &mut rng);
            self.play(take.ok_or(IllegalMove::Nothing)?)?;
        }
        Ok(())
    }
}

/// A recorded game, taken up again just before one of its moves.
#[derive(Debug)]
pub(crate) struct Variation {
    pub sandbox: Sandbox,
    /// The side that made that move, and may now try another.
    pub own_side: Side,
    pub plays_as: Badge,
}

impl Variation {
    /// Moves are numbered from 1. Whatever was still hidden is shuffled afresh, by the seed that
    /// `seed_for` makes of the game's id.
    pub fn of(
        room: &Room,
        game: GameId,
        number: usize,
        seed_for: impl FnOnce(Uuid) -> u64,
    ) -> Result<Self, Rejection> {
        let game = room.find_game(game)?;
        if !(1..=game.moves.len()).contains(&number) {
            return Err(Rejection::NoSuchGame);
        }
        let (earlier, later) = game.moves.split_at(number - 1);
        let own_side = later[0].made.side;
        let mut sandbox =
            Sandbox::new(Tabletop::before(game, number), own_side, seed_for(game.uuid));
        if let Some(previous) = earlier.last() {
            sandbox.deal = previous.outcome.deal().redealt(&sandbox.deal);
        }
        Ok(Self { sandbox, own_side, plays_as: Badge::of(room, game.players[own_side]) })
    }
}
