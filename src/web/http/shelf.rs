//! Keeps values in memory for a while, within a limit on their size.

use std::{
    collections::VecDeque,
    fmt,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

const KEPT_FOR: Duration = Duration::from_secs(60 * 60);
const MOST_VALUES: usize = 4096;
const MOST_BYTES: usize = 16 << 20;

/// When it is full, the oldest value makes room.
pub(crate) struct Shelf<K, V>(Mutex<VecDeque<Kept<K, V>>>);

struct Kept<K, V> {
    key: K,
    value: V,
    bytes: usize,
    since: Instant,
}

impl<K: Eq, V: Clone> Shelf<K, V> {
    pub fn put(&self, key: K, value: V, bytes: usize, now: Instant) {
        let mut all = self.0.lock();
        all.retain(|kept| kept.is_fresh(now));
        all.push_back(Kept { key, value, bytes, since: now });
        let mut total: usize = all.iter().map(|kept| kept.bytes).sum();
        while total > MOST_BYTES || all.len() > MOST_VALUES {
            total -= all.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    pub fn get(&self, key: &K, now: Instant) -> Option<V> {
        let mut all = self.0.lock();
        all.retain(|kept| kept.is_fresh(now));
        all.iter().rfind(|kept| kept.key == *key).map(|kept| kept.value.clone())
    }
}

impl<K, V> Kept<K, V> {
    fn is_fresh(&self, now: Instant) -> bool {
        now.duration_since(self.since) < KEPT_FOR
    }
}

impl<K, V> Default for Shelf<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// It holds names and links, which must not slip into a log.
impl<K, V> fmt::Debug for Shelf<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Shelf")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_goes_when_it_is_old_or_the_shelf_is_full() {
        let now = Instant::now();
        let shelf = Shelf::default();
        shelf.put(0, "old", 1, now);
        assert_eq!(shelf.get(&0, now + KEPT_FOR / 2), Some("old"));
        assert_eq!(shelf.get(&0, now + KEPT_FOR), None);

        shelf.put(1, "large", MOST_BYTES, now);
        shelf.put(2, "small", 1, now);
        assert_eq!((shelf.get(&1, now), shelf.get(&2, now)), (None, Some("small")));

        for key in 3..3 + MOST_VALUES {
            shelf.put(key, "one of many", 0, now);
        }
        assert_eq!((shelf.get(&2, now), shelf.get(&3, now)), (None, Some("one of many")));
    }
}
