//! The picture of a table, as SVG, so that one drawing fits a phone and a projector.

use std::sync::Arc;

use askama::{
    Template,
    filters::{HtmlSafe, Safe},
};

use super::layout::{CELL, Layout, RowBox};
use crate::{
    nim::{Colour, Face, Look, Move, Setup, Symbol},
    room::Side,
    say,
    text::{Language, Text},
    view::Tabletop,
    web::{http::recent::Recent, page::unindented},
};

#[derive(Template)]
#[template(path = "ui/board.html")]
pub(crate) struct BoardPicture {
    /// The position in words, for a screen reader.
    label: Text,
    table: Tabletop,
    lifted: Option<Move>,
    layout: Layout,
}

impl HtmlSafe for BoardPicture {}

pub(crate) fn board(t: &Language, table: &Tabletop) -> BoardPicture {
    board_lifting(t, table, None)
}

/// Shows a move as chosen but not yet taken.
pub(crate) fn board_lifting(t: &Language, table: &Tabletop, lifted: Option<Move>) -> BoardPicture {
    BoardPicture {
        label: say::position(t, table),
        table: table.clone(),
        lifted,
        layout: Layout::of(&table.setup),
    }
}

/// The same picture as [`board`]. Every phone in a game asks for it at once, so it is drawn once.
pub(crate) fn shared_board(t: &Language, table: &Tabletop) -> Safe<Arc<str>> {
    static DRAWN: Recent<Tabletop, Arc<str>> = Recent::new();
    Safe(
        DRAWN.get(t, table, || unindented(&board(t, table).to_string()).replace("\n<", "<").into()),
    )
}

pub(crate) fn picture(t: &Language, setup: &Setup) -> BoardPicture {
    board(t, &Tabletop::fresh(setup))
}

struct Piece {
    transform: String,
    pile: usize,
    /// Its place in the pile as it was at the start.
    slot: usize,
    /// The smallest take that would include it, or 0 if it has gone.
    reach: usize,
    lifted: bool,
    just_gone: bool,
    /// Known only once it has been turned over.
    face: Option<Face>,
    colour: Option<Colour>,
    taken_by: Option<Side>,
}

struct PileRow {
    at: RowBox,
    pile: usize,
    left: u16,
    /// The lengths of the bar at the start and now, where the pile is drawn as one.
    bar: Option<(usize, usize)>,
    lifted: u16,
}

impl BoardPicture {
    pub fn wide(self) -> Self {
        Self { layout: self.layout.widened(), ..self }
    }

    fn pieces(&self) -> Vec<Piece> {
        let Tabletop { setup, position, shown, last, takes } = &self.table;
        let mut pieces = Vec::new();
        for (pile, (&start, &left)) in setup.board.piles().iter().zip(position.piles()).enumerate()
        {
            let (start, left) = (usize::from(start), usize::from(left));
            let last_take = last.as_ref().map_or(0, |last| usize::from(last.take.taken_from(pile)));
            let lifted = self.lifted.map_or(0, |take| usize::from(take.taken_from(pile)));
            let mut takers =
                takes.iter().flat_map(|&(side, n)| std::iter::repeat_n(side, n.into()));
            let mut face_down = 0;
            for slot in 0..start {
                let Some((x, y, size)) = self.layout.piece(pile, slot) else { break };
                let face = shown.iter().find(|shown| shown.slot == slot).map(|shown| shown.face);
                // Coins leave from the end. Numbers, cards and tiles leave from the front.
                let (reach, just_gone) = match setup.look {
                    Look::Cards | Look::Tiles => {
                        face_down += usize::from(face.is_none());
                        let just = last.iter().flat_map(|last| &last.shown).any(|s| s.slot == slot);
                        (if face.is_none() { face_down } else { 0 }, just)
                    }
                    Look::Counting => {
                        let said = start - left;
                        ((slot + 1).saturating_sub(said), (said - last_take..said).contains(&slot))
                    }
                    _ => (left.saturating_sub(slot), (left..left + last_take).contains(&slot)),
                };
                let scale =
                    (size != CELL).then(|| format!(" scale({})", size as f32 / CELL as f32));
                pieces.push(Piece {
                    transform: format!("translate({x} {y}){}", scale.unwrap_or_default()),
                    pile,
                    slot,
                    reach,
                    lifted: (1..=lifted).contains(&reach),
                    just_gone,
                    face,
                    colour: setup.board.tiles().get(slot).copied(),
                    taken_by: takers.next(),
                });
            }
        }
        pieces
    }

    fn rows(&self) -> Vec<PileRow> {
        let Layout::Rows { per_line, .. } = self.layout else { return Vec::new() };
        let starts = self.table.setup.board.piles();
        let tallest = usize::from(starts.iter().copied().max().unwrap_or(1));
        let row = |(pile, &left): (usize, &u16)| {
            let at = self.layout.row(pile);
            let length = |coins: u16| (usize::from(coins) * at.pieces_width).div_ceil(tallest);
            PileRow {
                at,
                pile,
                left,
                bar: per_line.is_none().then(|| (length(starts[pile]), length(left))),
                lifted: self.lifted.map_or(0, |take| take.taken_from(pile)),
            }
        };
        self.table.position.piles().iter().enumerate().map(row).collect()
    }

    /// The top left corner of the square that is so far across and up from the flag.
    fn square(&self, piles: &[u16]) -> (usize, usize) {
        (usize::from(piles[0]) * CELL, self.layout.size().1 - (usize::from(piles[1]) + 1) * CELL)
    }

    fn dark_squares(&self) -> String {
        let (width, height) = self.layout.size();
        let squares =
            (0..height / CELL).flat_map(|up| (0..width / CELL).map(move |across| (across, up)));
        squares
            .filter(|(across, up)| (across + up) % 2 == 0)
            .map(|(across, up)| {
                format!("M{} {}h40v40h-40z", across * CELL, height - (up + 1) * CELL)
            })
            .collect()
    }

    /// The squares at the two ends of the move that is lifted, or else of the last one.
    fn queen_path(&self) -> Option<[(usize, usize); 2]> {
        let position = &self.table.position;
        let here = self.square(position.piles());
        if let Some(take) = self.lifted {
            return Some([here, self.square(&position.piles_after(take))]);
        }
        let take = self.table.last.as_ref()?.take;
        let before = [0, 1].map(|pile| position.piles()[pile] + take.taken_from(pile));
        Some([self.square(&before), here])
    }
}
