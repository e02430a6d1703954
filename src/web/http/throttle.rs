//! Limits on guessing and flooding. A class shares one address, so little is counted by address.

use std::{
    hash::{BuildHasher, Hash},
    net::IpAddr,
    time::{Duration, Instant},
};

use foldhash::{HashMap, quality::RandomState};
use parking_lot::Mutex;

use crate::{room::Code, web::problem::Problem};

/// Past this many, keys share allowances, so that memory stays bounded whatever is sent.
const SLOTS: u64 = 1 << 16;

/// Lets each key spend a burst at once, and then one for each interval.
#[derive(Debug)]
pub(crate) struct Allowance {
    burst: u32,
    interval: Duration,
    hasher: RandomState,
    /// When each key's allowance will be whole again.
    whole_at: Mutex<HashMap<u64, Instant>>,
}

impl Allowance {
    fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, hasher: RandomState::default(), whole_at: Mutex::default() }
    }

    pub fn spend(&self, key: impl Hash) -> Result<(), Problem> {
        self.spend_at(key, Instant::now())
    }

    fn spend_at(&self, key: impl Hash, now: Instant) -> Result<(), Problem> {
        let mut all = self.whole_at.lock();
        let whole_at = all.entry(self.hasher.hash_one(key) % SLOTS).or_insert(now);
        let after = (*whole_at).max(now) + self.interval;
        if after > now + self.interval * self.burst {
            return Err(Problem::TooFast);
        }
        *whole_at = after;
        Ok(())
    }

    /// For a try that turned out right. Paying first keeps parallel guesses within the limit.
    pub fn refund(&self, key: impl Hash) {
        if let Some(whole_at) = self.whole_at.lock().get_mut(&(self.hasher.hash_one(key) % SLOTS)) {
            *whole_at = whole_at.checked_sub(self.interval).unwrap_or(*whole_at);
        }
    }
}

#[derive(Debug)]
pub(crate) struct Throttles {
    /// Wrong ones, by address.
    pub room_codes: Allowance,
    /// Tries at getting a seat back, by room and name.
    pub seat_codes: Allowance,
    pub passwords_by_name: Allowance,
    pub passwords_by_address: Allowance,
    /// Whatever a seat does without being asked to.
    pub seats: Allowance,
    /// The rooms that each address has reached. Going back to one of them is never a guess.
    reached: Mutex<HashMap<u64, (IpAddr, Code)>>,
}

impl Default for Throttles {
    fn default() -> Self {
        Self {
            room_codes: Allowance::new(300, Duration::from_secs(10)),
            seat_codes: Allowance::new(8, Duration::from_secs(60)),
            passwords_by_name: Allowance::new(10, Duration::from_secs(60)),
            passwords_by_address: Allowance::new(50, Duration::from_secs(10)),
            seats: Allowance::new(60, Duration::from_millis(200)),
            reached: Mutex::default(),
        }
    }
}

impl Throttles {
    fn slot(&self, key: (IpAddr, Code)) -> u64 {
        self.room_codes.hasher.hash_one(key) % SLOTS
    }

    pub fn has_reached(&self, address: IpAddr, code: Code) -> bool {
        self.reached.lock().get(&self.slot((address, code))) == Some(&(address, code))
    }

    pub fn note_reached(&self, address: IpAddr, code: Code) {
        self.reached.lock().insert(self.slot((address, code)), (address, code));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_has_a_burst_refills_and_stays_bounded() {
        let (allowance, start) = (Allowance::new(2, Duration::from_secs(10)), Instant::now());
        let allowed_at =
            |seconds| allowance.spend_at("key", start + Duration::from_secs(seconds)).is_ok();
        assert_eq!(
            [0, 0, 0, 9, 10, 10, 99, 99, 99].map(allowed_at),
            [true, true, false, false, true, false, true, true, false]
        );
        allowance.refund("key");
        assert!(allowed_at(99));
        (0..2 * SLOTS).for_each(|key| drop(allowance.spend(key)));
        assert!(allowance.whole_at.lock().len() as u64 <= SLOTS);
    }
}
