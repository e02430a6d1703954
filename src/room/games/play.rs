//! Taking a turn: what is checked, and what is recorded.

use rand::{RngExt, seq::IteratorRandom};

use super::asking::{may_answer, may_play};
use crate::room::{
    Ballot, Change, Choice, Context, DecisionKind, Ending, Game, GameEvent, Millis, Mover,
    Rejection, Room, SeatId, TurnRef,
    games::events::{Decided, Moved},
};

/// A member may change their mind, but not fill the disk by doing so.
const MAX_PROPOSALS_IN_A_TURN: u8 = 10;

/// A member's suggestion to their team, or a spectator's answer.
pub(in crate::room) fn suggest(
    room: &Room,
    seat: SeatId,
    turn: TurnRef,
    choice: Choice,
    now: Millis,
) -> Result<Change, Rejection> {
    let game = game_at_turn(room, turn, choice)?;
    room.time.check_not_paused()?;
    let kind = match room.side_of(game, seat) {
        Some(side) if side == game.to_act() => DecisionKind::Suggestion,
        None if may_answer(room, game, seat) => DecisionKind::Answer,
        _ => return Err(Rejection::NotYourTurn),
    };
    check_legal(game, choice)?;

    let is_suggestion = kind == DecisionKind::Suggestion;
    let said_so_far = if is_suggestion { &game.turn.suggestions } else { &game.turn.answers };
    if let Some(&earlier) = said_so_far.get(&seat) {
        if earlier == choice {
            return Ok(Change::default());
        }
        if !is_suggestion || game.turn.times_spoken(seat) >= MAX_PROPOSALS_IN_A_TURN {
            return Err(Rejection::AlreadyAnswered);
        }
    }
    Ok(decided(room, game, seat, kind, choice, now).into())
}

pub(in crate::room) fn as_seat(
    room: &Room,
    seat: SeatId,
    turn: TurnRef,
    choice: Choice,
    now: Millis,
) -> Result<Change, Rejection> {
    let side = room.side_of(room.find_game(turn.game)?, seat).ok_or(Rejection::NotYourGame)?;
    let game = game_at_turn(room, turn, choice)?;
    room.time.check_not_paused()?;
    if side != game.to_act() {
        return Err(Rejection::NotYourTurn);
    }
    check_legal(game, choice)?;
    if !may_play(room, game, seat) {
        return Err(if room.takes_votes(game) {
            Rejection::VotesDecide
        } else {
            Rejection::CaptainPlays
        });
    }
    let mut change = Change::default();
    // A member who has suggested has already said what they think; this move is the team's.
    if !game.turn.suggestions.contains_key(&seat) {
        change.push(decided(room, game, seat, DecisionKind::Move, choice, now));
    }
    change.append(played(room, game, choice, Mover::Seat(seat), now));
    Ok(change)
}

pub(in crate::room) fn as_teacher(
    room: &Room,
    turn: TurnRef,
    choice: Choice,
    now: Millis,
) -> Result<Change, Rejection> {
    let game = game_at_turn(room, turn, choice)?;
    if game.actor().moves_by_itself() {
        return Err(Rejection::NotYourTurn);
    }
    check_legal(game, choice)?;
    Ok(played(room, game, choice, Mover::Teacher, now))
}

pub(in crate::room) fn as_automaton(
    room: &Room,
    game: &Game,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let automaton = room.automaton(game, game.to_act()).ok_or(Rejection::Stale)?;
    let (take, by) = automaton.choose(game, context)?;
    Ok(played(room, game, Choice::Take(take), by, context.now))
}

/// Plays the leading suggestion, or a random choice if there is none.
pub(in crate::room) fn as_clock(
    room: &Room,
    game: &Game,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let choice = match leading_choice(game, context) {
        Some(choice) if room.takes_votes(game) => {
            return Ok(played(room, game, choice, Mover::Vote, context.now));
        }
        Some(choice) => choice,
        None if game.order.is_none() => Choice::First(context.rng.random()),
        None => {
            let take = game.board().legal_moves(game.position()).choose(context.rng);
            Choice::Take(take.ok_or(Rejection::Stale)?)
        }
    };
    Ok(played(room, game, choice, Mover::Clock, context.now))
}

/// Plays the commonest vote.
pub(in crate::room) fn close_vote(
    room: &Room,
    ballot: Ballot,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let game = room.find_game(ballot.turn.game)?;
    if !game.is_running() || ballot != game.ballot() || !room.takes_votes(game) {
        return Err(Rejection::Stale);
    }
    let choice = leading_choice(game, context).ok_or(Rejection::Stale)?;
    Ok(played(room, game, choice, Mover::Vote, context.now))
}

/// A tie is drawn by lot. It is `None` if nobody has said anything.
fn leading_choice(game: &Game, context: &mut Context<'_>) -> Option<Choice> {
    let tally = game.turn.tally();
    let leading = tally.iter().filter(|(_, votes)| *votes == tally[0].1);
    leading.choose(context.rng).map(|&(choice, _)| choice)
}

/// The game, if `turn` is its turn in progress and asks for this sort of choice.
fn game_at_turn(room: &Room, turn: TurnRef, choice: Choice) -> Result<&Game, Rejection> {
    let game = room.find_game(turn.game)?;
    if !game.is_running() || turn.ply != game.ply {
        return Err(Rejection::Stale);
    }
    match (choice, game.order) {
        (Choice::First(_), None) | (Choice::Take(_), Some(_)) => Ok(game),
        (Choice::First(_), Some(_)) => Err(Rejection::Stale),
        (Choice::Take(_), None) => Err(Rejection::OrderFirst),
    }
}

fn check_legal(game: &Game, choice: Choice) -> Result<(), Rejection> {
    match choice {
        Choice::First(_) => Ok(()),
        Choice::Take(take) => game.board().check(game.position(), take).map_err(Rejection::Illegal),
    }
}

fn thinking_time(room: &Room, game: &Game, now: Millis) -> Millis {
    room.time.moment(now).since(game.turn.began)
}

fn decided(
    room: &Room,
    game: &Game,
    seat: SeatId,
    kind: DecisionKind,
    choice: Choice,
    now: Millis,
) -> GameEvent {
    GameEvent::Decided(Decided {
        game: game.id,
        ply: game.ply,
        number: game.number(),
        seat,
        kind,
        choice,
        first: !game.has_answered(seat),
        thinking: thinking_time(room, game, now),
    })
}

fn played(room: &Room, game: &Game, choice: Choice, by: Mover, now: Millis) -> Change {
    let side = game.to_act();
    let take = match choice {
        Choice::First(goes_first) => {
            let first = side.or_other(goes_first);
            return GameEvent::OrderChosen { game: game.id, first, by }.into();
        }
        Choice::Take(take) => take,
    };
    let outcome = game.outcome_of(take);
    let mut change = Change::from(GameEvent::Moved(Moved {
        game: game.id,
        ply: game.ply,
        number: game.number(),
        side,
        take,
        left: outcome.position().piles().to_vec(),
        by,
        thinking: thinking_time(room, game, now),
    }));
    if let Some(mover_won) = outcome.mover_won() {
        let winner = side.or_other(mover_won);
        change.push(GameEvent::GameEnded { game: game.id, winner, ending: Ending::Played });
    }
    change
}
