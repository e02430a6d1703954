//! The random strings that stand for a browser, a script or a sign-in.

use axum::http::{HeaderMap, header};
use cookie::Cookie;
use sha2::{Digest, Sha256};

use crate::room::TokenHash;

const TOKEN_DIGITS: usize = 32;

/// Other sites on a school's domain set cookies too, and theirs need not be ASCII.
pub(crate) fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    for line in headers.get_all(header::COOKIE) {
        let line = String::from_utf8_lossy(line.as_bytes());
        if !line.contains(name) {
            continue;
        }
        let mut cookies = Cookie::split_parse(line).flatten();
        if let Some(cookie) = cookies.find(|cookie| cookie.name() == name) {
            return Some(cookie.value().to_owned());
        }
    }
    None
}

/// A token or a cookie's value. It has no `Debug`, so it cannot slip into a log.
#[derive(Clone)]
pub(crate) struct Token(pub String);

impl Token {
    pub fn random() -> Self {
        Self(format!("{:0TOKEN_DIGITS$x}", rand::random::<u128>()))
    }

    pub(crate) fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).into())
    }

    pub(crate) fn from_bearer(headers: &HeaderMap) -> Option<Self> {
        let value = std::str::from_utf8(headers.get(header::AUTHORIZATION)?.as_bytes()).ok()?;
        let (scheme, token) = value.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| Self(token.trim().to_owned()))
    }

    pub(crate) fn from_cookie(headers: &HeaderMap, name: &str) -> Option<Self> {
        let value = cookie(headers, name)?;
        (value.len() == TOKEN_DIGITS).then_some(Self(value))
    }
}
