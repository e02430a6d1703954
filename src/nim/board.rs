//! Starting piles and rules, and the checks that every board must pass.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::{
    BoardError, Colour, Deal, MAX_CARDS, MAX_EQUAL_PILES, MAX_JOKERS, MAX_PILE, MAX_PILES,
    MAX_TABLE, MAX_TILES, MIN_TILES, Move, Position, Symbol, Take,
    deal::Symbols,
    error::Flaw,
    solver::{Method, table_size},
    take::list_items,
};

/// Which piles one move may take from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reach {
    #[default]
    One,
    /// The same amount from one or more piles.
    Equal,
}

/// What happens to the side that moves last.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Last {
    #[default]
    Wins,
    Loses,
}

/// A board as it is written down, before any check.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a board such as {\"piles\": [21]}")]
#[schema(as = Board, description = "Starting piles and rules.")]
pub(crate) struct BoardSpec {
    /// The coins in each pile.
    #[schema(example = json!([21]))]
    pub piles: Vec<i64>,
    /// A range such as `1-3` (the default), a set such as `1,3,4`, `any` or `double`.
    pub take: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reach: Option<Reach>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<Last>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jokers: Option<i64>,
    /// A colour from `RGBY` for each tile, from the front.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiles: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<Vec<Symbol>>,
}

/// Starting piles and rules, within the limits that the solvers can meet.
///
/// [`Board::parse`] builds the usual ones. Every board can be read and written with serde 1:
///
/// | Field | Values | Default |
/// |---|---|---|
/// | `piles` | the coins in each pile | required |
/// | `take` | `"1-3"`, `"1,3,4"`, `"any"`, or `"double"` the last take at most | `"1-3"` |
/// | `reach` | `"one"` pile, or `"equal"` amounts from one or more | `"one"` |
/// | `last` | the last move `"wins"` or `"loses"` | `"wins"` |
/// | `jokers` | how many are hidden in the one pile | 0 |
/// | `tiles` | a colour from `RGBY` for each in the one pile | none |
/// | `symbols` | which of `"again"`, `"plus_two"` and `"sweep"` are under the tiles | all |
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "BoardSpec", into = "BoardSpec")]
pub struct Board {
    start: Position,
    take: Take,
    reach: Reach,
    last: Last,
}

impl Board {
    /// Builds a board on which a move takes from one pile and the last coin wins. Both parts may
    /// be written as people type them.
    ///
    /// ```
    /// use lastcoin::nim::Board;
    ///
    /// assert_eq!(Board::parse("3; 5; 7", "ANY")?, Board::parse("3,5,7", "any")?);
    /// assert!(Board::parse("5000", "1-3").is_err());
    /// # Ok::<(), lastcoin::nim::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If either part cannot be read, or the board is over a limit.
    pub fn parse(piles: &str, take: &str) -> Result<Self, BoardError> {
        let spec = BoardSpec {
            piles: parse_piles(piles)?,
            take: Some(take.to_owned()),
            ..BoardSpec::default()
        };
        spec.try_into()
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> Position {
        self.start.clone()
    }

    /// Shuffles the hidden cards or symbols. Within one version, the same seed gives the same deal.
    #[must_use]
    pub fn deal(&self, seed: u64) -> Deal {
        Deal::shuffled(&self.start, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// These piles in the middle of a game, after a take of `previous`.
    pub(crate) fn start_after(&self, previous: Option<i64>) -> Result<Position, BoardError> {
        let mut position = self.start();
        if let (Take::Double, Some(previous)) = (&self.take, previous) {
            if !(1..=MAX_PILE.into()).contains(&previous) {
                return Err(Flaw::Previous(previous).into());
            }
            position.previous = Some(previous as u16);
        }
        Ok(position)
    }

    /// The same rules on other piles.
    pub(crate) fn resized(&self, piles: &[u16]) -> Result<Self, BoardError> {
        let piles = piles.iter().copied().map(i64::from).collect();
        BoardSpec { piles, ..self.clone().into() }.try_into()
    }

    /// These piles, on a board where nothing else tells one position from another.
    pub(crate) fn position_of(&self, piles: &[u16]) -> Position {
        Position { piles: piles.to_vec(), ..self.start() }
    }

    /// These piles in the middle of a game without chance, just after `last` was played.
    pub(crate) fn position_with(&self, piles: &[u16], last: Move) -> Position {
        let previous = (self.take == Take::Double).then_some(last.amount());
        Position { piles: piles.to_vec(), previous, ..self.start() }
    }

    /// A board may be solved when its game is over or nearly so, but a game cannot start there.
    pub(crate) fn check_playable(&self) -> Result<(), BoardError> {
        if self.has_tiles() && self.start.piles[0] < MIN_TILES {
            return Err(Flaw::TileCount(self.start.tiles.len()).into());
        }
        if self.is_over(&self.start) {
            return Err(Flaw::NoOpening.into());
        }
        Ok(())
    }

    pub(crate) fn piles(&self) -> &[u16] {
        &self.start.piles
    }

    pub(crate) fn take(&self) -> &Take {
        &self.take
    }

    /// Always `One` on a board with one pile, whatever was asked for.
    pub(crate) fn reach(&self) -> Reach {
        if self.piles().len() == 1 { Reach::One } else { self.reach }
    }

    pub(crate) fn last(&self) -> Last {
        self.last
    }

    pub(crate) fn last_loses(&self) -> bool {
        self.last == Last::Loses
    }

    pub(crate) fn jokers(&self) -> u8 {
        self.start.jokers
    }

    pub(crate) fn tiles(&self) -> &[Colour] {
        &self.start.tiles
    }

    pub(crate) fn has_tiles(&self) -> bool {
        !self.tiles().is_empty()
    }

    pub(crate) fn has_chance(&self) -> bool {
        self.jokers() > 0 || self.has_tiles()
    }

    fn check_chance(&self) -> Result<(), Flaw> {
        if self.piles().len() > 1 || !matches!(self.take, Take::Range { .. }) {
            return Err(Flaw::ChanceRules);
        }
        let pile = self.piles()[0];
        let jokers = self.jokers();
        if jokers > 0 && self.has_tiles() {
            return Err(Flaw::JokersAndTiles);
        }
        if jokers > 0 && pile > MAX_CARDS {
            return Err(Flaw::TooManyCards(pile));
        }
        if u16::from(jokers) > pile {
            return Err(Flaw::Jokers(jokers.into()));
        }
        if self.tiles().len() > MAX_TILES.into() {
            return Err(Flaw::TileCount(self.tiles().len()));
        }
        Ok(())
    }

    fn check_solvable(&self) -> Result<(), Flaw> {
        let piles = self.piles();
        if self.reach == Reach::Equal && piles.len() > MAX_EQUAL_PILES {
            return Err(Flaw::TooManyEqualPiles(piles.len()));
        }
        if self.method() == Method::Table && table_size(piles) > MAX_TABLE {
            return Err(Flaw::TableTooBig { fits: tallest_that_fits(piles) });
        }
        Ok(())
    }
}

impl TryFrom<BoardSpec> for Board {
    type Error = BoardError;

    fn try_from(spec: BoardSpec) -> Result<Self, BoardError> {
        let piles = checked_piles(&spec.piles)?;
        let jokers = checked_jokers(spec.jokers.unwrap_or(0))?;
        let tiles = parse_tiles(spec.tiles.as_deref().unwrap_or_default())?;
        if spec.tiles.is_some() && piles.len() == 1 && tiles.len() != usize::from(piles[0]) {
            return Err(Flaw::RowLength { pile: piles[0], tiles: tiles.len() }.into());
        }
        let symbols = match spec.symbols {
            Some(symbols) => symbols.into_iter().collect(),
            None if tiles.is_empty() => Symbols::default(),
            None => Symbols::ALL,
        };
        if symbols.len() > tiles.len() {
            return Err(Flaw::Symbols.into());
        }

        let board = Self {
            start: Position { piles, previous: None, jokers, tiles, symbols },
            take: spec.take.as_deref().unwrap_or("1-3").parse()?,
            reach: spec.reach.unwrap_or_default(),
            last: spec.last.unwrap_or_default(),
        };
        if board.has_chance() {
            board.check_chance()?;
        }
        board.check_solvable()?;
        Ok(board)
    }
}

/// Leaves out what is the default, except for the take.
impl From<Board> for BoardSpec {
    fn from(board: Board) -> Self {
        let Position { piles, jokers, tiles, symbols, .. } = board.start;
        let has_tiles = !tiles.is_empty();
        Self {
            piles: piles.into_iter().map(i64::from).collect(),
            take: Some(board.take.to_string()),
            reach: unless_default(board.reach),
            last: unless_default(board.last),
            jokers: unless_default(jokers.into()),
            tiles: has_tiles.then(|| Colour::letters(&tiles)),
            symbols: (has_tiles && symbols != Symbols::ALL).then(|| symbols.iter().collect()),
        }
    }
}

fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    if value == T::default() { None } else { Some(value) }
}

/// The height to which the piles would have to be cut for their table to be small enough.
fn tallest_that_fits(piles: &[u16]) -> u16 {
    let heights: Vec<u16> = (1..=MAX_PILE).collect();
    let fitting = heights.partition_point(|&height| {
        let cut: Vec<u16> = piles.iter().map(|&pile| pile.min(height)).collect();
        table_size(&cut) <= MAX_TABLE
    });
    fitting as u16
}

fn checked_piles(piles: &[i64]) -> Result<Vec<u16>, Flaw> {
    if piles.is_empty() {
        return Err(Flaw::NoPiles);
    }
    if piles.len() > MAX_PILES {
        return Err(Flaw::TooManyPiles(piles.len()));
    }
    piles.iter().copied().map(checked_pile).collect()
}

fn checked_pile(pile: i64) -> Result<u16, Flaw> {
    match u16::try_from(pile) {
        Ok(coins) if coins <= MAX_PILE => Ok(coins),
        _ => Err(Flaw::PileSize(pile)),
    }
}

fn checked_jokers(jokers: i64) -> Result<u8, Flaw> {
    match u8::try_from(jokers) {
        Ok(count) if count <= MAX_JOKERS => Ok(count),
        _ => Err(Flaw::Jokers(jokers)),
    }
}

fn parse_tiles(row: &str) -> Result<Vec<Colour>, Flaw> {
    row.chars().filter(|letter| !letter.is_whitespace()).map(Colour::from_letter).collect()
}

/// Reads pile sizes as people type them.
pub(crate) fn parse_piles(typed: &str) -> Result<Vec<i64>, BoardError> {
    let text: String = super::plain_digits(typed).nfkc().collect();
    let list = text.trim().trim_matches(['[', ']', '(', ')']);
    list_items(list).map(parse_pile).collect()
}

fn parse_pile(item: &str) -> Result<i64, BoardError> {
    // "1,000" would otherwise be read as a pile of 1 and an empty one.
    let has_leading_zero = item.len() > 1 && item.starts_with('0');
    match item.parse() {
        Ok(pile) if !has_leading_zero => Ok(pile),
        _ => Err(Flaw::UnreadablePile(item.chars().take(20).collect()).into()),
    }
}
