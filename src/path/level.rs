//! The levels, which are read from `levels.json`. docs/architecture.md says how to add one.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::star::StarStarts;
use crate::nim::{Board, Lens, Look, Setup};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum World {
    #[default]
    Coins,
    Rules,
    Mirrors,
    Queen,
    Piles,
}

serde_plain::derive_display_from_serialize!(World);

impl World {
    pub const ALL: [Self; 5] = [Self::Coins, Self::Rules, Self::Mirrors, Self::Queen, Self::Piles];

    pub fn levels(self) -> impl Iterator<Item = &'static Level> {
        Level::all().filter(move |level| level.series().world == self)
    }

    /// The opponent's face, as an emoji that the oldest supported phones have.
    pub fn face(self) -> char {
        match self {
            Self::Coins => '🐢',
            Self::Rules => '🦊',
            Self::Mirrors => '🦋',
            Self::Queen => '🐲',
            Self::Piles => '🤖',
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    /// The learner starts, so the first levels have one decision fewer.
    WinGoingFirst,
    /// The learner chooses who starts.
    Win,
    /// Find a winning move from each start.
    Puzzles,
    Map,
}

/// Levels that have the same rules, from the easiest on.
#[derive(Debug)]
pub(crate) struct Series {
    pub id: String,
    pub world: World,
    /// The picture that explains its wins.
    pub lens: Lens,
    /// Every start for the last star fits within it.
    pub biggest: Setup,
    pub levels: Vec<Level>,
    pub(super) star_starts: StarStarts,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Level {
    /// It is in addresses, in cookies and in rooms' logs, so it never changes.
    pub id: String,
    pub goal: Goal,
    /// Only puzzles have more than one.
    pub starts: Vec<Setup>,
    /// The level that a hint sends a learner back to.
    smaller: Option<String>,
    series: usize,
}

impl Series {
    pub fn all() -> &'static [Self] {
        &SERIES
    }

    /// The series that teaches this board's strategy.
    pub fn for_board(board: &Board) -> Option<&'static Self> {
        Self::all().iter().find(|series| series.biggest.board.rule_set() == board.rule_set())
    }

    /// Its levels that are one whole game.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Level> {
        self.levels.iter().filter(|level| matches!(level.goal, Goal::WinGoingFirst | Goal::Win))
    }

    /// Where a learner should begin who has answered rightly with `shown` coins, and first goes wrong with `missed`.
    pub fn level_for(&self, shown: u32, missed: Option<u32>) -> &Level {
        let coins = |level: &Level| level.setup().board.start().coins();
        let is_past_mistake = |level: &Level| missed.is_some_and(|missed| coins(level) > missed);
        let mut chosen = &self.levels[0];
        for level in self.games().take_while(|level| !is_past_mistake(level)) {
            if coins(chosen) <= shown {
                chosen = level;
            }
        }
        chosen
    }
}

impl Level {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Series::all().iter().flat_map(|series| &series.levels)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|level| level.id == id)
    }

    pub fn series(&self) -> &'static Series {
        &Series::all()[self.series]
    }

    /// Its first start.
    pub fn setup(&self) -> &Setup {
        &self.starts[0]
    }

    pub fn smaller(&self) -> Option<&'static Self> {
        Self::find(self.smaller.as_deref()?)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSeries {
    id: String,
    world: World,
    look: Look,
    lens: Lens,
    biggest: Board,
    fewest_coins_for_a_star: u32,
    levels: Vec<WrittenLevel>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLevel {
    id: String,
    goal: Goal,
    starts: Vec<Vec<u16>>,
    smaller: Option<String>,
}

#[expect(clippy::expect_used, reason = "a test plays every level")]
static SERIES: LazyLock<Vec<Series>> =
    LazyLock::new(|| read(include_str!("levels.json")).expect("the levels are well formed"));

fn read(json: &str) -> anyhow::Result<Vec<Series>> {
    let mut all = Vec::new();
    for written in serde_json::from_str::<Vec<WrittenSeries>>(json)? {
        let WrittenSeries { id, world, look, lens, .. } = written;
        let biggest = Setup::new(written.biggest, Some(look))?;
        let mut levels = Vec::new();
        for WrittenLevel { id, goal, starts, smaller } in written.levels {
            let starts =
                starts.iter().map(|piles| biggest.resized(piles)).collect::<Result<_, _>>()?;
            levels.push(Level { id, goal, starts, smaller, series: all.len() });
        }
        let star_starts = StarStarts::new(&biggest, written.fewest_coins_for_a_star, lens, &levels);
        all.push(Series { id, world, lens, biggest, levels, star_starts });
    }
    Ok(all)
}
