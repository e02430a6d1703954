//! A student's page to take home, a second try at a mistake, and their own games move by move.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    insight::Group,
    room::CheckOutcome,
    room::GameId,
    say,
    text::Text,
    view::{AnswerId, HardMove, OwnGame, OwnReview, OwnStep, Retry, TakeHome, Wait},
    web::access::auth::Device,
    web::{
        access::room::OwnSeat,
        analysis::judge,
        app::AppState,
        forms::{Entered, Form, turn::ChoiceFields},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

/// With `answer`, a mistake in the game to try again. With `move`, a step of the game to look at.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ReviewQuery {
    game: Entered<GameId>,
    answer: Entered<usize>,
    #[serde(rename = "move")]
    step: Entered<usize>,
}

enum Wanted {
    TakeHome,
    Retry(Box<Retry>),
    Step(Box<OwnStep>),
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Device(token): Device,
    own: OwnSeat,
    query: Form,
) -> Result<Response, Problem> {
    let seat = own.seat;
    let ReviewQuery { game, answer, step } = query.read()?;
    let asked = (game.parse("game")?, answer.parse("answer")?, step.parse("move")?);
    let choice = query.read::<ChoiceFields>()?.optional_choice()?;
    let (review, wanted) = judge(&app, &own.room, move |solved| {
        let review = solved.own_review(seat, token);
        let wanted = match asked {
            _ if review.waits_for.is_some() => Wanted::TakeHome,
            (Some(game), Some(index), _) => {
                let retry = solved.retry(seat, AnswerId { game, index }, choice)?;
                Wanted::Retry(Box::new(retry))
            }
            (Some(game), None, Some(step)) => {
                Wanted::Step(Box::new(solved.own_step(seat, game, step)?))
            }
            _ => Wanted::TakeHome,
        };
        Ok((review, wanted))
    })
    .await?;
    let seat_url = page.url(own.path());
    Ok(match wanted {
        Wanted::TakeHome => own.frame(page).show(|page| TakeHomePage { page, seat_url, review }),
        Wanted::Retry(retry) => {
            own.frame(page).show(|page| RetryPage { page, seat_url, review, retry })
        }
        Wanted::Step(step) => {
            own.frame(page).show(|page| StepPage { page, seat_url, review, step })
        }
    })
}

fn step_url(seat_url: &str, game: &GameId, step: usize) -> String {
    format!("{seat_url}/review?game={game}&move={step}")
}

fn retry_url(seat_url: &str, answer: &AnswerId) -> String {
    format!("{seat_url}/review?game={}&answer={}", answer.game, answer.index)
}

#[derive(Template)]
#[template(path = "student/review.html")]
struct TakeHomePage {
    page: Page,
    seat_url: String,
    review: OwnReview,
}

impl TakeHomePage {
    fn heading(&self, taken: &TakeHome) -> Text {
        let t = self.page.t;
        match taken.group {
            Group::FoundIt => t.take_home_found_it(),
            Group::HasIt => t.take_home_has_it(),
            Group::NotYet | Group::TooFewAnswers => t.take_home_how_to_win(),
        }
    }

    fn answer(&self, hard: &HardMove) -> Text {
        let t = self.page.t;
        let label = say::move_label(t, &hard.table.setup, &hard.answer.choice);
        t.paragraph([t.take_home_answer(label), say::reason(t, &hard.table, &hard.answer)])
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
}

#[derive(Template)]
#[template(path = "student/step.html")]
struct StepPage {
    page: Page,
    seat_url: String,
    review: OwnReview,
    step: Box<OwnStep>,
}

#[derive(Template)]
#[template(path = "student/retry.html")]
struct RetryPage {
    page: Page,
    seat_url: String,
    review: OwnReview,
    retry: Box<Retry>,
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
        match attempt.answer.map(|answer| answer.choice) {
            Some(right) if attempt.is_right => t.retry_right(say::move_label(t, setup, &right)),
            Some(right) => t.retry_wrong_with_answer(say::choice(t, setup, &right)),
            None => t.replay_no_better_choice(),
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
}
