//! Taking people's names and words out of a room. What they played stays.

use super::team;
use crate::{
    room::{
        Change, PeopleEvent, PrivateRecord, Pupil, Rejection, Room, Seat, SeatId, TeamId, TextSlot,
        Topic, searchable,
    },
    text::Language,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Erasure {
    /// Erases one seat, in this room only.
    Seat(SeatId),
    /// A student in a class, whether they tapped their name, typed it or never came.
    Pupil(Pupil),
    /// All that a team has written as its plan, in every activity.
    Plans(TeamId),
    Everyone,
}

impl Room {
    /// The listed student who goes with a seat that is erased. They go from every room, for good,
    /// so a seat that was renamed is not taken for the student whose name it once tapped.
    pub fn pupil_erased_with(&self, seat: SeatId) -> Option<i64> {
        let seat = self.people.seats.get(seat.index())?;
        let is_called_so = |&place: &usize| {
            self.options.nicknames || self.people.places[place].is_called(&seat.name)
        };
        let place = seat.place.filter(is_called_so).or(self.people.place_named(&seat.name))?;
        let is_another_students =
            self.people.holder_of(place).is_some_and(|held| held.id != seat.id);
        self.people.places[place].pupil.filter(|_| !is_another_students)
    }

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
    erasure: &Erasure,
    t: &Language,
) -> Result<Change, Rejection> {
    let people = &room.people;
    let mut eraser = Eraser::new(room, t);
    match erasure {
        Erasure::Everyone => eraser.everyone(),
        Erasure::Seat(seat) => {
            let seat = people.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)?;
            eraser.removed_namesakes(seat);
            eraser.seat(seat);
            // Once a class has been deleted, this copy of its list is the only one.
            if let Some(place) =
                room.pupil_erased_with(seat.id).and_then(|own| people.place_of(own))
            {
                eraser.place(place);
            }
        }
        Erasure::Plans(team) => eraser.plans(*team),
        Erasure::Pupil(pupil) => eraser.listed_student(pupil),
    }
    if eraser.change.is_empty() {
        return Ok(Change::default());
    }
    let mut change = eraser.change;
    change.push(PeopleEvent::Erased { everyone: *erasure == Erasure::Everyone });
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
        for &(activity, board) in self.room.board_names.keys() {
            self.blank(TextSlot::BoardName(activity, board));
        }
        self.room.notes().for_each(|(slot, _)| self.blank(slot));
        self.blank(TextSlot::Title);
        self.blank(TextSlot::Prize);
        self.blank(TextSlot::Instructions);
        self.change.records.push(PrivateRecord::Class(None));
    }

    /// A student who was removed and came back has had several seats.
    fn listed_student(&mut self, pupil: &Pupil) {
        let people = &self.room.people;
        let place = people.place_of(pupil.number);
        let name = searchable(&pupil.name);
        let mut others = people.places.iter().filter(|other| other.pupil != Some(pupil.number));
        let has_namesake = others.any(|other| searchable(&other.name) == name);
        for seat in &people.seats {
            let has_tapped = place.is_some() && seat.place == place;
            // In an old room, a teacher may have mended a wrong tap by giving the seat the right name.
            let is_theirs = match people.place_named(&seat.name) {
                _ if seat.place.is_some_and(|own| people.places[own].is_called(&seat.name)) => {
                    has_tapped
                }
                Some(named) => Some(named) == place,
                None if seat.place.is_some() => has_tapped,
                None => !has_namesake && searchable(&seat.name) == name,
            };
            if is_theirs {
                self.seat(seat);
            } else if has_tapped {
                self.change.push(PeopleEvent::SeatLinked { seat: seat.id, place: None });
            }
        }
        if let Some(place) = place {
            self.place(place);
        }
    }

    /// Without a class list, a namesake who is still here may be somebody else.
    fn removed_namesakes(&mut self, erased: &Seat) {
        let name = searchable(&erased.name);
        for seat in &self.room.people.seats {
            if seat.removed && seat.id != erased.id && searchable(&seat.name) == name {
                self.seat(seat);
            }
        }
    }

    fn seat(&mut self, seat: &Seat) {
        for writing in self.room.writings.by(seat.id) {
            self.blank(TextSlot::Writing(writing.id));
            self.blank(TextSlot::Reply(writing.id));
        }
        for program in self.room.programs() {
            if program.author == seat.id && !program.text.is_empty() {
                self.blank(TextSlot::Program(program.id));
            }
        }
        self.notes_naming(&seat.name);
        self.change.push(PeopleEvent::SeatErased { seat: seat.id });
        let name = self.t.anonymous_student(seat.id.0).plain();
        self.change.set_text(TextSlot::SeatName(seat.id), name);
        // A device's key would join the seat to the child's card, and to their seats in other rooms.
        self.change.records.push(PrivateRecord::SignedOut(seat.id));
        self.change.records.push(PrivateRecord::Claim(seat.id, None));
        self.blank(TextSlot::SeatCode(seat.id));
    }

    /// A teacher's note may have any one part of the name.
    fn notes_naming(&mut self, name: &str) {
        let parts: Vec<String> = name.split_whitespace().map(searchable).collect();
        for (slot, note) in self.room.notes() {
            let note = searchable(note);
            if parts.iter().any(|part| part.chars().count() > 1 && note.contains(part.as_str())) {
                self.blank(slot);
            }
        }
    }

    fn plans(&mut self, team: TeamId) {
        for writing in self.room.writings() {
            if matches!(writing.topic, Topic::Plan { team: own, .. } if own == team)
                && !writing.text.is_empty()
            {
                self.blank(TextSlot::Writing(writing.id));
            }
        }
    }

    fn place(&mut self, place: usize) {
        self.notes_naming(&self.room.people.places[place].name);
        self.blank(TextSlot::PlaceName(place));
        self.blank(TextSlot::PlacePupil(place));
    }

    fn blank(&mut self, slot: TextSlot) {
        self.change.set_text(slot, String::new());
    }
}
