//! A board's name and its rules.

use crate::{
    nim::{Board, Look, Reach, Setup, Symbol, Take, Title},
    room::BoardNames,
    text::{Argument, Keyword, Language, Text, Value},
};

/// A range with more amounts than this is given by its ends.
const MOST_AMOUNTS_LISTED: u16 = 4;

impl Argument for Look {
    fn value(&self, _: &Language) -> Value {
        Value::Keyword(match self {
            Self::Coins => "coins",
            Self::Stones => "stones",
            Self::Sticks => "sticks",
            Self::Counting => "counting",
            Self::Queen => "queen",
            Self::Cards => "cards",
            Self::Tiles => "tiles",
        })
    }
}

impl Keyword for Look {}

/// In a room, a board that the teacher saved has the name that they gave it.
pub(crate) fn board_name_in(t: &Language, names: &BoardNames, setup: &Setup) -> Text {
    names.of(setup).map_or_else(|| board_name(t, setup), Text::typed)
}

pub(crate) fn list_of_boards(t: &Language, names: &BoardNames, setups: &[Setup]) -> Text {
    let boards = setups.iter().map(|setup| board_name_in(t, names, setup));
    boards.reduce(|earlier, next| t.review_list_of_boards(earlier, next)).unwrap_or_default()
}

pub(crate) fn board_name(t: &Language, setup: &Setup) -> Text {
    let piles = setup.board.piles();
    match setup.title() {
        Some(Title::TwentyOneCoins) => t.board_21_coins(),
        Some(Title::WarmUp) => t.board_warm_up(piles[0]),
        Some(Title::CountTo21) => t.board_count_to(piles[0]),
        Some(Title::GameOfSix) => t.board_game_of_six(),
        Some(Title::TwoRows) => t.board_two_rows(),
        Some(Title::SevenRows) => t.board_seven_rows(),
        Some(Title::ClassicNim) => t.board_classic_nim(t.series(piles)),
        Some(Title::LastCoinLoses) => t.board_last_coin_loses(),
        Some(Title::Doubling) => t.board_doubling(),
        Some(Title::CornerTheQueen) => t.board_queen(),
        Some(Title::Jokers) => t.board_jokers(),
        Some(Title::SurpriseTiles) => t.board_tiles(),
        None => list_of_features(t, setup),
    }
}

/// "7 coins"
pub(crate) fn size(t: &Language, Setup { board, look }: &Setup) -> Text {
    let piles = t.series(board.piles());
    match look {
        Look::Counting => t.board_count_to(board.piles()[0]),
        Look::Queen => t.board_queen_from(piles),
        _ if board.piles().len() == 1 => t.board_one_pile(board.piles()[0], look),
        _ if has_many_equal_piles(board) => {
            t.board_equal_piles(board.piles().len(), board.piles()[0], look)
        }
        _ => t.board_size(piles, board.start().coins(), look),
    }
}

/// A list of their sizes would say one number again and again.
fn has_many_equal_piles(board: &Board) -> bool {
    let piles = board.piles();
    piles.len() > 2 && piles.iter().all(|&pile| pile == piles[0])
}

fn list_of_features(t: &Language, setup: &Setup) -> Text {
    let board = &setup.board;
    let takes = match board.take() {
        Take::Any => t.board_takes_any(),
        Take::Double => t.board_takes_double(),
        // In most of our languages, 1,4 is a decimal number.
        Take::Set(amounts) if amounts.len() == 2 => t.board_takes(t.one_of(amounts.iter())),
        amounts @ (Take::Range { .. } | Take::Set(_)) => t.board_takes(Text::formula(amounts)),
    };
    let mut features = vec![size(t, setup), takes];
    if board.reach() == Reach::Equal {
        features.push(t.board_takes_from_several());
    }
    if board.last_loses() {
        features.push(t.board_last_loses());
    }
    if board.jokers() > 0 {
        features.push(t.board_with_jokers());
    }
    t.series(features)
}

pub(crate) fn size_and_rules(t: &Language, setup: &Setup) -> Text {
    let Setup { board, look } = setup;
    if matches!(look, Look::Counting | Look::Queen) {
        return rules(t, setup);
    }
    let sentence = if has_many_equal_piles(board) {
        t.rule_equal_piles(size(t, setup))
    } else {
        t.rule_size(t.series(board.piles()), board.start().coins(), look)
    };
    t.paragraph([sentence, rules(t, setup)])
}

pub(crate) fn rules(t: &Language, setup: &Setup) -> Text {
    let board = &setup.board;
    let mut sentences = vec![what_may_be_taken(t, setup)];
    if *board.take() == Take::Double {
        sentences.push(if board.last_loses() {
            t.rule_opening_leaves_two()
        } else {
            t.rule_opening_leaves_one()
        });
    }
    if board.jokers() > 0 {
        sentences.push(t.rule_jokers(board.jokers()));
    }
    sentences.extend(hidden_symbols(t, board));
    sentences.push(who_wins(t, setup));
    t.paragraph(sentences)
}

fn what_may_be_taken(t: &Language, Setup { board, look }: &Setup) -> Text {
    // The queen's two piles are the two directions, so her rules speak of no piles.
    let has_piles = board.piles().len() > 1 && *look != Look::Queen;
    let reach = has_piles.then_some(board.reach());
    let take = board.take();
    let (least, most) = take.bounds(None);
    let amounts = || match take {
        Take::Range { .. } if most - least >= MOST_AMOUNTS_LISTED => t.amounts_range(least, most),
        _ => t.one_of(take.amounts(most, None)),
    };
    match (take, reach) {
        (Take::Any, None) => t.rule_any(look),
        (Take::Any, Some(Reach::One)) => t.rule_any_from_one(look),
        (Take::Any, Some(Reach::Equal)) => t.rule_any_from_several(look),
        (Take::Double, None) => t.rule_double(look),
        (Take::Double, Some(Reach::One)) => t.rule_double_from_one(look),
        (Take::Double, Some(Reach::Equal)) => t.rule_double_from_several(look),
        (Take::Range { .. } | Take::Set(_), _) => match reach {
            None => t.rule_amounts(amounts(), look, most),
            Some(Reach::One) => t.rule_amounts_from_one(amounts(), look, most),
            Some(Reach::Equal) => t.rule_amounts_from_several(amounts(), look, most),
        },
    }
}

fn hidden_symbols(t: &Language, board: &Board) -> Option<Text> {
    let describe = |symbol| match symbol {
        Symbol::Again => t.rule_symbol_again(),
        Symbol::PlusTwo => t.rule_symbol_plus_two(),
        Symbol::Sweep => t.rule_symbol_sweep(),
    };
    let symbols: Vec<Text> = board.start().symbols().iter().map(describe).collect();
    (!symbols.is_empty()).then(|| t.rule_hidden_symbols(t.series(symbols)))
}

fn who_wins(t: &Language, Setup { board, look }: &Setup) -> Text {
    let (least, _) = board.take().bounds(None);
    let pieces_can_be_left_over = least > 1;
    match (pieces_can_be_left_over, board.last_loses()) {
        (true, false) if *look == Look::Counting => t.rule_last_count_wins(board.piles()[0]),
        (true, true) if *look == Look::Counting => t.rule_last_count_loses(board.piles()[0]),
        (true, false) => t.rule_last_move_wins(),
        (true, true) => t.rule_last_move_loses(),
        (false, false) => t.rule_last_piece_wins(look, board.piles()[0]),
        (false, true) => t.rule_last_piece_loses(look, board.piles()[0]),
    }
}
