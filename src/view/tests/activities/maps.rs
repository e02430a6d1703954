//! Maps in a room: what each audience is shown, and what they count for.

use super::*;
use crate::{
    class::RoomResults,
    insight::{Group, Results},
    map::{Attempt, BlankMap, MapFault, Milestone, Opening, Pattern},
    nim::Move,
};

const FIRST: MapOf = MapOf::Board { activity: ActivityId(1), board: 0 };
const SCOPE: Scope = Scope { activity: ActivityId(1), part: 0 };

/// Mostly right and in order, so that some maps get as far as a proof.
pub(in crate::view::tests) fn random_command(
    room: &Room,
    seat: SeatId,
    rng: &mut SmallRng,
) -> Command {
    if room.debrief().is_some() && rng.random() {
        let piles = vec![rng.random_range(0..6)];
        return match rng.random_range(0..5) {
            0 => Command::Teacher(TeacherCommand::SetWording { is_formal: rng.random() }),
            _ => {
                Command::Seat(seat, SeatCommand::GuessGold { step: rng.random_range(0..2), piles })
            }
        };
    }
    let invention = MapOf::Invention { writing: WritingId(rng.random_range(0..4)) };
    let of = room.activity().maps().chain([invention]).choose(rng).unwrap();
    let is_usual = room.find_seat(seat).is_ok() && rng.random_bool(0.9);
    let maker = if is_usual { room.maker_of(of, seat) } else { Maker::Team(TeamId(0)) };
    let mut attempts = vec![Attempt::Challenge];
    if let Some(blank) = room.mapped_setup(of).and_then(BlankMap::of) {
        let slip = |(piles, mark): (_, bool)| (piles, Some(mark != rng.random_bool(0.1)));
        let mut marks: Vec<_> = blank.answer().into_iter().map(slip).collect();
        if rng.random_bool(0.1) {
            marks.iter_mut().choose(rng).unwrap().1 = None;
        }
        attempts.insert(0, Attempt::Mark(marks));
        let guess = Pattern::EqualRemainders { divisor: 3 };
        let rule = blank.rule().filter(|_| rng.random_bool(0.9)).unwrap_or(if rng.random() {
            guess
        } else {
            Pattern::Other
        });
        let take = Opening::Take(Move::from_pile(0, 1, blank.setup.board.piles().len()));
        let replies = blank
            .cases(&rule)
            .into_iter()
            .filter_map(|case| Some(blank.moves_from(&case).choose(rng)?.0))
            .collect();
        attempts.extend([
            Attempt::Claim(rule),
            Attempt::Prove(replies),
            Attempt::Answer(if rng.random() { Opening::GoSecond } else { take }),
        ]);
        attempts.truncate(rng.random_range(1..6));
    }
    Command::Seat(seat, SeatCommand::WorkOnMap { of, maker, attempts })
}

/// Every student finishes each map that their activity asks for.
pub(in crate::view::tests) fn close(class: &mut Class) {
    let activity = class.room.activity();
    if activity.mapping().is_none() || activity.ended_early() {
        return;
    }
    let maps: Vec<MapOf> = activity.maps().collect();
    if !activity.begun {
        class.advance();
    }
    let seats: Vec<SeatId> = class.room.seats().map(|seat| seat.id).collect();
    for of in maps {
        let blank = BlankMap::of(class.room.mapped_setup(of).unwrap()).unwrap();
        let marks = blank.answer().into_iter().map(|(piles, mark)| (piles, Some(mark)));
        let mut attempts = vec![Attempt::Mark(marks.collect()), Attempt::Challenge];
        if let Some(rule) = blank.rule() {
            let to_gold = |case: &Vec<u16>| {
                blank
                    .moves_from(case)
                    .into_iter()
                    .map(|(take, _)| take)
                    .find(|&take| blank.reaches_gold(&rule, case, take))
            };
            attempts.push(Attempt::Claim(rule.clone()));
            attempts.push(Attempt::Prove(blank.cases(&rule).iter().filter_map(to_gold).collect()));
            attempts.extend(blank.far_openings().into_iter().map(Attempt::Answer));
        }
        for seat in &seats {
            work_on(class, of, seat.0, attempts.clone()).unwrap();
        }
    }
}

fn mapping(students: usize, by_team: bool) -> Class {
    let mut class =
        Class::gathered(Plan::Map(MapPlan { boards: vec![setup("9", "1-3")], by_team }), students);
    class.advance();
    class
}

fn work_on(
    class: &mut Class,
    of: MapOf,
    seat: u32,
    attempts: Vec<Attempt>,
) -> Result<(), Rejection> {
    let maker = class.room.maker_of(of, SeatId(seat));
    class.wait(1000);
    class.seat(SeatId(seat), SeatCommand::WorkOnMap { of, maker, attempts })
}

/// Marks these gold and the rest of 0 to 9 not, and is challenged.
fn challenged(gold: &[u16]) -> Vec<Attempt> {
    let marks = (0..=9).map(|size| (vec![size], Some(gold.contains(&size))));
    vec![Attempt::Mark(marks.collect()), Attempt::Challenge]
}

fn proof() -> Vec<Attempt> {
    let replies = (1..=3).map(|amount| take(amount).take().unwrap()).collect();
    let rule = Pattern::Remainders { from: 0, divisor: 4, gold: [0].into() };
    vec![Attempt::Claim(rule), Attempt::Prove(replies), Attempt::Answer(Opening::GoSecond)]
}

fn groups(class: &Class) -> Vec<Group> {
    let results = Results::on(&class.room, &setup("9", "1-3"), &solvers(&class.room));
    results.students().map(|(_, result)| result.group()).collect()
}

fn progress(class: &Class, row: usize) -> MapProgress {
    let grid = TeacherView::of(&class.room, &class.presence, class.now).grid.unwrap();
    grid.rows[row].cells[0].map.clone().unwrap()
}

#[test]
fn only_a_map_that_needed_no_correction_is_found_unaided_and_every_page_and_export_agrees() {
    let mut class = mapping(5, false);
    work_on(&mut class, FIRST, 1, challenged(&[0, 4, 8])).unwrap();
    work_on(&mut class, FIRST, 2, [challenged(&[0, 4]), challenged(&[0, 4, 8]), proof()].concat())
        .unwrap();
    work_on(&mut class, FIRST, 3, challenged(&[0, 5])).unwrap();
    class.teacher(TeacherCommand::Reveal(SCOPE)).unwrap();
    work_on(&mut class, FIRST, 4, challenged(&[0, 4, 8])).unwrap();
    assert_eq!(
        groups(&class),
        [Group::FoundIt, Group::HasIt, Group::NotYet, Group::HasIt, Group::TooFewAnswers]
    );

    let review = Review::of(&class.room, &solvers(&class.room));
    let summary = &review.subjects[0].summary;
    let milestones: Vec<_> = summary
        .by_map_milestone()
        .iter()
        .map(|(milestone, students)| (*milestone, students.len()))
        .collect();
    assert_eq!(milestones, [(Milestone::Proof, 1), (Milestone::Sound, 2), (Milestone::Begun, 1)]);
    assert_eq!((summary.counts.found_it, summary.found_by_map().len()), (1, 1));
    assert_eq!(RoomResults::of(&class.room, &solvers(&class.room)).outline.lessons.len(), 1);

    let rows = agreement::table(&class.room, "students");
    let columns = |row: usize| {
        ["map", "map_stopped_at", "map_corrections", "map_unaided"]
            .map(|name| rows[row][name].to_string())
            .join(" ")
    };
    assert_eq!(
        [columns(0), columns(1), columns(2)],
        [r#""sound" null 0 1"#, r#""proof" null 1 0"#, r#""begun" 4 1 0"#]
    );
    let taking_part = [3, 5].map(|seat| class.room.participation(SeatId(seat)).share());
    assert_eq!(taking_part, [1.0, 0.0]);
}

#[test]
fn a_second_map_of_the_same_rules_does_not_wipe_out_the_first_ones_corrections() {
    let mut class = mapping(1, false);
    work_on(&mut class, FIRST, 1, challenged(&[0, 5])).unwrap();
    class.play_again();
    class.advance();
    assert_eq!(work_on(&mut class, FIRST, 1, challenged(&[0])), Err(Rejection::NotInThisActivity));
    let second = MapOf::Board { activity: ActivityId(2), board: 0 };
    work_on(&mut class, second, 1, challenged(&[0, 4, 8])).unwrap();
    assert_eq!(groups(&class), [Group::HasIt]);
}

#[test]
fn the_teacher_sees_who_is_stuck_and_the_wall_where_the_class_is_divided() {
    let mut class = mapping(3, false);
    work_on(&mut class, FIRST, 1, [challenged(&[0, 4, 8]), proof()].concat()).unwrap();
    work_on(&mut class, FIRST, 2, [challenged(&[0, 3]), challenged(&[0, 4, 7])].concat()).unwrap();
    work_on(&mut class, FIRST, 3, vec![Attempt::Mark(vec![(vec![0], Some(true))])]).unwrap();
    let stuck =
        |class: &Class| [0, 1, 2].map(|row| progress(class, row)).map(|map| (map.is_stuck, map.at));
    assert_eq!(stuck(&class), [(false, None), (true, Some(vec![7])), (false, Some(vec![1]))]);
    class.wait(120_000);
    assert_eq!(stuck(&class).map(|(is_stuck, _)| is_stuck), [false, true, true]);

    let wall = |class: &Class| MapWall::of(&class.room).unwrap();
    assert_eq!(wall(&class).disputed, [[7], [8]]);
    assert_eq!(wall(&class).tallies[&vec![0]], MarkTally { gold: 3, marked: 3 });
    let shown = format!("{:?}", ProjectorView::of(&class.room));
    assert!(!shown.contains("Student") && !shown.contains("Proof"));
    class.teacher(TeacherCommand::RemoveSeat(SeatId(2))).unwrap();
    assert_eq!((wall(&class).disputed.len(), wall(&class).maps), (0, 2));
}

#[test]
fn a_team_shares_one_map_which_stays_with_it_and_proves_nothing_of_any_member() {
    let mut class = mapping(6, true);
    let team = class.room[SeatId(1)].team;
    let mate = class.room[team].members[1];
    work_on(&mut class, FIRST, 1, challenged(&[0, 4, 8])).unwrap();
    let milestone = |class: &Class, seat| OwnMap::all(&class.room, seat)[0].sheet.milestone;
    assert_eq!(
        [mate, SeatId(2)].map(|seat| milestone(&class, seat)),
        [Milestone::Sound, Milestone::Begun]
    );
    assert!(groups(&class).iter().all(|&group| group == Group::TooFewAnswers));

    let other = Some(class.room[SeatId(2)].team);
    class.teacher(TeacherCommand::EditSeat { seat: mate, name: None, team: other }).unwrap();
    let late = SeatCommand::WorkOnMap { of: FIRST, maker: Maker::Team(team), attempts: proof() };
    assert_eq!(class.seat(mate, late), Err(Rejection::AnotherTeamsMap));
    assert_eq!(milestone(&class, mate), Milestone::Begun);
}

#[test]
fn a_board_with_no_map_is_refused() {
    let mut class = mapping(1, false);
    let plan = Box::new(Plan::Map(MapPlan { boards: Setup::named(&["doubling"]), by_team: false }));
    let open = TeacherCommand::OpenActivity { after: ActivityId(1), plan, hint: Hint::BuiltIn };
    assert_eq!(class.teacher(open), Err(Rejection::Map(MapFault::NoMap)));
}

#[test]
fn the_debrief_asks_for_each_gold_number_before_any_view_has_it() {
    let mut class = mapping(2, false);
    let plan = plan_debrief(&class.room, SCOPE, None, &solvers(&class.room));
    class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
    let asked = |class: &Class| match SeatView::of(&class.room, SeatId(1), None).scene {
        Scene::GoldQuestion { question, .. } => {
            (question.map.marks.len(), question.gold, question.is_open)
        }
        other => panic!("{other:?}"),
    };
    let guess = |class: &mut Class, seat, step, size| {
        class.seat(SeatId(seat), SeatCommand::GuessGold { step, piles: vec![size] })
    };
    assert_eq!((asked(&class), class.room.has_revealed_anything()), ((1, vec![], true), false));
    assert_eq!([guess(&mut class, 1, 0, 4), guess(&mut class, 1, 0, 4)], [Ok(()), Ok(())]);
    assert_eq!(guess(&mut class, 1, 0, 5), Err(Rejection::AlreadyAnswered));
    assert_eq!(guess(&mut class, 2, 1, 8), Err(Rejection::Stale));

    class.advance();
    assert_eq!((asked(&class), class.room.is_taught(SCOPE)), ((5, vec![vec![4]], false), true));
    let Show::Debrief(SlideView::Map(slide)) = ProjectorView::of(&class.room).show else {
        panic!()
    };
    let MapSlide::Why { guesses, tree, .. } = *slide else { panic!() };
    let rounds: Vec<_> = tree
        .branches
        .iter()
        .map(|(take, left)| (take.amount(), left.branches[0].0.amount()))
        .collect();
    assert_eq!((guesses, rounds), ([(vec![4], 1)].into(), vec![(1, 3), (2, 2), (3, 1)]));

    class.teacher(TeacherCommand::Advance(Step::ShowSlide(0))).unwrap();
    assert_eq!(guess(&mut class, 2, 0, 4), Err(Rejection::Stale));
}

#[test]
fn a_full_map_that_fits_counts_as_sound_though_nobody_pressed_challenge() {
    let mut class = mapping(2, false);
    work_on(&mut class, FIRST, 1, challenged(&[0, 4, 8])[..1].to_vec()).unwrap();
    assert!(MapWall::of(&class.room).unwrap().tallies.is_empty(), "the quickest cannot be copied");
    work_on(&mut class, FIRST, 2, vec![Attempt::Mark(vec![(vec![0], Some(true))])]).unwrap();
    assert_eq!(
        (groups(&class)[0], progress(&class, 0).milestone),
        (Group::FoundIt, Milestone::Sound)
    );
    let tallies = |class: &Class| MapWall::of(&class.room).unwrap().tallies;
    assert_eq!(Vec::from_iter(tallies(&class).into_keys()), [[0]], "there is nothing to copy");
    class.teacher(TeacherCommand::EndActivity(class.room.activity().id)).unwrap();
    assert_eq!(
        tallies(&class)[&vec![8]],
        MarkTally { gold: 1, marked: 2 },
        "one map is not the whole class"
    );
}
