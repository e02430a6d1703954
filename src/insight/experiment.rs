//! An experiment's outcomes, counted by arm.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    Proportion, SolverSet, fisher,
    moves::{is_perfect, judge_move, moves_by_students},
};
use crate::{
    nim::{Setup, Solver, Verdict},
    room::{
        Activity, ActivityId, Arm, Code, DecisionKind, Game, Millis, Mover, Room, Scope, Seat,
        SeatId, Side,
    },
};

/// The student's side in each game of an experiment.
const STUDENT: Side = Side::Left;
/// Below this p, luck counts as an unlikely explanation.
const SIGNIFICANCE: f64 = 0.05;
/// Dufwenberg, Sundaram and Butler (2010): games played perfectly from the winning seat.
const PUBLISHED: [(&str, f64); 2] = [("count-to-21", 0.27), ("game-of-six", 0.93)];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// They chose rightly who should start, in their first game on the board.
    RightOrder,
    /// Their first move in that game was right.
    RightOpening,
    /// They made no mistake in one of their games on the board.
    PerfectGame,
    /// They won one of their games on the board.
    Won,
}

/// Each pair is in the order of [`Arm::BOTH`].
#[derive(Debug, Default)]
pub(crate) struct Outcomes {
    /// How many in each arm finished a game. No measure counts anybody else.
    pub students: [usize; 2],
    /// By the board's place in the plan, over the students who finished a game on it.
    pub played: BTreeMap<(usize, Outcome), [Proportion; 2]>,
    /// Games that were played perfectly, of those in which the student took the winning seat.
    pub perfect_from_winning_seat: BTreeMap<usize, Proportion>,
    /// Over the explanations that the teacher has marked.
    pub sound: [Proportion; 2],
    pub unmarked: usize,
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
}

/// The smallest difference between the arms that luck would be unlikely to explain.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SignificantGap {
    /// Half of the control arm.
    pub control: usize,
    /// The fewest of the treated arm that would then have to do the same.
    pub treated: usize,
}

/// Who a student is, from one run to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Child {
    Listed(i64),
    Seated(Code, SeatId),
}

/// What one student did in one run of an experiment.
#[derive(Debug)]
pub(crate) struct Participant {
    child: Child,
    run: (Code, ActivityId),
    drawn_at: Option<Millis>,
    arm: Arm,
    /// They played or read the hint, so no later run finds them fresh.
    took_part: bool,
    took_part_earlier: bool,
    told_beforehand: bool,
    /// Empty if they finished no game.
    boards: Vec<BoardPlay>,
    /// The teacher's mark, if the student wrote an explanation.
    explanation: Option<Mark>,
}

#[derive(Debug, Clone, Copy)]
enum Mark {
    Awaited,
    Given { sound: bool },
}

/// One student's games on one board.
#[derive(Debug)]
struct BoardPlay {
    board: usize,
    outcomes: [(Outcome, bool); 4],
    /// For each game in which they took the winning seat, whether they played it perfectly.
    from_winning_seat: Vec<bool>,
}

impl Participant {
    /// Everyone who was given an arm in this run.
    pub fn all(room: &Room, activity: ActivityId, solvers: &SolverSet) -> Vec<Self> {
        room.recorded_seats().filter_map(|seat| Self::of(room, activity, seat, solvers)).collect()
    }

    fn of(room: &Room, activity: ActivityId, seat: &Seat, solvers: &SolverSet) -> Option<Self> {
        let experiment = room[activity].experiment()?;
        let arm = experiment.arm(seat.id)?;
        let finished: Vec<&Game> = room.games_played_out(seat.id, activity).collect();
        let places = 0..experiment.plan.boards.len();
        let earlier = &room.activities()[..activity.index()];
        let explanation = room.written(seat.id, Scope { activity, part: 0 });
        Some(Self {
            child: room.pupil_in(seat).map_or(Child::Seated(room.code, seat.id), Child::Listed),
            run: (room.code, activity),
            drawn_at: experiment.drawn_at,
            arm,
            took_part: took_part(room, &room[activity], seat.id),
            took_part_earlier: earlier.iter().any(|earlier| took_part(room, earlier, seat.id)),
            told_beforehand: finished.iter().any(|game| was_played_after_telling(game)),
            boards: places.filter_map(|board| BoardPlay::of(board, &finished, solvers)).collect(),
            explanation: explanation
                .map(|writing| writing.sound.map_or(Mark::Awaited, |sound| Mark::Given { sound })),
        })
    }

    fn has_games(&self) -> bool {
        !self.boards.is_empty()
    }
}

impl BoardPlay {
    /// `None` if none of the finished games is on this board.
    fn of(board: usize, finished: &[&Game], solvers: &SolverSet) -> Option<Self> {
        let mut games = finished.to_vec();
        games.retain(|game| game.stage.board() == Some(board));
        let first = games.first()?;
        let solver = solvers.of(first.board());
        let was_perfect = |game: &&Game| is_perfect(game, STUDENT, solver);
        let from_winning_seat = games.iter().filter(|game| chose_right_order(game, solver));
        Some(Self {
            board,
            outcomes: [
                (Outcome::RightOrder, chose_right_order(first, solver)),
                (Outcome::RightOpening, made_right_opening(first, solver)),
                (Outcome::PerfectGame, games.iter().any(was_perfect)),
                (Outcome::Won, games.iter().any(|game| game.winner() == Some(STUDENT))),
            ],
            from_winning_seat: from_winning_seat.map(was_perfect).collect(),
        })
    }
}

impl Outcomes {
    /// Counts each child once, in the first of these runs in which they took part.
    pub fn of(participants: &[Participant]) -> Self {
        let mut by_child: HashMap<Child, Vec<&Participant>> = HashMap::new();
        for participant in participants {
            by_child.entry(participant.child).or_default().push(participant);
        }
        let mut outcomes = Self::default();
        let mut runs = HashSet::new();
        for mut goes in by_child.into_values() {
            goes.retain(|go| go.took_part);
            goes.sort_by_key(|go| (go.drawn_at, go.run.1));
            if goes.iter().skip(1).any(|later| later.has_games()) {
                outcomes.repeaters += 1;
            }
            match goes.first() {
                Some(first) if first.has_games() => {
                    outcomes.count(first);
                    runs.insert(first.run);
                }
                _ => outcomes.without_games += 1,
            }
        }
        outcomes.runs = runs.len();
        outcomes
    }

    fn count(&mut self, student: &Participant) {
        let arm = student.arm.index();
        self.students[arm] += 1;
        self.told_beforehand |= student.told_beforehand;
        self.experienced += usize::from(student.took_part_earlier);
        for play in &student.boards {
            for (outcome, happened) in play.outcomes {
                self.played.entry((play.board, outcome)).or_default()[arm].count(happened);
            }
            for &was_perfect in &play.from_winning_seat {
                self.perfect_from_winning_seat.entry(play.board).or_default().count(was_perfect);
            }
        }
        match student.explanation {
            Some(Mark::Given { sound }) => self.sound[arm].count(sound),
            Some(Mark::Awaited) => self.unmarked += 1,
            None => {}
        }
    }

    /// `None` if the arms are so small that not even the whole of the treated arm would do.
    pub fn significant_gap(&self) -> Option<SignificantGap> {
        let [treated, control] = self.students;
        let half_of_control = Proportion { yes: control / 2, of: control };
        let fewest = (treated / 2..=treated).find(|&yes| {
            let p = fisher(Proportion { yes, of: treated }, half_of_control);
            p.is_some_and(|p| p < SIGNIFICANCE)
        })?;
        Some(SignificantGap { control: half_of_control.yes, treated: fewest })
    }
}

/// Who won on one board in one run. It is the one outcome that needs no solver, and that says
/// nothing of how to win.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wins {
    /// In the order of [`Arm::BOTH`], over the students who finished a game on the board.
    pub arms: [Proportion; 2],
    /// Students who had an arm, and finished no game on it.
    pub left_out: usize,
    /// Some had been told about a strategy, or had met an earlier experiment in the room.
    pub is_blurred: bool,
}

impl Wins {
    pub fn of(room: &Room, activity: &Activity, board: usize) -> Self {
        let mut wins = Self::default();
        let Some(experiment) = activity.experiment() else { return wins };
        let earlier = &room.activities()[..activity.id.index()];
        for seat in room.recorded_seats() {
            let Some(arm) = experiment.arm(seat.id) else { continue };
            let mut games: Vec<&Game> = room.games_played_out(seat.id, activity.id).collect();
            games.retain(|game| game.stage.board() == Some(board));
            if games.is_empty() {
                wins.left_out += 1;
                continue;
            }
            wins.arms[arm.index()].count(games.iter().any(|game| game.winner() == Some(STUDENT)));
            wins.is_blurred |= games.iter().any(|game| was_played_after_telling(game));
            wins.is_blurred |= earlier.iter().any(|earlier| took_part(room, earlier, seat.id));
        }
        wins
    }

    /// `None` if an arm is empty.
    pub fn p_value(&self) -> Option<f64> {
        let [treated, control] = self.arms;
        fisher(treated, control)
    }

    pub fn is_significant(&self) -> bool {
        self.p_value().is_some_and(|p| p < SIGNIFICANCE)
    }
}

/// The share of perfect games that the published study found on this board, if it used it.
pub(crate) fn published_share(setup: &Setup) -> Option<f64> {
    for (name, share) in PUBLISHED {
        if Setup::named(&[name]).iter().any(|named| named.board == setup.board) {
            return Some(share);
        }
    }
    None
}

/// A run that was stopped before the student had read a hint or made a choice has not touched them.
fn took_part(room: &Room, activity: &Activity, seat: SeatId) -> bool {
    let Some(experiment) = activity.experiment() else { return false };
    let mut games = room.solo_games(seat).filter(|game| game.activity == activity.id);
    experiment.gives_hint_to(seat) || games.any(|game| game.order.is_some())
}

fn was_played_after_telling(game: &Game) -> bool {
    game.decisions.iter().any(|decision| {
        let was_told = decision.after_announcement || decision.after_reveal;
        was_told && decision.made.kind != DecisionKind::Debrief
    })
}

fn chose_right_order(game: &Game, solver: &Solver) -> bool {
    let Some((first, Mover::Seat(_))) = game.order else { return false };
    solver.judge_order(first == STUDENT).verdict != Verdict::Mistake
}

fn made_right_opening(game: &Game, solver: &Solver) -> bool {
    let opening = moves_by_students(game, STUDENT).next();
    opening.is_some_and(|played| judge_move(played, solver).verdict == Verdict::Best)
}
