//! The check, replays on the projector and what follows a lesson, among random commands.

use super::*;
use crate::insight::{plan_check, plan_poll};

pub(super) fn random_command(room: &Room, seat: SeatId, rng: &mut SmallRng) -> Command {
    use TeacherCommand as Do;
    let latest_check = room.checks().len().saturating_sub(1);
    let game = room.games().iter().choose(rng);
    let command = match (rng.random_range(0..20), game) {
        (0 | 1, _) => {
            let scope = room.scopes().choose(rng).unwrap();
            let after = room.checks().len() - usize::from(latest_check > 0 && rng.random());
            let plan = plan_check(room, scope, None, rng).ok();
            plan.map(|plan| Do::StartCheck { after, plan: Box::new(plan) })
        }
        (2, _) => Some(Do::Advance(Step::ShowCheckResults(latest_check))),
        (3 | 4, _) => Some(Do::Advance(Step::CloseCheck(latest_check))),
        (5 | 6, Some(game)) => {
            let details = [Detail::Nothing, Detail::Nothing, Detail::Verdicts, Detail::Pictures];
            let detail = *details.choose(rng).unwrap();
            let step = rng.random_range(0..6);
            Some(Do::Advance(Step::Screen(Screening { game: game.id, step, detail })))
        }
        (7, Some(game)) => {
            let plan = plan_poll(game, rng.random_range(0..3), &solvers(room)).ok();
            plan.map(|plan| Do::OpenDebrief(Box::new(plan)))
        }
        (8, _) => room.sequel().filter(|_| rng.random_bool(0.2)).map(|plan| Do::OpenActivity {
            after: room.activity().id,
            plan: Box::new(plan),
            hint: Hint::BuiltIn,
        }),
        (9, Some(game)) => {
            let note = ["Look, Student 3", ""]
                .choose(rng)
                .filter(|_| rng.random_bool(0.7))
                .map(|note| note.to_string());
            Some(Do::Star { game: game.id, step: rng.random_range(0..5), note })
        }
        (10, _) => Some(Do::Advance(Step::OpenStepOfLesson(rng.random_range(0..3)))),
        (11, _) => Some(Do::Advance(Step::ShowRecap(rng.random_range(0..3)))),
        _ => match random_answer(room, seat, rng) {
            Some(answer) => return Command::Seat(seat, answer),
            None => None,
        },
    };
    Command::Teacher(command.unwrap_or(Do::Advance(Step::CloseScreening)))
}

/// Now and then to a question that is over, or that has not come yet.
pub(super) fn random_answer(room: &Room, seat: SeatId, rng: &mut SmallRng) -> Option<SeatCommand> {
    let check = room.check_asking(room.find_seat(seat).ok()?.id)?;
    let (number, question) = check.question_for(seat)?;
    let take = question.setup.board.legal_moves(&question.position).choose(rng)?;
    let number = if rng.random_bool(0.1) { rng.random_range(0..3) } else { number };
    Some(SeatCommand::AnswerCheck { check: check.uuid, number, take })
}

pub(super) fn close_all(class: &mut Class) {
    let check = class.room.open_check().map(|check| Step::CloseCheck(check.index));
    for step in check.into_iter().chain([
        Step::CloseDebrief,
        Step::CloseScreening,
        Step::CloseResults,
        Step::TakeRobotsDown,
        Step::ShowRecap(usize::MAX),
    ]) {
        class.teacher(TeacherCommand::Advance(step)).unwrap();
    }
    assert!(!class.room.is_teaching());
}

pub(super) fn check_invariants(room: &Room) {
    assert!(room.can_overlay() || !room.is_teaching(), "teaching hides a tournament's games");
    for check in room.checks() {
        let is_on_path = room[check.plan.scope.activity].path().is_some();
        assert!(room.is_revealed(check.plan.scope) || is_on_path, "a check was given on a secret");
    }
    // Whatever the phones are asked for is what the projector shows, so there is one overlay at most.
    let wall = ProjectorView::of(room).show;
    for seat in room.seats() {
        match SeatView::of(room, seat.id, None).scene {
            Scene::Check(_) if room.path_check().is_some() => {}
            Scene::Check(_) if room.homework().is_none() => assert!(matches!(wall, Show::Check(_))),
            Scene::Question { .. } | Scene::GoldQuestion { .. } | Scene::Listen => {
                assert!(matches!(
                    wall,
                    Show::Debrief(_) | Show::Screening { answered: Some(_), .. }
                ));
            }
            _ => assert!(
                room.homework().is_some() || !matches!(wall, Show::Check(_) | Show::Debrief(_))
            ),
        }
    }
    assert!(room.moments_to_recall().len() <= room.highlights().count());
    if let Some(Screening { game, step, detail }) = room.screening() {
        assert!(step <= room[game].moves.len() + 1, "the replay is past the end of its game");
        assert!(detail == Detail::Nothing || room.is_revealed(room[game].scope()));
    }
}
