//! Taking people's names and words out of a room. What they played stays.

use crate::room::{Change, Event, Note, Rejection, Room, Seat, SeatId, Team, TextKey, comparable};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Erasure {
    Seat(SeatId),
    /// A student on the class list, whether they came or not.
    Pupil(i64),
    Everyone,
}

fn blank(key: TextKey) -> Note {
    Note::Text(key, String::new())
}

impl Room {
    pub(in crate::room) fn erase(&self, erasure: Erasure) -> Result<Change, Rejection> {
        let notes = match erasure {
            Erasure::Everyone => self.anonymising_notes(),
            Erasure::Seat(seat) => {
                let seat = self.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)?;
                let place = seat.place.filter(|_| !seat.removed);
                let mut notes = self.erasing_notes(&seat.comparable_name, place);
                notes.extend(seat_notes(seat));
                notes
            }
            Erasure::Pupil(pupil) => {
                let place = self.places.iter().position(|place| place.pupil == Some(pupil));
                let notes = |place: usize| {
                    self.erasing_notes(&comparable(&self.places[place].name), Some(place))
                };
                place.map(notes).unwrap_or_default()
            }
        };
        let erased = Event::Erased { everyone: erasure == Erasure::Everyone };
        Ok(Change {
            events: (!notes.is_empty()).then_some(erased).into_iter().collect(),
            notes,
            seat: None,
        })
    }

    /// A student who was removed and came back has had several seats. But one who is still here
    /// under the same name may be somebody else, so only a place on the list vouches for those.
    fn erasing_notes(&self, comparable_name: &str, place: Option<usize>) -> Vec<Note> {
        let theirs = |seat: &&Seat| match place {
            Some(_) => seat.place == place || seat.comparable_name == comparable_name,
            None => seat.removed && seat.comparable_name == comparable_name,
        };
        let seats = self.seats.iter().filter(theirs).flat_map(seat_notes);
        seats.chain(place.into_iter().flat_map(place_notes)).collect()
    }

    /// The notes that take out every name and written answer, and every link to a class list.
    pub fn anonymising_notes(&self) -> Vec<Note> {
        let seats = self.seats.iter().flat_map(seat_notes);
        let teams = self
            .teams
            .iter()
            .map(|team| Note::Text(TextKey::TeamName(team.id), Team::new(team.id.index()).name));
        let places = (0..self.places.len()).flat_map(place_notes);
        seats
            .chain(teams)
            .chain(places)
            .chain([TextKey::Title, TextKey::Prize].map(blank))
            .collect()
    }
}

fn seat_notes(seat: &Seat) -> impl Iterator<Item = Note> {
    let writings = seat.writings.iter().map(|&writing| blank(TextKey::Writing(writing)));
    writings.chain([Note::Text(TextKey::SeatName(seat.id), format!("Student {}", seat.id))])
}

fn place_notes(place: usize) -> [Note; 2] {
    [TextKey::PlaceName(place), TextKey::PlacePupil(place)].map(blank)
}
