//! The one table that most teachers want: who understood, in words.

use super::{Cell, Sheet, Tables, tables};
use crate::{
    insight::{Finding, Now, StudentResult},
    room::SeatId,
};

const COLUMNS: [&str; 9] = [
    "student",
    "team",
    "rules",
    "found_it_unaided",
    "has_it_now",
    "check_right",
    "check_asked",
    "answered",
    "asked",
];

impl Tables<'_> {
    /// A row for each student and each set of rules that was played, as the review has them.
    pub fn results(&self) -> Sheet<'_> {
        let room = self.room;
        let mut rows: Vec<(String, SeatId, StudentResult<'_>)> = Vec::new();
        for evidence in &self.rule_sets {
            let board = &evidence.setup.board;
            let class = StudentResult::of_class(room, &board.rule_set(), Some(evidence));
            let rules = tables::rules(board);
            rows.extend(class.into_iter().map(|(seat, standing)| (rules.clone(), seat, standing)));
        }
        rows.sort_by_cached_key(|(_, seat, _)| room[*seat].name.to_lowercase());

        Sheet::new(
            "results",
            COLUMNS.map(str::to_owned).to_vec(),
            rows,
            |(rules, seat, standing)| {
                let participation = room.participation(*seat);
                vec![
                    Cell::from(room[*seat].name.as_str()),
                    room[room[*seat].team].name.as_str().into(),
                    rules.as_str().into(),
                    found_it(standing).into(),
                    has_it(standing.now).into(),
                    standing.check.map(|check| check.right).into(),
                    standing.check.map(|check| check.answered).into(),
                    participation.answered.into(),
                    participation.asked.into(),
                ]
            },
        )
    }
}

fn found_it(standing: &StudentResult<'_>) -> &'static str {
    match standing.found_since {
        Some(_) if standing.finding == Finding::Probably => "probably",
        Some(_) => "yes",
        None => "not shown",
    }
}

fn has_it(now: Now) -> &'static str {
    match now {
        Now::HasIt(_) => "yes",
        Now::NotYet(_) => "not yet",
        Now::Unknown => "too few answers",
    }
}
