//! The scenes between a student's games, in the lessons that go at their own pace.

use askama::{Template, filters::HtmlSafe};

use super::seated::Seated;
use crate::{
    nim::Setup,
    room::Countdown,
    say,
    text::{Language, Text},
    view::{BetweenGames, ExperimentTask, LastGame, PairTask, PracticeBoard, RuleDue},
    web::ui,
};

pub(super) fn result(t: &Language, last: &LastGame) -> Text {
    match (last.awarded, last.won) {
        (true, true) => t.seat_awarded_to_you(),
        (true, false) => t.seat_awarded_to_opponent(&last.opponent),
        (false, true) => t.seat_you_won(&last.opponent),
        (false, false) => t.seat_winner(&last.opponent),
    }
}

/// The move that ended the last game, which the student may not have had time to see.
fn ending(t: &Language, between: &BetweenGames) -> Option<Text> {
    if between.ended {
        return None;
    }
    let game = between.last.as_ref().filter(|game| !game.awarded)?;
    let table = &game.final_table;
    let last = table.last.as_ref()?;
    let player = if last.by_clock { t.player_clock() } else { t.show(&game.last_mover) };
    Some(t.seat_last_move(player, say::take(t, &table.setup, &last.take), table.count()))
}

#[derive(Template)]
#[template(path = "student/seat/practice.html")]
pub(super) struct PracticePart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    boards: &'a [PracticeBoard],
}

impl HtmlSafe for PracticePart<'_> {}

impl<'a> PracticePart<'a> {
    pub fn new(
        seat: &'a Seated<'a>,
        between: &'a BetweenGames,
        boards: &'a [PracticeBoard],
    ) -> Self {
        Self { seat, between, boards }
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        match &self.between.last {
            _ if self.between.ended => t.seat_practice_over(),
            _ if !self.between.begun => t.seat_practice_wait(),
            Some(last) => result(t, last),
            None if self.between.is_excused => t.seat_practice_excused(),
            None => t.seat_practice_choose(),
        }
    }
}

/// What the last game says about the student's prediction, if they invented it.
pub(super) fn prediction(t: &Language, between: &BetweenGames) -> Option<Text> {
    let last = between.last.as_ref()?;
    Some(match (last.won, last.backed_prediction?) {
        _ if last.awarded => t.seat_prediction_awarded(),
        (true, true) => t.seat_prediction_right(),
        (true, false) => t.seat_prediction_wrong(),
        (false, true) => t.seat_prediction_in_doubt(),
        (false, false) => t.seat_prediction_untested(),
    })
}

#[derive(Template)]
#[template(path = "student/seat/pairs.html")]
pub(super) struct PairsPart<'a> {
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

    fn next_label(&self, Setup { board, look }: &Setup) -> Text {
        let t = self.seat.t;
        t.seat_next_board(t.board_size(t.series(board.piles()), board.start().coins(), look))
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
#[template(path = "student/seat/leaving.html")]
pub(super) struct LeavingPart<'a> {
    seat: &'a Seated<'a>,
}

impl HtmlSafe for LeavingPart<'_> {}

impl<'a> LeavingPart<'a> {
    pub fn new(seat: &'a Seated<'a>) -> Self {
        Self { seat }
    }
}

#[derive(Template)]
#[template(path = "student/seat/experiment.html")]
pub(super) struct ExperimentPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    task: &'a ExperimentTask,
}

impl HtmlSafe for ExperimentPart<'_> {}

impl<'a> ExperimentPart<'a> {
    pub fn new(seat: &'a Seated<'a>, between: &'a BetweenGames, task: &'a ExperimentTask) -> Self {
        Self { seat, between, task }
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        let between = self.between;
        if between.ended {
            t.seat_experiment_over()
        } else if !between.begun {
            t.seat_experiment_wait()
        } else if self.task.thinking.is_some() {
            t.seat_experiment_think()
        } else if between.next.is_none() && self.task.has_explained {
            t.seat_experiment_over()
        } else if let Some(last) = &between.last {
            result(t, last)
        } else {
            t.seat_experiment_get_ready()
        }
    }

    fn rules(&self, setup: &Setup) -> Text {
        let t = self.seat.t;
        t.paragraph([say::size_and_rules(t, setup), t.seat_experiment_you_choose()])
    }

    fn starts_in(&self, thinking: &Countdown) -> Text {
        let t = self.seat.t;
        t.seat_experiment_starts_in(Text::from_html(ui::countdown(t, thinking).to_string()))
    }

    fn write_url(&self) -> String {
        format!("{}/write?activity={}", self.seat.url, self.task.scope.activity)
    }

    fn asks_for_explanation(&self) -> bool {
        self.task.played > 0 && self.between.has_no_more_games()
    }
}
