//! One student's page and one team's page, for renaming, moving, removing and withdrawing.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use crate::{
    live,
    room::{Command, SeatId, TeacherCommand, TeamId},
    view::{SeatDetails, TeamView},
    web::{
        access::room::OwnRoom,
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Template)]
#[template(path = "teacher/room/edit_seat.html")]
struct SeatPage {
    page: Page,
    here: String,
    student: SeatDetails,
    teams: Vec<TeamView>,
    typed: Typed,
}

impl SeatPage {
    fn is_selected(&self, team: &TeamView) -> bool {
        if self.typed.team.was_sent() {
            self.typed.team.chosen() == Some(team.id)
        } else {
            self.student.team == team.id
        }
    }
}

#[derive(Template)]
#[template(path = "teacher/room/edit_team.html")]
struct TeamPage {
    page: Page,
    here: String,
    team: TeamView,
    typed: Typed,
}

/// What was in a refused form, to show it again.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed {
    name: Entered<String>,
    team: Entered<TeamId>,
}

#[derive(Deserialize)]
struct SeatFields {
    #[serde(default)]
    name: String,
    team: TeamId,
}

#[derive(Deserialize)]
struct TeamFields {
    #[serde(default)]
    name: String,
}

pub(crate) async fn show_seat(
    page: Page,
    room: OwnRoom,
    Path((_, seat)): Path<(String, SeatId)>,
    form: Form,
) -> Result<Response, Problem> {
    let student = room.live.read(|state| SeatDetails::of(state, seat))?;
    let teams = room.live.read(|state| TeamView::all(state, &room.live.presence(), live::now()));
    let typed = form.read_verbatim()?;
    Ok(page.show(|page| SeatPage { here: page.url(room.path()), page, student, teams, typed }))
}

pub(crate) async fn save_seat(
    page: Page,
    room: OwnRoom,
    path: Path<(String, SeatId)>,
    form: Form,
) -> Result<Response, Problem> {
    let (_, seat) = *path;
    let SeatFields { name, team } = form.read()?;
    let edit = TeacherCommand::EditSeat { seat, name, team };
    match room.live.send(Command::Teacher(edit)).await {
        Ok(_) => Ok(page.redirect(room.path())),
        Err(error) => show_seat(page.refused(error.into())?, room, path, form).await,
    }
}

pub(crate) async fn show_team(
    page: Page,
    room: OwnRoom,
    Path((_, team)): Path<(String, TeamId)>,
    form: Form,
) -> Result<Response, Problem> {
    let live = &room.live;
    let team = live.read(|state| TeamView::find(state, team, &live.presence(), live::now()))?;
    let typed = form.read_verbatim()?;
    Ok(page.show(|page| TeamPage { here: page.url(room.path()), page, team, typed }))
}

pub(crate) async fn save_team(
    page: Page,
    room: OwnRoom,
    path: Path<(String, TeamId)>,
    form: Form,
) -> Result<Response, Problem> {
    let (_, team) = *path;
    let TeamFields { name } = form.read()?;
    match room.live.send(Command::Teacher(TeacherCommand::RenameTeam(team, name))).await {
        Ok(_) => Ok(page.redirect(room.path())),
        Err(error) => show_team(page.refused(error.into())?, room, path, form).await,
    }
}
