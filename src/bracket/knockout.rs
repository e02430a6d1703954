//! A single-elimination tree.

use super::{Entrant, Fixture, Slot};

pub(super) fn fixtures(lots: &[Entrant]) -> Vec<Fixture> {
    let openers = lots.len().next_power_of_two() / 2;
    let games = lots.len() - openers;
    let mut entrants = lots.iter().map(|&entrant| Slot::Entrant(entrant));
    let mut next = || entrants.next().unwrap_or(Slot::Bye);

    let mut fixtures: Vec<Fixture> = (0..openers)
        .map(|opener| {
            // Reversing the bits spreads the games, and so the byes, evenly over the tree.
            let spread = opener.reverse_bits().unbounded_shr(usize::BITS - openers.ilog2());
            Fixture { round: 0, slots: [next(), if spread < games { next() } else { Slot::Bye }] }
        })
        .collect();
    for feeder in (0..openers - 1).map(|later| 2 * later) {
        let slots = [Slot::WinnerOf(feeder), Slot::WinnerOf(feeder + 1)];
        fixtures.push(Fixture { round: fixtures[feeder].round + 1, slots });
    }
    fixtures
}
