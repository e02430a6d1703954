//! What a student sees of the pairs lesson between their games.

use crate::{
    room::{Pace, Pairs, Room, Scope, SeatId, pair_code},
    view::student::named_seat::NamedSeat,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PairTask {
    pub partner_seat: Option<SeatId>,
    /// The number that a classmate types to pair up with this student.
    pub code: u32,
    pub partner: Option<String>,
    pub away: bool,
    pub partner_busy: bool,
    /// The next board is in a part that the teacher has not opened.
    pub held: bool,
    /// The next board is the first of a new part.
    pub new_rules: bool,
    pub rules_due: Vec<RuleDue>,
    /// The answer key of some part is out.
    pub has_key: bool,
    /// The latest part whose rule the student can teach to a robot.
    pub robot: Option<Scope>,
}

/// A part that one of this phone's students has finished, and not yet written a rule for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct RuleDue {
    pub writer: NamedSeat,
    pub scope: Scope,
}

impl PairTask {
    pub(in crate::view) fn of(
        room: &Room,
        pairs: &Pairs,
        seat: SeatId,
        phone_mate: Option<SeatId>,
    ) -> Self {
        let activity = room.activity();
        let partner = pairs.partner(seat);
        let part_of: Vec<usize> = pairs.plan.boards().map(|(part, _)| part).collect();
        let next = pairs.next_board(room, seat);
        let parts_done = next.map_or(pairs.plan.parts.len(), |board| part_of[board]);

        let mut rules_due = Vec::new();
        for writer in [seat].into_iter().chain(phone_mate) {
            for scope in activity.scopes().take(parts_done) {
                if room.written(writer, scope).is_none() {
                    rules_due.push(RuleDue { writer: NamedSeat::of(room, writer), scope });
                }
            }
        }
        Self {
            partner_seat: room.partner(seat),
            code: pair_code(seat),
            partner: partner.map(|partner| room[partner].name.clone()),
            away: pairs.is_away(seat),
            partner_busy: partner.is_some_and(|partner| room.game_of(partner).is_some()),
            held: pairs.held && parts_done > 0 && room.options.pace == Pace::Teacher,
            new_rules: next.is_some_and(|board| board > 0 && part_of[board - 1] != part_of[board]),
            rules_due,
            robot: activity.scopes().rfind(|&scope| room.open_robot_setup(scope, seat).is_ok()),
            has_key: activity.scopes().any(|scope| room.is_revealed(scope)),
        }
    }
}
