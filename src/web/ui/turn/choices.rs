//! What can be chosen on a board, and where each choice lies.

use super::{AmountField, Target, TurnForm};
use crate::{
    nim::{Look, Move, Reach, Take},
    web::ui::layout::Layout,
};

/// With more amounts than this, a number field takes the place of the buttons.
const MOST_BUTTONS: usize = 8;
/// With more piles than this, the form says what a move leaves only of the piles that it changes.
const MOST_PILES_LISTED: usize = 6;
/// In longer lines, a number is too small a target for a finger on a phone.
const MOST_NUMBERS_IN_A_LINE: usize = 11;

impl TurnForm<'_> {
    pub(super) fn piles(&self) -> &[u16] {
        self.table.position.piles()
    }

    fn layout(&self) -> Layout {
        let layout = Layout::of(&self.table.setup);
        if self.is_wide { layout.widened() } else { layout }
    }

    pub(super) fn has_several_piles(&self) -> bool {
        self.piles().len() > 1
    }

    /// The piles are too big to draw piece by piece.
    pub(super) fn has_bars(&self) -> bool {
        matches!(self.layout(), Layout::Rows(rows) if rows.has_bars())
    }

    pub(super) fn takes_from_several(&self) -> bool {
        self.table.setup.board.reach() == Reach::Equal
    }

    pub(super) fn has_too_many_piles_to_list(&self) -> bool {
        self.piles().len() > MOST_PILES_LISTED
    }

    /// The smallest comes first.
    fn legal_moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.table.setup.board.legal_moves(&self.table.position)
    }

    fn least_amount(&self) -> u16 {
        self.legal_moves().next().map_or(0, Move::amount)
    }

    pub(super) fn amount_field(&self) -> AmountField {
        let most = self.most_amount();
        let previous = self.table.position.previous();
        let amounts: Vec<u16> = self.table.setup.board.take().amounts(most, previous).collect();
        // A number field would offer the amounts that a set leaves out.
        if amounts.len() <= MOST_BUTTONS || matches!(self.table.setup.board.take(), Take::Set(_)) {
            AmountField::Buttons(amounts)
        } else {
            AmountField::Number { least: self.least_amount(), most }
        }
    }

    /// Whether each button stands for a whole choice, and so can show its own suggestions and result.
    pub(super) fn has_a_button_for_each_choice(&self) -> bool {
        let has_buttons = matches!(self.amount_field(), AmountField::Buttons(_));
        self.choosing_order || (has_buttons && !self.has_several_piles() && !self.counts_on_board())
    }

    /// In a counting game the board's own numbers are the buttons. A second row would confuse.
    pub(super) fn counts_on_board(&self) -> bool {
        let Layout::Grid { columns, pieces } = self.layout() else { return false };
        self.table.setup.look == Look::Counting && columns <= pieces.min(MOST_NUMBERS_IN_A_LINE)
    }

    pub(super) fn most_amount(&self) -> u16 {
        self.legal_moves().next_back().map_or(0, Move::amount)
    }

    /// Lines of equal cells, from the top.
    pub(super) fn targets(&self) -> Vec<Vec<Target>> {
        if self.verb.is_none() || self.choosing_order {
            return Vec::new();
        }
        match self.layout() {
            Layout::Chessboard { columns, rows } => self.square_targets(columns, rows),
            Layout::Rows(rows) if self.has_several_piles() => self.pile_targets(rows.columns),
            Layout::Grid { columns, pieces } if self.counts_on_board() => {
                self.number_targets(columns, pieces)
            }
            Layout::Rows(_) | Layout::Grid { .. } => Vec::new(),
        }
    }

    fn number_targets(&self, columns: usize, numbers: usize) -> Vec<Vec<Target>> {
        let mut lines = vec![vec![Target::Nothing; columns]; numbers.div_ceil(columns)];
        for amount in self.legal_moves().map(Move::amount) {
            let slot = usize::from(self.table.count() + amount) - 1;
            lines[slot / columns][slot % columns] = Target::Number(amount);
        }
        lines
    }

    fn square_targets(&self, columns: usize, rows: usize) -> Vec<Vec<Target>> {
        let mut lines = vec![vec![Target::Nothing; columns]; rows];
        for take in self.legal_moves() {
            let square = self.table.position.piles_after(take);
            let across = usize::from(square[0]);
            let up = usize::from(square[1]);
            lines[rows - 1 - up][across] = Target::Square(take);
        }
        lines
    }

    fn pile_targets(&self, columns: usize) -> Vec<Vec<Target>> {
        let least = self.least_amount();
        let mut lines = vec![vec![Target::Nothing; columns]; self.piles().len().div_ceil(columns)];
        for (pile, &left) in self.piles().iter().enumerate() {
            if left >= least {
                lines[pile / columns][pile % columns] = Target::Pile { pile, left };
            }
        }
        lines
    }
}
