//! What a teacher's command would take away for good, so that they can be asked first.

use super::game_line::GameLine;
use crate::{
    nim::Setup,
    room::{
        BoardNames, Correction, Detail, Erasure, Identity, Plan, Room, Scope, SeatId, Step,
        TeacherCommand,
    },
};

#[derive(Debug)]
pub(crate) enum Loss {
    /// The teams that have played together.
    Teams,
    Seat {
        name: String,
        listed: bool,
    },
    /// All that the student with this name has done in a homework.
    Work(String),
    /// A seat whose work goes to another.
    SeparateSeat {
        name: String,
        into: String,
    },
    /// That of a seat which is nobody's on the class list, and any listed name that it had tapped.
    Name {
        name: String,
        tapped: Option<String>,
    },
    EveryName {
        students: usize,
        has_class: bool,
    },
    /// All that the team with this name has written in its huddles.
    Plans(String),
    /// The rest of the activity, with these games in play.
    Activity(Vec<GameLine>),
    /// The chance to do any more of the room's homework.
    Homework,
    /// A game that is to be played again.
    Game(GameLine),
    /// That the class does not know of a winning strategy.
    Surprise,
    /// The strategy for these boards.
    Secret(Vec<Setup>, BoardNames),
    /// The key for this part of the pairs lesson.
    Key {
        part: usize,
    },
    /// The rest of the check, which this many students have not finished.
    Check {
        unfinished: usize,
    },
    /// The debrief that is open, with this many answers.
    Debrief {
        answers: usize,
    },
}

impl Loss {
    /// It is empty if nothing would be lost, or if the command is plainly going to be refused.
    pub fn all(room: &Room, command: &TeacherCommand) -> Vec<Self> {
        Self::of_overlay(room, command).into_iter().chain(Self::of_command(room, command)).collect()
    }

    fn of_command(room: &Room, command: &TeacherCommand) -> Option<Self> {
        use TeacherCommand as Do;

        let activity = room.activity();
        match command {
            Do::ShuffleTeams => (!room.games().is_empty()).then_some(Self::Teams),
            Do::RemoveSeat(seat) => {
                let seat = room.find_seat(*seat).ok()?;
                Some(Self::Seat { name: seat.name.clone(), listed: room.pupil_in(seat).is_some() })
            }
            Do::GiveFreshStart(seat) => Some(Self::Work(room.find_seat(*seat).ok()?.name.clone())),
            Do::Identify(seat, Identity::SameAs(other)) => Some(Self::SeparateSeat {
                name: room.find_recorded_seat(*seat).ok()?.name.clone(),
                into: room.find_seat(*other).ok()?.name.clone(),
            }),
            Do::Erase(Erasure::Seat(seat)) => Self::of_name(room, *seat),
            Do::Erase(Erasure::Plans(team)) => {
                Some(Self::Plans(room.teams().get(team.index())?.name.clone()))
            }
            Do::Erase(Erasure::Everyone) => Some(Self::EveryName {
                students: room.recorded_seats().count(),
                has_class: room.class.is_some(),
            }),
            Do::EndActivity(ended) if *ended == activity.id => Self::of_ending(room),
            Do::OpenActivity { after, .. } if *after == activity.id => Self::of_moving_on(room),
            Do::Advance(Step::OpenStepOfLesson(place)) if room.step_to_come() == Some(*place) => {
                Self::of_moving_on(room)
            }
            Do::Correct { correction: Correction::Replay(game), .. } => {
                Some(Self::Game(GameLine::of(room, room.correctable(*game).ok()?)))
            }
            Do::AnnounceStrategy => (!activity.announced).then_some(Self::Surprise),
            Do::Reveal(scope) => Self::of_reveal(room, *scope),
            Do::ShowRobots(programs) => Self::of_reveal(room, room.secret_shown_by(programs)?),
            Do::StartCheck { plan, .. } => Self::of_reveal(room, plan.scope),
            Do::Advance(Step::Screen(screening)) if screening.detail != Detail::Nothing => {
                Self::of_reveal(room, room.find_game(screening.game).ok()?.scope())
            }
            _ => None,
        }
    }

    /// The work in the open overlay, if the command would close it before its end.
    fn of_overlay(room: &Room, command: &TeacherCommand) -> Option<Self> {
        use TeacherCommand as Do;

        let replaces_it = match command {
            Do::OpenDebrief(plan) => room.debrief().is_none_or(|open| open.plan != **plan),
            // Starting a check again where nobody has answered is a double click.
            Do::StartCheck { .. } => {
                room.open_check().is_none_or(|open| open.seats().next().is_some())
            }
            Do::Advance(
                Step::Screen(_)
                | Step::ShowResults { .. }
                | Step::ShowShortestRobots
                | Step::OpenStepOfLesson(_),
            )
            | Do::ShowRobots(_)
            | Do::SetSpotlight(Some(_))
            | Do::OpenActivity { .. } => true,
            Do::Correct { correction: Correction::Undo(_) | Correction::Replay(_), .. } => {
                room.debrief().is_some() || room.activity().tournament().is_some()
            }
            _ => false,
        };
        if let Some(debrief) = room.debrief() {
            let answers = debrief.answer_count();
            let is_under_way = (answers > 0 || debrief.showing > 0)
                && room.next_step() != Some(Step::CloseDebrief);
            return (replaces_it && is_under_way).then_some(Self::Debrief { answers });
        }
        let check = room.running_check()?;
        let unfinished = room.seats().filter(|seat| !check.has_finished(seat.id)).count();
        let is_cut_short = match command {
            // Stopping a check that most have finished is its usual end.
            Do::Advance(Step::ShowCheckResults(_)) => 2 * unfinished > room.seat_count(),
            _ => replaces_it && unfinished > 0,
        };
        is_cut_short.then_some(Self::Check { unfinished })
    }

    fn of_name(room: &Room, seat: SeatId) -> Option<Self> {
        let seat = room.find_recorded_seat(seat).ok()?;
        let tapped = seat.place.map(|place| room.places()[place].name.clone());
        let stays = |name: &String| !name.is_empty() && room.pupil_erased_with(seat.id).is_none();
        Some(Self::Name { name: seat.name.clone(), tapped: tapped.filter(stays) })
    }

    fn of_moving_on(room: &Room) -> Option<Self> {
        let activity = room.activity();
        let has_begun =
            room.games().iter().any(|game| game.activity == activity.id) || activity.has_any_work();
        if has_begun || room.current_homework().is_some() { Self::of_ending(room) } else { None }
    }

    fn of_ending(room: &Room) -> Option<Self> {
        let activity = room.activity();
        let running: Vec<_> = room.running_games().map(|game| GameLine::of(room, game)).collect();
        if running.is_empty() && (activity.is_over(room) || room.has_everyone_finished()) {
            return None;
        }
        if room.current_homework().is_some() {
            return Some(Self::Homework);
        }
        Some(Self::Activity(running))
    }

    fn of_reveal(room: &Room, scope: Scope) -> Option<Self> {
        if room.is_revealed(room.check_scope(scope).ok()?) {
            return None;
        }
        Some(match room[scope.activity].plan() {
            Plan::Pairs(_) => Self::Key { part: scope.part },
            _ => Self::Secret(room.setups_in(scope), room.board_names()),
        })
    }
}
