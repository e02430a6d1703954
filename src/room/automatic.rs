//! What the room does by itself. It all follows from the state, so it resumes after a restart.

use std::collections::BTreeSet;

use super::{
    Change, Context, Countdown, Game, GameEvent, GameId, Gate, Millis, Pace, Presence, Rejection,
    Room, RoomEvent, SeatId, TournamentEvent,
    games::{
        new_game::{self, NewGame},
        play,
    },
};
use crate::nim::Board;

/// The same before every move, since hesitation would give the position away.
const COMPUTER_PAUSE: Millis = 1_500;
/// From the first suggestion until the team goes on without the others.
const WAIT_FOR_PROPOSALS: Millis = 20_000;
/// How long a captain has before any member may play.
const WAIT_FOR_CAPTAIN: Millis = 45_000;
/// A time that has always passed.
const AT_ONCE: Millis = 0;

/// A command that nobody sends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Auto {
    StartGames,
    DrawLots,
    StartHuddle,
    AutomatonMoves(GameId),
    NameCaptain(GameId),
    CloseVote(GameId),
    ThrowTurnOpen(GameId),
    ClockPlays(GameId),
    /// The server was asleep or stopped from this moment until now.
    Interrupted {
        since: Millis,
    },
}

impl Room {
    /// The next automatic command, and when it is due. That may be in the past.
    pub fn due(&self, presence: &Presence) -> Option<(Millis, Auto)> {
        if self.time.is_paused() {
            return None;
        }
        if self.activity().is_under_way() && self.activity().rules().has_lots_to_draw(self) {
            return Some((AT_ONCE, Auto::DrawLots));
        }
        if self.running_tournament().is_ok_and(|tournament| tournament.is_huddle_due(self)) {
            return Some((AT_ONCE, Auto::StartHuddle));
        }
        let ready = ready_games(self);
        let starts = ready.iter().map(|game| (start_time(self, game), Auto::StartGames));
        let turns = self
            .running_games()
            .flat_map(|game| [due_in_turn(self, game, presence), due_by_clock(self, game)]);
        starts.chain(turns.flatten()).min_by_key(|&(at, _)| at)
    }

    /// Whether students are racing a countdown, so that lost time would be theirs.
    pub fn has_running_clock(&self, now: Millis) -> bool {
        let turns = self.running_games().filter_map(|game| self.turn_countdown(game));
        let mut countdowns = turns.chain(self.activity().countdown(self));
        countdowns
            .any(|countdown| matches!(countdown, Countdown::Running { ends_at } if ends_at > now))
    }

    /// The board whose solver the context must bring for this command.
    pub fn board_to_solve(&self, auto: Auto) -> Option<&Board> {
        if let Auto::AutomatonMoves(game) = auto { Some(self[game].board()) } else { None }
    }
}

fn ready_games(room: &Room) -> Vec<NewGame> {
    room.activity().running_rules().map_or(Vec::new(), |rules| rules.ready_games(room))
}

fn start_time(room: &Room, game: &NewGame) -> Millis {
    game.not_before.map_or(AT_ONCE, |moment| room.time.wall(moment))
}

fn due_in_turn(room: &Room, game: &Game, presence: &Presence) -> Option<(Millis, Auto)> {
    let turn = &game.turn;
    if game.actor().moves_by_itself() {
        let at = match room.options.pace {
            Pace::Instant => AT_ONCE,
            Pace::Teacher => room.time.wall(turn.began.plus(COMPUTER_PAUSE)),
        };
        return Some((at, Auto::AutomatonMoves(game.id)));
    }
    if !room.takes_suggestions(game) {
        return None;
    }
    if room.takes_votes(game) {
        return Some((vote_closes(room, game, presence)?, Auto::CloseVote(game.id)));
    }
    match turn.gate {
        Gate::Closed => Some((waiting_ends(room, game, presence)?, Auto::NameCaptain(game.id))),
        Gate::Captain(_) => {
            let at = room.time.wall(turn.captain_since?.plus(WAIT_FOR_CAPTAIN));
            Some((at, Auto::ThrowTurnOpen(game.id)))
        }
        Gate::Open => None,
    }
}

/// When a team stops waiting for suggestions. It is `None` until the first has been made.
fn waiting_ends(room: &Room, game: &Game, presence: &Presence) -> Option<Millis> {
    let time_is_up = room.time.wall(game.turn.first_suggestion?.plus(WAIT_FOR_PROPOSALS));
    let last_one_absent = room.awaited_members(game).map(|seat| presence.absent_from(seat)).max();
    Some(time_is_up.min(last_one_absent.unwrap_or(AT_ONCE)))
}

/// Where nothing waits for the teacher, every vote is waited for, so that a script gets the same result at any speed.
fn vote_closes(room: &Room, game: &Game, presence: &Presence) -> Option<Millis> {
    match room.options.pace {
        Pace::Teacher => waiting_ends(room, game, presence),
        Pace::Instant => {
            (game.turn.suggestions.len() == room.members(game.actor()).len()).then_some(AT_ONCE)
        }
    }
}

fn due_by_clock(room: &Room, game: &Game) -> Option<(Millis, Auto)> {
    let clock = room[game.activity].turn_rules().clock?;
    if !clock.strict {
        return None;
    }
    Some((room.time.wall(room.turn_deadline(game)?), Auto::ClockPlays(game.id)))
}

pub(super) fn decide(
    room: &Room,
    auto: Auto,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    match auto {
        Auto::StartGames => {
            let mut games = ready_games(room);
            games.retain(|game| start_time(room, game) <= context.now);
            Ok(new_game::start(room, games, context))
        }
        Auto::DrawLots => Ok(room.activity().rules().draw_lots(room, context)),
        Auto::StartHuddle => Ok(TournamentEvent::HuddleStarted.into()),
        Auto::CloseVote(game) => play::close_vote(room, room[game].ballot(), context),
        Auto::AutomatonMoves(game) => play::as_automaton(room, &room[game], context),
        Auto::ClockPlays(game) => play::as_clock(room, &room[game], context),
        Auto::NameCaptain(game) => name_captain(room, &room[game], context),
        Auto::ThrowTurnOpen(game) => Ok(GameEvent::TurnThrownOpen { game }.into()),
        Auto::Interrupted { since } => Ok(give_time_back(room, since, context.now)),
    }
}

/// Members take turns as captain. One who has suggested is preferred, since their phone is known to
/// work. A latecomer may have come from the other side, so they are the last choice.
fn name_captain(room: &Room, game: &Game, context: &Context<'_>) -> Result<Change, Rejection> {
    let earlier = game.line_ups.starters(game.to_act());
    let suggesters: BTreeSet<SeatId> = game.turn.suggestions.keys().copied().collect();
    let earlier_suggesters = &earlier & &suggesters;
    let is_present = |seat: &SeatId| context.presence.is_present(*seat, context.now);
    let earlier_and_present = earlier.into_iter().filter(is_present).collect();

    let preferences = [earlier_suggesters, earlier_and_present, suggesters];
    let candidates = preferences.iter().find(|seats| !seats.is_empty()).ok_or(Rejection::Stale)?;
    let last_captain = room.people.last_captain(*game.actor());
    let next_in_line = candidates.iter().find(|&&seat| Some(seat) > last_captain);
    let seat = *next_in_line.or(candidates.first()).ok_or(Rejection::Stale)?;
    Ok(GameEvent::CaptainNamed { game: game.id, seat }.into())
}

/// Pauses the room from when the server went away, if a clock was running then.
///
/// If the machine's clock has been put back, pausing and resuming lets the room's own clock carry on
/// from where it was. Otherwise all that is due would wait until the machine had caught up.
fn give_time_back(room: &Room, since: Millis, now: Millis) -> Change {
    let was_racing = room.has_running_clock(since);
    let is_live = !room.time.is_paused() && !room.activity().is_over(room);
    let has_gone_back = is_live && since - now > COMPUTER_PAUSE;
    if !was_racing && !has_gone_back {
        return Change::default();
    }
    let mut change = Change::from(RoomEvent::Paused { since, interrupted: true });
    if room.options.pace == Pace::Instant || has_gone_back {
        change.push(RoomEvent::Resumed);
    }
    change
}
