//! Games in which a side has no phone take turns at the projector, which has only so many places.

use crate::room::{Game, GameId, Player, Room, time::Moment};

const PLACES: usize = 4;
/// On a quarter of the screen, rows of pieces are too small for a finger.
const PLACES_FOR_SEVERAL_PILES: usize = 2;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Whiteboard {
    /// How many games it has room for.
    pub size: usize,
    /// A finished game keeps its place until another needs it, so that no board moves.
    places: Vec<Place>,
    /// The latest game to have given up its place while others played on.
    pub made_way: Option<GameId>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Place {
    game: GameId,
    since: Moment,
}

impl Whiteboard {
    /// The games that have a place, in the order of the places.
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.places.iter().map(|place| place.game)
    }

    fn since(&self, game: GameId) -> Option<Moment> {
        self.places.iter().find(|place| place.game == game).map(|place| place.since)
    }
}

impl Room {
    pub fn whiteboard(&self) -> &Whiteboard {
        &self.whiteboard
    }

    /// Whether this player has no phone, and so plays at the projector.
    pub fn walks_up(&self, player: Player) -> bool {
        !player.moves_by_itself() && self.members(&player).is_empty()
    }

    /// Since when the side to act has had a board to move on. `None` while it waits for one.
    pub(in crate::room) fn able_to_move_since(&self, game: &Game) -> Option<Moment> {
        if !self.walks_up(*game.actor()) {
            return Some(game.turn.began);
        }
        Some(self.whiteboard.since(game.id)?.max(game.turn.began))
    }

    /// Gives each free place to the game that has waited longest.
    pub(in crate::room) fn fill_whiteboard(&mut self, now: Moment) {
        if !self.games.any_running() || self.activity().tournament().is_none() {
            return;
        }
        let needs_it = |game: &&Game| game.players.0.iter().any(|&player| self.walks_up(player));
        let needy: Vec<&Game> = self.games_on_the_wall().filter(needs_it).collect();
        let has_several_piles = needy.iter().any(|game| game.position().piles().len() > 1);
        let most = if has_several_piles { PLACES_FOR_SEVERAL_PILES } else { PLACES };
        let needy: Vec<GameId> = needy.iter().map(|game| game.id).collect();

        let board = &mut self.whiteboard;
        if !board.games().any(|game| needy.contains(&game)) {
            *board = Whiteboard::default();
        }
        board.size = most;
        board.places.truncate(most);
        for &game in &needy {
            if board.since(game).is_some() {
                continue;
            }
            let place = Place { game, since: now };
            if board.places.len() < most {
                board.places.push(place);
            } else if let Some(free) = board.places.iter_mut().find(|at| !needy.contains(&at.game))
            {
                board.made_way = Some(std::mem::replace(free, place).game);
            }
        }
    }
}
