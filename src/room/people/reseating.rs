//! Taking seats back by name, for a few minutes after the server's address has changed.
//!
//! Cookies belong to an address, so the whole class loses its seats at once. Nothing proves who taps
//! a name. So the teacher sees each seat that is taken, and the earlier phones are not signed out.

use std::collections::BTreeMap;

use super::{access, joining::check_team};
use crate::room::{
    Change, Context, Millis, PeopleEvent, Presence, PrivateRecord, Proof, Rejection, Room, Seat,
    SeatId, TokenHash,
};

const OPEN_FOR: Millis = 5 * 60 * 1000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reseating {
    pub opened_at: Millis,
    pub until: Millis,
    /// The seats that have been taken back, the earliest first.
    pub taken: Vec<SeatId>,
    /// When the teacher last said that the wrong student had each seat.
    undone_at: BTreeMap<SeatId, Millis>,
}

impl Reseating {
    pub(in crate::room) fn new(opened_at: Millis, until: Millis) -> Self {
        Self { opened_at, until, taken: Vec::new(), undone_at: BTreeMap::new() }
    }

    pub(in crate::room) fn undo(&mut self, seat: SeatId, at: Millis) {
        self.taken.retain(|&taken| taken != seat);
        self.undone_at.insert(seat, at);
    }

    pub fn is_open(&self, now: Millis) -> bool {
        (self.opened_at..self.until).contains(&now)
    }

    fn offers(&self, seat: &Seat, presence: &Presence, now: Millis) -> bool {
        // Until an undo, it was the wrong phone that was heard from.
        let since = self.undone_at.get(&seat.id).copied().unwrap_or(self.opened_at);
        self.is_open(now)
            && !seat.erased
            && !self.taken.contains(&seat.id)
            && !presence.was_heard_after(seat.id, since)
    }
}

impl Room {
    /// A homework's seats hold a student's earlier work, and are opened with cards.
    pub fn can_reseat(&self) -> bool {
        self.homework().is_none() && self.seat_count() > 0
    }

    pub fn seats_to_take_back(&self, presence: &Presence, now: Millis) -> Vec<&Seat> {
        let Some(reseating) = &self.reseating else { return Vec::new() };
        self.seats().filter(|seat| reseating.offers(seat, presence, now)).collect()
    }
}

pub(in crate::room) fn open(room: &Room, now: Millis) -> Result<Change, Rejection> {
    if !room.can_reseat() {
        return Err(Rejection::NotNow);
    }
    let is_open = room.reseating.as_ref().is_some_and(|reseating| reseating.is_open(now));
    Ok(Change::unless(is_open, PeopleEvent::ReseatingOpened { until: now + OPEN_FOR }))
}

pub(in crate::room) fn take_back(
    room: &Room,
    seat: SeatId,
    token: TokenHash,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let wanted = room.find_seat(seat)?;
    if room.opens(token, seat) {
        return Ok(Change::giving(seat));
    }
    let reseating = room.reseating.as_ref();
    let is_on_offer =
        reseating.is_some_and(|open| open.offers(wanted, context.presence, context.now));
    if !is_on_offer || wanted.declined == Some(token) {
        return Err(Rejection::SeatNotOnOffer);
    }
    check_team(room, wanted.team, token)?;
    let mut change = access::grant(room, seat, token, Proof::TakenBack, context);
    change.push(PeopleEvent::SeatTakenBack { seat });
    Ok(change)
}

/// Signs out whoever tapped the name, and offers it again to anybody else.
pub(in crate::room) fn undo(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    let wrongly_held = room.find_seat(seat)?;
    if !room.reseating.as_ref().is_some_and(|reseating| reseating.taken.contains(&seat)) {
        return Ok(Change::default());
    }
    let mut change = Change::from(PeopleEvent::TakingBackUndone { seat });
    for (&token, _) in wrongly_held.devices.iter().filter(|&(_, &proof)| proof == Proof::TakenBack)
    {
        change.records.push(PrivateRecord::Revoked(seat, token));
        change.records.push(PrivateRecord::Declined(seat, token));
    }
    Ok(change)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        room::{
            Command, Step, TeacherCommand, TournamentPlan,
            tests::{Class, token},
        },
        view::Access,
    };

    const AMARA: SeatId = SeatId(1);

    fn opened(mut class: Class) -> Class {
        class.teacher(TeacherCommand::SetReseating(true)).unwrap();
        class.now += 1;
        class
    }

    fn tap(class: &mut Class, seat: SeatId, phone: u32) -> Result<(), Rejection> {
        class.send(Command::TakeBack { seat, token: token(phone) }).map(drop)
    }

    fn seated() -> Class {
        Class::seated(TournamentPlan::default(), 2, 4)
    }

    #[test]
    fn a_seat_is_taken_back_once_and_only_while_the_teacher_allows_it() {
        let mut class = seated();
        assert_eq!(tap(&mut class, AMARA, 50), Err(Rejection::SeatNotOnOffer));
        let mut class = opened(class);
        tap(&mut class, AMARA, 50).unwrap();
        tap(&mut class, AMARA, 50).unwrap();
        assert_eq!(tap(&mut class, AMARA, 51), Err(Rejection::SeatNotOnOffer));

        class.now += OPEN_FOR;
        assert_eq!(tap(&mut class, SeatId(2), 52), Err(Rejection::SeatNotOnOffer));
        assert!(class.room.opens(token(50), AMARA));
    }

    #[test]
    fn a_seat_whose_phone_still_answers_is_not_on_offer() {
        let mut class = opened(seated());
        class.presence.hear(AMARA, class.now);
        assert_eq!(class.room.seats_to_take_back(&class.presence, class.now).len(), 3);
        assert_eq!(tap(&mut class, AMARA, 50), Err(Rejection::SeatNotOnOffer));
    }

    #[test]
    fn an_undo_leaves_the_wrong_phone_nothing_and_lets_the_right_one_in() {
        let mut class = opened(seated());
        let earlier_phones = class.room[AMARA].devices.clone();
        tap(&mut class, AMARA, 50).unwrap();
        let access = Access::of(&class.room, AMARA, token(50), None);
        assert_eq!(access.view().unwrap().seat_code, None);
        class.presence.hear(AMARA, class.now);

        class.teacher(TeacherCommand::UndoTakingBack(AMARA)).unwrap();
        assert_eq!(class.room[AMARA].devices, earlier_phones);
        assert_eq!(tap(&mut class, AMARA, 50), Err(Rejection::SeatNotOnOffer));
        tap(&mut class, AMARA, 51).unwrap();
    }

    #[test]
    fn students_who_shared_a_tablet_all_get_back() {
        let mut class = Class::seated(TournamentPlan::default(), 2, 0);
        let seats = [class.join_on(1), class.join_on(1)];
        class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: true })).unwrap();
        let mut class = opened(class);
        assert_eq!(seats.map(|seat| tap(&mut class, seat, 50)), [Ok(()), Ok(())]);
    }

    #[test]
    fn after_the_draw_one_phone_cannot_take_seats_in_two_teams() {
        let mut class = opened(Class::playing(TournamentPlan::default(), 2, 4));
        tap(&mut class, AMARA, 50).unwrap();
        assert_eq!(tap(&mut class, SeatId(2), 50), Err(Rejection::SecondTeam));
        tap(&mut class, SeatId(3), 50).unwrap();
    }
}
