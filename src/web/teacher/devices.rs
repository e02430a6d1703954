//! A teacher's own devices: signing a phone in with a code, and signing any of them out.

use askama::Template;
use axum::{http::HeaderMap, response::Response};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::Deserialize;

use crate::{
    room::TokenHash,
    store::{SignIn, TeacherId, Way},
    web::{
        access::{
            auth::{Teacher, is_within_the_day},
            token::Token,
        },
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        ui,
    },
};

const DEVICES: &str = "/teacher/devices";
/// In place of one device, every device but the one that is asking.
const ALL_OTHERS: &str = "others";

#[derive(Template)]
#[template(path = "teacher/devices.html")]
struct DevicesPage {
    page: Page,
    devices: Vec<SignIn>,
    this_device: Option<TokenHash>,
}

impl DevicesPage {
    fn is_this(&self, device: &SignIn) -> bool {
        Some(device.token) == self.this_device
    }
}

/// Names a device in a form. It comes from the cookie's hash, so it signs nobody in.
fn label(device: &SignIn) -> String {
    URL_SAFE_NO_PAD.encode(device.token.0)
}

/// A remote whose day is over is no longer signed in.
pub(super) async fn current_devices(
    app: &App,
    teacher: &TeacherId,
) -> Result<Vec<SignIn>, Problem> {
    let mut devices = app.store.sign_ins(teacher).await?;
    devices.retain(|device| !matches!(device.way, Some(Way::Code)) || is_within_the_day(device.at));
    Ok(devices)
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let devices = current_devices(&app, &teacher).await?;
    let this_device = app.teacher_device(&headers);
    Ok(page.show(|page| DevicesPage { page, devices, this_device }))
}

#[derive(Deserialize)]
struct DeviceFields {
    device: String,
}

pub(crate) async fn sign_out(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let DeviceFields { device: chosen } = form.read()?;
    let this_device = app.teacher_device(&headers);
    // A device that is being signed out may have made itself a code to get back in with.
    app.phone_links.cancel(&teacher);
    for device in app.store.sign_ins(&teacher).await? {
        let is_another = Some(device.token) != this_device;
        if label(&device) == chosen || (chosen == ALL_OTHERS && is_another) {
            app.store.sign_out(device.token).await.map_err(Problem::not_saved)?;
        }
    }
    Ok(page.redirect(DEVICES))
}

#[derive(Template)]
#[template(path = "teacher/phone.html")]
struct PhonePage {
    page: Page,
    /// `None` until the teacher has been warned, and has asked for it.
    link: Option<String>,
}

pub(crate) async fn offer_phone_code(page: Page, _: Teacher) -> Response {
    page.show(|page| PhonePage { page, link: None })
}

pub(crate) async fn show_or_hide_phone_code(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Response {
    if form.has("hide") {
        app.phone_links.cancel(&teacher);
        // There the teacher sees who has scanned it.
        return page.redirect(DEVICES);
    }
    let Token(token) = app.phone_links.issue(teacher);
    let link = format!("{}/teacher/sign-in?token={token}", app.network.phone_url());
    page.show(|page| PhonePage { page, link: Some(link) })
}
