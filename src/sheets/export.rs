//! Tables as spreadsheet files.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::text;
use crate::{
    room::Millis,
    view::{Cell, Sheet},
};

/// Without this mark, Excel reads a CSV file in the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// In UTF-16 units, as Excel counts.
const LONGEST_CELL: usize = 32_767;
/// In pixels.
const WIDEST_COLUMN: u32 = 400;

pub(crate) fn csv(sheet: &Sheet) -> Result<Vec<u8>, csv::Error> {
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(&sheet.columns)?;
    for row in &sheet.rows {
        file.write_record(row.iter().map(|cell| match cell {
            Cell::Text(typed) => text::guarded(typed),
            Cell::Number(number) => number.to_string(),
            Cell::Time(at) => iso_time(*at),
            Cell::Empty => String::new(),
        }))?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

pub(crate) fn xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let bold = Format::new().set_bold();
    for sheet in sheets {
        let page = workbook.add_worksheet().set_name(sheet.name)?;
        page.write_row_with_format(0, 0, &sheet.columns, &bold)?.set_freeze_panes(1, 0)?;
        for (row, cells) in (1..).zip(&sheet.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(typed) => page.write_string(row, column, within_cell(typed))?,
                    Cell::Number(number) => page.write_number(row, column, *number as f64)?,
                    Cell::Time(at) => page.write_string(row, column, iso_time(*at))?,
                    Cell::Empty => page,
                };
            }
        }
        page.set_autofit_max_width(WIDEST_COLUMN).autofit();
    }
    workbook.save_to_buffer()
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
        let rows = vec![vec![Cell::Text("🪙".repeat(20_000))]];
        let file = xlsx(&[Sheet { name: "long", columns: vec!["text".into()], rows }]).unwrap();
        let cells = Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range("long").unwrap();
        assert_eq!(cells[(1, 0)].to_string(), "🪙".repeat(16_383) + "…");
    }
}
