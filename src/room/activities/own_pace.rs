//! What practice, pairs and the experiment share: each student has a run of games of their own.

use crate::room::{
    Context, Event, Game, Pace, Player, Rejection, Room, SeatId, SetAside, games::new_game::NewGame,
};

/// In one activity. Homework can go on for weeks, but not fill the disk.
const MAX_OWN_GAMES: usize = 200;

impl Room {
    /// A student's games in the current activity, oldest first, without those set aside.
    pub fn own_games(&self, seat: SeatId) -> impl DoubleEndedIterator<Item = &Game> {
        self.own_games_with_set_aside(seat).filter(|game| game.set_aside.is_none())
    }

    fn own_games_with_set_aside(&self, seat: SeatId) -> impl DoubleEndedIterator<Item = &Game> {
        let games = &self[seat].games;
        let earlier = games.partition_point(|&game| self[game].activity < self.activity().id);
        games[earlier..].iter().map(|&game| &self[game])
    }

    pub fn finished_on(&self, seat: SeatId, board: usize) -> impl Iterator<Item = &Game> {
        self.own_games(seat)
            .filter(move |game| game.stage.board() == Some(board) && game.result.is_some())
    }

    /// The students whose next game starts by itself: the first always, and the rest where
    /// nothing is meant to wait.
    pub(in crate::room) fn seats_to_start(&self) -> impl Iterator<Item = SeatId> {
        let starts_itself =
            |seat| self.options.pace == Pace::Instant || self.own_games(seat).next().is_none();
        let idle =
            self.seats().map(|seat| seat.id).filter(|&seat| !self.is_busy(Player::Seat(seat)));
        idle.filter(move |&seat| starts_itself(seat) && self.check_game_count(seat).is_ok())
    }

    pub(in crate::room) fn choose_board(
        &self,
        seat: SeatId,
        board: usize,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        // A double tap, or both partners at once.
        if self.game_of(seat).is_some_and(|game| game.stage.board() == Some(board)) {
            return Ok(Vec::new());
        }
        self.start_own_game(seat, self.activity().chosen_game(self, seat, board)?, context)
    }

    pub(in crate::room) fn start_own_game(
        &self,
        seat: SeatId,
        game: NewGame,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        self.check_not_paused()?;
        self.check_game_count(seat)?;
        if !self.activity().is_under_way() || self.is_busy(Player::Seat(seat)) {
            return Err(Rejection::NotNow);
        }
        Ok(self.start_games(vec![game], context))
    }

    fn check_game_count(&self, seat: SeatId) -> Result<(), Rejection> {
        let spent = self.own_games_with_set_aside(seat).nth(MAX_OWN_GAMES - 1).is_some();
        if spent { Err(Rejection::TooMany { most: MAX_OWN_GAMES }) } else { Ok(()) }
    }

    /// Stops the game of a student who is leaving it, so that nobody waits for them.
    pub(in crate::room) fn abandon_own_game(&self, seat: SeatId) -> Option<Event> {
        let &game = self.playing.get(&Player::Seat(seat))?;
        Some(Event::GameSetAside { game, why: SetAside::Stopped })
    }
}
