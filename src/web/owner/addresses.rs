//! Choosing the address for phones, and what to try when they cannot reach it.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    host::{self, Address},
    web::{
        access::auth::Owner,
        app::AppState,
        forms::Form,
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
    /// The interface or address in use. It is empty if the server picks.
    chosen: String,
    typed: String,
    port: u16,
    /// The address was given on the command line, and cannot be changed here.
    fixed: bool,
    /// Some other device has reached the server.
    visited: bool,
}

#[derive(Deserialize)]
struct AddressFields {
    /// Sent by the buttons. It is blank to let the server pick.
    interface: Option<String>,
    #[serde(default)]
    typed: String,
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Response {
    // An earlier choice is either the name of an interface, or an address that was typed.
    let typed = app.network.chosen().filter(|chosen| chosen.starts_with("http"));
    present(&app, page, typed.unwrap_or_default())
}

pub(crate) async fn choose(
    app: AppState,
    page: Page,
    _: Owner,
    form: Form,
) -> Result<Response, Problem> {
    let fields: AddressFields = form.read_verbatim()?;
    let chosen = match fields.interface {
        Some(interface) if interface.is_empty() => None,
        Some(interface) => Some(interface),
        None => {
            let typed = fields.typed.trim();
            let Ok(url) = typed.parse::<PublicUrl>() else {
                return Ok(present(&app, page.refused(Problem::BadAddress)?, typed.to_owned()));
            };
            Some(url.or_port(typed, app.network.port()).base().to_owned())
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
