//! The table for research that has a row for each student.

use super::{
    Cell, Sheet, Tables, results,
    tables::{arm, rules, sheet},
};
use crate::{
    insight::{Finding, Results, whole_percent},
    room::{Check, Room, Seat, SeatId},
};

/// The columns about one game repeat, with a number, for each further game.
pub(super) fn sheet<'a>(tables: &'a Tables<'_>) -> Sheet<'a> {
    let room = tables.room;
    let seats: Vec<&Seat> = room.recorded_seats().collect();
    let mut table = sheet!("students", for seat in seats.clone() => {
        "seat": seat.id.0,
        "student": seat.name.clone(),
        "team": room[seat.team].name.clone(),
        "removed": seat.removed,
        "arm": room.activities().iter().rev().find_map(|activity| arm(activity, seat.id)),
        "explanation_sound": room.writings_of(seat.id).filter_map(|writing| writing.sound).last(),
        "written": all_written(room, seat.id),
    });
    // A room with no games has the same columns as any other.
    let games = (0..tables.rule_sets.len().max(1)).map(|index| {
        let suffix = if index == 0 { String::new() } else { format!("_{}", index + 1) };
        (tables.rule_sets.get(index), suffix)
    });
    for (results, suffix) in games.clone() {
        table = table.with_columns(measures(&seats, results), &suffix);
    }
    table = table.with_columns(taking_part_and_latest_check(room, &seats), "");
    for (results, suffix) in games.clone() {
        table = table.with_columns(result(tables, &seats, results), &suffix);
    }
    for (results, suffix) in games {
        table = table.with_columns(map(&seats, results), &suffix);
    }
    table
}

/// What each student showed before the reveal.
fn measures<'a>(seats: &[&'a Seat], results: Option<&'a Results<'_>>) -> Sheet<'a> {
    sheet!("measures", for seat in seats.iter().copied() => {
        let profile = results.and_then(|results| Some(&results.of_seat(seat.id)?.unaided));
        let score = profile.map(|profile| profile.score).unwrap_or_default();

        "rules": results.map(|results| rules(&results.setup.board)),
        "informative": score.asked,
        "right": (score.asked > 0).then_some(score.right),
        "accuracy_percent": score.accuracy().map(whole_percent),
        "guess_percent": score.guess_rate().map(whole_percent),
        "finding": profile.map_or(Finding::TooLittleEvidence, |profile| profile.finding).to_string(),
        "knowledge_percent": profile.and_then(|profile| profile.knowledge).map(whole_percent),
        "since_game": profile.and_then(|profile| profile.since).map(|since| since.game.id.0),
        "horizon": profile.and_then(|profile| profile.horizon),
        "outvoted": profile.map_or(0, |profile| profile.outvoted),
    })
}

/// A check's columns are empty for a student who has answered in none.
fn taking_part_and_latest_check<'a>(room: &'a Room, seats: &[&'a Seat]) -> Sheet<'a> {
    sheet!("checks", for seat in seats.iter().copied() => {
        let latest = Check::that_counts(room.all_checks(), seat.id).map(|check| check.score(seat.id));

        "asked": room.participation(seat.id).asked,
        "answered": room.participation(seat.id).answered,
        "check_asked": latest.map(|score| score.answered),
        "check_right": latest.map(|score| score.right),
        "check": latest.and_then(|score| score.outcome).map(|outcome| outcome.to_string()),
    })
}

fn result<'a>(
    tables: &Tables<'_>,
    seats: &[&'a Seat],
    results: Option<&'a Results<'_>>,
) -> Sheet<'a> {
    let name = results.map(|results| tables.name_of(results));
    sheet!("result", for seat in seats.iter().copied() => {
        let result = results.and_then(|results| results.of_seat(seat.id));
        let check = result.and_then(|result| result.check);

        "game_name": name.clone(),
        "has_it_now": result.map(results::has_it),
        "game_check_asked": check.map(|score| score.answered),
        "game_check_right": check.map(|score| score.right),
        "game_check": check.and_then(|score| score.outcome).map(|outcome| outcome.to_string()),
    })
}

/// Its columns are empty for a student who has worked on no map.
fn map<'a>(seats: &[&'a Seat], results: Option<&'a Results<'_>>) -> Sheet<'a> {
    sheet!("map", for seat in seats.iter().copied() => {
        let result = results.and_then(|results| results.of_seat(seat.id));
        let map = result.and_then(|result| result.map.as_ref());
        "map": result.and_then(results::map_level),
        "map_stopped_at": result.and_then(results::map_stopped_at),
        "map_corrections": map.map(|map| map.corrections),
        "map_by_team": map.map(|map| map.is_by_team),
        "map_unaided": map.map(|map| map.is_unaided),
    })
}

fn all_written(room: &Room, seat: SeatId) -> String {
    let texts: Vec<&str> = room
        .writings_of(seat)
        .filter(|writing| !writing.is_plan())
        .map(|writing| writing.text.as_str())
        .collect();
    texts.join("\n\n").trim().to_owned()
}
