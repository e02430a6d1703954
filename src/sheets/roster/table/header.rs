//! What a header says that its columns hold, as far as their cells bear it out.

use super::{exports::Export, headings::Heading, shape::Column, top::Top};
use crate::sheets::roster::row::Row;

pub(crate) struct Header<'a> {
    pub row: &'a Row,
    pub export: Option<&'static Export>,
    /// A column that is headed as teams holds what look like marks.
    pub has_outvoted_teams: bool,
    meanings: Vec<Option<Heading>>,
}

impl<'a> Header<'a> {
    pub fn at(rows: &'a [Row], top: Top) -> Option<Self> {
        let (row, body) = (top.header(rows)?, top.body(rows));
        let export = Export::with_header(row);
        let mut meanings = match export {
            Some(export) => export.meanings(row, body),
            None => row.cells.iter().map(|cell| Heading::of(cell)).collect(),
        };
        let mut has_outvoted_teams = false;
        for (index, meaning) in meanings.iter_mut().enumerate() {
            let column = Column::of(body, index);
            let is_outvoted = match *meaning {
                Some(Heading::Group) => !column.could_be_teams(),
                // An initial looks like a grade.
                Some(Heading::Last)
                    if Heading::is_exact(row.cell(index)) && column.mostly(is_initial) =>
                {
                    false
                }
                Some(Heading::Middle) => {
                    !column.mostly(|cell| cell.starts_with(char::is_alphabetic))
                }
                Some(meaning) if meaning.is_part_of_a_name() => {
                    export.is_none() && !column.could_be_names()
                }
                _ => false,
            };
            if is_outvoted {
                has_outvoted_teams |= *meaning == Some(Heading::Group);
                *meaning = Some(Heading::Other);
            }
        }
        Some(Self { row, export, has_outvoted_teams, meanings })
    }

    pub fn meaning(&self, column: usize) -> Option<Heading> {
        self.meanings.get(column).copied().flatten()
    }

    pub fn columns(&self, meaning: Heading) -> impl Iterator<Item = usize> {
        (0..self.meanings.len()).filter(move |&column| self.meanings[column] == Some(meaning))
    }

    pub fn has_names(&self) -> bool {
        self.meanings.iter().flatten().any(|meaning| meaning.is_for_names())
    }
}

fn is_initial(cell: &str) -> bool {
    cell.chars().count() <= 2 && cell.chars().all(|c| c.is_alphabetic() || c == '.')
}
