//! The fields of a map's forms. With no room, they hold the whole worksheet, and are its address.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    map::{Attempt, MapFault, Milestone, Opening, Pattern, Piles, Worksheet},
    nim::{Move, plain_digits},
    room::Rejection,
    web::{
        forms::{
            Entered, Flag, Form,
            board::take_in_english,
            turn::{ChoiceFields, parse_move, write_move},
        },
        problem::Problem,
        ui::place_name,
    },
};

pub(in crate::web) type Fields = Vec<(String, String)>;

const GO_SECOND: &str = "second";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mark {
    Gold,
    Won,
    Clear,
}

impl Mark {
    fn is_gold(self) -> Option<bool> {
        (self != Self::Clear).then_some(self == Self::Gold)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PatternKind {
    Remainders,
    EqualPiles,
    EqualRemainders,
    Other,
}

serde_plain::derive_display_from_serialize!(PatternKind);

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(in crate::web) struct MapFields {
    /// Lists of positions, such as `0,2,7` or `1-2,2-1`.
    gold: String,
    won: String,
    /// What the script has marked and the server has not yet shown, such as `7:gold,8:won`.
    taps: String,
    /// The position that is chosen.
    at: String,
    pub(super) mark: Entered<Mark>,
    rest: Flag,
    pub(super) challenge: Flag,
    /// The student is showing a move, in answer to a challenge.
    tries: Flag,
    pub(super) pattern: Entered<PatternKind>,
    pub(super) divisor: Entered<u16>,
    pub(super) remainders: String,
    pub(super) from: Entered<u16>,
    prove: Flag,
    answer: String,
}

/// Reading.
impl MapFields {
    /// What the form asks for, in order. It ends at the first field that cannot be read.
    pub fn attempts(&self, form: &Form) -> impl Iterator<Item = Result<Attempt, Problem>> {
        [
            Some(self.marks().map(Attempt::Mark)),
            self.rest.is_set().then_some(Ok(Attempt::MarkTheRest)),
            self.challenge.is_set().then_some(Ok(Attempt::Challenge)),
            self.pattern.was_sent().then(|| self.claim().map(Attempt::Claim)),
            self.prove.is_set().then(|| replies(form).map(Attempt::Prove)),
            (!self.answer.is_empty()).then(|| self.opening().map(Attempt::Answer)),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn at(&self) -> Option<Piles> {
        parse_place("at", &self.at).ok()
    }

    pub(super) fn tried_move(&self, form: &Form) -> Result<Option<Move>, Problem> {
        if !self.tries.is_set() {
            return Ok(None);
        }
        Ok(form.read::<ChoiceFields>()?.optional_choice()?.and_then(|choice| choice.take()))
    }

    fn marks(&self) -> Result<Vec<(Piles, Option<bool>)>, Problem> {
        let mut marks = Vec::new();
        for (field, list, is_gold) in [("won", &self.won, false), ("gold", &self.gold, true)] {
            for place in items(list) {
                marks.push((parse_place(field, place)?, Some(is_gold)));
            }
        }
        for tap in items(&self.taps) {
            let unreadable = || Problem::bad_field("taps", tap);
            let (place, mark) = tap.split_once(':').ok_or_else(unreadable)?;
            let mark: Mark = serde_plain::from_str(mark).map_err(|_| unreadable())?;
            marks.push((parse_place("taps", place)?, mark.is_gold()));
        }
        if let Some(mark) = self.mark.parse("mark")? {
            marks.push((parse_place("at", &self.at)?, mark.is_gold()));
        }
        Ok(marks)
    }

    fn claim(&self) -> Result<Pattern, Problem> {
        let divisor = || self.divisor.chosen().ok_or(Rejection::Map(MapFault::Divisor));
        Ok(match self.pattern.parse("pattern")?.unwrap_or(PatternKind::Other) {
            PatternKind::Remainders => Pattern::Remainders {
                from: self.from.parse("from")?.unwrap_or(0),
                divisor: divisor()?,
                gold: remainders(&self.remainders)?,
            },
            PatternKind::EqualPiles => Pattern::EqualPiles,
            PatternKind::EqualRemainders => Pattern::EqualRemainders { divisor: divisor()? },
            PatternKind::Other => Pattern::Other,
        })
    }

    fn opening(&self) -> Result<Opening, Problem> {
        Ok(if self.answer == GO_SECOND {
            Opening::GoSecond
        } else {
            Opening::Take(parse_move(&self.answer)?)
        })
    }
}

/// Reads a list such as "0 or 2", or a range such as "0 to 2". Any other words are only a way of listing.
fn remainders(typed: &str) -> Result<BTreeSet<u16>, Problem> {
    let plain =
        plain_digits(&take_in_english(typed)).replace(['–', '—', '−'], "-").replace("..", "-");
    let plain = plain.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut remainders = BTreeSet::new();
    for item in
        plain.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|item| !item.is_empty())
    {
        let number = |digits: &str| {
            digits.parse::<u16>().map_err(|_| Problem::bad_field("remainders", item))
        };
        let (least, most) = item.split_once('-').unwrap_or((item, item));
        remainders.extend(number(least)?..=number(most)?);
    }
    Ok(remainders)
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ']).filter(|item| !item.is_empty())
}

/// Reads what [`place_name`] writes.
pub(in crate::web) fn parse_place(field: &str, text: &str) -> Result<Piles, Problem> {
    let sizes: Result<Piles, _> = plain_digits(text).split('-').map(str::parse).collect();
    sizes.map_err(|_| Problem::bad_field(field, text))
}

pub(super) fn reply_field(case: &usize) -> String {
    format!("reply_{case}")
}

fn replies(form: &Form) -> Result<Vec<Move>, Problem> {
    let fields = form.by_name();
    (0..)
        .map_while(|case| fields.get(reply_field(&case).as_str()))
        .map(|text| parse_move(text))
        .collect()
}

pub(super) fn opening_name(opening: &Opening) -> String {
    match *opening {
        Opening::GoSecond => GO_SECOND.to_owned(),
        Opening::Take(take) => write_move(take),
    }
}

pub(in crate::web) fn field(name: &str, value: impl ToString) -> (String, String) {
    (name.to_owned(), value.to_string())
}

/// The fields that state a pattern.
pub(super) fn of_pattern(pattern: &Pattern) -> Fields {
    match pattern {
        Pattern::Remainders { from, divisor, gold } => {
            let gold: Vec<String> = gold.iter().map(u16::to_string).collect();
            vec![
                field("pattern", PatternKind::Remainders),
                field("divisor", divisor),
                field("remainders", gold.join(", ")),
                field("from", from),
            ]
        }
        Pattern::EqualPiles => vec![field("pattern", PatternKind::EqualPiles)],
        Pattern::EqualRemainders { divisor } => {
            vec![field("pattern", PatternKind::EqualRemainders), field("divisor", divisor)]
        }
        Pattern::Other => vec![field("pattern", PatternKind::Other)],
    }
}

/// The fields that would bring a blank worksheet to the milestone that this one has reached.
pub(super) fn of_worksheet(sheet: &Worksheet) -> Fields {
    let list = |is_gold: bool| {
        let marked = sheet.marks.iter().filter(|&(_, &mark)| mark == is_gold);
        marked.map(|(piles, _)| place_name(piles)).collect::<Vec<_>>().join(",")
    };
    let mut fields = vec![field("gold", list(true)), field("won", list(false))];
    if sheet.milestone >= Milestone::Sound {
        fields.push(field("challenge", "yes"));
    }
    if sheet.milestone >= Milestone::Pattern {
        fields.extend(sheet.pattern.iter().flat_map(of_pattern));
    }
    if sheet.milestone >= Milestone::Proof {
        let replies = sheet.replies.iter().enumerate();
        fields.extend(replies.map(|(case, &reply)| (reply_field(&case), write_move(reply))));
        fields.push(field("prove", "yes"));
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remainders_are_a_list_or_a_range() {
        let read = |typed| Vec::from_iter(remainders(typed).unwrap());
        assert_eq!(["0 or 2", "0, 2", "0 and 2", "٠ و ٢"].map(read), [[0, 2]; 4]);
        assert_eq!(["0 to 2", "0-2", "0 – 2", "0 a 2"].map(read), [[0, 1, 2]; 4]);
        assert!(remainders("-1").is_err());
    }
}
