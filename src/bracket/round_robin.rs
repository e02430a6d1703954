//! Every pair meets once, by the circle method.

use super::{Entrant, Fixture, Slot};

pub(super) fn fixtures(lots: &[Entrant]) -> Vec<Fixture> {
    // The circle holds an odd number of entrants, so each round leaves one unpaired. If the total
    // is even, that one plays the entrant outside the circle. Otherwise it has a bye.
    let circle = lots.len().next_multiple_of(2) - 1;
    let slot = |place: usize| lots.get(place).map_or(Slot::Bye, |&entrant| Slot::Entrant(entrant));
    let mut fixtures = Vec::new();
    for round in 0..circle {
        // Swapping every other pair makes the first slot, and so the choice of order, alternate.
        let mut add = |mut slots: [Slot; 2], swap: bool| {
            if swap {
                slots.reverse();
            }
            fixtures.push(Fixture { round, slots });
        };
        for step in 1..=circle / 2 {
            let pair = [(round + step) % circle, (round + circle - step) % circle];
            add(pair.map(slot), step % 2 == 0);
        }
        let someone_is_outside = circle < lots.len();
        add([slot(round), slot(circle)], someone_is_outside && round % 2 == 1);
    }
    fixtures
}
