//! Whatever happens in a lesson, every page and file says the same about each student.

use serde_json::{Value, json};

use super::*;
use crate::{
    class::{ClassRoom, Entry, MarkFor, Member, Progress, RoomResults, Subject, taking_part},
    insight::{Group, Score, SolverSet, plan_check, plan_poll},
    nim::Solver,
};

const LISTED: i64 = 6;

pub(super) fn listed_class(plan: Plan, present: usize, seed: u64) -> Class {
    let mut class = Class::with_list(plan, 2, Options::default(), seed, roll(LISTED).pupils);
    for number in 1..=present {
        class.join(&format!("Student {number}")).unwrap();
    }
    class
}

pub(super) fn roll(size: i64) -> Roll {
    let pupil = |number| Pupil { number, name: format!("Student {number}"), group: String::new() };
    Roll { class: 1, pupils: (1..=size).map(pupil).collect() }
}

/// Everybody who is asked something answers it, rightly if `knows` says so. All choose well who starts.
pub(super) fn everyone_answers(class: &mut Class, mut knows: impl FnMut(SeatId) -> bool) {
    for seat in class.room.seats().map(|seat| seat.id).collect::<Vec<_>>() {
        let room = &class.room;
        let is_right = knows(seat);
        let pick = |puzzle: &Puzzle| {
            let moves = puzzle.setup.board.legal_moves(&puzzle.position).map(Choice::Take);
            let orders = [Choice::First(true), Choice::First(false)].into_iter();
            let all = orders.chain(moves).filter(|&choice| puzzle.check(choice).is_ok());
            all.max_by_key(|&choice| {
                puzzle.is_right(choice) == (is_right || puzzle.is_about_order())
            })
            .unwrap()
        };
        let in_check =
            room.check_asking(seat).and_then(|check| Some((check, check.question_for(seat)?)));
        let in_debrief =
            room.debrief().and_then(|open| Some(&open.plan.questions[open.open_question()?]));
        let commands = if let Some((check, (number, puzzle))) = in_check {
            vec![SeatCommand::AnswerCheck {
                check: check.uuid,
                number,
                take: pick(puzzle).take().unwrap(),
            }]
        } else if let Some(question) = in_debrief {
            vec![SeatCommand::Suggest(
                question.turn(),
                pick(&question.puzzle(&room[question.game])),
            )]
        } else if let Some(game) = room.game_of(seat).or(room.running_games().next()) {
            let solver = Solver::new(game.board());
            let puzzle = match game.order {
                None => Puzzle::of_order(&game.setup, &solver).unwrap(),
                Some(_) => Puzzle::at(&game.setup, game.position(), &solver),
            };
            let (turn, choice) = (game.turn_ref(), pick(&puzzle));
            vec![SeatCommand::Play(turn, choice), SeatCommand::Suggest(turn, choice)]
        } else {
            vec![SeatCommand::ChooseBoard(0)]
        };
        // The room takes whichever of these it is asking for.
        let _ = commands.into_iter().any(|command| class.seat(seat, command).is_ok());
    }
    class.wait(1500);
}

/// What a teacher who presses whatever the product offers might do next.
fn next_in_lesson(class: &Class, rng: &mut SmallRng) -> Option<TeacherCommand> {
    let room = &class.room;
    let (views, after, scope) = (Views::of(room), room.activity().id, room.latest_scope());
    let seat = room.seats().choose(rng)?.id;
    let game = room.games().iter().choose(rng);
    Some(match rng.random_range(0..24) {
        0 | 1 => {
            let plan = Box::new(plan_check(room, scope, None, rng).ok()?);
            TeacherCommand::StartCheck { after: room.checks().len(), plan }
        }
        2 => TeacherCommand::OpenDebrief(Box::new(plan_debrief(room, scope, None, &solvers(room)))),
        3 => TeacherCommand::OpenDebrief(Box::new(plan_poll(game?, 1, &solvers(room)).ok()?)),
        4 => SolvedRoom::new(room.clone(), solvers(room))
            .set_practice(after, (scope, 0), [seat].into(), rng)
            .ok()?,
        5 => views.play_sequel(after).ok()?,
        6 => views.play_again(after),
        7 => TeacherCommand::RemoveSeat(seat),
        _ => TeacherCommand::Advance(class.next_step()?),
    })
}

pub(super) fn as_class_room(room: &Room, solvers: &SolverSet) -> ClassRoom {
    let results = RoomResults::of(room, solvers);
    ClassRoom {
        code: room.code,
        title: String::new(),
        opened_at: 0,
        changed_at: 0,
        finished: false,
        results,
    }
}

fn counts(score: Score) -> (usize, usize) {
    (score.right, score.asked)
}

/// Gives the groups that it met.
pub(super) fn check_agreement(room: &Room) -> Vec<Group> {
    let solvers = solvers(room);
    let review = Review::of(room, &solvers);
    let tables = Tables::of(room, &solvers, |_, setup| format!("{:?}", setup.board.rule_set()));
    let (results, students) = (json!(tables.results()), json!(tables.named("students")));
    let rooms = [as_class_room(room, &solvers)];
    let own_pages: Vec<(SeatId, OwnReview)> =
        room.seats().map(|seat| (seat.id, OwnReview::of(room, seat.id, &solvers))).collect();
    let mut met = Vec::new();

    for subject in
        review.subjects.iter().filter(|subject| subject.class.is_some() || subject.summary.checked)
    {
        let summary = &subject.summary;
        let rules = summary.setups[0].board.rule_set();
        let is_same_game = |setup: &Setup| setup.board.rule_set() == rules;
        let name = format!("{rules:?}");
        check_groups(summary, review.students);
        if let Show::Check(check) = ProjectorView::of(room).show
            && is_same_game(&check.setup)
        {
            let wall = SolvedRoom::new(room.clone(), self::solvers(room)).before_and_now(&check);
            assert_eq!(wall, summary.counts, "the wall");
        }
        let played = room.games().iter().find(|game| is_same_game(&game.setup));
        if let Some(compared) =
            played.and_then(|game| ComparedRoom::of(room, game.board(), &solvers))
        {
            assert_eq!(compared.counts, summary.counts, "the comparison of rooms");
        }

        for student in &summary.students {
            met.push(student.group);
            let seat = student.seat;
            let lines = subject.class.iter().flat_map(|class| &class.students);
            let before =
                lines.filter(|line| line.seat == seat).map(|line| counts(line.score)).next();
            let check = json!(student.check.map(|check| [check.right, check.answered]));
            let pair = |row: &Value, right: &str, asked: &str| match (&row[right], &row[asked]) {
                (Value::Null, Value::Null) => Value::Null,
                (right, asked) => json!([right, asked]),
            };
            let has_it = match student.group {
                Group::FoundIt | Group::HasIt => "yes",
                Group::NotYet => "not yet",
                Group::TooFewAnswers => "too few answers",
            };

            let mut rows = results.as_array().unwrap().iter();
            let is_own =
                |row: &&Value| row["student"] == *student.name && row["game_name"] == *name;
            assert!(
                rows.any(|row| is_own(&row)
                    && row["has_it_now"] == has_it
                    && pair(row, "check_right", "check_asked") == check),
                "results.xlsx"
            );
            let row =
                students.as_array().unwrap().iter().find(|row| row["seat"] == seat.0).unwrap();
            let column =
                row.as_object().unwrap().iter().find(|(_, cell)| **cell == *name).unwrap().0;
            let of_game = |heading: &str| column.replace("game_name", heading);
            assert_eq!(row[of_game("has_it_now")], has_it, "students.csv");
            assert_eq!(
                pair(row, &of_game("game_check_right"), &of_game("game_check_asked")),
                check
            );
            if room.all_checks().all(|check| is_same_game(&check.plan.setup)) {
                assert_eq!(pair(row, "check_right", "check_asked"), check, "the latest check");
            }

            let own = own_pages
                .iter()
                .filter(|(own, _)| *own == seat)
                .flat_map(|(_, page)| &page.take_home);
            for page in own.filter(|page| is_same_game(&page.strategy.setup)) {
                assert_eq!(
                    (page.group, page.check),
                    (student.group, student.check),
                    "their own page"
                );
                assert_eq!(counts(page.before), before.unwrap_or_default());
                assert_eq!(counts(page.later_play), counts(student.later_play));
            }
            if !room[seat].removed
                && room.games_in(room.latest_scope()).all(|game| is_same_game(&game.setup))
            {
                let phone = SeatView::of(room, seat, None);
                if let Some(answers) = phone.opened_answers().filter(|answers| answers.count > 0) {
                    let scores = [before.unwrap_or_default(), counts(student.later_play)];
                    assert!(scores.contains(&counts(answers.score(&solvers))), "their phone");
                }
            }

            let lessons = &rooms[0].results.outline.lessons;
            if let Some((pupil, lesson)) =
                room.pupil_of_student(&room[seat]).zip(lessons.iter().position(is_same_game))
            {
                assert_eq!(
                    rooms[0].result_of(pupil).unwrap().outcomes[lesson],
                    student.group,
                    "the class"
                );
            }
        }
    }
    check_attendance(room, &review, &rooms);
    met
}

fn check_groups(summary: &Summary, students: usize) {
    let by_habit = summary.not_yet_by_habit().into_iter().flat_map(|(_, students)| students);
    let groups =
        [summary.found_it(), summary.got_it_since(), summary.not_confirmed(), summary.unknown()];
    let mut listed: Vec<SeatId> =
        groups.into_iter().flatten().chain(by_habit).map(|student| student.seat).collect();
    assert_eq!(listed.len(), students, "the groups add up to the class");
    listed.sort();
    listed.dedup();
    assert_eq!((listed.len(), summary.counts.students), (students, students));
    assert_eq!(summary.counts.have_it, summary.found_it().len() + summary.got_it_since().len());
}

fn check_attendance(room: &Room, review: &Review, rooms: &[ClassRoom; 1]) {
    if room.homework().is_some() || !rooms[0].was_held() {
        return;
    }
    let listed = room.places().iter().filter(|place| !place.is_erased());
    let pupils = listed.filter_map(|place| {
        Some(Pupil { number: place.pupil?, name: place.name.clone(), group: String::new() })
    });
    let progress = Progress::of(
        pupils.map(|pupil| Member { pupil, archived: false }).collect(),
        Vec::new(),
        rooms,
    );
    let gradebook = taking_part(room);
    for row in &progress.rows {
        let pupil = &row.member.pupil;
        let mark = MarkFor::Room(room.code).share(rooms, pupil.number);
        assert_eq!(row.taking_part, mark, "the class's page and the mark");
        assert_eq!(row.cells[0] == Entry::Absent, review.absent.contains(&pupil.name));
        if let Entry::Came(seat, ..) = row.cells[0] {
            assert_eq!(mark, Some(room.participation(seat).share()));
        }
        let in_gradebook =
            |share| gradebook.contains(&(without_number(&pupil.name).to_owned(), share));
        assert!(mark.is_none_or(in_gradebook), "the room's own gradebook");
    }
    let came = progress.rows.iter().filter(|row| matches!(row.cells[0], Entry::Came(..))).count();
    assert!(
        matches!(progress.columns[0].subject, Subject::Lesson { came: total, .. } if total == came)
    );
}

#[test]
fn every_page_and_file_agrees_after_each_step_of_a_lesson() {
    let mut met = Vec::new();
    for seed in 0..10 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let plan = match seed % 2 {
            0 => Plan::Tournament(TournamentPlan::default()),
            _ => Plan::Practice(PracticePlan::on(vec![setup("21", "1-3")])),
        };
        let mut class = listed_class(plan, 5, seed);
        for _ in 0..90 {
            let events = class.room.log_length;
            match rng.random_range(0..10) {
                0 => drop(class.send(random_command(&class, &mut rng))),
                1..3 => {
                    drop(next_in_lesson(&class, &mut rng).map(|command| class.teacher(command)))
                }
                3 => {
                    drop(class.next_step().map(|step| class.teacher(TeacherCommand::Advance(step))))
                }
                _ => everyone_answers(&mut class, |seat| {
                    rng.random_bool([0.2, 0.98, 0.6][seat.index() % 3])
                }),
            }
            if class.room.log_length > events {
                met.extend(check_agreement(&class.room));
            }
        }
    }
    for group in [Group::FoundIt, Group::HasIt, Group::NotYet, Group::TooFewAnswers] {
        assert!(met.contains(&group), "nobody was ever in {group:?}");
    }
}
