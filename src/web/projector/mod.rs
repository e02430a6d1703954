//! The projector. Anyone with the code may watch; the room's teacher also gets the next step.

mod fit;
mod own_pace;
mod wording;

use askama::Template;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::{
    access::{
        auth::{Device, Teacher},
        room::{AnyRoom, OwnRoom},
    },
    app::{App, AppState},
    forms::Form,
    http::network::PhoneAddress,
    page::Page,
    problem::Problem,
    teacher::room::commands::run_command,
    ui,
};
use crate::{
    live::{Tagged, Viewer},
    room::Room,
    say,
    view::{Explanation, ProjectorView, Prompt, Show, SlideView},
};

#[derive(Template)]
#[template(path = "projector/page.html")]
struct ProjectorPage {
    page: Page,
    view: ProjectorView,
    address: PhoneAddress,
    /// The viewer is the room's teacher.
    in_control: bool,
    explanation: Option<Explanation>,
}

impl ProjectorPage {
    fn join_url(&self) -> String {
        format!("{}/j/{}", self.address.base, self.view.code)
    }
}

#[derive(Deserialize)]
struct ProjectorQuery {
    seen: Option<String>,
}

/// Everything whose change should answer a poll.
#[derive(Hash)]
struct Watched {
    view: ProjectorView,
    address: PhoneAddress,
    in_control: bool,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    device: Device,
    teacher: Option<Teacher>,
    room: AnyRoom,
    query: Form,
) -> Result<Response, Problem> {
    let ProjectorQuery { seen } = query.read()?;
    let in_control = teacher.is_some_and(|Teacher(teacher)| teacher == room.live.teacher);
    Ok(present(&app, page, device, &room, in_control, seen.as_deref()).await)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    room: OwnRoom,
    form: Form,
) -> Result<Response, Problem> {
    let path = screen_path(&room);
    match run_command(&app, page.t, &room, &form).await {
        Ok(None) => Ok(page.done(path)),
        Ok(Some(question)) => Ok(question.ask(page, &form, &path, &path)),
        Err(problem) => Ok(present(&app, page.refused(problem)?, device, &room, true, None).await),
    }
}

async fn present(
    app: &App,
    page: Page,
    device: Device,
    room: &AnyRoom,
    in_control: bool,
    seen: Option<&str>,
) -> Response {
    let build = |state: &Room| {
        let address = app.network.phone_address();
        Tagged::new(Watched { view: ProjectorView::of(state), address, in_control })
    };
    let change = app.held.next_view(device.0, page.t, &room.live, Viewer::Overview, seen, build);
    let next = match change.await {
        Ok(next) => next,
        Err(unchanged) => return unchanged.into_response(),
    };
    let Watched { view, address, in_control } = next.view;
    let explanation = explain(app, &view).await;
    let page = page.polling(screen_path(room), next.tag);
    page.show(|page| ProjectorPage { page, view, address, in_control, explanation })
}

/// The picture of the strategy, if a debrief has reached one.
async fn explain(app: &App, view: &ProjectorView) -> Option<Explanation> {
    let Show::Debrief(SlideView::Explain(unveiled)) = &view.show else { return None };
    let solver = app.rooms.solvers.get(&unveiled.setup.board).await;
    Some(unveiled.explain(&solver))
}

fn screen_path(room: &AnyRoom) -> String {
    format!("/screen/{}", room.code)
}
