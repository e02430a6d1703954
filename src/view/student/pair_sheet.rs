//! A student's record sheet from the pairs lesson. It gives no verdict until the key is released.

use crate::{
    insight::{SolverSet, mistakes},
    nim::{Counterexample, Failure, Move, Setup},
    room::{Game, Rejection, Room, Scope, SeatId},
    view::{Badge, Tabletop},
};

#[derive(Debug)]
pub(crate) struct PairSheet {
    pub name: String,
    pub parts: Vec<SheetPart>,
}

#[derive(Debug)]
pub(crate) struct SheetPart {
    pub scope: Scope,
    pub has_key: bool,
    pub rule: Option<String>,
    pub games: Vec<SheetGame>,
}

#[derive(Debug)]
pub(crate) struct SheetGame {
    pub setup: Setup,
    pub opponent: Badge,
    pub started: bool,
    pub won: bool,
    /// In a game that the student won: each position that they faced, and what they left.
    pub trail: Vec<(Vec<u16>, Vec<u16>)>,
    pub key: Option<AnswerKey>,
}

#[derive(Debug)]
pub(crate) struct AnswerKey {
    pub starter_should_win: bool,
    pub departure: Option<Departure>,
}

/// The first move that gave up a won position.
#[derive(Debug)]
pub(crate) struct Departure {
    pub own: bool,
    pub table: Tabletop,
    pub take: Move,
    pub better: Vec<Move>,
}

/// The parts of the room's latest pairs lesson.
fn parts(room: &Room) -> Result<impl Iterator<Item = Scope>, Rejection> {
    let latest = room
        .activities()
        .iter()
        .rfind(|activity| activity.pairs().is_some())
        .ok_or(Rejection::NotNow)?;
    Ok(latest.scopes())
}

impl PairSheet {
    /// For each part, whether its key is out.
    pub fn keys(room: &Room) -> Result<Vec<bool>, Rejection> {
        Ok(parts(room)?.map(|scope| room.is_revealed(scope)).collect())
    }

    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Result<Self, Rejection> {
        let part = |scope| {
            let games = room[seat]
                .games
                .iter()
                .map(|&game| &room[game])
                .filter(|game| game.scope() == scope);
            SheetPart {
                scope,
                has_key: room.is_revealed(scope),
                rule: room.written(seat, scope).map(|writing| writing.text.clone()),
                games: games.filter_map(|game| SheetGame::of(room, game, seat, solvers)).collect(),
            }
        };
        Ok(Self { name: room[seat].name.clone(), parts: parts(room)?.map(part).collect() })
    }
}

impl SheetGame {
    fn of(room: &Room, game: &Game, seat: SeatId, solvers: &SolverSet) -> Option<Self> {
        let side = room.side_of(game, seat)?;
        let won = game.winner()? == side;
        let own_moves = game.moves.iter().filter(|played| won && played.made.side == side);
        let key = room.is_revealed(game.scope()).then(|| {
            let solver = solvers.of(game.board());
            let departure = mistakes(game, solver).next().map(|played| Departure {
                own: played.made.side == side,
                table: Tabletop::before(game, played.made.number as usize),
                take: played.made.take,
                better: solver.best_moves(&played.before),
            });
            AnswerKey {
                starter_should_win: solver.win_chance(game.position_after(0)) > 0.5,
                departure,
            }
        });
        Some(Self {
            setup: game.setup.clone(),
            opponent: Badge::of(room, game.players[side.other()]),
            started: game.first() == Some(side),
            won,
            trail: own_moves
                .map(|played| (played.before.piles().to_vec(), played.made.left.clone()))
                .collect(),
            key,
        })
    }
}

/// The game that breaks a student's rule, laid out move by move.
#[derive(Debug)]
pub(crate) struct BrokenRule {
    pub start: Vec<u16>,
    pub rule_starts: bool,
    /// Whether the rule made it, the move, and what it left.
    pub moves: Vec<(bool, Move, Vec<u16>)>,
    pub end: Vec<u16>,
    pub failure: Failure,
}

impl BrokenRule {
    pub fn of(setup: &Setup, game: Counterexample) -> Self {
        let (mut position, mut moves) = (game.start.clone(), Vec::new());
        for (index, take) in game.moves.into_iter().enumerate() {
            position = setup.board.after(&position, take);
            moves.push((
                index.is_multiple_of(2) == game.recipe_starts,
                take,
                position.piles().to_vec(),
            ));
        }
        let (start, end) = (game.start.piles().to_vec(), position.piles().to_vec());
        Self { start, rule_starts: game.recipe_starts, moves, end, failure: game.failure }
    }
}
