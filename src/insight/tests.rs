//! Measures held to games that were worked out on paper.

use std::sync::Arc;

use super::{moves::is_perfect, *};
use crate::{
    nim::Solver,
    room::{tests::*, *},
};

pub(crate) fn solvers(room: &Room) -> SolverSet {
    let mut set = SolverSet::default();
    room.boards().iter().for_each(|board| set.insert(Arc::new(Solver::new(board))));
    set
}

/// Two students, each a team. Seat 1 goes first, and the takes alternate from there.
fn play(class: &mut Class, takes: &[u16]) {
    class.enter(Choice::First(class.actors() == [SeatId(1)]));
    for &amount in takes {
        class.wait(1000);
        class.play(class.actors()[0], take(amount)).unwrap();
    }
}

fn play_again(class: &mut Class, takes: &[u16]) {
    let (after, plan) = (class.room.activity().id, Box::new(class.room.activity().plan()));
    class.teacher(TeacherCommand::OpenActivity { after, plan, hint: Hint::BuiltIn }).unwrap();
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: true })).unwrap();
    class.advance();
    play(class, takes);
}

fn with_profile<T>(class: &Class, seat: u32, look: impl FnOnce(&Profile<'_>) -> T) -> T {
    let evidence = Evidence::gather(&class.room, &solvers(&class.room));
    look(&evidence[0].profiles(&class.room)[&SeatId(seat)])
}

/// The first side is right at 21, 17, 13, 9, 5 and 1.
const PERFECT: [u16; 11] = [1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1];
/// Mistakes at 21, 19, 18 and 17. The first side is then right at 14, 11 and 6.
const MUDDLED: [u16; 11] = [2, 1, 1, 3, 2, 1, 3, 2, 2, 3, 1];

#[test]
fn only_decisions_with_a_right_and_a_wrong_answer_count() {
    let mut class = Class::playing(anyone(), 2, 2);
    play(&mut class, &MUDDLED);
    with_profile(&class, 1, |first| {
        assert_eq!((first.score.right, first.score.asked), (3, 5));
        assert_eq!(first.score.accuracy(), Some(0.6));
        assert!((first.score.guess_rate().unwrap() - 1.0 / 3.0).abs() < 1e-12);
        assert_eq!(
            first.decisions.iter().map(|d| d.distance).collect::<Vec<_>>(),
            [6, 5, 4, 3, 2, 1]
        );
    });
    assert_eq!(with_profile(&class, 2, |second| (second.score.right, second.score.asked)), (0, 2));

    let (game, solver) = (&class.room.games()[0], Solver::new(class.room.games()[0].board()));
    assert_eq!(
        mistakes(game, &solver).map(|played| played.before.coins()).collect::<Vec<_>>(),
        [21, 19, 18, 17]
    );
    assert!(!is_perfect(game, game.first().unwrap(), &solver));
}

#[test]
fn the_estimate_follows_the_formula_and_says_since_when() {
    let mut class = Class::playing(anyone(), 2, 2);
    play(&mut class, &PERFECT);
    // Odds of 1 to 19, times 2.85 for each of four deep answers, are 3.4724 to 1.
    with_profile(&class, 1, |profile| {
        assert!((profile.knowledge.unwrap() - 0.776_405).abs() < 1e-6);
        assert_eq!(profile.finding, Finding::Probably);
        assert_eq!(profile.since.unwrap().decision.position.coins(), 9);
    });
    // The loser never had a choice, which is no evidence and not a score of zero.
    with_profile(&class, 2, |loser| {
        assert_eq!(
            (loser.finding, loser.knowledge, loser.score.accuracy()),
            (Finding::TooLittleEvidence, None, None)
        );
        assert_eq!(loser.score.guess_rate(), None);
    });
    let (game, solver) = (&class.room.games()[0], Solver::new(class.room.games()[0].board()));
    let first = game.first().unwrap();
    assert!(is_perfect(game, first, &solver) && !is_perfect(game, first.other(), &solver));

    // Between games the odds become 3.7078. Two wrong (0.075 each) and two right leave 0.1694.
    play_again(&mut class, &MUDDLED);
    with_profile(&class, 1, |profile| {
        assert!((profile.knowledge.unwrap() - 0.144_863).abs() < 1e-5);
        assert!(profile.finding == Finding::NotYet && profile.since.is_none());
    });
    play_again(&mut class, &PERFECT);
    play_again(&mut class, &PERFECT);
    with_profile(&class, 1, |profile| {
        assert_eq!(
            (profile.finding, profile.since.unwrap().game.id),
            (Finding::HasStrategy, GameId(4))
        );
    });
}

#[test]
fn the_horizon_stops_where_accuracy_first_falls_short() {
    let mut class = Class::playing(anyone(), 2, 2);
    play(&mut class, &MUDDLED);
    assert_eq!(with_profile(&class, 1, |profile| profile.horizon), Some(4));
    play_again(&mut class, &MUDDLED);
    play_again(&mut class, &MUDDLED);
    assert_eq!(with_profile(&class, 1, |profile| profile.horizon), Some(4));
    // Six mistakes, all five moves from the end, say nothing about the end itself.
    assert_eq!(with_profile(&class, 2, |profile| profile.horizon), None);
}

#[test]
fn second_thoughts_the_teachers_moves_undone_moves_and_told_answers_are_left_out() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 4);
    class.enter(Choice::First(true));
    let [right, captain] = class.actors()[..] else { panic!() };
    class.suggest(right, take(1)).unwrap();
    class.suggest(captain, take(3)).unwrap();
    class.suggest(captain, take(1)).unwrap();
    class.enter(take(2));
    let summary = |class: &Class, seat: SeatId| {
        with_profile(class, seat.0, |p| (p.score.right, p.score.asked, p.outvoted))
    };
    assert_eq!((summary(&class, right), summary(&class, captain)), ((1, 1, 1), (0, 1, 0)));

    let rules = TurnRules { decide: TeamPolicy::Anyone, clock: None };
    class.teacher(TeacherCommand::SetTurnRules(rules)).unwrap();
    let other = class.actors()[0];
    class.play(other, take(1)).unwrap();
    assert_eq!(summary(&class, other), (0, 1, 0));
    class.correct(Correction::Undo(class.game().turn_ref()), &[]).unwrap();
    class.teacher(TeacherCommand::Reveal(class.game().scope())).unwrap();
    class.play(other, take(3)).unwrap();
    assert_eq!(summary(&class, other), (0, 0, 0));
}

#[test]
fn a_captain_who_plays_against_their_own_suggestion_was_not_outvoted() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 4);
    class.enter(Choice::First(true));
    let members = class.actors();
    members.iter().for_each(|&seat| class.suggest(seat, take(1)).unwrap());
    class.play(members[0], take(3)).unwrap();
    assert_eq!(
        members
            .iter()
            .map(|seat| with_profile(&class, seat.0, |own| own.outvoted))
            .collect::<Vec<_>>(),
        [0, 1]
    );
}

#[test]
fn a_debrief_builds_the_map_and_then_asks_where_the_class_lost_the_thread() {
    let mut class = Class::playing(anyone(), 2, 2);
    // Mistakes at 21, 19, 15, 13, 10, 9, 7 and, deciding it, 6.
    play(&mut class, &[2, 1, 2, 1, 2, 3, 1, 2, 1, 1, 1, 1, 3]);
    let game = &class.room.games()[0];
    let plan = plan_debrief(&class.room, game.scope(), None, &solvers(&class.room));
    let asked = |question: &Question| {
        (game.position_after(question.number as usize - 1).coins(), question.right[0].amount())
    };
    assert_eq!(plan.questions.iter().map(asked).collect::<Vec<_>>(), [(6, 2)]);
    assert_eq!(plan.reasons, [WhyAsked::LostTheThread]);
    assert_eq!(plan.slides[..2], [Slide::NextGold(0), Slide::WhyGold(0)]);
    assert_eq!(plan.slides[6..9], [Slide::WholeMap, Slide::Ask(0), Slide::Answer(0)]);
}

#[test]
fn every_named_boards_debrief_takes_twelve_presses_at_most_and_opens_with_no_secret() {
    for named in crate::nim::named_boards() {
        let mut class =
            Class::playing(TournamentPlan { setup: named.setup.clone(), ..anyone() }, 2, 2);
        class.finish_round();
        let (game, solvers) = (&class.room.games()[0], solvers(&class.room));
        let of_game = plan_debrief_of_game(game, 1, &solvers).unwrap();
        for plan in [plan_debrief(&class.room, game.scope(), None, &solvers), of_game] {
            assert!(
                plan.usual_length <= 11 && !plan.slides[0].reveals(),
                "{}: {:?}",
                named.id,
                plan.slides
            );
        }
    }
}

#[test]
fn the_choice_of_order_is_judged_but_is_no_measure_of_understanding() {
    let mut class = Class::playing(anyone(), 2, 2);
    let chooser = class.actors()[0];
    class.play(chooser, Choice::First(true)).unwrap();
    class.play(chooser, take(1)).unwrap();
    let evidence = &Evidence::gather(&class.room, &solvers(&class.room))[0];
    assert_eq!(evidence.decisions.iter().map(Judged::is_right).collect::<Vec<_>>(), [true, true]);
    assert_eq!(
        evidence.measured().map(|judged| judged.decision.made.number).collect::<Vec<_>>(),
        [1]
    );
}

fn deciding(class: &Class) -> Option<u32> {
    let game = &class.room.games()[0];
    deciding_turn(game, &Solver::new(game.board()))
}

#[test]
fn nothing_decided_a_game_that_is_in_play_or_was_awarded() {
    let mut class = Class::playing(anyone(), 2, 2);
    play(&mut class, &MUDDLED[..10]);
    assert_eq!(deciding(&class), None);
    class.enter(take(1));
    assert_eq!(deciding(&class), Some(4));
    let loser = class.room.games()[0].winner().unwrap().other();
    class.correct(Correction::Award(GameId(1), loser), &[]).unwrap();
    assert_eq!(deciding(&class), None);
}

#[test]
fn a_wrong_choice_of_order_can_decide_a_game_and_is_put_to_the_class() {
    for (coins, first, takes) in [("5", false, &[1, 3, 1][..]), ("4", true, &[1, 3])] {
        let plan = TournamentPlan { setup: setup(coins, "1-3"), ..anyone() };
        let mut class = Class::playing(plan, 2, 2);
        class.enter(Choice::First(first));
        for &amount in takes {
            class.enter(take(amount));
        }
        assert_eq!(deciding(&class), Some(0));
        let plan =
            plan_debrief(&class.room, class.room.games()[0].scope(), None, &solvers(&class.room));
        let asked = plan.questions.last().unwrap();
        assert_eq!(asked.puzzle(&class.room[asked.game]).right, [Choice::First(!first)]);
    }
}

#[test]
fn a_stored_debrief_that_asks_about_both_tells_the_choice_of_order_from_the_first_move() {
    let plan = TournamentPlan { setup: setup("5", "1-3"), ..anyone() };
    let mut class = Class::playing(plan, 2, 2);
    for choice in [Choice::First(false), take(2), take(3)] {
        class.enter(choice);
    }
    assert_eq!(deciding(&class), Some(1));
    let poll = |number| plan_poll(&class.room.games()[0], number, &solvers(&class.room)).unwrap();
    let questions = [poll(1).questions, poll(0).questions].concat();
    let plan = DebriefPlan { questions, slides: vec![Slide::Ask(0), Slide::Ask(1)], ..poll(1) };
    let turn = plan.questions[0].turn();
    assert_eq!(plan.questions[1].turn(), turn);
    let [first_move, order] = [0, 1].map(|slide| TeacherCommand::Advance(Step::ShowSlide(slide)));
    class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
    class.teacher(first_move).unwrap();

    let answer =
        |class: &mut Class, choice| class.seat(SeatId(1), SeatCommand::Suggest(turn, choice));
    assert_eq!(answer(&mut class, Choice::First(true)), Err(Rejection::Stale));
    answer(&mut class, take(1)).unwrap();
    class.teacher(order).unwrap();
    assert_eq!(answer(&mut class, take(1)), Err(Rejection::Stale));
    answer(&mut class, Choice::First(true)).unwrap();
    answer(&mut class, Choice::First(true)).unwrap();
    let decisions = class.room.games()[0].decisions.iter();
    let recorded: Vec<_> = decisions.map(|own| (own.made.number, own.counts())).collect();
    assert_eq!(recorded, [(1, true), (0, true)]);
}

#[test]
fn a_story_says_who_could_win_after_each_move_and_where_that_last_changed() {
    let story_of = |takes: &[u16]| {
        let mut class = Class::playing(anyone(), 2, 2);
        play(&mut class, takes);
        let game = &class.room[GameId(1)];
        let story = Story::of(game, &Solver::new(game.board()));
        let first_leads = story.leaders.iter().map(|&leader| Some(leader) == game.first());
        (first_leads.collect::<Vec<_>>(), story.plot.unwrap())
    };
    assert_eq!(story_of(&PERFECT).0, [true; 11]);
    let (first_leads, plot) = story_of(&MUDDLED);
    assert_eq!(first_leads[..4], [false, true, false, true]);
    assert_eq!((plot.deciding, plot.answered, plot.missed), (Some(4), 1, 1));
    assert_eq!(first_leads[4..], [true; 7]);
}
