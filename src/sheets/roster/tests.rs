use std::{collections::BTreeMap, fs, io::Write, path::Path};

use proptest::prelude::*;

use super::*;

fn samples() -> Vec<(Vec<u8>, Vec<String>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rosters");
    let expected: BTreeMap<String, Vec<String>> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    expected
        .into_iter()
        .map(|(file, names)| (fs::read(folder.join(file)).unwrap(), names))
        .collect()
}

fn names(file: impl AsRef<[u8]>) -> Result<Vec<String>, RosterError> {
    Ok(Roster::read(file.as_ref())?.entries.into_iter().map(|entry| entry.name).collect())
}

#[test]
fn every_sample_gives_its_names() {
    for (file, expected) in samples() {
        assert_eq!(names(file), Ok(expected));
    }
}

#[test]
fn every_encoding_separator_and_line_end_gives_the_same_names() {
    for (separator, line_end) in
        [",", ";", "\t"].into_iter().flat_map(|s| ["\n", "\r\n", "\r"].map(|end| (s, end)))
    {
        let text = "Year 9\n\nNOM,PRÉNOM,Note\nMüller,Zoë,12\n,,\nO’Neil,Siobhán,9"
            .replace(',', separator)
            .replace('\n', line_end);
        let utf_16 = |mark: &str, order: fn(u16) -> [u8; 2]| {
            format!("{mark}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        let marked = ["", "\u{feff}"].map(|mark| {
            [
                format!("{mark}{text}").into_bytes(),
                utf_16(mark, u16::to_le_bytes),
                utf_16(mark, u16::to_be_bytes),
            ]
        });
        for file in marked
            .concat()
            .into_iter()
            .chain([encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()])
        {
            assert_eq!(names(&file).unwrap(), ["Zoë Müller", "Siobhán O’Neil"], "{file:?}");
        }
    }
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
    for (encoding, text) in [
        (
            WINDOWS_1252,
            "Name\nSøren Ærø\nFrançois Lefèvre\nJoão Conceição\nBegoña Muñoz\nÅsa Öberg",
        ),
        (
            WINDOWS_1252,
            "Zoë Müller\nJosé García\nSiobhán O’Neil\nChloé Noël\nBjørn Sæther\nInês Niño",
        ),
        (WINDOWS_1250, "Łukasz Wróbel\nMałgorzata Żak\nPaweł Dąbrowski\nMichał Woźniak"),
        (WINDOWS_1250, "Jiří Dvořák\nKateřina Černá\nTomáš Němec\nRůžena Šťastná"),
        (WINDOWS_1251, "Мария Иванова\nДмитрий Соколов"),
        (WINDOWS_1253, "Όνομα\nΜαρία Παπαδοπούλου\nΓιώργος Νικολάου"),
        (WINDOWS_1254, "Ayşe Yılmaz\nÇağla Doğan\nİbrahim Şahin\nGökhan Aydın"),
    ] {
        assert_eq!(names(encoding.encode(text).0), names(text));
    }
}

#[test]
fn a_name_that_is_a_heading_in_some_language_stays_a_name() {
    for list in
        ["Amy\nBen\nZak\nChloe", "Zak\nNev\nAmy", "Amy\nNimi\nIme", "Amy,Berg\nZak,Reed\nIme,Udo"]
    {
        assert_eq!(names(list).unwrap().join("\n"), list.replace(',', " "));
    }
    for list in ["Žák\nAmy", "NÉV\nAmy", "Nimi\nAmy", "7B\nIme\nAmy", "Razred\nIme,Prezime\nAmy,"]
    {
        assert_eq!(names(list).unwrap(), ["Amy"], "{list}");
    }
}

#[test]
fn every_layout_gives_the_same_names() {
    for text in [
        "Okafor, Amara\nBerg, Jonas",
        "Name\nOkafor, Amara\nBerg, Jonas",
        "Last, First\nOkafor, Amara\nBerg, Jonas",
        "Class 7B:\n1. Amara Okafor\n2) Jonas Berg <jb@school.example>",
        "Amara,Okafor\nJonas,Berg",
        "Username,Nafn,Email\naokafor,Amara Okafor,a@school.example\njberg,Jonas Berg,j@school.example",
        "1,Amara Okafor,ao@school.example,A\n2,Jonas Berg,jb@school.example,B+",
        "sep=;\nNr;Name;Vorname\n1;Okafor;Amara\n2;Berg;Jonas\n;Durchschnitt;",
        "Nr;Name, Vorname;Note\n1;Okafor, Amara;2,3\n2;Berg, Jonas;1,7",
        "Apellido(s),Nombre\nOkafor,Amara\nBerg,Jonas",
        "Students\nStudent,Full name,First name\n11,Amara Okafor,Amara\n12,Jonas Berg,Jonas",
        "Imię\tNazwisko\nAmara\tOkafor\nImię\tNazwisko\nJonas\tBerg",
        "Last Name,First Name,Email Address,Quiz\nDate,,,3 Mar\nPisteet,,,100\nClass average,,,80\nOkafor,Amara,a@school.example,90\nBerg,Jonas,j@school.example,70",
    ] {
        assert_eq!(names(text).unwrap(), ["Amara Okafor", "Jonas Berg"], "{text}");
    }
    assert_eq!(
        names("Student 1\nStudent 2\nSam Reed, Jr.\nReed, Sam, III").unwrap(),
        ["Student 1", "Student 2", "Sam Reed, Jr.", "Sam Reed, III"]
    );
}

#[test]
fn groups_are_kept_and_skipped_rows_are_listed_by_line() {
    let roster =
        Roster::read(b"7B\n\nName,Team,Mark\nAmara,Owls,7\n\nx@school.example,Owls,3\nTotal,,10")
            .unwrap();
    assert_eq!(roster.entries, [Entry { name: "Amara".into(), group: "Owls".into() }]);
    let skipped: Vec<_> =
        roster.skipped.iter().map(|row| (row.line, &*row.text, row.why)).collect();
    assert_eq!(
        skipped,
        [(1, "7B", Why::Title), (6, "", Why::NoName), (7, "Total", Why::NotAStudent)]
    );
}

#[test]
fn what_cannot_be_read_says_why() {
    assert_eq!(names("Amara,Okafor,Leeds\nJonas,Berg,Oslo"), Err(RosterError::Ambiguous));
    assert_eq!(names("Amara\n\"Jonas\nMei\nSam"), Err(RosterError::OpenQuote(2)));
    assert_eq!(names("Sam\n".repeat(MAX_LISTED + 1)), Err(RosterError::TooLong));
    assert_eq!(names(b"PK\x03\x04 and no more"), Err(RosterError::BadWorkbook));
    for empty in ["", "Name\n", "1,2\n3,4", "No,Team\n1,Owls\n2,Foxes"] {
        assert_eq!(names(empty), Err(RosterError::NoNames));
    }
    for other in
        [&b"%PDF-1.7"[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"<html>", b"\xd0\xcf\x11\xe0"]
    {
        assert!(matches!(names(other), Err(RosterError::WrongKind(_))));
    }
}

#[test]
fn a_workbook_cannot_take_more_memory_than_its_limit() {
    let mut bomb = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    bomb.start_file(
        "xl/sharedStrings.xml",
        zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Deflated),
    )
    .unwrap();
    bomb.write_all(&vec![b' '; workbook::MAX_UNPACKED as usize + 1]).unwrap();
    assert_eq!(names(bomb.finish().unwrap().into_inner()), Err(RosterError::UnpacksTooLarge));

    let mut sparse = rust_xlsxwriter::Workbook::new();
    sparse.add_worksheet().write(0, 0, 2026).unwrap();
    sparse
        .add_worksheet()
        .write_column(0, 1, ["Name", "Amara"])
        .unwrap()
        .write(1_048_575, 16_383, "x")
        .unwrap();
    assert_eq!(names(sparse.save_to_buffer().unwrap()).unwrap(), ["Amara"]);
}

proptest! {
    #![proptest_config(crate::seeded::cases(600))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_clean_names(
        (mut file, _) in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b",;\t\r\n\"@ "[..])], 0..4), 1..6),
    ) {
        for (place, byte, edit) in edits {
            let at = place.index(file.len());
            match edit {
                0 => file.insert(at, byte),
                1 => file.truncate(at + 1),
                _ => file[at] = byte,
            }
        }
        for name in names(file).unwrap_or_default() {
            prop_assert!(!name.contains('@') && clean_text(Field::Name, &name) == Ok(name.clone()), "{name:?}");
        }
    }
}
