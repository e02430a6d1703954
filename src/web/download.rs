//! A file for the teacher to keep.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use super::problem::Problem;
use crate::{sheets, view::Sheet};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// Characters that some file system refuses in a name.
const UNSAFE_IN_FILE_NAMES: &str = r#"\/:*?"<>|"#;
const MOST_TITLE_CHARACTERS: usize = 50;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Format {
    /// It holds the first sheet only.
    Csv,
    Xlsx,
}

pub(crate) struct Download {
    pub content_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Download {
    pub fn of_sheets(format: Format, all: &[Sheet]) -> Result<Self, Problem> {
        Ok(match format {
            Format::Csv => {
                let bytes = sheets::csv(all.first().ok_or(Problem::NotFound)?).map_err(failed)?;
                Self { content_type: "text/csv; charset=utf-8", bytes }
            }
            Format::Xlsx => Self { content_type: XLSX, bytes: sheets::xlsx(all).map_err(failed)? },
        })
    }

    /// It names no encoding, since it keeps the one that it came in.
    pub fn gradebook(bytes: Vec<u8>) -> Self {
        Self { content_type: "text/csv", bytes }
    }

    /// `title` is what a teacher typed, and `plain_name` is in ASCII.
    pub fn named(self, title: &str, plain_name: &str) -> Response {
        let disposition = disposition(title, plain_name);
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CONTENT_DISPOSITION, &disposition),
        ];
        (headers, self.bytes).into_response()
    }
}

pub(crate) fn failed(error: impl std::fmt::Display) -> Problem {
    tracing::error!("an export could not be written: {error}");
    Problem::Internal
}

/// Offers the file under two names. Only the encoded one can hold the title.
fn disposition(title: &str, plain_name: &str) -> String {
    let safe_characters = title.chars().filter(|&c| !UNSAFE_IN_FILE_NAMES.contains(c));
    let safe_title: String = safe_characters.take(MOST_TITLE_CHARACTERS).collect();
    let full_name = format!("{safe_title} {plain_name}");
    let full_name = full_name.trim_start_matches([' ', '.']);
    let encoded: String = url::form_urlencoded::byte_serialize(full_name.as_bytes()).collect();
    let encoded = encoded.replace('+', "%20");
    format!("attachment; filename=\"{plain_name}\"; filename*=UTF-8''{encoded}")
}
