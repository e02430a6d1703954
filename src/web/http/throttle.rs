//! Limits on guessing and flooding. A class shares one address, so little is counted by address.

use std::{
    hash::{BuildHasher, Hash},
    time::{Duration, Instant},
};

use foldhash::{HashMap, quality::RandomState};
use parking_lot::Mutex;

use super::rooms_by_address::RoomsByAddress;
use crate::web::problem::Problem;

/// Past this many, keys share allowances, so that memory stays bounded whatever is sent.
const SLOTS: u64 = 1 << 16;

/// Lets each key spend a burst at once, and then one for each interval.
#[derive(Debug)]
pub(crate) struct Allowance {
    burst: u32,
    interval: Duration,
    hasher: RandomState,
    /// When each slot's allowance will be full again.
    full_at: Mutex<HashMap<u64, Instant>>,
}

impl Allowance {
    fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, hasher: RandomState::default(), full_at: Mutex::default() }
    }

    fn slot(&self, key: impl Hash) -> u64 {
        self.hasher.hash_one(key) % SLOTS
    }

    pub fn spend(&self, key: impl Hash) -> Result<(), Problem> {
        self.spend_at(key, Instant::now())
    }

    /// Whether the key could spend now.
    pub fn has_some(&self, key: impl Hash) -> bool {
        let latest = Instant::now() + self.interval * (self.burst - 1);
        self.full_at.lock().get(&self.slot(key)).is_none_or(|&full_at| full_at <= latest)
    }

    fn spend_at(&self, key: impl Hash, now: Instant) -> Result<(), Problem> {
        let mut slots = self.full_at.lock();
        let full_at = slots.entry(self.slot(key)).or_insert(now);
        let after_spending = (*full_at).max(now) + self.interval;
        if after_spending > now + self.interval * self.burst {
            return Err(Problem::TooFast);
        }
        *full_at = after_spending;
        Ok(())
    }

    /// Gives back the try that a right guess spent. Callers spend before they check, so that
    /// parallel guesses cannot pass the limit.
    pub fn refund(&self, key: impl Hash) {
        if let Some(full_at) = self.full_at.lock().get_mut(&self.slot(key)) {
            *full_at = full_at.checked_sub(self.interval).unwrap_or(*full_at);
        }
    }
}

#[derive(Debug)]
pub(crate) struct Throttles {
    /// Wrong room codes, by address.
    pub room_codes: Allowance,
    /// Tries at getting a seat back, by room and name.
    pub seat_codes: Allowance,
    /// Wrong codes for a card that exists, by the first half of its code.
    pub cards: Allowance,
    /// Any wrong codes for cards.
    pub cards_by_browser: Allowance,
    /// Wrong tries at the owner's token, by address.
    pub owner_token: Allowance,
    pub passwords_by_name: Allowance,
    pub passwords_by_address: Allowance,
    /// Requests from a student whose turn it is not, by room and seat.
    pub seats: Allowance,
    /// The rooms that each address has reached. Going back to one of them is never a guess.
    pub reached: RoomsByAddress,
}

impl Default for Throttles {
    fn default() -> Self {
        Self {
            room_codes: Allowance::new(300, Duration::from_secs(10)),
            seat_codes: Allowance::new(8, Duration::from_secs(60)),
            cards: Allowance::new(8, Duration::from_secs(60)),
            cards_by_browser: Allowance::new(20, Duration::from_secs(10)),
            owner_token: Allowance::new(20, Duration::from_secs(10)),
            passwords_by_name: Allowance::new(10, Duration::from_secs(60)),
            passwords_by_address: Allowance::new(50, Duration::from_secs(10)),
            seats: Allowance::new(60, Duration::from_millis(200)),
            reached: RoomsByAddress::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_has_a_burst_refills_and_stays_bounded() {
        let allowance = Allowance::new(2, Duration::from_secs(10));
        let start = Instant::now();
        let allowed_at =
            |seconds| allowance.spend_at("key", start + Duration::from_secs(seconds)).is_ok();
        assert_eq!(
            [0, 0, 0, 9, 10, 10, 99, 99, 99].map(allowed_at),
            [true, true, false, false, true, false, true, true, false]
        );
        allowance.refund("key");
        assert!(allowed_at(99));
        for key in 0..2 * SLOTS {
            let _ = allowance.spend(key);
        }
        assert!(allowance.full_at.lock().len() as u64 <= SLOTS);
    }
}
