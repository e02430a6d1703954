//! What every activity but the tournament has: each student has a run of games of their own.

use crate::room::{
    Capped, Change, Context, Game, GameEvent, GameId, Pace, Player, Rejection, Room, SeatId,
    SetAside, Stage,
    games::new_game::{self, NewGame},
};

/// The most games that a student may play in one activity. Homework can go on for weeks, but not fill the disk.
const MAX_OWN_GAMES: usize = 200;

impl Room {
    /// A student's games in the current activity, oldest first, without those set aside.
    pub fn own_games(&self, seat: SeatId) -> impl DoubleEndedIterator<Item = &Game> {
        let games = started_in_activity(self, seat).iter().map(|&game| &self[game]);
        games.filter(|game| game.set_aside.is_none())
    }

    /// The latest that the student has started in the current activity, even if it was stopped.
    pub fn latest_own_game(&self, seat: SeatId) -> Option<&Game> {
        started_in_activity(self, seat).last().map(|&game| &self[game])
    }

    /// The student's running game, if they may give it up.
    pub fn game_to_stop(&self, seat: SeatId) -> Option<GameId> {
        let game = self.games.running_for(Player::Seat(seat))?;
        let is_invention = matches!(game.stage, Stage::Invention { .. });
        (is_invention || self.current_homework().is_some()).then_some(game.id)
    }

    /// Those that they have finished on the board with this place in the plan.
    pub fn finished_on(&self, seat: SeatId, board: usize) -> impl Iterator<Item = &Game> {
        self.own_games(seat)
            .filter(move |game| game.stage.board() == Some(board) && game.result.is_some())
    }
}

fn started_in_activity(room: &Room, seat: SeatId) -> &[GameId] {
    let games = room.games.solo(seat);
    let earlier = games.partition_point(|&game| room[game].activity < room.activity().id);
    &games[earlier..]
}

fn has_games_left(room: &Room, seat: SeatId) -> bool {
    started_in_activity(room, seat).len() < MAX_OWN_GAMES
}

/// The students whose next game starts by itself. At the teacher's pace, only the first does.
pub(super) fn seats_to_start(room: &Room) -> impl Iterator<Item = SeatId> {
    room.seats().map(|seat| seat.id).filter(|&seat| {
        if room.games.is_busy(Player::Seat(seat)) {
            return false;
        }
        let starts_itself =
            room.options.pace == Pace::Instant || room.own_games(seat).next().is_none();
        starts_itself && has_games_left(room, seat)
    })
}

pub(in crate::room) fn choose_board(
    room: &Room,
    seat: SeatId,
    board: usize,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    // A double tap, or both partners at once.
    if room.game_of(seat).is_some_and(|game| game.stage.board() == Some(board)) {
        return Ok(Change::default());
    }
    let game = room.running_activity()?.rules().chosen_game(room, seat, board)?;
    start_game(room, seat, game, context)
}

pub(super) fn start_game(
    room: &Room,
    seat: SeatId,
    game: NewGame,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    room.time.check_not_paused()?;
    if !has_games_left(room, seat) {
        return Err(Rejection::TooMany { of: Capped::OwnGames, most: MAX_OWN_GAMES });
    }
    if !room.running_activity()?.begun {
        return Err(Rejection::NotBegun);
    }
    if room.current_homework().is_some_and(|homework| homework.try_under_way(seat).is_some()) {
        return Err(Rejection::CheckFirst);
    }
    if room.games.is_busy(Player::Seat(seat)) {
        return Err(Rejection::GameFirst);
    }
    Ok(new_game::start(room, vec![game], context))
}

/// A second tap finds the game stopped already.
pub(in crate::room) fn stop_game(room: &Room, seat: SeatId, game: GameId) -> Change {
    if room.game_to_stop(seat) == Some(game) { abandon_game(room, seat) } else { Change::default() }
}

/// Stops the game of a student who is leaving it, so that nobody waits for them.
pub(in crate::room) fn abandon_game(room: &Room, seat: SeatId) -> Change {
    match room.games.running_for(Player::Seat(seat)) {
        Some(game) => GameEvent::GameSetAside { game: game.id, why: SetAside::Stopped }.into(),
        None => Change::default(),
    }
}
