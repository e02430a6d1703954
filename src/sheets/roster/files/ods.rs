//! The sheets of an ods file.
//!
//! calamine expands repeated cells to as many as a hundred million, and tells of neither hidden
//! rows nor merged cells. So this reads the XML, and keeps only what a [`Grid`] holds.

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use super::workbook::{Grid, SHEETS_TRIED, attribute, damaged};
use crate::sheets::roster::{
    RosterError,
    row::{MAX_COLUMNS, MAX_ROWS},
};

pub(in crate::sheets) fn sheets(content: &str) -> Result<Vec<Grid>, RosterError> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut grids = Vec::new();
    let mut sheet = Sheet::default();
    while grids.len() < SHEETS_TRIED {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "table" => sheet = Sheet::named(&attribute(&element, "name").unwrap_or_default()),
                "table-row" => sheet.start_row(&element),
                "table-cell" | "covered-table-cell" => sheet.start_cell(&element),
                "annotation" => {
                    reader.read_to_end(element.name()).map_err(damaged)?;
                }
                "p" | "s" | "tab" | "line-break" => sheet.text.push(' '),
                _ => {}
            },
            Event::Text(text) => sheet.text.push_str(&text),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                sheet.text.push_str(&quick_xml::escape::unescape(&entity).map_err(damaged)?);
            }
            Event::End(element) => match element.local_name().as_ref() {
                "table-cell" | "covered-table-cell" => sheet.end_cell(),
                "table-row" => sheet.row = sheet.row.saturating_add(sheet.rows_alike),
                "table" => grids.push(std::mem::take(&mut sheet).finish()),
                _ => {}
            },
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(grids)
}

/// A sheet that is being read, and the cell that the reading has come to.
#[derive(Default)]
struct Sheet {
    grid: Grid,
    merged: Vec<Dimensions>,
    row: u32,
    rows_alike: u32,
    is_hidden: bool,
    column: u32,
    columns_alike: u32,
    text: String,
}

impl Sheet {
    fn named(name: &str) -> Self {
        Self { grid: Grid::named(name), ..Self::default() }
    }

    fn start_row(&mut self, row: &BytesStart<'_>) {
        self.rows_alike = count(row, "number-rows-repeated");
        self.is_hidden = attribute(row, "visibility").is_some_and(|state| state != "visible");
        self.column = 0;
    }

    fn start_cell(&mut self, cell: &BytesStart<'_>) {
        self.columns_alike = count(cell, "number-columns-repeated");
        self.text.clear();
        let bottom = self.row.saturating_add(count(cell, "number-rows-spanned") - 1);
        if bottom > self.row && self.merged.len() < MAX_ROWS {
            self.merged.push(Dimensions::new((self.row, self.column), (bottom, self.column)));
        }
    }

    fn end_cell(&mut self) {
        let next_column = self.column.saturating_add(self.columns_alike);
        let columns = self.column..next_column.min(MAX_COLUMNS as u32);
        self.column = next_column;
        let text = self.text.trim();
        for row in self.row..self.row.saturating_add(self.rows_alike) {
            if text.is_empty() || columns.is_empty() || self.grid.is_overfull() {
                break;
            }
            columns.clone().for_each(|column| self.grid.set_text(row, column, text));
            if self.is_hidden {
                self.grid.hidden.insert(row);
            }
        }
    }

    fn finish(mut self) -> Grid {
        self.merged.into_iter().for_each(|cells| self.grid.spread(cells));
        self.grid
    }
}

fn count(element: &BytesStart<'_>, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
