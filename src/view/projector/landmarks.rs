//! The slides that a tournament has passed, which its teacher can go back through.
//!
//! Looking back changes nothing in the room. It is kept in the projector's address.

use serde::{Deserialize, Serialize};

use super::{OpenPodium, games::games_that_count};
use crate::{nim::Setup, room::Room, view::FinalResult};

/// A part of the lesson that the projector can go back to. They are listed in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Landmark {
    Lobby,
    Rules,
    Bracket,
    Champions,
    Ending,
    Podium,
    WhatNext,
}

serde_plain::derive_display_from_serialize!(Landmark);

/// Where the projector stands among the slides.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    /// Names the present state of the lesson. A look back ends when the lesson leaves it.
    pub during: String,
    /// `None` stands for the games in play.
    stops: Vec<Option<Landmark>>,
    /// Indexes `stops`: where the lesson is.
    present: usize,
    /// Indexes `stops`: what is on the screen.
    showing: usize,
}

impl Route {
    /// `None` outside a tournament, and while anything else lies over it.
    pub(super) fn of(room: &Room) -> Option<Self> {
        if room.overlay().is_some() {
            return None;
        }
        let activity = room.activity();
        let tournament = activity.tournament()?;
        let draw = tournament.draw.as_ref();
        let is_playing = room.games_on_the_wall().next().is_some();
        // A tournament that was cut short ends on the same slide as its check, so that is one stop.
        let has_own_ending = FinalResult::of(room, activity).is_some() || !is_wrapped_up(room);
        let reached = [
            (Some(Landmark::Lobby), true),
            (
                Some(Landmark::Rules),
                tournament.rules_shown || draw.is_some() || tournament.final_game().is_some(),
            ),
            (Some(Landmark::Bracket), draw.is_some()),
            (Some(Landmark::Champions), draw.is_some_and(|draw| draw.champion().is_some())),
            (Some(Landmark::Ending), activity.is_over(room) && has_own_ending),
            (Some(Landmark::Podium), OpenPodium::of(room).is_some()),
            (Some(Landmark::WhatNext), what_next(room).is_some() || is_wrapped_up(room)),
            (None, is_playing),
        ];
        let stops: Vec<_> = reached.iter().filter(|(_, is)| *is).map(|&(stop, _)| stop).collect();

        let waits =
            |stop: &Option<Landmark>| stop.is_some_and(|stop| waits_for_a_press(room, stop));
        let present = stops.iter().rposition(|stop| !waits(stop))?;
        let games = room.games().iter().filter(|game| !game.stage.is_friendly()).count();
        let during = format!("{}.{games}.{}.{}", activity.id, stops.len(), u8::from(is_playing));
        Some(Self { during, stops, present, showing: present })
    }

    /// Does nothing if the lesson has moved on, or has not reached the slide.
    pub(super) fn go_to(&mut self, landmark: Landmark, during: &str) {
        let found = self.stops.iter().position(|&stop| stop == Some(landmark));
        self.showing = found.filter(|_| during == self.during).unwrap_or(self.present);
    }

    /// `None` for the games in play.
    pub(super) fn landmark(&self) -> Option<Landmark> {
        self.stops[self.showing]
    }

    pub fn is_looking_back(&self) -> bool {
        self.showing < self.present
    }

    /// Play is going on out of sight.
    pub fn is_behind_games(&self) -> bool {
        self.is_looking_back() && self.stops[self.present].is_none()
    }

    pub fn back(&self) -> Option<Stop> {
        self.stop(self.showing.checked_sub(1)?)
    }

    pub fn forward(&self) -> Option<Stop> {
        self.stop(self.showing + 1)
    }

    pub fn here(&self) -> Stop {
        self.stop(self.showing).unwrap_or(Stop::Present)
    }

    fn stop(&self, index: usize) -> Option<Stop> {
        Some(match *self.stops.get(index)? {
            Some(landmark) if index != self.present => Stop::At(landmark),
            _ => Stop::Present,
        })
    }
}

/// Where a link leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    Present,
    At(Landmark),
}

/// The board to suggest, once the activity has been revealed and any check on it has been held.
pub(super) fn what_next(room: &Room) -> Option<Setup> {
    let is_taught = room.activity().is_over(room) && room.is_taught(room.latest_scope());
    room.next_board().filter(|_| is_taught && room.check_due().is_none())
}

/// The class has seen the activity's results, and has since been checked on it.
pub(super) fn is_wrapped_up(room: &Room) -> bool {
    room.activity().is_over(room) && room.has_ended_with_check()
}

/// Whether a slide that has been reached must not yet take the place of the one before it.
fn waits_for_a_press(room: &Room, landmark: Landmark) -> bool {
    // Games since the reveal have an ending of their own to show.
    let latest = games_that_count(room).next_back();
    let has_new_ending = latest.is_some_and(|game| room.started_after_reveal(game));
    match landmark {
        Landmark::Podium => has_new_ending,
        Landmark::WhatNext => !room.has_ended_with_check(),
        Landmark::Lobby
        | Landmark::Rules
        | Landmark::Bracket
        | Landmark::Champions
        | Landmark::Ending => false,
    }
}
