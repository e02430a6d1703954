//! The table and the pictures of a level of the path. They give the strategy away, as the path is meant to.

use super::{Explanation, Table, TableStart, Tabletop};
use crate::{
    map::{BlankMap, Marks, Piles, Shape},
    nim::{Lens, Mirror, Picture, Position, Solver},
    path::{Goal, Play},
    room::Side,
};

/// The learner always has the left side.
pub(crate) const LEARNER: Side = Side::Left;

/// A win shows this many of the positions that the learner left.
const MOST_POSITIONS_SHOWN: usize = 2;

/// What a win was made of.
#[derive(Debug)]
pub(crate) enum WinPicture {
    /// Each of the computer's takes with the learner's reply. They all add up to the same.
    Rounds { opening: Option<u16>, rounds: Vec<[u16; 2]>, has_last_coin: bool },
    /// The positions that the learner left are its gold ones.
    Map(Box<BlankMap>, Marks),
    /// The positions that the learner left, each seen in this way.
    Seen(Lens, Vec<Picture>),
    /// The same, as they lay on the table, where they are no example of the level's idea.
    Plain(Vec<Tabletop>),
}

impl Table {
    pub fn of_level(play: &Play) -> Self {
        let mut start = TableStart::fresh(&play.setup);
        start.first = LEARNER.or_other(play.starts().unwrap_or(true));
        let mut table = Self::new(&start, 0);
        for &take in play.moves() {
            // A play holds only legal moves.
            table.replay(take).ok();
        }
        table
    }

    /// The last hint's picture, of the pieces as they lie, or as they began once none are left.
    pub fn explained(&self, play: &Play) -> Explanation {
        let top = if self.winner.is_some() { &Tabletop::fresh(&play.setup) } else { &self.top };
        Explanation::over(top, play.level.series().lens, &play.solver)
    }
}

impl WinPicture {
    pub fn of(play: &Play) -> Self {
        let lens = play.level.series().lens;
        let left = play.positions_left();
        let map = BlankMap::of(&play.setup);
        match (play.goal, lens, map) {
            (Goal::Map, _, Some(blank)) => Self::Map(Box::new(blank), play.worksheet().marks),
            (Goal::Win | Goal::WinGoingFirst, Lens::Groups, _) => Self::rounds(play),
            (_, Lens::NumberLine | Lens::Squares, Some(blank)) => Self::Map(
                Box::new(blank),
                left.iter().map(|gold| (gold.piles().to_vec(), true)).collect(),
            ),
            _ => Self::positions(play, lens, &left),
        }
    }

    fn rounds(play: &Play) -> Self {
        let mut takes: Vec<u16> = play.moves().iter().map(|take| take.amount()).collect();
        let opening = (play.starts() == Some(true)).then(|| takes.remove(0));
        let (rounds, rest) = takes.as_chunks();
        Self::Rounds { opening, rounds: rounds.to_vec(), has_last_coin: !rest.is_empty() }
    }

    fn positions(play: &Play, lens: Lens, left: &[Position]) -> Self {
        // To go second is to leave the start, and in a short game that is all there is to show.
        let start = (play.starts() == Some(false)).then(|| play.setup.board.start());
        let left =
            start.iter().chain(left).filter(|left| left.coins() > 0).take(MOST_POSITIONS_SHOWN);
        if lens == Lens::Mirror && !left.clone().all(|left| Mirror::of(left).is_whole()) {
            return Self::Plain(left.map(|left| Tabletop::showing(&play.setup, left)).collect());
        }
        Self::Seen(lens, left.map(|left| play.solver.picture(lens, left, &[])).collect())
    }

    /// For a hint. A list of several piles would be too long to take in.
    pub fn gold_so_far(play: &Play, gold: &[Piles]) -> Option<Self> {
        let blank = BlankMap::of(&play.setup).filter(|blank| blank.shape != Shape::List)?;
        Some(Self::Map(Box::new(blank), gold.iter().map(|piles| (piles.clone(), true)).collect()))
    }
}

/// The next size above this one pile from which it is better to go second.
pub(crate) fn next_gold_size(play: &Play) -> Option<u16> {
    let &[size] = play.setup.board.piles() else { return None };
    let biggest = &play.level.series().biggest.board;
    let solver = Solver::new(biggest);
    (size + 1..=biggest.piles()[0]).find(|&size| solver.is_lost(&[size], 0))
}
