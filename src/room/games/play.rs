//! Taking a turn: who may speak, who may play, and what is recorded when they do.

use rand::{RngExt, seq::IteratorRandom};

use crate::room::{
    Choice, Context, Countdown, DecisionKind, Ending, Event, Game, Gate, Millis, Mover, Player,
    Rejection, Room, SeatId, TeamPolicy, TurnRef,
    event::{Decided, Moved},
    time::Moment,
};

/// A member may change their mind, but not fill the disk by doing so.
const MAX_PROPOSALS_IN_A_TURN: u8 = 10;

/// What a seat is asked for now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ask {
    Proposal,
    Play,
    /// A spectator's "what would you take?".
    Answer,
}

impl Room {
    pub fn ask(&self, game: &Game, seat: SeatId) -> Option<Ask> {
        if !game.is_running() || self.time.is_paused() {
            return None;
        }
        match self.side_of(game, seat) {
            Some(side) if side != game.to_act() => None,
            Some(_) if !self.takes_proposals(game) => Some(Ask::Play),
            Some(_) if !game.turn.proposals.contains_key(&seat) => Some(Ask::Proposal),
            Some(_) => self.may_play(game, seat).then_some(Ask::Play),
            None => (self.may_answer(game, seat) && !game.turn.answers.contains_key(&seat))
                .then_some(Ask::Answer),
        }
    }

    /// Whether anyone is waiting for this student to say something.
    pub fn awaits(&self, seat: SeatId) -> bool {
        let in_debrief = self.debrief.as_ref().and_then(|debrief| {
            Some(!debrief.answers[debrief.open_question()?].contains_key(&seat))
        });
        let asked_in = |game| self.ask(game, seat).is_some();
        in_debrief == Some(true)
            || self.game_of(seat).map_or_else(|| self.running_games().any(asked_in), asked_in)
    }

    /// Whether the side to act is a team that proposes before it plays.
    pub fn takes_proposals(&self, game: &Game) -> bool {
        self[game.activity].turn_rules().decide == TeamPolicy::Captain
            && self.members(&game.players[game.to_act()]).len() > 1
    }

    fn may_play(&self, game: &Game, seat: SeatId) -> bool {
        !self.takes_proposals(game) || [Gate::Captain(seat), Gate::Open].contains(&game.turn.gate)
    }

    /// The computer moves too soon for anyone to be asked about its turn.
    fn may_answer(&self, game: &Game, seat: SeatId) -> bool {
        game.stage.is_tournament()
            && self.game_of(seat).is_none()
            && game.players[game.to_act()] != Player::Computer
    }

    /// When the turn clock runs out, if this turn has one.
    pub(in crate::room) fn turn_deadline(&self, game: &Game) -> Option<Moment> {
        let timed = game.is_running() && game.players[game.to_act()].is_students();
        let clock = self[game.activity].turn_rules().clock.filter(|_| timed)?;
        Some(game.turn.began.plus(Millis::from(clock.seconds) * 1000))
    }

    pub fn turn_countdown(&self, game: &Game) -> Option<Countdown> {
        self.turn_deadline(game).map(|end| self.time.countdown(end))
    }

    /// The game, if `turn` is its turn in progress and `choice` is legal there.
    fn check_turn(&self, turn: TurnRef, choice: Choice) -> Result<&Game, Rejection> {
        let game = self.find_game(turn.game)?;
        if !game.is_running() || turn.ply != game.ply {
            return Err(Rejection::Stale);
        }
        match (choice, game.order) {
            (Choice::First(_), None) | (Choice::Take(_), Some(_)) => Ok(game),
            (Choice::First(_), Some(_)) => Err(Rejection::Stale),
            (Choice::Take(_), None) => Err(Rejection::OrderFirst),
        }
    }

    pub(in crate::room) fn propose(
        &self,
        seat: SeatId,
        turn: TurnRef,
        choice: Choice,
        now: Millis,
    ) -> Result<Vec<Event>, Rejection> {
        let game = self.check_turn(turn, choice)?;
        self.check_not_paused()?;
        let (kind, earlier, most) = match self.side_of(game, seat) {
            Some(side) if side == game.to_act() => {
                (DecisionKind::Proposal, &game.turn.proposals, MAX_PROPOSALS_IN_A_TURN)
            }
            None if self.may_answer(game, seat) => (DecisionKind::Answer, &game.turn.answers, 1),
            _ => return Err(Rejection::NotYourTurn),
        };
        check_legal(game, choice)?;
        match earlier.get(&seat) {
            Some(&same) if same == choice => Ok(Vec::new()),
            Some(_) if game.turn.spoken[&seat] >= most => Err(Rejection::AlreadyAnswered),
            _ => Ok(vec![self.decided(game, seat, kind, choice, now)]),
        }
    }

    pub(in crate::room) fn play_as_seat(
        &self,
        seat: SeatId,
        turn: TurnRef,
        choice: Choice,
        now: Millis,
    ) -> Result<Vec<Event>, Rejection> {
        let side = self.side_of(self.find_game(turn.game)?, seat).ok_or(Rejection::NotYourGame)?;
        let game = self.check_turn(turn, choice)?;
        self.check_not_paused()?;
        if side != game.to_act() {
            return Err(Rejection::NotYourTurn);
        }
        check_legal(game, choice)?;
        if !self.may_play(game, seat) {
            return Err(Rejection::CaptainPlays);
        }
        // A member who has proposed has already said what they think; this move is the team's.
        let own = !game.turn.proposals.contains_key(&seat);
        let decided = own.then(|| self.decided(game, seat, DecisionKind::Move, choice, now));
        Ok(decided.into_iter().chain(self.played(game, choice, Mover::Seat(seat), now)).collect())
    }

    pub(in crate::room) fn play_as_teacher(
        &self,
        turn: TurnRef,
        choice: Choice,
        now: Millis,
    ) -> Result<Vec<Event>, Rejection> {
        let game = self.check_turn(turn, choice)?;
        if game.players[game.to_act()] == Player::Computer {
            return Err(Rejection::NotYourTurn);
        }
        check_legal(game, choice)?;
        Ok(self.played(game, choice, Mover::Teacher, now))
    }

    pub(in crate::room) fn play_as_computer(
        &self,
        game: &Game,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        let solver = context.solver.ok_or(Rejection::SolverMissing)?;
        let take = solver.choose(game.position(), context.rng).ok_or(Rejection::Stale)?;
        Ok(self.played(game, Choice::Take(take), Mover::Computer, context.now))
    }

    /// Plays the leading proposal, or a random choice if there is none.
    pub(in crate::room) fn play_as_clock(
        &self,
        game: &Game,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        let tally = game.turn.tally();
        let leading = tally.iter().filter(|(_, votes)| *votes == tally[0].1).choose(context.rng);
        let choice = match (leading, game.order) {
            (Some(&(choice, _)), _) => choice,
            (None, None) => Choice::First(context.rng.random()),
            (None, Some(_)) => {
                let take = game.board().legal_moves(game.position()).choose(context.rng);
                Choice::Take(take.ok_or(Rejection::Stale)?)
            }
        };
        Ok(self.played(game, choice, Mover::Clock, context.now))
    }

    pub(in crate::room) fn check_not_paused(&self) -> Result<(), Rejection> {
        if self.time.is_paused() { Err(Rejection::Paused) } else { Ok(()) }
    }

    fn thinking(&self, game: &Game, now: Millis) -> Millis {
        self.time.moment(now).since(game.turn.began)
    }

    fn decided(
        &self,
        game: &Game,
        seat: SeatId,
        kind: DecisionKind,
        choice: Choice,
        now: Millis,
    ) -> Event {
        let (number, thinking) = (game.number(), self.thinking(game, now));
        let first = !game.answered.contains(&(seat, number));
        let TurnRef { game, ply } = game.turn_ref();
        Event::Decided(Decided { game, ply, number, seat, kind, choice, first, thinking })
    }

    fn played(&self, game: &Game, choice: Choice, by: Mover, now: Millis) -> Vec<Event> {
        let side = game.to_act();
        let take = match choice {
            Choice::First(first) => {
                return vec![Event::OrderChosen { game: game.id, first: side.or_other(first), by }];
            }
            Choice::Take(take) => take,
        };
        let outcome = game.board().play_checked(game.position(), &game.deal, take);
        let moved = Event::Moved(Moved {
            game: game.id,
            ply: game.ply,
            number: game.number(),
            side,
            take,
            left: outcome.position().piles().to_vec(),
            by,
            thinking: self.thinking(game, now),
        });
        let ended = outcome.mover_won().map(|won| Event::GameEnded {
            game: game.id,
            winner: side.or_other(won),
            ending: Ending::Played,
        });
        std::iter::once(moved).chain(ended).collect()
    }
}

fn check_legal(game: &Game, choice: Choice) -> Result<(), Rejection> {
    match choice {
        Choice::First(_) => Ok(()),
        Choice::Take(take) => game.board().check(game.position(), take).map_err(Rejection::Illegal),
    }
}
