//! One student's page and one team's page, for renaming, moving, removing and withdrawing.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    live,
    room::{Command, Rejection, SeatId, TeacherCommand, TeamId},
    view::{TeacherView, TeamView},
    web::{access::room::OwnRoom, forms::Fields, page::Page, problem::Problem, ui},
};

#[derive(Template)]
#[template(path = "teacher/room/edit_seat.html")]
struct SeatPage {
    page: Page,
    here: String,
    seat: SeatId,
    name: String,
    seat_code: String,
    team: TeamId,
    teams: Vec<TeamView>,
    paired: bool,
    listed: bool,
    fields: Fields,
}

#[derive(Template)]
#[template(path = "teacher/room/edit_team.html")]
struct TeamPage {
    page: Page,
    here: String,
    team: TeamView,
    fields: Fields,
}

fn teams(room: &OwnRoom) -> Vec<TeamView> {
    room.live.read(|state| TeacherView::of(state, &room.live.presence(), live::now()).teams)
}

pub(crate) async fn show_seat(
    page: Page,
    room: OwnRoom,
    Path((_, seat)): Path<(String, SeatId)>,
    fields: Fields,
) -> Result<Response, Problem> {
    let found = room.live.read(|room| room.find_seat(seat).cloned())?;
    let listed = room.live.read(|room| room.pupil_in(&found).is_some());
    let (here, name, seat_code, team) = (page.url(room.path()), found.name, found.code, found.team);
    Ok(page.show(|page| SeatPage {
        page,
        here,
        seat,
        name,
        seat_code,
        team,
        teams: teams(&room),
        listed,
        paired: room.live.read(|room| room.partner(seat).is_some()),
        fields,
    }))
}

pub(crate) async fn save_seat(
    page: Page,
    room: OwnRoom,
    path: Path<(String, SeatId)>,
    fields: Fields,
) -> Result<Response, Problem> {
    let (name, team) = (fields.text("name").to_owned(), fields.required("team")?);
    match room
        .live
        .send(Command::Teacher(TeacherCommand::EditSeat { seat: path.1, name, team }))
        .await
    {
        Ok(_) => Ok(page.redirect(room.path())),
        Err(error) => show_seat(page.refused(error.into())?, room, path, fields).await,
    }
}

pub(crate) async fn show_team(
    page: Page,
    room: OwnRoom,
    Path((_, team)): Path<(String, TeamId)>,
    fields: Fields,
) -> Result<Response, Problem> {
    let team = teams(&room).into_iter().nth(team.index()).ok_or(Rejection::NoSuchTeam)?;
    Ok(page.show(|page| TeamPage { here: page.url(room.path()), page, team, fields }))
}

pub(crate) async fn save_team(
    page: Page,
    room: OwnRoom,
    path: Path<(String, TeamId)>,
    fields: Fields,
) -> Result<Response, Problem> {
    let rename = TeacherCommand::RenameTeam(path.1, fields.text("name").to_owned());
    match room.live.send(Command::Teacher(rename)).await {
        Ok(_) => Ok(page.redirect(room.path())),
        Err(error) => show_team(page.refused(error.into())?, room, path, fields).await,
    }
}
