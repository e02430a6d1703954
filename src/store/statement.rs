//! A write held as plain data, so that the writer can batch it and try it again.

use serde::Serialize;
use sqlx::SqliteConnection;

use crate::room::{ActivityId, Code, GameId, SeatId, Side, TeamId, TokenHash};

#[derive(Debug)]
pub(super) struct Statement {
    pub sql: &'static str,
    pub values: Vec<Value>,
}

/// Builds a [`Statement`] from SQL and a value for each `?`.
macro_rules! sql {
    ($sql:literal $(, $value:expr)* $(,)?) => {
        $crate::store::statement::Statement { sql: $sql, values: vec![$($value.into()),*] }
    };
}
pub(super) use sql;

pub(super) async fn run(
    statements: &[Statement],
    connection: &mut SqliteConnection,
) -> sqlx::Result<()> {
    for statement in statements {
        let mut query = sqlx::query(statement.sql);
        for value in &statement.values {
            query = match value {
                Value::Null => query.bind(None::<i64>),
                Value::Integer(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
                Value::Blob(bytes) => query.bind(bytes),
            };
        }
        query.execute(&mut *connection).await?;
    }
    Ok(())
}

#[derive(Debug)]
pub(super) enum Value {
    Null,
    Integer(i64),
    Text(String),
    Blob(Vec<u8>),
}

macro_rules! value_from {
    ($($from:ty => |$it:ident| $value:expr;)*) => {$(
        impl From<$from> for Value {
            fn from($it: $from) -> Self {
                $value
            }
        }
    )*};
}

value_from! {
    i64 => |number| Self::Integer(number);
    u32 => |number| Self::Integer(number.into());
    bool => |flag| Self::Integer(flag.into());
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.to_owned());
    Code => |code| Self::Text(code.to_string());
    TokenHash => |hash| Self::Blob(hash.0.to_vec());
    Side => |side| Self::Integer(u8::from(side).into());
    TeamId => |id| id.0.into();
    SeatId => |id| id.0.into();
    GameId => |id| id.0.into();
    ActivityId => |id| id.0.into();
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

pub(super) fn json(value: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string(value)
}

/// The serde name of a variant that has no fields.
pub(super) fn word(value: &impl Serialize) -> serde_json::Result<String> {
    json(value).map(|quoted| quoted.trim_matches('"').to_owned())
}
