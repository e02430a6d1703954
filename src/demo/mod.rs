//! A simulated class. Its students see only their own views and send only ordinary commands.

mod mapping;
mod path;
mod robots;
mod student;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use self::student::{Student, Uptake, asked_about, minds};
use crate::{
    live::{LiveError, LiveRoom, Rooms},
    room::Hint,
    room::{
        Code, Command, DEFAULT_TEAMS, Lesson, NewRoom, Options, Pace, SeatCommand, SeatId, Step,
        TeacherCommand, TokenHash,
    },
    view::SeatView,
    view::SolvedRoom,
};

/// How often the students look at their phones.
const BETWEEN_GLANCES: Duration = Duration::from_millis(250);
/// The chance that a student who is asked answers at one glance, when a teacher is watching.
const CHANCE_OF_ANSWERING: f64 = 0.4;

/// The rooms of a demo. One is for the teacher to run. Unless a lesson is named, another plays itself,
/// and is soon ready to review.
pub(crate) fn new_rooms(lesson: Option<Lesson>) -> Vec<NewRoom> {
    let room = |title: &str, pace, lesson: Lesson| NewRoom {
        title: title.to_owned(),
        prize: String::new(),
        teams: DEFAULT_TEAMS,
        options: Options { pace, nicknames: false, simulated: true },
        plan: lesson.steps().swap_remove(0).plan,
        hint: Hint::BuiltIn,
        class: None,
        instructions: String::new(),
        lesson: Some(lesson),
        recap: Vec::new(),
    };
    let first = Lesson::ALL[0];
    let played = room("Simulated class: played already, ready to review", Pace::Instant, first);
    let to_run =
        room("Simulated class: rehearse the lesson", Pace::Teacher, lesson.unwrap_or(first));
    if lesson.is_some() { vec![to_run] } else { vec![played, to_run] }
}

/// Seats the class, and keeps it answering until the room closes.
pub(crate) async fn attend(rooms: Arc<Rooms>, code: Code) -> Result<(), LiveError> {
    let live = rooms.get(code).await?;
    let mut rng: StdRng = rand::make_rng();
    let mut class = join(&live, &mut rng).await?;
    let is_instant = live.view(|views| views.pace()) == Pace::Instant;
    if is_instant {
        let draw = TeacherCommand::Advance(Step::Draw { keep_empty: false });
        live.send(Command::Teacher(draw)).await?;
    }
    while !live.is_closed() {
        let mut anyone_answered = false;
        for (&seat, student) in &mut class {
            live.hear(seat);
            let Some(view) = view_of(&live, seat) else { continue };
            let is_ready = is_instant || rng.random_bool(CHANCE_OF_ANSWERING);
            if is_ready && let Some(command) = respond(student, &view, &rooms, &mut rng).await {
                // A refusal means that the turn moved on, as it can for any student.
                anyone_answered |= live.send(Command::Seat(seat, command)).await.is_ok();
            }
        }
        if is_instant
            && !anyone_answered
            && let Some(command) = teach(&rooms, &live).await?
        {
            live.send(Command::Teacher(command)).await?;
        }
        if !is_instant || !anyone_answered {
            tokio::time::sleep(BETWEEN_GLANCES).await;
        }
    }
    Ok(())
}

/// In the room that plays itself, the first tournament is followed by its check.
async fn teach(
    rooms: &Arc<Rooms>,
    live: &Arc<LiveRoom>,
) -> Result<Option<TeacherCommand>, LiveError> {
    Ok(match live.view(|views| views.next_check()) {
        (scope, 0) if live.view(|views| views.has_finished_first_activity()) => {
            let start =
                move |solved: &SolvedRoom| solved.start_check(0, scope, None, &mut rand::rng());
            rooms.judge(live, start).await?.ok()
        }
        (_, 1) => {
            let running = live.view(|views| views.running_check());
            running.map(|check| TeacherCommand::Advance(Step::ShowCheckResults(check)))
        }
        _ => None,
    })
}

async fn join(live: &LiveRoom, rng: &mut StdRng) -> Result<BTreeMap<SeatId, Student>, LiveError> {
    let mut minds: Vec<_> = minds().collect();
    minds.shuffle(rng);
    let mut class = BTreeMap::new();
    for (number, mind) in (1..).zip(minds) {
        let name = format!("Simulated {number:02}");
        let token = TokenHash(rng.random());
        if let Some(seat) = live.send(Command::Join { name, team: None, token }).await? {
            let mut student = Student::new(mind);
            student.uptake = Uptake::of_student(number);
            class.insert(seat, student);
        }
    }
    Ok(class)
}

/// `None` once the teacher has removed the seat.
fn view_of(live: &LiveRoom, seat: SeatId) -> Option<SeatView> {
    live.view(|views| views.check_seat(seat).ok().map(|()| views.seat(seat, None)))
}

async fn respond(
    student: &mut Student,
    view: &SeatView,
    rooms: &Rooms,
    rng: &mut StdRng,
) -> Option<SeatCommand> {
    let Some(table) = asked_about(view) else { return student.between_games(view, rng) };
    let solver = rooms.solvers.get(&table.setup.board).await;
    student.answer(view, &solver, rng)
}
