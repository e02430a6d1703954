//! How far a class has got, in the lessons that go at each student's pace.

use super::{BoardRecord, teacher::room::Student};
use crate::{
    nim::Setup,
    room::{Countdown, GameId, Lesson, Millis, Presence, Room, Scope, Seat, Topic},
};

/// Counts alone, for the projector. It says nothing that differs between an experiment's arms.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ClassProgress {
    pub lesson: Lesson,
    pub begun: bool,
    pub held: bool,
    pub thinking: Option<Countdown>,
    /// Each board, and how many students have played it.
    pub boards: Vec<(Setup, usize)>,
    pub finished: usize,
}

impl ClassProgress {
    /// `None` in a tournament.
    pub(super) fn of(room: &Room) -> Option<Self> {
        let activity = Some(room.activity()).filter(|activity| activity.tournament().is_none())?;
        let plan = activity.plan();
        let counted = |(board, setup): (usize, &Setup)| {
            (
                setup.clone(),
                room.seats()
                    .filter(|seat| room.finished_on(seat.id, board).next().is_some())
                    .count(),
            )
        };
        let differs_by_arm = activity.experiment().is_some() && plan.boards().len() > 1;
        Some(Self {
            lesson: activity.lesson(),
            begun: activity.begun,
            held: activity.pairs().is_some_and(|pairs| pairs.held),
            thinking: activity.countdown(room),
            boards: plan
                .boards()
                .into_iter()
                .enumerate()
                .filter(|_| !differs_by_arm)
                .map(counted)
                .collect(),
            finished: room.seats().filter(|seat| activity.is_over_for(room, seat.id)).count(),
        })
    }
}

/// Students by boards, for the teacher.
#[derive(Debug, Hash)]
pub(crate) struct Grid {
    pub class: ClassProgress,
    pub boards: Vec<Setup>,
    pub rows: Vec<GridRow>,
    /// Each part, and whether its key is out.
    pub keys: Vec<(Scope, bool)>,
    /// How many students have played every board of the first part.
    pub past_first_part: usize,
    /// An experiment's explanations, and how many of them are not marked yet.
    pub explained: usize,
    pub unmarked: usize,
}

#[derive(Debug, Hash)]
pub(crate) struct GridRow {
    pub student: Student,
    pub partner: Option<String>,
    pub away: bool,
    pub cells: Vec<GridCell>,
}

#[derive(Debug, Hash)]
pub(crate) struct GridCell {
    pub record: BoardRecord,
    pub latest: Option<GameId>,
    pub playing: bool,
}

impl Grid {
    pub(super) fn of(room: &Room, presence: &Presence, now: Millis) -> Option<Self> {
        let (class, activity) = (ClassProgress::of(room)?, room.activity());
        let boards: Vec<Setup> = activity.plan().boards().into_iter().cloned().collect();
        let row = |seat: &Seat| {
            let cell = |board| {
                let latest =
                    room.own_games(seat.id).rfind(|game| game.stage.board() == Some(board));
                let playing = latest.is_some_and(|game| game.is_running());
                GridCell {
                    record: BoardRecord::of(room, seat.id, board),
                    latest: latest.map(|game| game.id),
                    playing,
                }
            };
            GridRow {
                student: Student::of(room, seat, presence.is_present(seat.id, now)),
                partner: room.partner(seat.id).map(|partner| room[partner].name.clone()),
                away: activity.pairs().is_some_and(|pairs| pairs.is_away(seat.id)),
                cells: (0..boards.len()).map(cell).collect(),
            }
        };
        let mut rows: Vec<GridRow> = room.seats().map(row).collect();
        rows.sort_by_cached_key(|row| row.student.name.to_lowercase());
        let first_part = activity.plan().setups(0).len();
        let is_past =
            |row: &&GridRow| row.cells[..first_part].iter().all(|cell| cell.record.played > 0);
        let explanations = room
            .writings()
            .iter()
            .filter(|writing| writing.activity == activity.id && writing.topic == Topic::Strategy);
        Some(Self {
            class,
            boards,
            past_first_part: rows.iter().filter(is_past).count(),
            explained: explanations.clone().count(),
            unmarked: explanations.filter(|writing| writing.sound.is_none()).count(),
            rows,
            keys: activity.scopes().map(|scope| (scope, room.is_revealed(scope))).collect(),
        })
    }
}
