//! When two names are the same, for joining, matching, erasing, searching and sorting.

use unicode_normalization::UnicodeNormalization;

use super::typed_text::is_invisible;

/// Equal for names that differ only in case, spacing, Unicode form or the shape of an apostrophe.
///
/// It is stored for teachers' names and for searching, so a change to it needs a migration.
pub(crate) fn comparable(name: &str) -> String {
    let plain = name.replace(['’', '‘', 'ʼ', 'ʻ', '`', '′'], "'");
    let plain: String = plain.nfkc().filter(|&c| !is_invisible(c)).collect();
    // Through upper case, so that ß meets SS and every form of sigma meets the others.
    plain.to_lowercase().to_uppercase().nfkc().collect()
}

/// As [`comparable`], and without accents or the hamza.
pub(crate) fn searchable(text: &str) -> String {
    // Keyboards that have an acute accent by itself often give it for an apostrophe.
    let text = comparable(&text.replace('´', "'"));
    let letters = text.nfd().filter(|&c| !is_accent(c));
    letters.map(plain_letter).nfc().collect()
}

/// Puts Álvaro before Carl, and Student 2 before Student 10.
pub(crate) fn sort_key(name: &str) -> String {
    let letters: Vec<char> = searchable(name).chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let runs = runs.map(|run| (run[0].is_ascii_digit(), String::from_iter(run)));
    runs.map(|(is_number, run)| if is_number { format!("{run:0>12}") } else { run }).collect()
}

/// Not every combining mark: in many scripts those are vowels, or make another letter.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{655}' | 'ء' | 'ـ')
}

/// Unicode does not take these letters apart.
fn plain_letter(c: char) -> char {
    match c {
        'Đ' => 'D',
        'Ħ' => 'H',
        'Ł' => 'L',
        'Ø' => 'O',
        'ٱ' => 'ا',
        'ى' => 'ي',
        _ => c,
    }
}

/// Whether a name is in a script whose family name comes first, with no space after it.
pub(crate) fn is_east_asian(name: &str) -> bool {
    let is_letter = |c| matches!(c, '\u{3005}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{20000}'..='\u{323af}');
    !name.is_empty() && name.chars().all(is_letter)
}
