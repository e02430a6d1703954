//! Tables as spreadsheet files.

use std::{io::Write, path::Path};

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::text;
use crate::{
    room::Millis,
    view::{Cell, Sheet},
};

/// Without this mark, Excel reads a CSV file in the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The most that Excel lets a cell hold, in UTF-16 units.
const LONGEST_CELL: usize = 32_767;
/// No column is made wider than this many characters.
const WIDEST_COLUMN: usize = 55;
/// Excel has 1,048,576, and a table with more goes on in further sheets.
const ROWS_IN_A_SHEET: usize = 1_000_000;

pub(crate) fn csv(sheet: &Sheet<'_>, mut out: impl Write) -> Result<(), csv::Error> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    file.write_record(&sheet.columns)?;
    for row in sheet.rows() {
        file.write_record(row.iter().map(|cell| match cell {
            Cell::Text(typed) => text::guarded(typed),
            Cell::Number(number) => number.to_string(),
            Cell::Time(at) => iso_time(*at),
            Cell::Empty => String::new(),
        }))?;
    }
    Ok(file.flush()?)
}

/// The rows wait in nameless files in `scratch`. It gives up on them once `is_wanted` says no.
pub(crate) fn xlsx(
    sheets: &[Sheet<'_>],
    scratch: &Path,
    is_wanted: impl Fn() -> bool,
    out: impl Write + Send,
) -> Result<(), XlsxError> {
    let mut workbook = Workbook::new();
    workbook.set_tempdir(scratch)?;
    for sheet in sheets {
        let parts = sheet.rows().len().div_ceil(ROWS_IN_A_SHEET).max(1);
        let mut rows = sheet.rows().take_while(|_| is_wanted());
        for part in 1..=parts {
            let name = if part == 1 { sheet.name.into() } else { format!("{} {part}", sheet.name) };
            let page = workbook.add_worksheet_with_constant_memory()?.set_name(name)?;
            fill(page, &sheet.columns, rows.by_ref().take(ROWS_IN_A_SHEET))?;
        }
    }
    workbook.save_to_writer(out)
}

fn fill(
    page: &mut Worksheet,
    headings: &[String],
    rows: impl Iterator<Item = Vec<Cell>>,
) -> Result<(), XlsxError> {
    page.write_row_with_format(0, 0, headings, &Format::new().set_bold())?
        .set_freeze_panes(1, 0)?;
    let mut widths: Vec<usize> = headings.iter().map(String::len).collect();
    for (row, cells) in (1..).zip(rows) {
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            let text = match cell {
                Cell::Text(typed) => within_cell(&typed),
                Cell::Time(at) => iso_time(at),
                Cell::Number(number) => {
                    page.write_number(row, column, number as f64)?;
                    continue;
                }
                Cell::Empty => continue,
            };
            *width = text.chars().count().max(*width);
            page.write_string(row, column, text)?;
        }
    }
    for (column, width) in (0..).zip(widths) {
        page.set_column_width(column, (width.min(WIDEST_COLUMN) + 2) as f64)?;
    }
    Ok(())
}

/// One cell that is too long would fail the whole workbook.
fn within_cell(text: &str) -> String {
    let mut units = 0;
    for (index, character) in text.char_indices() {
        units += character.len_utf16();
        if units >= LONGEST_CELL {
            return format!("{}…", &text[..index]);
        }
    }
    text.to_owned()
}

fn iso_time(at: Millis) -> String {
    jiff::Timestamp::from_second(at / 1000).unwrap_or_default().to_string()
}

#[cfg(test)]
mod tests {
    use calamine::{Reader, Xlsx};

    use super::*;

    #[test]
    fn a_cell_that_is_too_long_for_excel_is_cut_short() {
        let row = |count: &usize| vec![Cell::Text("🪙".repeat(*count))];
        let sheet = Sheet::new("long", vec!["text".into()], vec![20_000], row);
        let mut file = Vec::new();
        xlsx(&[sheet], &std::env::temp_dir(), || true, &mut file).unwrap();
        let cells = Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range("long").unwrap();
        assert_eq!(cells[(1, 0)].to_string(), "🪙".repeat(16_383) + "…");
    }
}
