//! Choosing a password, by an invitation or as the owner, and signing in with it.

use std::{net::IpAddr, ops::RangeInclusive};

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use askama::Template;
use axum::{http::HeaderMap, response::Response};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::sign_in::{SignInPage, describe_browser, enter_dashboard};
use crate::{
    live,
    room::{Field, Millis, TokenHash, clean_text, comparable},
    store::Way,
    web::{
        access::{auth::Owner, client::Client, token::Token},
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        ui,
    },
};

const INVITATION_LIFE: Millis = 7 * 24 * 60 * 60 * 1000;
/// How many characters a password may have.
const PASSWORD_LENGTH: RangeInclusive<usize> = 10..=200;

/// It has no `Debug`, so it cannot slip into a log.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
struct Password(String);

impl From<String> for Password {
    /// Normalised, since the same keys give other code points on other keyboards.
    fn from(typed: String) -> Self {
        Self(typed.nfkc().collect())
    }
}

impl Password {
    fn check_length(&self) -> Result<(), Problem> {
        let is_fit = PASSWORD_LENGTH.contains(&self.0.chars().count());
        if is_fit { Ok(()) } else { Err(Problem::ShortPassword) }
    }
}

/// Hashing is slow on purpose, so these are for [`App::offload`].
impl Password {
    fn hash(&self) -> Result<String, Problem> {
        let hash = Argon2::default().hash_password(self.0.as_bytes());
        Ok(hash.map_err(|_| Problem::Internal)?.to_string())
    }

    fn matches(&self, hash: &str) -> bool {
        Argon2::default().verify_password(self.0.as_bytes(), hash).is_ok()
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct InvitationFields {
    token: String,
    password: Password,
}

#[derive(Template)]
#[template(path = "teacher/invitation.html")]
struct InvitationPage {
    page: Page,
    name: String,
    token: String,
}

async fn invited_name(app: &App, invitation: &Token) -> Result<Option<String>, Problem> {
    let issued_since = live::now() - INVITATION_LIFE;
    Ok(app.store.invited(invitation.hash(), issued_since).await?)
}

/// Teachers keep the invitation's link, and come back by it.
fn ask_for_password(page: Page) -> Result<Response, Problem> {
    let page = page.refused(Problem::OldInvitation)?;
    Ok(page.show(|page| SignInPage { page, name: String::new() }))
}

/// Does not use the invitation up, since mail programs open links too.
pub(crate) async fn show_invitation(
    app: AppState,
    page: Page,
    query: Form,
) -> Result<Response, Problem> {
    let fields: InvitationFields = query.read_verbatim()?;
    let invitation = Token(fields.token);
    let Some(name) = invited_name(&app, &invitation).await? else { return ask_for_password(page) };
    Ok(page.show(|page| InvitationPage { page, name, token: invitation.0 }))
}

pub(crate) async fn accept_invitation(
    app: AppState,
    page: Page,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let InvitationFields { token, password } = form.read_verbatim()?;
    let invitation = Token(token);
    let Some(name) = invited_name(&app, &invitation).await? else { return ask_for_password(page) };
    if let Err(problem) = password.check_length() {
        let page = page.refused(problem)?;
        return Ok(page.show(|page| InvitationPage { page, name, token: invitation.0 }));
    }
    let password_hash = app.offload(move || password.hash()).await??;
    let cookie = Token::random();
    let browser = describe_browser(&cookie, &headers, Way::Password);
    app.store
        .accept_invitation(invitation.hash(), &password_hash, &browser)
        .await
        .map_err(Problem::not_saved)?;
    Ok(enter_dashboard(&app, &page, &cookie))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SignInFields {
    name: String,
    password: Password,
}

#[derive(Template)]
#[template(path = "owner/password.html")]
struct OwnerPasswordPage {
    page: Page,
    name: String,
    has_password: bool,
}

pub(crate) async fn show_owners(app: AppState, page: Page, _: Owner) -> Result<Response, Problem> {
    let name = app.store.owner_name().await?;
    let has_password = name.is_some();
    Ok(page.show(|page| OwnerPasswordPage { page, name: name.unwrap_or_default(), has_password }))
}

pub(crate) async fn set_owners(
    app: AppState,
    page: Page,
    _: Owner,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let SignInFields { name, password } = form.read_verbatim()?;
    let asking = app.teacher_device(&headers);
    // A browser that is about to be signed out may have made itself a code to get back in with.
    app.phone_links.cancel(&app.owner);
    let saved = if form.has("remove") {
        app.store.remove_owner_password(asking).await.map_err(Problem::not_saved)
    } else {
        save_owners(&app, &name, password, asking).await
    };
    let Err(problem) = saved else { return Ok(page.redirect("/teacher/settings")) };
    let has_password = app.store.owner_name().await?.is_some();
    Ok(page.refused(problem)?.show(|page| OwnerPasswordPage { page, name, has_password }))
}

async fn save_owners(
    app: &App,
    name: &str,
    password: Password,
    asking: Option<TokenHash>,
) -> Result<(), Problem> {
    let name = clean_text(Field::Label, name)?;
    password.check_length()?;
    let hash = app.offload(move || password.hash()).await??;
    app.store.set_owner_password(&name, &hash, asking).await.map_err(Problem::not_labelled)
}

pub(crate) async fn sign_in_with_password(
    app: AppState,
    page: Page,
    Client(address): Client,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let SignInFields { name, password } = form.read_verbatim()?;
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    match authenticate(&app, address, &name, password).await {
        Ok(hash) => {
            let cookie = Token::random();
            let browser = describe_browser(&cookie, &headers, Way::Password);
            app.store.sign_in_with_password(&hash, &browser).await.map_err(Problem::not_saved)?;
            Ok(enter_dashboard(&app, &page, &cookie))
        }
        Err(problem) => Ok(page.refused(problem)?.show(|page| SignInPage { page, name })),
    }
}

/// Gives the stored hash that the password matches. A wrong try counts against both the address and the name.
async fn authenticate(
    app: &App,
    address: IpAddr,
    name: &str,
    password: Password,
) -> Result<String, Problem> {
    app.throttles.passwords_by_address.spend(address)?;
    app.throttles.passwords_by_name.spend(comparable(name))?;

    let Some(hash) = app.store.password_hash(name).await? else {
        // As much work as a real check, so that the time taken does not say which names exist.
        let _ = app.offload(move || password.hash()).await?;
        return Err(Problem::WrongPassword);
    };
    let matching = app.offload(move || password.matches(&hash).then_some(hash)).await?;
    let hash = matching.ok_or(Problem::WrongPassword)?;

    app.throttles.passwords_by_address.refund(address);
    app.throttles.passwords_by_name.refund(comparable(name));
    Ok(hash)
}
