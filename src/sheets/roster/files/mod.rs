//! Turns a file's bytes into rows of text, whatever its kind.

pub(super) mod archive;
pub(super) mod delimited;
mod grid;
mod ods;
mod workbook;
mod xls;
mod xlsx;

use encoding_rs::Encoding;

use super::{
    doubt::Doubt,
    error::{FileKind, RosterError},
    row::{MAX_FILE, MAX_ROWS, Source},
};
use crate::sheets::encoding::{Region, TextEncoding};

/// `chosen` is the teacher's choice of encoding.
pub(crate) fn read(
    file: &[u8],
    region: Region,
    chosen: Option<&'static Encoding>,
) -> Result<Source, RosterError> {
    let source = match file {
        _ if file.len() > MAX_FILE => return Err(RosterError::TooLarge),
        [b'P', b'K', 3, 4, ..] => workbook::read_zipped(file)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::choose(xls::sheets(file)?)?,
        [b'%', b'P', b'D', b'F', ..] => return Err(RosterError::WrongKind(FileKind::Pdf)),
        _ => read_text(file, region, chosen)?,
    };
    if source.rows.len() > MAX_ROWS {
        return Err(RosterError::TooLong);
    }
    Ok(source)
}

fn read_text(
    file: &[u8],
    region: Region,
    chosen: Option<&'static Encoding>,
) -> Result<Source, RosterError> {
    let TextEncoding { encoding, is_guess } = chosen.map_or_else(
        || TextEncoding::of(file, region),
        |encoding| TextEncoding { encoding, is_guess: false },
    );
    let text = encoding.decode(file).0;
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if chosen.is_none()
        && text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\0')
    {
        return Err(RosterError::WrongKind(FileKind::Binary));
    }
    // The wrong encoding leaves other control characters. The teacher has to see them, to choose another.
    let is_garbled = |c: char| c.is_control() && !c.is_ascii_whitespace();
    let mut source = delimited::read(&text.replace(is_garbled, "\u{fffd}"))?;
    let is_in_doubt = is_guess || text.contains(is_garbled);
    if is_in_doubt {
        source.doubts.insert(0, Doubt::GuessedEncoding);
    }
    if is_in_doubt || chosen.is_some() || (!file.is_ascii() && Encoding::for_bom(file).is_none()) {
        source.encoding = Some(encoding);
    }
    Ok(source)
}
