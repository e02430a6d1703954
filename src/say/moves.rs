//! Positions, moves, and what a move turned over.

use crate::{
    nim::{Cause, Colour, Face, Look, Move, Setup, Shown, Symbol},
    room::Choice,
    text::{Argument, Keyword, Language, Phrase, Text, Value},
    view::GameView,
    view::{Badge, QuestionView, Tabletop},
};

impl Argument for Colour {
    fn value(&self, _: &Language) -> Value {
        Value::Keyword(match self {
            Self::Red => "red",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
        })
    }
}

impl Keyword for Colour {}

/// Piles are labelled A, B, C in every language.
pub(crate) fn pile_letter(pile: usize) -> Text {
    Text::symbols(char::from(b'A' + pile as u8))
}

/// The size of one pile as its players know it: in a counting game, the number reached.
pub(crate) fn as_seen(setup: &Setup, left: u16) -> u16 {
    if setup.look == Look::Counting { setup.board.piles()[0] - left } else { left }
}

/// What lies on the table, in whole sentences.
pub(crate) fn position(t: &Language, table: &Tabletop) -> Text {
    let size = match (table.setup.look, table.position.piles()) {
        (Look::Counting, _) => t.position_count(table.count()),
        (Look::Queen, piles) => t.position_queen(piles[0], piles[1]),
        (look, &[left]) => t.position_one_pile(left, look),
        (_, piles) => {
            let describe = |(pile, left)| t.position_pile(pile_letter(pile), left);
            // Empty piles are named only when there is nothing else to name.
            let is_cleared = table.position.coins() == 0;
            let named = piles.iter().enumerate().filter(|&(_, &left)| left > 0 || is_cleared);
            t.position_piles(t.series(named.map(describe)))
        }
    };
    let tiles = table.position.tiles();
    if tiles.is_empty() {
        return size;
    }
    let colours = t.series(tiles.iter().map(|&tile| colour(t, tile)));
    t.paragraph([size, t.position_tiles(colours)])
}

fn colour(t: &Language, colour: Colour) -> Text {
    match colour {
        Colour::Red => t.colour_red(),
        Colour::Green => t.colour_green(),
        Colour::Blue => t.colour_blue(),
        Colour::Yellow => t.colour_yellow(),
    }
}

/// What lies on the table, as a short label.
pub(crate) fn standing(t: &Language, table: &Tabletop) -> Text {
    let piles = t.series(table.position.piles());
    match table.setup.look {
        Look::Counting => t.standing_at(table.count()),
        Look::Queen => t.standing_at(piles),
        _ => t.standing_left(piles),
    }
}

/// Each position in figures, without its empty piles: "4" on one pile, and "(1, 2)" on several.
/// The queen's square keeps both its numbers.
pub(crate) fn positions(t: &Language, look: Look, positions: &[Vec<u16>]) -> Vec<Text> {
    let in_figures = |piles: &Vec<u16>| {
        let sizes = t.series(piles.iter().filter(|&&pile| pile > 0 || look == Look::Queen));
        if piles.len() == 1 { sizes } else { Text::from_html(format!("({sizes})")) }
    };
    positions.iter().map(in_figures).collect()
}

/// A move without its verb, such as "2 from A". Its kind tells a message which verb it needs.
pub(crate) fn take(t: &Language, setup: &Setup, take: &Move) -> Phrase {
    let amount = take.amount();
    let words = match setup.look {
        Look::Queen if take.taken_from(1) == 0 => t.move_queen_left(amount),
        Look::Queen if take.taken_from(0) == 0 => t.move_queen_down(amount),
        Look::Queen => t.move_queen_diagonally(amount),
        _ if take.width() > 1 => t.move_from_piles(amount, t.all_of(take.piles().map(pile_letter))),
        _ => t.show(amount),
    };
    Phrase { words, kind: move_kind(setup.look) }
}

/// What a message gets as `$move-kind`.
pub(crate) fn move_kind(look: Look) -> &'static str {
    match look {
        Look::Counting => "count",
        Look::Queen => "queen",
        Look::Cards => "draw",
        Look::Coins | Look::Stones | Look::Sticks | Look::Tiles => "take",
    }
}

/// "1, 2 or 3"
pub(crate) fn takes(t: &Language, setup: &Setup, moves: &[Move]) -> Text {
    t.one_of(moves.iter().map(|one| take(t, setup, one)))
}

/// As [`take`], or else who starts.
pub(crate) fn choice(t: &Language, setup: &Setup, choice: &Choice) -> Phrase {
    match choice {
        Choice::First(true) => Phrase { words: t.move_first(), kind: "first" },
        Choice::First(false) => Phrase { words: t.move_second(), kind: "second" },
        Choice::Take(chosen) => take(t, setup, chosen),
    }
}

/// "Take 2 from A"
pub(crate) fn move_label(t: &Language, setup: &Setup, chosen: &Choice) -> Text {
    t.move_label(choice(t, setup, chosen))
}

/// What a debrief asks the class.
pub(crate) fn question(t: &Language, question: &QuestionView) -> Text {
    if question.is_about_order {
        t.debrief_order_question()
    } else {
        t.move_question(question.table.setup.look)
    }
}

/// "Owls took 2." It is empty before the first move.
pub(crate) fn last_move(t: &Language, table: &Tabletop, mover: &Badge) -> Text {
    let Some(last) = &table.last else { return Text::default() };
    let player = if last.by_clock { t.player_clock() } else { t.show(mover) };
    t.last_move(player, take(t, &table.setup, &last.take), table.count())
}

/// What the last move turned over. It is empty if that was nothing special.
pub(crate) fn surprises(t: &Language, table: &Tabletop) -> Text {
    let Some(last) = &table.last else { return Text::default() };
    let turned_over = last.shown.iter().filter_map(|shown| surprise(t, shown));
    t.paragraph(turned_over.chain(last.again.then(|| t.surprise_same_side())))
}

fn surprise(t: &Language, shown: &Shown) -> Option<Text> {
    let was_swept = shown.cause == Cause::Swept;
    Some(match shown.face {
        Face::Plain => return None,
        Face::Joker => t.surprise_joker(),
        Face::Symbol(Symbol::Again) if was_swept => t.surprise_again_swept(),
        Face::Symbol(Symbol::PlusTwo) if was_swept => t.surprise_plus_two_swept(),
        Face::Symbol(Symbol::Sweep) if was_swept => t.surprise_sweep_swept(),
        Face::Symbol(Symbol::Again) => t.surprise_again(),
        Face::Symbol(Symbol::PlusTwo) => t.surprise_plus_two(),
        Face::Symbol(Symbol::Sweep) => t.surprise_sweep(shown.colour?),
    })
}

/// It is empty unless the clock has just chosen who starts.
pub(crate) fn order_by_clock(t: &Language, game: &GameView) -> Text {
    if game.order_by_clock { t.order_by_clock(game.actor()) } else { Text::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Board;

    #[test]
    fn a_position_leaves_out_its_empty_piles() {
        let board = Board::parse("2,1,3", "any").unwrap();
        let take = Move::from_amounts(&[0, 1, 0]).unwrap();
        let outcome = board.play(&board.start(), &board.deal(0), take).unwrap();
        let table = Tabletop::showing(&Setup { board, look: Look::Sticks }, outcome.position());
        assert_eq!(position(Language::english(), &table).plain(), "A has 2, C has 3.");
    }
}
