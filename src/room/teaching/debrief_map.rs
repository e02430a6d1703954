//! The map that a debrief builds with the class, one gold position at a time.

use std::{collections::HashMap, sync::Arc};

use crate::{
    map::{BlankMap, MapFault, Marks, Piles},
    nim::Setup,
    room::{Change, Rejection, Room, SeatId, TeachingEvent},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DebriefMap {
    pub blank: Arc<BlankMap>,
    /// The true marks, which are the secret.
    pub answer: Marks,
    pub steps: Vec<GoldStep>,
}

/// One question of which gold position comes next.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GoldStep {
    /// They all have the same number of coins, so each is a right answer.
    pub gold: Vec<Piles>,
    pub guesses: HashMap<SeatId, Piles>,
    /// The class has seen the answer.
    pub(super) is_closed: bool,
}

impl DebriefMap {
    pub fn of(setup: &Setup) -> Option<Self> {
        let blank = BlankMap::of(setup)?;
        let answer = blank.answer();
        let step = |gold| GoldStep { gold, guesses: HashMap::new(), is_closed: false };
        let steps = blank.gold_by_size(&answer).into_iter().map(step).collect();
        Some(Self { blank: Arc::new(blank), answer, steps })
    }

    /// The marks that the class has once it has taken so many steps. At first, those are the endings.
    pub fn known_after(&self, steps: usize) -> Marks {
        let coins = |piles: &Piles| piles.iter().sum::<u16>();
        let reached = self.steps[..steps].last().map_or(0, |step| coins(&step.gold[0]));
        let least_take = self.blank.board().take().least();
        let is_ending = |piles: &Piles| piles.iter().all(|&pile| pile < least_take);
        let known =
            self.answer.iter().filter(|(piles, _)| coins(piles) <= reached || is_ending(piles));
        known.map(|(piles, &is_gold)| (piles.clone(), is_gold)).collect()
    }
}

pub(in crate::room) fn guess(
    room: &Room,
    seat: SeatId,
    step: usize,
    piles: Piles,
) -> Result<Change, Rejection> {
    let open = room.debrief().filter(|debrief| debrief.open_step() == Some(step));
    let map = open.and_then(|debrief| debrief.map.as_ref()).ok_or(Rejection::Stale)?;
    let piles = map.blank.find(&piles).ok_or(MapFault::NotOnMap(piles))?;
    match map.steps[step].guesses.get(&seat) {
        Some(earlier) if *earlier == piles => Ok(Change::default()),
        Some(_) => Err(Rejection::AlreadyAnswered),
        None => Ok(TeachingEvent::GoldGuessed { seat, piles }.into()),
    }
}
