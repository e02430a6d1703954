//! A room as tables, for spreadsheets and scripts. docs/review.md describes every column.

mod record;
mod tables;

use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use record::Record;

use crate::{
    insight::{Evidence, SolverSet},
    room::{Event, Millis, Plan, Room, Writing},
};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Text(String),
    Number(i64),
    Time(Millis),
    /// No evidence, or does not apply. It is never written as zero.
    Empty,
}

macro_rules! cell_from {
    ($($from:ty => |$it:ident| $cell:expr;)*) => {$(
        impl From<$from> for Cell {
            fn from($it: $from) -> Self {
                $cell
            }
        }
    )*};
}

cell_from! {
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.to_owned());
    i64 => |number| Self::Number(number);
    u32 => |number| Self::Number(number.into());
    usize => |number| Self::Number(number as i64);
    bool => |flag| Self::Number(flag.into());
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

#[derive(Debug)]
pub(crate) struct Sheet {
    pub name: &'static str,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Sheet {
    /// The games, moves, decisions and students.
    pub fn all(room: &Room, solvers: &SolverSet) -> [Self; 4] {
        let evidence = Evidence::gather(room, solvers);
        [
            tables::games(room, solvers),
            tables::moves(room, solvers),
            tables::decisions(room, &evidence),
            tables::students(room, &evidence),
        ]
    }

    fn objects(&self) -> Vec<serde_json::Value> {
        let field = |(column, cell): (&String, &Cell)| (column.clone(), serde_json::json!(cell));
        self.rows.iter().map(|row| self.columns.iter().zip(row).map(field).collect()).collect()
    }
}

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
    writings: Vec<serde_json::Value>,
    /// `games`, `moves`, `decisions` and `students`, with an object for each row.
    #[serde(flatten)]
    tables: std::collections::BTreeMap<&'static str, Vec<serde_json::Value>>,
}

#[derive(Debug, Serialize)]
struct Dated {
    at: Millis,
    #[serde(flatten)]
    event: Event,
}

impl WholeRoom {
    pub fn of(room: &Room, solvers: &SolverSet) -> Self {
        let written = |own: &Writing| {
            serde_json::json!({
                "seat": own.seat, "activity": own.activity, "topic": own.topic,
                "text": own.text, "sound": own.sound,
            })
        };
        let dated = |(at, event): &(Millis, Event)| {
            let mut event = event.clone();
            if let Event::Undone { deal, .. } = &mut event {
                *deal = crate::nim::Deal::EMPTY;
            }
            Dated { at: *at, event }
        };
        Self {
            code: room.code.to_string(),
            title: room.title.clone(),
            prize: room.prize.clone(),
            opened_at: room.opened_at,
            simulated: room.options.simulated,
            teams: room.teams().iter().map(|team| team.name.clone()).collect(),
            activities: room.activities().iter().map(|activity| activity.plan()).collect(),
            records: room.games().iter().map(|game| Record::of(room, game, solvers)).collect(),
            interventions: room.interventions.iter().map(dated).collect(),
            writings: room.writings().iter().map(written).collect(),
            tables: Sheet::all(room, solvers)
                .iter()
                .map(|sheet| (sheet.name, sheet.objects()))
                .collect(),
        }
    }
}
