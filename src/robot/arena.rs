//! Plays robots against each other. Each is run once at each turn that it meets, and its answer is remembered.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{Loss, Program, Robot};
use crate::nim::{Board, Move, Position};

/// One whole game.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Bout {
    /// Each is a robot's place in the heat, or `None` for the computer. The first has the first move.
    pub players: [Option<usize>; 2],
    pub start: Vec<u16>,
    pub moves: Vec<Move>,
    pub first_won: bool,
    pub loss: Loss,
}

/// A turn's place in [`Arena::turns`].
type TurnId = usize;

pub(super) struct Arena<'a> {
    board: &'a Board,
    robots: Vec<Option<Robot<'a>>>,
    /// Each has its position and the take that led to it, and says whether the game is over.
    turns: Vec<(Position, u16, bool)>,
    turn_ids: HashMap<(Position, u16), TurnId>,
    answers: Vec<HashMap<TurnId, Answer>>,
}

/// A move, and the turn that it leads to.
type Answer = Result<(Move, TurnId), Loss>;

impl<'a> Arena<'a> {
    pub fn new(board: &'a Board, programs: &'a [Option<Program>]) -> Self {
        Self {
            board,
            robots: programs
                .iter()
                .map(|program| Some(Robot::new(program.as_ref()?, board)))
                .collect(),
            turns: Vec::new(),
            turn_ids: HashMap::default(),
            answers: vec![HashMap::default(); programs.len()],
        }
    }

    pub fn has(&self, robot: usize) -> bool {
        self.robots[robot].is_some()
    }

    pub fn turn(&mut self, position: Position, they_took: u16) -> TurnId {
        *self.turn_ids.entry((position, they_took)).or_insert_with_key(|(position, _)| {
            self.turns.push((position.clone(), they_took, self.board.is_over(position)));
            self.turns.len() - 1
        })
    }

    fn answer(&mut self, robot: usize, turn: TurnId) -> Answer {
        if let Some(&known) = self.answers[robot].get(&turn) {
            return known;
        }
        let (position, they_took, _) = self.turns[turn].clone();
        // A robot that does not ask what was taken thinks only once about each position.
        let noticed = self.robots[robot].as_ref().ok_or(Loss::Fault)?.notices(they_took);
        if noticed != they_took {
            let plain = self.turn(position, noticed);
            let answer = self.answer(robot, plain);
            self.answers[robot].insert(turn, answer);
            return answer;
        }
        let take = self.robots[robot].as_mut().ok_or(Loss::Fault)?.choose(&position, they_took);
        let answer =
            take.map(|take| (take, self.turn(self.board.after(&position, take), take.amount())));
        self.answers[robot].insert(turn, answer);
        answer
    }

    /// Gives the winner's place in `players`, and how the other lost. It is `None` if both are missing.
    pub fn play(
        &mut self,
        players: [usize; 2],
        opening: TurnId,
        mut note: impl FnMut(Move),
    ) -> Option<(usize, Loss)> {
        match players.map(|robot| self.has(robot)) {
            [false, false] => return None,
            [true, true] => {}
            [_, has_second] => return Some((usize::from(has_second), Loss::Fault)),
        }
        let (mut turn, mut side) = (opening, 0);
        while let (.., false) = self.turns[turn] {
            match self.answer(players[side], turn) {
                Ok((take, next)) => {
                    note(take);
                    (turn, side) = (next, 1 - side);
                }
                Err(loss) => return Some((1 - side, loss)),
            }
        }
        Some((if self.board.last_loses() { side } else { 1 - side }, Loss::Outplayed))
    }

    pub fn record(&mut self, players: [usize; 2], start: &[u16]) -> Option<Bout> {
        let opening = self.turn(self.board.position_of(start), 0);
        let mut moves = Vec::new();
        let (winner, loss) = self.play(players, opening, |take| moves.push(take))?;
        Some(Bout {
            players: players.map(Some),
            start: start.to_vec(),
            moves,
            first_won: winner == 0,
            loss,
        })
    }
}
