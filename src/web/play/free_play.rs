//! Games without a room. Nothing is stored and only named boards are solved, so visitors cost little.

use askama::Template;
use axum::{extract::Path, response::Response};

use super::sandbox;
use crate::{
    live,
    nim::{Setup, named_boards},
    room::{Lesson, Millis, Room, Side},
    view::{Sandbox, Tabletop},
    web::{
        app::{App, AppState},
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
    words,
};

/// After a join, a step or a move in a tournament or an experiment, so that nobody copies the
/// computer's replies.
const CLOSED_FOR: Millis = 15 * 60 * 1000;

pub(crate) async fn is_open(app: &App) -> Result<bool, Problem> {
    let since = live::now() - CLOSED_FOR;
    // A class that is joining or thinking has made no move yet.
    let has_class_in_contest = |room: &Room| {
        let activity = room.activity();
        room.changed_at > since
            && room.seat_count() > 0
            && matches!(activity.lesson(), Lesson::Tournament | Lesson::Experiment)
            && !activity.is_over(room)
    };
    Ok(app.store.allows_free_play().await?
        && !app.rooms.any(has_class_in_contest)
        && !app.store.is_contest_since(since).await?)
}

async fn check_open(app: &App) -> Result<(), Problem> {
    is_open(app).await?.then_some(()).ok_or(Problem::FreePlayClosed)
}

#[derive(Template)]
#[template(path = "play/choose.html")]
struct ChoosePage {
    page: Page,
}

pub(crate) async fn choose(app: AppState, page: Page) -> Result<Response, Problem> {
    check_open(&app).await?;
    Ok(page.show(|page| ChoosePage { page }))
}

#[derive(Template)]
#[template(path = "play/game.html")]
struct GamePage {
    page: Page,
    here: String,
    query: Fields,
    sandbox: Sandbox,
    /// The visitor's side against the computer. Friends have none.
    own_side: Option<Side>,
    started: bool,
}

impl GamePage {
    fn form(&self) -> TurnForm<'_> {
        if self.started {
            return sandbox::form(
                self.page.t,
                &self.sandbox,
                self.here.clone(),
                &self.query,
                &["against", "starts", "deal"],
            );
        }
        let hidden = vec![("against", self.query.text("against").to_owned())];
        TurnForm {
            choosing_order: true,
            ..TurnForm::linking(
                self.page.t,
                self.here.clone(),
                &self.sandbox.table,
                Some(Verb::Play),
                hidden,
            )
        }
    }
}

pub(crate) async fn play(
    app: AppState,
    page: Page,
    Path(id): Path<String>,
    query: Fields,
) -> Result<Response, Problem> {
    check_open(&app).await?;
    let setup: Setup = Setup::named(&[&id]).pop().ok_or(Problem::NotFound)?;
    let (path, against) = (format!("/play/{id}"), query.text("against"));
    let (own_side, sight) = match against {
        "friend" => (None, None),
        "beginner" => (Some(Side::Left), Some(1)),
        "learner" => (Some(Side::Left), Some(2)),
        "perfect" | "" => (Some(Side::Left), None),
        other => return Err(unreadable("against", other)),
    };
    let chosen = query.optional::<bool>("first")?.or(own_side.is_none().then_some(true));
    if let Some(starts) = chosen.filter(|_| !query.has("deal")) {
        return Ok(page.redirect(format!(
            "{path}?against={against}&starts={starts}&deal={}",
            rand::random::<u32>()
        )));
    }
    let (started, first) =
        (query.has("deal"), Side::Left.or_other(query.optional("starts")?.unwrap_or(true)));
    let mut sandbox =
        Sandbox::new(Tabletop::fresh(&setup), first, sandbox::seed(&app, query.text("deal")));
    let page = match sandbox::carry_on(&mut sandbox, &query) {
        Ok(()) => page,
        Err(problem) => page.refused(problem)?,
    };
    if let Some(own) = own_side {
        sandbox.let_computer_play(
            own.other(),
            sight,
            &*app.rooms.solvers.get(&setup.board).await,
        )?;
    }
    Ok(page.show(|page| GamePage { here: page.url(path), page, query, sandbox, own_side, started }))
}
