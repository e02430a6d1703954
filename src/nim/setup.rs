//! A board together with the way it is drawn.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Board, BoardError, BoardSpec, Colour, Last, Reach, Take};

/// Larger chessboards have squares too small to tap on a phone.
const MAX_QUEEN_PILE: u16 = 11;
const MAX_COUNTING_TARGET: u16 = 120;
const TRIES_FOR_A_FRESH_START: usize = 60;

/// Presentation only: a look never changes the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Look {
    Coins,
    Stones,
    Sticks,
    Counting,
    Queen,
    Cards,
    Tiles,
}

impl Look {
    fn natural_for(board: &Board) -> Self {
        if Self::Cards.suits(board) {
            Self::Cards
        } else if Self::Tiles.suits(board) {
            Self::Tiles
        } else if *board.take() == Take::Any && Self::Queen.suits(board) {
            Self::Queen
        } else {
            Self::Coins
        }
    }

    pub fn suits(self, board: &Board) -> bool {
        let piles = board.piles();
        match self {
            Self::Cards => board.jokers() > 0,
            Self::Tiles => board.has_tiles(),
            _ if board.has_chance() => false,
            Self::Coins | Self::Stones | Self::Sticks => true,
            Self::Counting => piles.len() == 1 && piles[0] <= MAX_COUNTING_TARGET,
            Self::Queen => {
                piles.len() == 2
                    && board.reach() == Reach::Equal
                    && piles.iter().all(|&pile| pile <= MAX_QUEEN_PILE)
            }
        }
    }
}

/// A board that a game can start on, and a look that suits it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub board: Board,
    pub look: Look,
}

impl Setup {
    /// Uses `look` if it can show this board, and otherwise the most natural one that can.
    pub fn new(board: Board, look: Option<Look>) -> Result<Self, BoardError> {
        board.check_playable()?;
        let look = match look {
            Some(look) if look.suits(&board) => look,
            _ => Look::natural_for(&board),
        };
        Ok(Self { board, look })
    }

    /// For maps and robots, which go by what is left. A counting game shows only what has gone.
    pub fn showing_what_is_left(&self) -> Self {
        let look = if self.look == Look::Counting { Look::Coins } else { self.look };
        Self { board: self.board.clone(), look }
    }

    /// The same rules and look on other piles.
    pub fn resized(&self, piles: &[u16]) -> Result<Self, BoardError> {
        Self::new(self.board.resized(piles)?, Some(self.look))
    }

    /// The same rules from a nearby start that is not among `used`, if one can be found.
    pub fn fresh_start(&self, used: &[Self], rng: &mut impl Rng) -> Self {
        for _ in 0..TRIES_FOR_A_FRESH_START {
            if let Ok(fresh) = self.nearby(rng)
                && fresh.look == self.look
                && !used.contains(&fresh)
            {
                return fresh;
            }
        }
        self.clone()
    }

    /// Makes each pile a little bigger or smaller, and colours any tiles afresh.
    fn nearby(&self, rng: &mut impl Rng) -> Result<Self, BoardError> {
        let mut spec = BoardSpec::from(self.board.clone());
        for pile in &mut spec.piles {
            let spread = (*pile / 4).clamp(2, 6);
            *pile = rng.random_range((*pile - spread).max(1)..=*pile + spread);
        }
        if let Some(tiles) = &mut spec.tiles {
            let colours = (0..spec.piles[0]).filter_map(|_| Colour::ALL.choose(rng));
            *tiles = colours.map(|colour| colour.letter()).collect();
        }
        Self::new(spec.try_into()?, Some(self.look))
    }
}

/// What boards share when one strategy serves them all.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct RuleSet {
    take: Take,
    reach: Reach,
    last: Last,
    several_piles: bool,
    jokers: bool,
    tiles: bool,
}

impl Board {
    pub(crate) fn rule_set(&self) -> RuleSet {
        RuleSet {
            take: self.take().clone(),
            reach: self.reach(),
            last: self.last(),
            several_piles: self.piles().len() > 1,
            jokers: self.jokers() > 0,
            tiles: self.has_tiles(),
        }
    }
}
