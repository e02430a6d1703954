//! Keeps what was just worked out, since every phone in a game asks for the same thing at once.

use std::{
    hash::{BuildHasher, Hash},
    sync::LazyLock,
};

use foldhash::quality::RandomState;
use parking_lot::Mutex;

const SLOTS: usize = 1024;

/// A cache of a fixed size, in which a newer value takes an older one's slot.
pub(crate) struct Recent<V>([Mutex<Option<(u64, V)>>; SLOTS]);

impl<V: Clone> Recent<V> {
    pub const fn new() -> Self {
        Self([const { Mutex::new(None) }; SLOTS])
    }

    /// `make` may depend on nothing but the key, and must not use this same cache.
    /// Like a view, a key is known by its hash.
    pub fn get(&self, key: &impl Hash, make: impl FnOnce() -> V) -> V {
        // The seed is secret, so nobody can choose a name whose hash is that of another room's game.
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
        let hash = HASHER.hash_one(key);
        let mut slot = self.0[hash as usize % SLOTS].lock();
        slot.take_if(|(kept, _)| *kept != hash);
        slot.get_or_insert_with(|| (hash, make())).1.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_made_once_and_never_given_for_another_key() {
        let recent = Recent::new();
        for key in 0..4 * SLOTS {
            assert_eq!(recent.get(&key, || key), key);
            assert_eq!(recent.get(&key, || unreachable!()), key);
        }
    }
}
