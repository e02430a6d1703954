//! A running game, as one student sees it.

use std::{
    hash::{Hash, Hasher},
    ops::Deref,
};

use crate::{
    room::SetAside,
    room::{Ask, Choice, Game, Gate, Room, SeatId, Side},
    view::{Badge, GameView, so_far::MOST_LINKS_IN_A_TURN},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct SeatGame {
    pub game: GameView,
    /// The student's side, unless they are watching.
    pub side: Option<Side>,
    pub ask: Option<Ask>,
    /// What they have said at this turn.
    pub own: Option<Choice>,
    /// It is this student's side to act, and its commonest choice will be played.
    pub is_vote: bool,
    pub tally: Option<TeamTally>,
    /// This game is only beginning, and the student's friendly was stopped to make way for it.
    pub follows_stopped_friendly: bool,
}

/// A team's suggestions, which a member sees only after making their own suggestion.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeamTally {
    pub votes: Vec<(Choice, usize)>,
    pub suggested: usize,
    pub members: usize,
    pub captain: Option<String>,
    pub anyone_may_play: bool,
}

impl SeatGame {
    pub(super) fn of(room: &Room, game: &Game, seat: SeatId) -> Self {
        let side = room.side_of(game, seat);
        let suggestion = game.turn.suggestions.get(&seat);
        let sees_tally =
            suggestion.is_some() && room.takes_suggestions(game) && !room.takes_votes(game);
        Self {
            game: GameView::with_links(room, game, MOST_LINKS_IN_A_TURN),
            side,
            ask: room.ask(game, seat),
            own: suggestion.or(game.turn.answers.get(&seat)).copied(),
            is_vote: side == Some(game.to_act()) && room.takes_votes(game),
            tally: sees_tally.then(|| TeamTally::of(room, game)),
            follows_stopped_friendly: game.order.is_none()
                && has_displaced_friendly(room, game, seat),
        }
    }

    /// `None` for a student who is watching.
    pub fn opponent(&self) -> Option<&Badge> {
        self.side.map(|side| &self.game.sides[side.other()])
    }

    /// Whether the game is held up by another student, and not by this one or the computer.
    pub fn waits_for_classmate(&self) -> bool {
        self.ask.is_none() && self.game.actor().player.is_students()
    }
}

fn has_displaced_friendly(room: &Room, game: &Game, seat: SeatId) -> bool {
    let mut earlier = room.games().iter().rev().filter(|other| other.started_at < game.started_at);
    let Some(round_before) = earlier.next().filter(|_| game.stage.is_tournament()) else {
        return false;
    };
    let started_with_it = earlier.take_while(|other| other.started_at == round_before.started_at);
    started_with_it.chain([round_before]).any(|other| {
        other.set_aside == Some(SetAside::GaveWay) && other.line_ups.side_of(seat).is_some()
    })
}

impl TeamTally {
    fn of(room: &Room, game: &Game) -> Self {
        let turn = &game.turn;
        Self {
            votes: turn.tally(),
            suggested: turn.suggestions.len(),
            members: room.members(&game.players[game.to_act()]).len(),
            captain: match turn.gate {
                Gate::Captain(captain) => Some(room[captain].name.clone()),
                Gate::Closed | Gate::Open => None,
            },
            anyone_may_play: turn.gate == Gate::Open,
        }
    }
}

/// Left out of the hash of whatever holds it, so that it can be tagged and sent by itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Unhashed<T>(Box<T>);

impl<T> Unhashed<T> {
    pub(super) fn new(part: T) -> Self {
        Self(Box::new(part))
    }
}

impl<T> Hash for Unhashed<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Deref for Unhashed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
