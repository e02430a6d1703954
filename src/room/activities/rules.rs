//! What the room asks of every activity. Each one answers in its own folder.

use super::own_pace;
use crate::{
    nim::ComputerLevel,
    room::{
        Change, Context, Game, GameId, Plan, Rejection, Room, SeatId, Step, Topic,
        games::{Games, new_game::NewGame},
        time::Moment,
    },
};

/// The defaults suit an activity in which each student has a run of games of their own.
pub(in crate::room) trait Rules {
    /// The activity as it is set up now.
    fn plan(&self) -> Plan;

    /// Whether it has come to an end by itself.
    fn is_over(&self, _room: &Room) -> bool {
        false
    }

    /// Whether this student has done all that it asks of them.
    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool;

    /// What the teacher would do next. It is `None` while there are games to wait for.
    fn next_step(&self, room: &Room) -> Option<Step> {
        if room.activity().begun { self.step_once_begun(room) } else { Some(Step::Begin) }
    }

    fn step_once_begun(&self, _room: &Room) -> Option<Step> {
        None
    }

    /// When a countdown for the whole class ends, such as a huddle's.
    fn countdown_ends(&self, _room: &Room) -> Option<Moment> {
        None
    }

    /// Whether something has to be drawn by lot before any more games start.
    fn has_lots_to_draw(&self, _room: &Room) -> bool {
        false
    }

    fn draw_lots(&self, _room: &Room, _context: &mut Context<'_>) -> Change {
        Change::default()
    }

    /// The games that should start with nobody asking.
    fn ready_games(&self, room: &Room) -> Vec<NewGame> {
        if !room.activity().begun {
            return Vec::new();
        }
        own_pace::seats_to_start(room).filter_map(|seat| self.next_game(room, seat)).collect()
    }

    /// The game that starts by itself for a student who is free to play.
    fn next_game(&self, _room: &Room, _seat: SeatId) -> Option<NewGame> {
        None
    }

    /// The game that a student asks for, on the board with this place in the plan.
    fn chosen_game(
        &self,
        _room: &Room,
        _seat: SeatId,
        _board: usize,
    ) -> Result<NewGame, Rejection> {
        Err(Rejection::NotInThisActivity)
    }

    fn computer_level(&self, _game: &Game) -> ComputerLevel {
        ComputerLevel::Perfect
    }

    fn allows_inventions(&self) -> bool {
        false
    }

    /// What students are asked to write about, after this part.
    fn topic(&self, _part: usize) -> Option<Topic> {
        None
    }

    /// Takes in a student who has joined, or has come back after being removed.
    fn note_arrival(&mut self, _seat: SeatId) {}

    fn note_removal(&mut self, _seat: SeatId) {}

    /// Takes in a game that has started, ended, been reopened or been set aside.
    fn follow_game(&mut self, _game: GameId, _games: &Games) {}

    /// Gives what one seat did to another. `has_played` says whether a seat has moved in this activity.
    fn credit(&mut self, _from: SeatId, _to: SeatId, _has_played: &dyn Fn(SeatId) -> bool) {}
}
