//! Who came. The review, the class's page, the marks and the exports all read it from here.

use super::places::Place;
use crate::room::{MapOf, Millis, Room, Seat, SeatId};

/// A seat that is taken this long after the room's last move has missed the lesson, even one that nobody ended.
const AFTER_THE_LESSON: Millis = 60 * 60 * 1000;

impl Room {
    /// The seats that count as the class. No two have the same place on its list.
    pub fn students(&self) -> impl Iterator<Item = &Seat> {
        self.people.seats_ever().iter().filter(|seat| self.is_student(seat.id))
    }

    /// A listed student who is removed keeps what they did, unless somebody else then answers under
    /// their name, since the first may have tapped it by mistake.
    pub fn is_student(&self, seat: SeatId) -> bool {
        let seat = &self[seat];
        if !self.took_part(seat) {
            return false;
        }
        let claim = |seat: &Seat| (self.taking_part.has_answered(seat.id), !seat.removed, seat.id);
        let has_better_claim = |other: &Seat| {
            other.place == seat.place && claim(other) > claim(seat) && self.took_part(other)
        };
        seat.place.is_none() || !self.people.seats_ever().iter().any(has_better_claim)
    }

    /// The listed students who did not come, though they were in the class at the time.
    pub fn absentees(&self) -> impl Iterator<Item = &Place> {
        let mut came = vec![false; self.places().len()];
        for place in self.students().filter_map(|seat| seat.place) {
            came[place] = true;
        }
        let away = self.places().iter().zip(came).filter(|(_, came)| !came);
        away.map(|(place, _)| place).filter(|place| !place.is_erased() && self.expects(place))
    }

    /// The number on the class list of a seat that counts as a student.
    pub fn pupil_of_student(&self, seat: &Seat) -> Option<i64> {
        self.places()[seat.place.filter(|_| self.is_student(seat.id))?].pupil
    }

    fn took_part(&self, seat: &Seat) -> bool {
        let has_answered = self.taking_part.has_answered(seat.id);
        let place = seat.place.map(|place| &self.places()[place]);
        if seat.removed {
            let is_own_work = !seat.merged && !seat.set_aside && !seat.erased;
            return has_answered && is_own_work && place.is_some_and(|place| !place.is_erased());
        }
        match self.current_homework() {
            _ if has_answered => true,
            Some(homework) => {
                let is_set_for_them = place.is_none_or(|place| self.expects(place));
                is_set_for_them || homework.state(self, seat.id).has_begun
            }
            None => self.last_move_at().is_none_or(|last| {
                let is_in_a_break =
                    || seat.taken_at < last + AFTER_THE_LESSON && !self.activity().is_over(self);
                seat.taken_at <= last || is_in_a_break()
            }),
        }
    }

    /// Whether the student was in the class when the homework closed, or while the room played.
    pub(super) fn expects(&self, place: &Place) -> bool {
        let was_in_class = |from: Millis, to: Millis| {
            place.added_at <= to && place.withdrawn_at.is_none_or(|withdrawn| withdrawn > from)
        };
        let first_game = self.games().iter().find(|game| self[game.activity].homework().is_none());
        let set_maps = self.maps().filter(|map| matches!(map.of, MapOf::Board { .. }));
        let in_class =
            self.robots().filter(|(_, program)| self[program.scope.activity].homework().is_none());
        let on_path = self.learners().filter(|&(activity, _)| self[activity].homework().is_none());
        let beginnings = set_maps
            .map(|map| map.began_at)
            .chain(in_class.map(|(robot, _)| robot.began_at))
            .chain(on_path.map(|(_, recorded)| recorded.began_at))
            .chain(first_game.map(|game| game.started_at));
        let began = beginnings.min().unwrap_or(Millis::MAX);
        let homework = self.activities().iter().find(|activity| activity.homework().is_some());
        let closed = homework.map(|homework| homework.ended_at.unwrap_or(Millis::MAX));
        closed.is_some_and(|closed| was_in_class(closed, closed))
            || was_in_class(began, self.last_move_at().unwrap_or(0))
    }

    /// A homework's games are played at any hour, and are no lesson.
    fn last_move_at(&self) -> Option<Millis> {
        let lessons = self.activities().iter().filter(|activity| activity.homework().is_none());
        lessons.filter_map(|activity| activity.last_move_at).max()
    }
}
