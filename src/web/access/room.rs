//! Which room a request is for, and what the asker is in it. Handlers name these extractors.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Path, RawPathParams},
    http::request::Parts,
};

use super::{
    auth::{Device, Teacher},
    client::Client,
    token::Token,
};
use crate::{
    live::{LiveError, LiveRoom},
    room::{Code, Command, Rejection, SeatCommand, SeatId, TokenHash},
    web::{app::App, problem::Problem},
};

pub(crate) fn seat_path(code: Code, seat: SeatId) -> String {
    format!("/r/{code}/{seat}")
}

async fn code_in_path(parts: &mut Parts, app: &Arc<App>) -> Result<Code, Problem> {
    let params =
        RawPathParams::from_request_parts(parts, app).await.map_err(|_| Rejection::NoSuchRoom)?;
    let (_, typed) = params.iter().find(|(name, _)| *name == "code").ok_or(Problem::Internal)?;
    Ok(typed.parse()?)
}

/// Sends a seat's command, unless the seat is flooding the room with what nobody asked it for.
pub(crate) async fn send_as_seat(
    app: &App,
    live: &LiveRoom,
    seat: SeatId,
    command: SeatCommand,
) -> Result<(), Problem> {
    let (code, awaited) = live.read(|room| (room.code, room.awaits(seat)));
    if !awaited {
        app.throttles.seats.spend((code, seat))?;
    }
    Ok(live.send(Command::Seat(seat, command)).await.map(drop)?)
}

/// The room that the path names. Knowing its code is enough.
#[derive(Debug)]
pub(crate) struct AnyRoom {
    pub code: Code,
    pub live: Arc<LiveRoom>,
}

impl FromRequestParts<Arc<App>> for AnyRoom {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let (code, Client(address)) = (code_in_path(parts, app).await?, Client::of(parts, app));
        if app.throttles.has_reached(address, code) {
            return Ok(Self { code, live: app.rooms.get(code).await? });
        }
        let found = app.rooms.get(code).await;
        let token = Token::from_bearer(&parts.headers)
            .map(|token| token.hash())
            .or(parts.extensions.get::<Device>().map(|device| device.0));
        let seated =
            found.as_ref().ok().zip(token).is_some_and(|(live, token)| {
                live.read(|room| room.seats_of(token).next().is_some())
            });
        // Once an address has guessed too often, a right guess and a wrong one get the same answer.
        if !seated {
            app.throttles.room_codes.spend(address)?;
            if !matches!(found, Err(LiveError::Refused(_))) {
                app.throttles.room_codes.refund(address);
            }
        }
        let live = found?;
        app.throttles.note_reached(address, code);
        Ok(Self { code, live })
    }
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
        let teacher = <Teacher as FromRequestParts<_>>::from_request_parts(parts, app).await?;
        let code = code_in_path(parts, app).await?;
        let live = Some(app.rooms.get(code).await?)
            .filter(|live| live.teacher == teacher.0)
            .ok_or(Rejection::NoSuchRoom)?;
        // The class is where its teacher is, so no guessing from there can keep it out.
        app.throttles.note_reached(Client::of(parts, app).0, code);
        Ok(Self(AnyRoom { code, live }))
    }
}

/// The seat that a script's bearer token opens.
#[derive(Debug)]
pub(crate) struct TokenSeat {
    pub live: Arc<LiveRoom>,
    pub seat: SeatId,
    pub token: TokenHash,
}

impl FromRequestParts<Arc<App>> for TokenSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let AnyRoom { live, .. } = AnyRoom::from_request_parts(parts, app).await?;
        let token = Token::from_bearer(&parts.headers).ok_or(Problem::NoSeat)?.hash();
        let seat = live.read(|room| -> Result<SeatId, Problem> {
            let seat = room.seats_of(token).next_back().ok_or(Problem::NoSeat)?;
            Ok(room.find_seat(seat.id)?.id)
        })?;
        live.hear(seat);
        Ok(Self { live, seat, token })
    }
}

/// The seat that the path names, if this browser holds it.
#[derive(Debug)]
pub(crate) struct OwnSeat {
    pub room: AnyRoom,
    pub seat: SeatId,
}

impl OwnSeat {
    pub fn path(&self) -> String {
        seat_path(self.room.code, self.seat)
    }

    pub async fn send(&self, command: SeatCommand) -> Result<(), Problem> {
        Ok(self.room.live.send(Command::Seat(self.seat, command)).await.map(drop)?)
    }
}

impl FromRequestParts<Arc<App>> for OwnSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let (room, Device(token)) = (
            AnyRoom::from_request_parts(parts, app).await?,
            Device::from_request_parts(parts, app).await?,
        );
        let path =
            <Path<(String, SeatId)> as FromRequestParts<_>>::from_request_parts(parts, app).await;
        let Path((_, seat)) = path.map_err(|_| Problem::NotFound)?;
        room.live.read(|room| {
            if room.opens(token, seat) {
                Ok(room.find_seat(seat).map(drop)?)
            } else {
                Err(Problem::NoSeat)
            }
        })?;
        room.live.hear(seat);
        app.throttles.seats.spend((room.code, seat))?;
        Ok(Self { room, seat })
    }
}
