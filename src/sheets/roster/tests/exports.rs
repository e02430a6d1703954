//! The exports of real systems, and lists whose headings mislead.

use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::{class::match_names, sheets::gradebook::Gradebook};

#[test]
fn every_sample_export_gives_its_students() {
    for (file, expected) in expectations("exports") {
        let read = Roster::read(&fixture(&format!("exports/{file}")), english());
        let Ok(roster) = read else {
            assert_eq!(
                (expected.refused, read.err()),
                (true, Some(RosterError::NoNames)),
                "{file}"
            );
            continue;
        };
        let (names, groups): (Vec<_>, Vec<_>) =
            roster.students().map(|entry| (entry.name.clone(), entry.group.clone())).unzip();
        assert!(
            names == expected.names || Some(&names) == expected.also_right.as_ref(),
            "{file}: {names:?}"
        );
        assert!(expected.groups.is_none_or(|expected| expected == groups), "{file}: {groups:?}");
        let is_known = roster.export().is_some();
        assert!(
            roster.doubts.is_empty() || (expected.may_ask && !is_known),
            "{file}: {:?}",
            roster.doubts
        );
    }
}

#[test]
fn every_sample_gradebook_marks_its_students() {
    #[derive(serde::Deserialize)]
    struct Expected {
        students: Vec<String>,
        marked: Vec<bool>,
    }
    let all: BTreeMap<String, Expected> =
        serde_json::from_slice(&fixture("../gradebooks/expected.json")).unwrap();
    for (file, expected) in all {
        let book =
            Gradebook::read(&fixture(&format!("../gradebooks/{file}")), english(), &[]).unwrap();
        let rows: Vec<&str> = book.students.iter().map(|row| row.name.as_str()).collect();
        let students: Vec<&str> = expected.students.iter().map(String::as_str).collect();
        let marked: Vec<bool> = match_names(&rows, &students).iter().map(Option::is_some).collect();
        assert_eq!(marked, expected.marked, "{file}");
    }
}

#[test]
fn cells_outvote_headings_and_names_keep_all_their_parts() {
    for (text, expected) in [
        ("Student,Name that shape\nAmy Ng,EX\nBen Ito,3\nCy Udo,5", "Amy Ng Ben Ito Cy Udo"),
        ("Student,Name the parts\nAmy Ng,Well done\nBen Ito,Try again", "Amy Ng Ben Ito"),
        ("Student,ID,Section,Group\nAmy Ng,,,Red\nBen Ito,12,9B,Blue", "Amy Ng/Red Ben Ito/Blue"),
        ("Student,ID,Section\nAmy Ng,,\nBen Ito,,", "Amy Ng Ben Ito"),
        (
            "First name,Last name,Email address,Team (maths)\n,Sukarno,,Red\nAmy,Ng,a@x.example,Blue",
            "Sukarno/Red Amy Ng/Blue",
        ),
        (
            "Name,Team,Name,Team\nAmy,Red,Cy,Blue\nBen,Red,Di,Blue",
            "Amy/Red Cy/Blue Ben/Red Di/Blue",
        ),
        ("First name,Last name\nAmy,B\nLi,O\nJo,Ng", "Amy B Li O Jo Ng"),
        (
            "Name,Team\nAmy,Red\nBen,\"\"\"\"\nCy,-\nDi,n/a\nEd,Blue",
            "Amy/Red Ben/Red Cy Di Ed/Blue",
        ),
        (
            "Last Name,First Name,Project Groups,End-of-Line Indicator\nNg,Amy,Group 1,#\nStudent,ZZDemo,,#",
            "Amy Ng/Group 1",
        ),
        ("Name,First Join,Last Leave\nAmy Ng (Guest),9:00,9:40", "Amy Ng"),
        ("Vorname,Nachname,Test: Name der Form (Punkte)\nAmy,Ng,-\nBen,Ito,5", "Amy Ng Ben Ito"),
        ("Name,Group\nAmy Ng,1\nBen Ito,2", "Amy Ng/1 Ben Ito/2"),
        (
            "Name,Team\nAmy,Red.\nBen,red\nCy,Red\nDi,Red team\nEd,Red",
            "Amy/Red Ben/Red Cy/Red Di/Red Ed/Red",
        ),
        (
            "Achternaam,Tussenvoegsel,Voornaam\nBerg,van der,Amy\nIto,,Ben",
            "Amy van der Berg Ben Ito",
        ),
        ("Прізвище;Ім'я;По батькові\nКоваль;Олена;Іванівна", "Олена Іванівна Коваль"),
        ("Nombre,Apellido 1,Apellido 2\nAna,Gil,Paz", "Ana Gil Paz"),
        ("First name,Last name\nSuharto,_\n.,Dewi", "Suharto Dewi"),
        ("Name\n\"_, Suharto\"\n\"林，小雨\"", "Suharto 林小雨"),
    ] {
        assert_eq!(read(text), (expected.to_owned(), vec![]), "{text}");
    }
    for (text, expected, doubt) in [
        ("Amy Ng,1\nBen Ito,1\nCy Udo,2", "Amy Ng/1 Ben Ito/1 Cy Udo/2", Doubt::TeamsOrMarks),
        ("Name,Group\nAmy Ng,87.5\nBen Ito,64", "Amy Ng Ben Ito", Doubt::TeamsOrMarks),
        (
            "Amy Ng,Good\nBen Ito,Good\nCy Udo,Good",
            "Amy Ng/Good Ben Ito/Good Cy Udo/Good",
            Doubt::TeamsOrMarks,
        ),
        (
            "Student,Advisor First Name,Advisor Last Name\nAmy Ng,Jo,Bell\nBen Ito,Al,Ray",
            "Amy Ng Ben Ito",
            Doubt::SeveralColumns,
        ),
        (
            "Amy Ng\nCara Name\nBen Ito",
            "Amy Ng Cara Name Ben Ito",
            Doubt::OddName { name: "Cara Name".into() },
        ),
        ("Amy\nSum\nBen\nCy", "Amy Ben Cy", Doubt::Dropped { rows: 1 }),
        (
            "Amy Ng\nDee Fox (shy)\nBen Ito",
            "Amy Ng Dee Fox (shy) Ben Ito",
            Doubt::OddName { name: "Dee Fox (shy)".into() },
        ),
        (
            "Student,ID,Section,Quiz (7)\nPuntos posibles,,,5\n\"Ng, Amy\",1,9B,4",
            "Amy Ng",
            Doubt::Dropped { rows: 1 },
        ),
        ("Amy Ng,1\nBen Ito,2", "Amy Ng Ben Ito", Doubt::TeamsOrMarks),
        ("Rosa,Child\nAmy,Ng\nBen,Ito", "Rosa Child Amy Ng Ben Ito", Doubt::SeveralColumns),
        ("Amy,Ng\nRosa,Child\nBen,House", "Amy Ng Rosa Child Ben House", Doubt::SeveralColumns),
        ("Ben,House\nAmy,Ng", "Ben House Amy Ng", Doubt::SeveralColumns),
        ("林,小雨\n周,明轩", "林小雨 周明轩", Doubt::SeveralColumns),
    ] {
        assert_eq!(read(text), (expected.to_owned(), vec![doubt]), "{text}");
    }
}

const GIVEN: [&str; 10] =
    ["Amara", "Zoë", "Ime", "Zak", "Mei", "Anne-Marie", "Олена", "Date", "José", "Sum"];
const FAMILY: [&str; 10] = [
    "Child",
    "House",
    "O'Neil",
    "van der Berg",
    "Nimi",
    "Ng",
    "Коваль",
    "Points",
    "Student",
    "Lag",
];
const TITLES: [&str; 12] = [
    "Name that shape",
    "Name",
    "Team",
    "Group",
    "Role",
    "Student",
    "Last",
    "Surname",
    "Class",
    "Timestamp",
    "Middle name",
    "Quiz, part 2",
];
const MARKS: [&str; 7] = ["", "3", "4.50", "EX", "B+", "Excused", "Teacher"];

/// One system's export of the class. In a template, `{g}` and `{f}` are the two names, `{n}` is the
/// student's number, `{t}` an assignment's title and `{m}` a mark. A cell with either of the last
/// two repeats for each assignment.
fn export(
    lines: &[&str],
    class: &[(&str, &str)],
    titles: &[&str],
    rng: &mut SmallRng,
) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for line in lines {
        let students = if line.contains("{g}") { class } else { &class[..1] };
        for (number, (given, family)) in students.iter().enumerate() {
            let mut row = Vec::new();
            for cell in line.split('|') {
                let cell = cell
                    .replace("{g}", given)
                    .replace("{f}", family)
                    .replace("{n}", &(number + 100).to_string());
                let times = if cell.contains("{t}") || cell.contains("{m}") || cell.starts_with('*')
                {
                    titles.len()
                } else {
                    1
                };
                for title in titles.iter().cycle().take(times) {
                    row.push(
                        cell.trim_start_matches('*')
                            .replace("{t}", title)
                            .replace("{m}", MARKS.choose(rng).unwrap()),
                    );
                }
            }
            rows.push(row);
        }
    }
    rows
}

const SYSTEMS: [&[&str]; 8] = [
    &[
        "Student|ID|SIS Login ID|Section|{t} (81)",
        "||||*Manual Posting",
        "    Points Possible||||*5.00",
        "{f}, {g}|{n}|u{n}|9B|{m}",
        "Student, Test|9|0f3a|9B|*",
    ],
    &[
        "First name|Last name|ID number|Email address|Assignment: {t} (Real)|{t} (Real)",
        "{g}|{f}|{n}|u{n}@school.example|{m}|{m}",
    ],
    &[
        "Last Name|First Name|Username|Student ID|Availability|{t} [Total Pts: 5 Score]",
        "{f}|{g}|u{n}|{n}|Yes|{m}",
        "Bell_PreviewUser|Hugh|hb_previewuser||Yes|*",
    ],
    &[
        "OrgDefinedId|Username|Last Name|First Name|{t} Points Grade <Numeric MaxPoints:5>|End-of-Line Indicator",
        "#{n}|#u{n}|{f}|{g}|{m}|#",
    ],
    &[
        "Last Name|First Name|Email Address|{t}",
        "Date|||*3 Mar",
        "Points|||*100",
        "{f}|{g}|u{n}@school.example|{m}",
    ],
    &[
        "sourcedId|enabledUser|role|username|givenName|familyName",
        "t1|true|teacher|hb|Hugh|Bell",
        "s{n}|true|student|u{n}|{g}|{f}",
    ],
    &[
        "1. Summary",
        "Meeting title|{t}",
        "2. Participants",
        "Name|First Join|Last Leave|Email|Role",
        "Hugh Bell|9:00|9:40|hb@school.example|Organizer",
        "{g} {f}|9:01|9:40|u{n}@school.example|Attendee",
        "3. In-Meeting Activities",
        "Name|Join Time|Leave Time|Email|Role",
        "{g} {f}|9:01|9:40|u{n}@school.example|Attendee",
    ],
    &["student|team|archived|2027-01-05 ABCDE {t}", "{g} {f}||0|{m}", "Hugh Bell||1|*"],
];

proptest! {
    #![proptest_config(crate::seeded::cases(12))]

    #[test]
    fn a_class_comes_back_from_every_system_and_kind_of_file(seed: u64) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut class: Vec<(&str, &str)> = GIVEN.iter().map(|&given| (given, *FAMILY.choose(&mut rng).unwrap())).collect();
        class.shuffle(&mut rng);
        class.truncate(rng.random_range(1..=class.len()));
        let count = rng.random_range(1..4);
        let titles: Vec<&str> = TITLES.sample(&mut rng, count).copied().collect();
        let expected: Vec<String> = class.iter().map(|(given, family)| format!("{given} {family}")).collect();
        for system in SYSTEMS {
            let rows = export(system, &class, &titles, &mut rng);
            for (kind, file) in files::of_every_kind(&rows) {
                prop_assert_eq!(read(file), (expected.join(" "), vec![]), "{} {:?}", kind, rows);
            }
        }
    }
}
