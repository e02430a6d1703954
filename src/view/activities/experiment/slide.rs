//! What an experiment found, for the class that took part in it.

use std::cmp::Ordering;

use crate::{
    insight::{Proportion, Wins},
    nim::Setup,
    room::Hint,
    room::{Arm, Design, Room},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ResultsView {
    pub design: Design,
    /// Empty in the design that has none.
    pub hint: Option<Hint>,
    /// The board that the arms are compared on.
    pub setup: Setup,
    pub wins: Wins,
}

/// The answer to the experiment's question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gap {
    /// An arm has nobody who finished a game.
    Unknown,
    Level,
    /// This arm did better, by no more than luck often gives.
    Slight(Arm),
    Clear(Arm),
}

impl ResultsView {
    /// `None` until the teacher puts them up.
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        let activity = room.activity();
        let plan = &activity.experiment().filter(|_| room.is_showing_results())?.plan;
        // Where there are two boards, the question is whether the small one helped with the big.
        let (board, setup) = plan.boards.iter().enumerate().next_back()?;
        Some(Self {
            design: plan.design,
            hint: activity.hint_in_use(),
            setup: setup.clone(),
            wins: Wins::of(room, activity, board),
        })
    }

    pub fn arms(&self) -> [(Arm, Proportion); 2] {
        Arm::BOTH.map(|arm| (arm, self.wins.arms[arm.index()]))
    }

    pub fn gap(&self) -> Gap {
        let [treated, control] = self.wins.arms;
        if treated.of == 0 || control.of == 0 {
            return Gap::Unknown;
        }
        let ahead = match (treated.yes * control.of).cmp(&(control.yes * treated.of)) {
            Ordering::Equal => return Gap::Level,
            Ordering::Greater => Arm::Treated,
            Ordering::Less => Arm::Control,
        };
        if self.wins.is_significant() { Gap::Clear(ahead) } else { Gap::Slight(ahead) }
    }
}
