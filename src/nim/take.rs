//! How much a move may take.

use std::{collections::BTreeSet, fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{BoardError, MAX_PILE, error::Flaw, plain_digits};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Take {
    Range {
        least: u16,
        most: u16,
    },
    /// The amounts that may be taken, in ascending order. Amounts that follow each other without a gap are a `Range` instead.
    Set(Vec<u16>),
    Any,
    /// Up to twice the previous take.
    Double,
}

impl Take {
    /// The bounds on an amount, before the sizes of the piles are considered.
    pub(crate) fn bounds(&self, previous: Option<u16>) -> (u16, u16) {
        match (self, previous) {
            (Self::Range { least, most }, _) => (*least, *most),
            (Self::Set(amounts), _) => (amounts[0], amounts[amounts.len() - 1]),
            (Self::Double, Some(previous)) => (1, 2 * previous),
            (Self::Any | Self::Double, _) => (1, MAX_PILE),
        }
    }

    /// The smallest amount that a move may take.
    pub(crate) fn least(&self) -> u16 {
        self.bounds(None).0
    }

    /// The biggest amount that an opening may take, before the piles are considered.
    pub(crate) fn most(&self) -> u16 {
        self.bounds(None).1
    }

    pub(crate) fn allows(&self, amount: u16, previous: Option<u16>) -> bool {
        let (least, most) = self.bounds(previous);
        match self {
            Self::Set(amounts) => amounts.binary_search(&amount).is_ok(),
            _ => (least..=most).contains(&amount),
        }
    }

    /// The allowed amounts up to `limit`, ascending.
    pub(crate) fn amounts(
        &self,
        limit: u16,
        previous: Option<u16>,
    ) -> impl DoubleEndedIterator<Item = u16> {
        let (least, most) = self.bounds(previous);
        (least..=most.min(limit)).filter(move |&amount| self.allows(amount, previous))
    }
}

impl FromStr for Take {
    type Err = BoardError;

    fn from_str(typed: &str) -> Result<Self, BoardError> {
        let text = plain_digits(typed).nfkc().collect::<String>().to_lowercase();
        match text.trim() {
            "any" => return Ok(Self::Any),
            "double" => return Ok(Self::Double),
            _ => {}
        }
        let unreadable = || Flaw::UnreadableTake(typed.trim().chars().take(40).collect());
        let amount = |digits: &str| checked_amount(digits.parse().map_err(|_| unreadable())?);

        let mut amounts = BTreeSet::new();
        for item in list_items(&with_plain_ranges(&text)) {
            let (least, most) = item.split_once('-').unwrap_or((item, item));
            let (least, most) = (amount(least)?, amount(most)?);
            if least > most {
                return Err(Flaw::BackwardRange(least, most).into());
            }
            amounts.extend(least..=most);
        }

        let (Some(&least), Some(&most)) = (amounts.first(), amounts.last()) else {
            return Err(unreadable().into());
        };
        let has_no_gap = usize::from(most - least) + 1 == amounts.len();
        Ok(if has_no_gap {
            Self::Range { least, most }
        } else {
            Self::Set(amounts.into_iter().collect())
        })
    }
}

/// Turns "1 to 3 or 5" and "1 – 3, 5" into a list whose ranges are written as "1-3".
fn with_plain_ranges(text: &str) -> String {
    let dashed = text
        .replace(['‐', '‒', '–', '—', '−'], "-")
        .replace("..", "-")
        .replace(" to ", "-")
        .replace(" or ", ",");
    let between_dashes: Vec<&str> = dashed.split('-').map(str::trim).collect();
    between_dashes.join("-")
}

fn checked_amount(number: u64) -> Result<u16, Flaw> {
    match u16::try_from(number) {
        Ok(amount @ 1..=MAX_PILE) => Ok(amount),
        _ => Err(Flaw::TakeSize(number)),
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range { least, most } if least == most => write!(f, "{least}"),
            Self::Range { least, most } => write!(f, "{least}-{most}"),
            Self::Set(amounts) => {
                let amounts: Vec<String> = amounts.iter().map(u16::to_string).collect();
                f.write_str(&amounts.join(","))
            }
            Self::Any => f.write_str("any"),
            Self::Double => f.write_str("double"),
        }
    }
}

/// Splits a list however it was typed: `3 5 7`, `3,5,7` or `3; 5; 7`.
pub(super) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '、' | '،' | '؛'))
        .filter(|item| !item.is_empty())
}
