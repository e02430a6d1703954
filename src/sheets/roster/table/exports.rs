//! The exports of the systems that schools use. Each is known by its fixed columns.

use super::headings::{
    Heading::{self, First, Last, Middle, Name},
    is_summary,
};
use crate::sheets::roster::row::Row;

#[derive(Debug)]
pub(crate) struct Export {
    pub system: &'static str,
    /// Its header has all of these, in any case.
    fixed: &'static [&'static str],
    /// The columns that have the names. No other column has any.
    names: &'static [(&'static str, Heading)],
    /// A heading with one of these in it is an assignment's title, which can say anything.
    in_titles: &'static [&'static str],
    not_students: &'static [Rule],
    pub new_column: NewColumn,
}

/// Picks out rows that are not students.
#[derive(Debug)]
enum Rule {
    /// Rows of dates and points stand under the header, with these columns empty.
    LeadingWithout(&'static [&'static str]),
    /// This column has one of these values.
    Is(&'static str, &'static [&'static str]),
    IsNot(&'static str, &'static str),
    EndsWith(&'static str, &'static str),
    /// The list is one section of a report, and ends at the title of the next.
    InLaterSection,
}

/// How an importer wants a column of marks.
#[derive(Debug)]
pub(crate) struct NewColumn {
    /// What follows the column's name, before and after the full mark.
    pub around_points: Option<(&'static str, &'static str)>,
    /// It goes before the last column, if that has this heading.
    pub before: Option<&'static str>,
    /// The importer drops or misreads a column whose name has one of these in it, in any case.
    pub forbidden: &'static [&'static str],
}

impl NewColumn {
    pub const PLAIN: Self = Self { around_points: None, before: None, forbidden: &[] };
}

const HALVES: &[(&str, Heading)] = &[("First Name", First), ("Last Name", Last)];

const MOODLE_TITLES: &[&str] = &["(Real)", "(Percentage)", "(Letter)", "(Feedback)"];

const CANVAS: Export = Export {
    system: "Canvas",
    fixed: &["Student", "ID", "Section"],
    names: &[("Student", Name)],
    in_titles: &["("],
    not_students: &[
        Rule::LeadingWithout(&["ID", "Section"]),
        Rule::Is("Student", &["Student, Test", "Test Student"]),
    ],
    new_column: NewColumn {
        forbidden: &[
            "Current Score",
            "Current Points",
            "Current Grade",
            "Final Score",
            "Final Points",
            "Final Grade",
            "Override Score",
            "Override Grade",
        ],
        ..NewColumn::PLAIN
    },
};

/// The first that fits is taken, so those with the more ordinary headings come last.
const EXPORTS: &[Export] = &[
    CANVAS,
    Export {
        fixed: &["LastName", "FirstName", "ID", "Section"],
        names: &[("FirstName", First), ("LastName", Last)],
        ..CANVAS
    },
    Export {
        system: "Brightspace",
        fixed: &["End-of-Line Indicator"],
        names: HALVES,
        in_titles: &["<"],
        not_students: &[Rule::Is("First Name", &["ZZDemo"])],
        new_column: NewColumn {
            around_points: Some((" Points Grade <Numeric MaxPoints:", ">")),
            before: Some("End-of-Line Indicator"),
            forbidden: &["<", ">"],
        },
    },
    Export {
        system: "Blackboard",
        fixed: &["Last Name", "First Name", "Username", "Student ID"],
        names: HALVES,
        in_titles: &["["],
        not_students: &[Rule::EndsWith("Username", "_previewuser")],
        new_column: NewColumn {
            around_points: Some((" [Total Pts: ", " Score]")),
            before: None,
            forbidden: &["[", "|"],
        },
    },
    Export {
        system: "OneRoster",
        fixed: &["sourcedId", "givenName", "familyName"],
        names: &[("givenName", First), ("middleName", Middle), ("familyName", Last)],
        in_titles: &[],
        not_students: &[
            Rule::IsNot("role", "student"),
            Rule::Is("status", &["tobedeleted"]),
            Rule::Is("enabledUser", &["false"]),
        ],
        new_column: NewColumn::PLAIN,
    },
    Export {
        system: "Teams",
        fixed: &["Name", "First Join", "Last Leave"],
        names: &[("Name", Name)],
        in_titles: &[],
        not_students: &[Rule::Is("Role", &["Organizer", "Organiser"]), Rule::InLaterSection],
        new_column: NewColumn::PLAIN,
    },
    Export {
        system: "Last Coin",
        fixed: &["student", "team", "archived"],
        names: &[("student", Name)],
        in_titles: &[],
        not_students: &[Rule::Is("archived", &["1"])],
        new_column: NewColumn::PLAIN,
    },
    // Google Classroom has these columns too, and its rows of dates and points tell its titles apart.
    Export {
        system: "Moodle",
        fixed: &["First name", "Last name", "Email address"],
        names: &[("First name", First), ("Middle name", Middle), ("Last name", Last)],
        in_titles: MOODLE_TITLES,
        not_students: &[Rule::LeadingWithout(&["First name", "Email address"])],
        new_column: NewColumn::PLAIN,
    },
    Export {
        system: "Moodle",
        fixed: &["First name", "Surname", "Email address"],
        names: &[("First name", First), ("Middle name", Middle), ("Surname", Last)],
        in_titles: MOODLE_TITLES,
        not_students: &[],
        new_column: NewColumn::PLAIN,
    },
];

fn find(header: &Row, heading: &str) -> Option<usize> {
    header.cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading))
}

impl Export {
    pub fn with_header(header: &Row) -> Option<&'static Self> {
        EXPORTS
            .iter()
            .find(|export| export.fixed.iter().all(|heading| find(header, heading).is_some()))
    }

    /// What each column is for. An assignment's is for nothing, whatever it is called.
    pub(super) fn meanings(&self, header: &Row, body: &[Row]) -> Vec<Option<Heading>> {
        let figures = &body[..self.leading_rows(header, body)];
        let is_title = |column: usize| {
            self.in_titles.iter().any(|mark| header.cell(column).contains(mark))
                || figures.iter().any(|row| !row.cell(column).is_empty())
        };
        let other = |column| {
            Heading::of(header.cell(column))
                .filter(|meaning| !meaning.is_part_of_a_name() && !is_title(column))
        };
        let mut meanings: Vec<Option<Heading>> = (0..header.cells.len()).map(other).collect();
        for &(heading, meaning) in self.names {
            let is_fixed = self.fixed.iter().any(|fixed| fixed.eq_ignore_ascii_case(heading));
            if let Some(column) =
                find(header, heading).filter(|&column| is_fixed || !is_title(column))
            {
                meanings[column] = Some(meaning);
            }
        }
        meanings
    }

    /// For each row of the body, whether the export says that it is no student.
    pub(super) fn other_rows(&self, header: &Row, body: &[Row]) -> Vec<bool> {
        let leading = self.leading_rows(header, body);
        let next_section = body.iter().position(|row| row.filled() == 1).unwrap_or(body.len());
        let is_other = |(index, row): (usize, &Row)| {
            let under = |heading| find(header, heading).map(|column| row.cell(column));
            self.not_students.iter().any(|rule| match *rule {
                Rule::LeadingWithout(_) => index < leading,
                Rule::Is(heading, values) => under(heading).is_some_and(|cell| {
                    values.iter().any(|value| cell.eq_ignore_ascii_case(value))
                }),
                Rule::IsNot(heading, value) => {
                    under(heading).is_some_and(|cell| !cell.eq_ignore_ascii_case(value))
                }
                Rule::EndsWith(heading, ending) => {
                    under(heading).is_some_and(|cell| cell.ends_with(ending))
                }
                Rule::InLaterSection => index >= next_section,
            })
        };
        body.iter().enumerate().map(is_other).collect()
    }

    pub(super) fn leading_rows(&self, header: &Row, body: &[Row]) -> usize {
        let lacks = |row: &Row, rule: &Rule| {
            let is_empty = |heading: &&str| {
                find(header, heading).is_none_or(|column| row.cell(column).is_empty())
            };
            matches!(rule, Rule::LeadingWithout(headings) if headings.iter().all(is_empty))
        };
        // A list that was typed under the same headings may just lack a student's id.
        let is_of_figures = |row: &Row| {
            row.cell(0).is_empty() && row.cell(1).is_empty()
                || is_summary(row.first_text())
                || row.texts().skip(1).any(|cell| cell.contains(char::is_numeric))
        };
        body.iter()
            .take_while(|row| {
                is_of_figures(row) && self.not_students.iter().any(|rule| lacks(row, rule))
            })
            .count()
    }
}
