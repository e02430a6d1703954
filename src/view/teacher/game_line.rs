//! A game as one line of a list.

use crate::{
    nim::Setup,
    room::{ActivityId, BySide, Ending, Game, GameId, Room, SetAside, Side},
    view::{Badge, Round},
};

#[derive(Debug, Clone, Hash)]
pub(crate) struct GameLine {
    pub id: GameId,
    pub activity: ActivityId,
    pub round: Round,
    pub setup: Setup,
    pub sides: BySide<Badge>,
    pub result: Option<(Side, Ending)>,
    pub set_aside: Option<SetAside>,
    pub moves: usize,
}

impl GameLine {
    pub fn of(room: &Room, game: &Game) -> Self {
        Self {
            id: game.id,
            activity: game.activity,
            round: Round::of(room, game),
            setup: game.setup.clone(),
            sides: BySide(Side::BOTH.map(|side| Badge::in_game(room, game, side))),
            result: game.result,
            set_aside: game.set_aside,
            moves: game.moves.len(),
        }
    }

    pub fn of_each(room: &Room, games: &[GameId]) -> Vec<Self> {
        games.iter().map(|&game| Self::of(room, &room[game])).collect()
    }

    pub fn winner(&self) -> Option<Side> {
        self.result.map(|(winner, _)| winner)
    }
}
