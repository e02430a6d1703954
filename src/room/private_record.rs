//! What a room keeps outside its log, so that it can be erased: people's words, and their keys.

use super::{ActivityId, Room, SeatId, TeamId, WritingId, comparable};

/// The hash of a browser's cookie or of a script's token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct KeyHash(pub [u8; 32]);

impl KeyHash {
    /// Two digits by which the teacher can tell which phone is asking for a seat.
    pub fn check_number(self) -> u8 {
        10 + self.0[0] % 90
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextKey {
    Title,
    Prize,
    TeamName(TeamId),
    SeatName(SeatId),
    SeatCode(SeatId),
    Hint(ActivityId),
    Writing(WritingId),
    PlaceName(usize),
    PlacePupil(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Note {
    Text(TextKey, String),
    /// This key opens this seat.
    Key(SeatId, KeyHash),
    /// The key that is waiting for the teacher to let it into this seat, if any.
    Claim(SeatId, Option<KeyHash>),
}

impl Room {
    pub fn apply_note(&mut self, note: Note) {
        match note {
            Note::Text(TextKey::Title, text) => self.title = text,
            Note::Text(TextKey::Prize, text) => self.prize = text,
            Note::Text(TextKey::TeamName(team), text) => self.teams[team.index()].name = text,
            Note::Text(TextKey::SeatName(seat), text) => {
                let seat = &mut self.seats[seat.index()];
                seat.comparable_name = comparable(&text);
                seat.name = text;
            }
            Note::Text(TextKey::SeatCode(seat), text) => self.seats[seat.index()].code = text,
            Note::Text(TextKey::Hint(activity), text) => {
                self.activities[activity.index()].hint = text
            }
            Note::Text(TextKey::Writing(writing), text) => {
                self.writings[writing.index()].text = text
            }
            Note::Text(TextKey::PlaceName(place), text) => self.places[place].name = text,
            Note::Text(TextKey::PlacePupil(place), text) => {
                self.places[place].pupil = text.parse().ok()
            }
            Note::Key(seat, key) => {
                self.seats_by_key.entry(key).or_default().insert(seat);
            }
            Note::Claim(seat, key) => self.seats[seat.index()].claim = key,
        }
    }
}
