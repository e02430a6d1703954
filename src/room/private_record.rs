//! What a room keeps outside its log, so that it can be erased: people's words, and their tokens.

use super::{ActivityId, ProgramId, Proof, SeatId, TeamId, WritingId};

/// The hash of a browser's cookie or of a script's token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct TokenHash(pub [u8; 32]);

impl TokenHash {
    /// Two digits by which the teacher can tell which phone is asking for a seat.
    pub fn check_number(self) -> u8 {
        10 + self.0[0] % 90
    }
}

/// What a text is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextSlot {
    Title,
    Prize,
    TeamName(TeamId),
    SeatName(SeatId),
    SeatCode(SeatId),
    Hint(ActivityId),
    /// Of the board with this place in the activity's plan.
    BoardName(ActivityId, usize),
    Writing(WritingId),
    /// The teacher's, to a writing.
    Reply(WritingId),
    Program(ProgramId),
    /// The teacher's, on the starred moment with this place.
    Note(usize),
    /// The same, on a moment of the recap.
    RecalledNote(usize),
    /// What the teacher wrote for a homework's students.
    Instructions,
    PlaceName(usize),
    PlacePupil(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PrivateRecord {
    Text(TextSlot, String),
    /// The class that the room is for, if any.
    Class(Option<i64>),
    /// This token opens this seat, by this proof.
    Admitted(SeatId, TokenHash, Proof),
    /// This token no longer opens this seat.
    Revoked(SeatId, TokenHash),
    /// No token opens this seat any more.
    SignedOut(SeatId),
    /// The teacher has refused this token this seat. Only the latest is kept.
    Declined(SeatId, TokenHash),
    /// The token that is waiting for the teacher to let it into this seat, if any.
    Claim(SeatId, Option<TokenHash>),
}
