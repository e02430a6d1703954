//! Workbooks of any kind: bounds on what they may unpack to, and which sheet to read.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Cursor, Read},
};

use calamine::{Data, Dimensions, Reader, SheetVisible, Xls, XlsError, XlsOptions};
use zip::ZipArchive;

use super::{ods, xlsx};
use crate::sheets::roster::{
    Doubt, FileKind, Roster, RosterError, Row, Source,
    row::{LONGEST_CELL, MAX_COLUMNS, MAX_ROWS},
};

pub(crate) const MAX_UNPACKED: u64 = 20 << 20;
pub(in crate::sheets) const SHEETS_TRIED: usize = 10;
/// About as much memory as [`MAX_UNPACKED`].
const MOST_XLS_CELLS: usize = 600_000;

pub(in crate::sheets) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// One sheet. Its rows and columns are counted from 0.
#[derive(Debug, Default)]
pub(in crate::sheets) struct Grid {
    pub name: String,
    rows: BTreeMap<u32, Vec<String>>,
    pub hidden: HashSet<u32>,
}

impl Grid {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn is_overfull(&self) -> bool {
        self.rows.len() > MAX_ROWS
    }

    pub fn set_text(&mut self, row: u32, column: u32, text: &str) {
        let column = column as usize;
        if column < MAX_COLUMNS && !text.is_empty() && !self.is_overfull() {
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
    pub fn spread(&mut self, Dimensions { start: (top, column), end: (bottom, _) }: Dimensions) {
        let text = self.rows.get(&top).and_then(|cells| cells.get(column as usize)).cloned();
        let beside: Vec<u32> =
            self.rows.range(top..=bottom.max(top)).map(|(&row, _)| row).collect();
        for row in beside {
            self.set_text(row, column, text.as_deref().unwrap_or_default());
        }
    }

    fn source(&self) -> Source {
        let row = |(index, cells): (&u32, &Vec<String>)| {
            let row = Row::new(*index as usize + 1, cells.iter().map(String::as_str))?;
            Some(Row { hidden: self.hidden.contains(index), ..row })
        };
        Source { rows: self.rows.iter().filter_map(row).collect(), ..Source::default() }
    }
}

/// An xlsx or an ods file.
pub(in crate::sheets) fn read_zipped(file: &[u8]) -> Result<Source, RosterError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    choose(match part(&mut archive, "content.xml") {
        Some(content) => ods::sheets(&content)?,
        None => xlsx::sheets(file, &mut archive)?,
    })
}

pub(in crate::sheets) fn read_xls(file: &[u8]) -> Result<Source, RosterError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook =
        Xls::new_with_options(Cursor::new(file), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => RosterError::UnpacksTooLarge,
            _ => RosterError::WrongKind(FileKind::OldOffice),
        })?;
    let mut grids = Vec::new();
    for name in visible_sheets(&workbook) {
        let mut grid = Grid::named(&name);
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set((top + row as u32, left + column as u32), value);
        }
        let merged = workbook.merge_cells_by_sheet_name(&name).unwrap_or_default();
        merged.into_iter().take(MAX_ROWS).for_each(|cells| grid.spread(cells));
        grids.push(grid);
    }
    choose(grids)
}

pub(in crate::sheets) fn visible_sheets<'a>(
    workbook: &impl Reader<Cursor<&'a [u8]>>,
) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let visible = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    visible.take(SHEETS_TRIED).map(|sheet| sheet.name.clone()).collect()
}

/// The first sheet with a header and names, or else the first with any names.
fn choose(grids: Vec<Grid>) -> Result<Source, RosterError> {
    let mut lists = Vec::new();
    for grid in &grids {
        let roster = Roster::of(grid.source(), None);
        if roster.students().next().is_some() {
            lists.push((grid, roster.layout.top.has_header));
        }
    }
    let with_header = lists.iter().find(|(_, has_header)| *has_header);
    let &(grid, has_header) = with_header.or(lists.first()).ok_or(RosterError::NoNames)?;
    if grid.is_overfull() {
        return Err(RosterError::TooLong);
    }
    let mut source = grid.source();
    if lists.iter().filter(|(_, other)| *other == has_header).count() > 1 {
        source.doubts.push(Doubt::OtherSheets { read: grid.name.clone() });
    }
    Ok(source)
}

/// By unpacking, since the sizes that an archive states can be false.
fn check_unpacked_size(archive: &mut Archive<'_>) -> Result<(), RosterError> {
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(RosterError::UnpacksTooLarge)?;
    }
    Ok(())
}

pub(in crate::sheets) fn part(archive: &mut Archive<'_>, path: &str) -> Option<String> {
    io::read_to_string(archive.by_name(path).ok()?).ok()
}

/// An XML attribute, whatever its prefix.
pub(in crate::sheets) fn attribute(
    element: &quick_xml::events::BytesStart<'_>,
    name: &str,
) -> Option<String> {
    let mut attributes = element.attributes().flatten();
    let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

pub(in crate::sheets) fn damaged<E>(_: E) -> RosterError {
    RosterError::BadWorkbook
}
