//! Remembers which network addresses have to do with which rooms. It is never stored.

use std::{hash::BuildHasher, net::IpAddr};

use foldhash::{HashMap, quality::RandomState};
use parking_lot::Mutex;

use crate::room::Code;

/// A new pair may take an old one's slot, so that memory stays bounded whatever is sent.
const SLOTS: u64 = 1 << 16;

#[derive(Debug, Default)]
pub(crate) struct RoomsByAddress {
    hasher: RandomState,
    slots: Mutex<HashMap<u64, (IpAddr, Code)>>,
}

impl RoomsByAddress {
    pub fn has(&self, address: IpAddr, code: Code) -> bool {
        self.slots.lock().get(&self.slot(address, code)) == Some(&(address, code))
    }

    pub fn note(&self, address: IpAddr, code: Code) {
        self.slots.lock().insert(self.slot(address, code), (address, code));
    }

    fn slot(&self, address: IpAddr, code: Code) -> u64 {
        self.hasher.hash_one((address, code)) % SLOTS
    }
}
