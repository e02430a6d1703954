//! The picture of a table, as SVG, so that one drawing fits a phone and a projector.

use std::sync::Arc;

use askama::{
    Template,
    filters::{HtmlSafe, Safe},
};

use super::layout::{CELL, Layout, Place, Point, RowBox, tallest_pile};
use crate::{
    nim::{Colour, Face, Look, Move, Setup, Symbol},
    room::Side,
    say,
    text::Recent,
    text::{Language, Text},
    view::Tabletop,
    web::page::unindented,
};

#[derive(Template)]
#[template(path = "ui/board.html")]
pub(crate) struct BoardPicture<'a> {
    t: &'a Language,
    table: Tabletop,
    lifted: Option<Move>,
    layout: Layout,
}

impl HtmlSafe for BoardPicture<'_> {}

pub(crate) fn board<'a>(t: &'a Language, table: &Tabletop) -> BoardPicture<'a> {
    board_lifting(t, table, None)
}

/// Shows a move as chosen but not yet taken.
pub(crate) fn board_lifting<'a>(
    t: &'a Language,
    table: &Tabletop,
    lifted: Option<Move>,
) -> BoardPicture<'a> {
    BoardPicture { t, table: table.clone(), lifted, layout: Layout::of(&table.setup) }
}

/// The same picture as [`board`]. Every phone in a game asks for it at once, so it is drawn once.
pub(super) fn shared_board(t: &Language, table: &Tabletop) -> Safe<Arc<str>> {
    static DRAWN: Recent<Arc<str>> = Recent::new();
    let draw = || {
        let svg = unindented(&board(t, table).to_string());
        // Line breaks between the elements of an SVG mean nothing.
        Arc::from(svg.replace("\n<", "<"))
    };
    Safe(DRAWN.get(&(t.tag(), table), draw))
}

/// A board before its first move.
pub(crate) fn picture<'a>(t: &'a Language, setup: &Setup) -> BoardPicture<'a> {
    board(t, &Tabletop::fresh(setup))
}

/// Whether it is height, and not width, that limits the board on a projector.
pub(crate) fn is_tall(setup: &Setup) -> bool {
    let size = Layout::of(setup).widened().size();
    size.width < 2 * size.height
}

/// The name in `sprite.html` of the shape that stands for one piece.
pub(crate) fn piece_shape(look: Look) -> &'static str {
    match look {
        Look::Stones => "stones",
        Look::Sticks => "sticks",
        _ => "coins",
    }
}

struct Piece {
    place: Place,
    pile: usize,
    /// Its place in the pile as it was at the start.
    slot: usize,
    state: State,
    /// Whether the last move took it.
    is_just_gone: bool,
    /// Only tiles have one.
    colour: Option<Colour>,
}

enum State {
    /// `reach` is the smallest take that would include it.
    InPlay {
        reach: usize,
    },
    /// A card or a tile that has been taken.
    TurnedOver(Face),
    /// A number that this side has said, if the side is known.
    Said(Option<Side>),
    Gone,
}

impl Piece {
    fn transform(&self) -> String {
        let Place { x, y, size } = self.place;
        if size == CELL {
            format!("translate({x} {y})")
        } else {
            format!("translate({x} {y}) scale({})", size as f32 / CELL as f32)
        }
    }
}

struct PileRow {
    area: RowBox,
    letter: Text,
    left: u16,
    bar: Option<PileBar>,
}

/// A pile that has too many pieces to draw.
struct PileBar {
    length_at_start: usize,
    length: usize,
    is_chosen: bool,
}

/// The top left corners of the two squares at the ends of a move.
struct QueenMove {
    from: Point,
    to: Point,
}

/// Piles of pieces.
impl BoardPicture<'_> {
    /// Lays the board out for a projector.
    pub fn wide(self) -> Self {
        Self { layout: self.layout.widened(), ..self }
    }

    fn shape(&self) -> &'static str {
        match (self.table.setup.look, self.layout) {
            (Look::Sticks, Layout::Rows(rows)) if rows.has_room_to_lie_down() => "log",
            (look, _) => piece_shape(look),
        }
    }

    fn lifted_from(&self, pile: usize) -> usize {
        self.lifted.map_or(0, |take| take.taken_from(pile).into())
    }

    fn is_lifted(&self, piece: &Piece) -> bool {
        matches!(piece.state, State::InPlay { reach } if reach <= self.lifted_from(piece.pile))
    }

    /// Every piece that the game started with.
    fn pieces(&self) -> Vec<Piece> {
        let board = &self.table.setup.board;
        let mut pieces = Vec::new();
        for (pile, &size) in board.piles().iter().enumerate() {
            for slot in 0..usize::from(size) {
                let Some(place) = self.layout.place(pile, slot) else { break };
                pieces.push(Piece {
                    place,
                    pile,
                    slot,
                    state: self.state(pile, slot),
                    is_just_gone: self.is_just_gone(pile, slot),
                    colour: board.tiles().get(slot).copied(),
                });
            }
        }
        pieces
    }

    /// Cards, tiles and numbers leave from the front of a pile. Other pieces leave from its end.
    fn state(&self, pile: usize, slot: usize) -> State {
        let table = &self.table;
        let left = usize::from(table.position.piles()[pile]);
        match table.setup.look {
            Look::Cards | Look::Tiles => {
                if let Some(shown) = table.shown.iter().find(|shown| shown.slot == slot) {
                    return State::TurnedOver(shown.face);
                }
                let gone_ahead = table.shown.iter().filter(|shown| shown.slot < slot).count();
                State::InPlay { reach: slot + 1 - gone_ahead }
            }
            Look::Counting => match slot.checked_sub(table.count().into()) {
                Some(ahead) => State::InPlay { reach: ahead + 1 },
                None => State::Said(self.who_said(slot)),
            },
            _ if slot < left => State::InPlay { reach: left - slot },
            _ => State::Gone,
        }
    }

    fn who_said(&self, slot: usize) -> Option<Side> {
        let mut count = 0;
        for &(side, amount) in &self.table.takes {
            count += usize::from(amount);
            if slot < count {
                return Some(side);
            }
        }
        None
    }

    fn is_just_gone(&self, pile: usize, slot: usize) -> bool {
        let Some(last) = &self.table.last else { return false };
        let taken = usize::from(last.take.taken_from(pile));
        match self.table.setup.look {
            Look::Cards | Look::Tiles => last.shown.iter().any(|shown| shown.slot == slot),
            Look::Counting => {
                let count = usize::from(self.table.count());
                (count - taken..count).contains(&slot)
            }
            _ => {
                let left = usize::from(self.table.position.piles()[pile]);
                (left..left + taken).contains(&slot)
            }
        }
    }

    fn rows(&self) -> Vec<PileRow> {
        let Layout::Rows(layout) = self.layout else { return Vec::new() };
        let mut rows = Vec::new();
        for (pile, &left) in self.table.position.piles().iter().enumerate() {
            let area = layout.row(pile);
            let bar = layout.has_bars().then(|| self.bar(pile, area.pieces_width));
            rows.push(PileRow { area, letter: say::pile_letter(pile), left, bar });
        }
        rows
    }

    /// The tallest pile starts at the full `width`.
    fn bar(&self, pile: usize, width: usize) -> PileBar {
        let board = &self.table.setup.board;
        let length = |pieces: u16| (usize::from(pieces) * width).div_ceil(tallest_pile(board));
        PileBar {
            length_at_start: length(board.piles()[pile]),
            length: length(self.table.position.piles()[pile]),
            is_chosen: self.lifted_from(pile) > 0,
        }
    }
}

/// The queen's chessboard. Its two piles are the queen's distances across and up from the flag.
impl BoardPicture<'_> {
    /// The top left corner of a square.
    fn square(&self, across: usize, up: usize) -> Point {
        Point { x: across * CELL, y: self.layout.size().height - (up + 1) * CELL }
    }

    fn square_of(&self, piles: &[u16]) -> Point {
        self.square(piles[0].into(), piles[1].into())
    }

    /// An SVG path that covers them.
    fn dark_squares(&self) -> String {
        let size = self.layout.size();
        let mut path = String::new();
        for up in 0..size.height / CELL {
            for across in (up % 2..size.width / CELL).step_by(2) {
                let Point { x, y } = self.square(across, up);
                path += &format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
            }
        }
        path
    }

    /// The move that is lifted, or else the last one.
    fn queen_move(&self) -> Option<QueenMove> {
        let position = &self.table.position;
        let here = self.square_of(position.piles());
        if let Some(take) = self.lifted {
            return Some(QueenMove { from: here, to: self.square_of(&position.piles_after(take)) });
        }
        let take = self.table.last.as_ref()?.take;
        let before = [0, 1].map(|pile| position.piles()[pile] + take.taken_from(pile));
        Some(QueenMove { from: self.square_of(&before), to: here })
    }
}
