//! The boards that come with the product.

use std::sync::LazyLock;

use super::{Board, BoardSpec, Last, Look, Reach, Setup};

/// Which name a board is known by. Each language has its own words for it.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Title {
    TwentyOneCoins,
    WarmUp,
    CountTo21,
    GameOfSix,
    TwoRows,
    SevenRows,
    ClassicNim,
    LastCoinLoses,
    Doubling,
    CornerTheQueen,
    Jokers,
    SurpriseTiles,
}

#[derive(Debug)]
pub(crate) struct NamedBoard {
    pub id: &'static str,
    pub title: Title,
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

    pub fn title(&self) -> Option<Title> {
        named_boards().iter().find(|named| named.setup == *self).map(|named| named.title)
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
        ("21-coins", Title::TwentyOneCoins, Coins, spec(&[21], "1-3")),
        ("13-stones", Title::WarmUp, Stones, spec(&[13], "1-3")),
        ("15-stones", Title::WarmUp, Stones, spec(&[15], "1-3")),
        ("16-stones", Title::WarmUp, Stones, spec(&[16], "1-3")),
        ("21-stones", Title::WarmUp, Stones, spec(&[21], "1-3")),
        ("23-stones", Title::WarmUp, Stones, spec(&[23], "1-3")),
        ("count-to-21", Title::CountTo21, Counting, spec(&[21], "1-2")),
        ("game-of-six", Title::GameOfSix, Counting, spec(&[6], "1-2")),
        ("two-rows", Title::TwoRows, Sticks, spec(&[3; 2], "1-3")),
        ("seven-rows", Title::SevenRows, Sticks, spec(&[3; 7], "1-3")),
        ("nim-3-5-7", Title::ClassicNim, Stones, spec(&[3, 5, 7], "any")),
        ("nim-1-3-5", Title::ClassicNim, Stones, spec(&[1, 3, 5], "any")),
        ("nim-2-4-6", Title::ClassicNim, Stones, spec(&[2, 4, 6], "any")),
        ("nim-4-5-6", Title::ClassicNim, Stones, spec(&[4, 5, 6], "any")),
        ("last-coin-loses", Title::LastCoinLoses, Coins, last_loses),
        ("doubling", Title::Doubling, Coins, spec(&[20], "double")),
        ("queen", Title::CornerTheQueen, Queen, queen),
        ("jokers", Title::Jokers, Cards, jokers),
        ("tiles", Title::SurpriseTiles, Tiles, tiles),
    ]
    .into_iter()
    .map(|(id, title, look, spec)| {
        #[expect(clippy::expect_used, reason = "a test builds every one of these boards")]
        let board = Board::try_from(spec).expect("a named board is within the limits");
        NamedBoard { id, title, setup: Setup { board, look } }
    })
    .collect()
});
