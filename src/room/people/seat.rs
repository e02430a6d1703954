//! One student in a room, and the ways of finding them.

use crate::room::{GameId, Room, SeatId, TeamId, TokenHash, WritingId, comparable};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Seat {
    pub id: SeatId,
    pub name: String,
    pub team: TeamId,
    /// Typed with the name, it gets the seat back on another device.
    pub code: String,
    pub claim: Option<TokenHash>,
    pub removed: bool,
    /// Its place on the class list. Removing the seat frees that name again.
    pub place: Option<usize>,
    pub(in crate::room) comparable_name: String,
    /// Those that the student played alone, in any activity.
    pub games: Vec<GameId>,
    pub(in crate::room) writings: Vec<WritingId>,
}

impl Seat {
    pub(in crate::room) fn new(id: SeatId, team: TeamId) -> Self {
        let (name, code, comparable_name, games, writings) = Default::default();
        Self {
            id,
            name,
            team,
            code,
            claim: None,
            place: None,
            removed: false,
            comparable_name,
            games,
            writings,
        }
    }
}

impl Room {
    /// The seats that a token opens, or opened before they were removed.
    pub fn seats_of(&self, token: TokenHash) -> impl DoubleEndedIterator<Item = &Seat> {
        self.seats_by_token.get(&token).into_iter().flatten().map(|&seat| &self[seat])
    }

    pub fn opens(&self, token: TokenHash, seat: SeatId) -> bool {
        self.seats_of(token).any(|own| own.id == seat)
    }

    pub(in crate::room) fn seat_named(&self, name: &str) -> Option<&Seat> {
        let name = comparable(name);
        self.seats().find(|seat| seat.comparable_name == name)
    }
}
