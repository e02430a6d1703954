//! A recorded game on the projector, one move at a time.

use serde::{Deserialize, Serialize};

use super::reveal;
use crate::room::{Change, GameId, Overlay, Rejection, Room, TeachingEvent};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Screening {
    pub game: GameId,
    /// 0 is the choice of order, then each move by its number, and then the end.
    pub step: usize,
    pub detail: Detail,
}

/// What is shown beside the moves. Anything at all is a reveal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Detail {
    #[default]
    Nothing,
    Verdicts,
    /// The strategy's picture, with the verdicts.
    Pictures,
}

serde_plain::derive_display_from_serialize!(Detail);

impl Screening {
    pub fn previous(self) -> Option<Self> {
        Some(Self { step: self.step.checked_sub(1)?, ..self })
    }

    pub(in crate::room) fn next(self, room: &Room) -> Option<Self> {
        (self.step <= room[self.game].moves.len()).then_some(Self { step: self.step + 1, ..self })
    }
}

pub(in crate::room) fn show(room: &Room, wanted: Screening) -> Result<Change, Rejection> {
    let game = room.find_game(wanted.game)?;
    if !room.can_overlay() {
        return Err(Rejection::GamesRunning);
    }
    let screening = Screening { step: wanted.step.min(game.moves.len() + 1), ..wanted };
    let mut change = Change::default();
    if screening.detail != Detail::Nothing {
        change = reveal::show_verdicts(room, game.scope())?;
    }
    if room.overlay() != Some(&Overlay::Replay(screening)) {
        change.push(TeachingEvent::Screened(screening));
    }
    Ok(change)
}
