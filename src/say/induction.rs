//! What a debrief says as it builds its map, in plain words or in a university's.

use super::{
    map::{self, place_as_seen},
    reply,
};
use crate::{
    map::{Pattern, Piles, Shape, Tree},
    nim::{Look, Setup},
    text::{Language, Text},
    view::{GoldQuestion, MapSoFar},
};

/// Only the latest gold positions are named again.
const MOST_RECALLED: usize = 4;

fn names<'a>(t: &Language, map: &MapSoFar, places: impl IntoIterator<Item = &'a Piles>) -> Text {
    t.all_of(places.into_iter().map(|piles| place_as_seen(t, &map.setup, piles)))
}

pub(crate) fn question(t: &Language, map: &MapSoFar) -> Text {
    match (map.is_formal, map.blank.shape) {
        (true, _) => t.formal_next(),
        (false, Shape::Strip) => t.gold_next_number(),
        (false, _) => t.gold_next_place(),
    }
}

/// What the class has to go on.
pub(crate) fn so_far(t: &Language, question: &GoldQuestion) -> Text {
    let map = &question.map;
    let last_loses = map.setup.board.last_loses();
    if question.step == 0 {
        return match (map.is_formal, last_loses) {
            (true, false) => t.formal_start(),
            (true, true) => t.formal_start_last_loses(),
            (false, false) => t.gold_start(),
            (false, true) => t.gold_start_last_loses(),
        };
    }
    let gold: Vec<&Piles> =
        map.blank.positions.iter().filter(|piles| map.marks.get(*piles) == Some(&true)).collect();
    let latest = names(t, map, gold[gold.len().saturating_sub(MOST_RECALLED)..].iter().copied());
    if map.is_formal { t.formal_so_far(latest) } else { t.gold_so_far(latest) }
}

pub(crate) fn answer(t: &Language, question: &GoldQuestion) -> Text {
    let (gold, count) = (names(t, &question.map, &question.gold), question.gold.len());
    if question.map.is_formal { t.formal_answer(gold, count) } else { t.gold_answer(gold, count) }
}

/// What the tree of moves and replies shows. It draws only `most_drawn` of the moves.
pub(crate) fn why(t: &Language, map: &MapSoFar, tree: &Tree, most_drawn: usize) -> Text {
    let from = place_as_seen(t, &map.setup, &tree.piles);
    let has_replies = tree.branches.iter().any(|(_, branch)| !branch.branches.is_empty());
    let mut sentences = vec![match (map.is_formal, has_replies) {
        (true, _) => t.formal_why(from),
        (false, true) => t.gold_why(from),
        (false, false) => t.gold_why_last_move(from),
    }];
    let has_last_move = tree.branches.iter().any(|(_, branch)| branch.branches.is_empty());
    sentences.extend((has_replies && has_last_move).then(|| t.gold_why_some_last_moves()));
    sentences.extend((tree.branches.len() > most_drawn).then(|| t.gold_why_more_moves()));
    t.paragraph(sentences)
}

/// The same tree in words, for a screen reader.
pub(crate) fn moves_and_replies(t: &Language, setup: &Setup, tree: &Tree) -> Text {
    let line = |(take, branch): &(_, Tree)| {
        reply(t, setup, take, &branch.branches.first().map(|&(reply, _)| reply))
    };
    t.paragraph(tree.branches.iter().map(line))
}

pub(crate) fn whole_heading(t: &Language, map: &MapSoFar) -> Text {
    if map.is_formal { t.formal_whole_heading() } else { t.gold_whole_heading() }
}

pub(crate) fn whole(t: &Language, map: &MapSoFar, rule: &Option<Pattern>) -> Text {
    let rule = rule.as_ref().map(|rule| match rule {
        Pattern::Remainders { from, divisor, gold } if map.is_formal => {
            let residues: Vec<String> = gold.iter().map(u16::to_string).collect();
            let mut conditions =
                vec![t.formal_congruence(Text::symbols(residues.join(", ")), divisor).plain()];
            conditions.extend((*from > 0).then(|| t.formal_lower_bound(from).plain()));
            t.formal_rule(Text::formula(conditions.join(", ")))
        }
        // A counting game's numbers run the other way, so their remainders are not these.
        Pattern::Remainders { divisor, .. } if map.setup.look == Look::Counting => {
            t.gold_repeats(divisor)
        }
        Pattern::Remainders { from: 0, divisor, gold } if gold.len() == 1 => {
            t.explain_gold_goes_on(divisor)
        }
        other => map::pattern(t, other),
    });
    let rule = rule.unwrap_or_default();
    if map.is_formal {
        t.paragraph([rule, t.formal_whole()])
    } else {
        t.paragraph([t.gold_whole(), rule])
    }
}
