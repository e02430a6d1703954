//! What one student may see.

use std::{
    hash::{Hash, Hasher},
    ops::Deref,
};

use crate::{
    bracket::Occupant,
    nim::Setup,
    room::{
        Ask, Choice, Code, Countdown, Draw, Game, GameId, Gate, Lesson, Room, SeatId, Side, TeamId,
        TokenHash,
    },
    view::{Badge, BetweenGames, Champion, FinalResult, GameView, QuestionView, Round, Task},
};

/// What a token finds at a seat's address.
#[derive(Debug, Hash)]
pub(crate) enum Access {
    Granted(Box<SeatView>),
    /// It has asked the teacher, who is shown the same number.
    Waiting {
        check_number: u8,
    },
    Removed,
    Denied,
}

impl Access {
    pub fn of(room: &Room, seat: SeatId, token: TokenHash, watch: Option<GameId>) -> Self {
        match (room.opens(token, seat), room.find_seat(seat)) {
            (true, Ok(_)) => Self::Granted(Box::new(SeatView::for_phone(room, seat, token, watch))),
            (true, Err(_)) => Self::Removed,
            (false, Ok(seat)) if seat.claim == Some(token) => {
                Self::Waiting { check_number: token.check_number() }
            }
            (false, _) => Self::Denied,
        }
    }

    pub fn view(&self) -> Option<&SeatView> {
        if let Self::Granted(view) = self { Some(view) } else { None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct SeatView {
    pub code: Code,
    pub seat: SeatId,
    pub name: String,
    pub seat_code: String,
    pub team: Badge,
    pub paused: bool,
    pub simulated: bool,
    pub announced: bool,
    pub finished: bool,
    pub lesson: Lesson,
    /// The student's partner, if they use this phone too.
    pub phone_mate: Option<(SeatId, String)>,
    /// Those that this browser holds besides.
    pub other_seats: Vec<(SeatId, String)>,
    pub withdrawn: bool,
    pub hint: Option<String>,
    /// The teacher has revealed something, so the student has a review of their own.
    pub has_review: bool,
    pub scene: Scene,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    Lobby {
        setup: Setup,
        teammates: Vec<String>,
        talk: Option<Countdown>,
    },
    Playing(Apart<SeatGame>),
    BetweenGames(Box<BetweenGames>),
    Question {
        question: Box<QuestionView>,
        own: Option<Choice>,
    },
    /// The teacher is explaining on the projector.
    Listen,
    Watching {
        game: Apart<SeatGame>,
        others: Vec<(GameId, [Badge; 2])>,
        own_result: Option<OwnResult>,
    },
    BetweenRounds {
        outlook: Outlook,
        own_result: Option<OwnResult>,
    },
}

/// Left out of the hash of what holds it, so that it can be tagged and sent by itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Apart<T>(Box<T>);

impl<T> Apart<T> {
    fn new(part: T) -> Self {
        Self(Box::new(part))
    }
}

impl<T> Hash for Apart<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Deref for Apart<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// How the student's team did in its latest game, while that is still news.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnResult {
    pub won: bool,
    pub opponent: Badge,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Outlook {
    Next {
        round: Round,
        opponent: Option<Badge>,
    },
    /// The team has no more games, or never had any.
    Watch,
    Champion(Champion),
    Over(Option<FinalResult>),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct SeatGame {
    pub game: GameView,
    /// The student's side, unless they are watching.
    pub side: Option<Side>,
    pub ask: Option<Ask>,
    /// What they have said at this turn.
    pub own: Option<Choice>,
    pub huddle: Option<Huddle>,
}

/// A team's talk, which a member sees only after making their own proposal.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Huddle {
    pub tally: Vec<(Choice, usize)>,
    pub proposed: usize,
    pub members: usize,
    pub captain: Option<String>,
    pub anyone_may_play: bool,
}

impl SeatView {
    /// `watch` is the game that the student would like to follow when not playing.
    pub fn of(room: &Room, seat: SeatId, watch: Option<GameId>) -> Self {
        Self::build(room, seat, watch, false)
    }

    /// A phone that holds both seats of a pair shows whichever of them is being asked.
    fn for_phone(room: &Room, seat: SeatId, token: TokenHash, watch: Option<GameId>) -> Self {
        let partner = room.phone_mate(seat, token);
        let own = Self::build(room, seat, watch, partner.is_some());
        let theirs = partner
            .filter(|_| !own.is_asked())
            .map(|partner| Self::build(room, partner, watch, true));
        let shown = theirs.filter(Self::is_asked).unwrap_or(own);
        let others = room.seats_of(token).filter(|other| !other.removed && other.id != shown.seat);
        Self { other_seats: others.map(|other| (other.id, other.name.clone())).collect(), ..shown }
    }

    fn build(room: &Room, seat: SeatId, watch: Option<GameId>, sharing: bool) -> Self {
        let activity = room.activity();
        let has_hint =
            activity.experiment().is_some_and(|experiment| experiment.gives_hint_to(seat));
        Self {
            code: room.code,
            seat,
            name: room[seat].name.clone(),
            seat_code: room[seat].code.clone(),
            team: Badge::team(room, room[seat].team),
            paused: room.time.is_paused(),
            simulated: room.options.simulated,
            announced: activity.announced,
            finished: activity.is_over_for(room, seat),
            lesson: activity.lesson(),
            phone_mate: room
                .partner(seat)
                .filter(|_| sharing)
                .map(|mate| (mate, room[mate].name.clone())),
            other_seats: Vec::new(),
            withdrawn: room
                .running_tournament()
                .is_ok_and(|tournament| tournament.has_withdrawn(room[seat].team)),
            hint: has_hint.then(|| activity.hint.clone()),
            has_review: room.has_revealed_anything(),
            scene: scene(room, seat, watch, sharing),
        }
    }

    pub fn seat_game(&self) -> Option<&SeatGame> {
        match &self.scene {
            Scene::Playing(game) | Scene::Watching { game, .. } => Some(game),
            _ => None,
        }
    }

    /// Whether the page has a field for finding a partner.
    pub fn offers_typing(&self) -> bool {
        let Scene::BetweenGames(between) = &self.scene else { return false };
        !between.begun && matches!(&between.task, Task::Pairs(pair) if pair.partner.is_none())
    }

    pub fn is_asked(&self) -> bool {
        match &self.scene {
            Scene::Question { question, own } => question.open && own.is_none(),
            _ => self.seat_game().is_some_and(|shown| shown.ask.is_some()),
        }
    }

    pub fn game(&self) -> Option<GameId> {
        self.seat_game().map(|shown| shown.game.turn.game)
    }
}

fn scene(room: &Room, seat: SeatId, watch: Option<GameId>, sharing: bool) -> Scene {
    if let Some(debrief) = &room.debrief {
        let asked = QuestionView::for_seat(room, debrief, seat);
        return asked.map_or(Scene::Listen, |(question, own)| Scene::Question { question, own });
    }
    if let Some(game) = room.game_of(seat) {
        return Scene::Playing(Apart::new(SeatGame::of(room, game, seat)));
    }
    if let Some(between) = BetweenGames::of(room, seat, sharing) {
        return Scene::BetweenGames(Box::new(between));
    }
    let wanted = room.running_games().find(|game| Some(game.id) == watch);
    if let Some(game) = wanted.or_else(|| room.running_games().next()) {
        let others = room.running_games().filter(|other| other.id != game.id);
        let badges = |game: &Game| game.players.map(|player| Badge::of(room, player)).0;
        return Scene::Watching {
            game: Apart::new(SeatGame::of(room, game, seat)),
            others: others.map(|other| (other.id, badges(other))).collect(),
            own_result: own_result(room, seat, game),
        };
    }

    let (activity, team) = (room.activity(), room[seat].team);
    let outlook = match activity.tournament().and_then(|tournament| tournament.draw.as_ref()) {
        _ if activity.is_over(room) => Outlook::Over(FinalResult::of(room, activity)),
        Some(draw) => outlook(room, draw, team),
        None => {
            let teammates = room[team].members.iter().filter(|&&member| member != seat);
            return Scene::Lobby {
                setup: activity.plan().setup().clone(),
                teammates: teammates.map(|&member| room[member].name.clone()).collect(),
                talk: activity.countdown(room),
            };
        }
    };
    let own_result = room.games().last().and_then(|latest| own_result(room, seat, latest));
    Scene::BetweenRounds { outlook, own_result }
}

fn own_result(room: &Room, seat: SeatId, same_round_as: &Game) -> Option<OwnResult> {
    let round = Round::of(room, same_round_as);
    let latest = room.games().iter().rev().take_while(|game| game.activity == room.activity().id);
    let mut own = latest.filter_map(|game| Some((game, room.side_of(game, seat)?)));
    let (game, side) = own.next().filter(|(game, _)| Round::of(room, game) == round)?;
    let opponent = Badge::of(room, game.players[side.other()]);
    Some(OwnResult { won: game.winner()? == side, opponent })
}

fn outlook(room: &Room, draw: &Draw, team: TeamId) -> Outlook {
    if let Some(champion) = Champion::of(room, draw) {
        return Outlook::Champion(champion);
    }
    let own = Occupant::Entrant(team.index());
    let mut fixtures = draw.progress.places.iter().zip(&draw.progress.states).enumerate();
    let next = fixtures.find(|(_, (places, state))| places.contains(&own) && !state.is_settled());
    let in_draw = room.activity().is_open_to(team);
    next.filter(|_| in_draw).map_or(Outlook::Watch, |(fixture, (places, _))| Outlook::Next {
        round: Round::in_schedule(&draw.schedule, draw.schedule.fixtures[fixture].round),
        opponent: places
            .iter()
            .filter(|&&place| place != own)
            .find_map(|place| place.entrant())
            .map(|entrant| Badge::team(room, TeamId::at(entrant))),
    })
}

impl SeatGame {
    fn of(room: &Room, game: &Game, seat: SeatId) -> Self {
        let turn = &game.turn;
        let proposed = turn.proposals.get(&seat);
        let huddle = (proposed.is_some() && room.takes_proposals(game)).then(|| Huddle {
            tally: turn.tally(),
            proposed: turn.proposals.len(),
            members: room.members(&game.players[game.to_act()]).len(),
            captain: match turn.gate {
                Gate::Captain(captain) => Some(room[captain].name.clone()),
                Gate::Closed | Gate::Open => None,
            },
            anyone_may_play: turn.gate == Gate::Open,
        });
        Self {
            game: GameView::of(room, game),
            side: room.side_of(game, seat),
            ask: room.ask(game, seat),
            own: proposed.or(turn.answers.get(&seat)).copied(),
            huddle,
        }
    }
}
