//! The four tables, column by column.

use super::{Cell, Sheet};
use crate::{
    insight::{Evidence, Judged, Score, SolverSet, Unit, mistakes},
    nim::{Board, Judgement, Move, Reach, Verdict},
    room::{Activity, Choice, Game, Mover, Played, Room, Seat, SeatId, Side, Stage},
    view::Badge,
};

/// A sheet with a row for each item, and each column's heading beside its value.
macro_rules! sheet {
    ($name:literal, for $item:pat in $items:expr => { $($column:literal: $value:expr,)* }) => {
        Sheet {
            name: $name,
            columns: vec![$($column.to_owned()),*],
            rows: $items.map(|$item| vec![$(Cell::from($value)),*]).collect(),
        }
    };
}

/// In brackets, since a spreadsheet would take 3-5-7 for a date and 3,5 for a number.
fn list(numbers: &[u16]) -> String {
    format!("{numbers:?}")
}

fn moves_list(moves: &[Move]) -> String {
    format!("{:?}", moves.iter().map(|take| take.amounts()).collect::<Vec<_>>())
}

fn rules(board: &Board) -> String {
    let extras = [
        (board.reach() == Reach::Equal, ", equal reach"),
        (board.last_loses(), ", last loses"),
        (board.jokers() > 0, ", jokers"),
        (board.has_tiles(), ", tiles"),
    ];
    let take = board.take();
    extras
        .iter()
        .filter(|(has, _)| *has)
        .fold(format!("take {take}"), |text, (_, extra)| text + extra)
}

fn percent(share: Option<f64>) -> Option<i64> {
    share.map(|share| (share * 100.0).round() as i64)
}

fn name(room: &Room, game: &Game, side: Side) -> String {
    Badge::of(room, game.players[side]).recorded_name()
}

/// Counted from 1, with the final after the last.
fn round(room: &Room, game: &Game) -> Option<usize> {
    let schedule = &room[game.activity].tournament()?.draw.as_ref()?.schedule;
    Some(
        1 + if let Stage::Match { fixture } = game.stage {
            schedule.fixtures[fixture].round
        } else {
            schedule.rounds()
        },
    )
}

fn arm(activity: &Activity, seat: SeatId) -> Option<&'static str> {
    let experiment = activity.experiment()?;
    Some(experiment.arm(seat)?.exported_name(experiment.plan.design))
}

fn arm_in(room: &Room, game: &Game) -> Option<&'static str> {
    arm(&room[game.activity], game.players[Side::Left].seat()?)
}

pub(super) fn games(room: &Room, solvers: &SolverSet) -> Sheet {
    let with_mistakes = room.games().iter().map(|game| {
        let solver = solvers.of(game.board());
        (game, solver, mistakes(game, solver).map(|played| played.made.number).collect::<Vec<_>>())
    });
    sheet!("games", for (game, solver, wrong) in with_mistakes => {
        "game": game.id.0,
        "activity": game.activity.0,
        "stage": game.stage.public_name(),
        "round": round(room, game),
        "arm": arm_in(room, game),
        "piles": list(game.board().piles()),
        "rules": rules(game.board()),
        "side_0": name(room, game, Side::Left),
        "side_1": name(room, game, Side::Right),
        "chooser": game.chooser.index(),
        "first": game.first().map(Side::index),
        "order_verdict": game.order.filter(|&(_, by)| by != Mover::Rota).map(|(first, _)| solver.judge_order(first == game.chooser).verdict.to_string()),
        "winner": game.winner().map(Side::index),
        "winner_name": game.winner().map(|winner| name(room, game, winner)),
        "state": game.exported_state(),
        "moves": game.moves.len(),
        "mistakes": wrong.len(),
        "deciding_move": wrong.last().copied().filter(|_| game.result.is_some()),
        "started_at": Cell::Time(game.started_at),
        "id": game.uuid.to_string(),
    })
}

pub(super) fn moves(room: &Room, solvers: &SolverSet) -> Sheet {
    let judged = room.games().iter().flat_map(|game| {
        let solver = solvers.of(game.board());
        let judge =
            move |played: &Played| -> Judgement { solver.judge(&played.before, played.made.take) };
        game.moves.iter().map(move |played| (game, played, &played.made, judge(played), solver))
    });
    sheet!("moves", for (game, played, made, judgement, solver) in judged => {
        "game": game.id.0,
        "move": made.number,
        "arm": arm_in(room, game),
        "side": made.side.index(),
        "side_name": name(room, game, made.side),
        "made_by": made.by.kind(),
        "seat": made.by.seat().map(|seat| seat.0),
        "student": made.by.seat().map(|seat| room[seat].name.clone()),
        "faced": list(played.before.piles()),
        "take": list(&made.take.amounts()),
        "left": list(&made.left),
        "verdict": judgement.verdict.to_string(),
        "better_moves": (judgement.verdict == Verdict::Mistake).then(|| moves_list(&solver.best_moves(&played.before))),
        "chance_lost_percent": percent(Some(judgement.cost)),
        "thinking_ms": made.thinking,
        "at": Cell::Time(played.at),
    })
}

pub(super) fn decisions(room: &Room, evidence: &[Evidence<'_>]) -> Sheet {
    let mut all: Vec<(&Judged<'_>, Unit)> = evidence
        .iter()
        .flat_map(|rule_set| rule_set.decisions.iter().map(|judged| (judged, rule_set.unit)))
        .collect();
    all.sort_by_key(|(judged, _)| judged.decision.at);
    let rows = all
        .into_iter()
        .map(|(judged, unit)| (judged, judged.decision, &judged.decision.made, unit));
    sheet!("decisions", for (judged, decision, made, unit) in rows => {
        "game": made.game.0,
        "move": made.number,
        "seat": made.seat.0,
        "student": room[made.seat].name.clone(),
        "team": room[decision.team].name.clone(),
        "arm": arm(&room[judged.game.activity], made.seat),
        "kind": made.kind.to_string(),
        "faced": list(decision.position.piles()),
        "choice": match made.choice {
            Choice::First(first) => if first { "first" } else { "second" }.to_owned(),
            Choice::Take(take) => list(&take.amounts()),
        },
        "verdict": judged.judgement.verdict.to_string(),
        "legal_moves": judged.judgement.legal,
        "right_moves": judged.judgement.right,
        "depth": (unit == Unit::Moves && !judged.is_order()).then_some(judged.distance),
        "coins_left": decision.position.coins(),
        "first_answer": made.first,
        "undone": decision.undone,
        "after_announcement": decision.after_announcement,
        "after_reveal": decision.after_reveal,
        "measured": judged.is_measured(),
        "outvoted": judged.outvoted,
        "thinking_ms": made.thinking,
        "at": Cell::Time(decision.at),
    })
}

/// A row for each student. The measures repeat, with a number, for each further set of rules.
pub(super) fn students(room: &Room, evidence: &[Evidence<'_>]) -> Sheet {
    let seats: Vec<&Seat> = room.recorded_seats().collect();
    let mut sheet = sheet!("students", for seat in seats.iter() => {
        "seat": seat.id.0,
        "student": seat.name.clone(),
        "team": room[seat.team].name.clone(),
        "removed": seat.removed,
        "arm": room.activities().iter().rev().find_map(|activity| arm(activity, seat.id)),
        "explanation_sound": room.writings_of(seat.id).filter_map(|writing| writing.sound).last(),
        "written": room.writings_of(seat.id).map(|writing| writing.text.as_str()).collect::<Vec<_>>().join("\n\n").trim(),
    });
    // A room with no games has the same columns as any other.
    for index in 0..evidence.len().max(1) {
        let rule_set = evidence.get(index);
        let profiles = rule_set.map(|rule_set| rule_set.profiles(room)).unwrap_or_default();
        let rows = seats
            .iter()
            .map(|seat| profiles.get(&seat.id))
            .map(|own| (own, own.map_or(Score::default(), |own| own.score)));
        let measures = sheet!("", for (own, score) in rows => {
            "rules": rule_set.map(|rule_set| rules(&rule_set.setup.board)),
            "informative": score.asked,
            "right": (score.asked > 0).then_some(score.right),
            "accuracy_percent": percent(score.accuracy()),
            "guess_percent": percent(score.guess_rate()),
            "finding": own.map_or(crate::insight::Finding::TooLittleEvidence, |own| own.finding).to_string(),
            "knowledge_percent": percent(own.and_then(|own| own.knowledge)),
            "since_game": own.and_then(|own| own.since).map(|since| since.game.id.0),
            "horizon": own.and_then(|own| own.horizon),
            "outvoted": own.map_or(0, |own| own.outvoted),
        });
        let suffix = if index == 0 { String::new() } else { format!("_{}", index + 1) };
        sheet.columns.extend(measures.columns.into_iter().map(|column| column + &suffix));
        sheet.rows.iter_mut().zip(measures.rows).for_each(|(row, more)| row.extend(more));
    }
    sheet
}
