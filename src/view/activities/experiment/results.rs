//! An experiment's results by arm, for one room or pooled over several.

use crate::{
    insight::{Outcome, Outcomes, Proportion, SignificantGap, fisher, published_share},
    nim::Setup,
    room::Hint,
    room::{ActivityId, Arm, ExperimentPlan, Rejection, Room},
    view::NextStep,
};

/// One of a room's experiments.
#[derive(Debug)]
pub(crate) struct ExperimentView {
    pub activity: ActivityId,
    pub plan: ExperimentPlan,
    pub hint: Option<Hint>,
    /// The room's other experiments.
    pub others: Vec<ActivityId>,
    /// What puts its results on the projector, or takes them off, if that can be done now.
    pub slide_step: Option<NextStep>,
}

impl ExperimentView {
    /// The one that was asked for, or else the latest.
    pub fn find(room: &Room, asked: Option<ActivityId>) -> Result<Self, Rejection> {
        let experiments =
            room.activities().iter().filter(|activity| activity.experiment().is_some());
        let ids: Vec<ActivityId> = experiments.map(|activity| activity.id).collect();
        let id = match (asked, ids.last()) {
            (Some(asked), _) if ids.contains(&asked) => asked,
            (None, Some(&latest)) => latest,
            _ => return Err(Rejection::NotNow),
        };
        let experiment = room[id].experiment().ok_or(Rejection::NotNow)?;
        Ok(Self {
            activity: id,
            plan: experiment.plan.clone(),
            hint: room[id].hint_in_use(),
            others: ids.into_iter().filter(|&other| other != id).collect(),
            slide_step: NextStep::for_results(room).filter(|_| id == room.activity().id),
        })
    }
}

#[derive(Debug)]
pub(crate) struct ExperimentResults {
    pub treated_students: usize,
    pub control_students: usize,
    pub significant_gap: Option<SignificantGap>,
    /// Some students had been told about a strategy outside the experiment.
    pub told_beforehand: bool,
    /// The runs that the students come from.
    pub runs: usize,
    /// Students who are left out because they finished no game.
    pub without_games: usize,
    /// Students whose later runs are left out.
    pub repeaters: usize,
    /// Students who are counted, though they had met an earlier experiment in their room.
    pub experienced: usize,
    pub boards: Vec<BoardResults>,
    /// Sound explanations, of those that the teacher has marked.
    pub sound: ArmComparison,
    pub unmarked: usize,
}

#[derive(Debug)]
pub(crate) struct BoardResults {
    pub setup: Setup,
    /// The sizes of the arms on this board, if only some of the students have got to it.
    pub fewer_students: Option<(usize, usize)>,
    /// Empty until somebody has finished a game on it.
    pub outcomes: Vec<(Outcome, ArmComparison)>,
    /// Perfect games, of those played from the winning seat.
    pub perfect: Proportion,
    /// The same share in the published study, if that used this board.
    pub published: Option<f64>,
}

/// How many of each arm did something.
#[derive(Debug)]
pub(crate) struct ArmComparison {
    pub arms: [(Arm, Proportion); 2],
    /// It comes from Fisher's exact test. `None` if an arm is empty.
    pub p_value: Option<f64>,
}

impl ExperimentResults {
    pub fn of(plan: &ExperimentPlan, outcomes: &Outcomes) -> Self {
        let [treated_students, control_students] = outcomes.students;
        let boards = plan.boards.iter().enumerate();
        Self {
            treated_students,
            control_students,
            significant_gap: outcomes.significant_gap(),
            told_beforehand: outcomes.told_beforehand,
            runs: outcomes.runs,
            without_games: outcomes.without_games,
            repeaters: outcomes.repeaters,
            experienced: outcomes.experienced,
            boards: boards.map(|(place, setup)| BoardResults::of(place, setup, outcomes)).collect(),
            sound: ArmComparison::of(outcomes.sound),
            unmarked: outcomes.unmarked,
        }
    }

    pub fn has_students(&self) -> bool {
        self.treated_students + self.control_students > 0
    }
}

impl BoardResults {
    /// `place` is the board's place in the plan.
    fn of(place: usize, setup: &Setup, all: &Outcomes) -> Self {
        let mut outcomes = Vec::new();
        for (&(board, outcome), &arms) in &all.played {
            if board == place {
                outcomes.push((outcome, ArmComparison::of(arms)));
            }
        }
        let students = all.played.get(&(place, Outcome::Won)).map(|arms| arms.map(|arm| arm.of));
        let fewer_students = students.filter(|&students| students != all.students);
        Self {
            setup: setup.clone(),
            fewer_students: fewer_students.map(|[treated, control]| (treated, control)),
            outcomes,
            perfect: all.perfect_from_winning_seat.get(&place).copied().unwrap_or_default(),
            published: published_share(setup),
        }
    }
}

impl ArmComparison {
    fn of([treated, control]: [Proportion; 2]) -> Self {
        Self {
            arms: [(Arm::Treated, treated), (Arm::Control, control)],
            p_value: fisher(treated, control),
        }
    }
}
