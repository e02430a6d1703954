//! One student's page and one team's page, for renaming, identifying, moving and withdrawing.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::{identity::IdentityFields, questions::question_before, wording};
use crate::{
    live,
    room::{Command, Identity, SeatId, TeacherCommand, TeamId},
    text::Language,
    view::{ListLink, SeatDetails, TeamStatus, TeamView},
    web::{
        access::room::{OwnRoom, RoomToRun},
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
    identity: IdentityFields,
}

impl SeatPage {
    fn own_url(&self) -> String {
        format!("{}/seats/{}", self.here, self.student.seat)
    }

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
    seen_team: Entered<TeamId>,
}

#[derive(Deserialize)]
struct SeatFields {
    #[serde(default)]
    name: String,
    team: TeamId,
    /// These two are what the page showed. The room may have changed since, and only an edit counts.
    seen_name: Option<String>,
    seen_team: Option<TeamId>,
}

#[derive(Deserialize)]
struct TeamFields {
    #[serde(default)]
    name: String,
}

pub(crate) async fn show_seat(
    page: Page,
    RoomToRun(room): RoomToRun,
    Path((_, seat)): Path<(String, SeatId)>,
    form: Form,
) -> Result<Response, Problem> {
    let student = room.live.view(|views| views.seat_details(seat))?;
    let teams = room.live.view(|views| views.teams(&room.live.presence(), live::now()));
    let typed = form.read_verbatim()?;
    let identity = form.read_verbatim()?;
    let here = page.url(room.path());
    Ok(page.show(|page| SeatPage { page, here, student, teams, typed, identity }))
}

pub(crate) async fn save_seat(
    page: Page,
    RoomToRun(room): RoomToRun,
    path: Path<(String, SeatId)>,
    form: Form,
) -> Result<Response, Problem> {
    let (_, seat) = *path;
    let saved = match form.read::<IdentityFields>()?.identity()? {
        Some(identity) => {
            let command = TeacherCommand::Identify(seat, identity.clone());
            if let Some(question) = question_before(page.t, &room, &form, &command) {
                let here = seat_page(&room, seat);
                return Ok(question.ask(page, &form, &here, &here));
            }
            identify(page.t, &room, seat, identity).await
        }
        None => edit_seat(&room, seat, form.read()?).await,
    };
    match saved {
        Ok(next) => Ok(page.redirect(next)),
        Err(problem) => show_seat(page.refused(problem)?, RoomToRun(room), path, form).await,
    }
}

/// Gives the page to go to next.
async fn edit_seat(room: &OwnRoom, seat: SeatId, fields: SeatFields) -> Result<String, Problem> {
    let name = Some(fields.name).filter(|name| Some(name) != fields.seen_name.as_ref());
    let team = Some(fields.team).filter(|&team| Some(team) != fields.seen_team);
    let edit = TeacherCommand::EditSeat { seat, name, team };
    room.live.send(Command::Teacher(edit)).await?;
    Ok(room.path())
}

/// Gives the page of the seat that now has the work.
async fn identify(
    t: &'static Language,
    room: &OwnRoom,
    seat: SeatId,
    identity: Identity,
) -> Result<String, Problem> {
    let holder = match identity {
        Identity::SameAs(other) => other,
        Identity::Listed(_) | Identity::Unlisted(_) | Identity::Swapped(_) => seat,
    };
    room.live.send_in(t, Command::Teacher(TeacherCommand::Identify(seat, identity))).await?;
    Ok(seat_page(room, holder))
}

fn seat_page(room: &OwnRoom, seat: SeatId) -> String {
    format!("{}/seats/{seat}", room.path())
}

pub(crate) async fn show_team(
    page: Page,
    RoomToRun(room): RoomToRun,
    Path((_, team)): Path<(String, TeamId)>,
    form: Form,
) -> Result<Response, Problem> {
    let live = &room.live;
    let team = live.view(|views| views.team(team, &live.presence(), live::now()))?;
    let typed = form.read_verbatim()?;
    Ok(page.show(|page| TeamPage { here: page.url(room.path()), page, team, typed }))
}

pub(crate) async fn save_team(
    page: Page,
    RoomToRun(room): RoomToRun,
    path: Path<(String, TeamId)>,
    form: Form,
) -> Result<Response, Problem> {
    let (_, team) = *path;
    let TeamFields { name } = form.read()?;
    match room.live.send(Command::Teacher(TeacherCommand::RenameTeam(team, name))).await {
        Ok(_) => Ok(page.redirect(room.path())),
        Err(error) => show_team(page.refused(error.into())?, RoomToRun(room), path, form).await,
    }
}
