//! The projector. Anyone with the code may watch; the room's teacher also gets the next step.

mod address;
mod fit;
mod games;
mod own_pace;
mod screening;
mod solved;
mod wording;

use askama::Template;
use axum::response::{IntoResponse, Response};

use self::{address::ProjectorQuery, solved::Solved};
use super::{
    access::{
        auth::Device,
        room::{AnyRoom, RoomToRun},
    },
    activities::league::wall::{LeagueSlide, RobotsSlide},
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
    room::{Side, TournamentFormat},
    say,
    view::Views,
    view::{
        Headline, Landmark, LessonSlide, MapSlide, PodiumPlace, ProjectorView, Prompt, Show,
        SlideView, Stop,
    },
};

#[derive(Template)]
#[template(path = "projector/page.html")]
struct ProjectorPage {
    page: Page,
    view: ProjectorView,
    phones_go_to: PhoneAddress,
    /// The viewer is the room's teacher.
    in_control: bool,
    solved: Solved,
}

impl ProjectorPage {
    fn join_url(&self) -> String {
        format!("{}/j/{}", self.phones_go_to.base, self.view.code)
    }

    /// Where this projector sends its forms, if it may.
    fn action(&self) -> Option<String> {
        self.in_control.then(|| self.page.url(address::path(&self.view, &Stop::Present, false)))
    }

    /// Names that are up stay up on other slides.
    fn link_to(&self, stop: &Stop) -> String {
        self.page.url(address::path(&self.view, stop, !self.view.champions_names.is_empty()))
    }

    fn plans_link(&self) -> String {
        self.page.url(address::plans_path(&self.view))
    }

    /// Puts the names up, or takes them down.
    fn names_link(&self) -> String {
        let view = &self.view;
        self.page.url(address::path(view, &address::stop(view), view.champions_names.is_empty()))
    }
}

/// Everything whose change should answer a poll.
#[derive(Hash)]
struct Watched {
    view: ProjectorView,
    phones_go_to: PhoneAddress,
    in_control: bool,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    device: Device,
    to_run: Result<RoomToRun, Problem>,
    room: AnyRoom,
    query: Form,
) -> Result<Response, Problem> {
    present(&app, page, device, &room, to_run.is_ok(), &query).await
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    RoomToRun(room): RoomToRun,
    form: Form,
) -> Result<Response, Problem> {
    let path = format!("/screen/{}", room.code);
    match run_command(&app, page.t, &room, &form).await {
        Ok(None) => Ok(page.done(path)),
        Ok(Some(question)) => Ok(question.ask_on_the_wall(page, &form, &path)),
        Err(problem) => {
            present(&app, page.refused(problem)?, device, &room, true, &Form::default()).await
        }
    }
}

async fn present(
    app: &App,
    page: Page,
    device: Device,
    room: &AnyRoom,
    in_control: bool,
    query: &Form,
) -> Result<Response, Problem> {
    let asked: ProjectorQuery = query.read()?;
    let wishes = asked.wishes();
    let build = |views: Views<'_>| {
        let view = views.projector(in_control.then_some(&wishes));
        Tagged::new(Watched { view, phones_go_to: app.network.phone_address(), in_control })
    };
    let seen = asked.seen.as_deref();
    let change = app.held.next_view(device.0, page.t, &room.live, Viewer::Overview, seen, build);
    let next = match change.await {
        Ok(next) => next,
        Err(unchanged) => return Ok(unchanged.into_response()),
    };
    let Watched { view, phones_go_to, in_control } = next.view;
    let solved = Solved::of(app, &page, room, &view.show, in_control.then_some(query)).await?;
    let mut here = address::path(&view, &address::stop(&view), !view.champions_names.is_empty());
    if let Some(table) = &solved.play_on {
        here = format!("/screen/{}?{}", view.code, table.query());
    }
    if view.is_showing_plans() {
        here = address::plans_path(&view);
    }
    let page = page.polling(here, next.tag);
    Ok(page.show(|page| ProjectorPage { page, view, phones_go_to, in_control, solved }))
}
