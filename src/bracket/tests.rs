use std::collections::HashSet;

use proptest::prelude::*;

use super::*;

fn schedule(format: Format, entrants: usize) -> Schedule {
    Schedule::new(format, (0..entrants).collect())
}

fn games(progress: &Progress) -> usize {
    progress.states.iter().filter(|state| matches!(state, State::Won(_))).count()
}

#[test]
fn a_knockout_has_one_game_fewer_than_entrants_and_no_bye_meets_a_bye() {
    for entrants in 2..=64 {
        let schedule = schedule(Format::Knockout, entrants);
        let progress =
            schedule.progress(|fixture, pair| Some(pair[fixture % 2]), &Withdrawals::new());
        assert_eq!(games(&progress), entrants - 1);
        assert_eq!(Format::Knockout.length(entrants), (schedule.rounds(), entrants - 1));
        assert!(!progress.places.contains(&[Occupant::Empty; 2]), "{entrants} entrants");
        let openers = schedule.fixtures.iter().filter(|fixture| fixture.round == 0);
        let placed: Vec<Slot> = openers.flat_map(|f| f.slots).filter(|&s| s != Slot::Bye).collect();
        assert_eq!(placed, (0..entrants).map(Slot::Entrant).collect::<Vec<_>>());
    }
}

#[test]
fn five_entrants_play_four_games_in_three_rounds() {
    assert_eq!(Format::Knockout.length(5), (3, 4));
    let progress = schedule(Format::Knockout, 5).progress(|_, _| None, &Withdrawals::new());
    assert_eq!(progress.states[0], State::Ready([0, 1]));
    assert_eq!(progress.states[4..], [State::Waiting, State::Ready([3, 4]), State::Waiting]);
    assert_eq!(progress.champion, None);
}

#[test]
fn byes_are_spread_over_both_halves() {
    let fixtures = schedule(Format::Knockout, 6).fixtures;
    let byes: Vec<bool> = fixtures[..4].iter().map(|f| f.slots.contains(&Slot::Bye)).collect();
    assert_eq!(byes, [false, true, false, true]);
}

#[test]
fn a_round_robin_is_complete_and_even() {
    for entrants in 2..=12 {
        let schedule = schedule(Format::RoundRobin, entrants);
        let (mut pairs, mut busy) = (HashSet::new(), HashSet::new());
        let (mut choices, mut byes) = (vec![0; entrants], vec![0; entrants]);
        for fixture in &schedule.fixtures {
            match fixture.slots {
                [Slot::Entrant(a), Slot::Entrant(b)] => {
                    assert!(pairs.insert((a.min(b), a.max(b))));
                    assert!(busy.insert((fixture.round, a)) && busy.insert((fixture.round, b)));
                    choices[a] += 1;
                }
                [Slot::Entrant(a), Slot::Bye] => byes[a] += 1,
                other => panic!("{other:?}"),
            }
        }
        assert_eq!(Format::RoundRobin.length(entrants), (schedule.rounds(), pairs.len()));
        assert_eq!(byes, vec![entrants % 2; entrants]);
        assert!(
            choices.iter().all(|&n| n == (entrants - 1) / 2 || n == entrants / 2),
            "{choices:?}"
        );
    }
}

#[test]
fn the_choice_of_order_alternates_with_one_repeat_at_most() {
    for entrants in 2..=12 {
        let mut chose = vec![Vec::new(); entrants];
        for fixture in &schedule(Format::RoundRobin, entrants).fixtures {
            if let [Slot::Entrant(a), Slot::Entrant(b)] = fixture.slots {
                chose[a].push(true);
                chose[b].push(false);
            }
        }
        for games in chose {
            let repeats = games.windows(2).filter(|pair| pair[0] == pair[1]).count();
            assert!(repeats <= 1, "{entrants} entrants: {games:?}");
        }
    }
}

fn round_robin_champion(
    lots: Vec<Entrant>,
    beats: impl Fn(Entrant, Entrant) -> bool,
) -> (Entrant, Reason) {
    let result = |_, [a, b]: [Entrant; 2]| Some(if beats(a, b) { a } else { b });
    Schedule::new(Format::RoundRobin, lots).progress(result, &Withdrawals::new()).champion.unwrap()
}

#[test]
fn the_tie_rule_goes_from_wins_to_head_to_head_to_lots() {
    assert_eq!(round_robin_champion(vec![0, 1, 2], |a, b| a > b), (2, Reason::MostWins));
    let wins = [(1, 0), (1, 2), (0, 2), (0, 3), (3, 1), (2, 3)];
    assert_eq!(
        round_robin_champion(vec![0, 1, 2, 3], |a, b| wins.contains(&(a, b))),
        (1, Reason::HeadToHead(vec![0]))
    );
    assert_eq!(
        round_robin_champion(vec![1, 2, 0], |a, b| (a + 1) % 3 == b),
        (1, Reason::Lots(vec![2, 0]))
    );
    assert_eq!(
        round_robin_champion(vec![3, 0, 1, 2, 4], |a, b| (b + 5 - a) % 5 <= 2),
        (3, Reason::Lots(vec![0, 1, 2, 4]))
    );
}

#[test]
fn the_runner_up_stands_in_for_a_champion_who_withdraws() {
    let withdrawals = [(0, Withdrawal::FromThen { walkovers: [].into() })].into();
    let progress = schedule(Format::Knockout, 4).progress(|_, pair| Some(pair[0]), &withdrawals);
    assert_eq!(progress.champion, Some((2, Reason::WentFurthest)));
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn any_results_and_withdrawals_leave_one_champion_who_is_still_there(
        entrants in 2_usize..=64, round_robin: bool, results: u128, gone: u64, stays: prop::sample::Index,
    ) {
        let format = if round_robin { Format::RoundRobin } else { Format::Knockout };
        let entrants = entrants.min(format.max_entrants());
        let withdrawn = |e: Entrant| gone >> e & 1 == 1 && e != stays.index(entrants);
        let result = |fixture: usize, pair: [Entrant; 2]| {
            let unplayed = pair.iter().any(|&e| withdrawn(e)) && fixture.is_multiple_of(3);
            (!unplayed).then_some(pair[(results >> fixture & 1) as usize])
        };
        let schedule = schedule(format, entrants);
        let at_the_draw = schedule.progress(|_, _| None, &Withdrawals::new());
        let how = |e: Entrant| if e.is_multiple_of(2) { Withdrawal::Backdated } else { at_the_draw.withdrawal_of(e) };
        let withdrawals = (0..entrants).filter(|&e| withdrawn(e)).map(|e| (e, how(e))).collect();
        let progress = schedule.progress(result, &withdrawals);
        let (champion, _) = progress.champion.clone().unwrap();
        prop_assert!(!withdrawn(champion));
        prop_assert_eq!(progress.standings[0].entrant, champion);
    }
}
