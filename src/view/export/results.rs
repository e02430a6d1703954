//! The one table that most teachers want: who understood, in words.

use super::{
    Cell, Sheet, Tables,
    tables::{rules, sheet},
};
use crate::{
    insight::{Finding, Group, Results, StudentResult},
    nim::Setup,
    room::sort_key,
};

impl Tables<'_> {
    /// A row for each student and each game that the teacher set, as the review has them.
    pub fn results(&self) -> Sheet<'_> {
        let room = self.room;
        let set: Vec<Setup> = room.scopes().flat_map(|scope| room.setups_in(scope)).collect();
        let was_set = |results: &Results<'_>| {
            set.iter().any(|setup| setup.board.rule_set() == results.setup.board.rule_set())
        };
        let mut rows = Vec::new();
        for results in self.rule_sets.iter().filter(|results| was_set(results)) {
            rows.extend(results.students().map(|(seat, result)| (results, seat, result)));
        }
        rows.sort_by_cached_key(|&(_, seat, _)| sort_key(&room[seat].name));
        sheet!("results", for (results, seat, result) in rows => {
            "student": room[seat].name.as_str(),
            "team": room[room[seat].team].name.as_str(),
            "rules": rules(&results.setup.board),
            "found_it_unaided": found_it(result),
            "has_it_now": has_it(result),
            "check_right": result.check.map(|check| check.right),
            "check_asked": result.check.map(|check| check.answered),
            "answered": room.participation(seat).answered,
            "asked": room.participation(seat).asked,
            "game_name": self.name_of(results),
            "map": map_level(result),
            "map_stopped_at": map_stopped_at(result),
            "map_corrections": result.map.as_ref().map(|map| map.corrections),
            "map_by_team": result.map.as_ref().map(|map| map.is_by_team),
        })
    }
}

fn found_it(result: &StudentResult<'_>) -> &'static str {
    match result.unaided.finding {
        _ if result.map.as_ref().is_some_and(|map| map.is_unaided) => "yes",
        Finding::HasStrategy => "yes",
        Finding::Probably => "probably",
        Finding::NotYet | Finding::TooLittleEvidence => "not shown",
    }
}

pub(super) fn has_it(result: &StudentResult<'_>) -> &'static str {
    match result.group() {
        Group::FoundIt | Group::HasIt => "yes",
        Group::NotYet => "not yet",
        Group::TooFewAnswers => "too few answers",
    }
}

pub(super) fn map_level(result: &StudentResult<'_>) -> Option<String> {
    Some(result.map.as_ref()?.milestone.to_string())
}

/// One pile is a number. Several have a space between each two.
pub(super) fn map_stopped_at(result: &StudentResult<'_>) -> Option<Cell> {
    Some(match result.map.as_ref()?.stopped_at.as_deref()? {
        &[size] => Cell::Number(size.into()),
        piles => Cell::Text(piles.iter().map(u16::to_string).collect::<Vec<_>>().join(" ")),
    })
}
