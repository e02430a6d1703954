//! The table in which a teacher mends a class list, and reading what they did in it.
//!
//! The form carries all that it was drawn from, so the server need remember nothing.

use askama::Template;
use axum::response::Response;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::draft::Draft;
use crate::{
    room::Field,
    say,
    sheets::{
        Region,
        roster::{self, Entry, Layout, Role, Source, Top, Why, width},
    },
    text::{Language, Text},
    web::{
        forms::{Flag, Form},
        page::Page,
        problem::Problem,
    },
};

#[derive(Template)]
#[template(path = "teacher/classes/preview.html")]
struct PreviewPage {
    page: Page,
    draft: Draft,
    /// Those that have anything in them.
    columns: Vec<usize>,
}

pub(super) fn show(mut page: Page, draft: Draft) -> Result<Response, Problem> {
    if let Some(problem) = draft.refusal.clone() {
        page = page.refused(problem)?;
    }
    let rows = &draft.roster.rows;
    let is_used = |&column: &usize| rows.iter().any(|row| !row.cell(column).is_empty());
    let columns = (0..width(rows)).filter(is_used).collect();
    Ok(page.show(|page| PreviewPage { page, draft, columns }))
}

impl PreviewPage {
    fn heading_of(&self, column: &usize) -> &str {
        let roster = &self.draft.roster;
        roster.layout.top.header(&roster.rows).map_or("", |header| header.cell(*column))
    }

    /// The line that is the header, or that would be.
    fn top_line(&self) -> usize {
        let roster = &self.draft.roster;
        roster.rows.get(roster.layout.top.titles).map_or(1, |row| row.line)
    }

    /// Those that are offered, and the one in use.
    fn encodings(&self, in_use: &'static Encoding) -> Vec<(&'static Encoding, Text)> {
        use encoding_rs as all;
        let t = self.page.t;
        let mut offered = vec![
            (all::UTF_8, t.encoding_unicode()),
            (all::UTF_16LE, t.encoding_unicode()),
            (all::UTF_16BE, t.encoding_unicode()),
            (all::WINDOWS_1252, t.encoding_western()),
            (all::MACINTOSH, t.encoding_western()),
            (all::WINDOWS_1250, t.encoding_central()),
            (all::ISO_8859_2, t.encoding_central()),
            (all::WINDOWS_1257, t.encoding_baltic()),
            (all::WINDOWS_1251, t.encoding_cyrillic()),
            (all::WINDOWS_1253, t.encoding_greek()),
            (all::WINDOWS_1254, t.encoding_turkish()),
            (all::WINDOWS_1255, t.encoding_hebrew()),
            (all::WINDOWS_1256, t.encoding_arabic()),
            (all::WINDOWS_1258, t.encoding_vietnamese()),
            (all::WINDOWS_874, t.encoding_thai()),
            (all::GBK, t.encoding_simplified_chinese()),
            (all::BIG5, t.encoding_traditional_chinese()),
            (all::SHIFT_JIS, t.encoding_japanese()),
            (all::EUC_KR, t.encoding_korean()),
        ];
        if offered.iter().all(|(encoding, _)| *encoding != in_use) {
            offered.push((in_use, t.encoding_other()));
        }
        offered
    }
}

fn as_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn as_base64(file: &[u8]) -> String {
    BASE64.encode(file)
}

/// Ends the names of an entry's fields.
fn key(entry: &Entry) -> String {
    format!("{}_{}", entry.row, entry.column)
}

fn role_label(t: &Language, role: &Role) -> Text {
    match role {
        Role::Unused => t.preview_role_unused(),
        Role::Name => t.preview_role_name(),
        Role::First => t.preview_role_first(),
        Role::Middle => t.preview_role_middle(),
        Role::Last => t.preview_role_last(),
        Role::Team => t.preview_role_team(),
        Role::NameAndTeam => t.preview_role_name_and_team(),
        Role::Members => t.preview_role_members(),
    }
}

fn reason(t: &Language, why: &Why) -> Text {
    match why {
        Why::Title => t.preview_why_title(),
        Why::Heading => t.preview_why_heading(),
        Why::NotAStudent | Why::NotInClass => t.preview_why_not_a_student(),
        Why::NoName => t.preview_why_no_name(),
        Why::TooLong => t.preview_why_too_long(Field::Name.limit()),
        Why::Hidden => t.preview_why_hidden(),
        Why::Repeated => t.preview_why_repeated(),
        Why::Unticked => Text::default(),
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PreviewFields {
    name: String,
    list: Option<i64>,
    save: Flag,

    // What the table was drawn from. The first three are JSON.
    rows: String,
    doubts: String,
    shown_layout: String,
    file: String,
    shown_encoding: String,

    // What the teacher says of it. `role_N`, `keep_K`, `name_K` and `team_K` are read apart.
    header: Flag,
    encoding: String,
}

/// The draft as the teacher has mended it, and whether it is to be saved.
pub(super) fn read(form: &Form, region: Region) -> Result<(Draft, bool), Problem> {
    let fields: PreviewFields = form.read()?;
    let source = fields.source()?;
    let file = BASE64.decode(&fields.file).map_err(|_| Problem::bad_field("file", &fields.file))?;
    let shown_layout: Layout = from_json("shown_layout", &fields.shown_layout)?;
    let layout = fields.chosen_layout(form, &source, &shown_layout);
    let shown = Draft::new(source.clone(), file.clone(), Some(shown_layout.clone()));
    let encoding = Encoding::for_label(fields.encoding.as_bytes());
    // What the teacher has not seen is not saved.
    let wants_saving =
        fields.save.is_set() && encoding == source.encoding && layout == shown_layout;
    let mut draft = if encoding != source.encoding {
        // A header may only now be readable, so the layout is worked out again.
        Draft::new(roster::read(&file, region, encoding)?, file, None)
    } else {
        Draft::new(source, file, Some(layout))
    };
    keep_edits(form, &shown.roster.entries, &mut draft.roster.entries);
    draft.roster.reconsider();
    draft.name = fields.name;
    draft.class = fields.list;
    Ok((draft, wants_saving))
}

impl PreviewFields {
    fn source(&self) -> Result<Source, Problem> {
        let doubts =
            if self.doubts.is_empty() { Vec::new() } else { from_json("doubts", &self.doubts)? };
        let encoding = Encoding::for_label(self.shown_encoding.as_bytes());
        Ok(Source::checked(from_json("rows", &self.rows)?, doubts, encoding)?)
    }

    fn chosen_layout(&self, form: &Form, source: &Source, shown: &Layout) -> Layout {
        let fields = form.by_name();
        let role = |column: usize| {
            let chosen = fields.get(&*format!("role_{column}"));
            chosen.and_then(|role| serde_plain::from_str(role).ok()).unwrap_or(shown.role(column))
        };
        let top = Top { has_header: self.header.is_set(), ..shown.top };
        Layout { top, roles: (0..width(&source.rows)).map(role).collect() }
    }
}

fn from_json<T: DeserializeOwned>(field: &str, json: &str) -> Result<T, Problem> {
    serde_json::from_str(json).map_err(|_| Problem::bad_field(field, json))
}

/// Whatever differs from the table as it was `shown` is the teacher's, and outlasts a new layout.
fn keep_edits(form: &Form, shown: &[Entry], entries: &mut [Entry]) {
    let fields = form.by_name();
    for before in shown {
        let field = |prefix: &str| fields.get(&*format!("{prefix}_{}", key(before))).copied();
        let Some(name) = field("name") else { continue };
        let has_same_cell =
            |entry: &Entry| (entry.row, entry.column) == (before.row, before.column);
        let in_same_row = || entries.iter().position(|entry| entry.row == before.row);
        let Some(index) = entries.iter().position(has_same_cell).or_else(in_same_row) else {
            continue;
        };
        let entry = &mut entries[index];
        if name != before.name {
            name.clone_into(&mut entry.name);
        }
        if let Some(team) = field("team").filter(|team| *team != before.group) {
            team.clone_into(&mut entry.group);
        }
        let is_ticked = field("keep").is_some();
        if is_ticked != before.is_kept() {
            entry.left_out = (!is_ticked).then_some(Why::Unticked);
        }
    }
}
