//! The boards that come with the product.

use std::sync::LazyLock;

use super::{Board, BoardSpec, Last, Look, Reach, Setup};

#[derive(Debug)]
pub(crate) struct NamedBoard {
    pub id: &'static str,
    pub name: &'static str,
    pub setup: Setup,
}

impl Default for Setup {
    /// The 21 coins.
    fn default() -> Self {
        named_boards()[0].setup.clone()
    }
}

impl Setup {
    /// The named boards with these ids.
    pub fn named(ids: &[&str]) -> Vec<Self> {
        let find = |id: &&str| named_boards().iter().find(|named| named.id == *id);
        ids.iter().filter_map(find).map(|named| named.setup.clone()).collect()
    }

    pub fn name(&self) -> Option<&'static str> {
        named_boards().iter().find(|named| named.setup == *self).map(|named| named.name)
    }
}

pub(crate) fn named_boards() -> &'static [NamedBoard] {
    &BOARDS
}

static BOARDS: LazyLock<Vec<NamedBoard>> = LazyLock::new(|| {
    use Look::{Cards, Coins, Counting, Queen, Sticks, Stones, Tiles};
    let spec = |piles: &[i64], take: &str| BoardSpec {
        piles: piles.to_vec(),
        take: Some(take.to_owned()),
        ..BoardSpec::default()
    };
    let last_loses = BoardSpec { last: Some(Last::Loses), ..spec(&[21], "1-3") };
    let queen = BoardSpec { reach: Some(Reach::Equal), ..spec(&[7, 5], "any") };
    let jokers = BoardSpec { jokers: Some(2), ..spec(&[52], "1-3") };
    let row = Some("RGBYYBRGGRYBBYGRRBGYGYRB".to_owned());
    let tiles = BoardSpec { tiles: row, ..spec(&[24], "1-3") };
    [
        ("21-coins", "21 coins", Coins, spec(&[21], "1-3")),
        ("13-stones", "Warm-up: 13 stones", Stones, spec(&[13], "1-3")),
        ("15-stones", "Warm-up: 15 stones", Stones, spec(&[15], "1-3")),
        ("16-stones", "Warm-up: 16 stones", Stones, spec(&[16], "1-3")),
        ("21-stones", "Warm-up: 21 stones", Stones, spec(&[21], "1-3")),
        ("23-stones", "Warm-up: 23 stones", Stones, spec(&[23], "1-3")),
        ("count-to-21", "Count to 21", Counting, spec(&[21], "1-2")),
        ("game-of-six", "Game of six", Counting, spec(&[6], "1-2")),
        ("two-rows", "Two rows", Sticks, spec(&[3; 2], "1-3")),
        ("seven-rows", "Seven rows", Sticks, spec(&[3; 7], "1-3")),
        ("nim-3-5-7", "Classic Nim: 3, 5, 7", Stones, spec(&[3, 5, 7], "any")),
        ("nim-1-3-5", "Classic Nim: 1, 3, 5", Stones, spec(&[1, 3, 5], "any")),
        ("nim-2-4-6", "Classic Nim: 2, 4, 6", Stones, spec(&[2, 4, 6], "any")),
        ("nim-4-5-6", "Classic Nim: 4, 5, 6", Stones, spec(&[4, 5, 6], "any")),
        ("last-coin-loses", "Last coin loses", Coins, last_loses),
        ("doubling", "Doubling", Coins, spec(&[20], "double")),
        ("queen", "Corner the queen", Queen, queen),
        ("jokers", "Jokers", Cards, jokers),
        ("tiles", "Surprise tiles", Tiles, tiles),
    ]
    .into_iter()
    .map(|(id, name, look, spec)| {
        #[expect(clippy::expect_used, reason = "a test builds every one of these boards")]
        let board = Board::try_from(spec).expect("a named board is within the limits");
        NamedBoard { id, name, setup: Setup { board, look } }
    })
    .collect()
});
