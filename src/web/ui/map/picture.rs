//! A map that is only to be looked at, as SVG, so that one drawing fits a phone and a projector.

use askama::{Template, filters::HtmlSafe};

use super::cells::{Cell, MapCells};
use crate::{text::Text, view::MarkTally, web::ui::layout::CELL};

/// The distance from one cell to the next. It leaves room for rings.
const PITCH: usize = CELL + 6;
const FIGURE_WIDTH: usize = 19;
/// A grid has its numbers in a margin of this width.
const MARGIN: usize = 24;
/// A small map is centred on a canvas of so many cells, so that it is not blown up.
const LEAST_COLUMNS: usize = 6;

#[derive(Template)]
#[template(path = "ui/map/picture.html")]
pub(crate) struct MapPicture<'a> {
    cells: MapCells<'a>,
    lines: Vec<Vec<Cell<'a>>>,
    /// Of one cell.
    width: usize,
    margin: usize,
}

impl HtmlSafe for MapPicture<'_> {}

impl<'a> MapCells<'a> {
    pub fn picture(self) -> MapPicture<'a> {
        MapPicture::new(self)
    }
}

impl<'a> MapPicture<'a> {
    fn new(cells: MapCells<'a>) -> Self {
        let (width, margin) = match (cells.is_grid(), cells.most_figures()) {
            (true, _) => (CELL, MARGIN),
            (false, 1) => (CELL, 0),
            (false, figures) => (FIGURE_WIDTH * (figures + 1), 0),
        };
        Self { lines: cells.lines(), cells, width, margin }
    }

    fn x(&self, &column: &usize) -> usize {
        self.margin + column * (self.width + PITCH - CELL)
    }

    fn view_box(&self) -> String {
        let width = self.x(&self.lines[0].len());
        let canvas = width.max(LEAST_COLUMNS * PITCH);
        format!(
            "-{} -8 {} {}",
            (canvas - width) / 2 + 4,
            canvas + 8,
            self.lines.len() * PITCH + self.margin + 10
        )
    }

    fn tally(&self, cell: &Cell<'_>) -> Option<MarkTally> {
        self.cells.tallies.get(cell.piles).copied()
    }

    fn description(&self) -> Text {
        let (t, cells) = (self.cells.t, &self.cells);
        let shown = || self.lines.iter().flatten();
        if !cells.shows_counts && !cells.tallies.is_empty() {
            let share = |cell: &Cell<'_>| {
                let tally = self.tally(cell).filter(|tally| tally.gold > 0)?;
                Some(t.map_picture_share(cells.name_of(cell.piles), tally.gold, tally.marked))
            };
            return t.paragraph([t.map_label()].into_iter().chain(shown().filter_map(share)));
        }
        let gold: Vec<Text> = shown()
            .filter(|cell| cell.mark == Some(true))
            .map(|cell| cells.name_of(cell.piles))
            .collect();
        if gold.is_empty() { t.map_picture_no_gold() } else { t.map_picture_gold(t.series(gold)) }
    }
}

/// How high the gold stands in a coin.
fn fill(tally: &MarkTally) -> usize {
    (CELL * tally.gold).div_ceil(tally.marked.max(1))
}
