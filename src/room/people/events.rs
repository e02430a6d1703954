//! What happens to seats, teams and the names on the class list.

use serde::{Deserialize, Serialize};

use super::emblem::Emblem;
use crate::room::{
    Audience, Event, Game, Millis, Player, Reseating, Room, SeatId, TeamId,
    event::OwnedEvent,
    intervention::{Intervention, InterventionKind},
    time::Moment,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum PeopleEvent {
    SeatTaken {
        seat: SeatId,
        team: TeamId,
    },
    /// The student had picked this team, which can no longer play.
    TeamMissed {
        seat: SeatId,
        team: TeamId,
    },
    /// The team, if any, of each place on the class list.
    ListAttached {
        place_teams: Vec<Option<TeamId>>,
    },
    /// A student has joined the class since the room opened.
    PlaceAdded {
        team: Option<TeamId>,
    },
    /// A place that is not `offered` is that of a student who has left the class.
    PlaceSet {
        place: usize,
        team: Option<TeamId>,
        offered: bool,
    },
    PlaceTaken {
        seat: SeatId,
        place: usize,
    },
    /// Names or words were taken out of the tables beside the log.
    Erased {
        everyone: bool,
    },
    /// It is nobody's now, and the name that it had tapped is free again.
    SeatErased {
        seat: SeatId,
    },
    SeatRecovered {
        seat: SeatId,
    },
    /// Students may take their seats back by name.
    ReseatingOpened {
        until: Millis,
    },
    ReseatingClosed,
    SeatTakenBack {
        seat: SeatId,
    },
    TakingBackUndone {
        seat: SeatId,
    },
    SeatRenamed {
        seat: SeatId,
    },
    SeatMoved {
        seat: SeatId,
        team: TeamId,
    },
    SeatRemoved {
        seat: SeatId,
    },
    /// The work of a removed seat is no longer its student's, who starts afresh in another.
    SeatSetAside {
        seat: SeatId,
    },
    /// A student who was removed has joined again.
    SeatRestored {
        seat: SeatId,
        team: TeamId,
    },
    /// The teacher says that the seat is really this listed student's, or nobody's on the list.
    SeatLinked {
        seat: SeatId,
        place: Option<usize>,
    },
    /// The teacher says that a removed seat was this other student's, who gets all its work.
    SeatsMerged {
        seat: SeatId,
        into: SeatId,
    },
    TeamsShuffled {
        seats: Vec<(SeatId, TeamId)>,
    },
    TeamRenamed {
        team: TeamId,
    },
    /// The emblem of each team from now on, whatever it is called.
    EmblemsSet {
        emblems: Vec<Emblem>,
    },
}

impl OwnedEvent for PeopleEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        match *self {
            Self::SeatTaken { seat, team } => {
                room.people.add_seat(seat, team, at);
                note_arrival(room, seat, now);
            }
            Self::SeatRestored { seat, team } => {
                room.people.restore_seat(seat, team);
                room.people.note_handed_over(seat);
                note_arrival(room, seat, now);
            }
            Self::TeamMissed { seat, team } => room.people.note_missed_team(seat, team),
            Self::ListAttached { ref place_teams } => room.people.attach_list(place_teams),
            Self::PlaceAdded { team } => room.people.add_place(team, at),
            Self::PlaceSet { place, team, offered } => {
                let before = &room.places()[place];
                if offered && before.withdrawn_at.is_some() && !room.expects(before) {
                    room.people.add_place_again(place, at);
                }
                room.people.set_place(place, team, offered, at);
            }
            Self::PlaceTaken { seat, place } => room.people.link(seat, Some(place)),
            Self::SeatLinked { seat, place } => room.people.link(seat, place),
            Self::SeatErased { seat } => {
                room.people.note_erased(seat);
                room.interventions.retain(|(_, earlier)| !matches!(earlier, Event::People(Self::SeatLinked { seat: linked, .. }) if *linked == seat));
            }
            Self::SeatRecovered { seat } => room.people.note_handed_over(seat),
            Self::ReseatingOpened { until } => room.reseating = Some(Reseating::new(at, until)),
            Self::ReseatingClosed => room.reseating = None,
            Self::SeatTakenBack { seat } => {
                room.reseating.iter_mut().for_each(|open| open.taken.push(seat))
            }
            Self::TakingBackUndone { seat } => {
                room.reseating.iter_mut().for_each(|open| open.undo(seat, at))
            }
            Self::SeatSetAside { seat } => room.people.set_aside(seat),
            Self::SeatsMerged { seat, into } => merge_seats(room, seat, into),
            Self::SeatMoved { seat, team } => move_seat(room, seat, team, now),
            Self::TeamsShuffled { ref seats } => {
                for &(seat, team) in seats {
                    move_seat(room, seat, team, now);
                }
            }
            Self::SeatRemoved { seat } => {
                room.people.remove_seat(seat);
                room.games.forget_in_turns(seat);
                room.games.follow_teams(&room.people);
                room.activity_mut().rules_mut().note_removal(seat);
            }
            Self::EmblemsSet { ref emblems } => room.people.fix_emblems(emblems),
            // What these change is in their private records.
            Self::Erased { .. } | Self::SeatRenamed { .. } | Self::TeamRenamed { .. } => {}
        }
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        match *self {
            Self::SeatTaken { team, .. } if room.activity().has_teams() => {
                audience.seats.extend(&room[team].members);
            }
            Self::SeatTakenBack { seat } | Self::TakingBackUndone { seat } => {
                audience.seats.push(seat)
            }
            Self::SeatTaken { .. } => {
                // Where the whole room suggests, its tally says how many it has. A vote has no tally.
                let counts_everyone =
                    |game: &&Game| *game.actor() == Player::Class && !room.takes_votes(game);
                audience
                    .games
                    .extend(room.running_games().filter(counts_everyone).map(|game| game.id));
            }
            // Only the newcomer's phone shows these, and it has no page yet.
            Self::PlaceTaken { .. } | Self::TeamMissed { .. } => {}
            _ => audience.everyone = true,
        }
    }

    fn intervention(&self) -> Option<Intervention> {
        use InterventionKind as Kind;

        Some(match *self {
            Self::SeatRecovered { seat } | Self::SeatTakenBack { seat } => {
                Kind::RecoveredSeat.of_seat(seat)
            }
            Self::TakingBackUndone { seat } => Kind::UndidTakingBack.of_seat(seat),
            Self::SeatRenamed { seat } => Kind::Renamed.of_seat(seat),
            Self::SeatMoved { seat, .. } => Kind::MovedStudent.of_seat(seat),
            Self::SeatRemoved { seat } => Kind::RemovedStudent.of_seat(seat),
            Self::SeatRestored { seat, .. } => Kind::StudentCameBack.of_seat(seat),
            Self::SeatLinked { seat, .. } => Kind::IdentifiedStudent.of_seat(seat),
            Self::SeatsMerged { into, .. } => Kind::MergedSeats.of_seat(into),
            Self::TeamsShuffled { .. } => Kind::ShuffledTeams.into(),
            Self::TeamRenamed { team } => Kind::Renamed.of_team(team),
            Self::Erased { everyone: false } => Kind::ErasedName.into(),
            Self::Erased { everyone: true } => Kind::AnonymisedRoom.into(),
            _ => return None,
        })
    }
}

fn note_arrival(room: &mut Room, seat: SeatId, now: Moment) {
    room.taking_part.note_arrival(seat, now);
    room.games.follow_teams(&room.people);
    room.activity_mut().rules_mut().note_arrival(seat);
}

/// Whatever the student had said in a running turn goes with them.
fn move_seat(room: &mut Room, seat: SeatId, team: TeamId, now: Moment) {
    room.taking_part.note_arrival(seat, now);
    room.people.move_seat(seat, team);
    room.games.forget_in_turns(seat);
    room.games.follow_teams(&room.people);
}

fn merge_seats(room: &mut Room, seat: SeatId, into: SeatId) {
    room.people.note_merged(seat);
    for activity in &mut room.activities {
        let id = activity.id;
        activity.rules_mut().credit(seat, into, &|seat| room.games.has_moved_in(id, seat));
    }
    room.games.credit(seat, into);
    room.writings.credit(seat, into);
    room.maps.credit(seat, into);
    room.robots.credit(seat, into);
    room.learners.credit(seat, into);
    room.reveals.credit(seat, into);
    room.taking_part.credit(seat, into);
    for check in &mut room.checks {
        check.credit(seat, into);
    }
    if let Some(debrief) = room.debrief_mut() {
        debrief.credit(seat, into);
    }
}
