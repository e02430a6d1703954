//! Students by boards, in the lessons that go at each student's pace.

use super::people::Student;
use crate::{
    nim::Setup,
    robot::Grade,
    room::{ActivityType, GameId, Goal, MapOf, Millis, Presence, Room, Scope, SeatId, sort_key},
    view::{
        Badge, BoardRecord, ClassProgress, MapProgress, activities::homework::overview::GoalCell,
    },
};

#[derive(Debug, Hash)]
pub(crate) struct Grid {
    pub class: ClassProgress,
    pub boards: Vec<Setup>,
    /// The path, and a homework's other goals that have no board's column.
    pub other_goals: Vec<Goal>,
    /// A row for each student, in order of team where there are teams, and then of name.
    pub rows: Vec<GridRow>,
    pub keys: Vec<AnswerKey>,
    /// How many students have played every board of the first part.
    pub past_first_part: usize,
}

#[derive(Debug, Hash)]
pub(crate) struct GridRow {
    pub student: Student,
    pub partner: Partner,
    /// Their team, where the teams make the maps or enter the robots.
    pub team: Option<Badge>,
    pub cells: Vec<GridCell>,
    pub other_goals: Vec<GoalCell>,
}

/// Whom a student plays, in a lesson in pairs.
#[derive(Debug, Hash)]
pub(crate) enum Partner {
    Student(String),
    Computer,
    /// Nobody, because the row's own student has left.
    HasLeft,
    NotChosen,
}

#[derive(Debug, Hash)]
pub(crate) struct GridCell {
    pub record: BoardRecord,
    pub latest: Option<GameId>,
    pub playing: bool,
    pub map: Option<MapProgress>,
    pub robot: Option<Grade>,
}

/// The verdicts on one part's games, which students see once they are released.
#[derive(Debug, Hash)]
pub(crate) struct AnswerKey {
    pub scope: Scope,
    pub released: bool,
}

impl Grid {
    /// `None` in a tournament.
    pub(super) fn of(room: &Room, presence: &Presence, now: Millis) -> Option<Self> {
        let class = ClassProgress::of(room)?;
        let activity = room.activity();
        let plan = activity.plan();
        let (mut boards, mut other_goals) = (Vec::new(), vec![Goal::Path]);
        if activity.path().is_none() {
            boards.extend(plan.boards().into_iter().cloned());
            let goals = room.current_homework().into_iter().flat_map(|homework| &homework.goals);
            other_goals = goals.copied().filter(|goal| !matches!(goal, Goal::Beat(_))).collect();
        }
        // Nobody is called stuck for being quiet while the class cannot work.
        let is_working =
            activity.is_under_way() && !room.time.is_paused() && room.overlay().is_none();
        let working_at = is_working.then_some(now);

        let mut rows = Vec::new();
        for seat in room.seats() {
            rows.push(GridRow {
                student: Student::of(room, seat, presence, now),
                partner: Partner::of(room, seat.id),
                team: activity.has_teams().then(|| Badge::team(room, seat.team)),
                cells: (0..boards.len())
                    .map(|board| GridCell::of(room, seat.id, board, working_at))
                    .collect(),
                other_goals: other_goals
                    .iter()
                    .map(|&goal| GoalCell::of(room, seat.id, goal, working_at))
                    .collect(),
            });
        }
        rows.sort_by_cached_key(|row| {
            let team = row.team.as_ref().and_then(|badge| badge.player.team());
            (team, sort_key(&row.student.name))
        });

        let first_part = plan.setups(0).len();
        let past_first_part = rows.iter().filter(|row| row.has_played_first(first_part)).count();
        let key = |scope| AnswerKey { scope, released: room.is_revealed(scope) };
        let keys = activity.scopes().map(key).collect();
        Some(Self { class, boards, other_goals, rows, keys, past_first_part })
    }

    pub fn is_of_maps(&self) -> bool {
        self.class.lesson == ActivityType::Map
    }

    pub fn is_of_levels(&self) -> bool {
        self.class.lesson == ActivityType::Path
    }

    /// The students who are stuck on the path.
    pub fn stuck(&self) -> impl Iterator<Item = &Student> {
        let is_stuck =
            |cell: &GoalCell| matches!(cell, GoalCell::OnPath(progress) if progress.is_stuck);
        self.rows
            .iter()
            .filter(move |row| row.other_goals.iter().any(is_stuck))
            .map(|row| &row.student)
    }

    pub fn is_of_robots(&self) -> bool {
        self.class.lesson == ActivityType::League
    }

    pub fn is_in_pairs(&self) -> bool {
        self.class.lesson == ActivityType::Pairs
    }
}

impl GridRow {
    fn has_played_first(&self, boards: usize) -> bool {
        self.cells.iter().take(boards).all(|cell| cell.record.played > 0)
    }
}

impl Partner {
    fn of(room: &Room, seat: SeatId) -> Self {
        let activity = room.activity();
        if let Some(partner) = room.partner(seat) {
            Self::Student(room[partner].name.clone())
        } else if activity.pairs().is_some_and(|pairs| pairs.is_away(seat)) {
            Self::HasLeft
        } else if activity.begun {
            Self::Computer
        } else {
            Self::NotChosen
        }
    }
}

impl GridCell {
    fn of(room: &Room, seat: SeatId, board: usize, now: Option<Millis>) -> Self {
        let activity = room.activity();

        let latest = room.own_games(seat).rfind(|game| game.stage.board() == Some(board));
        Self {
            record: BoardRecord::of(room, seat, board),
            latest: latest.map(|game| game.id),
            playing: latest.is_some_and(|game| game.is_running()),
            robot: activity
                .league()
                .and_then(|_| room.program_of(room.latest_scope(), seat))
                .map(|own| own.verdict.grade()),
            map: MapProgress::of(room, MapOf::Board { activity: activity.id, board }, seat, now),
        }
    }
}
