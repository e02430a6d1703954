//! What those who are not playing get to see, and when.

use super::*;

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
    class.propose(watchers[0], take(1)).unwrap();
    class.propose(watchers[1], take(3)).unwrap();
    assert_eq!(before, (ProjectorView::of(&class.room), SeatView::of(&class.room, player, None)));

    class.enter(take(2));
    assert_eq!(said(&class), Some((vec![(1, 1), (2, 0), (3, 1)], 0)));
    class.enter(take(2));
    assert_eq!(said(&class), None);
}

#[test]
fn an_undo_takes_away_what_was_said_about_the_turn_that_it_reopens() {
    let (mut class, watchers) = under_way(anyone());
    class.propose(watchers[0], take(1)).unwrap();
    class.enter(take(2));
    class.correct_and_confirm(Correction::Undo(class.game().turn_ref())).unwrap();
    assert_eq!(said(&class), None);
    assert_eq!(GameView::of(&class.room, class.game()).chain, []);
}

#[test]
fn where_there_are_many_moves_only_those_that_were_chosen_are_listed() {
    let (mut class, watchers) = under_way(TournamentPlan { setup: setup("30", "1-9"), ..anyone() });
    class.propose(watchers[0], take(7)).unwrap();
    class.propose(watchers[1], take(7)).unwrap();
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
