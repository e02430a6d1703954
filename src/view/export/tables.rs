//! The four tables, column by column.

use super::{Cell, Sheet, students};
use crate::{
    insight::{
        Evidence, Judged, Results, SolverSet, Unit, deciding_turn, judge_move, judge_order,
        mistakes, whole_percent,
    },
    nim::{Board, Move, Reach, Setup, Verdict},
    room::MapOf,
    room::{Activity, BoardNames, Choice, Game, Player, Room, Seat, SeatId, Side, Stage},
    view::Badge,
};

/// A sheet with a row for each item, and each column's heading beside its value. Any `let`
/// statements before the columns are run for each row.
macro_rules! sheet {
    ($name:literal, for $item:pat_param in $items:expr => {
        $(let $local:ident = $local_value:expr;)*
        $($column:literal: $value:expr,)*
    }) => {{
        let columns = vec![$($column.to_owned()),*];
        Sheet::new($name, columns, $items.into_iter().collect(), move |&$item| {
            $(let $local = $local_value;)*
            vec![$(Cell::from($value)),*]
        })
    }};
}

pub(super) use sheet;

/// A room that has been judged, from which any of its tables can be had.
pub(crate) struct Tables<'a> {
    pub(super) room: &'a Room,
    pub(super) solvers: &'a SolverSet,
    /// One for each set of rules in the order that they were first played, and then any that were only checked.
    pub(super) rule_sets: Vec<Results<'a>>,
    name_game: NameGame,
}

/// Gives a board the name that the pages have for it.
pub(crate) type NameGame = fn(&BoardNames, &Setup) -> String;

impl<'a> Tables<'a> {
    const NAMES: [&'static str; 4] = ["games", "moves", "decisions", "students"];

    pub fn of(room: &'a Room, solvers: &'a SolverSet, name_game: NameGame) -> Self {
        let played = Evidence::gather(room, solvers).into_iter();
        let mut rule_sets: Vec<Results<'a>> = played
            .map(|evidence| Results::from_evidence(room, evidence.setup, Some(evidence)))
            .collect();
        let checked = room.all_checks().filter(|check| check.seats().next().is_some());
        let set_maps = room.maps().filter(|map| matches!(map.of, MapOf::Board { .. }));
        let mapped = set_maps.filter_map(|map| room.mapped_setup(map.of));
        for setup in checked.map(|check| &check.plan.setup).chain(mapped) {
            if rule_sets.iter().all(|known| known.setup.board.rule_set() != setup.board.rule_set())
            {
                rule_sets.push(Results::from_evidence(room, setup, None));
            }
        }
        Self { room, solvers, rule_sets, name_game }
    }

    pub(super) fn name_of(&self, results: &Results<'_>) -> String {
        (self.name_game)(&self.room.board_names(), &results.setup)
    }

    pub fn named(&self, name: &str) -> Option<Sheet<'_>> {
        Some(match name {
            "games" => games(self.room, self.solvers),
            "moves" => moves(self.room, self.solvers),
            "decisions" => all_decisions(self.room, &self.rule_sets),
            "students" => students::sheet(self),
            _ => return None,
        })
    }

    pub fn all(&self) -> Vec<Sheet<'_>> {
        Self::NAMES.iter().filter_map(|name| self.named(name)).collect()
    }
}

fn games<'a>(room: &'a Room, solvers: &'a SolverSet) -> Sheet<'a> {
    sheet!("games", for game in room.games() => {
        let solver = solvers.of(game.board());

        "game": game.id.0,
        "activity": game.activity.0,
        "stage": game.stage.public_name(),
        "round": round(room, game),
        "arm": arm_of_game(room, game),
        "piles": list(game.board().piles()),
        "rules": rules(game.board()),
        "side_0": side_name(room, game, Side::Left),
        "side_1": side_name(room, game, Side::Right),
        "chooser": game.chooser.index(),
        "first": game.first().map(Side::index),
        "order_verdict": judge_order(game, solver).map(|order| order.verdict.to_string()),
        "winner": game.winner().map(Side::index),
        "winner_name": game.winner().map(|winner| side_name(room, game, winner)),
        "state": game.exported_state(),
        "moves": game.moves.len(),
        "mistakes": mistakes(game, solver).count(),
        "deciding_move": deciding_turn(game, solver),
        "started_at": Cell::Time(game.started_at),
        "id": game.uuid.to_string(),
        "line_up_0": line_up(game, Side::Left),
        "line_up_1": line_up(game, Side::Right),
        "line_up_names_0": line_up_names(room, game, Side::Left),
        "line_up_names_1": line_up_names(room, game, Side::Right),
        "computer_level": computer_level(room, game),
    })
}

fn moves<'a>(room: &'a Room, solvers: &'a SolverSet) -> Sheet<'a> {
    let mut all_moves = Vec::new();
    for game in room.games() {
        all_moves.extend(game.moves.iter().map(|played| (game, played)));
    }
    sheet!("moves", for (game, played) in all_moves => {
        let made = &played.made;
        let solver = solvers.of(game.board());
        let judgement = judge_move(played, solver);
        let is_mistake = judgement.verdict == Verdict::Mistake;

        "game": game.id.0,
        "move": made.number,
        "arm": arm_of_game(room, game),
        "side": made.side.index(),
        "side_name": side_name(room, game, made.side),
        "made_by": made.by.kind(),
        "seat": made.by.seat().map(|seat| seat.0),
        "student": made.by.seat().map(|seat| room[seat].name.clone()),
        "faced": list(played.before.piles()),
        "take": list(&made.take.amounts()),
        "left": list(&made.left),
        "verdict": judgement.verdict.to_string(),
        "better_moves": is_mistake.then(|| list_of_moves(&solver.best_moves(&played.before))),
        "chance_lost_percent": whole_percent(judgement.cost),
        "thinking_ms": made.thinking,
        "at": Cell::Time(played.at),
        "removed": made.by.seat().map(|seat| room[seat].removed),
        "computer_level": computer_level(room, game),
    })
}

/// Those in games and those in checks, in the order that they were made.
fn all_decisions<'a>(room: &'a Room, rule_sets: &'a [Results<'_>]) -> Sheet<'a> {
    decisions(room, rule_sets).with_rows(check_answers(room)).sorted_by_time("at")
}

/// A check has no game, so the columns about one stay empty.
fn check_answers(room: &Room) -> Sheet<'_> {
    let mut all_answers = Vec::new();
    for check in room.all_checks() {
        for seat in check.seats() {
            all_answers
                .extend(check.answers(seat).map(|(question, answer)| (seat, question, answer)));
        }
    }
    sheet!("decisions", for (seat, question, answer) in all_answers => {
        let verdict = if answer.is_right { Verdict::Best } else { Verdict::Mistake };

        "seat": seat.0,
        "student": room[seat].name.clone(),
        "team": room[answer.team].name.clone(),
        "kind": "check",
        "faced": list(question.position.piles()),
        "choice": choice(Choice::Take(answer.take)),
        "verdict": verdict.to_string(),
        "legal_moves": question.choices(),
        "right_moves": question.right.len(),
        "coins_left": question.position.coins(),
        "first_answer": true,
        "undone": false,
        "after_announcement": true,
        "after_reveal": true,
        "measured": false,
        "outvoted": false,
        "thinking_ms": answer.thinking,
        "at": Cell::Time(answer.at),
        "duplicate": false,
        "counted": true,
        "removed": room[seat].removed,
    })
}

fn decisions<'a>(room: &'a Room, rule_sets: &'a [Results<'_>]) -> Sheet<'a> {
    let mut all_decisions: Vec<(&Judged<'_>, Unit)> = Vec::new();
    for evidence in rule_sets.iter().filter_map(|results| results.evidence.as_ref()) {
        all_decisions.extend(evidence.decisions.iter().map(|judged| (judged, evidence.unit)));
    }
    sheet!("decisions", for (judged, unit) in all_decisions => {
        let decision = judged.decision;
        let made = &decision.made;
        let has_depth = unit == Unit::Moves && !judged.is_order();

        "game": made.game.0,
        "move": made.number,
        "seat": made.seat.0,
        "student": room[made.seat].name.clone(),
        "team": room[decision.team].name.clone(),
        "arm": arm(&room[judged.game.activity], made.seat),
        "kind": made.kind.to_string(),
        "faced": list(decision.position.piles()),
        "choice": choice(made.choice),
        "verdict": judged.judgement.verdict.to_string(),
        "legal_moves": judged.judgement.legal,
        "right_moves": judged.judgement.right,
        "depth": has_depth.then_some(judged.distance),
        "coins_left": decision.position.coins(),
        "first_answer": made.first && !decision.duplicate,
        "undone": decision.undone,
        "after_announcement": decision.after_announcement,
        "after_reveal": decision.after_reveal,
        "measured": judged.is_measured(),
        "outvoted": judged.outvoted,
        "thinking_ms": made.thinking,
        "at": Cell::Time(decision.at),
        "duplicate": decision.duplicate,
        "counted": decision.counts(),
        "removed": room[made.seat].removed,
    })
}

/// In brackets, since a spreadsheet would take 3-5-7 for a date and 3,5 for a number.
fn list(numbers: &[u16]) -> String {
    format!("{numbers:?}")
}

fn list_of_moves(moves: &[Move]) -> String {
    let amounts: Vec<_> = moves.iter().map(|take| take.amounts()).collect();
    format!("{amounts:?}")
}

fn choice(choice: Choice) -> String {
    match choice {
        Choice::First(true) => "first".to_owned(),
        Choice::First(false) => "second".to_owned(),
        Choice::Take(take) => list(&take.amounts()),
    }
}

pub(super) fn rules(board: &Board) -> String {
    let mut rules = format!("take {}", board.take());
    if board.reach() == Reach::Equal {
        rules += ", equal reach";
    }
    if board.last_loses() {
        rules += ", last loses";
    }
    if board.jokers() > 0 {
        rules += ", jokers";
    }
    if board.has_tiles() {
        rules += ", tiles";
    }
    rules
}

fn side_name(room: &Room, game: &Game, side: Side) -> String {
    Badge::of(room, game.players[side]).recorded_name()
}

/// The seat of everyone who was ever on the side. `None` for the teacher and the computer.
fn line_up(game: &Game, side: Side) -> Option<String> {
    let seats: Vec<u32> = game.line_ups.seats(side).iter().map(|seat| seat.0).collect();
    game.players[side].is_students().then(|| format!("{seats:?}"))
}

fn line_up_names(room: &Room, game: &Game, side: Side) -> Option<String> {
    let name = |seat: SeatId| {
        let Seat { name, removed, .. } = &room[seat];
        if *removed { format!("{name} (removed seat)") } else { name.clone() }
    };
    let names: Vec<String> = game.line_ups.seats(side).into_iter().map(name).collect();
    (!names.is_empty()).then(|| names.join("; "))
}

fn computer_level(room: &Room, game: &Game) -> Option<String> {
    game.players.0.contains(&Player::Computer).then(|| room.computer_level(game).to_string())
}

/// Counted from 1, with the final after the last.
fn round(room: &Room, game: &Game) -> Option<usize> {
    let schedule = &room[game.activity].tournament()?.draw.as_ref()?.schedule;
    let rounds_before = match game.stage {
        Stage::Match { fixture } => schedule.fixtures[fixture].round,
        Stage::Friendly { round } => round,
        _ => schedule.rounds(),
    };
    Some(rounds_before + 1)
}

pub(super) fn arm(activity: &Activity, seat: SeatId) -> Option<&'static str> {
    let experiment = activity.experiment()?;
    Some(experiment.arm(seat)?.exported_name(experiment.plan.design))
}

fn arm_of_game(room: &Room, game: &Game) -> Option<&'static str> {
    arm(&room[game.activity], game.players[Side::Left].seat()?)
}
