//! Lists and dates. Their patterns are messages too, in `formats.ftl`.

use super::{Argument, Language, Text, Value, Zone};

impl Language {
    /// An argument by itself, as it would show inside a message.
    pub fn show(&self, argument: impl Argument) -> Text {
        match argument.value(self) {
            Value::Words(words) => words,
            Value::Number(number) => Text::symbols(number),
            Value::Keyword(_) => Text::default(),
        }
    }

    /// "0.05", with the language's own decimal mark.
    pub fn decimal(&self, number: f64, places: usize) -> Text {
        let digits = format!("{number:.places$}");
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
        self.decimal_number(Text::symbols(whole), Text::symbols(fraction))
    }

    /// "3, 5, 7"
    pub fn series(&self, items: impl IntoIterator<Item: Argument>) -> Text {
        let items = items.into_iter().map(|item| self.show(item));
        items.reduce(|earlier, next| self.list_comma(earlier, next)).unwrap_or_default()
    }

    /// "A, B and C"
    pub fn all_of(&self, items: impl IntoIterator<Item: Argument>) -> Text {
        self.list(items, |earlier, last| {
            let before_i = begins_with_i_sound(&last);
            self.list_and(earlier, last, before_i)
        })
    }

    /// "1, 2 or 3"
    pub fn one_of(&self, items: impl IntoIterator<Item: Argument>) -> Text {
        self.list(items, |earlier, last| {
            let before_o = begins_with_o_sound(&last);
            self.list_or(earlier, last, before_o)
        })
    }

    fn list(
        &self,
        items: impl IntoIterator<Item: Argument>,
        join_last: impl Fn(Text, Text) -> Text,
    ) -> Text {
        let mut items: Vec<Text> = items.into_iter().map(|item| self.show(item)).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { join_last(self.series(items), last) }
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = Text>) -> Text {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        sentences.reduce(|earlier, next| self.sentence_gap(earlier, next)).unwrap_or_default()
    }

    /// "Mon 5 Jan 2026, 09:30", from milliseconds since 1970.
    pub fn date(&self, at: &i64, zone: &Zone) -> Text {
        let local = zone.local_time(*at);
        let weekday = local.weekday().to_monday_one_offset();
        self.date_and_time(weekday, local.day(), local.month(), local.year(), self.time(at, zone))
    }

    /// "5 Jan", from milliseconds since 1970.
    pub fn day(&self, at: &i64, zone: &Zone) -> Text {
        let local = zone.local_time(*at);
        self.day_and_month(local.day(), local.month())
    }

    /// "Mon 5 Jan, 23:59", from milliseconds since 1970.
    pub fn deadline(&self, at: &i64, zone: &Zone) -> Text {
        let local = zone.local_time(*at);
        let weekday = local.weekday().to_monday_one_offset();
        self.day_and_time(
            self.weekday_and_date(weekday, local.day(), local.month()),
            self.time(at, zone),
        )
    }

    /// "09:30", from milliseconds since 1970.
    pub fn time(&self, at: &i64, zone: &Zone) -> Text {
        let local = zone.local_time(*at);
        let two_digits = |number: i8| Text::symbols(format_args!("{number:02}"));
        self.time_of_day(two_digits(local.hour()), two_digits(local.minute()))
    }
}

/// Spanish changes its "and" before it: "Ana e Inés", but "cobre y hierro".
fn begins_with_i_sound(item: &Text) -> bool {
    let item = item.plain().to_lowercase();
    let is_glide = item.starts_with("hia") || item.starts_with("hie");
    item.trim_start_matches('h').starts_with(['i', 'í']) && !is_glide
}

/// Spanish changes its "or" before it: "7 u 8", which is "siete u ocho".
fn begins_with_o_sound(item: &Text) -> bool {
    let item = item.plain().to_lowercase();
    item.trim_start_matches('h').starts_with(['o', 'ó', '8']) || item == "11"
}
