mod exports;
mod files;

use std::{collections::BTreeMap, fs, io::Write, path::Path};

use proptest::prelude::*;

use self::files::ods;
use super::*;
use crate::room::{Field, MAX_LISTED, clean_text};

fn english() -> Region {
    Region::of_language("en")
}

fn fixture(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rosters").join(path))
        .unwrap()
}

fn samples() -> Vec<(Vec<u8>, Vec<String>)> {
    let expected: BTreeMap<String, Vec<String>> =
        serde_json::from_slice(&fixture("expected.json")).unwrap();
    expected.into_iter().map(|(file, names)| (fixture(&file), names)).collect()
}

#[derive(serde::Deserialize)]
struct Expected {
    names: Vec<String>,
    groups: Option<Vec<String>>,
    #[serde(default)]
    may_ask: bool,
    #[serde(default)]
    refused: bool,
    also_right: Option<Vec<String>>,
}

fn expectations(folder: &str) -> BTreeMap<String, Expected> {
    serde_json::from_slice(&fixture(&format!("{folder}/expected.json"))).unwrap()
}

fn every_file() -> Vec<Vec<u8>> {
    let all_in = |folder| {
        expectations(folder).into_keys().map(move |file| fixture(&format!("{folder}/{file}")))
    };
    let files = samples()
        .into_iter()
        .map(|(file, _)| file)
        .chain(all_in("harder"))
        .chain(all_in("exports"));
    // The one with thousands of rows would take most of the time.
    files.filter(|file| file.len() < 40_000).collect()
}

fn names(file: impl AsRef<[u8]>) -> Result<Vec<String>, RosterError> {
    Ok(Roster::read(file.as_ref(), english())?.students().map(|entry| entry.name.clone()).collect())
}

/// Each student as "name/team", and the doubts.
fn read(file: impl AsRef<[u8]>) -> (String, Vec<Doubt>) {
    let roster = Roster::read(file.as_ref(), english()).unwrap();
    let students = roster.students().map(|entry| format!("{}/{}", entry.name, entry.group));
    (
        students.collect::<Vec<_>>().join(" ").replace("/ ", " ").trim_end_matches('/').into(),
        roster.doubts,
    )
}

#[test]
fn every_sample_gives_its_names_and_doubts_only_an_encoding_or_a_namesake() {
    for (file, expected) in samples() {
        assert_eq!(names(&file), Ok(expected));
        let (_, doubts) = read(file);
        let is_fair = |doubt| matches!(doubt, &Doubt::GuessedEncoding | Doubt::Repeated { .. });
        assert!(doubts.iter().all(is_fair), "{doubts:?}");
    }
}

#[test]
fn every_harder_sample_is_read_rightly_once_its_encoding_is_chosen() {
    for (file, expected) in expectations("harder") {
        let bytes = fixture(&format!("harder/{file}"));
        let mut roster = Roster::read(&bytes, english()).unwrap();
        let chosen = match file.as_str() {
            "polish-1250.csv" => Some(encoding_rs::WINDOWS_1250),
            "chinese-gbk.csv" => Some(encoding_rs::GBK),
            _ => None,
        };
        if chosen.is_some() {
            assert_eq!(roster.doubts[0], Doubt::GuessedEncoding);
            roster = Roster::of(super::read(&bytes, english(), chosen).unwrap(), None);
        }
        let (names, groups): (Vec<_>, Vec<_>) =
            roster.students().map(|entry| (entry.name.clone(), entry.group.clone())).unzip();
        assert_eq!(names, expected.names, "{file}");
        assert!(expected.groups.is_none_or(|expected| expected == groups), "{file}: {groups:?}");
        assert!(roster.doubts.is_empty() || expected.may_ask, "{file}");
    }
}

#[test]
fn teams_are_found_however_they_are_typed() {
    for text in [
        "Amy Berg, Red\nBen Ito, Red\nCy Udo, Blue\nDi Wu, Blue",
        "Amy Berg - Red\nBen Ito - Red\nCy Udo - Blue\nDi Wu - Blue",
        "1. Amy Berg (Red)\n2. Ben Ito (Red)\n3. Cy Udo (Blue)\n4. Di Wu (Blue)",
        "Red,Amy Berg\nRed,Ben Ito\nBlue,Cy Udo\nBlue,Di Wu",
        "Red:\nAmy Berg\nBen Ito\n\nBlue:\nCy Udo\nDi Wu",
        "Red: Amy Berg, Ben Ito\nBlue: Cy Udo, Di Wu",
        "Team name;Pupil's first name;Pupil's surname\nRed;Amy;Berg\nRed;Ben;Ito\nBlue;Cy;Udo\nBlue;Di;Wu",
    ] {
        let expected = "Amy Berg/Red Ben Ito/Red Cy Udo/Blue Di Wu/Blue";
        assert_eq!(read(text), (expected.to_owned(), vec![]), "{text}");
    }
}

#[test]
fn a_plain_list_raises_no_doubt() {
    for (text, expected) in [
        ("Amy\nBen\nCy", "Amy Ben Cy"),
        ("Amy House\nBen House\nCy Lag\nDi Wu", "Amy House Ben House Cy Lag Di Wu"),
        ("Berg, Amy\nIto, Ben\nUdo, Cy", "Amy Berg Ben Ito Cy Udo"),
        ("Amy Berg, Ben Ito, Cy Udo", "Amy Berg Ben Ito Cy Udo"),
        ("\"Berg, Amy\" <a@school.example>, Ben Ito <b@school.example>", "Amy Berg Ben Ito"),
        ("No,Name,No,Name\n1,Amy,3,Cy\n2,Ben,,", "Amy Cy Ben"),
        ("Nombre;Primer apellido;Segundo apellido\nAna;Gil;Paz", "Ana Gil Paz"),
        ("الاسم,المجموعة\nليلى,أ", "ليلى/أ"),
    ] {
        assert_eq!(read(text), (expected.to_owned(), vec![]), "{text}");
    }
}

#[test]
fn a_guess_says_that_it_is_one() {
    let header = Doubt::UnknownHeader { line: 1 };
    for (text, expected, doubt) in [
        ("Amy,Berg,Leeds\nBen,Ito,Oslo", "Amy Berg Ben Ito", Doubt::SeveralColumns),
        ("Amy\n\"Ben\nCy\nDi", "Amy Ben Cy Di", Doubt::StrayQuote { line: 2 }),
        ("Amy\n\"Ben\nCy\"\nDi", "Amy Ben Cy Di", Doubt::StrayQuote { line: 2 }),
        ("Nafn\nAmy Berg\nBen Ito", "Nafn Amy Berg Ben Ito", header.clone()),
        ("Nafn,Einkunn\nAmy,7\nBen,9", "Amy Ben", header.clone()),
        (
            "Red,Blue\nAmy Berg,Cy Udo\nBen Ito,Di Wu",
            "Amy Berg/Red Ben Ito/Red Cy Udo/Blue Di Wu/Blue",
            header,
        ),
        ("Gil Paz, Ana\nRey Sol, Eva", "Ana Gil Paz Eva Rey Sol", Doubt::NameOrTeam),
        ("Amy, A1\nBen, A1\nCy, B2\nDi, B2", "Amy/A1 Ben/A1 Cy/B2 Di/B2", Doubt::TeamsOrMarks),
        ("Amy\nBen\nAmy", "Amy Ben Amy", Doubt::Repeated { name: "Amy".into() }),
        (
            "Team,Name\nRed,Amy\n,Ben\nBlue,Cy\n,Di",
            "Amy/Red Ben/Red Cy/Blue Di/Blue",
            Doubt::TeamsFromAbove,
        ),
        ("Red\nAmy Berg\n\nBlue\nCy Udo", "Amy Berg/Red Cy Udo/Blue", Doubt::TeamsFromAbove),
        ("Name,Class\nAmy,9A\nBen,9B", "Amy Ben", Doubt::SeveralClasses),
        ("Name,Email\nAmy,a@school.example\n,b@school.example", "Amy", Doubt::Dropped { rows: 1 }),
        ("Legal name,Preferred name\nAmelia Berg,Amy Berg", "Amelia Berg", Doubt::SeveralColumns),
    ] {
        assert_eq!(read(text), (expected.to_owned(), vec![doubt]), "{text}");
    }
    assert_eq!(read(b"Ana\xefs\nBen"), ("Anaïs Ben".to_owned(), vec![Doubt::GuessedEncoding]));
}

#[test]
fn an_ods_file_has_hidden_rows_and_merged_cells_and_cannot_repeat_its_way_past_the_limit() {
    let cell =
        |more: &str, text: &str| format!("<t:table-cell {more}><p>{text}</p></t:table-cell>");
    let row = |more: &str, cells: String| format!("<t:table-row {more}>{cells}</t:table-row>");
    let covered = "<t:covered-table-cell/>".to_owned();
    let rows = [
        row("", cell("", "Team") + &cell("", "Name")),
        row("", cell("t:number-rows-spanned='2'", "R&amp;B") + &cell("", "Amy<s/>O&apos;Neil")),
        row("", covered + &cell("", "Ben")),
        row("t:visibility='filter'", cell("", "Blue") + &cell("", "Cy")),
        row("t:number-rows-repeated='1000000'", cell("t:number-columns-repeated='16000'", "")),
    ];
    let expected = ("Amy O'Neil/R&B Ben/R&B".to_owned(), vec![Doubt::Hidden { rows: 1 }]);
    assert_eq!(read(ods(&rows.concat())), expected);

    let bomb =
        row("t:number-rows-repeated='1000000'", cell("t:number-columns-repeated='99'", "Al"));
    assert_eq!(names(ods(&bomb)), Err(RosterError::TooLong));
}

#[test]
fn every_encoding_separator_and_line_end_gives_the_same_names() {
    for (separator, line_end) in
        [",", ";", "\t"].into_iter().flat_map(|s| ["\n", "\r\n", "\r"].map(|end| (s, end)))
    {
        let text = "Year 9\n\nNOM,PRÉNOM,Note\nMüller,Zoë,12\n,,\nO’Neil,Siobhán,9"
            .replace(',', separator)
            .replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let western = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        for file in [
            utf_16(u16::to_le_bytes),
            utf_16(u16::to_be_bytes),
            western,
            marked.clone().into_bytes(),
            text.into_bytes(),
        ] {
            assert_eq!(names(&file).unwrap(), ["Zoë Müller", "Siobhán O’Neil"], "{file:?}");
        }
    }
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
    for (language, encoding, text) in [
        (
            "en",
            WINDOWS_1252,
            "Name\nSøren Ærø\nFrançois Lefèvre\nJoão Conceição\nBegoña Muñoz\nÅsa Öberg",
        ),
        (
            "fr",
            WINDOWS_1252,
            "Zoë Müller\nJosé García\nSiobhán O’Neil\nChloé Noël\nBjørn Sæther\nInês Niño",
        ),
        ("pl-PL", WINDOWS_1250, "Łukasz Wróbel\nMałgorzata Żak\nPaweł Dąbrowski\nMichał Woźniak"),
        ("cs", WINDOWS_1250, "Jiří Dvořák\nKateřina Černá\nTomáš Němec\nRůžena Šťastná"),
        ("uk", WINDOWS_1251, "Мария Иванова\nДмитрий Соколов"),
        ("el", WINDOWS_1253, "Όνομα\nΜαρία Παπαδοπούλου\nΓιώργος Νικολάου"),
        ("tr", WINDOWS_1254, "Ayşe Yılmaz\nÇağla Doğan\nİbrahim Şahin\nGökhan Aydın"),
    ] {
        let roster = Roster::read(&encoding.encode(text).0, Region::of_language(language)).unwrap();
        assert_eq!(Ok(roster.students().map(|entry| entry.name.clone()).collect()), names(text));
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
    let roster = Roster::read(
        b"7B\n\nName,Team,Mark\nAmara,Owls,7\n\nx@school.example,Owls,3\nTotal,,10",
        english(),
    )
    .unwrap();
    let students: Vec<_> = roster.students().map(|entry| (&*entry.name, &*entry.group)).collect();
    assert_eq!(students, [("Amara", "Owls")]);
    let skipped = roster.skipped();
    let skipped: Vec<_> = skipped.iter().map(|row| (row.line, &*row.text, row.why)).collect();
    assert_eq!(
        skipped,
        [(1, "7B", Why::Title), (6, "", Why::NoName), (7, "Total", Why::NotAStudent)]
    );
}

#[test]
fn what_cannot_be_read_says_why() {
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
    bomb.write_all(&vec![b' '; MAX_UNPACKED as usize + 1]).unwrap();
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
        mut file in prop::sample::select(every_file()),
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
