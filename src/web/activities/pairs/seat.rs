//! A student's page between the games of the pairs lesson.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::Setup,
    say,
    text::Text,
    view::{BetweenGames, PairTask, RuleDue},
    web::{
        activities::between_games::{ending, result},
        student::seat::seated::Seated,
    },
};

#[derive(Template)]
#[template(path = "activities/pairs/seat.html")]
pub(in crate::web) struct PairsPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    pair: &'a PairTask,
}

impl HtmlSafe for PairsPart<'_> {}

impl<'a> PairsPart<'a> {
    pub fn new(seat: &'a Seated<'a>, between: &'a BetweenGames, pair: &'a PairTask) -> Self {
        Self { seat, between, pair }
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        let view = self.seat.view;
        match &self.between.last {
            _ if self.between.ended && view.has_steps_to_come => t.interval_heading(),
            _ if self.between.ended => t.seat_the_end(),
            _ if self.pair.partner_busy => t.seat_pairs_partner_busy(),
            Some(last) if last.won && view.shares_phone() => {
                if last.awarded {
                    t.seat_awarded_to_named(&view.name)
                } else {
                    t.seat_winner(&view.name)
                }
            }
            Some(last) => result(t, last),
            None => t.seat_pairs_ready(),
        }
    }

    fn has_handed_in_rule(&self) -> bool {
        let has_finished_part = self.pair.new_rules || self.between.next.is_none();
        has_finished_part && self.pair.rules_due.is_empty()
    }

    fn write_url(&self, RuleDue { writer, scope }: &RuleDue) -> String {
        let seat_url = self.seat.url_of(&writer.id);
        format!("{seat_url}/write?activity={}&part={}", scope.activity, scope.part)
    }

    fn write_label(&self, due: &RuleDue) -> Text {
        let part = due.scope.part + 1;
        if self.seat.view.shares_phone() {
            self.seat.t.seat_pairs_named_write_rule(&due.writer.name, part)
        } else {
            self.seat.t.seat_pairs_write_rule(part)
        }
    }

    fn new_rules(&self, setup: &Setup) -> Text {
        let t = self.seat.t;
        t.paragraph([t.seat_pairs_new_rules(), say::rules(t, setup)])
    }

    fn next_label(&self, setup: &Setup) -> Text {
        let t = self.seat.t;
        t.seat_next_board(say::size(t, setup))
    }

    fn sheet_label(&self) -> Text {
        let t = self.seat.t;
        let view = self.seat.view;
        match (view.shares_phone(), self.pair.has_key) {
            (false, false) => t.seat_pairs_my_sheet(),
            (false, true) => t.seat_pairs_my_sheet_with_key(),
            (true, false) => t.seat_pairs_named_sheet(&view.name),
            (true, true) => t.seat_pairs_named_sheet_with_key(&view.name),
        }
    }
}

/// The buttons for saying that one of a pair has gone.
#[derive(Template)]
#[template(path = "activities/pairs/leaving.html")]
pub(in crate::web) struct LeavingPart<'a> {
    seat: &'a Seated<'a>,
}

impl HtmlSafe for LeavingPart<'_> {}

impl<'a> LeavingPart<'a> {
    pub fn new(seat: &'a Seated<'a>) -> Self {
        Self { seat }
    }
}
