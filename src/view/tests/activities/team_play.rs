//! Huddles, friendlies and the whole room together, in the random-command test.

use super::*;

/// A plan names its team, so that one which reaches another team is plain to see.
fn plan_of(team: TeamId) -> String {
    format!("The secret of team {team};")
}

pub(in crate::view::tests) fn random_command(
    room: &Room,
    seat: SeatId,
    rng: &mut SmallRng,
) -> Command {
    let open = room.running_tournament().ok().and_then(|tournament| tournament.open_huddle(room));
    let round =
        open.filter(|_| rng.random_bool(0.9)).map_or(rng.random_range(0..3), |open| open.round);
    let huddle = HuddleRef { activity: room.activity().id, round };
    let team = room.find_seat(seat).map_or(TeamId(0), |seat| seat.team);
    match rng.random_range(0..13) {
        0..4 => Command::Seat(seat, SeatCommand::SayReady(huddle)),
        4..8 => {
            let text = format!("{} try {}", plan_of(team), rng.random_range(0..3));
            Command::Seat(seat, SeatCommand::WritePlan { huddle, team, text })
        }
        8 | 9 => Command::Seat(seat, SeatCommand::DemandRematch(GameId(room.games().len() as u32))),
        11 => Command::Seat(seat, SeatCommand::NoteLateAnswer),
        10 => Command::Teacher(TeacherCommand::SetOpponent { against_teacher: rng.random() }),
        _ => Command::Teacher(TeacherCommand::Erase(Erasure::Plans(team))),
    }
}

pub(in crate::view::tests) fn check_invariants(class: &Class) {
    let room = &class.room;
    check_plans_stay_in_their_teams(class);
    for friendly in room.running_games().filter(|game| game.stage.is_friendly()) {
        let tournament = room.running_tournament().unwrap();
        for team in friendly.players.0.map(|player| player.team().unwrap()) {
            assert!(!room[team].members.is_empty(), "a friendly needs the whiteboard");
            assert!(!tournament.has_withdrawn(team), "a withdrawn team plays a friendly");
        }
        assert!(
            room.debrief().is_none() && room.open_check().is_none() && room.screening().is_none()
        );
        assert!(!room.activity().is_over(room), "a friendly has outlasted its tournament");
    }
    let is_replayed = room.screening().is_some();
    assert!(
        is_replayed || !format!("{:?}", ProjectorView::of(room)).contains("Friendly"),
        "a friendly is on the wall"
    );
    if let Ok(tournament) = room.running_tournament()
        && let Some(draw) = &tournament.draw
    {
        assert!(draw.matches.iter().flatten().all(|&game| !room[game].stage.is_friendly()));
        let waits_for_friendlies = room.games_on_the_wall().next().is_none()
            && room.next_step().is_none()
            && !room.activity().is_over(room);
        let may_wait = room.options.pace == Pace::Instant || room.time.is_paused();
        assert!(may_wait || !waits_for_friendlies, "the teacher is held up");
    }
}

fn check_plans_stay_in_their_teams(class: &Class) {
    let room = &class.room;
    if !room.writings().iter().any(Writing::is_plan) {
        return;
    }
    let is_spotlit = room.spotlight().is_some();
    assert!(is_spotlit || !format!("{:?}", ProjectorView::of(room)).contains("The secret"));
    let teacher = TeacherView::of(room, &class.presence, class.now);
    assert!(
        !format!("{teacher:?}").contains("The secret"),
        "a plan is on a page that gets mirrored"
    );
    for seat in room.seats() {
        let seen = format!("{:?}", SeatView::of(room, seat.id, None));
        assert!(!seen.replace(&plan_of(seat.team), "").contains("The secret"), "a plan leaked");
    }
}
