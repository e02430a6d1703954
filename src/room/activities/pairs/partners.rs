//! Finding a partner in the pairs lesson, and leaving one.

use crate::room::activities::own_pace;
use crate::room::{
    Capped, Change, Context, Event, PairsEvent, PeopleEvent, PrivateRecord, Proof, Rejection, Room,
    RoomEvent, SeatId, TokenHash, pair_code,
    people::{access, joining},
};

/// A student may leave this often, so that coming and going cannot fill the log.
const MAX_DEPARTURES: usize = 20;

impl Room {
    pub fn partner(&self, seat: SeatId) -> Option<SeatId> {
        self.activity().pairs()?.partner(seat)
    }

    /// The student's partner, if this token opens their seat too.
    pub fn phone_mate(&self, seat: SeatId, token: TokenHash) -> Option<SeatId> {
        self.partner(seat).filter(|&partner| self.opens(token, partner))
    }
}

pub(in crate::room) fn pair_by_code(
    room: &Room,
    seat: SeatId,
    code: u32,
) -> Result<Change, Rejection> {
    let other = room.seats().find(|other| other.id != seat && pair_code(other.id) == code);
    pair(room, seat, other.ok_or(Rejection::NoSuchPairCode)?.id)
}

/// Makes a second student on the same phone this one's partner. One who has joined keeps their seat.
pub(in crate::room) fn share_phone(
    room: &Room,
    seat: SeatId,
    name: &str,
    token: TokenHash,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let mut change = match room.people.seat_named(name).filter(|_| !room.options.nicknames) {
        Some(joined) if !joined.erased && !room.opens(token, joined.id) => {
            access::grant(room, joined.id, token, Proof::Borrowed, context)
        }
        _ => joining::join(room, name, None, token, Proof::SharedPhone, context)?,
    };
    let newcomer = change.seat.ok_or(Rejection::NoSuchSeat)?;
    if newcomer == seat {
        return Err(Rejection::OwnName);
    }
    change.append(pair(room, seat, newcomer)?);
    Ok(change)
}

/// A seat is borrowed only while its student and the phone's are partners. If the change parts them,
/// this adds the signing out.
pub(in crate::room) fn return_borrowed_seats(room: &Room, change: &mut Change) {
    let mut parted = Vec::new();
    for event in &change.events {
        match *event {
            Event::Pairs(PairsEvent::AwaySet { seat, away: true })
            | Event::People(PeopleEvent::SeatRemoved { seat }) => {
                parted.extend(room.partner(seat).into_iter().flat_map(|partner| [seat, partner]));
            }
            Event::Room(RoomEvent::ActivityOpened { .. }) => {
                parted.extend(room.seats().map(|seat| seat.id))
            }
            _ => {}
        }
    }
    for seat in parted {
        let borrowers = room[seat].devices.iter().filter(|&(_, &proof)| proof == Proof::Borrowed);
        change.records.extend(borrowers.map(|(&device, _)| PrivateRecord::Revoked(seat, device)));
    }
}

/// For a new lesson in pairs: partners from the last one who still share a phone.
pub(in crate::room) fn reunite(room: &Room) -> Change {
    let mut change = Change::default();
    let latest = room.activities().iter().rev().find_map(|activity| activity.pairs());
    let Some(earlier) = latest else { return change };
    for seat in room.seats().map(|seat| seat.id) {
        if let Some(partner) = earlier.partner(seat)
            && seat < partner
            && room.device_mates(seat).contains(&partner)
        {
            change.push(PairsEvent::Paired { seats: [seat, partner] });
        }
    }
    change
}

fn pair(room: &Room, seat: SeatId, other: SeatId) -> Result<Change, Rejection> {
    let pairs = room.running_pairs()?;
    match (pairs.partner(seat), pairs.partner(other)) {
        (Some(partner), _) if partner == other => Ok(Change::default()),
        (None, None) if seat != other => Ok(PairsEvent::Paired { seats: [seat, other] }.into()),
        _ => Err(Rejection::AlreadyPaired),
    }
}

/// Undoes a pairing before the lesson begins. Naming the partner makes a late tap harmless.
pub(in crate::room) fn unpair(
    room: &Room,
    seat: SeatId,
    partner: SeatId,
) -> Result<Change, Rejection> {
    let pairs = room.running_pairs()?;
    if pairs.partner(seat) != Some(partner) {
        return Ok(Change::default());
    }
    if room.activity().begun {
        return Err(Rejection::AlreadyBegun);
    }
    // Leaving parts the two, and coming straight back leaves both free to pair again.
    let mut change = come_or_go(room, seat, true)?;
    change.push(PairsEvent::AwaySet { seat, away: false });
    // A seat that was made only to be this partner would otherwise be paired with a real child.
    let is_ghost = |seat: &SeatId| {
        let has_played = room.games().iter().any(|game| game.line_ups.side_of(*seat).is_some());
        !has_played && room[*seat].devices.values().eq(&[Proof::SharedPhone])
    };
    let ghost = [partner, seat].into_iter().find(is_ghost);
    if let Some(seat) = ghost {
        change.push(PeopleEvent::SeatRemoved { seat });
        change.records.push(PrivateRecord::SignedOut(seat));
    }
    Ok(change)
}

/// A student says that they are leaving, or that they are back. The teacher and a partner are not held to the limit.
pub(in crate::room) fn come_or_go(
    room: &Room,
    seat: SeatId,
    away: bool,
) -> Result<Change, Rejection> {
    if away && room.running_pairs()?.departures(seat) >= MAX_DEPARTURES {
        return Err(Rejection::TooMany { of: Capped::Departures, most: MAX_DEPARTURES });
    }
    set_away(room, seat, away)
}

pub(in crate::room) fn send_away(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    room.find_seat(seat)?;
    set_away(room, seat, true)
}

/// Taken at the student's word only once the partner's phone has gone quiet.
pub(in crate::room) fn report_gone(
    room: &Room,
    seat: SeatId,
    context: &Context<'_>,
) -> Result<Change, Rejection> {
    let partner = room.partner(seat).ok_or(Rejection::NoPartner)?;
    if context.presence.is_present(partner, context.now) {
        return Err(Rejection::PartnerHere);
    }
    set_away(room, partner, true)
}

fn set_away(room: &Room, seat: SeatId, away: bool) -> Result<Change, Rejection> {
    if room.running_pairs()?.is_away(seat) == away {
        return Ok(Change::default());
    }
    let mut change = if away { own_pace::abandon_game(room, seat) } else { Change::default() };
    change.push(PairsEvent::AwaySet { seat, away });
    Ok(change)
}

/// Keeps every pair in the first part, or lets them go on.
pub(in crate::room) fn set_hold(room: &Room, held: bool) -> Result<Change, Rejection> {
    Ok(Change::unless(room.running_pairs()?.held == held, PairsEvent::HoldSet { held }))
}
