//! Numbers as any keyboard types them.

use icu_properties::{CodePointMapData, props::GeneralCategory};

/// Turns the digits of every script into 0 to 9, and leaves the rest as it is.
pub(crate) fn plain_digits(typed: &str) -> String {
    typed.chars().map(|character| plain_digit(character).unwrap_or(character)).collect()
}

/// Unicode keeps each script's digits in a run of ten, from zero. Some runs follow each other.
fn plain_digit(character: char) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |point: &u32| categories.get32(*point) == GeneralCategory::DecimalNumber;
    let digits_so_far = (0..=u32::from(character)).rev().take_while(is_digit).count();
    char::from_digit(digits_so_far.checked_sub(1)? as u32 % 10, 10)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Board;

    #[test]
    fn digits_of_any_script_are_read() {
        assert_eq!(plain_digits("09 ٠٩ ۰۹ ०९ ０９ 𝟢𝟫 ½x"), "09 09 09 09 09 09 ½x");
        assert_eq!(Board::parse("٣،٥،٧", "١-٣").unwrap(), Board::parse("3,5,7", "1-3").unwrap());
        assert_eq!(Board::parse("３，５", "1、3").unwrap(), Board::parse("3 5", "1,3").unwrap());
    }
}
