//! A simulated class. Its students see only their own views and send only ordinary commands.

mod student;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use self::student::{Student, asked_about, minds};
use crate::{
    live::{LiveError, LiveRoom, Rooms},
    room::{
        Code, Command, DEFAULT_TEAMS, NewRoom, Options, Pace, Plan, SeatId, Step, TeacherCommand,
        TokenHash, TournamentPlan,
    },
    view::SeatView,
};

const GLANCE: Duration = Duration::from_millis(250);
/// The chance that a student who is asked answers at one glance, when a teacher is watching.
const HASTE: f64 = 0.4;

/// A room for the teacher to run, or one that plays itself and is soon ready to review.
pub(crate) fn new_room(pace: Pace) -> NewRoom {
    let title = match pace {
        Pace::Teacher => "Simulated class: rehearse the lesson",
        Pace::Instant => "Simulated class: played already, ready to review",
    };
    NewRoom {
        title: title.to_owned(),
        prize: String::new(),
        teams: DEFAULT_TEAMS,
        options: Options { pace, nicknames: false, simulated: true },
        plan: Plan::Tournament(TournamentPlan::default()),
        hint: String::new(),
        list: Vec::new(),
    }
}

/// Seats the class, and keeps it answering until the room closes.
pub(crate) async fn attend(rooms: Arc<Rooms>, code: Code) -> Result<(), LiveError> {
    let (live, mut rng): (_, StdRng) = (rooms.get(code).await?, rand::make_rng());
    let mut class = join(&live, &mut rng).await?;
    let instant = live.read(|room| room.options.pace == Pace::Instant);
    if instant {
        live.send(Command::Teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })))
            .await?;
    }
    while !live.is_closed() {
        let mut answered = false;
        for (seat, student) in &mut class {
            live.hear(*seat);
            let view = live
                .read(|room| room.find_seat(*seat).ok().map(|_| SeatView::of(room, *seat, None)));
            let Some(view) = view.filter(|_| instant || rng.random_bool(HASTE)) else { continue };
            let command = match asked_about(&view) {
                Some(table) => {
                    let solver = rooms.solvers.get(&table.setup.board).await;
                    student.answer(&view, &solver, &mut rng)
                }
                None => student.between_games(&view),
            };
            if let Some(command) = command {
                // A refusal means that the turn moved on, as it can for any student.
                answered |= live.send(Command::Seat(*seat, command)).await.is_ok();
            }
        }
        if !(instant && answered) {
            tokio::time::sleep(GLANCE).await;
        }
    }
    Ok(())
}

async fn join(live: &LiveRoom, rng: &mut StdRng) -> Result<Vec<(SeatId, Student)>, LiveError> {
    let mut minds: Vec<_> = minds().collect();
    minds.shuffle(rng);
    let mut class = Vec::new();
    for (number, mind) in (1..).zip(minds) {
        let (name, token) = (format!("Simulated {number:02}"), TokenHash(rng.random()));
        let seat = live.send(Command::Join { name, team: None, token }).await?;
        class.extend(seat.map(|seat| (seat, Student::new(mind))));
    }
    Ok(class)
}
