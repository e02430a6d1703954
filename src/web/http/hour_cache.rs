//! Keeps what requests leave for each other in memory, for an hour and within a limit on its size.

use std::{hash::Hash, time::Duration};

use moka::{policy::EvictionPolicy, sync::Cache};

const KEPT_FOR: Duration = Duration::from_secs(60 * 60);
const MOST_BYTES: u64 = 16 << 20;
/// What a small value counts as, which limits how many there can be.
const LEAST_BYTES: usize = 4096;

pub(crate) fn new<K, V>(bytes: fn(&V) -> usize) -> Cache<K, V>
where
    K: Eq + Hash + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    Cache::builder()
        .time_to_live(KEPT_FOR)
        .max_capacity(MOST_BYTES)
        .weigher(move |_, value| bytes(value).max(LEAST_BYTES).try_into().unwrap_or(u32::MAX))
        // The default policy may turn a new value away, and the next request is about to need it.
        .eviction_policy(EvictionPolicy::lru())
        .build()
}
