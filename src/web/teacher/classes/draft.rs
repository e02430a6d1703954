//! A class list that is being previewed. It is kept in memory, and never reaches the disk.

use encoding_rs::Encoding;

use crate::{
    class::Newcomer,
    room::TokenHash,
    sheets::roster::{Doubt, Layout, Roster, Source},
    store::TeacherId,
    web::problem::Problem,
};

/// By whose each one is, and the token in its address.
pub(crate) type Drafts = moka::sync::Cache<(TeacherId, TokenHash), Draft>;

#[derive(Clone)]
pub(crate) struct Draft {
    pub name: String,
    /// The class that it is a newer list of.
    pub class: Option<i64>,
    pub roster: Roster,
    /// Those of the roster's that are about the file, and not about what is in it.
    pub file_doubts: Vec<Doubt>,
    /// The file and the encoding that it was read in, if it could be in another.
    pub text_file: Option<(Vec<u8>, &'static Encoding)>,
    /// Why it could not be saved.
    pub refusal: Option<Problem>,
    /// The teacher has finished with it, and is to see what it would change.
    pub is_checked: bool,
}

impl Draft {
    pub fn new(source: Source, file: Vec<u8>, layout: Option<Layout>) -> Self {
        Self {
            name: String::new(),
            class: None,
            file_doubts: source.doubts.clone(),
            text_file: source.encoding.map(|encoding| (file, encoding)),
            roster: Roster::of(source, layout),
            refusal: None,
            is_checked: false,
        }
    }

    pub fn students(&self) -> Result<Vec<Newcomer>, Problem> {
        self.roster.check_size()?;
        let mut students = Vec::new();
        for entry in self.roster.students() {
            let line = self.roster.rows[entry.row].line;
            let checked = Newcomer::checked(&entry.name, &entry.group);
            students.push(checked.map_err(|rejection| Problem::InLine(line, rejection))?);
        }
        Ok(students)
    }

    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        let cells = self.roster.rows.iter().flat_map(|row| &row.cells);
        let text: usize = cells.map(|cell| size_of::<String>() + cell.len()).sum();
        2 * text + self.text_file.as_ref().map_or(0, |(file, _)| file.len())
    }
}
