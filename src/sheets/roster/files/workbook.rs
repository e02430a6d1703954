//! Which sheet of a workbook to read.

use std::io::Cursor;

use zip::ZipArchive;

use super::{
    archive::{check_unpacked_size, damaged, part},
    grid::Grid,
    ods, xlsx,
};
use crate::sheets::roster::{
    doubt::Doubt, error::RosterError, row::Source, table::reading::Roster,
};

/// An xlsx or an ods file.
pub(crate) fn read_zipped(file: &[u8]) -> Result<Source, RosterError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if part(&mut archive, "META-INF/manifest.xml")
        .is_some_and(|parts| parts.contains("encryption-data"))
    {
        return Err(RosterError::Password);
    }
    choose(match part(&mut archive, "content.xml") {
        Some(content) => ods::sheets(&content)?,
        None => xlsx::sheets(file, &mut archive)?,
    })
}

/// The first sheet with a header and names, or else the first with any names.
pub(super) fn choose(grids: Vec<Grid>) -> Result<Source, RosterError> {
    let mut lists = Vec::new();
    for grid in &grids {
        let roster = Roster::of(grid.source(), None);
        if roster.students().next().is_some() {
            lists.push((grid, roster.layout.top.has_header));
        }
    }
    let with_header = lists.iter().find(|(_, has_header)| *has_header);
    let &(grid, has_header) = with_header.or(lists.first()).ok_or(RosterError::NoNames)?;
    let mut source = grid.source();
    if lists.iter().filter(|(_, other)| *other == has_header).count() > 1 {
        source.doubts.push(Doubt::OtherSheets { read: grid.name.clone() });
    }
    Ok(source)
}
