//! Moments of recorded games that the teacher has starred, and the recap of them that opens the next lesson.

use serde::{Deserialize, Serialize};

use crate::{
    nim::Setup,
    room::{
        Audience, Capped, Change, Choice, Field, Game, GameId, Millis, Overlay, Rejection, Room,
        TextSlot, clean_text, event::OwnedEvent, time::Moment,
    },
};

const MAX_HIGHLIGHTS: usize = 200;
/// More would take too much of the next lesson.
const MOST_RECALLED: usize = 5;

/// One step of a game. 0 is the choice of order, then each move by its number, and then the end.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Highlight {
    pub game: GameId,
    pub step: usize,
    /// The ply of that move, by which one that has since been undone is known.
    ply: Option<u32>,
    is_starred: bool,
    pub note: String,
}

/// A moment from an earlier room. It names nobody, and has no verdict.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Recalled {
    pub setup: Setup,
    pub piles: Vec<u16>,
    pub choice: Option<Choice>,
    /// It is in a private record.
    #[serde(skip)]
    pub note: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct Highlights {
    pub own: Vec<Highlight>,
    pub recalled: Vec<Recalled>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum HighlightEvent {
    /// It takes the next place, unless that step has had a star before. Its note is in a private record.
    StarSet {
        game: GameId,
        step: usize,
        is_starred: bool,
    },
    RecapPlanned {
        moments: Vec<Recalled>,
    },
    /// A place beyond the last closes the recap.
    RecapShown {
        place: usize,
    },
}

impl OwnedEvent for HighlightEvent {
    fn apply(&self, room: &mut Room, _: Millis, now: Moment) {
        match *self {
            Self::StarSet { game, step, is_starred } => match room.place_of_highlight(game, step) {
                Some(place) => room.highlights.own[place].is_starred = is_starred,
                None => {
                    let ply = ply_at(&room[game], step);
                    room.highlights.own.push(Highlight {
                        game,
                        step,
                        ply,
                        is_starred,
                        note: String::new(),
                    });
                }
            },
            Self::RecapPlanned { ref moments } => room.highlights.recalled.clone_from(moments),
            Self::RecapShown { place } => {
                room.set_overlay(
                    (place < room.recap().len()).then_some(Overlay::Recap(place)),
                    now,
                );
            }
        }
    }

    /// No phone shows any of it.
    fn wake(&self, _: &Room, _: &mut Audience) {}
}

fn ply_at(game: &Game, step: usize) -> Option<u32> {
    Some(game.moves.get(step.checked_sub(1)?)?.made.ply)
}

impl Room {
    /// In the order in which they were starred, without those that an undo has taken away.
    pub fn highlights(&self) -> impl Iterator<Item = &Highlight> {
        self.highlights
            .own
            .iter()
            .filter(|own| own.is_starred && own.ply == ply_at(&self[own.game], own.step))
    }

    fn place_of_highlight(&self, game: GameId, step: usize) -> Option<usize> {
        let ply = ply_at(&self[game], step);
        self.highlights
            .own
            .iter()
            .position(|own| (own.game, own.step, own.ply) == (game, step, ply))
    }

    pub fn recap(&self) -> &[Recalled] {
        &self.highlights.recalled
    }

    /// What a later room is told of the starred moments. Piles alone cannot show a game of chance.
    pub fn moments_to_recall(&self) -> Vec<Recalled> {
        let recall = |own: &Highlight| {
            let game = &self[own.game];
            // An empty table is nothing to talk about, so a game's end stands for its last move.
            let step = own.step.min(game.moves.len());
            let choice = match step {
                0 => game.first().map(|first| Choice::First(first == game.chooser)),
                _ => game.moves.get(step - 1).map(|played| Choice::Take(played.made.take)),
            };
            let piles = game.position_after(step.saturating_sub(1)).piles().to_vec();
            Recalled { setup: game.setup.clone(), piles, choice, note: own.note.clone() }
        };
        let without_chance = self.highlights().filter(|own| !self[own.game].board().has_chance());
        without_chance.map(recall).take(MOST_RECALLED).collect()
    }

    /// Each of the teacher's notes, with where it is kept.
    pub(in crate::room) fn notes(&self) -> impl Iterator<Item = (TextSlot, &String)> {
        let Highlights { own, recalled } = &self.highlights;
        let own = own.iter().enumerate().map(|(place, own)| (TextSlot::Note(place), &own.note));
        own.chain(
            recalled
                .iter()
                .enumerate()
                .map(|(place, moment)| (TextSlot::RecalledNote(place), &moment.note)),
        )
    }
}

/// With no `note`, it takes the star away, and the note with it.
pub(in crate::room) fn star(
    room: &Room,
    game: GameId,
    step: usize,
    note: Option<&str>,
) -> Result<Change, Rejection> {
    let step = step.min(room.find_game(game)?.moves.len() + 1);
    let (place, so_far) = (room.place_of_highlight(game, step), room.highlights.own.len());
    if place.is_none() && note.is_none() {
        return Ok(Change::default());
    }
    if place.is_none() && so_far >= MAX_HIGHLIGHTS {
        return Err(Rejection::TooMany { of: Capped::Stars, most: MAX_HIGHLIGHTS });
    }
    let mut change =
        Change::from(HighlightEvent::StarSet { game, step, is_starred: note.is_some() });
    change.set_text(
        TextSlot::Note(place.unwrap_or(so_far)),
        clean_text(Field::Note, note.unwrap_or_default())?,
    );
    Ok(change)
}

/// Puts the first of them on the wall of a room that is being opened.
pub(in crate::room) fn open_recap(mut moments: Vec<Recalled>) -> Change {
    let mut change = Change::default();
    if moments.is_empty() {
        return change;
    }
    for (place, moment) in moments.iter_mut().enumerate() {
        change.set_text(TextSlot::RecalledNote(place), std::mem::take(&mut moment.note));
    }
    change.extend([
        HighlightEvent::RecapPlanned { moments },
        HighlightEvent::RecapShown { place: 0 },
    ]);
    change
}

pub(in crate::room) fn show_recap(room: &Room, place: usize) -> Result<Change, Rejection> {
    match room.overlay() {
        Some(&Overlay::Recap(showing)) => {
            Ok(Change::unless(showing == place, HighlightEvent::RecapShown { place }))
        }
        _ if place >= room.recap().len() => Ok(Change::default()),
        _ => Err(Rejection::NotNow),
    }
}
