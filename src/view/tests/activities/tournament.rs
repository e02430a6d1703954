//! What each viewer is told about a tournament that has been disturbed.

use crate::{
    room::{tests::*, *},
    view::*,
};

fn quick(format: TournamentFormat) -> TournamentPlan {
    TournamentPlan { setup: setup("2", "1-3"), format, ..anyone() }
}

fn play_until_champion(class: &mut Class) -> TeamId {
    loop {
        class.finish_round();
        match class.draw().champion() {
            Some(champion) => return champion,
            None => class.advance(),
        }
    }
}

fn between_rounds(class: &Class, seat: SeatId) -> BetweenRounds {
    match SeatView::of(&class.room, seat, None).scene {
        Scene::BetweenRounds(between) => *between,
        other => panic!("{other:?}"),
    }
}

fn move_to(class: &mut Class, seat: SeatId, team: TeamId) {
    let name = class.room[seat].name.clone();
    class.teacher(TeacherCommand::EditSeat { seat, name: Some(name), team: Some(team) }).unwrap();
}

fn withdraw(class: &mut Class, team: TeamId) {
    class.correct_and_confirm(Correction::Withdraw(team)).unwrap();
}

fn teacher_view(class: &Class) -> TeacherView {
    TeacherView::of(&class.room, &class.presence, class.now)
}

fn status(class: &Class, team: TeamId) -> TeamStatus {
    teacher_view(class).teams[team.index()].status
}

/// Every note in the bracket, with its team.
fn notes(class: &Class) -> Vec<(TeamId, PlaceNote)> {
    let rounds = teacher_view(class).bracket.unwrap().rounds;
    let places = rounds.into_iter().flat_map(|round| round.fixtures).flat_map(|game| game.places);
    let noted = places.filter_map(|place| match place {
        PlaceView::Taken { badge, note, .. } => Some((badge.player.team()?, note?)),
        PlaceView::Empty | PlaceView::Undecided => None,
    });
    noted.collect()
}

fn teams_in(game: &Game) -> [TeamId; 2] {
    game.players.0.map(|player| player.team().unwrap())
}

#[test]
fn the_title_stays_with_those_who_played_for_it() {
    let mut class = Class::playing(quick(TournamentFormat::Knockout), 2, 4);
    let champion = play_until_champion(&mut class);
    let beaten = TeamId::at(1 - champion.index());
    let [stays, leaves] = class.room[champion].members[..] else { panic!() };
    let [joins, loser] = class.room[beaten].members[..] else { panic!() };
    move_to(&mut class, leaves, beaten);
    move_to(&mut class, joins, champion);
    let late = class.join("Late").unwrap();

    let share = |seat| match between_rounds(&class, seat).outlook {
        Outlook::Champion(_, share) => share,
        other => panic!("{other:?}"),
    };
    assert_eq!(share(stays), ShareInTitle::Won);
    assert_eq!(share(leaves), ShareInTitle::WonAndMoved);
    assert_eq!(share(joins), ShareInTitle::JoinedWinners);
    assert_eq!(share(late), ShareInTitle::JoinedWinners);
    assert_eq!(share(loser), ShareInTitle::Nothing);
    let won = |seat| between_rounds(&class, seat).own_result.map(|result| result.won);
    assert_eq!([leaves, joins, late].map(won), [Some(true), Some(false), None]);
}

#[test]
fn the_champions_record_counts_no_bye() {
    let mut class = Class::playing(quick(TournamentFormat::Knockout), 3, 3);
    let first_round = teams_in(class.game());
    class.finish_round();
    class.advance();
    let had_bye = teams_in(class.game()).map(|team| !first_round.contains(&team));
    let side = if had_bye[0] { Side::Left } else { Side::Right };
    class.correct_and_confirm(Correction::Award(class.game().id, side)).unwrap();
    class.advance();

    let Show::Versus(versus) = ProjectorView::of(&class.room).show else { panic!() };
    assert_eq!((versus.won, versus.played), (1, 1));
}

#[test]
fn a_round_robin_shows_walkovers_and_whose_games_do_not_count() {
    let mut class = Class::playing(quick(TournamentFormat::RoundRobin), 4, 4);
    let [leaver, opponent] = teams_in(class.game());
    assert_eq!(status(&class, leaver), TeamStatus::In(Leaving::GamesCountForNobody));
    withdraw(&mut class, leaver);
    class.finish_round();

    assert_eq!(status(&class, leaver), TeamStatus::Withdrawn(EarlierResults::GamesCountForNobody));
    let bracket = teacher_view(&class).bracket.unwrap();
    let badge = Badge::team(&class.room, leaver);
    assert_eq!(bracket.struck_out(), [&badge]);
    assert_eq!(bracket.standings.iter().map(|standing| standing.wins).sum::<usize>(), 1);
    assert_eq!(bracket.standings.iter().map(|standing| standing.walkovers).sum::<usize>(), 3);
    assert!(notes(&class).contains(&(opponent, PlaceNote::Walkover)));
    let outlook = between_rounds(&class, class.room[opponent].members[0]).outlook;
    assert!(matches!(outlook, Outlook::Next { walkover: Some(left), .. } if left == badge));
}

#[test]
fn a_team_that_has_played_its_games_leaves_no_mark_by_withdrawing() {
    for format in [TournamentFormat::Knockout, TournamentFormat::RoundRobin] {
        let mut class = Class::playing(quick(format), 5, 0);
        let champion = play_until_champion(&mut class);
        let other = TeamId::at((champion.index() + 1) % 5);
        assert_eq!(status(&class, other), TeamStatus::Out);
        withdraw(&mut class, other);
        assert_eq!(status(&class, other), TeamStatus::Withdrawn(EarlierResults::ResultsStand));

        class.finish_tournament();
        assert_eq!(status(&class, champion), TeamStatus::In(Leaving::ResultsStand));
        withdraw(&mut class, champion);
        assert_eq!(status(&class, champion), TeamStatus::Withdrawn(EarlierResults::StillChampion));
        assert_eq!(notes(&class), []);
        assert!(teacher_view(&class).bracket.unwrap().struck_out().is_empty());
    }
}

#[test]
fn the_bracket_says_why_a_champion_is_not_in_the_final() {
    let mut class = Class::playing(quick(TournamentFormat::Knockout), 5, 0);
    let champion = play_until_champion(&mut class);
    assert_eq!(status(&class, champion), TeamStatus::In(Leaving::AnotherPlaysFinal));
    withdraw(&mut class, champion);
    assert_eq!(notes(&class), [(champion, PlaceNote::Withdrew)]);
}

#[test]
fn a_challenge_is_stopped_only_if_it_was_ended_before_every_team_had_finished() {
    for is_stopped in [false, true] {
        let mut class = Class::playing(quick(TournamentFormat::Knockout), 2, 2);
        class.finish_tournament();
        class.advance();
        if !is_stopped {
            class.finish_tournament();
        }
        class.teacher(TeacherCommand::EndActivity(class.room.activity().id)).unwrap();
        let Show::Over(Some(result)) = ProjectorView::of(&class.room).show else { panic!() };
        assert_eq!(result.challenge_stopped, is_stopped);
    }
}

#[test]
fn games_of_two_rounds_share_no_heading() {
    let mut class = Class::playing(quick(TournamentFormat::Knockout), 5, 0);
    let first = class.game().id;
    class.finish_round();
    class.advance();
    let heading = |class: &Class| match ProjectorView::of(&class.room).show {
        Show::Games(GamesView { round, games, .. }) => {
            (round, games.iter().map(|shown| shown.game.round).collect::<Vec<_>>())
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(heading(&class).0, Some(Round::SemiFinal));
    class.correct_and_confirm(Correction::Undo(class.room[first].turn_ref())).unwrap();
    assert_eq!(heading(&class), (None, vec![Round::Numbered(1), Round::SemiFinal]));
}

#[test]
fn talk_time_can_be_paused() {
    let plan = TournamentPlan { talk_seconds: Some(60), ..anyone() };
    let mut class = Class::seated(plan, 2, 2);
    class.advance();
    assert!(!teacher_view(&class).can_pause());
    class.advance();
    assert!(teacher_view(&class).can_pause());
}

#[test]
fn a_latecomer_is_offered_the_teams_that_are_in_and_told_if_their_group_is_not() {
    let pupil = |(number, group): (i64, &str)| Pupil {
        number,
        name: format!("Pupil {number}"),
        group: group.into(),
    };
    let list = [(0, "Red"), (1, "Blue"), (2, "Green")].map(pupil).into();
    let mut class = Class::with_list(Plan::Tournament(anyone()), 3, Options::default(), 1, list);
    let tap = |class: &mut Class, place| {
        class.send(Command::JoinAsListed { place, token: token(place as u32) }).unwrap().unwrap()
    };
    let early = tap(&mut class, 0);
    tap(&mut class, 1);
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })).unwrap();
    assert_eq!(status(&class, TeamId(2)), TeamStatus::LeftOutOfDraw);
    let offered = |device| -> Vec<TeamId> {
        JoinView::of(&class.room, token(device), &class.presence, class.now)
            .teams
            .iter()
            .map(|team| team.id)
            .collect()
    };
    assert_eq!(offered(9), [TeamId(0), TeamId(1)]);
    assert_eq!(offered(1), [TeamId(1)]);

    let late = tap(&mut class, 2);
    let missed = |seat| SeatView::of(&class.room, seat, None).missed_group.map(|group| group.name);
    assert_eq!([early, late].map(missed), [None, Some("Green".into())]);
}

#[test]
fn the_wall_does_not_go_back_to_a_result_that_came_before_the_check() {
    let mut class = Class::playing(anyone(), 2, 2);
    class.finish_tournament();
    class.teacher(TeacherCommand::Reveal(class.room.latest_scope())).unwrap();
    class.teacher(TeacherCommand::Advance(Step::OpenChallenge)).unwrap();
    class.finish_round();
    assert!(matches!(ProjectorView::of(&class.room).show, Show::Over(Some(_))));
    crate::view::tests::results::sit_check(&mut class, 8, true);
    assert!(matches!(ProjectorView::of(&class.room).show, Show::WhatNext(_)));
}

#[test]
fn back_from_the_end_of_a_lesson_that_was_cut_short_shows_another_slide() {
    let mut class = Class::with_lesson(Lesson::TwentyOneCoins, 1, Vec::new());
    class.join("Amara").unwrap();
    class.teacher(TeacherCommand::EndActivity(class.room.activity().id)).unwrap();
    class.teacher(TeacherCommand::Reveal(class.room.latest_scope())).unwrap();
    crate::view::tests::results::sit_check(&mut class, 8, true);
    crate::view::tests::stake::check_every_slide(&class.room);
}
