//! A student's answers in a tournament. Whether they were right is sealed until the reveal.

use crate::{
    insight::{Score, SolverSet},
    nim::{Board, Position},
    room::{Choice, Room, Scope, SeatId},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Envelope {
    /// Every answer is counted. To count only those that could be wrong would give hints.
    Sealed(usize),
    Opened(OpenedAnswers),
}

/// Permission to judge a student's own answers. Only a reveal makes one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OpenedAnswers {
    /// How many answers were sealed.
    pub count: usize,
    moves: Vec<(Board, Position, Choice)>,
}

impl Envelope {
    pub(in crate::view) fn of(room: &Room, seat: SeatId) -> Self {
        let scope = Scope { activity: room.activity().id, part: 0 };
        let is_revealed = room.is_revealed(scope);
        let mut count = 0;
        let mut opened = Vec::new();
        for game in room.games_in(scope) {
            for answer in game.answers_of(seat) {
                count += 1;
                // As in the review, a choice of who starts is no part of the score.
                if is_revealed && answer.made.number > 0 {
                    opened.push((
                        game.board().clone(),
                        answer.position.clone(),
                        answer.made.choice,
                    ));
                }
            }
        }
        if is_revealed {
            Self::Opened(OpenedAnswers { count, moves: opened })
        } else {
            Self::Sealed(count)
        }
    }
}

impl OpenedAnswers {
    /// The boards that [`Self::score`] needs solvers for.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards: Vec<Board> = self.moves.iter().map(|(board, ..)| board.clone()).collect();
        boards.dedup();
        boards
    }

    pub fn score(&self, solvers: &SolverSet) -> Score {
        let answers = self.moves.iter();
        answers.map(|(board, position, choice)| choice.judge(solvers.of(board), position)).collect()
    }
}
