//! A tournament's games on the projector.

use crate::{
    room::{BySide, Ending, Game, Millis, Player, Room, Side, Stage},
    view::{GameView, Readiness, Round},
};

/// With more games than this, the projector sums them up and shows no boards.
pub(crate) const MOST_BOARDS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct GamesView {
    /// `None` while games of different rounds are running.
    pub round: Option<Round>,
    /// There is at least one.
    pub games: Vec<ProjectorGame>,
    /// Those that have a place on the whiteboard, as indexes of `games`, in the order of the places.
    pub on_whiteboard: Vec<usize>,
    pub whiteboard_places: usize,
    /// The latest game to have ended and given its place there to another.
    pub made_way: Option<Box<GameView>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectorGame {
    pub game: GameView,
    pub readiness: Option<Readiness>,
    /// The sides that have no phone, and so play at the projector.
    pub walks_up: BySide<bool>,
}

/// The card before the last game, while the champions choose who starts.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Versus {
    pub shown: ProjectorGame,
    /// The champions' record. A bye or a walkover is no game.
    pub won: usize,
    pub played: usize,
}

impl GamesView {
    /// Finished games keep their place until the round ends, so that nothing jumps about.
    pub(super) fn running(room: &Room) -> Option<Self> {
        let oldest_round = Round::of(room, room.games_on_the_wall().next()?);
        let is_one_round =
            room.games_on_the_wall().all(|game| Round::of(room, game) == oldest_round);
        let round = is_one_round.then_some(oldest_round);
        let has_teams = room.activity().has_teams();
        let games: Vec<&Game> = games_that_count(room)
            .filter(|game| game.is_running() || (has_teams && Some(Round::of(room, game)) == round))
            .collect();
        let index_of = |id| games.iter().position(|game| game.id == id);
        let made_way = room.whiteboard().made_way.map(|game| &room[game]);
        Some(Self {
            round,
            on_whiteboard: room.whiteboard().games().filter_map(index_of).collect(),
            whiteboard_places: room.whiteboard().size,
            made_way: made_way
                .filter(|game| game.result.is_some() && game.set_aside.is_none())
                .map(|game| Box::new(GameView::of(room, game))),
            games: games.iter().map(|game| ProjectorGame::of(room, game)).collect(),
        })
    }

    /// The table as the latest game left it, until play goes on elsewhere. The projector holds it
    /// for a moment, so that the class sees the last coin go.
    pub(super) fn just_finished(room: &Room) -> Option<Self> {
        let last = games_that_count(room).max_by_key(|game| last_move_at(game))?;
        let Some((_, Ending::Played)) = last.result else { return None };
        let ended_at = last_move_at(last)?;
        if room.games_on_the_wall().any(|game| game.started_at < ended_at) {
            return None;
        }
        let round = Round::of(room, last);
        let mut games: Vec<&Game> = games_of_round(room, round).collect();
        if !room.activity().has_teams()
            || games.len() > MOST_BOARDS
            || games.iter().any(|game| game.is_running())
        {
            games = vec![last];
        }
        let games = games.into_iter().map(|game| ProjectorGame::of(room, game)).collect();
        Some(Self {
            round: Some(round),
            games,
            on_whiteboard: Vec::new(),
            whiteboard_places: 0,
            made_way: None,
        })
    }
}

impl ProjectorGame {
    fn of(room: &Room, game: &Game) -> Self {
        let readiness = Readiness::of(room, game);
        let walks_up = game.players.map(|player| room.walks_up(player));
        Self { game: GameView::of(room, game), readiness, walks_up }
    }

    pub fn needs_whiteboard(&self) -> bool {
        self.walks_up.0.contains(&true)
    }

    pub fn waits_at_whiteboard(&self) -> bool {
        self.game.running && self.walks_up[self.game.to_act]
    }
}

impl Versus {
    pub(super) fn of(room: &Room) -> Option<Self> {
        let game = room.games_on_the_wall().next()?;
        if game.stage != Stage::Final || game.order.is_some() {
            return None;
        }
        let champion = game.players[Side::Left];
        let winners: Vec<Player> = games_that_count(room)
            .filter(|earlier| earlier.players.0.contains(&champion))
            .filter_map(|earlier| Some(earlier.players[earlier.winner()?]))
            .collect();
        Some(Self {
            shown: ProjectorGame::of(room, game),
            won: winners.iter().filter(|&&winner| winner == champion).count(),
            played: winners.len(),
        })
    }
}

fn last_move_at(game: &Game) -> Option<Millis> {
    game.moves.last().map(|played| played.at)
}

pub(super) fn games_of_round(room: &Room, round: Round) -> impl Iterator<Item = &Game> {
    games_that_count(room).filter(move |game| Round::of(room, game) == round)
}

/// The current activity's games, but for friendlies and those that were set aside.
pub(super) fn games_that_count(room: &Room) -> impl DoubleEndedIterator<Item = &Game> {
    let activity = room.activity().id;
    room.games().iter().filter(move |game| {
        game.activity == activity && game.set_aside.is_none() && !game.stage.is_friendly()
    })
}
