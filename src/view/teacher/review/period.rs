//! The stretches of a lesson by which the review tells when something happened.

use crate::{
    insight::Judged,
    nim::Setup,
    room::{ActivityId, DecisionKind, Room},
    view::Round,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Period {
    /// Only in a room that has had several.
    pub activity: Option<ActivityId>,
    pub kind: PeriodKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PeriodKind {
    /// A round of a tournament.
    Round(Round),
    /// One board of any other activity.
    Board {
        round: Round,
        setup: Setup,
    },
    Debrief,
}

impl Period {
    pub(super) fn of(room: &Room, judged: &Judged<'_>) -> Self {
        let game = judged.game;
        let kind = if judged.decision.made.kind == DecisionKind::Debrief {
            PeriodKind::Debrief
        } else if room[game.activity].tournament().is_some() {
            PeriodKind::Round(Round::during(room, game))
        } else {
            PeriodKind::Board { round: Round::of(room, game), setup: game.setup.clone() }
        };
        let has_several_activities = room.activities().len() > 1;
        Self { activity: has_several_activities.then_some(game.activity), kind }
    }

    /// Sorts by activity and then by round, with each activity's debrief last.
    pub(super) fn place_in_lesson(&self) -> impl Ord + use<> {
        let round = match self.kind {
            PeriodKind::Round(round) | PeriodKind::Board { round, .. } => Some(round),
            PeriodKind::Debrief => None,
        };
        let is_debrief = round.is_none();
        (self.activity, is_debrief, round)
    }
}
