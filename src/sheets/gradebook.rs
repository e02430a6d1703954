//! A gradebook that gets one more column. Every byte that it had stays as it was.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{
    encoding::{Region, TextEncoding},
    roster::{Export, MAX_FILE, NewColumn, Role, Roster, RosterError, Row, Source, separator},
    text::guarded,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum GradebookError {
    TooLarge,
    Workbook,
    NotText,
    /// A quotation opens on this line, and never closes. Whatever was added after it would land inside the quotation.
    OpenQuote(u64),
    NoNames,
    /// An importer would overwrite the column that has this heading already.
    HeadingTaken,
    /// This system's importer drops or misreads a column whose name has these words or signs in it.
    HeadingForbidden(&'static str, &'static str),
    /// The file's encoding lacks one of its letters.
    HeadingUnwritable,
}

#[derive(Debug)]
pub(crate) struct Gradebook {
    /// The file itself, unless it is in UTF-16. Then this is the same text in UTF-8.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    pub is_encoding_guessed: bool,
    separator: u8,
    lines: Vec<Line>,
    /// The index of that line.
    header: Option<usize>,
    export: Option<&'static Export>,
    /// Each column's heading, or else its first cell.
    pub columns: Vec<String>,
    /// Those that the names were read from, the first name's first.
    pub name_columns: Vec<usize>,
    pub students: Vec<GradebookStudent>,
}

#[derive(Debug)]
pub(crate) struct GradebookStudent {
    line: usize,
    pub name: String,
    /// The cells beside the name, such as a login, by which the teacher can tell namesakes apart.
    pub details: Vec<String>,
}

#[derive(Debug)]
struct Line {
    /// Where its last cell ends, in the bytes.
    end: usize,
    cells: Vec<String>,
}

impl Gradebook {
    /// `chosen` is the teacher's choice of a column of names, or of first names and then last names.
    /// With none, they are looked for, and there may be no students.
    pub fn read(file: &[u8], region: Region, chosen: &[usize]) -> Result<Self, GradebookError> {
        if file.len() > MAX_FILE {
            return Err(GradebookError::TooLarge);
        }
        if matches!(file, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) {
            return Err(GradebookError::Workbook);
        }
        let TextEncoding { encoding, is_guess } = TextEncoding::of(file, region);
        let text = encoding.decode_without_bom_handling(file).0;
        let is_binary =
            text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1a}');
        if is_binary || text.starts_with("%PDF") {
            return Err(GradebookError::NotText);
        }
        let mut book = Self {
            bytes: if is_utf_16(encoding) { text.as_bytes() } else { file }.to_vec(),
            encoding,
            is_encoding_guessed: is_guess,
            separator: separator(&text.replace('\r', "\n")).unwrap_or(b','),
            lines: Vec::new(),
            header: None,
            export: None,
            columns: Vec::new(),
            name_columns: Vec::new(),
            students: Vec::new(),
        };
        book.split_lines()?;
        book.find_students(chosen)?;
        Ok(book)
    }

    /// The encoding of [`Self::bytes`].
    fn working_encoding(&self) -> &'static Encoding {
        if is_utf_16(self.encoding) { UTF_8 } else { self.encoding }
    }

    fn split_lines(&mut self) -> Result<(), GradebookError> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(&self.bytes[..]);
        let mut record = csv::ByteRecord::new();
        let mut start = 0;
        while reader.read_byte_record(&mut record).map_err(|_| GradebookError::NotText)? {
            let next = reader.position().byte() as usize;
            let raw = &self.bytes[start..next];
            let has_break = record.as_slice().iter().any(|byte| b"\r\n".contains(byte));
            if has_break && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 {
                return Err(GradebookError::OpenQuote(
                    record.position().map_or(1, csv::Position::line),
                ));
            }
            let line_end = raw.iter().rev().take_while(|byte| b"\r\n\x1a".contains(byte)).count();
            let decode =
                |cell| self.working_encoding().decode_without_bom_handling(cell).0.into_owned();
            let is_row = line_end < raw.len() && !record[0].starts_with(b"sep=");
            if is_row {
                self.lines.push(Line {
                    end: next - line_end,
                    cells: record.iter().map(decode).collect(),
                });
            }
            start = next;
        }
        Ok(())
    }

    fn find_students(&mut self, chosen: &[usize]) -> Result<(), GradebookError> {
        const DETAILS: usize = 3;
        let row =
            |(index, line): (usize, &Line)| Row::new(index, line.cells.iter().map(String::as_str));
        let rows = self.lines.iter().enumerate().filter_map(row).collect();
        let source = Source::checked(rows, Vec::new(), None)
            .map_err(|_: RosterError| GradebookError::TooLarge)?;
        let mut roster = Roster::of(source.clone(), None);
        if !chosen.is_empty() {
            let mut layout = roster.layout;
            let roles = if chosen.len() == 1 { [Role::Name; 2] } else { [Role::First, Role::Last] };
            for (column, role) in layout.roles.iter_mut().enumerate() {
                let given = chosen.iter().zip(roles).find(|&(&one, _)| one == column);
                *role = given.map_or(Role::Unused, |(_, role)| role);
            }
            roster = Roster::of(source, Some(layout));
        }
        let layout = &roster.layout;
        let top = roster
            .rows
            .get(layout.top.titles)
            .filter(|_| !layout.top.body(&roster.rows).is_empty());
        self.columns = top.ok_or(GradebookError::NoNames)?.cells.clone();
        let in_use =
            [Role::Name, Role::First, Role::Last].into_iter().flat_map(|role| layout.columns(role));
        self.name_columns = in_use.collect();
        self.export = roster.export();
        self.header = roster.layout.top.header(&roster.rows).map(|header| header.line);
        for entry in roster.students() {
            let row = &roster.rows[entry.row];
            let others = row.cells.iter().enumerate().filter(|(column, cell)| {
                !cell.is_empty() && !roster.layout.role(*column).is_for_names()
            });
            let details = others.take(DETAILS).map(|(_, cell)| cell.clone()).collect();
            self.students.push(GradebookStudent {
                line: row.line,
                name: entry.name.clone(),
                details,
            });
        }
        Ok(())
    }

    fn new_column(&self) -> &'static NewColumn {
        self.export.map_or(&NewColumn::PLAIN, |export| &export.new_column)
    }

    pub fn check_heading(&self, heading: &str) -> Result<(), GradebookError> {
        let headings = self.header.iter().flat_map(|&header| &self.lines[header].cells);
        // Each system puts an assignment's number or its full mark after its name.
        let is_after_a_name = |rest: &str| {
            rest.is_empty()
                || [" (", " [", " Points Grade"].iter().any(|mark| rest.starts_with(mark))
        };
        if headings.filter_map(|cell| cell.trim().strip_prefix(heading)).any(is_after_a_name) {
            return Err(GradebookError::HeadingTaken);
        }
        let is_in_heading = |part: &&&str| heading.to_lowercase().contains(&part.to_lowercase());
        if let Some((export, part)) =
            self.export.zip(self.new_column().forbidden.iter().find(is_in_heading))
        {
            return Err(GradebookError::HeadingForbidden(export.system, part));
        }
        let (_, _, has_lost_letters) = self.working_encoding().encode(heading);
        if has_lost_letters { Err(GradebookError::HeadingUnwritable) } else { Ok(()) }
    }

    /// `marks` has one for each of the students. `points` is the full mark.
    pub fn with_column(&self, heading: &str, points: u32, marks: &[Option<u32>]) -> Vec<u8> {
        let mut cells = vec![String::new(); self.lines.len()];
        for (cell, line) in cells.iter_mut().zip(&self.lines) {
            if line.cells.iter().any(|text| labels_the_points(text)) {
                *cell = points.to_string();
            }
        }
        if let Some(header) = self.header {
            let full_mark = self
                .new_column()
                .around_points
                .map(|(before, after)| format!("{before}{points}{after}"));
            cells[header] = self.quoted(&(guarded(heading) + &full_mark.unwrap_or_default()));
        }
        for (student, mark) in self.students.iter().zip(marks) {
            cells[student.line] = mark.map(|mark| mark.to_string()).unwrap_or_default();
        }

        let width = self.lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let last_heading = self.header.and_then(|header| self.lines[header].cells.get(width - 1));
        let goes_before_last =
            last_heading.is_some_and(|last| Some(last.trim()) == self.new_column().before);
        let mut written = Vec::new();
        let mut copied = 0;
        for (line, cell) in self.lines.iter().zip(cells) {
            let missing = width - line.cells.len();
            let last_separator =
                self.bytes[..line.end].iter().rposition(|&byte| byte == self.separator);
            let at =
                last_separator.filter(|_| goes_before_last && missing == 0).unwrap_or(line.end);
            written.extend(&self.bytes[copied..at]);
            // A short row is filled up, so that its mark is under the heading.
            let separators = if goes_before_last { missing.max(1) } else { missing + 1 };
            written.extend(std::iter::repeat_n(self.separator, separators));
            written.extend(self.working_encoding().encode(&cell).0.iter());
            copied = at;
        }
        written.extend(&self.bytes[copied..]);
        self.in_own_encoding(written)
    }

    fn quoted(&self, cell: &str) -> String {
        let needs_quotes = cell.contains(['"', char::from(self.separator)]);
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.to_owned() }
    }

    /// encoding_rs reads UTF-16, and does not write it.
    fn in_own_encoding(&self, written: Vec<u8>) -> Vec<u8> {
        if !is_utf_16(self.encoding) {
            return written;
        }
        let order = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8_lossy(&written).encode_utf16().flat_map(order).collect()
    }
}

/// Canvas has a row with each assignment's full mark.
fn labels_the_points(cell: &str) -> bool {
    cell.to_lowercase().split_whitespace().eq(["points", "possible"])
}

fn is_utf_16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The first student gets 7 of 10, and the others nothing.
    fn marked(file: &[u8], heading: &str) -> Result<Vec<u8>, GradebookError> {
        let book = Gradebook::read(file, Region::of_language("en"), &[])?;
        book.check_heading(heading)?;
        Ok(book.with_column(heading, 10, &[Some(7)]))
    }

    const CANVAS: &str = "Student,ID,Section,Quiz (12)\n,,,Manual Posting\n    Points\u{a0}Possible,,,5.00\n\
        \"Müller, Zoë\",007,\"9B\nam\",=1\n\n\"Berg, Jonas\",8";
    const CANVAS_MARKED: &str = "Student,ID,Section,Quiz (12),Nim\n,,,Manual Posting,\n    Points\u{a0}Possible,,,5.00,10\n\
        \"Müller, Zoë\",007,\"9B\nam\",=1,7\n\n\"Berg, Jonas\",8,,,";

    #[test]
    fn every_encoding_separator_and_line_end_comes_back_with_one_more_column() {
        let encodings: [fn(&str) -> Vec<u8>; 4] = [
            |text| text.into(),
            |text| format!("\u{feff}{text}").into(),
            |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for encode in encodings {
            for (separator, line_end, last) in
                [(",", "\n", ""), (";", "\r\n", "\r\n"), ("\t", "\r", "\r\r")]
            {
                let saved = |text: &str| {
                    let separated =
                        text.replace(", ", "~").replace(',', separator).replace('~', ", ");
                    encode(&(separated.replace('\n', line_end) + last))
                };
                assert_eq!(marked(&saved(CANVAS), "Nim"), Ok(saved(CANVAS_MARKED)), "{separator}");
            }
        }
    }

    #[test]
    fn a_heading_stays_text_and_overwrites_nothing() {
        let file = b"sep=;\nName;Quiz (12)\nZo\xeb;1\n";
        assert_eq!(marked(file, "=a;b").unwrap(), b"sep=;\nName;Quiz (12);\"'=a;b\"\nZo\xeb;1;7\n");
        assert_eq!(marked(file, "Quiz"), Err(GradebookError::HeadingTaken));
        assert_eq!(marked(file, "硬币"), Err(GradebookError::HeadingUnwritable));
    }

    #[test]
    fn each_importer_gets_its_column_where_and_as_it_wants_it() {
        let text = |file: &str, heading| {
            marked(file.as_bytes(), heading).map(|bytes| String::from_utf8(bytes).unwrap())
        };
        let brightspace = "Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator\r\n\
            #io,Okoro,Imani,4,#\r\n#jb,Berg,Jonas\r\n";
        let expected = "Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,\
            Nim Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\r\n#io,Okoro,Imani,4,7,#\r\n#jb,Berg,Jonas,,\r\n";
        assert_eq!(text(brightspace, "Nim").unwrap(), expected);
        assert_eq!(text(brightspace, "Quiz"), Err(GradebookError::HeadingTaken));

        let blackboard = "Last Name,First Name,Username,Student ID\nOkoro,Imani,io,1";
        let expected = "Last Name,First Name,Username,Student ID,Nim [Total Pts: 10 Score]\nOkoro,Imani,io,1,7";
        assert_eq!(text(blackboard, "Nim").unwrap(), expected);
        assert_eq!(text(expected, "Nim"), Err(GradebookError::HeadingTaken));

        assert_eq!(
            text(CANVAS, "Nim final score"),
            Err(GradebookError::HeadingForbidden("Canvas", "Final Score"))
        );
        assert!(text(blackboard, "Nim final score").is_ok());
    }

    #[test]
    fn what_cannot_be_marked_says_why() {
        for (file, error) in [
            (&b"PK\x03\x04"[..], GradebookError::Workbook),
            (b"%PDF-1.7", GradebookError::NotText),
            (b"Name,Quiz\n\"Amy,1\nBen,2\n", GradebookError::OpenQuote(2)),
            (b"Name,Quiz\n", GradebookError::NoNames),
            (b"", GradebookError::NoNames),
        ] {
            assert_eq!(marked(file, "Nim"), Err(error));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(600))]

        #[test]
        fn a_damaged_gradebook_is_refused_or_keeps_every_byte(
            edits in prop::collection::vec(
                (any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b",;\t\r\n\" "[..])]),
                1..6,
            ),
        ) {
            let mut file = CANVAS.as_bytes().to_vec();
            for (place, byte) in edits {
                file.insert(place.index(file.len()), byte);
            }
            if let Ok(written) = marked(&file, "Nim") {
                let mut written = written.iter();
                prop_assert!(file.iter().all(|byte| written.any(|other| other == byte)));
            }
        }
    }
}
