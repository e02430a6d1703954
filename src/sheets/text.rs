//! Keeps what people typed from being read as anything but text. CSV has no types to say so.

const MONTHS: &str =
    "january february march april may june july august september october november december";
/// Letters that can stand in a time or a number.
const MARKERS: [&str; 5] = ["am", "pm", "a", "p", "e"];

/// Puts an apostrophe before a formula, and before whatever would become a date or a number.
pub(super) fn guarded(text: &str) -> String {
    let mut guarded = String::with_capacity(text.len() + 1);
    // Where the list separator is a semicolon, Excel starts a new cell there even inside quotes.
    for piece in text.split_inclusive([';', '\n']) {
        if piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '\t', '\r']) {
            guarded.push('\'');
        }
        guarded.push_str(piece);
    }
    if !guarded.starts_with('\'') && would_be_converted(&text.to_lowercase()) {
        guarded.insert(0, '\'');
    }
    guarded
}

/// Whether a spreadsheet would read this lower-case text as a truth value, a number or a date.
fn would_be_converted(text: &str) -> bool {
    if text == "true" || text == "false" {
        return true;
    }
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if !has_digit || text.starts_with('[') {
        return false;
    }
    // A marker means something only after a number: "3 pm" is a time, and "A1" is not.
    let begins_with_marker =
        MARKERS.iter().any(|marker| text.starts_with(marker)) && !text.starts_with("apr");
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.all(|word| is_month(word) || (MARKERS.contains(&word) && !begins_with_marker))
}

fn is_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
}

#[cfg(test)]
mod tests {
    use super::guarded;

    #[test]
    fn formulas_dates_and_numbers_are_marked_as_text() {
        for typed in [
            "=1+1", "+44", "-x", "@sum", "3/5", "3-5-7", "007", "1e5", "May 1", "SEPT2", "Aug 3",
            "3 pm", "12:30", "50%", "TRUE",
        ] {
            assert_eq!(guarded(typed), format!("'{typed}"));
        }
        assert_eq!(guarded("a;=1+1"), "a;'=1+1");
    }

    #[test]
    fn ordinary_names_and_our_own_cells_are_left_alone() {
        for typed in [
            "Zoë",
            "May",
            "Student 7",
            "7B",
            "A1",
            "Anne-Marie",
            "李明",
            "[3, 5, 7]",
            "take 1-3",
            "",
        ] {
            assert_eq!(guarded(typed), typed);
        }
    }
}
