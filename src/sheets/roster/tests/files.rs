//! The same sheet reads the same from every kind of file.

use std::io::Cursor;

use super::*;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut file = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        file.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        file.write_all(text.as_bytes()).unwrap();
    }
    file.finish().unwrap().into_inner()
}

pub(super) fn ods(rows: &str) -> Vec<u8> {
    zipped(&[("content.xml", &format!("<t:table t:name='9B'>{rows}</t:table>"))])
}

/// Each cell's row, column and text, and the rows that are hidden.
struct Sheet<'a> {
    cells: Vec<(u16, u16, &'a str)>,
    hidden: &'a [u16],
}

impl Sheet<'_> {
    fn workbooks(&self) -> [(&'static str, Vec<u8>); 3] {
        [("xlsx", self.xlsx()), ("xls", self.xls()), ("ods", self.ods())]
    }

    fn xlsx(&self) -> Vec<u8> {
        let mut book = rust_xlsxwriter::Workbook::new();
        let sheet = book.add_worksheet();
        for &(row, column, text) in &self.cells {
            sheet.write(row.into(), column, text).unwrap();
        }
        for &row in self.hidden {
            sheet.set_row_hidden(row.into()).unwrap();
        }
        book.save_to_buffer().unwrap()
    }

    fn ods(&self) -> Vec<u8> {
        let mut xml = String::new();
        let mut next_row = 0;
        for cells in self.cells.chunk_by(|one, next| one.0 == next.0) {
            let row = cells[0].0;
            if row > next_row {
                xml += &format!("<t:table-row t:number-rows-repeated='{}'/>", row - next_row);
            }
            let visibility = if self.hidden.contains(&row) { "collapse" } else { "visible" };
            xml += &format!("<t:table-row t:visibility='{visibility}'>");
            for column in 0..=cells[cells.len() - 1].1 {
                let text = cells.iter().find(|cell| cell.1 == column).map_or("", |cell| cell.2);
                xml += &format!(
                    "<t:table-cell><p>{}</p></t:table-cell>",
                    quick_xml::escape::escape(text)
                );
            }
            xml += "</t:table-row>";
            next_row = row.saturating_add(1);
        }
        ods(&xml)
    }

    /// The fewest records that make a workbook of one sheet.
    fn xls(&self) -> Vec<u8> {
        let words = |words: &[u16]| -> Vec<u8> {
            words.iter().flat_map(|word| word.to_le_bytes()).collect()
        };
        let record = |kind: u16, body: Vec<u8>| [words(&[kind, body.len() as u16]), body].concat();
        let begin = |part: u16| record(0x0809, words(&[0x0600, part, 0, 0, 0, 0, 0, 0]));
        let end = || record(0x000a, Vec::new());
        let head = |sheet_at: u16| {
            [
                begin(0x0005),
                record(0x0085, [words(&[sheet_at, 0, 0]), vec![1, 0, b'A']].concat()),
                end(),
            ]
            .concat()
        };
        let mut records = [head(head(0).len() as u16), begin(0x0010)].concat();
        for &row in self.hidden {
            records.extend(record(0x0208, words(&[row, 0, 0, 0, 0, 0, 0x20, 0])));
        }
        for &(row, column, text) in &self.cells {
            let text: Vec<u16> = text.encode_utf16().collect();
            records.extend(record(
                0x0204,
                [words(&[row, column, 0, text.len() as u16]), vec![1], words(&text)].concat(),
            ));
        }
        records.extend(end());
        compound("Workbook", &records)
    }
}

fn compound(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(bytes).unwrap();
    file.into_inner().into_inner()
}

pub(super) fn of_every_kind(rows: &[Vec<String>]) -> Vec<(&'static str, Vec<u8>)> {
    let text = |separator| {
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).flexible(true).from_writer(Vec::new());
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        writer.into_inner().unwrap()
    };
    let marked = format!("\u{feff}{}", String::from_utf8(text(b'\t')).unwrap());
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut cells = Vec::new();
    for (row, texts) in (0..).zip(rows) {
        cells.extend(
            (0..)
                .zip(texts)
                .filter(|(_, text)| !text.is_empty())
                .map(|(column, text)| (row, column, text.as_str())),
        );
    }
    let mut files = vec![("commas", text(b',')), ("semicolons", text(b';')), ("UTF-16", utf_16)];
    files.extend(Sheet { cells, hidden: &[] }.workbooks());
    files
}

#[test]
fn hidden_rows_stray_cells_and_filled_down_formulas_read_alike_in_every_workbook() {
    for filler in ["0", "Absent"] {
        let mut cells =
            vec![(0, 0, "Name"), (0, 1, "Total"), (1, 0, "Amy"), (2, 0, "Ben"), (3, 0, "Cy")];
        cells.extend((4..3000).map(|row| (row, 1, filler)));
        cells.extend([(60_000, 0, "x"), (65_535, 255, "x")]);
        for (kind, file) in (Sheet { cells, hidden: &[2] }).workbooks() {
            assert_eq!(
                read(file),
                ("Amy Cy".to_owned(), vec![Doubt::Hidden { rows: 1 }]),
                "{kind}"
            );
        }
    }
}

#[test]
fn nothing_that_is_anchored_to_an_ods_cell_joins_its_name() {
    let anchored = [
        "<office:annotation><p>Private</p></office:annotation>",
        "<draw:frame><draw:text-box><p>Private</p></draw:text-box></draw:frame>",
        "<draw:custom-shape><p><span>Private</span></p></draw:custom-shape>",
    ];
    for note in anchored {
        let cell = format!(
            "<t:table-row><t:table-cell>{note}<p>Amy <span>Ng</span></p>{note}</t:table-cell></t:table-row>"
        );
        assert_eq!(names(ods(&cell)).unwrap(), ["Amy Ng"]);
    }
}

#[test]
fn a_merge_that_overlaps_an_earlier_one_is_passed_over() {
    let row = |team: &str, name: &str| {
        format!(
            "<t:table-row><t:table-cell {team}</t:table-cell><t:table-cell><p>{name}</p></t:table-cell></t:table-row>"
        )
    };
    let spanning = |team| format!("t:number-rows-spanned='2'><p>{team}</p>");
    let rows = [
        row("><p>Team</p>", "Name"),
        row(&spanning("Red"), "Amy"),
        row(&spanning("Blue"), "Ben"),
        row(">", "Cy"),
    ];
    assert_eq!(read(ods(&rows.concat())).0, "Amy/Red Ben/Red Cy");
}

#[test]
fn a_workbook_with_a_password_says_so() {
    let manifest = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    for file in
        [zipped(&[("META-INF/manifest.xml", manifest)]), compound("EncryptedPackage", b"...")]
    {
        assert_eq!(names(file), Err(RosterError::Password));
    }
}

#[test]
fn a_wrong_guess_at_the_encoding_reaches_the_preview_and_can_be_put_right() {
    let text = "Name\nFrançois Lefèvre\nAnaïs Noël";
    let unmarked = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mac_roman = encoding_rs::MACINTOSH.encode(text).0.into_owned();
    for (file, encoding) in [(mac_roman, encoding_rs::MACINTOSH), (unmarked, encoding_rs::UTF_16LE)]
    {
        let guessed = super::super::read(&file, english(), None).unwrap();
        assert!(guessed.doubts.contains(&Doubt::GuessedEncoding) && guessed.encoding.is_some());
        let chosen =
            Roster::of(super::super::read(&file, english(), Some(encoding)).unwrap(), None);
        assert_eq!(
            chosen.students().map(|entry| &entry.name).collect::<Vec<_>>(),
            ["François Lefèvre", "Anaïs Noël"]
        );
    }
}
