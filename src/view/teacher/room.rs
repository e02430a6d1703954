//! A room's live page. Laptops get mirrored, so it holds no verdict and no tally.

use super::{
    game_line::GameLine,
    grid::Grid,
    interventions::Interventions,
    people::{ReseatingView, Student, TeamView},
    running_game::{OwnTurn, RunningGame},
    situation::Situation,
};
use crate::{
    nim::Setup,
    room::sort_key,
    room::{ActivityId, BoardNames, Code, Millis, Presence, Room, SeatId, TurnRules},
    view::{
        BracketView, HuddleProgress, LessonProgress, NextStep, Round,
        activities::homework::overview::HomeworkOverview,
    },
};

const GAMES_LISTED: usize = 20;

#[derive(Debug, Hash)]
pub(crate) struct TeacherView {
    pub code: Code,
    pub title: String,
    pub setup: Setup,
    pub board_names: BoardNames,
    pub activity: ActivityId,
    pub students: usize,
    pub connected: usize,
    pub paused: bool,
    pub locked: bool,
    /// The tag of the one that is fixed for students, if any.
    pub language: Option<&'static str>,
    pub simulated: bool,
    /// The class has been told that a winning strategy exists.
    pub announced: bool,
    /// Some of the current activity has not been revealed.
    pub is_secret: bool,
    pub over: bool,
    pub turn_rules: TurnRules,
    pub has_teams: bool,
    /// The teacher takes the computer's place in the final.
    pub is_against_teacher: bool,
    /// A tournament's draw has been made, or a class that plays together has begun to.
    has_begun_tournament: bool,
    pub huddle: Option<HuddleProgress>,
    pub rematch_demands: usize,
    pub lesson: Option<LessonProgress>,
    pub situation: Situation,
    pub next: Option<NextStep>,
    pub side_step: Option<NextStep>,
    pub bracket: Option<BracketView>,
    pub redraw: Option<Redraw>,
    pub running: Vec<RunningGame>,
    /// `None` in a tournament.
    pub grid: Option<Grid>,
    /// A written answer is on the projector.
    pub spotlit: bool,
    pub has_experiment: bool,
    pub has_writings: bool,
    pub teams: Vec<TeamView>,
    pub can_reseat: bool,
    pub reseating: Option<ReseatingView>,
    pub class: Option<i64>,
    pub homework: Option<HomeworkOverview>,
    /// The names on the class list that nobody has taken.
    pub not_here: Vec<String>,
    /// The removed seats that still have a name.
    pub removed: Vec<(SeatId, String)>,
    /// The latest first, and at most [`GAMES_LISTED`].
    pub games: Vec<GameLine>,
    pub game_count: usize,
    pub has_maps: bool,
    pub has_robots: bool,
    pub interventions: Interventions,
}

/// A draw that can still be made again.
#[derive(Debug, Hash)]
pub(crate) struct Redraw {
    pub draw: usize,
    pub has_empty_teams: bool,
}

impl Redraw {
    fn of(room: &Room) -> Option<Self> {
        let draw = room.running_tournament().ok()?.replaceable_draw(room)?;
        Some(Self { draw, has_empty_teams: room.open_teams().any(|team| team.members.is_empty()) })
    }
}

impl TeacherView {
    pub fn of(room: &Room, presence: &Presence, now: Millis) -> Self {
        let activity = room.activity();
        let bracket = BracketView::of(room, activity);
        let grid = Grid::of(room, presence, now);
        let named = room.removed_seats().filter(|seat| !seat.erased);
        let latest_games = room.games().iter().rev().take(GAMES_LISTED);
        Self {
            code: room.code,
            title: room.title.clone(),
            board_names: room.board_names(),
            setup: activity.plan().setup().clone(),
            activity: activity.id,
            students: room.seat_count(),
            connected: room.seats().filter(|seat| presence.is_present(seat.id, now)).count(),
            paused: room.time.is_paused(),
            language: room.language.map(|language| language.tag()),
            locked: room.is_locked(),
            simulated: room.options.simulated,
            announced: activity.announced,
            is_secret: activity.scopes().any(|scope| !room.is_revealed(scope)),
            over: activity.is_over(room),
            turn_rules: activity.turn_rules(),
            has_teams: activity.has_teams(),
            is_against_teacher: activity.is_against_teacher(room),
            has_begun_tournament: activity.tournament().is_some_and(|tournament| {
                tournament.draw.is_some() || tournament.final_game().is_some()
            }),
            huddle: HuddleProgress::of(room),
            rematch_demands: room.rematch_demands(),
            lesson: LessonProgress::of(room, now),
            situation: Situation::of(room, grid.as_ref(), bracket.as_ref()),
            next: NextStep::of(room),
            side_step: NextStep::aside(room),
            bracket,
            redraw: Redraw::of(room),
            running: RunningGame::all(room, presence, now),
            grid,
            spotlit: room.spotlight().is_some(),
            has_experiment: room.activities().iter().any(|any| any.experiment().is_some()),
            has_writings: !room.writings().is_empty(),
            teams: TeamView::all(room, presence, now),
            can_reseat: room.can_reseat(),
            reseating: ReseatingView::of(room, presence, now),
            class: room.class,
            homework: room.current_homework().map(|set| HomeworkOverview::of(room, set, now)),
            not_here: not_here(room),
            removed: named.map(|seat| (seat.id, seat.name.clone())).collect(),
            games: latest_games.map(|game| GameLine::of(room, game)).collect(),
            game_count: room.games().len(),
            has_robots: !room.programs().is_empty(),
            has_maps: room.maps().next().is_some(),
            interventions: Interventions::of(room),
        }
    }

    pub fn own_turn(&self) -> Option<OwnTurn<'_>> {
        self.running.iter().find_map(RunningGame::own_turn)
    }

    pub fn awaits_first_student(&self) -> bool {
        self.students == 0 && self.situation.is_joining()
    }

    pub fn offers_reseating(&self) -> bool {
        self.can_reseat && self.reseating.is_none()
    }

    /// Whether no phone is heard, as happens when the computer moves to another network.
    pub fn has_lost_every_phone(&self) -> bool {
        self.connected == 0 && !self.over && !self.simulated
    }

    pub fn can_pause(&self) -> bool {
        let has_begun =
            self.has_begun_tournament || self.grid.as_ref().is_some_and(|grid| grid.class.begun);

        (has_begun || self.huddle.is_some()) && !self.over && !self.paused
    }

    pub fn can_announce_strategy(&self) -> bool {
        self.has_begun_tournament && !self.announced
    }

    pub fn can_shuffle_teams(&self) -> bool {
        self.has_teams
            && self.running.iter().all(|running| running.game.round == Round::Friendly)
            && self.students > 1
    }

    pub fn can_change_turn_rules(&self) -> bool {
        self.is_tournament() && !self.over
    }

    pub fn empty_teams(&self) -> usize {
        self.teams.iter().filter(|team| team.members.is_empty()).count()
    }

    pub fn all_students(&self) -> impl Iterator<Item = &Student> {
        self.teams.iter().flat_map(|team| &team.members)
    }

    pub fn is_together(&self) -> bool {
        self.is_tournament() && !self.has_teams
    }

    fn is_tournament(&self) -> bool {
        self.grid.is_none()
    }
}

/// The listed names that nobody holds, in alphabetical order.
fn not_here(room: &Room) -> Vec<String> {
    let mut names: Vec<String> = room.free_places().map(|(_, place)| place.name.clone()).collect();
    names.sort_by_cached_key(|name| sort_key(name));
    names
}
