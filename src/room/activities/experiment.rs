//! Two arms, drawn by lot, that differ in one thing. Each student then plays the computer.

use std::collections::HashMap;

use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    nim::Setup,
    room::{
        Context, Countdown, Event, Millis, Pace, Rejection, Room, SeatId, Stage,
        games::new_game::NewGame,
        time::{Moment, check_seconds},
    },
};

const MAX_GAMES: usize = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Design {
    /// One arm is told that a winning strategy exists.
    #[default]
    Hint,
    /// One arm plays the small game before the big one, and the other after.
    Order,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Arm {
    /// Gets the hint, or the small game first.
    Treated,
    Control,
}

impl Arm {
    pub const BOTH: [Self; 2] = [Self::Treated, Self::Control];

    /// Its name in exports.
    pub fn exported_name(self, design: Design) -> &'static str {
        match (design, self) {
            (Design::Hint, Self::Treated) => "hint",
            (Design::Hint, Self::Control) => "no_hint",
            (Design::Order, Self::Treated) => "six_first",
            (Design::Order, Self::Control) => "six_after",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExperimentPlan {
    pub design: Design,
    /// In the order that the treated arm plays them. The other arm plays them backwards.
    pub boards: Vec<Setup>,
    /// On each board.
    pub games: usize,
    pub thinking_seconds: u16,
}

impl ExperimentPlan {
    /// The second design has boards of its own.
    pub fn new(
        design: Design,
        setup: Setup,
        games: Option<usize>,
        thinking_seconds: Option<u16>,
    ) -> Self {
        let boards = match design {
            Design::Hint => vec![setup],
            Design::Order => Setup::named(&["game-of-six", "count-to-21"]),
        };
        Self {
            design,
            boards,
            games: games.unwrap_or(3),
            thinking_seconds: thinking_seconds.unwrap_or(120),
        }
    }

    pub(in crate::room) fn check(&self) -> Result<(), Rejection> {
        check_seconds(self.thinking_seconds)?;
        (1..=MAX_GAMES)
            .contains(&self.games)
            .then_some(())
            .ok_or(Rejection::GameCount { most: MAX_GAMES })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Experiment {
    pub plan: ExperimentPlan,
    /// Each student's arm, and when their thinking time began.
    arms: HashMap<SeatId, (Arm, Moment)>,
    thinking_cut_at: Option<Moment>,
}

impl Experiment {
    pub(in crate::room) fn new(plan: ExperimentPlan) -> Self {
        Self { plan, arms: HashMap::new(), thinking_cut_at: None }
    }

    pub fn arm(&self, seat: SeatId) -> Option<Arm> {
        self.arms.get(&seat).map(|&(arm, _)| arm)
    }

    pub fn gives_hint_to(&self, seat: SeatId) -> bool {
        self.plan.design == Design::Hint && self.arm(seat) == Some(Arm::Treated)
    }

    pub(in crate::room) fn unassigned<'a>(
        &'a self,
        room: &'a Room,
    ) -> impl Iterator<Item = SeatId> {
        room.seats().map(|seat| seat.id).filter(|seat| !self.arms.contains_key(seat))
    }

    /// In a random order, each to the smaller arm, and by a toss where they are level.
    pub(in crate::room) fn assign(&self, room: &Room, context: &mut Context<'_>) -> Event {
        let mut sizes =
            Arm::BOTH.map(|arm| room.seats().filter(|seat| self.arm(seat.id) == Some(arm)).count());
        let mut seats: Vec<SeatId> = self.unassigned(room).collect();
        seats.shuffle(context.rng);
        let place = |seat| {
            let arm = if sizes[0] == sizes[1] {
                context.rng.random_range(0..2)
            } else {
                usize::from(sizes[1] < sizes[0])
            };
            sizes[arm] += 1;
            (seat, Arm::BOTH[arm])
        };
        Event::ArmsAssigned { seats: seats.into_iter().map(place).collect() }
    }

    /// The board of the student's next game, if they have an arm and a game left.
    pub fn next_board(&self, room: &Room, seat: SeatId) -> Option<usize> {
        let mut left = (0..self.plan.boards.len())
            .filter(|&board| room.finished_on(seat, board).count() < self.plan.games);
        if self.arm(seat)? == Arm::Treated { left.next() } else { left.next_back() }
    }

    pub(in crate::room) fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        self.arm(seat).is_some() && self.next_board(room, seat).is_none()
    }

    /// A latecomer gets the whole thinking time too, unless the teacher cuts it short.
    fn thinking_ends(&self, room: &Room, seat: SeatId) -> Option<Moment> {
        let &(_, since) = self.arms.get(&seat)?;
        let waits = room.options.pace == Pace::Teacher && self.thinking_cut_at < Some(since);
        (waits && room.own_games(seat).next().is_none())
            .then(|| since.plus(Millis::from(self.plan.thinking_seconds) * 1000))
    }

    pub fn thinking(&self, room: &Room, seat: SeatId) -> Option<Countdown> {
        self.thinking_ends(room, seat).map(|end| room.time.countdown(end))
    }

    pub(in crate::room) fn earliest_thinking_ends(&self, room: &Room) -> Option<Moment> {
        room.seats().filter_map(|seat| self.thinking_ends(room, seat.id)).min()
    }

    pub(in crate::room) fn next_game(&self, room: &Room, seat: SeatId) -> Option<NewGame> {
        let board = self.next_board(room, seat)?;
        let game = NewGame::against_computer(
            seat,
            Stage::Experiment { board },
            self.plan.boards[board].clone(),
        );
        Some(NewGame { not_before: self.thinking_ends(room, seat), ..game })
    }

    pub(in crate::room) fn apply(&mut self, event: &Event, moment: Moment) {
        match event {
            Event::ArmsAssigned { seats } => {
                self.arms.extend(seats.iter().map(|&(seat, arm)| (seat, (arm, moment))))
            }
            Event::ThinkingEnded => self.thinking_cut_at = Some(moment),
            _ => {}
        }
    }
}
