//! A student's look back at their own games, with a second try at each mistake.

use askama::Template;
use axum::response::Response;

use crate::{
    nim::{Look, Verdict},
    room::{Choice, GameId},
    view::{OwnReview, Retry},
    web::{
        access::room::OwnSeat,
        analysis::analyse,
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
    words,
};

#[derive(Template)]
#[template(path = "student/review.html")]
struct ReviewPage {
    page: Page,
    seat_url: String,
    review: OwnReview,
    retry: Option<((GameId, usize), Retry)>,
}

impl ReviewPage {
    fn link(&self, (game, answer): &(GameId, usize)) -> String {
        format!("{}/review?game={game}&answer={answer}", self.seat_url)
    }

    fn mistake_after(&self, current: Option<(GameId, usize)>) -> Option<String> {
        let next = self.review.answers(Verdict::Mistake).find(|&mistake| Some(mistake) > current);
        next.map(|mistake| self.link(&mistake))
    }

    fn form<'a>(&self, (game, answer): &(GameId, usize), retry: &'a Retry) -> TurnForm<'a> {
        let hidden = vec![("game", game.to_string()), ("answer", answer.to_string())];
        let form = TurnForm::linking(
            self.page.t,
            format!("{}/review", self.seat_url),
            &retry.table,
            Some(Verb::Answer),
            hidden,
        );
        TurnForm { choosing_order: matches!(retry.before, Choice::First(_)), ..form }
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    own: OwnSeat,
    query: Fields,
) -> Result<Response, Problem> {
    let seat = own.seat;
    let (which, attempt) =
        (query.optional("game")?.zip(query.optional("answer")?), query.optional_choice()?);
    let (review, retry) = analyse(&app, &own.room, move |room, solvers| {
        let retry = which.map(|which| {
            Retry::of(room, seat, which, attempt, solvers).map(|retry| (which, retry))
        });
        Ok((OwnReview::of(room, seat, solvers), retry.transpose()?))
    })
    .await?;
    let seat_url = page.url(own.path());
    Ok(page.show(|page| ReviewPage { page, seat_url, review, retry }))
}
