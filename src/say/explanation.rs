//! The words beside each picture of a strategy.

use super::{as_seen, position, positions, take};
use crate::{
    nim::{Board, Columns, Groups, Lens, Look, Move, NumberLine, Picture, Setup, Squares, Take},
    text::{Language, Text},
    view::{Explanation, ModelAnswer, Reason, Tabletop},
};

pub(crate) fn lens(t: &Language, lens: &Lens) -> Text {
    match lens {
        Lens::NumberLine => t.lens_number_line(),
        Lens::Groups => t.lens_groups(),
        Lens::Chain => t.lens_chain(),
        Lens::Mirror => t.lens_mirror(),
        Lens::Columns => t.lens_columns(),
        Lens::Squares => t.lens_squares(),
        Lens::Fibonacci => t.lens_fibonacci(),
        Lens::Chances => t.lens_chances(),
        Lens::Nearest => t.lens_nearest(),
    }
}

pub(crate) fn heading(t: &Language, explanation: &Explanation) -> Text {
    match &explanation.picture {
        Picture::Mirror(_) if explanation.names_method => t.explain_symmetry_heading(),
        _ if explanation.names_method => t.explain_induction_heading(),
        Picture::Start if explanation.setup.board.has_chance() => t.best_way_exists_heading(),
        Picture::Start => t.strategy_exists_heading(),
        Picture::SmallestLost { .. } => t.explain_smallest_heading(),
        Picture::NumberLine(_) => t.explain_number_line_heading(),
        Picture::Groups(groups) => t.explain_groups_heading(groups.size),
        Picture::Chain { sum, .. } => t.explain_chain_heading(sum),
        Picture::Mirror(_) => t.explain_mirror_heading(),
        Picture::Columns(_) => t.explain_columns_heading(),
        Picture::Squares(_) => t.explain_squares_heading(),
        Picture::Fibonacci { .. } => t.explain_fibonacci_heading(),
        Picture::Chances { .. } => t.explain_chances_heading(),
        Picture::Nearest(_) => t.explain_nearest_heading(),
    }
}

pub(crate) fn caption(t: &Language, explanation: &Explanation) -> Text {
    let Explanation { setup, picture, after, is_lost_at_start, names_method } = explanation;
    if *names_method {
        let is_mirror = matches!(picture, Picture::Mirror(_));
        return if is_mirror { t.explain_symmetry() } else { t.explain_induction() };
    }
    let move_made = after.map(|made| take(t, setup, &made)).map(|made| {
        if *is_lost_at_start {
            t.explain_after_losing_move(made)
        } else {
            t.explain_after_move(made)
        }
    });
    t.paragraph(move_made.into_iter().chain(sentences(t, setup, picture)))
}

/// One move from a lost position, and the reply that wins.
pub(crate) fn reply(t: &Language, setup: &Setup, theirs: &Move, reply: &Option<Move>) -> Text {
    let theirs = take(t, setup, theirs);
    match reply {
        Some(reply) => t.explain_reply(theirs, take(t, setup, reply)),
        None => t.explain_no_reply(theirs),
    }
}

/// Why a choice is right.
pub(crate) fn reason(t: &Language, table: &Tabletop, answer: &ModelAnswer) -> Text {
    let setup = &table.setup;
    match answer.reason {
        Reason::EndsTheGame => t.reason_ends_the_game(),
        Reason::GoldNumber(left) => t.reason_gold_number(setup.look, as_seen(setup, left)),
        Reason::Twins => t.reason_twins(setup.look),
        Reason::EvenColumns => t.reason_even_columns(),
        Reason::SafeSquare => t.reason_safe_square(),
        Reason::NoWayOut => t.reason_no_way_out(),
        Reason::BestChance => t.reason_best_chance(),
        Reason::StarterWins => t.reason_starter_wins(),
        Reason::StarterLoses => t.reason_starter_loses(),
    }
}

fn sentences(t: &Language, setup: &Setup, picture: &Picture) -> Vec<Text> {
    let Setup { board, look } = setup;
    let is_doubling = *board.take() == Take::Double;
    match picture {
        Picture::Start if board.has_chance() => vec![t.best_way_exists()],
        Picture::Start => vec![t.strategy_exists()],
        Picture::SmallestLost { position: lost, .. } => {
            let mut sentences = vec![position(t, &Tabletop::showing(setup, lost))];
            sentences.extend(is_doubling.then(|| t.explain_last_take_was_one()));
            sentences.push(t.explain_smallest());
            sentences
        }
        Picture::NumberLine(line) => vec![number_line(t, setup, line)],
        Picture::Groups(grouped) => groups(t, *look, grouped),
        Picture::Chain { sum, .. } => vec![t.explain_chain(sum, look)],
        Picture::Mirror(mirror) if mirror.is_whole() => vec![t.explain_mirror_whole(look)],
        Picture::Mirror(_) => vec![t.explain_mirror_broken(look)],
        Picture::Columns(binary) => columns(t, setup, binary),
        Picture::Squares(chessboard) => squares(t, *look, chessboard),
        Picture::Fibonacci { terms, most } => fibonacci(t, board, terms, *most),
        Picture::Chances { position, .. } => vec![t.explain_chances(position.coins(), look)],
        Picture::Nearest(lost) if lost.is_empty() => vec![t.explain_nothing_lost()],
        Picture::Nearest(lost) => {
            let lost = t.series(positions(t, *look, lost));
            vec![if is_doubling {
                t.explain_nearest_doubling(lost)
            } else {
                t.explain_nearest(lost)
            }]
        }
    }
}

fn number_line(t: &Language, setup: &Setup, line: &NumberLine) -> Text {
    let mut gold: Vec<u16> = line.lost().into_iter().map(|size| as_seen(setup, size)).collect();
    gold.sort_unstable();
    let onwards = setup.board.round_sum().map(|step| t.explain_gold_goes_on(step));
    t.paragraph([t.explain_all_gold(t.series(&gold)), onwards.unwrap_or_default()])
}

fn groups(t: &Language, look: Look, groups: &Groups) -> Vec<Text> {
    if groups.whole == 0 && groups.spare == 0 {
        return vec![t.explain_decided()];
    }
    let mut sentences = Vec::new();
    if groups.poisoned {
        sentences.push(t.explain_set_last_aside());
    }
    if groups.whole == 0 {
        sentences.push(t.explain_no_whole_group(groups.size));
        return sentences;
    }
    sentences.push(t.explain_groups(look, groups.whole, groups.size, groups.spare));
    sentences.push(t.explain_groups_advice(groups.spare, look));
    sentences
}

fn columns(t: &Language, setup: &Setup, columns: &Columns) -> Vec<Text> {
    let mut sentences = Vec::new();
    if columns.piles.iter().any(|(size, value)| size != value) {
        sentences.push(t.explain_grundy(setup.look));
    }
    sentences.extend([t.explain_nim_sum(), t.explain_bottom_row()]);
    sentences.push(if setup.board.last_loses() {
        t.explain_leave_even_last_loses()
    } else {
        t.explain_leave_even()
    });
    sentences.push(if columns.lost { t.explain_columns_lost() } else { t.explain_columns_won() });
    sentences
}

pub(super) fn nim_sum_advice(t: &Language, board: &Board) -> Text {
    if board.last_loses() {
        t.explain_leave_nim_sum_last_loses()
    } else {
        t.explain_leave_nim_sum()
    }
}

fn squares(t: &Language, look: Look, squares: &Squares) -> Vec<Text> {
    let mut sentences = vec![t.explain_squares()];
    if look != Look::Queen {
        sentences.push(t.explain_squares_axes());
    }
    if squares.is_cropped() {
        sentences.push(t.explain_squares_cropped());
    }
    sentences
}

fn fibonacci(t: &Language, board: &Board, terms: &[u16], most: u16) -> Vec<Text> {
    let Some(&smallest) = terms.last() else { return vec![t.explain_decided()] };
    let method = if board.last_loses() {
        t.explain_fibonacci_last_loses(sum_of(terms))
    } else {
        t.explain_fibonacci(sum_of(terms))
    };
    let outcome = if smallest <= most {
        t.explain_fibonacci_allowed(smallest)
    } else {
        t.explain_fibonacci_not_allowed()
    };
    vec![method, outcome]
}

/// "13 + 5 + 2"
pub(super) fn sum_of(terms: &[u16]) -> Text {
    let terms: Vec<String> = terms.iter().map(u16::to_string).collect();
    Text::formula(terms.join(" + "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_game_has_no_empty_groups() {
        let t = Language::english();
        let said = |spare| {
            let near_the_end = Groups { size: 4, whole: 0, spare, poisoned: false };
            t.paragraph(groups(t, Look::Coins, &near_the_end)).plain()
        };
        assert_eq!(said(0), "The game is decided.");
        assert_eq!(said(3), "What is left makes no group of 4, so one move clears it.");
    }
}
