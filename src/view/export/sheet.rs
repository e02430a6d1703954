//! A table of cells, which can be written as CSV, in a workbook or as JSON.

use serde::{Serialize, Serializer};

use crate::room::Millis;

/// A row is made when it is asked for, since a big room has millions of cells.
pub(crate) struct Sheet<'a> {
    pub name: &'static str,
    pub columns: Vec<String>,
    length: usize,
    row: Box<dyn Fn(usize) -> Vec<Cell> + 'a>,
}

impl<'a> Sheet<'a> {
    /// It has a row for each item.
    pub fn new<T: 'a>(
        name: &'static str,
        columns: Vec<String>,
        items: Vec<T>,
        row: impl Fn(&T) -> Vec<Cell> + 'a,
    ) -> Self {
        Self { name, columns, length: items.len(), row: Box::new(move |index| row(&items[index])) }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<Cell>> {
        (0..self.length).map(&self.row)
    }

    /// Puts another sheet's columns to the right of these, with `suffix` after each heading.
    pub(super) fn with_columns(mut self, other: Self, suffix: &str) -> Self {
        self.columns.extend(other.columns.into_iter().map(|column| column + suffix));
        let row = move |index| [(self.row)(index), (other.row)(index)].concat();
        Self { row: Box::new(row), ..self }
    }

    /// Puts another sheet's rows under these. A column that it lacks is left empty.
    pub(super) fn with_rows(self, other: Self) -> Self {
        let places: Vec<Option<usize>> =
            self.columns.iter().map(|column| other.place_of(column)).collect();
        let own_length = self.length;
        let row = move |index: usize| {
            let Some(index) = index.checked_sub(own_length) else { return (self.row)(index) };
            let cells = (other.row)(index);
            let cell = |place: &Option<usize>| place.map_or(Cell::Empty, |at| cells[at].clone());
            places.iter().map(cell).collect()
        };
        Self { length: own_length + other.length, row: Box::new(row), ..self }
    }

    /// Rows of the same time keep their order.
    pub(super) fn sorted_by_time(self, column: &str) -> Self {
        let Some(place) = self.place_of(column) else { return self };
        let mut order: Vec<usize> = (0..self.length).collect();
        order.sort_by_cached_key(|&index| match (self.row)(index)[place] {
            Cell::Time(at) => at,
            _ => 0,
        });
        Self::new(self.name, self.columns, order, move |&index| (self.row)(index))
    }

    fn place_of(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|known| known == column)
    }
}

/// As a list with an object for each row.
impl Serialize for Sheet<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows().map(|cells| Object { keys: &self.columns, cells }))
    }
}

struct Object<'a> {
    keys: &'a [String],
    cells: Vec<Cell>,
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.keys.iter().zip(&self.cells))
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
