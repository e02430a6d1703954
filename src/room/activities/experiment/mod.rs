//! Two arms, drawn by lot, that differ in one thing. Each student then plays the computer.

pub(in crate::room) mod events;
mod lots;
pub(in crate::room) mod results;

use std::collections::{BTreeSet, HashMap};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    nim::Setup,
    room::{
        ActivityId, Change, Context, Countdown, Ending, ExperimentEvent, Game, Millis, Pace, Plan,
        Rejection, Room, Scope, SeatId, Stage, Step, Topic, Writing,
        activities::rules::Rules,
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

serde_plain::derive_display_from_serialize!(Design);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Arm {
    /// Gets the hint, or the small game first.
    Treated,
    Control,
}

impl Arm {
    pub const BOTH: [Self; 2] = [Self::Treated, Self::Control];

    /// Its place in [`Self::BOTH`].
    pub fn index(self) -> usize {
        match self {
            Self::Treated => 0,
            Self::Control => 1,
        }
    }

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
    /// The boards, in the order that the treated arm plays them. The other arm plays them backwards.
    pub boards: Vec<Setup>,
    /// How many games a student plays on each board.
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
        if !(1..=MAX_GAMES).contains(&self.games) {
            return Err(Rejection::GameCount { most: MAX_GAMES });
        }
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Experiment {
    pub plan: ExperimentPlan,
    /// Each student's arm, and when their thinking time began.
    arms: HashMap<SeatId, (Arm, Moment)>,
    /// When the first students were given their arms.
    pub drawn_at: Option<Millis>,
    thinking_cut_at: Option<Moment>,
    pub(in crate::room) results_shown: bool,
}

impl Experiment {
    pub(in crate::room) fn new(plan: ExperimentPlan) -> Self {
        Self {
            plan,
            arms: HashMap::new(),
            drawn_at: None,
            thinking_cut_at: None,
            results_shown: false,
        }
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

    /// Draws lots for the arms. Students on one phone can read each other's page, so they get the same arm.
    pub(in crate::room) fn assign_arms(
        &self,
        room: &Room,
        context: &mut Context<'_>,
    ) -> ExperimentEvent {
        let size = |arm| room.seats().filter(|seat| self.arm(seat.id) == Some(arm)).count();
        let mut sizes = Arm::BOTH.map(size);
        let mut seats = Vec::new();
        let mut new_groups = Vec::new();
        let mut waiting: BTreeSet<SeatId> = self.unassigned(room).collect();
        while let Some(&seat) = waiting.first() {
            let group = room.device_group(seat);
            let newcomers = &group & &waiting;
            waiting.retain(|seat| !newcomers.contains(seat));
            let is_on_phone = |arm: &Arm| group.iter().any(|&mate| self.arm(mate) == Some(*arm));
            match Arm::BOTH.into_iter().find(is_on_phone) {
                Some(arm) => {
                    sizes[arm.index()] += newcomers.len();
                    seats.extend(newcomers.into_iter().map(|seat| (seat, arm)));
                }
                None => new_groups.push(newcomers),
            }
        }

        new_groups.shuffle(context.rng);
        let group_sizes: Vec<usize> = new_groups.iter().map(BTreeSet::len).collect();
        let dealt = lots::deal(sizes, &group_sizes, context.rng);
        for (group, arm) in new_groups.into_iter().zip(dealt) {
            seats.extend(group.into_iter().map(|seat| (seat, Arm::BOTH[arm])));
        }
        ExperimentEvent::ArmsAssigned { seats }
    }

    /// The board of the student's next game, if they have an arm and a game left.
    pub fn next_board(&self, room: &Room, seat: SeatId) -> Option<usize> {
        let mut left = (0..self.plan.boards.len())
            .filter(|&board| room.finished_on(seat, board).count() < self.plan.games);
        if self.arm(seat)? == Arm::Treated { left.next() } else { left.next_back() }
    }

    /// A latecomer gets the whole thinking time too, unless the teacher cuts it short.
    fn thinking_ends(&self, room: &Room, seat: SeatId) -> Option<Moment> {
        let &(_, since) = self.arms.get(&seat)?;
        let was_cut_short = self.thinking_cut_at.is_some_and(|cut| cut >= since);
        let has_played = || room.own_games(seat).next().is_some();
        if room.options.pace == Pace::Instant || was_cut_short || has_played() {
            return None;
        }
        Some(since.plus(Millis::from(self.plan.thinking_seconds) * 1000))
    }

    pub fn thinking(&self, room: &Room, seat: SeatId) -> Option<Countdown> {
        self.thinking_ends(room, seat).map(|end| room.time.countdown(end))
    }
}

impl Room {
    /// The games of an activity that a student played to their end. An award says nothing of them.
    pub fn games_played_out(
        &self,
        seat: SeatId,
        activity: ActivityId,
    ) -> impl Iterator<Item = &Game> {
        let games = self.solo_games(seat).filter(move |game| game.activity == activity);
        games.filter(|game| matches!(game.result, Some((_, Ending::Played))))
    }

    /// Whether an explanation belongs in its experiment's results: its writer does, and it is
    /// the one that stands for them.
    pub fn is_in_results(&self, writing: &Writing) -> bool {
        let Writing { id, seat, activity, .. } = *writing;
        let own = self.written(seat, Scope { activity, part: 0 });
        // Only a removed seat is worth the search through every decision.
        let is_recorded = || !self[seat].removed || self.recorded_seats().any(|any| any.id == seat);
        writing.topic == Topic::Strategy
            && own.is_some_and(|own| own.id == id)
            && self.games_played_out(seat, activity).next().is_some()
            && is_recorded()
    }
}

/// Changing, which only applying a saved change may do.
impl Experiment {
    pub(in crate::room) fn add_to_arms(
        &mut self,
        seats: &[(SeatId, Arm)],
        at: Millis,
        moment: Moment,
    ) {
        self.drawn_at.get_or_insert(at);
        for &(seat, arm) in seats {
            self.arms.insert(seat, (arm, moment));
        }
    }
}

impl Rules for Experiment {
    fn plan(&self) -> Plan {
        Plan::Experiment(self.plan.clone())
    }

    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        self.arm(seat).is_some() && self.next_board(room, seat).is_none()
    }

    fn step_once_begun(&self, room: &Room) -> Option<Step> {
        self.countdown_ends(room).map(|_| Step::EndThinking)
    }

    fn countdown_ends(&self, room: &Room) -> Option<Moment> {
        room.seats().filter_map(|seat| self.thinking_ends(room, seat.id)).min()
    }

    fn has_lots_to_draw(&self, room: &Room) -> bool {
        self.unassigned(room).next().is_some()
    }

    fn draw_lots(&self, room: &Room, context: &mut Context<'_>) -> Change {
        self.assign_arms(room, context).into()
    }

    fn next_game(&self, room: &Room, seat: SeatId) -> Option<NewGame> {
        let board = self.next_board(room, seat)?;
        let setup = self.plan.boards[board].clone();
        let game = NewGame::against_computer(seat, Stage::Experiment { board }, setup);
        Some(NewGame { not_before: self.thinking_ends(room, seat), ..game })
    }

    fn chosen_game(&self, room: &Room, seat: SeatId, _: usize) -> Result<NewGame, Rejection> {
        let next = self.next_game(room, seat).ok_or(Rejection::NoGamesLeft)?;
        if next.not_before.is_some() { Err(Rejection::StillThinking) } else { Ok(next) }
    }

    fn topic(&self, _: usize) -> Option<Topic> {
        Some(Topic::Strategy)
    }

    /// A hint cannot be unread, so the treated arm keeps anyone
    /// who was ever in it. But an order of games belongs to the seat that played them.
    fn credit(&mut self, from: SeatId, to: SeatId, has_played: &dyn Fn(SeatId) -> bool) {
        let Some((arm, since)) = self.arms.remove(&from) else { return };
        let (own_arm, _) = self.arms.entry(to).or_insert((arm, since));
        let replaces_own = match self.plan.design {
            Design::Order if has_played(from) != has_played(to) => has_played(from),
            Design::Order | Design::Hint => arm == Arm::Treated,
        };
        if replaces_own {
            *own_arm = arm;
        }
    }
}

/// The sentence that one arm reads.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) enum Hint {
    /// It says that a strategy always wins, and each student reads it in their own language.
    #[default]
    BuiltIn,
    Typed(String),
}
