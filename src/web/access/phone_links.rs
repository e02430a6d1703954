//! Links that sign a teacher's phone in, from a code on the dashboard.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::token::Token;
use crate::{room::TokenHash, store::TeacherId};

const PHONE_LINK_LIFE: Duration = Duration::from_secs(120);

/// A code on a mirrored laptop can be photographed, so each works once and not for long.
#[derive(Debug, Default)]
pub(crate) struct PhoneLinks(Mutex<Vec<Link>>);

#[derive(Debug)]
struct Link {
    token: TokenHash,
    teacher: TeacherId,
    issued_at: Instant,
}

impl Link {
    fn is_fresh(&self, now: Instant) -> bool {
        now - self.issued_at < PHONE_LINK_LIFE
    }
}

impl PhoneLinks {
    /// Replaces the teacher's earlier link.
    pub fn issue(&self, teacher: TeacherId) -> Token {
        let token = Token::random();
        let mut links = self.0.lock();
        links.retain(|link| link.teacher != teacher);
        links.push(Link { token: token.hash(), teacher, issued_at: Instant::now() });
        token
    }

    pub fn cancel(&self, teacher: &TeacherId) {
        self.0.lock().retain(|link| link.teacher != *teacher);
    }

    /// Whether the link would work now.
    pub fn is_waiting(&self, token: TokenHash, now: Instant) -> bool {
        self.0.lock().iter().any(|link| link.token == token && link.is_fresh(now))
    }

    /// Uses the link up, and returns its teacher unless it has expired.
    pub fn redeem(&self, token: TokenHash, now: Instant) -> Option<TeacherId> {
        let mut links = self.0.lock();
        let index = links.iter().position(|link| link.token == token)?;
        let link = links.remove(index);
        link.is_fresh(now).then_some(link.teacher)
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
        let teacher = store.owner().await.unwrap();
        let links = PhoneLinks::default();
        for (seconds, works) in [(119, true), (120, false)] {
            let token = links.issue(teacher.clone()).hash();
            let later = links.0.lock()[0].issued_at + Duration::from_secs(seconds);
            assert_eq!(links.redeem(token, later).is_some(), works);
        }
    }
}
