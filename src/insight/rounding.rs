//! The one rounding of percentages, for pages and exports alike: a half goes up.

/// In binary, 23 of 40 comes to just under 57.5%. This is enough to put it back.
const NUDGE: f64 = 1e-9;

/// A share from 0 to 1, as a whole percentage.
pub(crate) fn whole_percent(share: f64) -> i64 {
    (share * 100.0 + NUDGE).round() as i64
}

/// A share from 0 to 1, in tenths of a percentage point.
pub(crate) fn tenths_of_percent(share: f64) -> i64 {
    whole_percent(share * 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_rounds_as_it_would_on_paper() {
        for asked in 1..=200_i32 {
            for right in 0..=asked {
                let share = f64::from(right) / f64::from(asked);
                assert_eq!(whole_percent(share), i64::from((200 * right + asked) / (2 * asked)));
            }
        }
        assert_eq!(tenths_of_percent(1.0 / 16.0), 63);
    }
}
