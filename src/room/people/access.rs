//! Which devices open a seat. Every way in is a [`Proof`], and ends in [`grant`].

use std::collections::BTreeSet;

use super::seating;
use crate::room::{
    Change, Code, Context, PeopleEvent, PrivateRecord, Room, Seat, SeatId, TeamId, TextSlot,
    TokenHash,
};

/// What let a device into a seat. The seat remembers it, so revoking a proof signs out all that it let in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Proof {
    /// The device typed or tapped a name that was free.
    FreeName,
    /// As a free name, but typed by a classmate who wanted a partner on their own phone.
    SharedPhone,
    SeatCode,
    /// The teacher agreed to the device's request.
    Teacher,
    Card,
    /// The device tapped the name while the teacher let students take their seats back.
    TakenBack,
    /// A partner in the pairs lesson typed the name. It lasts while the two are partners.
    Borrowed,
}

impl Proof {
    /// Whether a device that comes with this proof signs out one that came with the `earlier` one.
    fn signs_out(self, earlier: Self) -> bool {
        match self {
            // The phone that was lost must not play for the student.
            Self::FreeName | Self::SharedPhone | Self::SeatCode | Self::Teacher => true,
            // A student may use their card on several devices, and anybody can tap a name.
            Self::Card => earlier != Self::Card,
            Self::TakenBack | Self::Borrowed => false,
        }
    }

    /// A card's device is shown the seat's code, and can pass it on.
    pub fn could_come_from_a_card(self) -> bool {
        matches!(self, Self::Card | Self::SeatCode)
    }

    /// A device that has proved nothing is not shown the seat's code, so revoking it leaves it nothing.
    pub fn shows_seat_code(self) -> bool {
        !matches!(self, Self::TakenBack | Self::Borrowed)
    }
}

/// Lets a device into a seat, which may be one that the same change makes.
pub(in crate::room) fn grant(
    room: &Room,
    seat: SeatId,
    device: TokenHash,
    proof: Proof,
    context: &mut Context<'_>,
) -> Change {
    let known = room.people.seats.get(seat.index());
    let mut change = match known {
        Some(known) => {
            // A removed seat comes back in this device's team, which may not be that of its other devices.
            let goes = |earlier| known.removed || proof.signs_out(earlier);
            revoke(known, |other, earlier| other != device && goes(earlier), context)
        }
        None => Change::default(),
    };
    // A code that has been typed on a device has been seen there, and a new seat has none yet.
    if change.is_empty() && (known.is_none() || proof.signs_out(proof)) {
        change.set_text(TextSlot::SeatCode(seat), Code::random(context.rng).to_string());
    }
    change.seat = Some(seat);
    if room.proof(device, seat) != Some(proof) {
        change.records.push(PrivateRecord::Admitted(seat, device, proof));
    }
    change
}

/// Signs out the devices that `goes` picks. The seat's code changes if any of them was shown it.
pub(in crate::room) fn revoke(
    seat: &Seat,
    goes: impl Fn(TokenHash, Proof) -> bool,
    context: &mut Context<'_>,
) -> Change {
    let mut change = Change::default();
    let mut has_seen_code = false;
    for (&device, &proof) in seat.devices.iter().filter(|&(&device, &proof)| goes(device, proof)) {
        change.records.push(PrivateRecord::Revoked(seat.id, device));
        has_seen_code |= proof.shows_seat_code();
    }
    if has_seen_code {
        change.set_text(TextSlot::SeatCode(seat.id), Code::random(context.rng).to_string());
    }
    change
}

/// As [`grant`], for a seat that is in the room. It joins the team of the device's other seats, or
/// else the device could suggest for both sides of a game.
pub(super) fn grant_and_move(
    room: &Room,
    seat: SeatId,
    device: TokenHash,
    proof: Proof,
    context: &mut Context<'_>,
) -> Change {
    let mut change = grant(room, seat, device, proof, context);
    let Some(team) = room.team_of_device(device) else { return change };
    let keeps_other_devices = room[seat].devices.values().any(|&earlier| !proof.signs_out(earlier));
    change.append(if keeps_other_devices {
        seating::move_with_mates(room, seat, team)
    } else {
        Change::unless(team == room[seat].team, PeopleEvent::SeatMoved { seat, team })
    });
    change
}

impl Room {
    /// What let this device into this seat, if anything did.
    pub fn proof(&self, device: TokenHash, seat: SeatId) -> Option<Proof> {
        self.people.seats.get(seat.index())?.devices.get(&device).copied()
    }

    /// All of a device's own seats are in one team. It is `None` if the device has no seat.
    pub fn team_of_device(&self, device: TokenHash) -> Option<TeamId> {
        self.people.own_seats_of(device).next().map(|seat| seat.team)
    }

    /// The student, and everyone who is linked to them by shared devices.
    pub(in crate::room) fn device_group(&self, seat: SeatId) -> BTreeSet<SeatId> {
        let mut group = BTreeSet::from([seat]);
        let mut unvisited = vec![seat];
        while let Some(member) = unvisited.pop() {
            for mate in self.device_mates(member) {
                if group.insert(mate) {
                    unvisited.push(mate);
                }
            }
        }
        group
    }
}
