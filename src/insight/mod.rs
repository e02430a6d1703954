//! What the record shows about who understood, and when. docs/research/measures.md defines each measure.

mod evidence;
mod experiment;
mod moves;
mod rounding;
mod score;
mod sharpness;
mod solver_set;

mod statistics;
mod story;
mod teaching;
#[cfg(test)]
pub(crate) mod tests;
mod turning_points;
mod understanding;

pub(crate) use evidence::{Evidence, Judged, Unit};
pub(crate) use experiment::{
    Outcome, Outcomes, Participant, SignificantGap, Wins, published_share,
};
pub(crate) use moves::{deciding_turn, judge_move, judge_order, mistakes};
pub(crate) use rounding::{tenths_of_percent, whole_percent};
pub(crate) use score::Score;
pub(crate) use sharpness::rank_teams;
pub(crate) use solver_set::SolverSet;
pub(crate) use statistics::{Proportion, fisher};
pub(crate) use story::Story;
pub(crate) use teaching::{
    check::{plan_check, plan_homework_check},
    debrief::{plan_debrief, plan_debrief_of_game, plan_poll},
    thread::MOSTLY_RIGHT,
};
pub(crate) use turning_points::turning_points;
pub(crate) use understanding::habits::Habit;
pub(crate) use understanding::mapped::Mapped;
pub(crate) use understanding::profile::{Finding, Profile};
pub(crate) use understanding::result::{BeforeAndNow, Group, Now, Results, ShownBy, StudentResult};
