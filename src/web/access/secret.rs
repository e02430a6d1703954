//! The one rule for who may see the perfect computer's moves while a class is in a contest.

use std::{net::IpAddr, sync::Arc};

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::request::Parts,
};

use super::{
    auth::{Device, Teacher},
    client::Client,
};
use crate::{
    live,
    room::{Code, Millis, TokenHash},
    store::Contest,
    view::Meeting,
    web::{app::App, problem::Problem},
};

/// After a contest's last join, step or move.
const CLOSED_FOR: Millis = 15 * MINUTE;
const MINUTE: Millis = 60 * 1000;

/// The device and the network address that a request came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Origin {
    pub device: TokenHash,
    pub address: IpAddr,
}

impl Origin {
    /// Refuses a meeting with the computer from which a contest could be helped. `own_room` is where
    /// it would be, and what comes next in a room is for its teacher to say.
    pub async fn check_meeting(
        self,
        app: &App,
        meeting: Meeting,
        own_room: Option<Code>,
    ) -> Result<(), Problem> {
        // Everybody who can reach a laptop is in or near its classroom.
        let is_near = |contest: &Contest| {
            !app.network.is_behind_proxy()
                || contest.has_device
                || app.seated.has(self.address, contest.room)
        };
        let could_be_helped = |contest: &&Contest| match meeting {
            _ if own_room == Some(contest.room) => false,
            Meeting::Free => is_near(contest),
            // A contest that has been still since this room opened was the lesson before.
            Meeting::Inventing { opened_at } => is_near(contest) && contest.busy_at > opened_at,
            // The class next door has the same address, and a class may have left its contest for this room.
            Meeting::InLesson { opened_at } => contest.has_device && contest.busy_at > opened_at,
        };
        // A contest that is still to come was dated by a clock that has since been put right.
        let now = live::now();
        let contests = app.store.contests(now - CLOSED_FOR, now, self.device).await?;
        match contests.iter().filter(could_be_helped).map(|contest| contest.busy_at).max() {
            Some(at) => Err(Problem::FreePlayPaused {
                minutes: (at + CLOSED_FOR - now + MINUTE - 1) / MINUTE,
            }),
            None => Ok(()),
        }
    }
}

/// Somebody with no seat, who may play the computer now. A teacher always may.
#[derive(Debug)]
pub(crate) struct FreePlayer {
    pub is_teacher: bool,
}

impl FromRequestParts<Arc<App>> for FreePlayer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        if <Teacher as OptionalFromRequestParts<_>>::from_request_parts(parts, app).await?.is_some()
        {
            return Ok(Self { is_teacher: true });
        }
        if !app.store.allows_free_play().await? {
            return Err(Problem::FreePlayOff);
        }
        let Device(device) = Device::from_request_parts(parts, app).await?;
        let Client(address) = Client::of(parts, app);
        Origin { device, address }.check_meeting(app, Meeting::Free, None).await?;
        Ok(Self { is_teacher: false })
    }
}
