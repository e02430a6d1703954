//! What the room does by itself. It all follows from the state, so it resumes after a restart.

use super::{
    Context, Countdown, Event, Game, GameId, Gate, Millis, Pace, Player, Presence, Rejection, Room,
    games::new_game::NewGame,
};
use crate::nim::Board;

/// The same before every move, since hesitation would give the position away.
const COMPUTER_PAUSE: Millis = 1_500;
/// From the first proposal until the captain may play without the others.
const WAIT_FOR_PROPOSALS: Millis = 20_000;
/// From then until any member may play.
const WAIT_FOR_CAPTAIN: Millis = 45_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Auto {
    StartGames,
    PairUp,
    AssignArms,
    ComputerMoves(GameId),
    NameCaptain(GameId),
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
        if let Some(lots) = self.activity().lots_to_draw(self) {
            return Some((0, lots));
        }
        let starts = self
            .activity()
            .ready_games(self)
            .into_iter()
            .map(|game| (self.start_time(&game), Auto::StartGames));
        let turns = self
            .running_games()
            .flat_map(|game| [self.due_in_turn(game, presence), self.due_by_clock(game)]);
        starts.chain(turns.flatten()).min_by_key(|&(at, _)| at)
    }

    fn start_time(&self, game: &NewGame) -> Millis {
        game.not_before.map_or(0, |moment| self.time.wall(moment))
    }

    fn due_in_turn(&self, game: &Game, presence: &Presence) -> Option<(Millis, Auto)> {
        let (player, turn) = (&game.players[game.to_act()], &game.turn);
        if *player == Player::Computer {
            let at = match self.options.pace {
                Pace::Instant => 0,
                Pace::Teacher => self.time.wall(turn.began.plus(COMPUTER_PAUSE)),
            };
            return Some((at, Auto::ComputerMoves(game.id)));
        }
        match turn.gate {
            _ if !self.takes_proposals(game) => None,
            Gate::Closed => {
                let patience_ends = self.time.wall(turn.first_proposal?.plus(WAIT_FOR_PROPOSALS));
                let silent =
                    self.members(player).iter().filter(|s| !turn.proposals.contains_key(s));
                let all_in = silent.map(|&seat| presence.absent_from(seat)).max().unwrap_or(0);
                Some((patience_ends.min(all_in), Auto::NameCaptain(game.id)))
            }
            Gate::Captain(_) => {
                let at = self.time.wall(turn.captain_since?.plus(WAIT_FOR_CAPTAIN));
                Some((at, Auto::ThrowTurnOpen(game.id)))
            }
            Gate::Open => None,
        }
    }

    fn due_by_clock(&self, game: &Game) -> Option<(Millis, Auto)> {
        self[game.activity].turn_rules().clock.filter(|clock| clock.strict)?;
        Some((self.time.wall(self.turn_deadline(game)?), Auto::ClockPlays(game.id)))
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
        if let Auto::ComputerMoves(game) = auto { Some(self[game].board()) } else { None }
    }

    pub(super) fn decide_auto(
        &self,
        auto: Auto,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        match auto {
            Auto::StartGames => {
                let mut games = self.activity().ready_games(self);
                games.retain(|game| self.start_time(game) <= context.now);
                Ok(self.start_games(games, context))
            }
            Auto::PairUp => Ok(self.running_pairs()?.pair_up(self, context)),
            Auto::AssignArms => Ok(vec![
                self.activity().experiment().ok_or(Rejection::NotNow)?.assign(self, context),
            ]),
            Auto::ComputerMoves(game) => self.play_as_computer(&self[game], context),
            Auto::ClockPlays(game) => self.play_as_clock(&self[game], context),
            Auto::NameCaptain(game) => self.name_captain(&self[game]),
            Auto::ThrowTurnOpen(game) => Ok(vec![Event::TurnThrownOpen { game }]),
            Auto::Interrupted { since } if self.has_running_clock(since) => {
                let carry_on = (self.options.pace == Pace::Instant).then_some(Event::Resumed);
                Ok([Event::Paused { since, interrupted: true }]
                    .into_iter()
                    .chain(carry_on)
                    .collect())
            }
            Auto::Interrupted { .. } => Ok(Vec::new()),
        }
    }

    /// The armband goes round those who have proposed, so it never lands on a dead phone.
    fn name_captain(&self, game: &Game) -> Result<Vec<Event>, Rejection> {
        let last = game.players[game.to_act()].team().and_then(|team| self[team].last_captain);
        let proposers = game.turn.proposals.keys().copied();
        let seat =
            proposers.min_by_key(|&seat| (Some(seat) <= last, seat)).ok_or(Rejection::Stale)?;
        Ok(vec![Event::CaptainNamed { game: game.id, seat }])
    }
}
