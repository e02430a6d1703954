//! A student's record sheet from the pairs lesson. It gives no verdict until the answer key is out.

use crate::{
    insight::{SolverSet, mistakes},
    nim::{Move, Setup, Solver},
    room::{Activity, Game, Mover, Player, Rejection, Room, Scope, SeatId, Side},
    view::{Badge, Explanation, Tabletop},
};

#[derive(Debug)]
pub(crate) struct PairSheet {
    pub name: String,
    /// In a game on the sheet, or in the first to come. A student can have had both opponents.
    pub plays_partner: bool,
    pub plays_computer: bool,
    /// The first part, and any later one that has a finished game or an answer key.
    pub parts: Vec<SheetPart>,
}

#[derive(Debug)]
pub(crate) struct SheetPart {
    pub scope: Scope,
    pub rule: Option<String>,
    /// The student can teach their rule to a robot.
    pub has_robot: bool,
    pub games: Vec<SheetGame>,
    /// The winning rule, once the answer key is out.
    pub strategy: Option<Explanation>,
}

#[derive(Debug)]
pub(crate) struct SheetGame {
    pub setup: Setup,
    pub opponent: Badge,
    /// `None` if it was awarded before that was settled.
    pub started: Option<bool>,
    pub won: bool,
    pub awarded: bool,
    /// Each of the winner's turns. Empty if a partner won, whose own sheet has them, and after an
    /// award, since they led to no win.
    pub trail: Vec<TrailStep>,
    pub key: Option<AnswerKey>,
}

#[derive(Debug)]
pub(crate) struct TrailStep {
    pub faced: Vec<u16>,
    pub left: Vec<u16>,
}

#[derive(Debug)]
pub(crate) struct AnswerKey {
    pub starter_should_win: bool,
    /// `None` for a game that was awarded.
    pub play: Option<JudgedPlay>,
}

#[derive(Debug)]
pub(crate) struct JudgedPlay {
    /// The order was the student's choice, and not the rota's.
    pub chose_order: bool,
    pub student_should_win: bool,
    pub first_mistake: Option<FirstMistake>,
}

/// The first move that gave up a won position.
#[derive(Debug)]
pub(crate) struct FirstMistake {
    pub is_own: bool,
    pub table: Tabletop,
    pub take: Move,
    pub better: Vec<Move>,
}

pub(in crate::view) fn latest_pairs_lesson(room: &Room) -> Result<&Activity, Rejection> {
    room.activities()
        .iter()
        .rfind(|activity| activity.pairs().is_some())
        .ok_or(Rejection::NotInThisActivity)
}

impl PairSheet {
    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Result<Self, Rejection> {
        let lesson = latest_pairs_lesson(room)?;
        let parts: Vec<SheetPart> = lesson
            .scopes()
            .map(|scope| SheetPart::of(room, seat, scope, solvers))
            .filter(|part| part.is_first() || !part.games.is_empty() || part.strategy.is_some())
            .collect();
        let games = parts.iter().flat_map(|part| &part.games);
        let mut against_computer: Vec<bool> =
            games.map(|game| game.opponent.player == Player::Computer).collect();
        let is_alone = lesson.pairs().is_some_and(|pairs| pairs.partner(seat).is_none());
        if against_computer.is_empty() {
            against_computer.push(lesson.begun && is_alone);
        }
        Ok(Self {
            name: room[seat].name.clone(),
            plays_partner: against_computer.contains(&false),
            plays_computer: against_computer.contains(&true),
            parts,
        })
    }
}

impl SheetPart {
    fn of(room: &Room, seat: SeatId, scope: Scope, solvers: &SolverSet) -> Self {
        let own_games = room.solo_games(seat);
        let games = own_games
            .filter(|game| game.scope() == scope)
            .filter_map(|game| SheetGame::of(room, game, seat, solvers))
            .collect();
        let has_robot = room.open_robot_setup(scope, seat).is_ok();
        let rule = room.written(seat, scope).map(|writing| writing.text.clone());
        let explain = |setup: Setup| {
            Explanation::of(&setup, setup.board.plainest_chapter(), solvers.of(&setup.board))
        };
        let strategy = room.setups_in(scope).pop().filter(|_| room.is_revealed(scope)).map(explain);
        Self { scope, rule, has_robot, games, strategy }
    }

    pub fn is_first(&self) -> bool {
        self.scope.part == 0
    }

    /// Counted from 1.
    pub fn number(&self) -> usize {
        self.scope.part + 1
    }
}

impl SheetGame {
    /// `None` for a game that has no winner.
    fn of(room: &Room, game: &Game, seat: SeatId, solvers: &SolverSet) -> Option<Self> {
        let side = room.side_of(game, seat)?;
        let winner = game.winner()?;
        let won = winner == side;
        let has_trail = !game.is_awarded() && (won || game.players[winner] == Player::Computer);
        let has_key = room.is_revealed(game.scope());
        Some(Self {
            setup: game.setup.clone(),
            opponent: Badge::of(room, game.players[side.other()]),
            started: game.first().map(|first| first == side),
            won,
            awarded: game.is_awarded(),
            trail: if has_trail { trail(game, winner) } else { Vec::new() },
            key: has_key.then(|| AnswerKey::of(game, side, solvers.of(game.board()))),
        })
    }
}

fn trail(game: &Game, side: Side) -> Vec<TrailStep> {
    let own_moves = game.moves.iter().filter(|played| played.made.side == side);
    own_moves
        .map(|played| TrailStep {
            faced: played.before.piles().to_vec(),
            left: played.made.left.clone(),
        })
        .collect()
}

impl AnswerKey {
    fn of(game: &Game, side: Side, solver: &Solver) -> Self {
        let starter_should_win = solver.win_chance(game.position_after(0)) > 0.5;
        let is_judged = !game.is_awarded();
        let play = is_judged.then(|| JudgedPlay::of(game, side, starter_should_win, solver));
        Self { starter_should_win, play }
    }
}

impl JudgedPlay {
    fn of(game: &Game, side: Side, starter_should_win: bool, solver: &Solver) -> Self {
        let student_started = game.first() == Some(side);
        let first_mistake = mistakes(game, solver).next().map(|played| FirstMistake {
            is_own: played.made.side == side,
            table: Tabletop::before(game, played.made.number as usize),
            take: played.made.take,
            better: solver.best_moves(&played.before),
        });
        Self {
            chose_order: game.order.is_some_and(|(_, by)| by != Mover::Rota),
            student_should_win: student_started == starter_should_win,
            first_mistake,
        }
    }
}
