//! Keeps what was just drawn, since every phone in a game asks for the same thing at once.

use std::hash::Hash;

use parking_lot::Mutex;

use crate::live::fingerprint;

const SLOTS: usize = 256;

/// A newer value takes an older one's slot, so its size is fixed.
pub(crate) struct Recent<K, V>([Mutex<Option<(K, V)>>; SLOTS]);

impl<K: Clone + Eq + Hash, V: Clone> Recent<K, V> {
    pub const fn new() -> Self {
        Self([const { Mutex::new(None) }; SLOTS])
    }

    /// `make` may depend on nothing but the key.
    pub fn get(&self, key: &K, make: impl FnOnce() -> V) -> V {
        let mut slot = self.0[fingerprint(key) as usize % SLOTS].lock();
        slot.take_if(|(known, _)| known != key);
        slot.get_or_insert_with(|| (key.clone(), make())).1.clone()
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
