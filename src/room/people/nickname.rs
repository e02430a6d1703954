//! Friendly names for rooms that would rather not use real ones.

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::{room::TokenHash, text::Language};

/// Every nickname once; there are more than a room has seats.
///
/// The order follows from the token and from `request_id`, a random string in the join form. So a
/// form that is sent twice finds the seat that it took the first time.
pub(super) fn offered(
    t: &Language,
    token: TokenHash,
    request_id: &str,
) -> impl Iterator<Item = String> {
    let mut seed = token.0;
    for (index, byte) in request_id.bytes().enumerate() {
        seed[index % seed.len()] ^= byte;
    }
    let manners = t.nickname_manners().entries();
    let things = t.nickname_things().entries();
    let mut numbers: Vec<usize> = (0..manners.len() * things.len()).collect();
    numbers.shuffle(&mut StdRng::from_seed(seed));
    numbers.into_iter().map(move |number| {
        t.nickname(&manners[number / things.len()], &things[number % things.len()]).plain()
    })
}
