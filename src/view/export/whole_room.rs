//! A whole room as one JSON document.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Record, Sheet};
use crate::{
    insight::SolverSet,
    nim::Deal,
    room::{Event, Millis, Plan, Room, Writing},
};

/// Everything about a room but its keys and what is still face down.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct WholeRoom {
    code: String,
    title: String,
    prize: String,
    #[schema(value_type = i64)]
    opened_at: Millis,
    simulated: bool,
    teams: Vec<String>,
    #[schema(value_type = Vec<Object>)]
    activities: Vec<Plan>,
    records: Vec<Record>,
    #[schema(value_type = Vec<Object>)]
    interventions: Vec<Dated>,
    writings: Vec<Value>,
    /// `games`, `moves`, `decisions` and `students`, with an object for each row.
    #[serde(flatten)]
    tables: BTreeMap<&'static str, Vec<Value>>,
}

#[derive(Debug, Serialize)]
struct Dated {
    at: Millis,
    #[serde(flatten)]
    event: Event,
}

impl WholeRoom {
    pub fn of(room: &Room, solvers: &SolverSet) -> Self {
        let sheets = Sheet::all(room, solvers);
        Self {
            code: room.code.to_string(),
            title: room.title.clone(),
            prize: room.prize.clone(),
            opened_at: room.opened_at,
            simulated: room.options.simulated,
            teams: room.teams().iter().map(|team| team.name.clone()).collect(),
            activities: room.activities().iter().map(|activity| activity.plan()).collect(),
            records: room.games().iter().map(|game| Record::of(room, game, solvers)).collect(),
            interventions: room.interventions.iter().map(intervention).collect(),
            writings: room.writings().iter().map(writing).collect(),
            tables: sheets.iter().map(|sheet| (sheet.name, sheet.objects())).collect(),
        }
    }
}

fn intervention((at, event): &(Millis, Event)) -> Dated {
    let mut event = event.clone();
    // An undo deals again what is face down, which must stay secret.
    if let Event::Undone { deal, .. } = &mut event {
        *deal = Deal::EMPTY;
    }
    // Scripts know a withdrawal by this name.
    if let Event::TeamWithdrew { team } = event {
        event = Event::WithdrawalSet { team, withdrawn: true };
    }
    Dated { at: *at, event }
}

fn writing(writing: &Writing) -> Value {
    json!({
        "seat": writing.seat,
        "activity": writing.activity,
        "topic": writing.topic,
        "text": writing.text,
        "sound": writing.sound,
    })
}
