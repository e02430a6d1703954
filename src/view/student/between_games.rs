//! What a student sees between their own games, in the lessons that go at their pace.

use super::{
    homework::{Feedback, HomeworkTask},
    named_seat::NamedSeat,
};
use crate::{
    nim::Setup,
    room::{
        ActivityKind, Countdown, Experiment, Game, Pace, Pairs, Room, Scope, SeatId, SetAside,
        Side, Stage, Topic, pair_code,
    },
    view::{Badge, Tabletop},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BetweenGames {
    pub begun: bool,
    /// The teacher has ended the lesson.
    pub ended: bool,
    /// The practice is for other students, though this one may join in.
    pub is_excused: bool,
    pub last: Option<LastGame>,
    /// Their latest game, if it did not come to an end. There is then no `last`.
    pub stopped: Option<StoppedGame>,
    /// The board to play next, with its place in the plan.
    pub next: Option<(usize, Setup)>,
    pub task: Task,
    pub feedback: Vec<Feedback>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    /// Every board of the plan, in order.
    Practice(Vec<PracticeBoard>),
    Homework(Box<HomeworkTask>),
    Pairs(PairTask),
    Experiment(ExperimentTask),
}

impl BetweenGames {
    /// `None` in a tournament.
    pub(super) fn of(room: &Room, seat: SeatId, phone_mate: Option<SeatId>) -> Option<Self> {
        let activity = room.activity();
        let next;
        let task = match &activity.kind {
            ActivityKind::Tournament(_) => return None,
            ActivityKind::Practice(plan) => {
                next = plan.next_board(room, seat);
                Task::Practice(PracticeBoard::all(room, &plan.boards, seat))
            }
            ActivityKind::Homework(homework) => {
                next = None;
                Task::Homework(Box::new(HomeworkTask::of(room, homework, seat)))
            }
            ActivityKind::Pairs(pairs) => {
                next = pairs.next_board(room, seat);
                Task::Pairs(PairTask::of(room, pairs, seat, phone_mate))
            }
            ActivityKind::Experiment(experiment) => {
                next = experiment.next_board(room, seat);
                Task::Experiment(ExperimentTask::of(room, experiment, seat))
            }
        };
        let last = room.latest_own_game(seat);
        Some(Self {
            begun: activity.begun,
            is_excused: matches!(&activity.kind, ActivityKind::Practice(plan) if !plan.is_set_for(seat)),
            ended: activity.ended_early,
            last: last.and_then(|game| LastGame::of(room, game, seat)),
            stopped: last.and_then(StoppedGame::of),
            next: next.map(|board| (board, activity.plan().boards()[board].clone())),
            task,
            feedback: Feedback::all(room, seat),
        })
    }

    pub fn is_yet_to_begin(&self) -> bool {
        !self.begun && !self.ended
    }

    pub fn is_under_way(&self) -> bool {
        self.begun && !self.ended
    }

    pub fn can_start_a_game(&self) -> bool {
        !matches!(&self.task, Task::Pairs(pair) if pair.away || pair.partner_busy)
    }

    pub fn has_no_more_games(&self) -> bool {
        self.ended || self.next.is_none()
    }

    /// The board of the last game, unless the student invented it.
    pub fn board_just_played(&self) -> Option<usize> {
        self.last.as_ref()?.board
    }

    pub fn board_just_lost(&self) -> Option<usize> {
        let last = self.last.as_ref()?;
        if last.won { None } else { last.board }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct LastGame {
    /// Its board's place in the plan. An invented board has none.
    pub board: Option<usize>,
    pub won: bool,
    pub awarded: bool,
    pub opponent: Badge,
    pub final_table: Tabletop,
    pub last_mover: Badge,
    /// In an invented game: whether the student took the side that they said would win.
    pub backed_prediction: Option<bool>,
}

impl LastGame {
    fn of(room: &Room, game: &Game, seat: SeatId) -> Option<Self> {
        let side = room.side_of(game, seat)?;
        let last_side = game.moves.last().map_or(side, |played| played.made.side);
        Some(Self {
            board: game.stage.board(),
            won: game.winner()? == side,
            awarded: game.is_awarded(),
            opponent: Badge::of(room, game.players[side.other()]),
            final_table: Tabletop::after(game, game.moves.len()),
            last_mover: Badge::of(room, game.players[last_side]),
            backed_prediction: backed_prediction(room, game, side),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct StoppedGame {
    /// Its board's place in the plan. An invented board has none.
    pub board: Option<usize>,
    /// It was between two students, and one of them left.
    pub was_left: bool,
}

impl StoppedGame {
    fn of(game: &Game) -> Option<Self> {
        let is_between_students = game.players.0.iter().all(|player| player.is_students());
        let was_left = game.set_aside? == SetAside::Stopped && is_between_students;
        Some(Self { board: game.stage.board(), was_left })
    }
}

fn backed_prediction(room: &Room, game: &Game, side: Side) -> Option<bool> {
    let Stage::Invention { writing } = game.stage else { return None };
    let prediction = room.find_writing(writing).ok()?;
    let Topic::Invention { first_wins, .. } = prediction.topic else { return None };
    let went_first = game.first() == Some(side);
    Some(went_first == first_wins)
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PracticeBoard {
    pub setup: Setup,
    pub record: BoardRecord,
}

impl PracticeBoard {
    fn all(room: &Room, boards: &[Setup], seat: SeatId) -> Vec<Self> {
        let with_record = |(board, setup): (usize, &Setup)| Self {
            setup: setup.clone(),
            record: BoardRecord::of(room, seat, board),
        };
        boards.iter().enumerate().map(with_record).collect()
    }
}

/// How one student has done on one board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct BoardRecord {
    pub played: usize,
    pub won: usize,
    /// Of those played, to either side.
    pub awarded: usize,
}

impl BoardRecord {
    pub(in crate::view) fn of(room: &Room, seat: SeatId, board: usize) -> Self {
        let mut record = Self::default();
        for game in room.finished_on(seat, board) {
            record.played += 1;
            record.awarded += usize::from(game.is_awarded());
            if game.winner() == room.side_of(game, seat) {
                record.won += 1;
            }
        }
        record
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PairTask {
    pub partner_seat: Option<SeatId>,
    /// The number that a classmate types to pair up with this student.
    pub code: u32,
    pub partner: Option<String>,
    pub away: bool,
    pub partner_busy: bool,
    /// The next board is in a part that the teacher has not opened.
    pub held: bool,
    /// The next board is the first of a new part.
    pub new_rules: bool,
    pub rules_due: Vec<RuleDue>,
    /// The answer key of some part is out.
    pub has_key: bool,
}

/// A part that one of this phone's students has finished, and not yet written a rule for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct RuleDue {
    pub writer: NamedSeat,
    pub scope: Scope,
}

impl PairTask {
    fn of(room: &Room, pairs: &Pairs, seat: SeatId, phone_mate: Option<SeatId>) -> Self {
        let activity = room.activity();
        let partner = pairs.partner(seat);
        let part_of: Vec<usize> = pairs.plan.boards().map(|(part, _)| part).collect();
        let next = pairs.next_board(room, seat);
        let parts_done = next.map_or(pairs.plan.parts.len(), |board| part_of[board]);

        let mut rules_due = Vec::new();
        for writer in [seat].into_iter().chain(phone_mate) {
            for scope in activity.scopes().take(parts_done) {
                if room.written(writer, scope).is_none() {
                    rules_due.push(RuleDue { writer: NamedSeat::of(room, writer), scope });
                }
            }
        }
        Self {
            partner_seat: room.partner(seat),
            code: pair_code(seat),
            partner: partner.map(|partner| room[partner].name.clone()),
            away: pairs.is_away(seat),
            partner_busy: partner.is_some_and(|partner| room.game_of(partner).is_some()),
            held: pairs.held && parts_done > 0 && room.options.pace == Pace::Teacher,
            new_rules: next.is_some_and(|board| board > 0 && part_of[board - 1] != part_of[board]),
            rules_due,
            has_key: activity.scopes().any(|scope| room.is_revealed(scope)),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ExperimentTask {
    /// The time left to think before the first game.
    pub thinking: Option<Countdown>,
    pub played: usize,
    pub out_of: usize,
    /// What the student's explanation is filed under.
    pub scope: Scope,
    pub has_explained: bool,
}

impl ExperimentTask {
    fn of(room: &Room, experiment: &Experiment, seat: SeatId) -> Self {
        let scope = Scope { activity: room.activity().id, part: 0 };
        Self {
            thinking: experiment.thinking(room, seat),
            played: room.own_games(seat).count(),
            out_of: experiment.plan.games * experiment.plan.boards.len(),
            scope,
            has_explained: room.written(seat, scope).is_some(),
        }
    }
}
