//! A whole room as one JSON document.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Record, Sheet, Tables};
use crate::{
    nim::Deal,
    room::{Activity, Event, GameEvent, Millis, Plan, PracticePlan, Writing},
};

/// Everything about a room but its keys and what is still face down.
#[derive(Serialize, ToSchema)]
pub(crate) struct WholeRoom<'a> {
    code: String,
    title: String,
    prize: String,
    #[schema(value_type = i64)]
    opened_at: Millis,
    simulated: bool,
    teams: Vec<String>,
    #[schema(value_type = Vec<Object>)]
    activities: Vec<Plan>,
    #[schema(value_type = Vec<Record>)]
    #[serde(serialize_with = "records")]
    records: &'a Tables<'a>,
    #[schema(value_type = Vec<Object>)]
    interventions: Vec<Dated>,
    writings: Vec<Value>,
    /// `games`, `moves`, `decisions` and `students`, with an object for each row.
    #[serde(flatten)]
    #[schema(value_type = BTreeMap<String, Vec<Value>>)]
    tables: BTreeMap<&'static str, Sheet<'a>>,
}

#[derive(Debug, Serialize)]
struct Dated {
    at: Millis,
    #[serde(flatten)]
    event: Event,
}

impl<'a> WholeRoom<'a> {
    pub fn of(tables: &'a Tables<'a>) -> Self {
        let room = tables.room;
        Self {
            code: room.code.to_string(),
            title: room.title.clone(),
            prize: room.prize.clone(),
            opened_at: room.opened_at,
            simulated: room.options.simulated,
            teams: room.teams().iter().map(|team| team.name.clone()).collect(),
            activities: room.activities().iter().map(plan).collect(),
            records: tables,
            interventions: room.interventions.iter().map(intervention).collect(),
            writings: room.writings().iter().map(writing).collect(),
            tables: tables.all().into_iter().map(|sheet| (sheet.name, sheet)).collect(),
        }
    }
}

/// Each is made as it is written.
fn records<S: Serializer>(tables: &Tables<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    let Tables { room, solvers, .. } = tables;
    serializer.collect_seq(room.games().iter().map(|game| Record::of(room, game, solvers)))
}

/// A homework is given as the practice that it sets, since its own plan has the check's answers.
fn plan(activity: &Activity) -> Plan {
    match activity.plan() {
        Plan::Homework(homework) => Plan::Practice(PracticePlan::on(homework.boards)),
        plan => plan,
    }
}

fn intervention((at, event): &(Millis, Event)) -> Dated {
    let mut event = event.clone();
    // An undo deals again what is face down, which must stay secret.
    if let Event::Game(GameEvent::Undone { deal, .. }) = &mut event {
        *deal = Deal::EMPTY;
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
