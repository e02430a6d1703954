//! What fills the projector's stage.

use crate::{
    bracket::Format,
    nim::Setup,
    room::{Countdown, Game, Room, Stage, Topic, Tournament, Writing},
    view::{
        Badge, BracketView, Champion, FinalResult, GameView, PuzzlesView, ResultsView, Round,
        SlideView, Tabletop, TeamSize,
    },
};

/// With more winners than this, the headline names the next round instead.
const MOST_WINNERS_NAMED: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Show {
    Lobby(Vec<TeamSize>),
    Rules {
        table: Tabletop,
        format: Format,
        talk: Option<Countdown>,
    },
    BetweenRounds {
        bracket: BracketView,
        headline: Headline,
        next_setup: Setup,
    },
    Games {
        /// `None` while games of different rounds are running.
        round: Option<Round>,
        games: Vec<ProjectorGame>,
        bracket: Option<BracketView>,
    },
    Over(Option<FinalResult>),
    Debrief(SlideView),
    OwnPace(PuzzlesView),
    ExperimentResults(ResultsView),
    /// A written answer, without its writer.
    Spotlight {
        text: String,
        invention: Option<Setup>,
    },
}

/// The news between two rounds.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Headline {
    Draw,
    Winners(Vec<Badge>),
    NextRound(Round),
    Champion(Champion),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectorGame {
    pub game: GameView,
    pub readiness: Option<Readiness>,
}

/// How many of a team have suggested a move. Never what they suggested.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Readiness {
    pub ready: usize,
    pub members: usize,
}

impl Show {
    pub(super) fn of(room: &Room) -> Self {
        if let Some(debrief) = &room.debrief {
            return Self::Debrief(SlideView::of(room, debrief));
        }
        if let Some(writing) = room.spotlight().and_then(|writing| room.find_writing(writing).ok())
        {
            return Self::spotlight(writing);
        }
        if let Some(results) = ResultsView::of(room) {
            return Self::ExperimentResults(results);
        }
        if let Some(puzzles) = PuzzlesView::of(room) {
            return Self::OwnPace(puzzles);
        }
        let activity = room.activity();
        match activity.tournament() {
            Some(tournament) if !activity.is_over(room) => Self::tournament(room, tournament),
            _ => Self::Over(FinalResult::of(room, activity)),
        }
    }

    fn spotlight(writing: &Writing) -> Self {
        let invention = match &writing.topic {
            Topic::Invention { setup, .. } => Some(Setup::clone(setup)),
            Topic::Rule { .. } | Topic::Strategy => None,
        };
        Self::Spotlight { text: writing.text.clone(), invention }
    }

    fn tournament(room: &Room, tournament: &Tournament) -> Self {
        let Some(draw) = &tournament.draw else { return Self::before_draw(room, tournament) };
        let bracket = BracketView::of_draw(room, draw);
        match room.running_games().next() {
            Some(oldest) => Self::games(room, oldest, bracket),
            None => Self::BetweenRounds {
                headline: Headline::of(room, &bracket),
                next_setup: draw.setup(bracket.current).clone(),
                bracket,
            },
        }
    }

    fn before_draw(room: &Room, tournament: &Tournament) -> Self {
        if !tournament.rules_shown {
            return Self::Lobby(TeamSize::of_open_teams(room));
        }
        Self::Rules {
            table: Tabletop::fresh(&tournament.plan.setup),
            format: tournament.plan.format,
            talk: room.activity().countdown(room),
        }
    }

    /// Finished games keep their place until the round ends, so that nothing jumps about.
    fn games(room: &Room, oldest_running: &Game, bracket: BracketView) -> Self {
        let oldest_round = Round::of(room, oldest_running);
        let is_one_round = room.running_games().all(|game| Round::of(room, game) == oldest_round);
        let round = is_one_round.then_some(oldest_round);
        let games = games_that_count(room)
            .filter(|game| game.is_running() || Some(Round::of(room, game)) == round)
            .map(|game| ProjectorGame::of(room, game))
            .collect();
        let is_between_teams = matches!(oldest_running.stage, Stage::Match { .. });
        Self::Games { round, games, bracket: is_between_teams.then_some(bracket) }
    }
}

impl Headline {
    fn of(room: &Room, bracket: &BracketView) -> Self {
        if let Some(champion) = &bracket.champion {
            return Self::Champion(champion.clone());
        }
        let winners = winners_of_latest_round(room);
        match winners.len() {
            0 => Self::Draw,
            1..=MOST_WINNERS_NAMED => Self::Winners(winners),
            _ => Self::NextRound(bracket.current_round().round),
        }
    }
}

impl ProjectorGame {
    fn of(room: &Room, game: &Game) -> Self {
        let is_conferring = game.is_running() && room.takes_proposals(game);
        let readiness = is_conferring.then(|| Readiness {
            ready: game.turn.proposals.len(),
            members: room.members(&game.players[game.to_act()]).len(),
        });
        Self { game: GameView::of(room, game), readiness }
    }
}

fn winners_of_latest_round(room: &Room) -> Vec<Badge> {
    let Some(latest) = games_that_count(room).next_back() else { return Vec::new() };
    let round = Round::of(room, latest);
    let mut winners = Vec::new();
    for game in games_that_count(room).filter(|game| Round::of(room, game) == round) {
        if let Some(side) = game.winner() {
            winners.push(Badge::of(room, game.players[side]));
        }
    }
    winners
}

/// The current activity's games, but for those that were set aside.
fn games_that_count(room: &Room) -> impl DoubleEndedIterator<Item = &Game> {
    let activity = room.activity().id;
    room.games().iter().filter(move |game| game.activity == activity && game.set_aside.is_none())
}
