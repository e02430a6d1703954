//! A student's own page: who they are, and which scene they are in.

use super::{
    envelope::{Envelope, OpenedAnswers},
    named_seat::NamedSeat,
    seat_game::{SeatGame, Unhashed},
};
use crate::{
    map::Piles,
    room::{
        ActivityType, BoardNames, Choice, Code, Game, GameId, Hint, Proof, Room, SeatId, TeamId,
        TokenHash,
    },
    view::{
        Badge, GoldQuestion, OwnCheck, OwnHuddle, QuestionView, Upset,
        activities::{
            between_games::{BetweenGames, Task},
            pairs::sheet::latest_pairs_lesson,
            tournament::between_rounds::{BetweenRounds, Lobby, OwnResult},
        },
        script::public_team,
    },
    view::{OwnPath, PathEnding},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct SeatView {
    pub code: Code,
    pub seat: SeatId,
    pub name: String,
    /// A phone that has proved nothing is not told it.
    pub seat_code: Option<String>,
    pub team: Badge,
    /// The team's number in the API.
    pub public_team: TeamId,
    pub has_teams: bool,
    /// The teacher takes the computer's place in the final.
    pub is_against_teacher: bool,
    pub upset: Option<Upset>,
    pub paused: bool,
    pub game_to_stop: Option<GameId>,
    pub simulated: bool,
    /// The teacher has said that there is a winning strategy.
    pub announced: bool,
    pub finished: bool,
    pub lesson: ActivityType,
    /// The lesson's next step plays the games that are invented in this one.
    pub is_asked_to_invent: bool,
    pub has_steps_to_come: bool,
    pub board_names: BoardNames,
    /// The student's partner, if they use this phone too.
    pub phone_mate: Option<NamedSeat>,
    /// The other seats that this browser holds.
    pub other_seats: Vec<NamedSeat>,
    pub withdrawn: bool,
    /// The team that a latecomer picked or is listed in, if it is out and they were put in another.
    pub missed_group: Option<Badge>,
    pub hint: Option<Hint>,
    /// The teacher has revealed something, so the student has a review of their own.
    pub has_review: bool,
    /// The room has gone on from a lesson in pairs.
    has_earlier_sheet: bool,
    pub scene: Scene,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    Lobby(Lobby),
    Playing(Unhashed<SeatGame>),
    BetweenGames(Box<BetweenGames>),
    Question {
        question: Box<QuestionView>,
        own: Option<Choice>,
    },
    GoldQuestion {
        question: Box<GoldQuestion>,
        own: Option<Piles>,
    },
    Check(OwnCheck),
    /// The teacher is explaining on the projector.
    Listen,
    Watching {
        game: Unhashed<SeatGame>,
        others: Vec<OtherGame>,
        own_result: Option<OwnResult>,
    },
    BetweenRounds(Box<BetweenRounds>),
}

/// A running game that the student could watch instead.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OtherGame {
    pub id: GameId,
    pub sides: [Badge; 2],
}

impl SeatView {
    /// `watch` is the game that the student would like to follow when not playing.
    pub fn of(room: &Room, seat: SeatId, watch: Option<GameId>) -> Self {
        Self::build(room, seat, watch, None)
    }

    /// A phone that holds both seats of a pair shows whichever of them is being asked.
    pub(super) fn for_phone(
        room: &Room,
        seat: SeatId,
        token: TokenHash,
        watch: Option<GameId>,
    ) -> Self {
        let phone_mate = room.phone_mate(seat, token);
        let mut shown = Self::build(room, seat, watch, phone_mate);
        if let Some(mate) = phone_mate
            && !shown.is_asked()
        {
            let theirs = Self::build(room, mate, watch, Some(seat));
            if theirs.is_asked() {
                shown = theirs;
            }
        }
        if !room.proof(token, shown.seat).is_some_and(Proof::shows_seat_code) {
            shown.seat_code = None;
        }
        shown.other_seats = NamedSeat::held_by(room, token, Some(shown.seat));
        if !shown.other_seats.is_empty() {
            shown.scene.hide_check_result();
        }
        shown
    }

    fn build(room: &Room, seat: SeatId, watch: Option<GameId>, phone_mate: Option<SeatId>) -> Self {
        let activity = room.activity();
        let team = room[seat].team;
        let has_hint =
            activity.experiment().is_some_and(|experiment| experiment.gives_hint_to(seat));
        let withdrawn =
            room.running_tournament().is_ok_and(|tournament| tournament.has_withdrawn(team));
        Self {
            code: room.code,
            seat,
            name: room[seat].name.clone(),
            seat_code: (!room.needs_cards()).then(|| room[seat].code.clone()),
            team: Badge::team(room, team),
            public_team: public_team(room, seat),
            has_teams: activity.has_teams(),
            is_against_teacher: activity.is_against_teacher(room),
            upset: Upset::of(room).filter(|upset| upset.concerns(team)),
            game_to_stop: room.game_to_stop(seat),
            paused: room.time.is_paused(),
            simulated: room.options.simulated,
            announced: activity.announced,
            finished: activity.is_over_for(room, seat),
            board_names: room.board_names(),
            lesson: activity.activity_type(),
            is_asked_to_invent: room.wants_inventions(),
            has_steps_to_come: room.step_to_come().is_some(),
            phone_mate: phone_mate.map(|mate| NamedSeat::of(room, mate)),
            other_seats: Vec::new(),
            withdrawn,
            missed_group: missed_group(room, seat),
            hint: has_hint.then(|| activity.hint.clone()),
            has_review: room.has_revealed_anything(),
            has_earlier_sheet: activity.pairs().is_none() && latest_pairs_lesson(room).is_ok(),
            scene: Scene::of(room, seat, watch, phone_mate),
        }
    }

    /// The game that the student is playing or watching.
    pub fn seat_game(&self) -> Option<&SeatGame> {
        match &self.scene {
            Scene::Playing(game) | Scene::Watching { game, .. } => Some(game),
            _ => None,
        }
    }

    /// The student's answers, once the reveal has opened them and while they are on show.
    pub fn opened_answers(&self) -> Option<&OpenedAnswers> {
        let Scene::BetweenRounds(between) = &self.scene else { return None };
        if let Envelope::Opened(answers) = &between.envelope { Some(answers) } else { None }
    }

    pub fn huddle(&self) -> Option<&OwnHuddle> {
        match &self.scene {
            Scene::Lobby(lobby) => lobby.huddle.as_ref(),
            Scene::BetweenRounds(between) => between.huddle.as_ref(),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<GameId> {
        self.seat_game().map(|shown| shown.game.turn.game)
    }

    pub fn is_asked(&self) -> bool {
        match &self.scene {
            Scene::Question { question, own } => question.open && own.is_none(),
            Scene::GoldQuestion { question, own } => question.is_open && own.is_none(),
            Scene::Check(check) => matches!(check, OwnCheck::Question(_)),
            _ => self.seat_game().is_some_and(|shown| shown.ask.is_some()),
        }
    }

    pub fn is_homework(&self) -> bool {
        self.lesson == ActivityType::Homework
    }

    pub fn is_tournament(&self) -> bool {
        self.lesson == ActivityType::Tournament
    }

    pub fn shares_phone(&self) -> bool {
        self.phone_mate.is_some()
    }

    pub(super) fn is_finding_partner(&self) -> bool {
        let Scene::BetweenGames(between) = &self.scene else { return false };
        !between.begun && matches!(&between.task, Task::Pairs(pair) if pair.partner.is_none())
    }

    /// In the middle of a game of the pairs lesson, it is the partner who may have walked away.
    pub fn waits_for_partner(&self) -> bool {
        let Scene::Playing(shown) = &self.scene else { return false };
        self.lesson == ActivityType::Pairs && shown.waits_for_classmate()
    }

    /// Nothing has begun yet, so there is time to note the seat code, and to let a friend join on this device.
    pub fn is_arriving(&self) -> bool {
        match &self.scene {
            Scene::Lobby(lobby) => lobby.huddle.is_none(),
            Scene::BetweenGames(between) => !between.begun,
            _ => false,
        }
    }

    /// The review is kept out of the way while there is a board on the page.
    pub fn offers_review(&self) -> bool {
        self.has_review && !self.has_board()
    }

    pub fn offers_earlier_sheet(&self) -> bool {
        self.has_earlier_sheet && !self.has_board()
    }

    /// Whether the student still has levels to pass, in an activity that has nothing else.
    fn is_on_path(&self) -> bool {
        let Scene::BetweenGames(between) = &self.scene else { return false };
        between.task == Task::Path && !self.finished && between.begun
    }

    fn has_board(&self) -> bool {
        self.seat_game().is_some()
            || self.is_on_path()
            || matches!(
                self.scene,
                Scene::Question { .. }
                    | Scene::GoldQuestion { .. }
                    | Scene::Check(OwnCheck::Question(_))
            )
    }

    /// In an experiment or a homework each student works alone, and a second seat would count them twice.
    pub fn offers_new_seat(&self) -> bool {
        !matches!(self.lesson, ActivityType::Experiment | ActivityType::Homework)
    }

    /// The browser's other seats, but for one that the page already takes turns with.
    pub fn seats_to_switch_to(&self) -> impl Iterator<Item = &NamedSeat> {
        /// A shared tablet has a few. The join page lists them all.
        const MOST_OFFERED: usize = 6;
        let others =
            self.other_seats.iter().filter(|other| self.phone_mate.as_ref() != Some(other));
        others.take(MOST_OFFERED)
    }
}

/// It is news until the student first has a say.
fn missed_group(room: &Room, seat: SeatId) -> Option<Badge> {
    let tournament = room.running_tournament().ok()?;
    let group = room[seat].missed_team.or_else(|| room.places()[room[seat].place?].team)?;
    let is_elsewhere = tournament.came_late(seat) && group != room[seat].team;
    if !is_elsewhere || tournament.is_still_in(room, group) {
        return None;
    }
    let games = room.games().iter().rev().take_while(|game| game.activity == room.activity().id);
    let has_had_a_say =
        games.flat_map(|game| &game.decisions).any(|decision| decision.made.seat == seat);
    (!has_had_a_say).then(|| Badge::team(room, group))
}

impl Scene {
    fn of(room: &Room, seat: SeatId, watch: Option<GameId>, phone_mate: Option<SeatId>) -> Self {
        if let Some(check) = room.open_check().or_else(|| room.check_asking(seat)) {
            return Self::Check(OwnCheck::of(room, check, seat));
        }
        if let Some(debrief) = room.debrief() {
            if let Some((question, own)) = GoldQuestion::for_seat(room, debrief, seat) {
                return Self::GoldQuestion { question, own };
            }
            return match QuestionView::for_seat(room, debrief, seat) {
                Some((question, own)) => Self::Question { question, own },
                None => Self::Listen,
            };
        }
        if let Some(game) = room.game_of(seat) {
            return Self::Playing(Unhashed::new(SeatGame::of(room, game, seat)));
        }
        if let Some(between) = BetweenGames::of(room, seat, phone_mate) {
            return Self::BetweenGames(Box::new(between));
        }
        let wanted = room.games_on_the_wall().find(|game| Some(game.id) == watch);
        if let Some(game) = wanted.or_else(|| room.games_on_the_wall().next()) {
            return Self::watching(room, game, seat);
        }
        match BetweenRounds::of(room, seat) {
            Some(between) => Self::BetweenRounds(Box::new(between)),
            None => Self::Lobby(Lobby::of(room, seat)),
        }
    }

    fn hide_check_result(&mut self) {
        match self {
            Self::Check(check @ OwnCheck::Over(_)) => *check = OwnCheck::OverInPrivate,
            Self::BetweenGames(between) => {
                if let Some(OwnPath { ending: ending @ PathEnding::Checked(_), .. }) =
                    &mut between.path
                {
                    *ending = PathEnding::CheckedInPrivate;
                }
                if let Task::Homework(task) = &mut between.task {
                    task.check.iter_mut().for_each(|check| check.latest = None);
                }
            }
            _ => {}
        }
    }

    fn watching(room: &Room, game: &Game, seat: SeatId) -> Self {
        let others = room.games_on_the_wall().filter(|other| other.id != game.id);
        Self::Watching {
            game: Unhashed::new(SeatGame::of(room, game, seat)),
            others: others.map(|other| OtherGame::of(room, other)).collect(),
            own_result: OwnResult::in_round_of(room, game, seat),
        }
    }
}

impl OtherGame {
    fn of(room: &Room, game: &Game) -> Self {
        Self { id: game.id, sides: game.players.0.map(|player| Badge::of(room, player)) }
    }
}
