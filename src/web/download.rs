//! A file for the teacher to keep.

use std::{
    fs::File,
    io::{self, BufWriter, Cursor, Seek, Write},
    path::PathBuf,
};

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use tokio_util::{io::ReaderStream, sync::CancellationToken};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{app::App, problem::Problem};
use crate::{sheets, view::Sheet};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// Characters that some file system refuses in a name.
const UNSAFE_IN_FILE_NAMES: &str = r#"\/:*?"<>|"#;
const MOST_TITLE_CHARACTERS: usize = 50;
/// A file is sent this many bytes at a time.
const CHUNK: usize = 64 * 1024;

pub(crate) struct Download {
    content_type: &'static str,
    length: u64,
    body: Body,
}

/// Where an export is written before it is sent: a file with no name, so that it takes no memory and
/// no crash can leave it behind. Writing fails once the request has been dropped.
pub(crate) struct Spool {
    file: File,
    folder: PathBuf,
    abandoned: CancellationToken,
    has_refused: bool,
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A workbook's writer tries to finish as it is dropped, and prints to the console if it cannot.
        if self.has_refused {
            return Ok(bytes.len());
        }
        let outcome = if self.abandoned.is_cancelled() {
            Err(io::Error::other("nobody is waiting for it"))
        } else {
            self.file.write_all(bytes)
        };
        self.has_refused = outcome.is_err();
        outcome.map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Spool {
    pub fn csv(mut self, sheet: &Sheet<'_>) -> Result<Download, Problem> {
        sheets::csv(sheet, &mut self).map_err(|error| self.failed(error))?;
        self.finish("text/csv; charset=utf-8")
    }

    pub fn xlsx(mut self, all: &[Sheet<'_>]) -> Result<Download, Problem> {
        let (folder, abandoned) = (self.folder.clone(), self.abandoned.clone());
        let written = sheets::xlsx(all, &folder, || !abandoned.is_cancelled(), &mut self);
        written.map_err(|error| self.failed(error))?;
        self.finish(XLSX)
    }

    pub fn json(mut self, value: &impl Serialize) -> Result<Download, Problem> {
        let mut out = BufWriter::with_capacity(CHUNK, &mut self);
        let written = serde_json::to_writer(&mut out, value).map_err(io::Error::from);
        let written = written.and_then(|()| out.flush());
        drop(out);
        written.map_err(|error| self.failed(error))?;
        self.finish("application/json")
    }

    /// Each file has a name and a text.
    pub fn zip(
        mut self,
        files: impl Iterator<Item = (String, String)>,
    ) -> Result<Download, Problem> {
        let pack = || {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, text) in files {
                archive.start_file(safe_name(&name), SimpleFileOptions::default())?;
                archive.write_all(text.as_bytes())?;
            }
            io::Result::Ok(archive.finish()?.into_inner())
        };
        pack().and_then(|bytes| self.write_all(&bytes)).map_err(|error| self.failed(error))?;
        self.finish("application/zip")
    }

    fn finish(mut self, content_type: &'static str) -> Result<Download, Problem> {
        if self.has_refused {
            return Err(self.failed("a part of it is missing"));
        }
        let length = self.file.stream_position().map_err(|error| self.failed(error))?;
        self.file.rewind().map_err(|error| self.failed(error))?;
        let chunks = ReaderStream::with_capacity(tokio::fs::File::from_std(self.file), CHUNK);
        Ok(Download { content_type, length, body: Body::from_stream(chunks) })
    }

    fn failed(&self, error: impl std::fmt::Display) -> Problem {
        if self.abandoned.is_cancelled() { Problem::Busy } else { not_written(error) }
    }
}

impl Download {
    /// Exports queue by themselves, so that no lesson waits behind one.
    pub async fn export(
        app: &App,
        write: impl FnOnce(Spool) -> Result<Self, Problem> + Send + 'static,
    ) -> Result<Self, Problem> {
        let abandoned = CancellationToken::new();
        let _if_dropped = abandoned.clone().drop_guard();
        let folder = app.store.folder().to_owned();
        let work = move || {
            let file = tempfile::tempfile_in(&folder).map_err(not_written)?;
            write(Spool { file, folder, abandoned, has_refused: false })
        };
        app.exports.run(work).await?
    }

    /// It names no encoding, since it keeps the one that it came in.
    pub fn gradebook(bytes: Vec<u8>) -> Self {
        Self { content_type: "text/csv", length: bytes.len() as u64, body: bytes.into() }
    }

    /// `title` is what a teacher typed, and `plain_name` is in ASCII.
    pub fn named(self, title: &str, plain_name: &str) -> Response {
        let disposition = disposition(title, plain_name);
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CONTENT_DISPOSITION, &disposition),
        ];
        (headers, [(header::CONTENT_LENGTH, self.length)], self.body).into_response()
    }
}

fn not_written(error: impl std::fmt::Display) -> Problem {
    tracing::error!("an export could not be written: {error}");
    Problem::NotExported
}

fn safe_name(typed: &str) -> String {
    typed.replace(|c| UNSAFE_IN_FILE_NAMES.contains(c), "")
}

/// Offers the file under two names. Only the encoded one can hold the title.
fn disposition(title: &str, plain_name: &str) -> String {
    let safe_title: String = safe_name(title).chars().take(MOST_TITLE_CHARACTERS).collect();
    let full_name = format!("{safe_title} {plain_name}");
    let full_name = full_name.trim_start_matches([' ', '.']);
    let encoded: String = url::form_urlencoded::byte_serialize(full_name.as_bytes()).collect();
    let encoded = encoded.replace('+', "%20");
    format!("attachment; filename=\"{plain_name}\"; filename*=UTF-8''{encoded}")
}
