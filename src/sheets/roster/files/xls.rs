//! The sheets of an xls file.
//!
//! calamine does not say which rows are hidden, and lays each sheet out as one block, so a stray
//! cell in the far corner would take hundreds of megabytes. So this goes through the file's
//! records first, and hands on a copy without the far cells.

use std::{
    collections::HashSet,
    io::{self, Cursor, Read, Write},
};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::{CompoundFile, Version};

use super::{
    archive::damaged,
    grid::{Grid, visible_sheets},
};
use crate::sheets::roster::{
    error::{FileKind, RosterError},
    row::{LAST_ROW_READ, MAX_COLUMNS, MAX_FILE},
};

/// This many take about 30 megabytes.
const MOST_CELLS: usize = 1_000_000;
const MOST_SHEETS: usize = 256;
const NOT_A_WORKBOOK: RosterError = RosterError::WrongKind(FileKind::OldOffice);

// These are kinds of record, as Microsoft's specification [MS-XLS] numbers them.
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const DIMENSIONS: u16 = 0x0200;
/// Each of these begins with its row and its column.
const CELLS: [u16; 8] = [0x0006, 0x00bd, 0x00d6, 0x00fd, 0x0203, 0x0204, 0x0205, 0x027e];
/// The text that the formula just before it came to.
const FORMULA_TEXT: u16 = 0x0207;
/// No reader knows this one, so each passes over it.
const IGNORED: u16 = 0x7fff;

pub(super) fn sheets(file: &[u8]) -> Result<Vec<Grid>, RosterError> {
    let mut records = workbook_stream(file)?;
    let hidden = drop_far_cells_and_find_hidden_rows(&mut records);
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let copy = as_file(&records).map_err(damaged)?;
    let mut workbook =
        Xls::new_with_options(Cursor::new(&copy[..]), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => RosterError::UnpacksTooLarge,
            XlsError::Password => RosterError::Password,
            _ => NOT_A_WORKBOOK,
        })?;
    let mut grids = Vec::new();
    for name in visible_sheets(&workbook) {
        let mut grid = Grid::named(&name);
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set((top + row as u32, left + column as u32), value);
        }
        grid.spread(workbook.merge_cells_by_sheet_name(&name).unwrap_or_default());
        let place = workbook.sheet_names().iter().position(|other| *other == name);
        grid.hidden = place.and_then(|place| hidden.get(place)).cloned().unwrap_or_default();
        grids.push(grid);
    }
    Ok(grids)
}

fn workbook_stream(file: &[u8]) -> Result<Vec<u8>, RosterError> {
    let mut parts = CompoundFile::open(Cursor::new(file)).map_err(|_| NOT_A_WORKBOOK)?;
    // An xlsx file that has a password comes in this wrapping too.
    if parts.exists("EncryptedPackage") {
        return Err(RosterError::Password);
    }
    let name = if parts.exists("Workbook") { "Workbook" } else { "Book" };
    let stream = parts.open_stream(name).map_err(|_| NOT_A_WORKBOOK)?;
    let mut records = Vec::new();
    stream.take(MAX_FILE as u64).read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

fn as_file(records: &[u8]) -> io::Result<Vec<u8>> {
    let mut parts = CompoundFile::create_with_version(Version::V3, Cursor::new(Vec::new()))?;
    let mut stream = parts.create_stream("Workbook")?;
    stream.write_all(records)?;
    stream.flush()?;
    drop(stream);
    Ok(parts.into_inner().into_inner())
}

/// Gives each sheet's hidden rows. A record is its kind, its length and its body, in 16-bit words.
fn drop_far_cells_and_find_hidden_rows(records: &mut [u8]) -> Vec<HashSet<u32>> {
    let word =
        |records: &[u8], at: usize| Some(u16::from_le_bytes(*records.get(at..)?.first_chunk()?));
    let mut sheets: Vec<(usize, HashSet<u32>)> = Vec::new();
    let mut is_after_far_cell = false;
    let mut at = 0;
    while let Some((kind, length)) = word(records, at).zip(word(records, at + 2)) {
        let field = |number: usize| usize::from(word(records, at + 4 + 2 * number).unwrap_or(0));
        match kind {
            SHEET if sheets.len() < MOST_SHEETS => {
                sheets.push((field(0) + (field(1) << 16), HashSet::new()))
            }
            ROW if field(6) & 0x20 != 0 => {
                let begun = sheets.iter_mut().filter(|(starts, _)| *starts <= at);
                if let Some((_, hidden)) = begun.max_by_key(|(starts, _)| *starts) {
                    hidden.insert(field(0) as u32);
                }
            }
            _ if CELLS.contains(&kind) => {
                is_after_far_cell = field(0) >= LAST_ROW_READ || field(1) >= MAX_COLUMNS
            }
            _ => {}
        }
        if kind == DIMENSIONS
            || (is_after_far_cell && (CELLS.contains(&kind) || kind == FORMULA_TEXT))
        {
            records[at..at + 2].copy_from_slice(&IGNORED.to_le_bytes());
        }
        at += 4 + usize::from(length);
    }
    sheets.into_iter().map(|(_, hidden)| hidden).collect()
}
