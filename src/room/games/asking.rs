//! Who is being asked for what, and how long they have.

use crate::room::{Countdown, Game, Gate, Millis, Room, SeatId, TeamPolicy, time::Moment};

/// What a seat is asked for now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ask {
    Suggestion,
    Play,
    /// A spectator's "what would you take?".
    Answer,
}

impl Room {
    pub fn ask(&self, game: &Game, seat: SeatId) -> Option<Ask> {
        if !game.is_running() || self.time.is_paused() {
            return None;
        }
        let Some(side) = self.side_of(game, seat) else {
            let is_asked = may_answer(self, game, seat) && !game.turn.answers.contains_key(&seat);
            return is_asked.then_some(Ask::Answer);
        };
        if side != game.to_act() {
            None
        } else if self.takes_suggestions(game) && !game.turn.suggestions.contains_key(&seat) {
            Some(Ask::Suggestion)
        } else {
            may_play(self, game, seat).then_some(Ask::Play)
        }
    }

    /// Whether anyone is waiting for this student to say something.
    pub fn awaits(&self, seat: SeatId) -> bool {
        let is_in_check = self.check_asking(seat).is_some();
        if is_in_check || self.open_check().is_some() {
            return is_in_check;
        }
        if self.debrief().is_some_and(|debrief| debrief.awaits(seat)) {
            return true;
        }
        match self.game_of(seat) {
            Some(own) => self.ask(own, seat).is_some(),
            None => self.games_on_the_wall().any(|watched| self.ask(watched, seat).is_some()),
        }
    }

    /// Whether the side to act is a team whose members suggest or vote before its move is played.
    pub fn takes_suggestions(&self, game: &Game) -> bool {
        let members = self.members(game.actor()).len();
        match self[game.activity].turn_rules().decide {
            TeamPolicy::Captain => members > 1,
            TeamPolicy::Vote => members > 0,
            TeamPolicy::Anyone => false,
        }
    }

    /// Whether the commonest suggestion will be played, with no captain.
    pub fn takes_votes(&self, game: &Game) -> bool {
        self[game.activity].turn_rules().decide == TeamPolicy::Vote && self.takes_suggestions(game)
    }

    /// The members who have said nothing at this turn, but for those who let their last turns go by.
    ///
    /// A vote waits for those too until half have voted, or a quick few would choose every move.
    pub fn awaited_members<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = SeatId> {
        let members = self.members(game.actor());
        let waits_for_most =
            self.takes_votes(game) && 2 * game.turn.suggestions.len() < members.len();
        members.iter().copied().filter(move |&seat| {
            !game.turn.suggestions.contains_key(&seat)
                && (waits_for_most || !self.taking_part.is_distracted(seat))
        })
    }

    /// When the turn clock runs out, if this turn has one.
    pub(in crate::room) fn turn_deadline(&self, game: &Game) -> Option<Moment> {
        if !game.is_running() || !game.actor().is_students() {
            return None;
        }
        let clock = self[game.activity].turn_rules().clock?;
        Some(self.able_to_move_since(game)?.plus(Millis::from(clock.seconds) * 1000))
    }

    pub fn turn_countdown(&self, game: &Game) -> Option<Countdown> {
        self.turn_deadline(game).map(|end| self.time.countdown(end))
    }
}

/// Whether this member of the side to act may make its move.
pub(super) fn may_play(room: &Room, game: &Game, seat: SeatId) -> bool {
    let has_the_say = [Gate::Captain(seat), Gate::Open].contains(&game.turn.gate);
    !room.takes_suggestions(game) || (has_the_say && !room.takes_votes(game))
}

/// Whether this spectator may say what they would play. The computer moves too soon for anyone to be asked about its turn.
pub(super) fn may_answer(room: &Room, game: &Game, seat: SeatId) -> bool {
    game.stage.is_tournament()
        && !game.stage.is_friendly()
        && room.game_of(seat).is_none()
        && !game.actor().moves_by_itself()
}
