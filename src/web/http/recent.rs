//! Keeps what was just drawn, since every phone in a game asks for the same thing at once.

use std::hash::Hash;

use parking_lot::Mutex;

use crate::{live::fingerprint, text::Language};

const SLOTS: usize = 256;

/// A cache of a fixed size, in which a newer value takes an older one's slot.
pub(crate) struct Recent<K, V>([Mutex<Option<Kept<K, V>>>; SLOTS]);

struct Kept<K, V> {
    language: &'static str,
    key: K,
    value: V,
}

impl<K: Clone + Eq + Hash, V: Clone> Recent<K, V> {
    pub const fn new() -> Self {
        Self([const { Mutex::new(None) }; SLOTS])
    }

    /// `make` may depend on nothing but the language and the key.
    pub fn get(&self, language: &Language, key: &K, make: impl FnOnce() -> V) -> V {
        let tag = language.tag();
        let mut slot = self.0[fingerprint(&(tag, key)) as usize % SLOTS].lock();
        slot.take_if(|kept| kept.language != tag || kept.key != *key);
        let kept =
            slot.get_or_insert_with(|| Kept { language: tag, key: key.clone(), value: make() });
        kept.value.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_made_once_and_never_given_for_another_key_or_language() {
        let recent = Recent::new();
        let english = Language::english();
        let other = Language::negotiate("en-XA");
        for key in 0..4 * SLOTS {
            assert_eq!(recent.get(english, &key, || key), key);
            assert_eq!(recent.get(english, &key, || unreachable!()), key);
            assert_eq!(recent.get(other, &key, || key + 1), key + 1);
        }
    }
}
