//! The record sheet of the pairs lesson, which fills itself in.

use askama::Template;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use crate::{
    live::{Tagged, Viewer},
    room::Scope,
    say,
    text::Text,
    view::Views,
    view::{AnswerKey, JudgedPlay, PairSheet, SheetGame},
    web::{access::auth::Device, forms::Form},
    web::{
        access::room::{OwnSeat, check_holder},
        analysis::judge,
        app::AppState,
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Template)]
#[template(path = "activities/pairs/sheet.html")]
struct SheetPage {
    page: Page,
    seat_url: String,
    sheet: PairSheet,
}

impl SheetPage {
    fn write_url(&self, scope: &Scope) -> String {
        format!("{}/write?activity={}&part={}", self.seat_url, scope.activity, scope.part)
    }

    fn about_numbers(&self) -> Text {
        let t = self.page.t;
        let mut sentences = vec![t.sheet_about_numbers()];
        if self.sheet.plays_partner {
            sentences.push(t.sheet_about_partner());
        }
        if self.sheet.plays_computer {
            sentences.push(t.sheet_about_computer());
        }
        t.paragraph(sentences)
    }

    fn who_started_and_won(&self, game: &SheetGame) -> Text {
        let t = self.page.t;
        let opponent = &game.opponent;
        let started = match game.started {
            Some(true) => Some(t.sheet_you_started()),
            Some(false) => Some(t.sheet_they_started(opponent)),
            None => None,
        };
        let result = match (game.awarded, game.won) {
            (true, true) => t.seat_awarded_to_you(),
            (true, false) => t.seat_awarded_to_opponent(opponent),
            (false, true) => t.sheet_you_won(),
            (false, false) => t.sheet_they_won(opponent),
        };
        t.paragraph(started.into_iter().chain([result]))
    }

    fn answer_key(&self, game: &SheetGame, key: &AnswerKey) -> Text {
        let t = self.page.t;
        let best_play =
            if key.starter_should_win { t.sheet_first_wins() } else { t.sheet_second_wins() };
        let Some(play) = &key.play else { return best_play };
        let chance = match (play.chose_order, play.student_should_win) {
            (true, false) => return t.paragraph([best_play, t.sheet_wrong_order()]),
            (true, true) => t.sheet_right_order(),
            (false, true) => t.sheet_your_chance(),
            (false, false) => t.sheet_their_chance(&game.opponent),
        };
        t.paragraph([best_play, chance, self.first_mistake(game, play)])
    }

    fn first_mistake(&self, game: &SheetGame, play: &JudgedPlay) -> Text {
        let t = self.page.t;
        let Some(mistake) = &play.first_mistake else { return t.sheet_no_mistake() };
        let piles = t.series(mistake.table.position.piles());
        let take = say::take(t, &game.setup, &mistake.take);
        let what_happened = if mistake.is_own {
            t.sheet_your_mistake(piles, take)
        } else {
            t.sheet_their_mistake(piles, &game.opponent, take)
        };
        t.paragraph([what_happened, t.sheet_better(say::takes(t, &game.setup, &mistake.better))])
    }
}

#[derive(Deserialize)]
struct SheetQuery {
    /// The tag of what the page shows. A request that has one waits for a key or a finished game.
    seen: Option<String>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Device(token): Device,
    own: OwnSeat,
    query: Form,
) -> Result<Response, Problem> {
    let (SheetQuery { seen }, seat) = (query.read()?, own.seat);
    let progress = |views: Views<'_>| Tagged::new(views.sheet_progress(seat, token));
    let next = app.held.next_view(
        token,
        page.t,
        &own.room.live,
        Viewer::Seat(seat),
        seen.as_deref(),
        progress,
    );
    let tag = match next.await {
        Ok(next) => next.tag,
        Err(unchanged) => return Ok(unchanged.into_response()),
    };
    // The seat may have gone to another device during the wait.
    own.room.live.view(|views| check_holder(views, token, seat))?;
    let sheet = judge(&app, &own.room, move |solved| solved.pair_sheet(seat)).await?;
    let seat_url = page.url(own.path());
    let page = page.polling(format!("{}/sheet", own.path()), tag);
    Ok(page.show(|page| SheetPage { page, seat_url, sheet }))
}
