//! What a room keeps outside its log, so that it can be erased: people's words, and their keys.

use super::{ActivityId, Room, SeatId, TeamId, WritingId, comparable};

/// The hash of a browser's cookie or of a script's token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TokenHash(pub [u8; 32]);

impl TokenHash {
    /// Two digits by which the teacher can tell which phone is asking for a seat.
    pub fn check_number(self) -> u8 {
        10 + self.0[0] % 90
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextSlot {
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
pub(crate) enum PrivateRecord {
    Text(TextSlot, String),
    /// This token opens this seat.
    Token(SeatId, TokenHash),
    /// The token that is waiting for the teacher to let it into this seat, if any.
    Claim(SeatId, Option<TokenHash>),
}

impl Room {
    pub fn apply_record(&mut self, record: PrivateRecord) {
        match record {
            PrivateRecord::Text(TextSlot::Title, text) => self.title = text,
            PrivateRecord::Text(TextSlot::Prize, text) => self.prize = text,
            PrivateRecord::Text(TextSlot::TeamName(team), text) => {
                self.teams[team.index()].name = text
            }
            PrivateRecord::Text(TextSlot::SeatName(seat), text) => {
                let seat = &mut self.seats[seat.index()];
                seat.comparable_name = comparable(&text);
                seat.name = text;
            }
            PrivateRecord::Text(TextSlot::SeatCode(seat), text) => {
                self.seats[seat.index()].code = text
            }
            PrivateRecord::Text(TextSlot::Hint(activity), text) => {
                self.activities[activity.index()].hint = text
            }
            PrivateRecord::Text(TextSlot::Writing(writing), text) => {
                self.writings[writing.index()].text = text
            }
            PrivateRecord::Text(TextSlot::PlaceName(place), text) => self.places[place].name = text,
            PrivateRecord::Text(TextSlot::PlacePupil(place), text) => {
                self.places[place].pupil = text.parse().ok()
            }
            PrivateRecord::Token(seat, token) => {
                self.seats_by_token.entry(token).or_default().insert(seat);
            }
            PrivateRecord::Claim(seat, token) => self.seats[seat.index()].claim = token,
        }
    }
}
