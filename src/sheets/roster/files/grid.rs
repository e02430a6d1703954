//! One sheet of a workbook, whatever kind of file it came from.

use std::{
    collections::{BTreeMap, HashSet},
    io::Cursor,
};

use calamine::{Data, Dimensions, Reader, SheetVisible};

use crate::sheets::roster::row::{
    LAST_ROW_READ, LONGEST_CELL, MAX_COLUMNS, Row, Source, without_filler,
};

pub(super) const SHEETS_TRIED: usize = 10;

/// Its rows and columns are counted from 0.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    pub name: String,
    rows: BTreeMap<u32, Vec<String>>,
    pub hidden: HashSet<u32>,
}

impl Grid {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn set_text(&mut self, row: u32, column: u32, text: &str) {
        let column = column as usize;
        if column < MAX_COLUMNS && !text.is_empty() && (row as usize) < LAST_ROW_READ {
            let cells = self.rows.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text.trim().chars().take(LONGEST_CELL).collect();
        }
    }

    pub fn set(&mut self, (row, column): (u32, u32), value: &Data) {
        let text = match value {
            Data::Empty | Data::Error(_) => return,
            // Excel turns a group such as 7/2 into a date, and stores a count of days.
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            value => value.to_string(),
        };
        self.set_text(row, column, &text);
    }

    /// A cell that is merged downwards belongs to each row beside it.
    pub fn spread(&mut self, mut merged: Vec<Dimensions>) {
        merged.sort_by_key(|cells| cells.start);
        // Merges cannot overlap in a sound file. Passing over those that do visits each cell once.
        let mut first_free_row = [0; MAX_COLUMNS];
        for Dimensions { start: (top, column), end: (bottom, _) } in merged {
            let Some(free) = first_free_row.get_mut(column as usize).filter(|free| **free <= top)
            else {
                continue;
            };
            *free = bottom.max(top).saturating_add(1);
            let text = self.rows.get(&top).and_then(|cells| cells.get(column as usize)).cloned();
            let beside: Vec<u32> =
                self.rows.range(top..=bottom.max(top)).map(|(&row, _)| row).collect();
            for row in beside {
                self.set_text(row, column, text.as_deref().unwrap_or_default());
            }
        }
    }

    pub fn source(&self) -> Source {
        let row = |(index, cells): (&u32, &Vec<String>)| {
            let row = Row::new(*index as usize + 1, cells.iter().map(String::as_str))?;
            Some(Row { hidden: self.hidden.contains(index), ..row })
        };
        Source {
            rows: without_filler(self.rows.iter().filter_map(row).collect()),
            ..Source::default()
        }
    }
}

pub(crate) fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let visible = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    visible.take(SHEETS_TRIED).map(|sheet| sheet.name.clone()).collect()
}
