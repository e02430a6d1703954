//! The sheets of an xlsx file.

use std::{collections::HashSet, io::Cursor};

use calamine::{Data, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::{
    archive::{Archive, attribute, damaged, part},
    grid::{Grid, visible_sheets},
};
use crate::sheets::roster::error::RosterError;

/// It reads cell by cell. As one range, a stray cell in the far corner would take gigabytes.
pub(crate) fn sheets(file: &[u8], archive: &mut Archive<'_>) -> Result<Vec<Grid>, RosterError> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let mut grids = Vec::new();
    for name in visible_sheets(&workbook) {
        let mut grid = Grid::named(&name);
        // A chart has a sheet too, without cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            grid.set(cell.get_position(), &Data::from(cell.get_value().clone()));
        }
        drop(cells);
        grid.spread(workbook.merge_cells_by_sheet_name(&name).unwrap_or_default());
        grid.hidden = hidden_rows(archive, &name).unwrap_or_default();
        grids.push(grid);
    }
    Ok(grids)
}

/// calamine does not say which rows are hidden.
fn hidden_rows(archive: &mut Archive<'_>, sheet: &str) -> Option<HashSet<u32>> {
    let id = look_up(&part(archive, "xl/workbook.xml")?, "sheet", ("name", sheet), "id")?;
    let links = part(archive, "xl/_rels/workbook.xml.rels")?;
    let target = look_up(&links, "Relationship", ("Id", &id), "Target")?;
    let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);

    let xml = part(archive, &path)?;
    let is_hidden =
        |row: &BytesStart<'_>| matches!(attribute(row, "hidden").as_deref(), Some("1" | "true"));
    let index = |row: BytesStart<'_>| attribute(&row, "r")?.parse::<u32>().ok()?.checked_sub(1);
    Some(elements(&xml, "row").filter(is_hidden).filter_map(index).collect())
}

/// The attribute `wanted`, of the element whose `key` has this value.
fn look_up(xml: &str, element: &str, (key, value): (&str, &str), wanted: &str) -> Option<String> {
    let has_key = |found: &BytesStart<'_>| attribute(found, key).as_deref() == Some(value);
    attribute(&elements(xml, element).find(has_key)?, wanted)
}

fn elements<'a>(xml: &'a str, name: &str) -> impl Iterator<Item = BytesStart<'a>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let events = std::iter::from_fn(move || reader.read_event().ok());
    events.take_while(|event| *event != Event::Eof).filter_map(move |event| match event {
        Event::Start(found) | Event::Empty(found) if found.local_name().as_ref() == name => {
            Some(found)
        }
        _ => None,
    })
}
