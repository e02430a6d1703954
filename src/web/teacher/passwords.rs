//! Invited teachers: choosing a password by a one-time link, and signing in with it.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use axum::response::Response;
use unicode_normalization::UnicodeNormalization;

use super::sign_in::{PasswordPage, sign_in, with_cookie};
use crate::{
    live,
    room::{Millis, comparable},
    web::{
        access::{client::Client, token::Token},
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
    },
};

const INVITATION_LIFE: Millis = 7 * 24 * 60 * 60 * 1000;

/// The same keys give other code points on other keyboards.
fn password(fields: &Fields) -> String {
    fields.text("password").nfkc().collect()
}

async fn invited(app: &AppState, token: &Token) -> Result<String, Problem> {
    app.store.invited(token.hash(), live::now() - INVITATION_LIFE).await?.ok_or(Problem::OldLink)
}

/// Uses nothing up, since mail programs open links too.
pub(crate) async fn show_invitation(
    app: AppState,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let token = Token(fields.text("token").to_owned());
    let name = invited(&app, &token).await?;
    Ok(page.show(|page| PasswordPage { page, name, invitation: Some(token.0) }))
}

pub(crate) async fn accept_invitation(
    app: AppState,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let (token, password) = (Token(fields.text("token").to_owned()), password(&fields));
    invited(&app, &token).await?;
    if !(10..=200).contains(&password.chars().count()) {
        return show_invitation(app, page.refused(Problem::ShortPassword)?, fields).await;
    }
    let hash = app.offload(move || Argon2::default().hash_password(password.as_bytes())).await?;
    let (hash, browser) = (hash.map_err(|_| Problem::Internal)?.to_string(), Token::random());
    app.store
        .accept_invitation(token.hash(), &hash, browser.hash(), live::now())
        .await
        .map_err(Problem::not_saved)?;
    Ok(with_cookie(&app, &page, &browser))
}

pub(crate) async fn sign_in_with_password(
    app: AppState,
    page: Page,
    Client(address): Client,
    fields: Fields,
) -> Result<Response, Problem> {
    let (name, password) =
        (fields.text("name").split_whitespace().collect::<Vec<_>>().join(" "), password(&fields));
    let checked = async {
        let (by_address, by_name) =
            (&app.throttles.passwords_by_address, &app.throttles.passwords_by_name);
        by_address.spend(address)?;
        by_name.spend(comparable(&name))?;
        let known = app.store.password_hash(&name).await?;
        let verify = move || match known {
            Some((teacher, hash)) => Argon2::default()
                .verify_password(password.as_bytes(), hash.as_str())
                .ok()
                .map(|()| teacher),
            // As much work as a real check, so that the time does not say which names exist.
            None => Argon2::default().hash_password(password.as_bytes()).ok().and(None),
        };
        let teacher = app.offload(verify).await?.ok_or(Problem::WrongPassword)?;
        by_address.refund(address);
        by_name.refund(comparable(&name));
        Ok(teacher)
    };
    match checked.await {
        Ok(teacher) => sign_in(&app, &page, &teacher).await,
        Err(problem) => {
            Ok(page.refused(problem)?.show(|page| PasswordPage { page, name, invitation: None }))
        }
    }
}
