//! The record of what the teacher corrected or announced.

use super::game_line::GameLine;
use crate::room::{About, Event, InterventionKind, Millis, Room};

const MOST_LISTED: usize = 100;

#[derive(Debug, Hash)]
pub(crate) struct Interventions {
    /// The latest first, and at most [`MOST_LISTED`].
    pub latest: Vec<InterventionLine>,
    pub count: usize,
}

#[derive(Debug, Hash)]
pub(crate) struct InterventionLine {
    pub at: Millis,
    pub kind: InterventionKind,
    /// The name of the student or team concerned, or nothing.
    pub name: String,
    pub game: Option<GameLine>,
}

impl Interventions {
    pub(super) fn of(room: &Room) -> Self {
        let latest = room.interventions.iter().rev().take(MOST_LISTED);
        let lines = latest.filter_map(|(at, event)| InterventionLine::of(room, *at, event));
        Self { latest: lines.collect(), count: room.interventions.len() }
    }
}

impl InterventionLine {
    fn of(room: &Room, at: Millis, event: &Event) -> Option<Self> {
        let intervention = event.intervention()?;
        let (name, game) = match intervention.about {
            About::Room => (String::new(), None),
            About::Seat(seat) => (room[seat].name.clone(), None),
            About::Team(team) => (room[team].name.clone(), None),
            About::Game(game) => (String::new(), Some(GameLine::of(room, &room[game]))),
        };
        Some(Self { at, kind: intervention.kind, name, game })
    }
}
