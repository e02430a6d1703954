//! How a map's positions lie in lines, and what each one shows.

use std::collections::BTreeMap;

use askama::{Template, filters::HtmlSafe};

use crate::{
    map::{BlankMap, Marks, Pattern, Piles, Shape},
    nim::{Look, Setup},
    say,
    text::{Language, Text},
    view::{MapSoFar, MarkTally},
    web::ui::turn::gap,
};

/// The lengths that a strip's lines may have, the best first.
const NARROW_LINES: [usize; 4] = [7, 6, 8, 5];
const WIDE_LINES: [usize; 4] = [9, 11, 10, 13];
const WIDEST_LINES: [usize; 4] = [19, 17, 20, 23];
/// A longer strip gets the widest lines on a projector.
const MOST_IN_WIDE_LINES: usize = 66;
/// About this many figures fit in a line of a list.
const FIGURES_IN_A_NARROW_LINE: usize = 16;
const FIGURES_IN_A_WIDE_LINE: usize = 24;
const FIGURES_IN_THE_WIDEST_LINE: usize = 48;

/// A position as a form sends it: `7`, or `1-2`.
pub(crate) fn place_name(piles: &[u16]) -> String {
    piles.iter().map(u16::to_string).collect::<Vec<_>>().join("-")
}

/// Several piles as they are written in a cell: "1, 2". The end of the game is "0".
pub(super) fn bare_figures(piles: &[u16]) -> String {
    let figures = say::map::figures(piles);
    if figures.is_empty() { "0".to_owned() } else { figures.join(", ") }
}

pub(crate) struct MapCells<'a> {
    pub(super) t: &'a Language,
    pub(super) blank: &'a BlankMap,
    pub(super) marks: &'a Marks,
    /// The board whose players' numbers go on the cells.
    pub(super) seen_on: &'a Setup,
    length: usize,
    is_wide: bool,
    ringed: Vec<Piles>,
    /// Where the moves from the chosen position lead.
    reached: Vec<Piles>,
    pub(super) tallies: BTreeMap<Piles, MarkTally>,
    /// Each tally's number is written by its cell.
    pub(super) shows_counts: bool,
}

pub(super) struct Cell<'a> {
    pub piles: &'a Piles,
    /// It is empty on a grid, whose edges have the numbers.
    pub text: String,
    pub is_ringed: bool,
    pub is_reached: bool,
    pub mark: Option<bool>,
}

impl Cell<'_> {
    /// It is a class in the style sheet, and a value that a form sends.
    pub fn mark_name(&self) -> &'static str {
        match self.mark {
            Some(true) => "gold",
            Some(false) => "won",
            None => "clear",
        }
    }
}

/// Choosing what to show.
impl<'a> MapCells<'a> {
    pub fn new(t: &'a Language, blank: &'a BlankMap, marks: &'a Marks) -> Self {
        Self {
            t,
            blank,
            marks,
            seen_on: &blank.setup,
            length: blank.positions.len(),
            is_wide: false,
            ringed: Vec::new(),
            reached: Vec::new(),
            tallies: BTreeMap::new(),
            shows_counts: false,
        }
    }

    /// Lays it out for a projector.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// A debrief's map, under the numbers that the class knows the positions by.
    pub fn so_far(t: &'a Language, map: &'a MapSoFar) -> Self {
        Self { length: map.length, seen_on: &map.setup, ..Self::new(t, &map.blank, &map.marks) }
    }

    pub fn ringing(self, ringed: &[Piles]) -> Self {
        Self { ringed: ringed.to_vec(), ..self }
    }

    /// Rings a position, and shows where its moves lead.
    pub fn choosing(self, at: &Piles) -> Self {
        let reached = self.blank.moves_from(at).into_iter().map(|(_, left)| left).collect();
        Self { ringed: vec![at.clone()], reached, ..self }
    }

    pub fn reaching(self, reached: Vec<Piles>) -> Self {
        Self { reached, ..self }
    }

    /// Fills each coin by the share of the class that marked it gold.
    pub fn filled(self, tallies: &BTreeMap<Piles, MarkTally>) -> Self {
        Self { tallies: tallies.clone(), ..self }
    }

    /// Writes by each position how many chose it.
    pub fn counting(self, guesses: &BTreeMap<Piles, usize>) -> Self {
        let marked = guesses.values().sum();
        let tally = |(piles, &gold): (&Piles, &usize)| (piles.clone(), MarkTally { gold, marked });
        Self { tallies: guesses.iter().map(tally).collect(), shows_counts: true, ..self }
    }

    /// Each button sends its position, in the field with this name.
    pub fn buttons(self, field: &'static str) -> MapButtons<'a> {
        MapButtons { cells: self, field }
    }
}

/// Laying it out.
impl<'a> MapCells<'a> {
    /// From the top. A grid has its end at the bottom left, as the queen's board does.
    pub(super) fn lines(&self) -> Vec<Vec<Cell<'a>>> {
        let mut shown: Vec<&Piles> = self.blank.positions.iter().take(self.length).collect();
        if self.is_grid() {
            shown.sort_by_key(|piles| (std::cmp::Reverse(piles[1]), piles[0]));
        }
        let line = |line: &[&'a Piles]| line.iter().map(|piles| self.cell(piles)).collect();
        shown.chunks(self.columns()).map(line).collect()
    }

    pub(super) fn is_grid(&self) -> bool {
        matches!(self.blank.shape, Shape::Grid { .. })
    }

    pub(super) fn columns(&self) -> usize {
        let is_long = self.length > MOST_IN_WIDE_LINES;
        match self.blank.shape {
            Shape::Grid { across, .. } => usize::from(across) + 1,
            Shape::List => {
                let room = match (self.is_wide, is_long) {
                    (false, _) => FIGURES_IN_A_NARROW_LINE,
                    (true, false) => FIGURES_IN_A_WIDE_LINE,
                    (true, true) => FIGURES_IN_THE_WIDEST_LINE,
                };
                (room / (self.most_figures() + 1)).max(1)
            }
            Shape::Strip => self.hiding_the_period(match (self.is_wide, is_long) {
                (false, _) => NARROW_LINES,
                (true, false) => WIDE_LINES,
                (true, true) => WIDEST_LINES,
            }),
        }
    }

    /// The gold positions fall into columns if a line's length shares a factor with their period.
    fn hiding_the_period(&self, lengths: [usize; 4]) -> usize {
        let Some(Pattern::Remainders { divisor, .. }) = self.blank.rule() else {
            return lengths[0];
        };
        let period = usize::from(divisor);
        let is_coprime =
            |&length: &usize| (2..=length).all(|factor| length % factor > 0 || period % factor > 0);
        let is_uneven = |&length: &usize| length % period > 0 && period % length > 0;
        lengths
            .into_iter()
            .find(is_coprime)
            .or(lengths.into_iter().find(is_uneven))
            .unwrap_or(lengths[0])
    }

    /// The most piles that one position of a list names.
    pub(super) fn most_figures(&self) -> usize {
        let shown = self.blank.positions.iter().take(self.length);
        shown.map(|piles| say::map::figures(piles).len()).fold(1, usize::max)
    }

    fn cell(&self, piles: &'a Piles) -> Cell<'a> {
        let text = match self.blank.shape {
            Shape::Strip => say::as_seen(self.seen_on, piles[0]).to_string(),
            Shape::Grid { .. } => String::new(),
            Shape::List => bare_figures(piles),
        };
        Cell {
            piles,
            text,
            is_ringed: self.ringed.contains(piles),
            is_reached: self.reached.contains(piles),
            mark: self.marks.get(piles).copied(),
        }
    }

    pub(super) fn has_queen(&self) -> bool {
        self.blank.setup.look == Look::Queen
    }

    pub(super) fn name_of(&self, piles: &[u16]) -> Text {
        say::map::place_as_seen(self.t, self.seen_on, piles)
    }
}

#[derive(Template)]
#[template(path = "ui/map/buttons.html")]
pub(crate) struct MapButtons<'a> {
    cells: MapCells<'a>,
    field: &'static str,
}

impl HtmlSafe for MapButtons<'_> {}

impl MapButtons<'_> {
    /// What a screen reader says of a position.
    fn spoken(&self, mark: Option<bool>, place: Text) -> String {
        let t = self.cells.t;
        match mark {
            Some(true) => t.map_cell_gold(place),
            Some(false) => t.map_cell_won(place),
            None => t.map_cell_clear(place),
        }
        .plain()
    }

    /// It begins with what is written on the button, so that it can be asked for by voice.
    fn label(&self, cell: &Cell<'_>) -> String {
        let name = if cell.text.is_empty() {
            self.cells.name_of(cell.piles)
        } else {
            Text::symbols(&cell.text)
        };
        self.spoken(cell.mark, name)
    }

    /// Its number in the map's own order, and then those of the positions that its moves leave.
    fn moves(&self, piles: &Piles) -> String {
        let blank = self.cells.blank;
        let left = blank.different_moves_from(piles).into_iter().map(|(_, left)| left);
        let places =
            [piles.clone()].into_iter().chain(left).filter_map(|piles| blank.place_of(&piles));
        places.map(|place| place.to_string()).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Board;

    #[test]
    fn no_line_of_a_strip_lines_the_gold_numbers_up() {
        let ranges = (2..30).map(|most| format!("1-{most}"));
        for take in ranges.chain(["1,3,4", "2,4,7", "1,4", "2-4"].map(String::from)) {
            let setup = Setup::new(Board::parse("100", &take).unwrap(), None).unwrap();
            let (blank, marks) = (BlankMap::of(&setup).unwrap(), Marks::new());
            let Some(Pattern::Remainders { divisor, .. }) = blank.rule() else { panic!("{take}") };
            let cells = || MapCells::new(Language::english(), &blank, &marks);
            for columns in [cells(), cells().wide(), MapCells { length: 25, ..cells().wide() }]
                .map(|cells| cells.columns())
            {
                let period = usize::from(divisor);
                assert!(
                    columns % period > 0 && period % columns > 0,
                    "{take} in lines of {columns}"
                );
            }
        }
    }
}
