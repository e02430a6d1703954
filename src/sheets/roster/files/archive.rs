//! The zip and the XML that xlsx and ods files are made of.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::sheets::roster::error::RosterError;

pub(crate) const MAX_UNPACKED: u64 = 20 << 20;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// It unpacks the archive, since the sizes that an archive states can be false.
pub(super) fn check_unpacked_size(archive: &mut Archive<'_>) -> Result<(), RosterError> {
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(RosterError::UnpacksTooLarge)?;
    }
    Ok(())
}

pub(crate) fn part(archive: &mut Archive<'_>, path: &str) -> Option<String> {
    io::read_to_string(archive.by_name(path).ok()?).ok()
}

/// An XML attribute, whatever its prefix.
pub(crate) fn attribute(element: &quick_xml::events::BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes().flatten();
    let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

pub(crate) fn damaged<E>(_: E) -> RosterError {
    RosterError::BadWorkbook
}
