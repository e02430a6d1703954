//! Where each coin, stick or square goes. Lengths are SVG units, about a pixel on a small phone.

use crate::nim::{Board, Look, Setup, Take};

/// The size at which every piece is drawn, before scaling.
pub(super) const CELL: usize = 40;
const WIDTH: usize = 7 * CELL;
const LEAST_ROW_HEIGHT: usize = 48;
/// Of one line of pieces, in a row that has several.
const LINE_HEIGHT: usize = 21;
/// The room that a piece gets in a short row, which is enough for a stick to lie down.
const WIDEST_PITCH: usize = 68;
const LETTER_WIDTH: usize = 28;
const COUNT_WIDTH: usize = 48;
/// More than this on one pile is a bar and a number.
const MOST_IN_A_GRID: usize = 120;
const MOST_PILES_IN_ONE_COLUMN: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(super) struct Point {
    pub x: usize,
    pub y: usize,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Size {
    pub width: usize,
    pub height: usize,
}

/// The square that one piece fills.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub x: usize,
    pub y: usize,
    pub size: usize,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Layout {
    /// One pile, wrapped into lines.
    Grid {
        columns: usize,
        pieces: usize,
    },
    Rows(Rows),
    Chessboard {
        columns: usize,
        rows: usize,
    },
}

/// A labelled row for each pile, in columns.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rows {
    pub columns: usize,
    column_width: usize,
    piles: usize,
    /// How many pieces lie side by side, or `None` if there are so many that each pile is a bar.
    per_line: Option<usize>,
    /// How many lines of pieces one row holds.
    lines: usize,
}

/// A pile's row: its box, and the part of it that holds the pieces.
#[derive(Debug, Clone, Copy)]
pub(super) struct RowBox {
    pub x: usize,
    pub y: usize,
    pub height: usize,
    pub pieces_x: usize,
    pub pieces_width: usize,
    /// Where the number of pieces ends.
    pub count_x: usize,
}

impl Layout {
    pub fn of(Setup { board, look }: &Setup) -> Self {
        let piles = board.piles();
        if *look == Look::Queen {
            let across = usize::from(piles[0]);
            let up = usize::from(piles[1]);
            return Self::Chessboard { columns: (across + 1).max(8), rows: (up + 1).max(4) };
        }
        let tallest = tallest_pile(board);
        if piles.len() == 1 && tallest <= MOST_IN_A_GRID {
            return Self::Grid { columns: grid_columns(board, *look), pieces: tallest };
        }
        Self::Rows(Rows::new(piles.len(), tallest))
    }

    /// The same pieces spread sideways, for a projector.
    pub fn widened(self) -> Self {
        match self {
            Self::Grid { columns, pieces } if pieces > 60 => {
                Self::Grid { columns: 2 * columns, pieces }
            }
            // A few rows stay in one column, since rows in pairs hint at mirroring.
            Self::Rows(rows) if rows.columns > 1 => Self::Rows(rows.widened()),
            _ => self,
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Grid { columns, pieces } => {
                Size { width: columns * CELL, height: pieces.div_ceil(columns) * CELL }
            }
            Self::Rows(rows) => rows.size(),
            Self::Chessboard { columns, rows } => {
                Size { width: columns * CELL, height: rows * CELL }
            }
        }
    }

    /// `None` where pieces are not drawn one by one.
    pub fn place(self, pile: usize, slot: usize) -> Option<Place> {
        match self {
            Self::Grid { columns, pieces } => {
                // A pile that is shorter than one line is centred.
                let indent = columns.saturating_sub(pieces) * CELL / 2;
                let x = indent + slot % columns * CELL;
                Some(Place { x, y: slot / columns * CELL, size: CELL })
            }
            Self::Rows(rows) => rows.place(pile, slot),
            Self::Chessboard { .. } => None,
        }
    }
}

impl Rows {
    fn new(piles: usize, tallest: usize) -> Self {
        let is_one_column = piles <= MOST_PILES_IN_ONE_COLUMN;
        let columns = if is_one_column { 1 } else { 2 };
        let most_per_line = if is_one_column { 10 } else { 4 };
        let most_lines = if is_one_column { 3 } else { 2 };

        let bars = Self { columns, column_width: WIDTH / columns, piles, per_line: None, lines: 1 };
        let lines = tallest.div_ceil(most_per_line);
        if lines > most_lines {
            return bars;
        }
        Self { per_line: Some(tallest.min(most_per_line)), lines, ..bars }
    }

    fn widened(self) -> Self {
        Self { columns: 2 * self.columns, ..self }
    }

    /// The distance from one piece to the next.
    fn pitch(self) -> Option<usize> {
        Some((self.pieces_width() / self.per_line?).min(WIDEST_PITCH))
    }

    fn pieces_width(self) -> usize {
        self.column_width - LETTER_WIDTH - COUNT_WIDTH
    }

    pub fn has_room_to_lie_down(self) -> bool {
        self.pitch() == Some(WIDEST_PITCH)
    }

    pub fn has_bars(self) -> bool {
        self.per_line.is_none()
    }

    fn row_height(self) -> usize {
        // Many short rows close up, so that all of them fit a small phone at their full width.
        if self.piles > 4 && self.has_room_to_lie_down() {
            return CELL;
        }
        LEAST_ROW_HEIGHT.max(self.lines * LINE_HEIGHT + 8)
    }

    fn size(self) -> Size {
        Size {
            width: self.columns * self.column_width,
            height: self.piles.div_ceil(self.columns) * self.row_height(),
        }
    }

    pub fn row(self, pile: usize) -> RowBox {
        let x = pile % self.columns * self.column_width;
        // The count must not seem to belong to the next column.
        let margin = if self.columns == 1 { 6 } else { 14 };
        RowBox {
            x,
            y: pile / self.columns * self.row_height(),
            height: self.row_height(),
            pieces_x: x + LETTER_WIDTH,
            pieces_width: self.pieces_width(),
            count_x: x + self.column_width - margin,
        }
    }

    fn place(self, pile: usize, slot: usize) -> Option<Place> {
        let per_line = self.per_line?;
        let row = self.row(pile);
        let pitch = self.pitch()?;
        let size = pitch.min(CELL);
        let top = row.y + (row.height - self.lines * size) / 2;
        let x = row.pieces_x + slot % per_line * pitch + (pitch - size) / 2;
        Some(Place { x, y: top + slot / per_line * size, size })
    }
}

/// The height of the tallest pile at the start of the game.
pub(super) fn tallest_pile(board: &Board) -> usize {
    board.piles().iter().copied().max().map_or(1, usize::from)
}

/// A line length that does not give the pattern away: 21 coins lie in sevens, never in fours.
fn grid_columns(board: &Board, look: Look) -> usize {
    let natural = match (look, board.piles()[0]) {
        // One full line gives nothing away, and its numbers are bigger.
        (Look::Counting, numbers @ 4..=7) => return numbers.into(),
        (Look::Tiles, 8..=32) => 8,
        (Look::Cards, 41..) => 13,
        (_, ..=35) => 7,
        _ => 10,
    };
    // How often the lost sizes repeat.
    let period = match *board.take() {
        Take::Range { least, most } if !board.has_chance() => usize::from(least + most),
        Take::Set(_) => 7,
        _ => return natural,
    };
    let hides_period =
        |columns: &usize| !columns.is_multiple_of(period) && !period.is_multiple_of(*columns);
    (natural..natural + 4).find(hides_period).unwrap_or(natural)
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
        for pile in [21, 100] {
            for most in 1..15 {
                assert_ne!(columns(pile, most) % (most + 1), 0, "{pile} coins, take up to {most}");
            }
        }
    }

    #[test]
    fn seven_rows_do_not_lie_in_pairs_on_the_projector() {
        let board = Board::parse("3,3,3,3,3,3,3", "1-3").unwrap();
        let layout = Layout::of(&Setup { board, look: Look::Sticks }).widened();
        let left_edge = |pile| layout.place(pile, 0).unwrap().x;
        assert!((1..7).all(|pile| left_edge(pile) == left_edge(0)));
    }
}
