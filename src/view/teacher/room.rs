//! The live dashboard. Laptops get mirrored, so it holds no verdict and no tally.

use crate::{
    nim::Setup,
    room::{
        ActivityId, BySide, Code, Countdown, Ending, Event, Game, GameId, Lesson, Millis, Player,
        Presence, Room, Scope, Seat, SeatId, SetAside, Side, Team, TeamId, TurnRules,
    },
    view::{
        Badge, BracketView, DebriefControls, FinalResult, Grid, NextStep, ProjectorGame, Round,
    },
};

const GAMES_LISTED: usize = 20;

#[derive(Debug, Hash)]
pub(crate) struct TeacherView {
    pub code: Code,
    pub title: String,
    pub setup: Setup,
    pub activity: ActivityId,
    pub students: usize,
    pub connected: usize,
    pub paused: bool,
    pub interrupted: bool,
    pub locked: bool,
    pub simulated: bool,
    pub announced: bool,
    /// Some of the current activity has not been revealed.
    pub is_secret: bool,
    pub over: bool,
    pub turn_rules: TurnRules,
    pub talk: Option<Countdown>,
    pub next: Option<NextStep>,
    pub debrief: Option<DebriefControls>,
    pub debrief_due: Option<Scope>,
    pub result: Option<FinalResult>,
    pub bracket: Option<BracketView>,
    pub running: Vec<RunningGame>,
    pub grid: Option<Grid>,
    pub spotlit: bool,
    pub has_experiment: bool,
    pub has_writings: bool,
    pub teams: Vec<TeamView>,
    /// The latest first, and at most [`GAMES_LISTED`].
    pub games: Vec<GameLine>,
    pub game_count: usize,
    pub interventions: Vec<Intervention>,
}

#[derive(Debug, Hash)]
pub(crate) struct RunningGame {
    pub shown: ProjectorGame,
    pub waiting_for: Vec<Student>,
    /// No phone can make this move, so the teacher has to.
    pub needs_teacher: bool,
}

#[derive(Debug, Hash)]
pub(crate) struct Student {
    pub seat: SeatId,
    pub name: String,
    pub team: TeamId,
    pub connected: bool,
    pub awaited: bool,
    /// The check number of a phone that is asking for this seat.
    pub claim: Option<u8>,
}

#[derive(Debug, Hash)]
pub(crate) struct TeamView {
    pub id: TeamId,
    pub badge: Badge,
    pub members: Vec<Student>,
    pub withdrawn: bool,
    /// It is in the draw and has not withdrawn.
    pub competing: bool,
}

#[derive(Debug, Clone, Hash)]
pub(crate) struct GameLine {
    pub id: GameId,
    pub activity: ActivityId,
    pub round: Round,
    pub sides: BySide<Badge>,
    pub result: Option<(Side, Ending)>,
    pub set_aside: Option<SetAside>,
    pub moves: usize,
}

/// One line of the record of what the teacher mended or announced.
#[derive(Debug)]
pub(crate) struct Intervention {
    pub at: Millis,
    pub event: Event,
    pub game: Option<GameLine>,
    /// The student or team concerned.
    pub name: String,
}

impl std::hash::Hash for Intervention {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.at, &self.game, &self.name).hash(state);
    }
}

impl TeacherView {
    pub fn of(room: &Room, presence: &Presence, now: Millis) -> Self {
        let activity = room.activity();
        let student =
            |&seat: &SeatId| Student::of(room, &room[seat], presence.is_present(seat, now));
        let running = room.running_games().filter(|game| game.stage.is_tournament()).map(|game| {
            let player = &game.players[game.to_act()];
            let members: Vec<Student> = room.members(player).iter().map(student).collect();
            RunningGame {
                shown: ProjectorGame::of(room, game),
                needs_teacher: *player != Player::Computer && !members.iter().any(|m| m.connected),
                waiting_for: members.into_iter().filter(|member| member.awaited).collect(),
            }
        });
        let team = |team: &Team| TeamView {
            id: team.id,
            badge: Badge::team(room, team.id),
            members: team.members.iter().map(student).collect(),
            withdrawn: room.running_tournament().is_ok_and(|t| t.has_withdrawn(team.id)),
            competing: room
                .running_tournament()
                .is_ok_and(|t| t.draw.is_some() && t.is_open_to(team.id)),
        };
        Self {
            code: room.code,
            title: room.title.clone(),
            setup: activity.plan().setup().clone(),
            activity: activity.id,
            students: room.seat_count(),
            connected: room.seats().filter(|seat| presence.is_present(seat.id, now)).count(),
            paused: room.time.is_paused(),
            interrupted: room.time.interrupted,
            locked: room.locked,
            simulated: room.options.simulated,
            announced: activity.announced,
            is_secret: activity.scopes().any(|scope| !room.is_revealed(scope)),
            over: activity.is_over(room),
            turn_rules: activity.turn_rules(),
            talk: activity.countdown(room),
            next: NextStep::of(room),
            debrief: room.debrief.as_ref().map(DebriefControls::of),
            debrief_due: room.debrief_due(),
            result: FinalResult::of(room, activity),
            bracket: BracketView::of(room, activity),
            running: running.collect(),
            grid: Grid::of(room, presence, now),
            spotlit: room.spotlight.is_some(),
            has_experiment: room
                .activities()
                .iter()
                .any(|activity| activity.experiment().is_some()),
            has_writings: !room.writings().is_empty(),
            teams: room.teams().iter().map(team).collect(),
            games: room
                .games()
                .iter()
                .rev()
                .take(GAMES_LISTED)
                .map(|game| GameLine::of(room, game))
                .collect(),
            game_count: room.games().len(),
            interventions: room
                .interventions
                .iter()
                .map(|(at, e)| Intervention::of(room, *at, e))
                .collect(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.bracket.is_some() || self.grid.as_ref().is_some_and(|grid| grid.class.begun)
    }

    /// The grid, if the current activity is an experiment.
    pub fn experiment(&self) -> Option<&Grid> {
        self.grid.as_ref().filter(|grid| grid.class.lesson == Lesson::Experiment)
    }

    pub fn empty_teams(&self) -> usize {
        self.teams.iter().filter(|team| team.members.is_empty()).count()
    }

    pub fn all_students(&self) -> impl Iterator<Item = &Student> {
        self.teams.iter().flat_map(|team| &team.members)
    }
}

impl Student {
    pub(in crate::view) fn of(room: &Room, seat: &Seat, connected: bool) -> Self {
        Self {
            seat: seat.id,
            name: seat.name.clone(),
            team: seat.team,
            connected,
            awaited: room.game_of(seat.id).is_some_and(|game| room.ask(game, seat.id).is_some()),
            claim: seat.claim.map(crate::room::TokenHash::check_number),
        }
    }
}

impl GameLine {
    pub fn winner(&self) -> Option<Side> {
        self.result.map(|(winner, _)| winner)
    }

    pub fn of(room: &Room, game: &Game) -> Self {
        Self {
            id: game.id,
            activity: game.activity,
            round: Round::of(room, game),
            sides: game.players.map(|player| Badge::of(room, player)),
            result: game.result,
            set_aside: game.set_aside,
            moves: game.moves.len(),
        }
    }
}

impl Intervention {
    fn of(room: &Room, at: Millis, event: &Event) -> Self {
        let name = match *event {
            Event::SeatRecovered { seat }
            | Event::SeatRenamed { seat }
            | Event::SeatMoved { seat, .. }
            | Event::SeatRemoved { seat } => room[seat].name.clone(),
            Event::TeamRenamed { team } | Event::WithdrawalSet { team, .. } => {
                room[team].name.clone()
            }
            _ => String::new(),
        };
        let game = event.game().map(|game| GameLine::of(room, &room[game]));
        Self { at, event: event.clone(), game, name }
    }
}
