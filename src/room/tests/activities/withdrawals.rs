use super::*;
use crate::bracket::Reason;

fn quick(format: TournamentFormat) -> TournamentPlan {
    TournamentPlan { setup: setup("2", "1-3"), format, ..anyone() }
}

fn results(class: &Class) -> Vec<(GameId, Side)> {
    class.room.games().iter().filter_map(|game| Some((game.id, game.winner()?))).collect()
}

/// Starts the next games, or finishes the oldest running one.
fn step(class: &mut Class) {
    let oldest = class.room.running_games().next().map(|game| game.id);
    match oldest {
        Some(game) => class.finish(game),
        None => class.advance(),
    }
}

/// Plays on until there is a champion, with `team` winning each of its games.
fn crown(class: &mut Class, team: TeamId) {
    while class.draw().champion().is_none() {
        let Some(game) = class.room.running_games().next() else {
            class.advance();
            continue;
        };
        let winner = Side::Right.or_other(game.players[Side::Right] == Player::Team(team));
        class.correct(Correction::Award(game.id, winner), &[]).unwrap();
    }
}

#[test]
fn no_team_at_any_stage_takes_a_result_with_it_or_changes_one_by_coming_straight_back() {
    for (format, teams) in [
        (TournamentFormat::Knockout, 5),
        (TournamentFormat::Knockout, 6),
        (TournamentFormat::RoundRobin, 4),
    ] {
        for team in (0..teams).map(TeamId::at) {
            for steps in 0.. {
                let mut class = Class::playing(quick(format), teams, 0);
                (0..steps).for_each(|_| step(&mut class));
                let was_over = class.room.activity().is_over(&class.room);
                let played = results(&class);
                let before = class.draw().progress.clone();
                let champion = class.draw().champion();

                class.correct_and_confirm(Correction::Withdraw(team)).unwrap();
                assert_eq!(results(&class), played, "{format:?}, {team:?}, {steps} steps");
                if was_over || champion.is_some_and(|champion| champion != team) {
                    assert_eq!(class.draw().champion(), champion);
                }
                class.correct_and_confirm(Correction::Reinstate(team)).unwrap();
                assert_eq!(results(&class), played);
                assert_eq!(class.draw().progress, before);

                class.correct_and_confirm(Correction::Withdraw(team)).unwrap();
                class.finish_tournament();
                assert!(played.iter().all(|result| results(&class).contains(result)));
                if was_over {
                    break;
                }
            }
        }
    }
}

#[test]
fn the_runner_up_stands_in_for_a_champion_that_had_a_bye() {
    let mut class = Class::playing(quick(TournamentFormat::Knockout), 5, 0);
    let had_a_bye = TeamId::at(class.draw().schedule.lots[4]);
    crown(&mut class, had_a_bye);
    let team_final = class.room.games().last().unwrap().clone();
    let runner_up = team_final.players[team_final.winner().unwrap().other()].team().unwrap();

    class.correct(Correction::Withdraw(had_a_bye), &[]).unwrap();
    assert_eq!(class.draw().progress.champion, Some((runner_up.index(), Reason::WentFurthest)));
    assert_eq!(class.next_step(), Some(Step::StartFinal { against_teacher: false }));
    class.correct(Correction::Reinstate(had_a_bye), &[]).unwrap();
    assert_eq!(class.draw().champion(), Some(had_a_bye));
}

#[test]
fn the_games_of_a_team_that_leaves_a_round_robin_favour_nobody() {
    let mut class = Class::playing(quick(TournamentFormat::RoundRobin), 4, 0);
    class.finish_round();
    let first = &class.room[GameId(1)];
    let leaver = first.players[first.winner().unwrap().other()].team().unwrap();
    let its_opponent = first.players[first.winner().unwrap()].team().unwrap();
    class.correct(Correction::Withdraw(leaver), &[]).unwrap();

    let standings = &class.draw().progress.standings;
    let record = |team: TeamId| {
        let standing = standings.iter().find(|standing| standing.entrant == team.index()).unwrap();
        (standing.wins, standing.losses, standing.walkovers)
    };
    assert_eq!(record(its_opponent), (0, 0, 0));
    assert_eq!(record(leaver), (0, 1, 0));
    let second = &class.room[GameId(2)];
    assert_eq!(record(second.players[second.winner().unwrap()].team().unwrap()), (1, 0, 1));
    assert_eq!(record(second.players[second.winner().unwrap().other()].team().unwrap()), (0, 1, 1));
}

#[test]
fn mending_a_game_that_did_not_decide_the_title_leaves_a_departed_champion_its_final() {
    let mut class = Class::playing(quick(TournamentFormat::RoundRobin), 4, 0);
    let champion = TeamId(0);
    crown(&mut class, champion);
    let mut games = class.room.games().iter();
    let others = games.find(|game| !game.players.0.contains(&Player::Team(champion))).unwrap();
    let award_to_loser = Correction::Award(others.id, others.winner().unwrap().other());
    class.advance();
    class.finish_round();

    class.correct(Correction::Withdraw(champion), &[]).unwrap();
    class.correct(award_to_loser, &[]).unwrap();
    assert_eq!(class.draw().champion(), Some(champion));
    assert!(class.draw().final_game.is_some());
}

#[test]
fn once_the_final_is_played_no_run_of_leaving_and_returning_changes_a_result() {
    let teams = || (0..4).map(TeamId::at);
    for format in [TournamentFormat::Knockout, TournamentFormat::RoundRobin] {
        for (first, second) in teams().flat_map(|a| teams().map(move |b| (a, b))) {
            if first == second {
                continue;
            }
            let mut class = Class::playing(quick(format), 4, 0);
            class.finish_tournament();
            let played = results(&class);
            let champion = class.draw().champion();
            for correction in [
                Correction::Withdraw(first),
                Correction::Withdraw(second),
                Correction::Reinstate(second),
                Correction::Withdraw(second),
                Correction::Reinstate(first),
            ] {
                class.correct(correction, &[]).unwrap();
                assert_eq!(results(&class), played);
                assert_eq!(class.draw().champion(), champion);
            }
        }
    }
}

#[test]
fn a_team_that_returns_does_not_take_a_walkover_from_one_that_has_left() {
    let mut class = Class::playing(quick(TournamentFormat::Knockout), 4, 0);
    let [early, through] = class.room[GameId(1)].players.0.map(|player| player.team().unwrap());
    class.correct_and_confirm(Correction::Withdraw(early)).unwrap();
    class.finish_tournament();
    let played = results(&class);

    class.correct(Correction::Withdraw(through), &[]).unwrap();
    class.correct(Correction::Reinstate(early), &[]).unwrap();
    assert_eq!(results(&class), played);
}

#[test]
fn a_new_draw_leaves_out_a_team_that_has_withdrawn() {
    let mut class = Class::open(Plan::Tournament(anyone()), 3, Options::default(), 7);
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: true })).unwrap();
    class.correct(Correction::Withdraw(TeamId(0)), &[]).unwrap();
    class.teacher(TeacherCommand::Redraw { draw: 1, keep_empty: true }).unwrap();
    assert!(!class.draw().schedule.lots.contains(&0));
}
