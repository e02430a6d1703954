//! The sheets of an ods file.
//!
//! calamine expands repeated cells to as many as a hundred million, and tells of neither hidden
//! rows nor merged cells. So this reads the XML, and keeps only what a [`Grid`] holds.

use std::collections::HashSet;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use super::{
    archive::{attribute, damaged},
    grid::{Grid, SHEETS_TRIED},
};
use crate::sheets::roster::{
    error::RosterError,
    row::{LAST_ROW_READ, MAX_COLUMNS},
};

pub(crate) fn sheets(content: &str) -> Result<Vec<Grid>, RosterError> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut grids = Vec::new();
    let mut sheet = Sheet::default();
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    while grids.len() < SHEETS_TRIED {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "p" | "s" | "tab" | "line-break" => sheet.text.push(' '),
                // A note, a shape or a picture can be anchored to a cell, and its words are not the cell's.
                name if name == "shapes"
                    || (sheet.is_in_cell && !["span", "a"].contains(&name)) =>
                {
                    reader.read_to_end(element.name()).map_err(damaged)?;
                }
                "style" => style = attribute(&element, "name"),
                "table-properties"
                    if attribute(&element, "display").as_deref() == Some("false") =>
                {
                    hidden_styles.extend(style.take());
                }
                "table"
                    if attribute(&element, "style-name")
                        .is_some_and(|own| hidden_styles.contains(&own)) =>
                {
                    reader.read_to_end(element.name()).map_err(damaged)?;
                }
                "table" => sheet = Sheet::named(&attribute(&element, "name").unwrap_or_default()),
                "table-row" => sheet.start_row(&element),
                "table-cell" | "covered-table-cell" => sheet.start_cell(&element),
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
    is_in_cell: bool,
    text: String,
    /// A number or a date as it is stored, which is what the other kinds of workbook give.
    value: Option<String>,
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
        self.is_in_cell = true;
        self.text.clear();
        let date = attribute(cell, "date-value").map(|date| date.chars().take(10).collect());
        let is_error = cell
            .attributes()
            .flatten()
            .any(|kind| kind.key.local_name().as_ref() == "value-type" && &*kind.value == "error");
        self.value = is_error.then(String::new).or(date).or_else(|| attribute(cell, "value"));
        let bottom = self.row.saturating_add(count(cell, "number-rows-spanned") - 1);
        if bottom > self.row {
            self.merged.push(Dimensions::new((self.row, self.column), (bottom, self.column)));
        }
    }

    fn end_cell(&mut self) {
        let next_column = self.column.saturating_add(self.columns_alike);
        let columns = self.column..next_column.min(MAX_COLUMNS as u32);
        self.column = next_column;
        self.is_in_cell = false;
        let text = self.value.as_deref().unwrap_or(self.text.trim());
        for row in self.row..self.row.saturating_add(self.rows_alike).min(LAST_ROW_READ as u32) {
            if text.is_empty() || columns.is_empty() {
                break;
            }
            columns.clone().for_each(|column| self.grid.set_text(row, column, text));
            if self.is_hidden {
                self.grid.hidden.insert(row);
            }
        }
    }

    fn finish(mut self) -> Grid {
        self.grid.spread(self.merged);
        self.grid
    }
}

fn count(element: &BytesStart<'_>, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
