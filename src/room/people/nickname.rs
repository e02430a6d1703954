//! Friendly names for rooms that would rather not use real ones.

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::room::TokenHash;

const MANNERS: &str = "Bold Brave Bright Calm Cheery Clever Cosy Curious Daring Eager Fair Gentle \
    Glad Golden Happy Jolly Keen ActivityKind Lively Lucky Merry Mighty Nimble Noble Patient Plucky Proud \
    Quick Silver Steady Sunny Wise";
const THINGS: &str = "Acorn Anchor Banjo Beacon Breeze Cactus Cedar Cloud Clover Comet Compass \
    Crystal Ember Fern Galaxy Glacier Kite Lantern Mango Maple Meadow Meteor Pebble Pepper Planet \
    Prism River Rocket Spark Thunder Violin Willow";

/// Every nickname once; there are more than a room has seats. The order follows from the request,
/// so that one which is sent twice finds the seat that it took the first time.
pub(in crate::room) fn offered(TokenHash(mut seed): TokenHash, typed: &str) -> Vec<String> {
    (0..seed.len()).cycle().zip(typed.bytes()).for_each(|(index, byte)| seed[index] ^= byte);
    let pairs = |manner| THINGS.split(' ').map(move |thing| format!("{manner} {thing}"));
    let mut nicknames: Vec<String> = MANNERS.split(' ').flat_map(pairs).collect();
    nicknames.shuffle(&mut StdRng::from_seed(seed));
    nicknames
}
