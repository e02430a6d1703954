//! A visitor's stars and game, which only their browser keeps.
//!
//! They are cookies, so that the path works without script and Back is no way to undo.

use std::{convert::Infallible, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, header::SET_COOKIE, request::Parts},
    response::AppendHeaders,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    path::{Learner, Stars},
    web::{access::token::cookie, app::App},
};

/// Each child who shares a device picks one. More would outgrow what a proxy allows of cookies.
pub(super) const AVATARS: [char; 4] = ['🐣', '🐼', '🐙', '🦄'];

/// They are sent only to the path's own pages, so that a lesson's requests stay small.
pub(super) const PATH: &str = "/learn";

const WHO: &str = "lastcoin_learner";
const RUN: &str = "lastcoin_run";

fn stars_cookie(who: usize) -> String {
    format!("lastcoin_stars_{who}")
}

#[derive(Debug)]
pub(crate) struct OnDevice {
    /// The place of the chosen avatar.
    pub(super) who: usize,
    pub(super) learner: Learner,
    /// How many stars each avatar has.
    pub(super) totals: Vec<usize>,
}

pub(super) type SetCookies = AppendHeaders<[(HeaderName, String); 2]>;

impl OnDevice {
    pub(super) fn save(&self, app: &App) -> SetCookies {
        set(
            app,
            [
                (&stars_cookie(self.who), encode(&self.learner.stars)),
                (RUN, encode(&self.learner.run)),
            ],
        )
    }

    /// The game that is under way is the other child's, and is put away.
    pub(super) fn change_to(app: &App, who: usize) -> SetCookies {
        set(app, [(WHO, encode(&who)), (RUN, String::new())])
    }
}

fn set(app: &App, cookies: [(&str, String); 2]) -> SetCookies {
    AppendHeaders(cookies.map(|(name, value)| (SET_COOKIE, app.cookie_under(PATH, name, &value))))
}

fn encode(value: &impl Serialize) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_vec(value).unwrap_or_default())
}

/// A cookie that cannot be read counts as none.
fn decode<T: DeserializeOwned>(headers: &HeaderMap, name: &str) -> Option<T> {
    serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(cookie(headers, name)?).ok()?).ok()
}

impl FromRequestParts<Arc<App>> for OnDevice {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, Infallible> {
        let headers = &parts.headers;
        let who = decode(headers, WHO).filter(|&who| who < AVATARS.len()).unwrap_or(0);
        let stars_of = |who| decode::<Stars>(headers, &stars_cookie(who)).unwrap_or_default();
        Ok(Self {
            who,
            learner: Learner { stars: stars_of(who), run: decode(headers, RUN) },
            totals: (0..AVATARS.len()).map(|who| stars_of(who).total()).collect(),
        })
    }
}
