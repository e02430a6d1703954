//! What the projector may show. Anyone with the code can open it, so it holds no student's name.

mod results;
mod show;

pub(crate) use results::{Gap, ResultsView};
pub(crate) use show::{Headline, ProjectorGame, Show};

use super::NextStep;
use crate::room::{Code, Room, Scope};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectorView {
    pub code: Code,
    pub title: String,
    /// Empty outside a tournament, where there is no final to win.
    pub prize: String,
    pub students: usize,
    pub paused: bool,
    pub locked: bool,
    pub simulated: bool,
    /// The class has been told that a winning strategy exists.
    pub announced: bool,
    pub show: Show,
    pub prompt: Option<Prompt>,
    pub previous_slide: Option<usize>,
}

/// The one thing that the projector offers its teacher to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Prompt {
    Resume,
    StartDebrief(Scope),
    Advance(NextStep),
}

impl ProjectorView {
    pub fn of(room: &Room) -> Self {
        let activity = room.activity();
        let has_final = activity.tournament().is_some();
        Self {
            code: room.code,
            title: room.title.clone(),
            prize: if has_final { room.prize.clone() } else { String::new() },
            students: room.seat_count(),
            paused: room.time.is_paused(),
            locked: room.is_locked(),
            simulated: room.options.simulated,
            announced: activity.announced,
            show: Show::of(room),
            prompt: Prompt::of(room),
            previous_slide: room.debrief.as_ref().and_then(|open| open.previous()),
        }
    }
}

impl Prompt {
    fn of(room: &Room) -> Option<Self> {
        if room.time.is_paused() {
            Some(Self::Resume)
        } else if let Some(scope) = room.debrief_due()
            && !room.are_results_due()
            && !room.is_showing_results()
        {
            Some(Self::StartDebrief(scope))
        } else {
            NextStep::of(room).map(Self::Advance)
        }
    }
}
