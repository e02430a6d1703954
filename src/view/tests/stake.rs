//! What those who are not playing get to see, and when.

use super::*;
use crate::{
    insight::whole_percent,
    view::{activities::tournament::podium::Contender, projector::OpenPodium},
};

/// Three teams of two, with the first move about to be made.
fn under_way(plan: TournamentPlan) -> (Class, Vec<SeatId>) {
    let mut class = Class::playing(plan, 3, 6);
    class.enter(Choice::First(true));
    let seats = class.room.seats().map(|seat| seat.id);
    let watchers = seats.filter(|&seat| class.room.game_of(seat).is_none()).collect();
    (class, watchers)
}

/// The amounts that are listed with their votes, and the votes for all others.
fn said(class: &Class) -> Option<(Vec<(u16, usize)>, usize)> {
    let said = GameView::of(&class.room, class.game()).watchers_said?;
    Some((said.votes.iter().map(|(take, votes)| (take.amount(), *votes)).collect(), said.others))
}

#[test]
fn what_watchers_said_shows_after_the_move_and_never_before() {
    let (mut class, watchers) = under_way(anyone());
    let player = class.actors()[0];
    let before = (ProjectorView::of(&class.room), SeatView::of(&class.room, player, None));
    class.suggest(watchers[0], take(1)).unwrap();
    class.suggest(watchers[1], take(3)).unwrap();
    assert_eq!(before, (ProjectorView::of(&class.room), SeatView::of(&class.room, player, None)));

    class.enter(take(2));
    assert_eq!(said(&class), Some((vec![(1, 1), (2, 0), (3, 1)], 0)));
    class.enter(take(2));
    assert_eq!(said(&class), None);
}

#[test]
fn an_undo_takes_away_what_was_said_about_the_turn_that_it_reopens() {
    let (mut class, watchers) = under_way(anyone());
    class.suggest(watchers[0], take(1)).unwrap();
    class.enter(take(2));
    class.correct_and_confirm(Correction::Undo(class.game().turn_ref())).unwrap();
    assert_eq!(said(&class), None);
    assert_eq!(GameView::of(&class.room, class.game()).chain, []);
}

#[test]
fn where_there_are_many_moves_only_those_that_were_chosen_are_listed() {
    let (mut class, watchers) = under_way(TournamentPlan { setup: setup("30", "1-9"), ..anyone() });
    class.suggest(watchers[0], take(7)).unwrap();
    class.suggest(watchers[1], take(7)).unwrap();
    class.enter(take(1));
    assert_eq!(said(&class), Some((vec![(7, 2)], 0)));
}

#[test]
fn the_chain_of_a_long_game_keeps_its_latest_moves() {
    let (mut class, _) = under_way(TournamentPlan { setup: setup("40", "1-3"), ..anyone() });
    for _ in 0..30 {
        class.enter(take(1));
    }
    let chain = GameView::of(&class.room, class.game()).chain;
    assert_eq!((chain.len(), chain[0].before[0], chain[23].before[0]), (24, 34, 11));
}

fn reveal(class: &mut Class) {
    let scope = class.room.scopes().next_back().unwrap();
    class.teacher(TeacherCommand::Reveal(scope)).unwrap();
}

/// Each team's name, place and percentage.
fn podium(class: &Class) -> Option<Vec<(String, usize, i64)>> {
    let places = OpenPodium::of(&class.room)?.rank(&class.room, &solvers(&class.room));
    let row = |place: PodiumPlace| (place.team.badge.name, place.place, whole_percent(place.share));
    Some(places.into_iter().map(row).collect())
}

fn envelope(class: &Class, seat: SeatId) -> Envelope {
    let Scene::BetweenRounds(between) = SeatView::of(&class.room, seat, None).scene else {
        panic!()
    };
    between.envelope
}

/// Plays 7, 6, 5 and then 4 coins. The right takes are 3, 2 and 1, and at 4 there is none. Only one
/// of the two watchers answers. Every turn lasts `thinking`.
fn watched_game(answers: [Option<u16>; 4], thinking: Millis) -> (Class, SeatId) {
    let plan = TournamentPlan { setup: setup("7", "1-3"), ..anyone() };
    let (mut class, watchers) = under_way(plan);
    for answer in answers {
        if let Some(amount) = answer {
            class.suggest(watchers[0], take(amount)).unwrap();
        }
        class.wait(thinking);
        class.enter(take(1));
    }
    class.finish_tournament();
    (class, watchers[0])
}

fn share_of_watchers(answers: [Option<u16>; 4], thinking: Millis) -> i64 {
    let (mut class, watcher) = watched_game(answers, thinking);
    reveal(&mut class);
    let [(name, 1, share)] = &podium(&class).unwrap()[..] else { panic!() };
    assert_eq!(*name, class.room[class.room[watcher].team].name);
    *share
}

#[test]
fn a_question_that_was_left_unanswered_counts_as_a_wrong_answer() {
    assert_eq!(share_of_watchers([Some(3), Some(2), Some(1), Some(1)], 12_000), 50);
    assert_eq!(share_of_watchers([Some(1), Some(1), Some(1), None], 12_000), 17);
    assert_eq!(share_of_watchers([None, None, Some(1), None], 12_000), 17);
}

#[test]
fn a_turn_that_was_over_before_most_could_answer_counts_for_nobody() {
    assert_eq!(share_of_watchers([None, None, Some(1), None], 2_000), 50);
}

#[test]
fn right_and_wrong_answers_look_the_same_until_the_reveal() {
    let (mut right, seat) = watched_game([Some(3), Some(2), Some(1), Some(1)], 0);
    let (wrong, _) = watched_game([Some(1), Some(1), Some(2), Some(1)], 0);
    assert_eq!(envelope(&right, seat), Envelope::Sealed(4));
    assert_eq!(SeatView::of(&right.room, seat, None), SeatView::of(&wrong.room, seat, None));
    assert_eq!(ProjectorView::of(&right.room), ProjectorView::of(&wrong.room));
    assert_eq!(podium(&right), None);

    reveal(&mut right);
    let Envelope::Opened(answers) = envelope(&right, seat) else { panic!() };
    let score = answers.score(&solvers(&right.room));
    assert_eq!((score.right, score.asked), (3, 3));
}

#[test]
fn the_podium_is_explained_whenever_the_shares_alone_would_give_another_order() {
    let class = Class::playing(TournamentPlan::default(), 2, 2);
    let team = Contender {
        badge: Badge::team(&class.room, class.room.teams()[0].id),
        went_out_first: false,
    };
    let is_explained = |rows: [(usize, f64); 2]| {
        let places = rows.map(|(place, share)| PodiumPlace { team: team.clone(), place, share });
        PodiumPlace::need_explaining(&places)
    };
    assert!(!is_explained([(1, 0.6), (2, 0.5)]));
    assert!(!is_explained([(1, 0.6), (1, 0.6)]));
    assert!(is_explained([(1, 0.4), (2, 0.45)]));
    assert!(is_explained([(1, 0.602), (2, 0.598)]));
}

#[test]
fn a_shuffle_a_removal_and_a_later_challenge_leave_the_podium_as_it_was() {
    let (mut class, watcher) = watched_game([Some(3), Some(2), Some(1), None], 12_000);
    reveal(&mut class);
    let before = podium(&class);
    class.teacher(TeacherCommand::RemoveSeat(watcher)).unwrap();
    class.teacher(TeacherCommand::ShuffleTeams).unwrap();
    class.join("Student 7").unwrap();
    class.advance();
    class.enter(Choice::First(true));
    class.play(class.actors()[0], take(3)).unwrap();
    class.finish_tournament();
    assert_eq!(podium(&class), before);
    assert!(matches!(ProjectorView::of(&class.room).show, Show::Over(Some(_))));
}

#[test]
fn the_champions_who_are_named_are_those_who_played() {
    let mut class = Class::playing(anyone(), 2, 4);
    class.finish_round();
    let team = class.draw().champion().unwrap();
    let players = class.room[team].members.clone();
    let name = "Student 5".to_owned();
    class.send(Command::Join { name, team: Some(team), token: token(500) }).unwrap();
    class.teacher(TeacherCommand::RemoveSeat(players[0])).unwrap();
    let names = |activity| {
        let wishes = TeachersWishes { slide: None, names: Some(activity), plans: None };
        ProjectorView::for_teacher(&class.room, &wishes).champions_names
    };
    assert_eq!(names(class.room.activity().id), [class.room[players[1]].name.clone()]);
    assert!(
        names(ActivityId(2)).is_empty(),
        "a request from another tournament is not one for this"
    );
}

/// Goes back through every slide, as a clicker would, in whatever state the room is in.
pub(super) fn check_every_slide(room: &Room) {
    let mut view = ProjectorView::of(room);
    if let Show::Podium(podium) = &view.show {
        assert!(room.scopes().next_back().is_some_and(|scope| room.is_revealed(scope)));
        assert!(podium.rank(room, &solvers(room)).iter().all(|place| place.share <= 1.0));
    }
    while let Some(route) = &view.route
        && let Some(Stop::At(landmark)) = route.back()
    {
        let wishes = TeachersWishes {
            slide: Some((landmark, route.during.clone())),
            names: None,
            plans: None,
        };
        let earlier = ProjectorView::for_teacher(room, &wishes);
        assert!(earlier.is_looking_back() && earlier.show != view.show, "{landmark} is missing");
        assert!(!format!("{:?}", earlier.show).contains("Student"), "a name is on {landmark}");
        view = earlier;
    }
}
