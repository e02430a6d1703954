//! What the form under a board says.

use super::{AmountField, TurnForm, Verb, gap};
use crate::{
    nim::{Look, Move},
    room::Choice,
    say,
    text::{Phrase, Text},
};

impl TurnForm<'_> {
    pub(super) fn targets_label(&self) -> Text {
        match self.table.setup.look {
            Look::Queen => self.t.turn_where_to(),
            Look::Counting => self.t.turn_count_to_where(),
            look => self.t.turn_which_pile(look),
        }
    }

    /// `None` until somebody has suggested a move.
    pub(super) fn suggestions_for(&self, choice: Choice) -> Option<Text> {
        if self.tally.is_empty() {
            return None;
        }
        let suggested = self.tally.iter().find(|(suggested, _)| *suggested == choice);
        Some(self.t.turn_suggestions(suggested.map_or(0, |&(_, suggestions)| suggestions)))
    }

    /// The small print on the button for going first, or for going second.
    pub(super) fn order_note(&self, first: bool) -> Text {
        match self.suggestions_for(Choice::First(first)) {
            Some(suggestions) => suggestions,
            None if first => self.t.turn_first_means(),
            None => self.t.turn_second_means(),
        }
    }

    /// The small print on the button for an amount, where there is only one pile.
    pub(super) fn amount_note(&self, &amount: &u16) -> Text {
        if let Ok(take) = Move::from_amounts(&[amount])
            && let Some(suggestions) = self.suggestions_for(Choice::Take(take))
        {
            return suggestions;
        }
        match self.table.setup.look {
            Look::Counting => self.t.turn_reaches(self.table.count() + amount),
            _ => self.t.turn_leaves(self.piles()[0] - amount),
        }
    }

    pub(super) fn prompt(&self) -> Text {
        if self.has_several_piles() && self.has_bars() {
            self.t.turn_choose_bar()
        } else if self.has_several_piles() {
            self.t.turn_choose_pile(self.table.setup.look)
        } else {
            self.t.turn_choose_amount()
        }
    }

    /// Why a tap on a piece chose nothing, with a gap for the amount that it asked for.
    pub(super) fn why_not(&self) -> Text {
        let look = self.table.setup.look;
        if look == Look::Queen {
            return self.t.turn_queen_cannot();
        }
        let allowed = match self.amount_field() {
            AmountField::Buttons(amounts) => self.t.one_of(amounts),
            AmountField::Number { least, most } => self.t.turn_amount_range(least, most),
        };
        self.t.turn_why_not(look, gap(0), allowed)
    }

    /// A suggestion in the team's tally.
    pub(super) fn suggestion(&self, choice: &Choice) -> Text {
        match self.number_reached(choice) {
            Some(number) => self.t.turn_reaches(number),
            None => say::choice(self.t, &self.table.setup, choice).words,
        }
    }

    /// `None` unless the choice is made by tapping a number.
    fn number_reached(&self, choice: &Choice) -> Option<u16> {
        let take = choice.take().filter(|_| self.counts_on_board())?;
        Some(self.table.count() + take.amount())
    }

    /// The button before anything is chosen.
    pub(super) fn idle_label(&self, verb: &Verb) -> Text {
        match verb {
            Verb::Play => self.t.turn_play(),
            Verb::Suggest => self.t.turn_suggest(),
            Verb::Change => self.t.turn_change(),
            Verb::Answer => self.t.turn_answer(),
            Verb::Vote => self.t.turn_vote(),
        }
    }

    /// The button afterwards, with a gap for the choice.
    pub(super) fn ready_label(&self, verb: &Verb) -> Text {
        if self.counts_on_board() && !self.choosing_order {
            return match verb {
                Verb::Play => self.t.turn_play_count(gap(0)),
                Verb::Suggest => self.t.turn_suggest_count(gap(0)),
                Verb::Change => self.t.turn_change_count(gap(0)),
                Verb::Answer | Verb::Vote => self.t.turn_answer_count(gap(0)),
            };
        }
        let chosen = Phrase { words: gap(0), kind: say::move_kind(self.table.setup.look) };
        match verb {
            Verb::Play if self.choosing_order => self.t.turn_play_order(gap(0)),
            Verb::Play => self.t.move_label(chosen),
            Verb::Suggest => self.t.turn_suggest_move(chosen),
            Verb::Change => self.t.turn_change_move(chosen),
            Verb::Answer => self.t.turn_answer_move(chosen),
            Verb::Vote => self.t.turn_vote_move(chosen),
        }
    }

    /// The reader's own suggestion, as the script would word it. Choosing it again changes nothing.
    pub(super) fn own_words(&self) -> Text {
        let Some(own) = &self.own else { return Text::default() };
        match self.number_reached(own) {
            Some(number) => self.t.show(number),
            None => say::choice(self.t, &self.table.setup, own).words,
        }
    }
}
