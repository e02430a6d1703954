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
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tag {
    pub frame: u64,
    pub game: u64,
    /// Names who asked, and the state of the room at the time. While both stay the same, so does the view.
    pub(super) occasion: u64,
}

impl Tag {
    /// Whether a page with the tag `seen` already shows everything around the game.
    pub fn shares_frame_with(self, seen: &str) -> bool {
        seen.split_once('-')
            .is_some_and(|(frame, _)| u64::from_str_radix(frame, 16) == Ok(self.frame))
    }

    /// For a program, which is promised that a tag changes only with its view.
    pub fn of_view_alone(self) -> Self {
        Self { occasion: 0, ..self }
    }

    pub(super) fn shows_the_same_as(self, other: Self) -> bool {
        (self.frame, self.game) == (other.frame, other.game)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{:x}-{:x}", self.frame, self.game, self.occasion)
    }
}

impl FromStr for Tag {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let mut parts = text.split('-');
        let mut next = || u64::from_str_radix(parts.next().unwrap_or_default(), 16);
        Ok(Self { frame: next()?, game: next()?, occasion: next()? })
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
        Self { tag: Tag { frame: fingerprint(&view), game: 0, occasion: 0 }, view, game: None }
    }
}
