//! Short names for views, by which a viewer says what it has seen.

use std::{
    fmt,
    hash::{BuildHasher, Hash},
    num::ParseIntError,
    str::FromStr,
};

use crate::room::GameId;

pub(crate) fn fingerprint(value: &impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

/// A view's hash, in two halves: `game` covers the game, and `frame` the rest of the page. If only
/// `game` differs, only the game is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tag {
    pub frame: u64,
    pub game: u64,
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let both = (u128::from(self.frame) << 64) | u128::from(self.game);
        write!(f, "{both:x}")
    }
}

impl FromStr for Tag {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let both = u128::from_str_radix(text, 16)?;
        Ok(Self { frame: (both >> 64) as u64, game: both as u64 })
    }
}

/// A view, and a tag that changes whenever it does.
#[derive(Debug)]
pub(crate) struct Tagged<V> {
    pub view: V,
    pub tag: Tag,
    /// The game that it shows, whose moves have to wake its viewer.
    pub game: Option<GameId>,
}

impl<V: Hash> Tagged<V> {
    pub fn new(view: V) -> Self {
        Self { tag: Tag { frame: fingerprint(&view), game: 0 }, view, game: None }
    }
}
