//! The pictures of an explanation, as SVG shapes on the felt.

use askama::{Template, filters::HtmlSafe};

use super::{
    board::piece_shape,
    layout::{CELL, Size},
};
use crate::{
    nim::{Columns, Groups, Link, Look, Mirror, NumberLine, Picture, Setup, Squares},
    say,
    text::Language,
};

/// Small pictures are centred on a canvas of this size, so that they are not blown up.
const LEAST_SIZE: Size = Size { width: 7 * CELL, height: 3 * CELL };
const MOST_GROUPS: u16 = 14;
const MOST_PIECES_IN_A_LINE: u16 = 8;
const LINKS_IN_A_LINE: usize = 3;
const MOST_LINKS: usize = 12;
/// Between pieces and the edge of the box that holds them.
const PADDING: usize = 4;

#[derive(Debug, Clone, Copy)]
struct Area {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl Area {
    fn square(x: usize, y: usize) -> Self {
        Self { x, y, width: CELL, height: CELL }
    }
}

/// How a cell looks. Each is a class in the style sheet.
#[derive(Debug, Clone, Copy)]
enum Style {
    Plain,
    /// What the picture is about: most often a lost position.
    Gold,
    /// It does not matter.
    Unknown,
    /// A circle round another cell.
    Ring,
    /// The pieces to take.
    Lit,
    /// The odd one out.
    Odd,
    /// Two takes that add up to the round sum.
    Pair,
    /// Only its text shows.
    Bare,
    Arrow,
    /// The mirror itself.
    Glass,
}

impl Style {
    fn gold_if(is_gold: bool) -> Self {
        if is_gold { Self::Gold } else { Self::Plain }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Gold => "gold",
            Self::Unknown => "unknown",
            Self::Ring => "ring",
            Self::Lit => "lit",
            Self::Odd => "odd",
            Self::Pair => "pair",
            Self::Bare => "bare",
            Self::Arrow => "arrow",
            Self::Glass => "glass",
        }
    }

    fn corner_radius(self) -> usize {
        if matches!(self, Self::Gold | Self::Ring) { 18 } else { 5 }
    }
}

enum Shape {
    Cell {
        area: Area,
        style: Style,
        text: String,
    },
    /// One of the shapes in `sprite.html`.
    Piece {
        x: usize,
        y: usize,
        name: &'static str,
    },
}

#[derive(Default, Template)]
#[template(path = "ui/drawing.html")]
pub(crate) struct Drawing {
    shapes: Vec<Shape>,
    /// Grows to hold each shape.
    size: Size,
}

impl HtmlSafe for Drawing {}

/// It is empty for the pictures that are a board or a chart instead.
pub(crate) fn drawing(t: &Language, setup: &Setup, picture: &Picture) -> Drawing {
    let mut drawing = Drawing::default();
    let piece = piece_shape(setup.look);
    match picture {
        Picture::NumberLine(line) => drawing.number_line(setup, line),
        Picture::Groups(groups) => drawing.groups(groups, piece),
        Picture::Chain { sum, start, links } => drawing.chain(setup, *sum, *start, links),
        Picture::Mirror(mirror) => drawing.mirror(mirror, piece),
        Picture::Columns(columns) => drawing.binary_columns(columns),
        Picture::Squares(squares) => drawing.chessboard(squares),
        Picture::Fibonacci { terms, .. } => drawing.sum(terms),
        Picture::Nearest(lost) => drawing.positions(t, setup.look, lost),
        Picture::Start | Picture::SmallestLost { .. } | Picture::Chances { .. } => {}
    }
    drawing
}

/// The canvas.
impl Drawing {
    fn view_box(&self) -> String {
        let width = self.size.width.max(LEAST_SIZE.width);
        let height = self.size.height.max(LEAST_SIZE.height);
        let left_margin = (width - self.size.width) / 2;
        let top_margin = (height - self.size.height) / 2;
        format!("-{left_margin} -{top_margin} {width} {height}")
    }

    fn grow_to_hold(&mut self, area: Area) {
        self.size.width = self.size.width.max(area.x + area.width);
        self.size.height = self.size.height.max(area.y + area.height);
    }

    fn cell(&mut self, area: Area, style: Style, text: impl ToString) {
        self.grow_to_hold(area);
        self.shapes.push(Shape::Cell { area, style, text: text.to_string() });
    }

    fn piece(&mut self, x: usize, y: usize, name: &'static str) {
        self.grow_to_hold(Area::square(x, y));
        self.shapes.push(Shape::Piece { x, y, name });
    }
}

/// The pictures.
impl Drawing {
    /// Every size of one pile, with the lost ones in gold.
    fn number_line(&mut self, setup: &Setup, line: &NumberLine) {
        let columns = if line.sizes.len() > 24 { 12 } else { 8 };
        let mut sizes = line.sizes.clone();
        if setup.look == Look::Counting {
            sizes.reverse();
        }
        for (index, (size, is_lost)) in sizes.into_iter().enumerate() {
            let area = Area::square(index % columns * CELL, index / columns * CELL);
            let style = Style::gold_if(is_lost);
            self.cell(area, style, say::as_seen(setup, size));
            if size == line.here {
                self.cell(area, Style::Ring, "");
            }
        }
    }

    /// Each group is a column. The spare pieces come first, since they are the ones to take.
    fn groups(&mut self, groups: &Groups, piece: &'static str) {
        if groups.size > MOST_PIECES_IN_A_LINE || groups.whole > MOST_GROUPS {
            return self.groups_in_figures(groups);
        }
        let mut columns = Vec::new();
        if groups.spare > 0 {
            columns.push((groups.spare, Style::Lit));
        }
        columns.extend(vec![(groups.size, Style::Plain); groups.whole.into()]);
        if groups.poisoned {
            columns.push((1, Style::Odd));
        }

        let width = CELL + 2 * PADDING;
        for (column, (count, style)) in columns.into_iter().enumerate() {
            let x = column * (width + PADDING);
            let height = usize::from(count) * CELL + 2 * PADDING;
            self.cell(Area { x, y: 0, width, height }, style, "");
            for row in 0..usize::from(count) {
                self.piece(x + PADDING, row * CELL + PADDING, piece);
            }
            self.cell(Area { x, y: height, width, height: 24 }, Style::Bare, count);
        }
    }

    /// For groups that are too big or too many to draw.
    fn groups_in_figures(&mut self, groups: &Groups) {
        let mut cells = Vec::new();
        if groups.spare > 0 {
            cells.push((groups.spare.to_string(), Style::Lit));
        }
        cells.push((format!("{} × {}", groups.whole, groups.size), Style::Plain));
        if groups.poisoned {
            cells.push(("1".to_owned(), Style::Odd));
        }

        let width = 3 * CELL;
        for (column, (text, style)) in cells.into_iter().enumerate() {
            let x = column * (width + PADDING);
            self.cell(Area { x, y: 0, width, height: CELL }, style, text);
        }
    }

    /// The end of a game on one pile: sizes, joined by arrows that show the takes.
    fn chain(&mut self, setup: &Setup, round_sum: u16, start: u16, links: &[Link]) {
        let (skipped, shown) = links.split_at(links.len().saturating_sub(MOST_LINKS));
        let start = skipped.last().map_or(start, |link| link.left);
        self.cell(Area::square(0, 0), Style::Plain, say::as_seen(setup, start));

        let width = 2 * CELL;
        for (index, link) in shown.iter().enumerate() {
            let x = CELL + index % LINKS_IN_A_LINE * (width + CELL);
            let y = index / LINKS_IN_A_LINE * (CELL + 24);
            let style = match link.takes[..] {
                [take, reply] if take + reply == round_sum => Style::Pair,
                _ => Style::Bare,
            };
            let takes: Vec<String> = link.takes.iter().map(u16::to_string).collect();
            self.cell(Area { x, y, width, height: 26 }, style, takes.join(" + "));
            self.cell(Area { x, y: y + 22, width, height: 18 }, Style::Arrow, "");
            let left = say::as_seen(setup, link.left);
            self.cell(Area::square(x + width, y), Style::gold_if(link.left_is_lost), left);
        }
    }

    /// Equal piles face each other across a mirror, with their letters on the outside.
    fn mirror(&mut self, mirror: &Mirror, piece: &'static str) {
        /// Between the two halves. The glass stands in the middle of it.
        const GAP: usize = 16;
        let longest = mirror.lines.iter().map(|&(size, _)| size).max().unwrap_or(0);
        let draws_pieces = longest <= MOST_PIECES_IN_A_LINE;
        let longest = usize::from(longest);
        let width = if draws_pieces { longest * CELL + 2 * PADDING } else { 2 * CELL };
        let height = CELL + 2 * PADDING;
        let full_width = 2 * (CELL + width) + GAP;

        for (line, (size, piles)) in mirror.lines.iter().enumerate() {
            let y = line * (height + PADDING);
            let style = if piles.len() == 2 { Style::Plain } else { Style::Lit };
            for (half, &pile) in piles.iter().enumerate() {
                let letter = Area { x: half * (full_width - CELL), y, width: CELL, height };
                self.cell(letter, Style::Bare, say::pile_letter(pile).plain());

                let area = Area { x: CELL + half * (width + GAP), y, width, height };
                if !draws_pieces {
                    self.cell(area, style, size);
                    continue;
                }
                self.cell(area, style, "");
                for from_glass in 0..usize::from(*size) {
                    let slot = if half == 0 { longest - 1 - from_glass } else { from_glass };
                    self.piece(area.x + PADDING + slot * CELL, y + PADDING, piece);
                }
            }
        }
        let height = self.size.height.max(8);
        self.cell(
            Area { x: CELL + width + GAP / 4, y: 0, width: GAP / 2, height },
            Style::Glass,
            "",
        );
        self.size.width = full_width;
    }

    /// Each pile's value in binary, above the nim-sum of them all.
    fn binary_columns(&mut self, columns: &Columns) {
        let largest = columns.piles.iter().map(|&(_, value)| value).fold(1, u16::max);
        let bits = largest.ilog2() as usize + 1;
        let shows_values = columns.piles.iter().any(|(size, value)| size != value);
        let label_width = if shows_values { 4 * CELL } else { 5 * CELL / 2 };
        let label_area = |y| Area { x: 0, y, width: label_width, height: CELL };
        let digit_area = |bit: usize, y| Area::square(label_width + (bits - 1 - bit) * CELL, y);
        let heading_height = 28;

        for (pile, &(size, value)) in columns.piles.iter().enumerate() {
            let y = heading_height + pile * CELL;
            let letter = say::pile_letter(pile).plain();
            let label = if shows_values {
                format!("{letter}: {size} → {value}")
            } else {
                format!("{letter}: {size}")
            };
            self.cell(label_area(y), Style::Bare, label);
            for bit in 0..bits {
                let digit = (value >> bit) & 1;
                let style = if digit == 1 { Style::Gold } else { Style::Unknown };
                self.cell(digit_area(bit, y), style, digit);
            }
        }

        let y = (columns.piles.len() + 1) * CELL;
        self.cell(label_area(y), Style::Bare, "⊕");
        for bit in 0..bits {
            let heading = Area { height: heading_height, ..digit_area(bit, 0) };
            self.cell(heading, Style::Bare, 1 << bit);
            let digit = (columns.sum >> bit) & 1;
            let style = if digit == 1 { Style::Odd } else { Style::Plain };
            self.cell(digit_area(bit, y), style, digit);
        }
    }

    /// The queen's board, with the safe squares in gold.
    fn chessboard(&mut self, squares: &Squares) {
        let top = squares.safe.len().saturating_sub(1);
        for (up, line) in squares.safe.iter().enumerate().rev() {
            for (across, &is_safe) in line.iter().enumerate() {
                let area = Area::square(across * CELL, (top - up) * CELL);
                self.cell(area, Style::gold_if(is_safe), "");
                if [across, up] == squares.here.map(usize::from) {
                    self.piece(area.x, area.y, "queen");
                } else if [across, up] == [0, 0] {
                    self.piece(area.x, area.y, "flag");
                }
            }
        }
    }

    /// "13 + 5 + 2", with the last term in gold.
    fn sum(&mut self, terms: &[u16]) {
        const PLUS_WIDTH: usize = 28;
        let width = 2 * CELL - PLUS_WIDTH;
        for (index, term) in terms.iter().enumerate() {
            let area = Area { x: index * 2 * CELL, y: 0, width, height: CELL };
            self.cell(area, Style::gold_if(index + 1 == terms.len()), term);
            if index > 0 {
                let plus = Area { x: area.x - PLUS_WIDTH, width: PLUS_WIDTH, ..area };
                self.cell(plus, Style::Bare, "+");
            }
        }
    }

    /// Lost positions, two to a line.
    fn positions(&mut self, t: &Language, look: Look, lost: &[Vec<u16>]) {
        const CHARACTER_WIDTH: usize = 9;
        let texts: Vec<String> =
            say::positions(t, look, lost).iter().map(|text| text.plain()).collect();
        let longest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        let width = longest * CHARACTER_WIDTH + 24;
        for (index, text) in texts.into_iter().enumerate() {
            let area = Area { x: index % 2 * width, y: index / 2 * CELL, width, height: CELL };
            self.cell(area, Style::Gold, text);
        }
    }
}
