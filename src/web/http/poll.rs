//! Long polling: a request is held until its viewer's view differs from the one it has seen.
//!
//! School filters buffer event streams and refuse WebSockets, and a sleeping phone drops either
//! without notice. An ordinary request that takes a while has none of these troubles.

use std::time::Duration;

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use foldhash::HashMap;
use parking_lot::Mutex;

use crate::{
    live::{LiveRoom, Tagged, Viewer, fingerprint},
    room::TokenHash,
    text::Language,
    view::Views,
};

const LONGEST_HOLD: Duration = Duration::from_secs(20);
/// A browser opens six connections to a host. Any further tabs are told to ask once a second
/// instead, which keeps connections free for moves.
const HELD_FOR_ONE_BROWSER: u8 = 4;

/// How many polls are being held for each browser.
#[derive(Debug, Default)]
pub(crate) struct HeldPolls(Mutex<HashMap<TokenHash, u8>>);

/// Counts as one of a browser's held polls until it is dropped.
struct Held<'a> {
    polls: &'a HeldPolls,
    token: TokenHash,
}

impl HeldPolls {
    fn hold(&self, token: TokenHash) -> Option<Held<'_>> {
        let mut counts = self.0.lock();
        let count = counts.entry(token).or_default();
        if *count >= HELD_FOR_ONE_BROWSER {
            return None;
        }
        *count += 1;
        Some(Held { polls: self, token })
    }

    /// The changed view, or else the answer that says that nothing has changed.
    pub async fn next_view<V>(
        &self,
        token: TokenHash,
        language: &Language,
        live: &LiveRoom,
        viewer: Viewer,
        seen: Option<&str>,
        build: impl Fn(Views<'_>) -> Tagged<V>,
    ) -> Result<Tagged<V>, Unchanged> {
        let held = if seen.is_some() { self.hold(token) } else { None };
        let patience = if held.is_some() { LONGEST_HOLD } else { Duration::ZERO };
        // The same view in another language is another page. A change to the room's language has to
        // answer the polls that began in the old one. So does opening seats to be taken back, so
        // that the phones which still work ask again at once, and are heard.
        let build = |views: Views<'_>| {
            let mut tagged = build(views);
            let languages = (language.tag(), views.language().map(Language::tag));
            let reseating = views.reseating_since();
            tagged.tag.frame = fingerprint(&(tagged.tag.frame, languages, reseating));
            tagged
        };
        let seen = seen.and_then(|tag| tag.parse().ok());
        let changed = live
            .next_view(viewer, fingerprint(&(token, language.tag())), seen, patience, build)
            .await;
        changed.ok_or(Unchanged { was_held: held.is_some() })
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        let mut counts = self.polls.0.lock();
        if let Some(count) = counts.get_mut(&self.token)
            && *count > 1
        {
            *count -= 1;
        } else {
            counts.remove(&self.token);
        }
    }
}

pub(crate) struct Unchanged {
    was_held: bool,
}

impl IntoResponse for Unchanged {
    fn into_response(self) -> Response {
        if self.was_held {
            StatusCode::NO_CONTENT.into_response()
        } else {
            (StatusCode::NO_CONTENT, [(header::RETRY_AFTER, "1")]).into_response()
        }
    }
}
