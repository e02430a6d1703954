//! What every part of a seat's page is given.

use serde::Deserialize;

use crate::{
    nim::Setup,
    room::{Scope, SeatId},
    say,
    text::{Language, Text},
    view::SeatView,
    web::{access::room::seat_path, page::Page, robot},
};

/// A student's view, with the language and the addresses that it is drawn with.
pub(in crate::web) struct Seated<'a> {
    pub t: &'static Language,
    pub view: &'a SeatView,
    /// The address of the seat that is shown, which on a shared phone may be the partner's.
    pub url: String,
    pub typed: &'a Typed,
    pub page: &'a Page,
}

impl<'a> Seated<'a> {
    pub fn new(page: &'a Page, view: &'a SeatView, typed: &'a Typed) -> Self {
        Self { t: page.t, view, url: page.url(seat_path(view.code, view.seat)), typed, page }
    }

    pub fn board_name(&self, setup: &Setup) -> Text {
        say::board_name_in(self.t, &self.view.board_names, setup)
    }

    pub fn url_of(&self, seat: &SeatId) -> String {
        self.page.url(seat_path(self.view.code, *seat))
    }

    pub fn robot_url(&self, scope: &Scope) -> String {
        robot::address::of(&self.url, *scope)
    }

    pub fn join_url(&self) -> String {
        self.page.url(format_args!("/j/{}", self.view.code))
    }

    pub fn another_seat_url(&self) -> String {
        format!("{}?new", self.join_url())
    }

    pub fn card_url(&self) -> String {
        self.page.url("/card")
    }

    /// On a shared phone, a prompt says which of the two students it is for.
    pub fn addressed(&self, prompt: Text) -> Text {
        if self.view.shares_phone() {
            self.t.seat_addressed(&self.view.name, prompt)
        } else {
            prompt
        }
    }
}

/// What a refused form for finding a partner held, to be shown again.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(in crate::web) struct Typed {
    pub code: String,
    pub name: String,
}

impl Typed {
    pub fn is_empty(&self) -> bool {
        self.code.is_empty() && self.name.is_empty()
    }
}
