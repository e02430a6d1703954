//! Friendly names for rooms that would rather not use real ones.

use rand::{Rng, seq::SliceRandom};

const MANNERS: &str = "Bold Brave Bright Calm Cheery Clever Cosy Curious Daring Eager Fair Gentle \
    Glad Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Patient Plucky Proud \
    Quick Silver Steady Sunny Wise";
const THINGS: &str = "Acorn Anchor Banjo Beacon Breeze Cactus Cedar Cloud Clover Comet Compass \
    Crystal Ember Fern Galaxy Glacier Kite Lantern Mango Maple Meadow Meteor Pebble Pepper Planet \
    Prism River Rocket Spark Thunder Violin Willow";

/// Every nickname once, in a random order. There are more than a room has seats.
pub(super) fn shuffled(rng: &mut impl Rng) -> Vec<String> {
    let pairs = |manner| THINGS.split(' ').map(move |thing| format!("{manner} {thing}"));
    let mut nicknames: Vec<String> = MANNERS.split(' ').flat_map(pairs).collect();
    nicknames.shuffle(rng);
    nicknames
}
