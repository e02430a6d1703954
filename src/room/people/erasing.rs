//! Taking people's names and words out of a room. What they played stays.

use super::team;
use crate::{
    room::{Change, Event, PrivateRecord, Rejection, Room, Seat, SeatId, TextSlot, comparable},
    text::Language,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Erasure {
    Seat(SeatId),
    /// A student on the class list, whether they came or not.
    Pupil(i64),
    Everyone,
}

impl Room {
    /// Takes every name and written answer out of a copy that is to be shared.
    pub fn anonymise(&mut self, t: &Language) {
        let mut eraser = Eraser::new(self, t);
        eraser.everyone();
        for record in eraser.change.records {
            self.apply_record(record);
        }
    }
}

pub(in crate::room) fn erase(
    room: &Room,
    erasure: Erasure,
    t: &Language,
) -> Result<Change, Rejection> {
    let people = &room.people;
    let mut eraser = Eraser::new(room, t);
    match erasure {
        Erasure::Everyone => eraser.everyone(),
        Erasure::Seat(seat) => {
            let seat = people.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)?;
            match seat.place {
                Some(place) if !seat.removed => eraser.listed_student(place, &seat.comparable_name),
                _ => eraser.removed_namesakes(&seat.comparable_name),
            }
            eraser.seat(seat);
        }
        Erasure::Pupil(pupil) => {
            let Some(place) = people.places.iter().position(|place| place.pupil == Some(pupil))
            else {
                return Ok(Change::default());
            };
            eraser.listed_student(place, &comparable(&people.places[place].name));
        }
    }
    let mut change = eraser.change;
    change.events.push(Event::Erased { everyone: erasure == Erasure::Everyone });
    Ok(change)
}

/// Gathers the texts that take the place of what is erased.
struct Eraser<'a> {
    room: &'a Room,
    t: &'a Language,
    change: Change,
}

impl<'a> Eraser<'a> {
    fn new(room: &'a Room, t: &'a Language) -> Self {
        Self { room, t, change: Change::default() }
    }

    fn everyone(&mut self) {
        let people = &self.room.people;
        for seat in &people.seats {
            self.seat(seat);
        }
        for (team, name) in people.teams.iter().zip(team::default_names(self.t)) {
            self.change.set_text(TextSlot::TeamName(team.id), name);
        }
        for place in 0..people.places.len() {
            self.place(place);
        }
        self.blank(TextSlot::Title);
        self.blank(TextSlot::Prize);
    }

    /// A student who was removed and came back has had several seats.
    fn listed_student(&mut self, place: usize, comparable_name: &str) {
        for seat in &self.room.people.seats {
            if seat.place == Some(place) || seat.comparable_name == comparable_name {
                self.seat(seat);
            }
        }
        self.place(place);
    }

    /// Without a class list, a namesake who is still here may be somebody else.
    fn removed_namesakes(&mut self, comparable_name: &str) {
        for seat in &self.room.people.seats {
            if seat.removed && seat.comparable_name == comparable_name {
                self.seat(seat);
            }
        }
    }

    fn seat(&mut self, seat: &Seat) {
        for writing in self.room.writings.by(seat.id) {
            self.blank(TextSlot::Writing(writing.id));
        }
        let name = self.t.anonymous_student(seat.id.0).plain();
        self.change.set_text(TextSlot::SeatName(seat.id), name);
        if seat.removed {
            // Or else joining again from its phone would put the name back on it.
            self.change.records.push(PrivateRecord::SignedOut(seat.id));
        }
    }

    fn place(&mut self, place: usize) {
        self.blank(TextSlot::PlaceName(place));
        self.blank(TextSlot::PlacePupil(place));
    }

    fn blank(&mut self, slot: TextSlot) {
        self.change.set_text(slot, String::new());
    }
}
