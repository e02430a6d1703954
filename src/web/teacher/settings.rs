//! The page that leads to a teacher's devices, and for the owner to all that concerns the server.

use askama::Template;
use axum::{http::StatusCode, response::Response};
use serde::Deserialize;

use super::devices::current_devices;
use crate::{
    live,
    text::Zone,
    web::{
        access::auth::{Owner, Teacher},
        app::AppState,
        forms::Form,
        page::Page,
        problem::Problem,
    },
};

#[derive(Template)]
#[template(path = "teacher/settings.html")]
struct SettingsPage {
    page: Page,
    devices: usize,
    /// `None` for a colleague.
    server: Option<ServerSettings>,
}

struct ServerSettings {
    allows_free_play: bool,
    months_to_keep_names: Option<u8>,
    /// The one that goes with the owner's password.
    owner_name: Option<String>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
) -> Result<Response, Problem> {
    let devices = current_devices(&app, &teacher).await?.len();
    let mut server = None;
    if teacher == app.owner {
        server = Some(ServerSettings {
            allows_free_play: app.store.allows_free_play().await?,
            months_to_keep_names: app.store.months_to_keep_names().await?,
            owner_name: app.store.owner_name().await?,
        });
    }
    Ok(page.show(|page| SettingsPage { page, devices, server }))
}

#[derive(Deserialize)]
struct FreePlayFields {
    allow: bool,
}

pub(crate) async fn set_free_play(
    app: AppState,
    page: Page,
    _: Owner,
    form: Form,
) -> Result<Response, Problem> {
    let FreePlayFields { allow } = form.read()?;
    app.store.allow_free_play(allow).await.map_err(Problem::not_saved)?;
    Ok(page.redirect("/teacher/settings"))
}

#[derive(Deserialize)]
struct ZoneFields {
    zone: String,
}

/// The pages' script sends this. A 205 tells it that the times on its page are now out of date.
pub(crate) async fn set_time_zone(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<StatusCode, Problem> {
    let ZoneFields { zone: name } = form.read()?;
    let zone = Zone::named(&name).ok_or_else(|| Problem::bad_field("zone", &name))?;
    app.store.set_time_zone(&teacher, &name).await.map_err(Problem::not_saved)?;
    let now = live::now();
    let shows_the_same = zone.local_time(now) == page.zone.local_time(now);
    Ok(if shows_the_same { StatusCode::NO_CONTENT } else { StatusCode::RESET_CONTENT })
}
