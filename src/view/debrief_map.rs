//! The debrief's map, as far as the class has been shown it.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    map::{BlankMap, Marks, Pattern, Piles, Shape, Tree},
    nim::{Chapter, Setup},
    room::{Debrief, DebriefMap, Room, SeatId, Slide},
};

/// While it is being built, a strip or a list is cut to about this many positions.
const USUAL_LENGTH: usize = 25;
/// A longer one grows by this many at a time, so that its end does not point at the answer.
const LENGTHENED_BY: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct MapSoFar {
    /// The board as the class played it, which may be a counting game.
    pub setup: Setup,
    pub blank: Arc<BlankMap>,
    pub marks: Marks,
    /// How many of its positions are shown.
    pub length: usize,
    pub is_formal: bool,
}

/// Which gold position comes next?
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct GoldQuestion {
    pub map: MapSoFar,
    /// Counted from 0.
    pub step: usize,
    pub is_open: bool,
    /// It is empty until the teacher shows the answer.
    pub gold: Vec<Piles>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum MapSlide {
    Ask {
        question: GoldQuestion,
        answered: usize,
    },
    Why {
        question: GoldQuestion,
        guesses: BTreeMap<Piles, usize>,
        tree: Tree,
    },
    Whole {
        map: MapSoFar,
        rule: Option<Pattern>,
    },
    /// It names the method, in the university wording.
    GameTree {
        setup: Setup,
        tree: Tree,
    },
}

/// Whether the open debrief has its university wording. Only one that builds a map has the choice.
pub(super) fn wording(room: &Room) -> Option<bool> {
    room.debrief()?.map.as_ref().map(|_| room.is_formal)
}

impl MapSoFar {
    fn of(room: &Room, debrief: &Debrief, map: &DebriefMap, marks: Marks, length: usize) -> Self {
        let all = map.blank.positions.len();
        Self {
            setup: debrief.plan.setups[0].clone(),
            blank: Arc::clone(&map.blank),
            length: if matches!(map.blank.shape, Shape::Grid { .. }) {
                all
            } else {
                length.min(all)
            },
            is_formal: room.is_formal,
            marks,
        }
    }
}

impl GoldQuestion {
    fn of(room: &Room, debrief: &Debrief) -> Option<Self> {
        let (step, is_shown) = match debrief.slide() {
            Slide::NextGold(step) => (step, false),
            Slide::WhyGold(step) => (step, true),
            _ => return None,
        };
        let map = debrief.map.as_ref()?;
        let gold = &map.steps[step].gold;
        let place = map.blank.place_of(gold.last()?)?;
        let length = (place + 2).next_multiple_of(LENGTHENED_BY).max(USUAL_LENGTH);
        Some(Self {
            map: MapSoFar::of(
                room,
                debrief,
                map,
                map.known_after(step + usize::from(is_shown)),
                length,
            ),
            step,
            is_open: debrief.open_step().is_some(),
            gold: if is_shown { gold.clone() } else { Vec::new() },
        })
    }

    /// The question that is showing, with this seat's guess.
    pub(super) fn for_seat(
        room: &Room,
        debrief: &Debrief,
        seat: SeatId,
    ) -> Option<(Box<Self>, Option<Piles>)> {
        let question = Self::of(room, debrief)?;
        let own = debrief.map.as_ref()?.steps[question.step].guesses.get(&seat).cloned();
        Some((Box::new(question), own))
    }
}

impl MapSlide {
    /// It is `None` if the slide that is showing is not one of the map's.
    pub(super) fn of(room: &Room, debrief: &Debrief) -> Option<Self> {
        let map = debrief.map.as_ref()?;
        Some(match debrief.slide() {
            Slide::NextGold(step) => Self::Ask {
                question: GoldQuestion::of(room, debrief)?,
                answered: map.steps[step].guesses.len(),
            },
            Slide::WhyGold(step) => {
                let mut guesses = BTreeMap::new();
                for guess in map.steps[step].guesses.values() {
                    *guesses.entry(guess.clone()).or_default() += 1;
                }
                let tree = map.blank.moves_and_replies(&map.steps[step].gold[0], &map.answer);
                Self::Why { question: GoldQuestion::of(room, debrief)?, guesses, tree }
            }
            Slide::WholeMap => Self::Whole {
                map: MapSoFar::of(room, debrief, map, map.answer.clone(), usize::MAX),
                rule: map.blank.rule(),
            },
            Slide::Explain(0, Chapter::Name) if room.is_formal => Self::GameTree {
                setup: debrief.plan.setups[0].clone(),
                tree: map.blank.game_tree(&map.answer)?,
            },
            _ => return None,
        })
    }
}
