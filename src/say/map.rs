//! What a map, its challenges and its patterns say.

use super::{as_seen, take};
use crate::{
    map::{
        BlankMap, Challenge, MAX_DIVISOR, MapFault, Marks, Milestone, Pattern, PatternFlaw, Piles,
    },
    nim::{Look, Move, Setup},
    text::{Language, Text},
};

/// A position in figures: "7", "(1, 2)", or several piles without the empty ones.
pub(crate) fn place(t: &Language, piles: &[u16]) -> Text {
    match piles {
        [size] => t.show(size),
        _ if piles.len() > 2 && piles.iter().all(|&pile| pile == 0) => t.show(0_u16),
        // The spaces do not break, so that a position stays on one line.
        _ => Text::formula(format_args!("({})", figures(piles).join(",\u{a0}"))),
    }
}

/// The same, as the players of this board know it. In a counting game it is the number reached.
pub(crate) fn place_as_seen(t: &Language, setup: &Setup, piles: &[u16]) -> Text {
    if let [size] = *piles { t.show(as_seen(setup, size)) } else { place(t, piles) }
}

/// A square keeps both of its numbers.
pub(crate) fn figures(piles: &[u16]) -> Vec<String> {
    piles.iter().filter(|&&pile| pile > 0 || piles.len() <= 2).map(u16::to_string).collect()
}

pub(crate) fn milestone(t: &Language, milestone: &Milestone) -> Text {
    match milestone {
        Milestone::Begun => t.map_level_begun(),
        Milestone::Sound => t.map_level_sound(),
        Milestone::Pattern => t.map_level_pattern(),
        Milestone::Proof => t.map_level_proof(),
    }
}

/// How far a student's map got, in whole sentences for the teacher.
pub(crate) fn summary(
    t: &Language,
    milestone: &Milestone,
    at: &Option<Piles>,
    &corrections: &usize,
) -> Text {
    let reached = match (milestone, at) {
        (_, Some(at)) => t.map_reached_place(place(t, at)),
        (Milestone::Begun | Milestone::Sound, _) => t.map_reached_sound(),
        (Milestone::Pattern, _) => t.map_reached_pattern(),
        (Milestone::Proof, _) => t.map_reached_proof(),
    };
    let corrected = (corrections > 0).then(|| t.map_was_corrected(corrections));
    t.paragraph([reached].into_iter().chain(corrected))
}

pub(crate) fn pattern(t: &Language, pattern: &Pattern) -> Text {
    match pattern {
        Pattern::Remainders { from: 0, divisor, gold } => {
            t.map_pattern_remainders(t.one_of(gold), divisor)
        }
        Pattern::Remainders { from, divisor, gold } => {
            t.map_pattern_remainders_from(from, t.one_of(gold), divisor)
        }
        Pattern::EqualPiles => t.map_pattern_equal_piles(),
        Pattern::EqualRemainders { divisor } => t.map_pattern_equal_remainders(divisor),
        Pattern::Other => t.map_pattern_other(),
    }
}

pub(crate) fn challenge_heading(t: &Language, challenge: &Challenge, marks: &Marks) -> Text {
    let at = place(t, challenge.at());
    match challenge {
        Challenge::Unfinished { .. } => t.map_fits_so_far(),
        Challenge::NoWayToGold { .. } => t.map_show_me(at),
        _ if marks.get(challenge.at()) == Some(&true) => t.map_you_marked_gold(at),
        _ => t.map_you_marked_won(at),
    }
}

/// What the challenger says over the pieces. It is empty until the student has shown a move that was asked for.
pub(crate) fn challenge(
    t: &Language,
    blank: &BlankMap,
    challenge: &Challenge,
    marks: &Marks,
    tried: &Option<Move>,
) -> Text {
    let (setup, last_loses) = (&blank.setup, blank.board().last_loses());
    let left_by = |played: Move| blank.after(challenge.at(), played).unwrap_or_default();
    let my_move =
        |played: &Move, left: &Piles| t.map_my_move(take(t, setup, played), place(t, left));
    match challenge {
        Challenge::Ending { .. } if last_loses => t.map_ending_is_won(),
        Challenge::Ending { .. } => t.map_ending_is_lost(),
        Challenge::BothGold { take, .. } => {
            t.paragraph([my_move(take, &left_by(*take)), t.map_both_gold()])
        }
        Challenge::Unsupported { take, .. } => {
            t.paragraph([my_move(take, &left_by(*take)), t.map_unsupported()])
        }
        Challenge::Unfinished { at } => t.map_go_on_from(place(t, at)),
        Challenge::NoWayToGold { .. } => {
            let Some(left) = tried.map(left_by) else { return Text::default() };
            let mut sentences = vec![t.map_you_left_me(place(t, &left))];
            if let Some((reply, gold)) = blank.move_to_gold(&left, marks) {
                sentences.extend([my_move(&reply, &gold), t.map_now_you_are_on_gold()]);
            }
            t.paragraph(sentences)
        }
    }
}

pub(crate) fn pattern_flaw(
    t: &Language,
    blank: &BlankMap,
    flaw: &PatternFlaw,
    marks: &Marks,
) -> Text {
    let beyond = |failure| t.paragraph([t.map_true_as_far_as_it_goes(), failure]);
    match flaw {
        PatternFlaw::DiffersFromMap { at } if marks.get(at) == Some(&true) => {
            t.map_pattern_misses(place(t, at))
        }
        PatternFlaw::DiffersFromMap { at } => t.map_pattern_includes(place(t, at)),
        PatternFlaw::Misfit(Challenge::BothGold { at, take }) => {
            let left = blank.after(at, *take).unwrap_or_default();
            beyond(t.map_pattern_both_gold(place(t, at), place(t, &left)))
        }
        PatternFlaw::Misfit(Challenge::Ending { at }) => {
            beyond(t.map_pattern_wrong_ending(place(t, at)))
        }
        PatternFlaw::Misfit(other) => beyond(t.map_pattern_no_way(place(t, other.at()))),
    }
}

/// The question that a student is asked about the position that they have chosen.
pub(crate) fn prompt(t: &Language, setup: &Setup, place: Text) -> Text {
    if setup.look == Look::Queen { t.map_prompt_queen(place) } else { t.map_prompt(place) }
}

pub(super) fn fault(t: &Language, fault: &MapFault) -> Text {
    match fault {
        MapFault::NoMap => t.map_fault_no_map(),
        MapFault::NotOnMap(piles) => t.map_fault_not_on_map(place(t, piles)),
        MapFault::TooSoon => t.map_fault_too_soon(),
        MapFault::Divisor => t.map_fault_divisor(MAX_DIVISOR),
        MapFault::NoRemainders => t.map_fault_no_remainders(),
        MapFault::Remainder { remainder, divisor } => t.map_fault_remainder(remainder, divisor),
        MapFault::Start { latest } => t.map_fault_start(latest),
        MapFault::MissingReply => t.map_fault_missing_reply(),
    }
}
