//! How a simulated student maps a game. They mark by the rules and their own marks, with slips.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::student::Mind;
use crate::{
    map::{Attempt, BlankMap, Milestone, Piles},
    room::SeatCommand,
    view::{GoldQuestion, OwnMap},
};

/// A student who guesses gives up after so many corrections, which shows the teacher somebody stuck.
const CORRECTIONS_BEFORE_GIVING_UP: usize = 3;

impl Mind {
    /// The chance that one mark is wrong.
    fn slips(self) -> f64 {
        match self {
            Self::Guesses => 0.3,
            Self::Sees(_) => 0.06,
            Self::Learns(_) => 0.01,
        }
    }
}

pub(super) fn work_on(map: &OwnMap, mind: Mind, rng: &mut impl Rng) -> Option<SeatCommand> {
    let blank = BlankMap::of(&map.setup)?;
    let sheet = &map.sheet;
    let attempt = match (sheet.milestone, mind) {
        (Milestone::Begun, Mind::Guesses) if sheet.corrections >= CORRECTIONS_BEFORE_GIVING_UP => {
            return None;
        }
        (Milestone::Begun, _) => mark_or_challenge(&blank, map, mind, rng),
        (Milestone::Sound, Mind::Guesses | Mind::Sees(..=2))
        | (Milestone::Pattern, Mind::Sees(_)) => {
            return None;
        }
        (Milestone::Sound, _) => {
            Attempt::Claim(blank.rule().filter(|_| blank.has_provable_rule())?)
        }
        (Milestone::Pattern, _) => {
            let pattern = sheet.pattern.as_ref()?;
            let reply = |case: &Piles| {
                let mut moves = blank.moves_from(case).into_iter().map(|(take, _)| take);
                moves.find(|&take| blank.reaches_gold(pattern, case, take))
            };
            Attempt::Prove(blank.cases(pattern).iter().filter_map(reply).collect())
        }
        (Milestone::Proof, _) => Attempt::Answer(*blank.far_openings().choose(rng)?),
    };
    Some(SeatCommand::WorkOnMap { of: map.of, maker: map.maker, attempts: vec![attempt] })
}

fn mark_or_challenge(blank: &BlankMap, map: &OwnMap, mind: Mind, rng: &mut impl Rng) -> Attempt {
    let marks = &map.sheet.marks;
    if let Some(challenge) = &map.sheet.challenge
        && challenge.is_misfit()
        && blank.still_stands(challenge, marks)
    {
        // The later marks rest on the wrong one, so they are worked out afresh.
        let from = blank.place_of(challenge.at()).unwrap_or(0);
        let mut changes: Vec<_> =
            blank.positions[from..].iter().map(|piles| (piles.clone(), None)).collect();
        changes[0].1 = Some(!marks[challenge.at()]);
        return Attempt::Mark(changes);
    }
    let Some(next) = blank.first_unmarked(marks) else { return Attempt::Challenge };
    let is_gold = if blank.moves_from(next).is_empty() {
        !blank.board().last_loses()
    } else {
        blank.move_to_gold(next, marks).is_none()
    };
    Attempt::Mark(vec![(next.clone(), Some(is_gold != rng.random_bool(mind.slips())))])
}

/// A guesser taps any position that has no mark. The others work on from the wall's marks.
pub(super) fn guess_gold(
    question: &GoldQuestion,
    mind: Mind,
    rng: &mut impl Rng,
) -> Option<SeatCommand> {
    let map = &question.map;
    let open: Vec<&Piles> = map.blank.positions[..map.length]
        .iter()
        .filter(|piles| !map.marks.contains_key(*piles))
        .collect();
    let guess = if rng.random_bool((2.0 * mind.slips()).min(1.0)) {
        open[..open.len().min(6)].choose(rng)
    } else {
        open.iter().find(|piles| map.blank.move_to_gold(piles, &map.marks).is_none())
    };
    Some(SeatCommand::GuessGold { step: question.step, piles: (*guess?).clone() })
}
