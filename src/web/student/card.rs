//! Signing in with a card, and a student's own homework and lessons.

use askama::Template;
use axum::{http::HeaderMap, response::Response};
use serde::Deserialize;

use crate::{
    class::CardCode,
    room::{Code, HomeworkState, Millis, TokenHash},
    say,
    store::{CardHolder, NamedRoom},
    text::{Language, Text, Zone},
    web::{
        access::{
            auth::{Device, has_device_cookie},
            client::{Client, Visit},
            room::seat_path,
        },
        app::{App, AppState},
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        ui,
    },
};

/// Each has to be read from its room.
const MOST_OPEN_HOMEWORK: usize = 10;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    /// Takes a seat in a room, if the student has none there.
    Enter,
    LookBack,
    SignOut,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CardFields {
    /// Without one, the form is to sign in.
    #[serde(rename = "do")]
    action: Entered<Action>,
    code: String,
    /// The room to go on to.
    room: String,
}

#[derive(Template)]
#[template(path = "student/card.html")]
struct CardPage {
    page: Page,
    fields: CardFields,
    /// The device has the card of a student who has been archived, and may still hold their seats.
    can_sign_out: bool,
}

#[derive(Template)]
#[template(path = "student/own_rooms.html")]
struct OwnRoomsPage {
    page: Page,
    name: String,
    homework: Vec<OpenHomework>,
    earlier: Vec<NamedRoom>,
}

struct OpenHomework {
    code: Code,
    title: String,
    due: Millis,
    state: HomeworkState,
}

impl OpenHomework {
    fn status(&self, t: &Language) -> Text {
        match self.state {
            state if state.is_done() => t.homework_goal_met(),
            state if state.has_begun => t.homework_left_to_do(state.goals - state.met),
            _ => t.progress_not_started(),
        }
    }
}

/// Signs nobody in, since link previews and scanners open a card's link too.
pub(crate) async fn show(
    app: AppState,
    mut page: Page,
    _: Visit,
    Device(device): Device,
    form: Form,
) -> Result<Response, Problem> {
    let fields: CardFields = form.read()?;
    let wants_form = !fields.code.is_empty() || !fields.room.is_empty();
    let Some(holder) = app.store.card_holder(device).await?.filter(|_| !wants_form) else {
        let can_sign_out = !wants_form && app.store.card_on(device).await?.is_some();
        return Ok(page.show(|page| CardPage { page, fields, can_sign_out }));
    };
    page.zone = Zone::stored(app.store.time_zone_of_class(holder.class).await?.as_deref());
    let homework = open_homework(&app, &holder).await?;
    let mut earlier = app.store.rooms_attended(holder.pupil).await?;
    earlier.retain(|room| homework.iter().all(|open| open.code != room.code));
    Ok(page.show(|page| OwnRoomsPage { page, name: holder.name, homework, earlier }))
}

/// The soonest due first.
async fn open_homework(app: &App, holder: &CardHolder) -> Result<Vec<OpenHomework>, Problem> {
    let rooms = app.store.class_rooms(holder.class).await?.into_iter();
    let mut all = Vec::new();
    for listed in rooms.rev().filter(|room| room.is_open_homework()).take(MOST_OPEN_HOMEWORK) {
        let Ok(live) = app.rooms.get(listed.code).await else { continue };
        if let Some((due, state)) = live.view(|views| views.homework_of(holder.pupil)) {
            all.push(OpenHomework { code: listed.code, title: listed.title, due, state });
        }
    }
    all.sort_by_key(|homework| (homework.state.is_done(), homework.due));
    Ok(all)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    Device(device): Device,
    client: Client,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let fields: CardFields = form.read()?;
    let Some(action) = fields.action.parse("do")? else {
        // A browser that sends no cookie is given a new one each time, so its address is counted.
        let guesser = if has_device_cookie(&headers) { Ok(device) } else { Err(client.0) };
        app.throttles.cards_by_browser.spend(guesser)?;
        return match sign_in(&app, device, &fields.code).await {
            Ok(()) => {
                app.throttles.cards_by_browser.refund(guesser);
                let seat = open_seat(&app, page.t, device, &fields.room, true).await;
                Ok(page.redirect(seat.unwrap_or_else(|_| "/card".to_owned())))
            }
            Err(problem) => Ok(page.refused(problem)?.show(|page| CardPage {
                page,
                fields,
                can_sign_out: false,
            })),
        };
    };
    let has_card = app.store.card_holder(device).await?.is_some();
    let next = match action {
        Action::Enter if has_card => open_seat(&app, page.t, device, &fields.room, true).await?,
        Action::LookBack if has_card => {
            open_seat(&app, page.t, device, &fields.room, false).await?
        }
        // An archived student's card opens nothing more, but the device may still hold their seats.
        Action::Enter | Action::LookBack | Action::SignOut => {
            app.upkeep.sign_out_card(device).await?;
            "/card".to_owned()
        }
    };
    Ok(page.redirect(next))
}

/// Guesses are counted for each card, so those at one card keep nobody else out.
async fn sign_in(app: &App, device: TokenHash, typed: &str) -> Result<(), Problem> {
    let code: CardCode = typed.parse().map_err(|_| Problem::WrongCard)?;
    app.store.find_card(code.first_half).await?.ok_or(Problem::WrongCard)?;
    app.throttles.cards.spend(code.first_half)?;
    if !app.upkeep.sign_in_with_card(device, code).await? {
        return Err(Problem::WrongCard);
    }
    app.throttles.cards.refund(code.first_half);
    Ok(())
}

/// Gives the seat's path.
async fn open_seat(
    app: &App,
    t: &'static Language,
    device: TokenHash,
    room: &str,
    may_join: bool,
) -> Result<String, Problem> {
    let code: Code = room.parse()?;
    Ok(seat_path(code, app.upkeep.open_seat(device, code, may_join, t).await?))
}
