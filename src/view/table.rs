//! Pieces to move freely. Nothing on a table is recorded: its moves travel in the page's address,
//! and are replayed each time.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Badge, ChainLink, Tabletop, so_far::MOST_LINKS};
use crate::{
    nim::{ComputerLevel, Deal, IllegalMove, Move, Setup, Solver},
    room::{BySide, GameId, Mover, Rejection, Room, Side},
};

/// Where play at a table begins.
#[derive(Debug, Clone)]
pub(crate) struct TableStart {
    top: Tabletop,
    pub first: Side,
    /// What a recorded game had turned over by then, which no shuffle may change.
    seen: Option<Deal>,
}

impl TableStart {
    pub fn fresh(setup: &Setup) -> Self {
        Self { top: Tabletop::fresh(setup), first: Side::Left, seen: None }
    }

    /// A recorded game, just before the move with this number. Moves are numbered from 1.
    pub(super) fn before_move(room: &Room, game: GameId, number: usize) -> Result<Self, Rejection> {
        let game = room.find_game(game)?;
        if !(1..=game.moves.len()).contains(&number) {
            return Err(Rejection::NoSuchGame);
        }
        let (earlier, later) = game.moves.split_at(number - 1);
        Ok(Self {
            top: Tabletop::before(game, number),
            first: later[0].made.side,
            seen: earlier.last().map(|previous| previous.outcome.deal().clone()),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.top.setup
    }

    pub fn piles(&self) -> &[u16] {
        self.top.position.piles()
    }
}

#[derive(Debug)]
pub(crate) struct Table {
    pub top: Tabletop,
    pub to_act: Side,
    pub winner: Option<Side>,
    /// Every move since the start, oldest first.
    pub moves: Vec<ChainLink>,
    /// The pieces after each move that the page has not shown yet.
    pub news: Vec<Tabletop>,
    deal: Deal,
    seed: u64,
}

impl Table {
    /// The seed shuffles whatever is face down, and settles the computer's choices.
    pub fn new(start: &TableStart, seed: u64) -> Self {
        let top = start.top.clone();
        let shuffled = Deal::shuffled(&top.position, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Self {
            deal: start.seen.as_ref().map(|seen| seen.redealt(&shuffled)).unwrap_or(shuffled),
            top,
            to_act: start.first,
            winner: None,
            moves: Vec::new(),
            news: Vec::new(),
            seed,
        }
    }

    /// Plays a move that has been shown before.
    pub fn replay(&mut self, take: Move) -> Result<(), IllegalMove> {
        let outcome = self.top.setup.board.play(&self.top.position, &self.deal, take)?;
        let side = self.to_act;
        let before = self.top.position.piles().to_vec();
        self.moves.push(ChainLink { ply: self.moves.len() as u32, side, before, take });
        self.top.add(side, take, &outcome, Mover::Teacher);
        self.winner = outcome.mover_won().map(|won| side.or_other(won));
        self.to_act = side.or_other(outcome.moves_again());
        self.deal = outcome.deal().clone();
        Ok(())
    }

    /// Plays a new move, which the page will announce.
    pub fn play(&mut self, take: Move) -> Result<(), IllegalMove> {
        self.replay(take)?;
        self.news.push(self.top.clone());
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
            let take = solver.choose_at(level, &self.top.position, &mut rng);
            self.play(take.ok_or(IllegalMove::Nothing)?)?;
        }
        Ok(())
    }

    /// The moves that an undo leaves. The computer's replies go too, or it would only play them again.
    pub fn after_undo(&self, computer: Option<Side>) -> Option<&[ChainLink]> {
        let undone = self.moves.iter().rposition(|link| Some(link.side) != computer)?;
        Some(&self.moves[..undone])
    }

    /// As many of the latest moves as a screen has room for.
    pub fn chain(&self) -> &[ChainLink] {
        &self.moves[self.moves.len().saturating_sub(MOST_LINKS)..]
    }

    pub fn sides(computer: Option<Side>) -> BySide<Badge> {
        let badge =
            |side| if Some(side) == computer { Badge::computer() } else { Badge::lettered(side) };
        BySide(Side::BOTH.map(badge))
    }
}
