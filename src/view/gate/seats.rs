//! What a student's device may learn about a room.

use uuid::Uuid;

use super::Views;
use crate::{
    room::{
        ActivityType, Game, GameId, HomeworkState, HuddleRef, Millis, Player, Presence, Rejection,
        Scope, SeatCommand, SeatId, Stage, TeamPolicy, TokenHash,
    },
    view::{
        Access, CurrentTurn, JoinView, OwnPlan, OwnRobot, OwnWriting, SeatIdentity, SeatView,
        Visitor,
    },
};

/// How somebody comes to see the perfect computer's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meeting {
    /// They choose the time, as a visitor or in a homework.
    Free,
    /// A teacher has set it in class, in a room that was opened then.
    InLesson { opened_at: Millis },
    /// They choose the position in such a room, by inventing it.
    Inventing { opened_at: Millis },
}

/// Which seats a device or a card opens.
impl Views<'_> {
    pub fn join(self, device: TokenHash, presence: &Presence, now: Millis) -> JoinView {
        JoinView::of(self.room, device, presence, now)
    }

    /// It is still true of a seat that has been removed, so that its phone can be told.
    pub fn opens(self, device: TokenHash, seat: SeatId) -> bool {
        self.room.opens(device, seat)
    }

    pub fn latest_seat_of(self, device: TokenHash) -> Option<SeatId> {
        self.room.seats_of(device).next_back().map(|seat| seat.id)
    }

    /// Refuses a seat that has been removed, or that there never was.
    pub fn check_seat(self, seat: SeatId) -> Result<(), Rejection> {
        self.room.find_seat(seat).map(drop)
    }

    pub fn has_changed_devices(self, seat: SeatId) -> bool {
        self.room.find_seat(seat).is_ok_and(|seat| seat.handed_over)
    }

    pub fn has_place_for(self, pupil: i64) -> bool {
        self.room.has_place_for(pupil)
    }

    pub fn seat_of_pupil(self, pupil: i64) -> Option<SeatId> {
        self.room.seat_of_pupil(pupil)
    }

    pub fn visitor(self, seat: SeatId, device: TokenHash) -> Visitor {
        Visitor::of(self.room, seat, device)
    }

    pub fn access(self, seat: SeatId, device: TokenHash, watch: Option<GameId>) -> Access {
        Access::of(self.room, seat, device, watch)
    }
}

/// What a seat may know. The caller has checked that its device opens the seat.
impl Views<'_> {
    pub fn seat(self, seat: SeatId, watch: Option<GameId>) -> SeatView {
        SeatView::of(self.room, seat, watch)
    }

    pub fn identity(self, seat: SeatId) -> SeatIdentity {
        SeatIdentity::of(self.room, seat)
    }

    /// How the command would have the computer show its moves, if it would.
    pub fn meeting_with_computer(self, seat: SeatId, command: &SeatCommand) -> Option<Meeting> {
        let room = self.room;
        let own_game = room.game_of(seat).filter(|game| game.players.0.contains(&Player::Computer));
        let is_invention = match command {
            SeatCommand::Invent { .. } | SeatCommand::PlayInventionAgain => true,
            SeatCommand::Play(..) => matches!(own_game?.stage, Stage::Invention { .. }),
            SeatCommand::PlayLevel { .. } => false,
            SeatCommand::ChooseBoard(_) if room.current_homework().is_some() => false,
            _ => return None,
        };
        match self.usual_meeting() {
            Some(Meeting::InLesson { opened_at }) if is_invention => {
                Some(Meeting::Inventing { opened_at })
            }
            usual => usual,
        }
    }

    /// How students meet the computer in the current activity. In a contest they are meant to.
    pub fn usual_meeting(self) -> Option<Meeting> {
        match self.room.activity().activity_type() {
            ActivityType::Homework => Some(Meeting::Free),
            lesson if lesson.is_contest() => None,
            _ => Some(Meeting::InLesson { opened_at: self.room.opened_at }),
        }
    }

    /// Whether the room is waiting for this seat to act.
    pub fn awaits(self, seat: SeatId) -> bool {
        self.room.awaits(seat)
    }

    /// Whether a turn of this game can end without this seat, which only watches it or has one vote in it.
    pub fn may_go_on_without(self, seat: SeatId, game: GameId) -> bool {
        let Ok(game) = self.room.find_game(game) else { return false };
        self.room.side_of(game, seat).is_none()
            || self.room[game.activity].turn_rules().decide == TeamPolicy::Vote
    }

    /// Whether the student's team is waiting for them in a tournament's game.
    pub fn is_called_back(self, seat: SeatId, token: TokenHash) -> bool {
        let room = self.room;
        matches!(self.visitor(seat, token), Visitor::Holder { .. })
            && room.running_tournament().is_ok()
            && room.game_of(seat).is_some_and(|game| room.ask(game, seat).is_some())
    }

    /// The latest game that the seat played to a result, and whether its side won.
    pub fn last_result(self, seat: SeatId) -> Option<(Uuid, bool)> {
        let result =
            |game: &Game| Some((game.uuid, game.winner()? == self.room.side_of(game, seat)?));
        self.room.games().iter().rev().find_map(result)
    }

    pub fn current_turn(self, game: GameId, seat: SeatId) -> CurrentTurn {
        CurrentTurn::of(self.room, game, seat)
    }

    pub fn own_writing(self, seat: SeatId, scope: Scope) -> Result<OwnWriting, Rejection> {
        OwnWriting::of(self.room, seat, scope)
    }

    pub fn own_plan(self, seat: SeatId, huddle: HuddleRef) -> Result<OwnPlan, Rejection> {
        OwnPlan::of(self.room, seat, huddle)
    }

    pub fn own_robot(self, seat: SeatId, scope: Scope) -> Result<OwnRobot, Rejection> {
        OwnRobot::of(self.room, seat, scope)
    }

    /// Whether a student who is writing a robot, and knew of so many heats in this scope, is missing something.
    pub fn has_moved_on_from(self, scope: Scope, heats: usize) -> bool {
        let activity = self.room.activity();
        let has_new_heat = activity.league().is_some_and(|league| league.heats.len() > heats);
        let is_asking = self.room.debrief().is_some() || self.room.running_check().is_some();
        activity.id != scope.activity || has_new_heat || is_asking
    }

    /// What a pairs sheet is made of: the keys that are out, and the student's finished games. It is `None` for a
    /// browser that no longer holds the seat.
    pub fn sheet_progress(
        self,
        seat: SeatId,
        token: TokenHash,
    ) -> Option<(Vec<Scope>, Vec<GameId>)> {
        let room = self.room;
        let keys = room.scopes().filter(|&scope| room.is_revealed(scope));
        let finished = room.own_games(seat).filter(|game| !game.is_running()).map(|game| game.id);
        room.opens(token, seat).then(|| (keys.collect(), finished.collect()))
    }

    /// When the homework is due, and how far this student is. `None` if it is not set for them.
    pub fn homework_of(self, pupil: i64) -> Option<(Millis, HomeworkState)> {
        let room = self.room;
        let homework = room.homework().filter(|_| room.has_place_for(pupil))?;
        let state = room.seat_of_pupil(pupil).map(|seat| homework.state(room, seat));
        Some((homework.plan.due, state.unwrap_or_default()))
    }
}
