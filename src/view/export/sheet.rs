//! A table of cells, which can be written as CSV, in a workbook or as JSON.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::room::Millis;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub name: &'static str,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Sheet {
    /// Puts another sheet's columns to the right of these, with `suffix` after each heading.
    pub(super) fn add_columns(&mut self, other: Self, suffix: &str) {
        self.columns.extend(other.columns.into_iter().map(|column| column + suffix));
        for (row, more_cells) in self.rows.iter_mut().zip(other.rows) {
            row.extend(more_cells);
        }
    }

    /// Puts another sheet's rows under these. A column that it lacks is left empty.
    pub(super) fn add_rows(&mut self, other: Self) {
        let places: Vec<Option<usize>> =
            self.columns.iter().map(|column| other.place_of(column)).collect();
        for row in other.rows {
            let cell =
                |place: &Option<usize>| place.map_or(Cell::Empty, |place| row[place].clone());
            self.rows.push(places.iter().map(cell).collect());
        }
    }

    /// Rows of the same time keep their order.
    pub(super) fn sort_by_time(&mut self, column: &str) {
        let Some(place) = self.place_of(column) else { return };
        self.rows.sort_by_key(|row| if let Cell::Time(at) = row[place] { at } else { 0 });
    }

    fn place_of(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|known| known == column)
    }

    /// A JSON object for each row.
    pub(super) fn objects(&self) -> Vec<Value> {
        self.rows.iter().map(|row| self.object(row)).collect()
    }

    fn object(&self, row: &[Cell]) -> Value {
        let mut object = Map::new();
        for (column, cell) in self.columns.iter().zip(row) {
            object.insert(column.clone(), json!(cell));
        }
        Value::Object(object)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Text(String),
    Number(i64),
    Time(Millis),
    /// No evidence, or does not apply. It is never written as zero.
    Empty,
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<bool> for Cell {
    fn from(flag: bool) -> Self {
        Self::Number(flag.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
