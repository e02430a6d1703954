//! Which language a request is answered in.

use axum::http::{HeaderMap, header::ACCEPT_LANGUAGE, request::Parts};

use super::{client::Client, token};
use crate::{room::Code, text::Language, text::Recent, web::app::App};

pub(crate) const LANGUAGE_COOKIE: &str = "lastcoin_language";
const PROJECTOR: &str = "/screen/";
/// Students' pages in a room. The teacher's own stay in the teacher's language.
const IN_A_ROOM: [&str; 3] = ["/r/", "/j/", PROJECTOR];

/// A person's own choice comes first, then the room's, then the browser's. The projector is for
/// the whole class, so there the room's comes first.
pub(crate) async fn of_request(app: &App, request: &Parts) -> &'static Language {
    let own_choice = chosen(&request.headers);
    let is_projector = request.uri.path().starts_with(PROJECTOR);
    let of_room = if own_choice.is_none() || is_projector {
        fixed_for_room(app, request).await
    } else {
        None
    };
    of_room.or(own_choice).unwrap_or_else(|| of_browser(&request.headers))
}

pub(crate) fn chosen(headers: &HeaderMap) -> Option<&'static Language> {
    Language::with_tag(&token::cookie(headers, LANGUAGE_COOKIE)?)
}

fn of_browser(headers: &HeaderMap) -> &'static Language {
    // A class's phones send a few headers between them, with every poll.
    static CHOSEN: Recent<&Language> = Recent::new();
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    CHOSEN.get(&accepted, || accepted.map_or(Language::english(), Language::negotiate))
}

async fn fixed_for_room(app: &App, request: &Parts) -> Option<&'static Language> {
    let rest = IN_A_ROOM.iter().find_map(|start| request.uri.path().strip_prefix(start))?;
    let code: Code = rest.split('/').next()?.parse().ok()?;
    let language = app.rooms.get(code).await.ok()?.view(|views| views.language())?;
    // An address that has guessed too often must not learn from the language that a room exists.
    let Client(address) = Client::of(request, app);
    let may_know =
        app.throttles.reached.has(address, code) || app.throttles.room_codes.has_some(address);
    may_know.then_some(language)
}
