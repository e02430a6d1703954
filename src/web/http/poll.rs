//! Long polling: a request is held until its viewer's view differs from the one it has seen.
//!
//! School filters hold event streams back and refuse upgrades, and sleeping phones kill both
//! without a word. An ordinary request that takes a while gets through all of them.

use std::time::Duration;

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use foldhash::HashMap;
use parking_lot::Mutex;

use crate::{
    live::{LiveRoom, Tagged, Viewer, fingerprint},
    room::{Room, TokenHash},
    text::Language,
};

const PATIENCE: Duration = Duration::from_secs(20);
/// A browser opens six connections to a host. Its other tabs ask once a second instead, which
/// keeps connections free for moves.
const HELD_FOR_ONE_BROWSER: u8 = 4;

#[derive(Debug, Default)]
pub(crate) struct HeldPolls(Mutex<HashMap<TokenHash, u8>>);

struct Held<'a>(&'a HeldPolls, TokenHash);

impl HeldPolls {
    fn hold(&self, token: TokenHash) -> Option<Held<'_>> {
        let mut counts = self.0.lock();
        let count = counts.entry(token).or_default();
        (*count < HELD_FOR_ONE_BROWSER).then(|| {
            *count += 1;
            Held(self, token)
        })
    }

    /// The changed view, or else the answer that says that nothing has changed.
    pub async fn next_view<V>(
        &self,
        token: TokenHash,
        language: &Language,
        live: &LiveRoom,
        viewer: Viewer,
        seen: Option<&str>,
        build: impl Fn(&Room) -> Tagged<V>,
    ) -> Result<Tagged<V>, Unchanged> {
        let held = seen.and_then(|_| self.hold(token));
        let patience = if held.is_some() { PATIENCE } else { Duration::ZERO };
        // The same view in another language is another page.
        let build = |room: &Room| {
            let mut tagged = build(room);
            tagged.tag.frame = fingerprint(&(tagged.tag.frame, language.tag()));
            tagged
        };
        live.next_view(viewer, seen.and_then(|tag| tag.parse().ok()), patience, build)
            .await
            .ok_or(Unchanged { was_held: held.is_some() })
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock();
        match counts.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = counts.remove(&self.1),
        }
    }
}

pub(crate) struct Unchanged {
    was_held: bool,
}

impl IntoResponse for Unchanged {
    fn into_response(self) -> Response {
        let wait = (!self.was_held).then_some([(header::RETRY_AFTER, "1")]);
        (StatusCode::NO_CONTENT, wait, ()).into_response()
    }
}
