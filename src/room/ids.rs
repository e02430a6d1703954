//! Numbers that name things within one room, and the two sides of a game.

use std::{fmt, num::ParseIntError, ops::Index, str::FromStr};

use serde::{Deserialize, Serialize};

macro_rules! numbered {
    ($($name:ident from $first:literal),*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(pub u32);

        impl $name {
            pub fn at(index: usize) -> Self {
                Self(index as u32 + $first)
            }

            /// A number below the first gives an index that no list has.
            pub fn index(self) -> usize {
                self.0.wrapping_sub($first) as usize
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

numbered!(TeamId from 0, SeatId from 1, GameId from 1, ActivityId from 1, WritingId from 1, ProgramId from 1);

/// A side of a game, stored as 0 or 1. It says nothing about who moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// This side if `same`, and otherwise the other.
    pub fn or_other(self, same: bool) -> Self {
        if same { self } else { self.other() }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> Self {
        side as Self
    }
}

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::BOTH.get(usize::from(number)).copied().ok_or("a side is 0 or 1")
    }
}

/// One value for each side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(change))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}
