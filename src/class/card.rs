//! The code on a student's sign-in card.

use std::{fmt, str::FromStr};

use rand::Rng;

use crate::room::{Code, Rejection};

/// Two codes like a room's, so that it has no letter that passes for another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct CardCode {
    pub first_half: Code,
    pub second_half: Code,
}

impl CardCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self { first_half: Code::random(rng), second_half: Code::random(rng) }
    }
}

impl FromStr for CardCode {
    type Err = Rejection;

    /// Ignores case, spaces and dashes.
    fn from_str(typed: &str) -> Result<Self, Rejection> {
        let letters: Vec<char> = typed.chars().filter(|c| c.is_alphanumeric()).collect();
        let (first, second) = letters.split_at(letters.len() / 2);
        let half = |letters: &[char]| letters.iter().collect::<String>().parse();
        Ok(Self { first_half: half(first)?, second_half: half(second)? })
    }
}

impl fmt::Display for CardCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first_half, self.second_half)
    }
}
