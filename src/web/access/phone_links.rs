//! Links that sign a teacher's phone in, from a code on the dashboard.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::token::Token;
use crate::{room::TokenHash, store::TeacherId};

const PHONE_LINK_LIFE: Duration = Duration::from_secs(120);

/// A code on a mirrored laptop can be photographed, so each works once and not for long.
#[derive(Debug, Default)]
pub(crate) struct PhoneLinks(Mutex<Vec<(TokenHash, TeacherId, Instant)>>);

impl PhoneLinks {
    pub fn issue(&self, teacher: TeacherId) -> Token {
        let (token, mut links) = (Token::random(), self.0.lock());
        links.retain(|(_, holder, _)| *holder != teacher);
        links.push((token.hash(), teacher, Instant::now()));
        token
    }

    pub fn cancel(&self, teacher: &TeacherId) {
        self.0.lock().retain(|(_, holder, _)| holder != teacher);
    }

    pub fn redeem(&self, key: TokenHash, now: Instant) -> Option<TeacherId> {
        let mut links = self.0.lock();
        let index = links.iter().position(|(known, ..)| *known == key)?;
        let (_, teacher, issued) = links.remove(index);
        (now - issued < PHONE_LINK_LIFE).then_some(teacher)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_phone_link_lasts_two_minutes() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("lastcoin.db")).await.unwrap();
        let (links, teacher) = (PhoneLinks::default(), store.owner().await.unwrap());
        for (seconds, works) in [(119, true), (120, false)] {
            let key = links.issue(teacher.clone()).hash();
            let issued = links.0.lock()[0].2;
            assert_eq!(links.redeem(key, issued + Duration::from_secs(seconds)).is_some(), works);
        }
    }
}
