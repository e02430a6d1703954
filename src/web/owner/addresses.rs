//! Choosing the address for phones, and what to try when they cannot reach it.

use askama::Template;
use axum::response::Response;

use crate::{
    host::{self, Address},
    web::{
        access::auth::Owner,
        app::AppState,
        forms::Fields,
        http::{
            network::{Doubt, PhoneAddress},
            public_url::PublicUrl,
        },
        page::Page,
        problem::Problem,
    },
};

#[derive(Template)]
#[template(path = "owner/network.html")]
struct NetworkPage {
    page: Page,
    address: PhoneAddress,
    addresses: Vec<Address>,
    chosen: String,
    typed: String,
    port: u16,
    fixed: bool,
    visited: bool,
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Response {
    let typed = app.network.chosen().filter(|chosen| chosen.starts_with("http"));
    present(&app, page, typed.unwrap_or_default())
}

pub(crate) async fn choose(
    app: AppState,
    page: Page,
    _: Owner,
    fields: Fields,
) -> Result<Response, Problem> {
    let typed = fields.text("typed").trim();
    let chosen = match (fields.get("interface"), typed.parse::<PublicUrl>()) {
        (Some(""), _) => None,
        (Some(interface), _) => Some(interface.to_owned()),
        (None, Ok(url)) => Some(url.or_port(typed, app.network.port()).base().to_owned()),
        (None, Err(_)) => {
            return Ok(present(&app, page.refused(Problem::BadAddress)?, typed.to_owned()));
        }
    };
    app.store.choose_address(chosen.as_deref()).await.map_err(Problem::not_saved)?;
    app.network.choose(chosen);
    Ok(page.redirect("/teacher/network"))
}

fn present(app: &AppState, page: Page, typed: String) -> Response {
    let network = &app.network;
    page.show(|page| NetworkPage {
        page,
        address: network.phone_address(),
        addresses: host::addresses(),
        chosen: network.chosen().unwrap_or_default(),
        typed,
        port: network.port(),
        fixed: network.is_behind_proxy(),
        visited: network.is_visited(),
    })
}
