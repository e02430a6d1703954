//! The settings that make every property test repeatable.

use proptest::test_runner::{Config, RngSeed};

/// With `FUZZ=n` in the environment, each test runs n times as many cases, from a random seed.
pub(crate) fn cases(cases: u32) -> Config {
    let fuzz: Option<u32> = std::env::var("FUZZ").ok().and_then(|times| times.parse().ok());
    let rng_seed = fuzz.map_or(RngSeed::Fixed(21), |_| RngSeed::Random);
    Config {
        cases: cases * fuzz.unwrap_or(1),
        rng_seed,
        failure_persistence: None,
        ..Config::default()
    }
}
