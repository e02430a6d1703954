//! The rows of an xlsx file, within bounds on what it may unpack to.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{Data, Reader, SheetVisible, Xlsx};

use super::{
    Roster, RosterError, Row,
    cells::{MAX_COLUMNS, MAX_ROWS},
    columns,
};

pub(crate) const MAX_UNPACKED: u64 = 20 << 20;
const SHEETS_TRIED: usize = 10;

/// From the first sheet with a heading for names, or else the first with any names.
pub(super) fn rows(file: &[u8]) -> Result<Vec<Row>, RosterError> {
    check_unpacked_size(file)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(|_| RosterError::BadWorkbook)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.take(SHEETS_TRIED).map(|sheet| sheet.name.clone()).collect();
    let mut fallback = Err(RosterError::NoNames);
    for name in names {
        let sheet = sheet_rows(&mut workbook, &name);
        if let Ok(rows) = &sheet {
            if matches!(Roster::of(rows, None), Err(RosterError::NoNames)) {
                continue;
            }
            let (_, header, _) = columns::split(rows);
            if header.is_some() {
                return sheet;
            }
        }
        if fallback.is_err() {
            fallback = sheet;
        }
    }
    fallback
}

/// By unpacking, since the sizes that an archive states can be false.
fn check_unpacked_size(file: &[u8]) -> Result<(), RosterError> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(file)).map_err(|_| RosterError::BadWorkbook)?;
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| RosterError::BadWorkbook)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink())
            .map_err(|_| RosterError::BadWorkbook)?;
        left = left.checked_sub(size).ok_or(RosterError::UnpacksTooLarge)?;
    }
    Ok(())
}

/// Cell by cell: as one range, a stray cell in the far corner would take gigabytes.
fn sheet_rows(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, RosterError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| RosterError::BadWorkbook)?;
    let mut lines: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    while let Some(cell) = cells.next_cell().map_err(|_| RosterError::BadWorkbook)? {
        let (line, column) = cell.get_position();
        let column = column as usize;
        if column >= MAX_COLUMNS {
            continue;
        }
        let text = match Data::from(cell.get_value().clone()) {
            Data::Empty | Data::Error(_) => continue,
            // Excel turns a group such as 7/2 into a date, and stores a count of days.
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            value => value.to_string().chars().take(1000).collect(),
        };
        let row = lines.entry(line).or_default();
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
        if lines.len() > MAX_ROWS {
            return Err(RosterError::TooLong);
        }
    }
    let rows = lines
        .iter()
        .filter_map(|(&line, cells)| Row::new(line as usize + 1, cells.iter().map(String::as_str)));
    Ok(rows.collect())
}
