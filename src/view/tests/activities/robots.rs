//! Robots in a room: whose plays, who may read it, and what it counts for.

use super::*;
use crate::{
    nim::Solver,
    robot::{
        Verdict,
        tests::{PERFECT, TAKES_ONE},
    },
};

const SCOPE: Scope = Scope { activity: ActivityId(1), part: 0 };

fn saving(room: &Room, scope: Scope, program: String) -> SeatCommand {
    let setup = room.robot_setup(scope).unwrap_or_default();
    SeatCommand::SaveRobot {
        scope,
        verdict: Verdict::of(&program, &Solver::new(&setup.board)),
        program,
    }
}

pub(in crate::view::tests) fn random_command(
    room: &Room,
    seat: SeatId,
    rng: &mut SmallRng,
) -> Command {
    let any_program =
        |rng: &mut SmallRng| ProgramId(rng.random_range(0..room.programs().len() as u32 + 2));
    let step = match rng.random_range(0..16) {
        0 | 1 => {
            return Command::Seat(seat, SeatCommand::EnterRobot(TeamId(rng.random_range(0..3))));
        }
        2 => {
            let shown = (0..rng.random_range(0..4)).map(|_| any_program(rng)).collect();
            return Command::Teacher(TeacherCommand::ShowRobots(shown));
        }
        3 => room.other_league_step().unwrap_or(Step::RunHeat(1)),
        4 => Step::TakeRobotsDown,
        _ => {
            let faulty = "def take(): return 1 // 0";
            let text =
                *[PERFECT, PERFECT, TAKES_ONE, "def take(): return 0, 2", faulty, "def take(", ""]
                    .choose(rng)
                    .unwrap();
            let program = format!("{text}\n# Signed{}", rng.random_range(0..3));
            return Command::Seat(seat, saving(room, room.scopes().choose(rng).unwrap(), program));
        }
    };
    Command::Teacher(TeacherCommand::Advance(step))
}

pub(in crate::view::tests) fn check_invariants(room: &Room) {
    if !matches!(room.overlay(), Some(Overlay::Robots(_))) {
        assert!(
            !format!("{:?}", ProjectorView::of(room)).contains("Signed"),
            "a program is on the wall"
        );
    }
    for program in room.programs() {
        assert!(
            program.text.is_empty() || !room[program.author].erased,
            "a program outlived its author"
        );
    }
    for seat in room.seats() {
        let Ok(own) = OwnRobot::of(room, seat.id, room.latest_scope()) else { continue };
        let others = own
            .teammates_entry
            .map(|entry| entry.text)
            .into_iter()
            .chain(own.lost_in_heat.map(|lost| lost.0));
        let is_of_own_team = |program: &&SavedProgram| room[program.author].team == seat.team;
        for text in others {
            assert!(
                room.programs().iter().filter(is_of_own_team).any(|program| program.text == text),
                "a program leaked"
            );
        }
    }
}

/// Plays a league to its end, whatever state it is in.
pub(in crate::view::tests) fn close(class: &mut Class) {
    if class.room.activity().league().is_none() {
        return;
    }
    let writer = class.room.seats().find(|seat| !seat.erased).map(|seat| seat.id);
    while !class.room.activity().is_over(&class.room) {
        let Some(writer) = writer else {
            return class.teacher(TeacherCommand::EndActivity(class.room.activity().id)).unwrap();
        };
        let _ =
            class.seat(writer, saving(&class.room, class.room.latest_scope(), TAKES_ONE.into()));
        let _ = class.seat(writer, SeatCommand::EnterRobot(class.room[writer].team));
        let heats = class.room.activity().league().unwrap().heats.len();
        let _ = class.teacher(TeacherCommand::Advance(Step::RunHeat(heats + 1)));
        class.advance();
    }
}

fn league(students: usize, by_team: bool) -> Class {
    let mut class =
        Class::gathered(Plan::League(LeaguePlan { setup: setup("21", "1-3"), by_team }), students);
    class.advance();
    class
}

fn save(class: &mut Class, seat: u32, program: &str) {
    class.wait(1000);
    class.seat(SeatId(seat), saving(&class.room, SCOPE, program.into())).unwrap();
}

fn task(class: &Class, seat: u32) -> LeagueTask {
    LeagueTask::of(&class.room, class.room.activity().league().unwrap(), SeatId(seat))
}

#[test]
fn a_mended_robot_rises_and_the_winner_meets_the_computer() {
    let mut class = league(4, false);
    assert_eq!(class.teacher(TeacherCommand::Advance(Step::RunHeat(1))), Err(Rejection::NoRobots));
    save(&mut class, 1, TAKES_ONE);
    save(&mut class, 2, "def take(coins): return 3");
    save(&mut class, 3, "def take(coins) return 1");
    class.advance();
    let standings = |class: &Class| {
        [1, 2, 3, 4].map(|seat| {
            task(class, seat)
                .heat
                .map(|heat| (heat.rank, heat.could_run, heat.has_improved))
                .unwrap()
        })
    };
    assert_eq!(
        standings(&class),
        [(1, true, false), (2, true, false), (3, false, false), (3, false, false)]
    );

    save(&mut class, 2, PERFECT);
    let (as_it_was, _) = OwnRobot::of(&class.room, SeatId(2), SCOPE).unwrap().lost_in_heat.unwrap();
    assert!(as_it_was.ends_with("return 3"));
    class.advance();
    assert_eq!(standings(&class)[..2], [(2, true, false), (1, true, true)]);

    // The final is for the robot that won, and not for what it has become.
    save(&mut class, 2, TAKES_ONE);
    class.teacher(TeacherCommand::Advance(class.room.other_league_step().unwrap())).unwrap();
    assert_eq!([1, 2].map(|seat| task(&class, seat).won_final), [None, Some(true)]);
    assert_eq!(class.room.debrief_due(), Some(SCOPE));
    assert!(class.room.games().is_empty(), "a robot's moves are nobody's decisions");
    assert_eq!([1, 4].map(|seat| class.room.participation(SeatId(seat)).share()), [1.0, 0.0]);
}

#[test]
fn a_team_enters_one_members_robot_and_it_goes_with_them() {
    let mut class = league(0, true);
    for (number, team) in [0, 0, 1].into_iter().enumerate() {
        let join = Command::Join {
            name: format!("Student {number}"),
            team: Some(TeamId(team)),
            token: token(number as u32),
        };
        class.send(join).unwrap();
    }
    save(&mut class, 1, TAKES_ONE);
    save(&mut class, 2, PERFECT);
    save(&mut class, 3, PERFECT);
    let entry = |class: &Class, seat| task(class, seat).teammates_entry.map(|entry| entry.text);
    assert_eq!([1, 2, 3].map(|seat| entry(&class, seat)), [None, Some(TAKES_ONE.into()), None]);
    assert_eq!(
        class.seat(SeatId(2), SeatCommand::EnterRobot(TeamId(1))),
        Err(Rejection::AnotherTeamsRobot)
    );
    class.seat(SeatId(2), SeatCommand::EnterRobot(TeamId(0))).unwrap();
    assert_eq!([1, 2].map(|seat| entry(&class, seat)), [Some(PERFECT.into()), None]);
    class.advance();
    assert!(task(&class, 1).heat.unwrap().has_lost_game);

    class
        .teacher(TeacherCommand::EditSeat { seat: SeatId(2), name: None, team: Some(TeamId(1)) })
        .unwrap();
    assert_eq!(entry(&class, 1), None);
    assert!(!task(&class, 1).heat.unwrap().has_lost_game);

    // A result stays with those who earned it, and a removed student's robot does not play the final.
    let league = |class: &Class| class.room.activity().league().unwrap().clone();
    assert_eq!(
        [1, 2, 3].map(|seat| league(&class).place_in_heat(SeatId(seat))),
        [Some(0), Some(0), Some(1)]
    );
    class.teacher(TeacherCommand::RemoveSeat(SeatId(2))).unwrap();
    class.teacher(TeacherCommand::Advance(Step::PlayRobotFinal)).unwrap();
    assert_eq!(league(&class).ending.unwrap().finalists, [1]);
}

#[test]
fn a_leader_that_is_mended_after_the_last_heat_plays_the_final_as_mended() {
    let mut class = league(1, false);
    save(&mut class, 1, TAKES_ONE);
    class.advance();
    save(&mut class, 1, PERFECT);
    class.teacher(TeacherCommand::Advance(Step::PlayRobotFinal)).unwrap();
    assert_eq!(task(&class, 1).won_final, Some(true));
}

#[test]
fn a_robot_that_never_loses_goes_on_the_wall_only_with_the_reveal() {
    let mut class = league(3, false);
    save(&mut class, 1, TAKES_ONE);
    save(&mut class, 2, PERFECT);
    save(&mut class, 3, "def take(coins):\n    return coins % 4  # It has a long comment.");
    let show =
        |ids: &[u32]| TeacherCommand::ShowRobots(ids.iter().copied().map(ProgramId).collect());
    assert_eq!(
        [&[1][..], &[2], &[1, 3]].map(|ids| Loss::all(&class.room, &show(ids)).len()),
        [0, 1, 1]
    );
    assert_eq!(
        class.teacher(TeacherCommand::Advance(Step::ShowShortestRobots)),
        Err(Rejection::NotNow)
    );

    class.teacher(show(&[1])).unwrap();
    save(&mut class, 1, "# Rude words\ndef take(): return 1");
    let shown = |class: &Class| match ProjectorView::of(&class.room).show {
        Show::Robots(robots) => robots,
        other => panic!("{other:?}"),
    };
    assert_eq!((shown(&class)[0].text.as_str(), class.room.is_revealed(SCOPE)), (TAKES_ONE, false));
    save(&mut class, 1, "def take(): return 2");
    assert_eq!(class.teacher(show(&[4])), Err(Rejection::RobotChanged));

    class.teacher(show(&[2, 3])).unwrap();
    assert_eq!(
        shown(&class).iter().map(|robot| robot.is_shortest).collect::<Vec<_>>(),
        [false, true]
    );
    assert!(class.room.is_revealed(SCOPE));
}

#[test]
fn a_homeworks_goal_stays_met_once_a_robot_has_never_lost() {
    let mut class =
        Class::with_homework(vec![setup("9", "1-3"), setup("2 2", "any")], 1, Vec::new());
    let seat = class.join("Student 1").unwrap();
    let state = |class: &Class| class.room.homework().unwrap().state(&class.room, seat);
    save(&mut class, 1, TAKES_ONE);
    assert_eq!((state(&class).has_begun, state(&class).met), (true, 0));
    save(&mut class, 1, PERFECT);
    save(&mut class, 1, TAKES_ONE);
    assert_eq!(state(&class).met, 1);
}
