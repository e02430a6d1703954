//! The pictures of an explanation, as SVG shapes on the felt.

use askama::{Template, filters::HtmlSafe};

use super::layout::CELL;
use crate::{
    nim::{Columns, Groups, Link, Look, Mirror, NumberLine, Picture, Setup, Squares},
    say,
    text::Language,
};

/// Small pictures are centred on a canvas of this size, so that they are not blown up.
const LEAST_SIZE: (usize, usize) = (7 * CELL, 3 * CELL);
const MOST_GROUPS: u16 = 14;
const MOST_PIECES_IN_A_LINE: u16 = 8;
const LINKS_IN_A_LINE: usize = 3;
const MOST_LINKS: usize = 12;

enum Shape {
    Box { width: usize, height: usize, class: &'static str, text: String },
    Piece(&'static str),
}

#[derive(Default, Template)]
#[template(path = "ui/drawing.html")]
pub(crate) struct Drawing {
    shapes: Vec<(usize, usize, Shape)>,
    size: (usize, usize),
}

impl HtmlSafe for Drawing {}

/// It is empty for the pictures that are a board or a chart instead.
pub(crate) fn drawing(t: &Language, setup: &Setup, picture: &Picture) -> Drawing {
    let mut drawing = Drawing::default();
    let piece = match setup.look {
        Look::Stones => "stones",
        Look::Sticks => "sticks",
        _ => "coins",
    };
    match picture {
        Picture::NumberLine(line) => drawing.number_line(setup, line),
        Picture::Groups(groups) => drawing.groups(groups, piece),
        Picture::Chain { sum, start, links } => drawing.chain(setup, *sum, *start, links),
        Picture::Mirror(mirror) => drawing.mirror(mirror, piece),
        Picture::Columns(columns) => drawing.columns(columns),
        Picture::Squares(squares) => drawing.squares(squares),
        Picture::Fibonacci { terms, .. } => drawing.sum(terms),
        Picture::Nearest(lost) => drawing.positions(t, lost),
        Picture::Start | Picture::SmallestLost { .. } | Picture::Chances { .. } => {}
    }
    drawing
}

impl Drawing {
    fn view_box(&self) -> String {
        let (width, height) = (self.size.0.max(LEAST_SIZE.0), self.size.1.max(LEAST_SIZE.1));
        format!("-{} -{} {width} {height}", (width - self.size.0) / 2, (height - self.size.1) / 2)
    }

    fn cell(
        &mut self,
        at: (usize, usize),
        size: (usize, usize),
        class: &'static str,
        text: impl ToString,
    ) {
        self.size = (self.size.0.max(at.0 + size.0), self.size.1.max(at.1 + size.1));
        self.shapes.push((
            at.0,
            at.1,
            Shape::Box { width: size.0, height: size.1, class, text: text.to_string() },
        ));
    }

    fn square(&mut self, at: (usize, usize), class: &'static str, text: impl ToString) {
        self.cell(at, (CELL, CELL), class, text);
    }

    fn piece(&mut self, (x, y): (usize, usize), piece: &'static str) {
        self.size = (self.size.0.max(x + CELL), self.size.1.max(y + CELL));
        self.shapes.push((x, y, Shape::Piece(piece)));
    }

    fn number_line(&mut self, setup: &Setup, line: &NumberLine) {
        let columns = if line.sizes.len() > 24 { 12 } else { 8 };
        let mut sizes = line.sizes.clone();
        if setup.look == Look::Counting {
            sizes.reverse();
        }
        for (index, (size, lost)) in sizes.into_iter().enumerate() {
            let at = (index % columns * CELL, index / columns * CELL);
            let class = lost.map_or("unknown", |lost| if lost { "gold" } else { "plain" });
            self.square(at, class, say::as_seen(setup, size));
            if size == line.newest.unwrap_or(line.here) {
                self.square(at, "ring", "");
            }
        }
    }

    /// Each group is a column. The spare ones come first, since they are the ones to take.
    fn groups(&mut self, groups: &Groups, piece: &'static str) {
        let Groups { size, whole, spare, poisoned } = *groups;
        let drawn = size <= MOST_PIECES_IN_A_LINE && whole <= MOST_GROUPS;
        let wholes = if drawn {
            vec![(size, "plain", size.to_string()); whole.into()]
        } else {
            vec![(0, "plain", format!("{whole} × {size}"))]
        };
        let spare = (spare > 0).then(|| (spare * u16::from(drawn), "lit", spare.to_string()));
        let poison = poisoned.then(|| (u16::from(drawn), "odd", "1".to_owned()));
        let width = if drawn { CELL + 8 } else { 3 * CELL };
        for (column, (count, class, label)) in
            spare.into_iter().chain(wholes).chain(poison).enumerate()
        {
            let (x, height) = (column * (width + 4), usize::from(count) * CELL + 8);
            if !drawn {
                self.cell((x, 0), (width, CELL), class, label);
                continue;
            }
            self.cell((x, 0), (width, height), class, "");
            (0..usize::from(count)).for_each(|row| self.piece((x + 4, row * CELL + 4), piece));
            self.cell((x, height), (width, 24), "bare", label);
        }
    }

    fn chain(&mut self, setup: &Setup, sum: u16, start: u16, links: &[Link]) {
        let skipped = links.len().saturating_sub(MOST_LINKS);
        let start = links[..skipped].last().map_or(start, |link| link.left);
        self.square((0, 0), "plain", say::as_seen(setup, start));
        for (index, link) in links[skipped..].iter().enumerate() {
            let (x, y) =
                (CELL + index % LINKS_IN_A_LINE * 3 * CELL, index / LINKS_IN_A_LINE * (CELL + 24));
            let takes: Vec<String> = link.takes.iter().map(u16::to_string).collect();
            let class = if link.takes.len() == 2 && link.takes.iter().sum::<u16>() == sum {
                "pair"
            } else {
                "bare"
            };
            self.cell((x, y), (2 * CELL, 26), class, takes.join(" + "));
            self.cell((x, y + 22), (2 * CELL, 18), "arrow", "");
            self.square(
                (x + 2 * CELL, y),
                if link.left_is_lost { "gold" } else { "plain" },
                say::as_seen(setup, link.left),
            );
        }
    }

    fn mirror(&mut self, mirror: &Mirror, piece: &'static str) {
        let longest = mirror.lines.iter().map(|&(size, _)| size).max().unwrap_or(0);
        let drawn = longest <= MOST_PIECES_IN_A_LINE;
        let half = if drawn { usize::from(longest) * CELL + 8 } else { 2 * CELL };
        for (line, (size, piles)) in mirror.lines.iter().enumerate() {
            let (y, class) = (line * (CELL + 12), if piles.len() == 2 { "plain" } else { "lit" });
            for (side, &pile) in piles.iter().enumerate() {
                let x = CELL + side * (half + 16);
                self.cell(
                    (side * (2 * half + 16 + CELL), y),
                    (CELL, CELL + 8),
                    "bare",
                    say::pile_letter(pile),
                );
                self.cell(
                    (x, y),
                    (half, CELL + 8),
                    class,
                    if drawn { String::new() } else { size.to_string() },
                );
                for slot in (0..usize::from(*size)).filter(|_| drawn) {
                    let from_middle =
                        if side == 0 { usize::from(longest) - 1 - slot } else { slot };
                    self.piece((x + 4 + from_middle * CELL, y + 4), piece);
                }
            }
        }
        self.cell((CELL + half + 4, 0), (8, self.size.1.max(8)), "glass", "");
        self.size.0 = 2 * (CELL + half) + 16;
    }

    fn columns(&mut self, columns: &Columns) {
        let bits = (u16::BITS
            - columns.piles.iter().fold(1, |all, (_, value)| all | value).leading_zeros())
            as usize;
        let has_values = columns.piles.iter().any(|(size, value)| size != value);
        let left = if has_values { 4 * CELL } else { 5 * CELL / 2 };
        let column = |bit: usize| left + (bits - 1 - bit) * CELL;
        for (pile, &(size, value)) in columns.piles.iter().enumerate() {
            let (y, letter) = ((pile + 1) * CELL - 12, say::pile_letter(pile));
            let label = if has_values {
                format!("{letter}: {size} → {value}")
            } else {
                format!("{letter}: {size}")
            };
            self.cell((0, y), (left, CELL), "bare", label);
            for bit in 0..bits {
                let set = value >> bit & 1;
                self.square((column(bit), y), if set == 1 { "gold" } else { "unknown" }, set);
            }
        }
        let y = (columns.piles.len() + 1) * CELL;
        self.cell((0, y), (left, CELL), "bare", format!("⊕ = {}", columns.sum));
        for bit in 0..bits {
            let set = columns.sum >> bit & 1;
            self.cell((column(bit), 0), (CELL, 28), "bare", 1 << bit);
            self.square((column(bit), y), if set == 1 { "odd" } else { "plain" }, set);
        }
    }

    fn squares(&mut self, squares: &Squares) {
        for (down, line) in squares.safe.iter().rev().enumerate() {
            for (across, &safe) in line.iter().enumerate() {
                let (at, up) = ((across * CELL, down * CELL), squares.safe.len() - 1 - down);
                self.square(at, if safe { "gold" } else { "plain" }, "");
                if squares.here.map(usize::from) == [across, up] {
                    self.piece(at, "queen");
                } else if (across, up) == (0, 0) {
                    self.piece(at, "flag");
                }
            }
        }
    }

    fn sum(&mut self, terms: &[u16]) {
        for (index, term) in terms.iter().enumerate() {
            self.cell(
                (index * 2 * CELL, 0),
                (CELL + 12, CELL),
                if index + 1 == terms.len() { "gold" } else { "plain" },
                term,
            );
            if index > 0 {
                self.cell((index * 2 * CELL - 28, 0), (28, CELL), "bare", "+");
            }
        }
    }

    fn positions(&mut self, t: &Language, lost: &[Vec<u16>]) {
        let texts = say::positions(t, lost).iter().map(|text| text.plain()).collect::<Vec<_>>();
        let width = texts.iter().map(|text| text.len() * 9 + 24).max().unwrap_or(0);
        for (index, text) in texts.into_iter().enumerate() {
            self.cell((index % 2 * width, index / 2 * CELL), (width, CELL), "gold", text);
        }
    }
}
