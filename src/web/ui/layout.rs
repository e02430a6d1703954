//! Where each coin, stick or square goes. Lengths are SVG units, about a pixel on a small phone.

use crate::nim::{Board, Look, Setup, Take};

/// The size at which every piece is drawn, before scaling.
pub(crate) const CELL: usize = 40;
const WIDTH: usize = 7 * CELL;
const ROW_HEIGHT: usize = 48;
const LETTER_WIDTH: usize = 28;
const COUNT_WIDTH: usize = 48;
/// More than this on one pile is a bar and a number.
const MOST_IN_A_GRID: usize = 120;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Layout {
    /// One pile, wrapped into lines.
    Grid {
        columns: usize,
        pieces: usize,
    },
    /// A labelled row for each pile, in columns. With no `per_line` each is a bar.
    Rows {
        columns: usize,
        column_width: usize,
        piles: usize,
        per_line: Option<usize>,
        lines: usize,
    },
    Chessboard {
        columns: usize,
        rows: usize,
    },
}

/// A pile's row: its box, and the part of it that holds the pieces.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RowBox {
    pub x: usize,
    pub y: usize,

    pub height: usize,
    pub pieces_x: usize,
    pub pieces_width: usize,
    /// From the first piece to the end of the count, which must not drift towards the next column.
    pub count_offset: usize,
}

impl Layout {
    pub fn of(Setup { board, look }: &Setup) -> Self {
        let piles = board.piles();
        let tallest = usize::from(piles.iter().copied().max().unwrap_or(1));
        if *look == Look::Queen {
            let [across, up] = [piles[0], piles[1]].map(usize::from);
            return Self::Chessboard { columns: (across + 1).max(8), rows: (up + 1).max(4) };
        }
        if piles.len() == 1 && tallest <= MOST_IN_A_GRID {
            return Self::Grid { columns: grid_columns(board, *look), pieces: tallest };
        }
        let (columns, line, most_lines) = if piles.len() <= 8 { (1, 10, 3) } else { (2, 4, 2) };
        let lines = tallest.div_ceil(line);
        let per_line = (lines <= most_lines).then_some(tallest.min(line));
        let lines = per_line.map_or(1, |_| lines);
        Self::Rows { columns, column_width: WIDTH / columns, piles: piles.len(), per_line, lines }
    }

    /// The same pieces spread sideways, for a projector.
    pub fn widened(self) -> Self {
        match self {
            Self::Grid { columns, pieces } if pieces > 60 => {
                Self::Grid { columns: 2 * columns, pieces }
            }
            Self::Rows { columns, column_width, piles, per_line, lines } if piles > 4 => {
                let short_rows = per_line.is_some_and(|per_line| per_line <= 3);
                let column_width = if short_rows { column_width.min(180) } else { column_width };
                Self::Rows { columns: 2 * columns, column_width, piles, per_line, lines }
            }
            _ => self,
        }
    }

    pub fn size(self) -> (usize, usize) {
        match self {
            Self::Grid { columns, pieces } => (columns * CELL, pieces.div_ceil(columns) * CELL),
            Self::Rows { columns, column_width, piles, .. } => {
                (columns * column_width, piles.div_ceil(columns) * self.row(0).height)
            }
            Self::Chessboard { columns, rows } => (columns * CELL, rows * CELL),
        }
    }

    pub fn row(self, pile: usize) -> RowBox {
        let (columns, width, lines) = match self {
            Self::Rows { columns, column_width, lines, .. } => (columns, column_width, lines),
            _ => (1, WIDTH, 1),
        };
        let height = ROW_HEIGHT.max(lines * 21 + 8);
        let x = pile % columns * width;
        let pieces_width = width - LETTER_WIDTH - COUNT_WIDTH;
        RowBox {
            x,
            y: pile / columns * height,
            height,
            pieces_x: x + LETTER_WIDTH,
            pieces_width,
            count_offset: pieces_width
                + if columns == 1 { COUNT_WIDTH - 6 } else { COUNT_WIDTH - 14 },
        }
    }

    /// The top left corner and the size of one piece, unless its pile is drawn as a bar.
    pub fn piece(self, pile: usize, slot: usize) -> Option<(usize, usize, usize)> {
        match self {
            Self::Grid { columns, pieces } => {
                let indent = columns.saturating_sub(pieces) * CELL / 2;
                Some((indent + slot % columns * CELL, slot / columns * CELL, CELL))
            }
            Self::Rows { per_line, lines, .. } => {
                let (per_line, row) = (per_line?, self.row(pile));
                let size = (row.pieces_width / per_line).min(CELL);
                let top = row.y + (row.height - lines * size) / 2;
                Some((row.pieces_x + slot % per_line * size, top + slot / per_line * size, size))
            }
            Self::Chessboard { .. } => None,
        }
    }
}

/// A line length that does not give the pattern away: 21 coins lie in sevens, never in fours.
fn grid_columns(board: &Board, look: Look) -> usize {
    let period = match *board.take() {
        Take::Range { least, most } if !board.has_chance() => usize::from(least + most),
        Take::Set(_) => 7,
        _ => usize::MAX,
    };
    let natural = match (look, board.piles()[0]) {
        (Look::Tiles, 8..=32) => 8,
        (Look::Cards, 41..) => 13,
        (_, ..=35) => 7,
        _ => 10,
    };
    let hides_it =
        |columns: &usize| !columns.is_multiple_of(period) && !period.is_multiple_of(*columns);
    (natural..natural + 4)
        .find(|columns| period == usize::MAX || hides_it(columns))
        .unwrap_or(natural)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_never_match_the_winning_pattern() {
        let columns = |pile: u16, most: usize| {
            grid_columns(
                &Board::parse(&pile.to_string(), &format!("1-{most}")).unwrap(),
                Look::Coins,
            )
        };
        assert_eq!(columns(21, 3), 7);
        for (pile, most) in
            [21, 100].into_iter().flat_map(|pile| (1..15).map(move |most| (pile, most)))
        {
            assert_ne!(columns(pile, most) % (most + 1), 0, "{pile} coins, take up to {most}");
        }
    }
}
