//! A single-elimination tree.

use super::{Entrant, Fixture, Slot};

pub(super) fn fixtures(lots: &[Entrant]) -> Vec<Fixture> {
    let openers = lots.len().next_power_of_two() / 2;
    // The other fixtures of the first round are byes.
    let games = lots.len() - openers;
    let mut entrants = lots.iter().map(|&entrant| Slot::Entrant(entrant));

    let mut fixtures = Vec::new();
    for opener in 0..openers {
        let is_game = spread_out(opener, openers) < games;
        let first = entrants.next().unwrap_or(Slot::Bye);
        let second = if is_game { entrants.next().unwrap_or(Slot::Bye) } else { Slot::Bye };
        fixtures.push(Fixture { round: 0, slots: [first, second] });
    }
    // Each later fixture is between the winners of the next two fixtures that lead nowhere yet.
    for later in 0..openers - 1 {
        let feeder = 2 * later;
        let slots = [Slot::WinnerOf(feeder), Slot::WinnerOf(feeder + 1)];
        fixtures.push(Fixture { round: fixtures[feeder].round + 1, slots });
    }
    fixtures
}

/// Reverses the bits of an index below `count`, which is a power of two: 0, 1, 2, 3 become
/// 0, 2, 1, 3. Giving out games in that order spreads them, and so the byes, evenly over the tree.
fn spread_out(index: usize, count: usize) -> usize {
    index.reverse_bits().unbounded_shr(usize::BITS - count.ilog2())
}
