//! A student's look back at their own games, with a second try at each mistake.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    nim::Verdict,
    room::GameId,
    say,
    text::Text,
    view::{AnswerId, OwnAnswer, OwnGame, OwnReview, Retry},
    web::{
        access::room::OwnSeat,
        analysis::analyse,
        app::AppState,
        forms::{Entered, Form, turn::ChoiceFields},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

/// The answer to try again, if any.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RetryFields {
    game: Entered<GameId>,
    answer: Entered<usize>,
}

impl RetryFields {
    fn answer_id(&self) -> Result<Option<AnswerId>, Problem> {
        Ok(match (self.game.parse("game")?, self.answer.parse("answer")?) {
            (Some(game), Some(index)) => Some(AnswerId { game, index }),
            _ => None,
        })
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    own: OwnSeat,
    query: Form,
) -> Result<Response, Problem> {
    let seat = own.seat;
    let answer_id = query.read::<RetryFields>()?.answer_id()?;
    let choice = query.read::<ChoiceFields>()?.optional_choice()?;
    let (review, retry) = analyse(&app, &own.room, move |room, solvers| {
        let retry = match answer_id {
            Some(id) => Some(Retry::of(room, seat, id, choice, solvers)?),
            None => None,
        };
        Ok((OwnReview::of(room, seat, solvers), retry))
    })
    .await?;
    let seat_url = page.url(own.path());
    Ok(match retry {
        Some(retry) => page.show(|page| RetryPage { page, seat_url, review, retry }),
        None => page.show(|page| ReviewPage { page, seat_url, review }),
    })
}

fn retry_url(seat_url: &str, answer: &AnswerId) -> String {
    format!("{seat_url}/review?game={}&answer={}", answer.game, answer.index)
}

#[derive(Template)]
#[template(path = "student/review.html")]
struct ReviewPage {
    page: Page,
    seat_url: String,
    review: OwnReview,
}

impl ReviewPage {
    fn summary(&self) -> Option<Text> {
        let t = self.page.t;
        if self.review.games.is_empty() {
            return Some(t.own_review_nothing_yet());
        }
        let best = self.review.best_choices();
        let judged = best + self.review.mistakes().count();
        (judged > 0).then(|| t.own_review_score(best, judged))
    }

    fn game_heading(&self, game: &OwnGame) -> Text {
        let t = self.page.t;
        let Some(opponent) = &game.opponent else { return t.own_review_watched() };
        match game.won {
            Some(true) => t.own_review_won(opponent),
            Some(false) => t.own_review_lost(opponent),
            None => t.own_review_stopped(opponent),
        }
    }

    fn describe(&self, answer: &OwnAnswer) -> Text {
        let t = self.page.t;
        let choice = say::choice(t, &answer.table.setup, &answer.choice);
        t.own_review_answer(say::standing(t, &answer.table), choice)
    }
}

#[derive(Template)]
#[template(path = "student/retry.html")]
struct RetryPage {
    page: Page,
    seat_url: String,
    review: OwnReview,
    retry: Retry,
}

impl RetryPage {
    fn prompt(&self) -> Text {
        let t = self.page.t;
        let setup = &self.retry.table.setup;
        let Some(attempt) = &self.retry.attempt else {
            let question = if self.retry.is_about_order() {
                t.retry_order_question()
            } else {
                t.move_question(setup.look)
            };
            return t.paragraph([t.retry_invitation(), question]);
        };
        match &attempt.right_choice {
            Some(right) if attempt.is_right => t.retry_right(say::move_label(t, setup, right)),
            Some(right) => t.retry_wrong_with_answer(say::choice(t, setup, right)),
            None => t.retry_wrong(),
        }
    }

    fn form(&self) -> TurnForm<'_> {
        let AnswerId { game, index } = self.retry.id;
        let hidden = vec![("game", game.to_string()), ("answer", index.to_string())];
        let action = format!("{}/review", self.seat_url);
        let form =
            TurnForm::linking(self.page.t, action, &self.retry.table, Some(Verb::Answer), hidden);
        TurnForm { choosing_order: self.retry.is_about_order(), ..form }
    }

    fn next_mistake(&self) -> Option<AnswerId> {
        self.review.mistakes().find(|&mistake| mistake > self.retry.id)
    }
}
