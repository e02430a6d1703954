//! Phrases that more than one page needs. The words themselves are in `templates/words`.

use askama::Template;

use crate::{
    nim::{
        Cause, Chapter, Colour, Face, Lens, Look, Method, Move, Picture, Reach, Setup, Symbol, Take,
    },
    room::{Choice, Lesson, Millis, Player, Slide, Step},
    view::{
        Badge, Champion, ChampionReason, Explanation, FinalResult, NextStep, Round, Solution,
        Tabletop,
    },
};

/// Declares a function for each block of a template. White space in the result is tidied, so the
/// templates can be laid out for reading.
macro_rules! phrases {
    ($path:literal: $($name:ident $block:literal ($($field:ident: $type:ty),*);)*) => {$(
        pub(crate) fn $name($($field: &$type),*) -> String {
            #[derive(Template)]
            #[template(path = $path, block = $block)]
            struct Phrase<'a> {
                $($field: &'a $type),*
            }
            Phrase { $($field),* }.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
        }
    )*};
}

phrases! { "words/board.txt":
    rules "rules" (setup: Setup);
    size_and_rules "size_and_rules" (setup: Setup);
    pieces "pieces" (look: Look, count: u32);
    pile_noun "pile_noun" (look: Look);
    take "take" (setup: Setup, take: Move);
    choice "choice" (setup: Setup, choice: Choice);
    position "position" (table: Tabletop);
    last_move "last_move" (table: Tabletop, mover: Badge);
    did "did" (table: Tabletop);
    surprises "surprises" (table: Tabletop);
    colour "colour" (colour: Colour);
    deed "deed" (setup: Setup, choice: Choice);
    question "question" (setup: Setup);
    standing "standing" (table: Tabletop);
}

phrases! { "words/lesson.txt":
    name "name" (badge: Badge);
    name_within "name_within" (badge: Badge);
    round "round" (round: Round);
    round_heading "round_heading" (round: Round);
    wins "wins" (badge: Badge);
    thinking "thinking" (badge: Badge);
    why "why" (champion: Champion);
    lesson "lesson" (lesson: Lesson);
    room_name "room_name" (title: str, code: str);
    about_lesson "about_lesson" (lesson: Lesson);
    next_step "next_step" (next: NextStep);
    result "result" (result: FinalResult);
}

phrases! { "words/solution.txt":
    outlook "outlook" (solution: Solution);
    strategy "strategy" (solution: Solution);
}

phrases! { "words/explanation.txt":
    heading "heading" (explanation: Explanation);
    caption "caption" (explanation: Explanation);
    reply "reply" (setup: Setup, take: Move, reply: Option<Move>);
    lens "lens" (lens: Lens);
}

pub(crate) fn board_name(setup: &Setup) -> String {
    crate::say::board_name(crate::text::Language::english(), setup).plain()
}

/// The experiment's sentence, until the teacher edits it.
pub(crate) fn default_hint() -> &'static str {
    include_str!("../templates/words/hint.txt").trim()
}

/// [`deed`], to start a line.
pub(crate) fn doing(setup: &Setup, choice: &Choice) -> String {
    let deed = deed(setup, choice);
    let mut letters = deed.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The size of one pile as its players know it: in a counting game, the number reached.
pub(crate) fn as_seen(setup: &Setup, left: &u16) -> u16 {
    if setup.look == Look::Counting { setup.board.piles()[0] - left } else { *left }
}

/// "a", "a or b", "a, b or c".
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {last_joint} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

pub(crate) fn pile_letter(pile: usize) -> char {
    char::from(b'A' + pile as u8)
}

pub(crate) fn takes(setup: &Setup, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|one| take(setup, one)).collect()
}

pub(crate) fn percent(share: &f64) -> String {
    format!("{:.0}%", share * 100.0)
}

pub(crate) fn fine_percent(share: &f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// In the time zone of the machine that runs the server.
fn local(at: Millis, format: &str) -> String {
    let time = jiff::Timestamp::from_millisecond(at).unwrap_or_default();
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

pub(crate) fn date(at: &Millis) -> String {
    local(*at, "%a %-d %b %Y, %H:%M")
}

pub(crate) fn time(at: &Millis) -> String {
    local(*at, "%H:%M")
}

fn amounts(take: &Take) -> Vec<u16> {
    take.amounts(u16::MAX, None).collect()
}

fn pile_letters(take: &Move) -> Vec<char> {
    take.piles().map(pile_letter).collect()
}

pub(crate) fn positions(positions: &[Vec<u16>]) -> Vec<String> {
    let written = |piles: &Vec<u16>| {
        let piles: Vec<String> =
            piles.iter().filter(|&&pile| pile > 0).map(u16::to_string).collect();
        if positions[0].len() == 1 { piles.concat() } else { format!("({})", piles.join(", ")) }
    };
    positions.iter().map(written).collect()
}

fn all_as_seen(setup: &Setup, sizes: Vec<u16>) -> Vec<String> {
    let mut seen: Vec<u16> = sizes.iter().map(|size| as_seen(setup, size)).collect();
    seen.sort_unstable();
    seen.iter().map(u16::to_string).collect()
}
