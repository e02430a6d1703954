//! Short codes that are read from a wall and typed on a phone.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use unicode_normalization::UnicodeNormalization;

use super::Rejection;

/// No vowels, so no words; no digits, so one keyboard; and no letter that passes for another or
/// for a digit on a dim projector.
const LETTERS: &[u8] = b"CDFHJKMNPRTVWXY";
const LENGTH: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Code([u8; LENGTH]);

impl Code {
    /// No letter follows itself, since a run of them is hard to count from the back of a room.
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut letter = rng.random_range(0..LETTERS.len());
        Self(std::array::from_fn(|_| {
            letter = (letter + rng.random_range(1..LETTERS.len())) % LETTERS.len();
            LETTERS[letter]
        }))
    }

    fn exactly(text: &str) -> Option<Self> {
        let letters = <[u8; LENGTH]>::try_from(text.as_bytes()).ok()?;
        letters.iter().all(|letter| LETTERS.contains(letter)).then_some(Self(letters))
    }
}

impl FromStr for Code {
    type Err = Rejection;

    /// Ignores case, spaces and dashes.
    fn from_str(typed: &str) -> Result<Self, Rejection> {
        // Nearly every request names its room exactly, and tidying is slow by comparison.
        if let Some(code) = Self::exactly(typed) {
            return Ok(code);
        }
        let tidied: String = typed.nfkc().filter(|c| !c.is_whitespace() && *c != '-').collect();
        Self::exactly(&tidied.to_ascii_uppercase()).ok_or(Rejection::NoSuchRoom)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}
