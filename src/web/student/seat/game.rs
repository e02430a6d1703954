//! The game on a student's page. Teammates see the same one, so it is drawn and compressed once.

use askama::{Template, filters::HtmlSafe};
use axum::{
    http::{HeaderName, HeaderValue, header},
    response::{IntoResponse, Response},
};

use super::seated::Seated;
use crate::{
    live::Tag,
    room::{Ask, Countdown},
    say,
    text::Recent,
    text::{Language, Text},
    view::SeatGame,
    web::{
        http::gzip::Packed,
        page::{TAG_HEADER, unindented},
        ui::{self, TurnForm, Verb},
    },
};

/// Names the element that a reply fills, where that is not the whole live region.
const PART_HEADER: HeaderName = HeaderName::from_static("x-part");

/// Answers a page that has everything around the game already.
pub(super) fn alone(t: &'static Language, shown: &SeatGame, tag: Tag) -> Response {
    static DRAWN: Recent<Packed> = Recent::new();

    let part = GamePart { t, shown, shared_phone: None };
    let draw = || Packed::new(unindented(&part.to_string()));
    // A running clock is sent as the time left, which is out of date at once.
    let is_ticking = matches!(shown.game.countdown, Some(Countdown::Running { .. }));
    let html =
        if is_ticking { draw() } else { DRAWN.get(&(t.tag(), shown.game.uuid, tag.game), draw) };
    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8")),
        (PART_HEADER, HeaderValue::from_static("game")),
    ];
    (headers, [(TAG_HEADER, tag.to_string())], html).into_response()
}

#[derive(Template)]
#[template(path = "student/seat/game.html")]
pub(super) struct GamePart<'a> {
    t: &'static Language,
    shown: &'a SeatGame,
    /// The student whose turn it is with a shared phone. Otherwise nothing here is personal.
    shared_phone: Option<&'a Seated<'a>>,
}

impl HtmlSafe for GamePart<'_> {}

impl<'a> GamePart<'a> {
    pub fn new(seat: &'a Seated<'a>, shown: &'a SeatGame) -> Self {
        Self { t: seat.t, shown, shared_phone: seat.view.shares_phone().then_some(seat) }
    }

    fn caption(&self) -> Text {
        let t = self.t;
        let game = &self.shown.game;
        match self.shown.opponent() {
            Some(_) if game.round.is_last() => say::round(t, &game.round),
            Some(opponent) => t.seat_game_against(say::round(t, &game.round), opponent),
            None => t.seat_game_watching(&game.sides.0[0], &game.sides.0[1]),
        }
    }

    fn prompt(&self) -> Text {
        match self.shown.ask {
            Some(Ask::Suggestion) if self.shown.is_vote && self.shown.game.is_choosing_order() => {
                self.t.vote_first_or_second()
            }
            Some(Ask::Suggestion) if self.shown.is_vote => self.t.seat_game_vote(),
            Some(Ask::Answer) => self.question_for_watcher(),
            Some(ask @ (Ask::Play | Ask::Suggestion)) => {
                let prompt = self.prompt_for_player(ask);
                match self.shared_phone {
                    Some(seat) => seat.addressed(prompt),
                    None => prompt,
                }
            }
            None => self.what_is_awaited(),
        }
    }

    fn question_for_watcher(&self) -> Text {
        let game = &self.shown.game;
        if game.is_choosing_order() {
            self.t.seat_game_advise_order(game.actor())
        } else {
            self.t.seat_game_advise_move(game.table.setup.look)
        }
    }

    fn prompt_for_player(&self, ask: Ask) -> Text {
        let t = self.t;
        let game = &self.shown.game;
        match &self.shown.tally {
            Some(tally) if tally.anyone_may_play => t.seat_game_anyone_may_play(),
            Some(_) => t.seat_game_you_are_captain(),
            None if game.is_choosing_order() && game.tossed => t.seat_game_you_won_toss(),
            None if game.is_choosing_order() => t.seat_game_you_choose(),
            None if ask == Ask::Play => t.seat_game_your_turn(game.table.setup.look),
            None => t.seat_game_suggest(game.table.setup.look),
        }
    }

    fn what_is_awaited(&self) -> Text {
        let t = self.t;
        let game = &self.shown.game;
        if let Some(tally) = &self.shown.tally {
            match &tally.captain {
                Some(captain) => t.seat_game_captain_is(captain),
                None => t.seat_game_sent(),
            }
        } else if let Some(own) = &self.shown.own {
            t.seat_game_you_said(say::choice(t, &game.table.setup, own))
        } else if !game.is_choosing_order() {
            t.seat_game_thinking(game.actor())
        } else if game.tossed {
            t.seat_game_they_won_toss(game.actor())
        } else {
            t.seat_game_they_choose(game.actor())
        }
    }

    /// Empty before the first move, unless the clock has chosen the order.
    fn last_move(&self) -> Text {
        let game = &self.shown.game;
        match game.last_mover() {
            Some(mover) => say::last_move(self.t, &game.table, mover),
            None => say::order_by_clock(self.t, game),
        }
    }

    /// What a screen reader says in place of the picture.
    fn announcement(&self, last_move: &Text) -> Text {
        self.t.paragraph([last_move.clone(), say::position(self.t, &self.shown.game.table)])
    }

    fn form(&self) -> TurnForm<'_> {
        let shown = self.shown;
        let verb = match shown.ask {
            Some(Ask::Play) => Some(Verb::Play),
            Some(Ask::Suggestion) if shown.is_vote => Some(Verb::Vote),
            Some(Ask::Suggestion) => Some(Verb::Suggest),
            Some(Ask::Answer) => Some(Verb::Answer),
            None if shown.tally.is_some() => Some(Verb::Change),
            None => None,
        };
        // With no action, the form goes to the page's own address, whichever teammate's that is.
        let action = self.shared_phone.map(|seat| seat.url.clone()).unwrap_or_default();
        let mut form = TurnForm::for_game(self.t, &shown.game, action, verb);
        form.own = shown.own;
        form.chain = (!shown.game.chain.is_empty()).then(|| ui::chain(self.t, &shown.game));
        form.votes = ui::votes(self.t, &shown.game);
        form.is_sent_at_once = matches!(verb, Some(Verb::Answer | Verb::Vote));
        if let Some(tally) = &shown.tally {
            form.tally = &tally.votes;
        }
        form
    }
}
