//! Throws any sequence of commands at a room, and watches what every viewer would be sent.

mod access;
mod activities;
mod agreement;
mod one_result;
mod random;
mod record;
mod results;
mod stake;
mod teaching;

use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};

pub(crate) use self::random::{random_class, random_command};
use self::{activities::*, random::*};
use super::*;
use crate::{
    insight::{plan_debrief, tests::solvers},
    nim::{BoardSpec, ComputerLevel, Setup},
    room::{tests::*, *},
};

fn apply_and_check_who_is_woken(class: &mut Class, change: Change) {
    let views = |room: &Room| -> Vec<SeatView> {
        room.seats().map(|seat| SeatView::of(room, seat.id, None)).collect()
    };
    let (before, audience, events) =
        (views(&class.room), Audience::of(&class.room, &change), change.events.clone());
    class.apply(change);
    for old in before.iter().filter(|_| !audience.everyone) {
        let woken = audience.seats.contains(&old.seat)
            || audience.tally_readers.contains(&old.seat)
            || old.game().is_some_and(|game| audience.games.contains(&game));
        if !woken {
            let new = SeatView::of(&class.room, old.seat, None);
            assert_eq!(new, *old, "{} missed {events:?}", old.name);
        }
    }
}

fn check_invariants(class: &Class) {
    let room = &class.room;
    let mut playing: Vec<Player> =
        room.running_games().flat_map(|game| game.players.0).filter(|p| p.is_students()).collect();
    while let Some(player) = playing.pop() {
        assert!(!playing.contains(&player), "{player:?} is in two games");
    }
    for seat in room.seats() {
        let mut others = room.seats().filter(|other| other.id != seat.id);
        let shares_a_pupil = |other: &Seat| seat.place.is_some() && other.place == seat.place;
        assert!(!others.any(shares_a_pupil), "two seats are one listed student");
        assert!(seat.devices.keys().all(|&token| room.opens(token, seat.id)));
        assert!(
            room.device_mates(seat.id).iter().all(|&mate| room[mate].team == seat.team),
            "a device is in two teams"
        );
        let view = SeatView::of(room, seat.id, None);
        if let (Scene::Question { question, .. }, Some(debrief)) = (&view.scene, room.debrief()) {
            assert!(
                (question.right.is_empty() && !question.is_lost)
                    || room.is_revealed(debrief.plan.scope),
                "an answer leaked"
            );
        }
        assert!(
            room.partner(seat.id).is_none_or(
                |partner| room.partner(partner) == Some(seat.id) && !room[partner].removed
            )
        );
        let scope = room.scopes().next_back().unwrap();
        assert!(view.opened_answers().is_none() || room.is_revealed(scope), "an envelope opened");
        if let Some(shown) = view.seat_game().filter(|shown| shown.tally.is_some()) {
            assert!(shown.own.is_some() && shown.side == Some(shown.game.to_act), "a tally leaked");
        }
    }
    let mut projected = format!("{:?}", ProjectorView::of(room));
    if room.is_showing_results() {
        projected = projected.replace(HINT, "");
    }
    assert!(!projected.contains("Student"), "a name or the hint is on the projector");
    assert_eq!(
        TeacherView::of(room, &class.presence, class.now).all_students().count(),
        room.seat_count()
    );
}

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn any_sequence_of_commands_leaves_a_sound_room_that_can_still_finish(seed: u64, commands in 0..250) {
        let (mut class, mut rng) = random_class(seed);
        for _ in 0..commands {
            let command = random_command(&class, &mut rng);
            let mut past = record::Past::of(&class.room);
            if let Ok(change) = class.decide(command.clone()) {
                past.allow(&command, &change);
                let before = access::Keys::of(&class.room);
                apply_and_check_who_is_woken(&mut class, change);
                before.check_revocations(&mut class, &command);
            }
            class.now += [0, 300, 2_000, 25_000].choose(&mut rng).unwrap();
            while let Some(auto) = class.due() {
                let change = class.decide(Command::Auto(auto)).unwrap();
                apply_and_check_who_is_woken(&mut class, change);
            }
            check_invariants(&class);
            teaching::check_invariants(&class.room);
            homework::check_invariants(&class.room);
            team_play::check_invariants(&class);
            robots::check_invariants(&class.room);
            stake::check_every_slide(&class.room);
            past.check_unchanged(&class.room);
            record::check_each_turn_counts_once(&class.room);
        }

        class.teacher(TeacherCommand::SetPaused(false)).unwrap();
        teaching::close_all(&mut class);
        if class.room.activity().tournament().is_some() {
            let _ = class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: true }));
            class.finish_tournament();
            let activity = class.room.activity();
            prop_assert!(activity.ended_early() || FinalResult::of(&class.room, activity).is_some());
        } else {
            homework::close(&mut class);
            maps::close(&mut class);
            robots::close(&mut class);
            path::close(&mut class);
            class.finish_own_games();
        }
        one_result::check_agreement(&class.room);
        let solvers = solvers(&class.room);
        let review = Review::of(&class.room, &solvers);
        prop_assert!(review.classes().all(|class| class.students.len() == review.students));
        prop_assert_eq!(Tables::of(&class.room, &solvers, |_, setup| format!("{:?}", setup.board.piles())).all()[0].rows().len(), class.room.games().len());
        let results = crate::class::RoomResults::of(&class.room, &solvers);
        let pupils: std::collections::HashSet<i64> = results.pupils.iter().map(|(pupil, _)| *pupil).collect();
        prop_assert_eq!(pupils.len(), results.pupils.len());
        for seat in class.room.seats() {
            let own = OwnReview::of(&class.room, seat.id, &solvers);
            prop_assert!(own.games.iter().all(|game| class.room.is_revealed(class.room[game.id].scope())));
        }
        agreement::check_pages_against_exports(&mut class);
    }
}

#[test]
fn an_answer_or_a_first_suggestion_wakes_no_other_phone() {
    let mut class = Class::playing(TournamentPlan::default(), 5, 50);
    let watcher = class.room.seats().find(|seat| class.room.game_of(seat.id).is_none()).unwrap().id;
    for (seat, woken) in
        [(watcher, vec![watcher]), (class.actors()[0], class.actors()[..1].to_vec())]
    {
        let command =
            Command::Seat(seat, SeatCommand::Suggest(class.game().turn_ref(), Choice::First(true)));
        let change = class.decide(command).unwrap();
        let audience = Audience::of(&class.room, &change);
        assert!(audience.tally_readers.is_empty());
        assert_eq!((audience.everyone, audience.seats, audience.games), (false, woken, vec![]));
    }
}

#[test]
fn a_big_teams_suggestions_wake_each_member_a_bounded_number_of_times() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 400);
    let mut woken = 0;
    for seat in class.actors() {
        let change = class
            .decide(Command::Seat(
                seat,
                SeatCommand::Suggest(class.game().turn_ref(), Choice::First(true)),
            ))
            .unwrap();
        let audience = Audience::of(&class.room, &change);
        woken += audience.seats.len() + audience.tally_readers.len();
        class.apply(change);
    }
    assert!((400..200 * 8).contains(&woken), "{woken}");
}

#[test]
fn face_down_cards_and_symbols_make_no_difference_to_any_view() {
    for spec in [
        BoardSpec { piles: vec![30], jokers: Some(1), ..BoardSpec::default() },
        BoardSpec { piles: vec![30], tiles: Some("RGB".repeat(10)), ..BoardSpec::default() },
    ] {
        let setup = Setup::new(spec.try_into().unwrap(), None).unwrap();
        let mut class = Class::playing(TournamentPlan { setup: setup.clone(), ..anyone() }, 2, 2);
        class.enter(Choice::First(true));
        class.enter(take(2));
        let mut other = Room::blank(class.room.code);
        for (at, mut change) in class.log.clone() {
            if let [Event::Game(GameEvent::GameStarted(start))] = &mut change.events[..] {
                let (seen, hidden) = (
                    start.deal.to_letters()[..2].to_owned(),
                    start.deal.to_letters()[2..].to_owned(),
                );
                start.deal = crate::nim::Deal::from_letters(&format!(
                    "{seen}{}{}",
                    &hidden[1..],
                    &hidden[..1]
                ))
                .unwrap();
            }
            other.apply(at, change);
        }
        assert_ne!(other, class.room);
        assert_eq!(
            SeatView::of(&other, SeatId(1), None),
            SeatView::of(&class.room, SeatId(1), None)
        );
        assert_eq!(ProjectorView::of(&other), ProjectorView::of(&class.room));
    }
}
