//! The game on a student's page. Teammates see the same one, so it is drawn and compressed once.

use askama::{Template, filters::HtmlSafe};
use axum::{
    http::{HeaderName, HeaderValue, header},
    response::{IntoResponse, Response},
};

use crate::{
    live::Tag,
    nim::Look,
    room::{Ask, Countdown},
    view::SeatGame,
    web::{
        http::{gzip::Packed, recent::Recent},
        page::{TAG_HEADER, unindented},
        ui::{self, TurnForm, Verb},
    },
    words,
};

/// Names the element that a reply fills, where that is not the whole live region.
const PART_HEADER: HeaderName = HeaderName::from_static("x-part");

#[derive(Template)]
#[template(path = "student/seat/game.html")]
pub(crate) struct GamePart<'a> {
    pub shown: &'a SeatGame,
    /// On a shared phone: who is being asked, and the address of their seat.
    pub sharer: Option<(&'a str, String)>,
}

impl HtmlSafe for GamePart<'_> {}

impl GamePart<'_> {
    fn form(&self) -> TurnForm<'_> {
        let shown = self.shown;
        let verb = match (shown.ask, &shown.huddle) {
            (Some(Ask::Play), _) => Some(Verb::Play),
            (Some(Ask::Proposal), _) => Some(Verb::Suggest),
            (Some(Ask::Answer), _) => Some(Verb::Answer),
            (None, Some(_)) => Some(Verb::Change),
            (None, None) => None,
        };
        let tally = shown.huddle.as_ref().map_or(&[][..], |huddle| &huddle.tally);
        let action = self.sharer.as_ref().map(|(_, path)| path.clone()).unwrap_or_default();
        TurnForm {
            tally,
            own: shown.own,
            ..TurnForm::for_game(crate::text::Language::english(), &shown.game, action, verb)
        }
    }
}

/// For a page that has all the rest already.
pub(crate) fn alone(shown: &SeatGame, tag: Tag) -> Response {
    static DRAWN: Recent<SeatGame, Packed> = Recent::new();
    let draw = || Packed::new(unindented(&GamePart { shown, sharer: None }.to_string()));
    // A running clock is sent as the time left, which is out of date at once.
    let is_ticking = matches!(shown.game.countdown, Some(Countdown::Running { .. }));
    let html =
        if is_ticking { draw() } else { DRAWN.get(crate::text::Language::english(), shown, draw) };
    let text = HeaderValue::from_static;
    let headers =
        [(header::CONTENT_TYPE, text("text/html; charset=utf-8")), (PART_HEADER, text("game"))];
    (headers, [(TAG_HEADER, tag.to_string())], html).into_response()
}
