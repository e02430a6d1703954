//! The page that leads to a teacher's devices, and for the owner to all that concerns the server.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::web::{
    access::auth::{Owner, Teacher},
    app::AppState,
    forms::Form,
    page::Page,
    problem::Problem,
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
    let devices = app.store.sign_ins(&teacher).await?.len();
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
