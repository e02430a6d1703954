//! The projector. Anyone with the code may watch; the room's teacher also gets the next step.

use askama::Template;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::{
    access::{
        auth::{Device, Teacher},
        room::{AnyRoom, OwnRoom},
    },
    app::AppState,
    forms::Form,
    http::network::PhoneAddress,
    page::Page,
    problem::Problem,
    teacher, ui,
};
use crate::{
    bracket::Format,
    live::{Tagged, Viewer},
    nim::Look,
    room::{Choice, Lesson, Room, Step},
    view::{Explanation, ProjectorView, Show, SlideView},
    words,
};

#[derive(Template)]
#[template(path = "projector/page.html")]
struct ProjectorPage {
    page: Page,
    view: ProjectorView,
    address: PhoneAddress,
    in_control: bool,
    explanation: Option<Explanation>,
}

impl ProjectorPage {
    fn qr(&self) -> ui::Qr {
        ui::qr(self.page.t, &format!("{}/j/{}", self.address.base, self.view.code))
    }
}

#[derive(Deserialize)]
struct ProjectorQuery {
    seen: Option<String>,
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
    let in_control = teacher.is_some_and(|teacher| teacher.0 == room.live.teacher);
    Ok(present(&app, page, device, &room, in_control, seen.as_deref()).await)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    room: OwnRoom,
    form: Form,
) -> Result<Response, Problem> {
    Ok(match teacher::room::commands::run_command(&app, &room, &form).await {
        Ok(()) => page.done(format!("/screen/{}", room.code)),
        Err(problem) => present(&app, page.refused(problem)?, device, &room, true, None).await,
    })
}

async fn present(
    app: &AppState,
    page: Page,
    device: Device,
    room: &AnyRoom,
    in_control: bool,
    seen: Option<&str>,
) -> Response {
    let build = |room: &Room| {
        Tagged::new((ProjectorView::of(room), app.network.phone_address(), in_control))
    };
    match app.held.next_view(device.0, page.t, &room.live, Viewer::Overview, seen, build).await {
        Ok(next) => {
            let (view, address, in_control) = next.view;
            let explanation = match &view.show {
                Show::Debrief(SlideView::Explain(unveiled)) => {
                    let solver = app.rooms.solvers.get(&unveiled.setup.board).await;
                    Some(unveiled.explain(&solver))
                }
                _ => None,
            };
            let page = page.polling(format!("/screen/{}", room.code), next.tag);
            page.show(|page| ProjectorPage { page, view, address, in_control, explanation })
        }
        Err(unchanged) => unchanged.into_response(),
    }
}
