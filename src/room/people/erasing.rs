//! Taking people's names and words out of a room. What they played stays.

use crate::room::{
    Change, Event, PrivateRecord, Rejection, Room, Seat, SeatId, Team, TextSlot, comparable,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Erasure {
    Seat(SeatId),
    /// A student on the class list, whether they came or not.
    Pupil(i64),
    Everyone,
}

fn blank(slot: TextSlot) -> PrivateRecord {
    PrivateRecord::Text(slot, String::new())
}

impl Room {
    pub(in crate::room) fn erase(&self, erasure: Erasure) -> Result<Change, Rejection> {
        let records = match erasure {
            Erasure::Everyone => self.anonymising_records(),
            Erasure::Seat(seat) => {
                let seat = self.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)?;
                let place = seat.place.filter(|_| !seat.removed);
                let mut records = self.erasing_records(&seat.comparable_name, place);
                records.extend(seat_records(seat));
                records
            }
            Erasure::Pupil(pupil) => {
                let place = self.places.iter().position(|place| place.pupil == Some(pupil));
                let records = |place: usize| {
                    self.erasing_records(&comparable(&self.places[place].name), Some(place))
                };
                place.map(records).unwrap_or_default()
            }
        };
        let erased = Event::Erased { everyone: erasure == Erasure::Everyone };
        Ok(Change {
            events: (!records.is_empty()).then_some(erased).into_iter().collect(),
            records,
            seat: None,
        })
    }

    /// A student who was removed and came back has had several seats. But one who is still here
    /// under the same name may be somebody else, so only a place on the list vouches for those.
    fn erasing_records(&self, comparable_name: &str, place: Option<usize>) -> Vec<PrivateRecord> {
        let theirs = |seat: &&Seat| match place {
            Some(_) => seat.place == place || seat.comparable_name == comparable_name,
            None => seat.removed && seat.comparable_name == comparable_name,
        };
        let seats = self.seats.iter().filter(theirs).flat_map(seat_records);
        seats.chain(place.into_iter().flat_map(place_records)).collect()
    }

    /// The records that take out every name and written answer, and every link to a class list.
    pub fn anonymising_records(&self) -> Vec<PrivateRecord> {
        let seats = self.seats.iter().flat_map(seat_records);
        let teams = self.teams.iter().map(|team| {
            PrivateRecord::Text(TextSlot::TeamName(team.id), Team::new(team.id.index()).name)
        });
        let places = (0..self.places.len()).flat_map(place_records);
        seats
            .chain(teams)
            .chain(places)
            .chain([TextSlot::Title, TextSlot::Prize].map(blank))
            .collect()
    }
}

fn seat_records(seat: &Seat) -> impl Iterator<Item = PrivateRecord> {
    let writings = seat.writings.iter().map(|&writing| blank(TextSlot::Writing(writing)));
    writings
        .chain([PrivateRecord::Text(TextSlot::SeatName(seat.id), format!("Student {}", seat.id))])
}

fn place_records(place: usize) -> [PrivateRecord; 2] {
    [TextSlot::PlaceName(place), TextSlot::PlacePupil(place)].map(blank)
}
