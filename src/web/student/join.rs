//! Getting into a room: typing its code, and taking a new seat.

use askama::Template;
use axum::{extract::Path, http::HeaderMap, response::Response};
use serde::Deserialize;

use super::card;
use crate::{
    live::{self, LiveRoom},
    room::{Code, Command, Rejection, SeatId, TeamId, TokenHash},
    say,
    store::{CardHolder, JoinedRoom},
    text::{Language, Zone},
    view::JoinView,
    web::access::secret::FreePlayer,
    web::{
        access::{
            auth::Device,
            client::{Client, Visit},
            room::{AnyRoom, seat_path},
            token::Token,
        },
        app::AppState,
        forms::{Entered, Flag, Form},
        page::Page,
        problem::Problem,
        ui,
    },
};

/// A longer list of teams would push the button off a phone's screen.
const MOST_TEAMS_ABOVE_BUTTON: usize = 6;

/// A room's code has five, and a card's has ten.
const FEWEST_LETTERS_OF_A_CARD: usize = 8;

#[derive(Default, Deserialize)]
#[serde(default)]
struct CodeField {
    code: String,
}

#[derive(Template)]
#[template(path = "student/front.html")]
struct FrontPage<'a> {
    page: Page,
    typed: &'a str,
    joined: Vec<JoinedRoom>,
    free_play: bool,
}

pub(crate) async fn front(
    app: AppState,
    page: Page,
    _: Visit,
    Device(token): Device,
    player: Result<FreePlayer, Problem>,
) -> Result<Response, Problem> {
    let joined = app.store.joined_rooms(token).await?;
    Ok(page.show(|page| FrontPage { page, typed: "", joined, free_play: player.is_ok() }))
}

/// The front page takes a room's code or a card's.
pub(crate) async fn enter_code(
    app: AppState,
    page: Page,
    device: Device,
    client: Client,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let CodeField { code: typed } = form.read_verbatim()?;
    // What is nearer to a card's length is a card, even if it is mistyped.
    if typed.chars().filter(|letter| letter.is_alphanumeric()).count() >= FEWEST_LETTERS_OF_A_CARD {
        return card::act(app, page, device, client, headers, form).await;
    }
    // The join page looks the code up, within the limit on guesses.
    match typed.parse::<Code>() {
        Ok(code) => Ok(page.redirect(format!("/j/{code}"))),
        Err(rejection) => ask_for_code_again(page, rejection.into(), &typed),
    }
}

fn ask_for_code_again(page: Page, problem: Problem, typed: &str) -> Result<Response, Problem> {
    let page = page.refused(problem)?;
    Ok(page.show(|page| FrontPage { page, typed, joined: Vec::new(), free_play: false }))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JoinFields {
    /// Asks for a new seat, although this browser holds one.
    new: Flag,
    /// Even when blank, it asks for the field in place of the class list.
    name: Option<String>,
    team: Entered<TeamId>,
    /// A place on the class list.
    place: Entered<usize>,
    /// A seat to take back.
    seat: Entered<SeatId>,
}

#[derive(Deserialize)]
struct NameField {
    name: Option<String>,
}

impl JoinFields {
    /// The name keeps its spaces, so that a refused form shows it as it was typed.
    fn read(form: &Form) -> Result<Self, Problem> {
        let NameField { name } = form.read_verbatim()?;
        Ok(Self { name, ..form.read()? })
    }

    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    fn command(&self, token: TokenHash) -> Result<Command, Problem> {
        if let Some(seat) = self.seat.parse("seat")? {
            return Ok(Command::TakeBack { seat, token });
        }
        if let Some(place) = self.place.parse("place")? {
            return Ok(Command::JoinAsListed { place, token });
        }
        Ok(Command::Join { name: self.name().to_owned(), team: self.team.parse("team")?, token })
    }
}

#[derive(Template)]
#[template(path = "student/join.html")]
struct JoinPage {
    page: Page,
    room: JoinView,
    fields: JoinFields,
    name_taken: bool,
    /// The student whose card has signed this browser in, if the room lists them.
    card_holder: Option<String>,
}

impl JoinPage {
    fn url(&self) -> String {
        self.page.url(format_args!("/j/{}", self.room.code))
    }

    fn seat_url(&self, seat: &SeatId) -> String {
        self.page.url(seat_path(self.room.code, *seat))
    }

    fn recovery_url_for_name(&self) -> String {
        let Ok(name) = askama::filters::urlencode_strict(self.fields.name());
        format!("{}/recover?name={name}", self.url())
    }

    fn shows_class_list(&self) -> bool {
        !self.room.listed.is_empty() && self.fields.name.is_none()
    }

    /// A student who was here before must not take the page for a new start.
    fn shows_lost_seats(&self) -> bool {
        !self.room.lost_seats.is_empty() && self.card_holder.is_none()
    }

    fn puts_button_first(&self) -> bool {
        self.room.teams.len() > MOST_TEAMS_ABOVE_BUTTON
    }

    /// Sent in place of a name where nicknames are given, to tell a second tap of the button from
    /// a second student.
    fn nonce(&self) -> String {
        Token::random().0
    }
}

/// Takes no seat, since link previews and scanners open links too.
pub(crate) async fn show(
    app: AppState,
    page: Page,
    _: Visit,
    Device(token): Device,
    Path(typed): Path<String>,
    room: Result<AnyRoom, Problem>,
    query: Form,
) -> Result<Response, Problem> {
    let live = match room {
        Ok(room) => room.live,
        Err(problem) => return ask_for_code_again(page, problem, &typed),
    };
    let room = view_for(&live, token);
    let fields = JoinFields::read(&query)?;
    let holder = if room.has_class { app.store.card_holder(token).await? } else { None };
    let holder = holder.filter(|holder| live.view(|views| views.has_place_for(holder.pupil)));
    // On a shared device, the one seat that it holds may be another student's.
    let is_own = |seat: SeatId| {
        let own_seat = |holder: &CardHolder| live.view(|views| views.seat_of_pupil(holder.pupil));
        holder.as_ref().is_none_or(|holder| own_seat(holder) == Some(seat))
    };
    if let [only_seat] = &room.own_seats[..]
        && is_own(only_seat.id)
        && !fields.new.is_set()
        && room.lost_seats.is_empty()
    {
        return Ok(page.redirect(seat_path(room.code, only_seat.id)));
    }
    let card_holder = holder.filter(|_| !fields.new.is_set()).map(|holder| holder.name);
    Ok(page.show(|page| JoinPage { page, room, fields, name_taken: false, card_holder }))
}

pub(crate) async fn join(
    app: AppState,
    page: Page,
    Device(token): Device,
    room: AnyRoom,
    form: Form,
) -> Result<Response, Problem> {
    let fields = JoinFields::read(&form)?;
    match take_seat(page.t, &room, fields.command(token)?).await {
        Ok(seat) => {
            room.seat_used(&app, token);
            Ok(page.redirect(seat_path(room.code, seat)))
        }
        Err(problem) => {
            let name_taken = matches!(
                problem,
                Problem::Refused(Rejection::NameTaken | Rejection::ListedNameTaken)
            );
            let page = page.refused(problem)?;
            let room = view_for(&room.live, token);
            Ok(page.show(|page| JoinPage { page, room, fields, name_taken, card_holder: None }))
        }
    }
}

pub(super) fn view_for(room: &LiveRoom, token: TokenHash) -> JoinView {
    let presence = room.presence();
    room.view(|views| views.join(token, &presence, live::now()))
}

/// Sends a command that leads to a seat.
pub(super) async fn take_seat(
    t: &'static Language,
    room: &AnyRoom,
    command: Command,
) -> Result<SeatId, Problem> {
    room.live.send_in(t, command).await?.ok_or(Problem::Internal)
}
