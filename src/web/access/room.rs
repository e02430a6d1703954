//! Which room a request is for, and what the asker is in it. Handlers name these extractors.

use std::{net::IpAddr, sync::Arc};

use axum::{
    extract::{FromRequestParts, Path, RawPathParams},
    http::request::Parts,
};

use super::{
    auth::{Device, Teacher, TeacherOrRemote, is_within_the_day},
    client::Client,
    secret::Origin,
    token::Token,
};
use crate::{
    live::{LiveError, LiveRoom},
    room::{Code, Command, Rejection, SeatCommand, SeatId, TokenHash},
    store::RoomSummary,
    text::Language,
    view::Views,
    web::{app::App, page::Page, problem::Problem},
};

pub(crate) fn seat_path(code: Code, seat: SeatId) -> String {
    format!("/r/{code}/{seat}")
}

/// Refuses a browser that does not hold the seat.
pub(crate) fn check_holder(
    views: Views<'_>,
    token: TokenHash,
    seat: SeatId,
) -> Result<(), Problem> {
    if views.opens(token, seat) {
        return Ok(());
    }
    Err(if views.has_changed_devices(seat) { Problem::SignedOut } else { Problem::NoSeat })
}

async fn code_in_path(parts: &mut Parts, app: &Arc<App>) -> Result<Code, Problem> {
    let params =
        RawPathParams::from_request_parts(parts, app).await.map_err(|_| Rejection::NoSuchRoom)?;
    let (_, typed) = params.iter().find(|(name, _)| *name == "code").ok_or(Problem::Internal)?;
    Ok(typed.parse()?)
}

/// Sends a seat's command. It counts against the seat's allowance, unless the room is waiting for
/// that seat to act.
pub(crate) async fn send_as_seat(
    app: &App,
    t: &'static Language,
    live: &LiveRoom,
    (seat, origin): (SeatId, Origin),
    command: SeatCommand,
) -> Result<(), Problem> {
    let (code, is_awaited, meeting) = live.view(|views| {
        (views.code(), views.awaits(seat), views.meeting_with_computer(seat, &command))
    });
    if !is_awaited {
        app.throttles.seats.spend((code, seat))?;
    }
    if let Some(meeting) = meeting {
        origin.check_meeting(app, meeting, Some(code)).await?;
    }
    live.send_in(t, Command::Seat(seat, command)).await?;
    Ok(())
}

/// The room that the path names. Knowing its code is enough.
#[derive(Debug)]
pub(crate) struct AnyRoom {
    pub code: Code,
    pub live: Arc<LiveRoom>,
    pub address: IpAddr,
}

impl AnyRoom {
    /// Notes that the asker has a seat here, and says where they are.
    pub fn seat_used(&self, app: &App, device: TokenHash) -> Origin {
        app.seated.note(self.address, self.code);
        Origin { device, address: self.address }
    }
}

impl FromRequestParts<Arc<App>> for AnyRoom {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let code = code_in_path(parts, app).await?;
        let Client(address) = Client::of(parts, app);
        if app.throttles.reached.has(address, code) {
            return Ok(Self { code, live: app.rooms.get(code).await?, address });
        }
        let found = app.rooms.get(code).await;
        let is_guess = !found.as_ref().is_ok_and(|live| holds_a_seat(parts, live));
        if is_guess {
            // Spending first means that an address which has guessed too often gets the same
            // answer for a right guess as for a wrong one.
            app.throttles.room_codes.spend(address)?;
            let was_wrong = matches!(found, Err(LiveError::Refused(_)));
            if !was_wrong {
                app.throttles.room_codes.refund(address);
            }
        }
        let live = found?;
        app.throttles.reached.note(address, code);
        Ok(Self { code, live, address })
    }
}

fn holds_a_seat(parts: &Parts, live: &LiveRoom) -> bool {
    let token = match (Token::from_bearer(&parts.headers), parts.extensions.get::<Device>()) {
        (Some(bearer), _) => bearer.hash(),
        (None, Some(device)) => device.0,
        (None, None) => return false,
    };
    live.view(|views| views.latest_seat_of(token).is_some())
}

/// A room of the signed-in teacher.
#[derive(Debug)]
pub(crate) struct OwnRoom(pub AnyRoom);

impl OwnRoom {
    pub fn path(&self) -> String {
        format!("/teacher/rooms/{}", self.code)
    }
}

impl std::ops::Deref for OwnRoom {
    type Target = AnyRoom;

    fn deref(&self) -> &AnyRoom {
        &self.0
    }
}

impl FromRequestParts<Arc<App>> for OwnRoom {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        Teacher::from_request_parts(parts, app).await?;
        Ok(RoomToRun::from_request_parts(parts, app).await?.0)
    }
}

/// As [`OwnRoom`], for the pages that run a lesson. The teacher's remote may open those too.
#[derive(Debug)]
pub(crate) struct RoomToRun(pub OwnRoom);

impl FromRequestParts<Arc<App>> for RoomToRun {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let asker = TeacherOrRemote::from_request_parts(parts, app).await?;
        let code = code_in_path(parts, app).await?;
        let live = app.rooms.get(code).await?;
        if live.teacher != asker.teacher {
            return Err(Rejection::NoSuchRoom.into());
        }
        if asker.is_remote
            && !app.store.room_summary(code).await?.is_some_and(|room| is_open_today(&room))
        {
            return Err(Problem::NotFromRemote);
        }
        // The class shares its teacher's address, and wrong guesses there must not lock it out.
        let Client(address) = Client::of(parts, app);
        app.throttles.reached.note(address, code);
        Ok(Self(OwnRoom(AnyRoom { code, live, address })))
    }
}

/// Whether a remote may run the room: it is a lesson that is in use today, or is waiting for its class.
pub(crate) fn is_open_today(room: &RoomSummary) -> bool {
    let is_homework = room.activities.iter().any(|activity| activity.lesson.is_none());
    let is_waiting = room.students == 0 && room.games == 0 && !room.finished;
    !is_homework && (is_waiting || is_within_the_day(room.changed_at))
}

/// The seat that a script's bearer token opens.
#[derive(Debug)]
pub(crate) struct TokenSeat {
    pub live: Arc<LiveRoom>,
    pub seat: SeatId,
    pub origin: Origin,
}

impl FromRequestParts<Arc<App>> for TokenSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let room = AnyRoom::from_request_parts(parts, app).await?;
        let live = Arc::clone(&room.live);
        let token = Token::from_bearer(&parts.headers).ok_or(Problem::NoSeat)?.hash();
        let seat = live.view(|views| views.latest_seat_of(token)).ok_or(Problem::NoSeat)?;
        live.view(|views| views.check_seat(seat))?;
        live.hear(seat);
        Ok(Self { live, seat, origin: room.seat_used(app, token) })
    }
}

/// The seat that the path names, if this browser holds it.
#[derive(Debug)]
pub(crate) struct OwnSeat {
    pub room: AnyRoom,
    pub seat: SeatId,
    origin: Origin,
}

impl OwnSeat {
    pub fn path(&self) -> String {
        seat_path(self.room.code, self.seat)
    }

    /// Gives a page of the seat what it needs if the room is a homework.
    pub fn frame(&self, page: Page) -> Page {
        let is_homework = self.room.live.view(|views| views.is_homework());
        if is_homework { page.in_homework(self.room.code) } else { page }
    }

    /// Refuses a page that shows the computer's moves, while they could be copied into a contest.
    pub async fn check_secret(&self, app: &App) -> Result<(), Problem> {
        match self.room.live.view(|views| views.usual_meeting()) {
            Some(meeting) => self.origin.check_meeting(app, meeting, Some(self.room.code)).await,
            None => Ok(()),
        }
    }

    pub async fn send(&self, app: &App, command: SeatCommand) -> Result<(), Problem> {
        if let Some(meeting) =
            self.room.live.view(|views| views.meeting_with_computer(self.seat, &command))
        {
            self.origin.check_meeting(app, meeting, Some(self.room.code)).await?;
        }
        self.room.live.send(Command::Seat(self.seat, command)).await?;
        Ok(())
    }
}

impl FromRequestParts<Arc<App>> for OwnSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let room = AnyRoom::from_request_parts(parts, app).await?;
        let Device(token) = Device::from_request_parts(parts, app).await?;
        let path = Path::<(String, SeatId)>::from_request_parts(parts, app).await;
        let Path((_code, seat)) = path.map_err(|_| Problem::NotFound)?;
        room.live.view(|views| check_holder(views, token, seat))?;
        room.live.view(|views| views.check_seat(seat))?;
        room.live.hear(seat);
        app.throttles.seats.spend((room.code, seat))?;
        Ok(Self { origin: room.seat_used(app, token), room, seat })
    }
}
