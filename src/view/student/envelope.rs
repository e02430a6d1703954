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
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct OpenedAnswers {
    /// How many answers there are. A choice of who starts is one, but is no part of the score.
    pub count: usize,
    moves: Vec<(Board, Position, Choice)>,
}

impl Envelope {
    pub(in crate::view) fn of(room: &Room, seat: SeatId) -> Self {
        let scope = Scope { activity: room.activity().id, part: 0 };
        let sealed = room.games_in(scope).flat_map(|game| game.answers_of(seat));
        if !room.is_revealed(scope) {
            return Self::Sealed(sealed.count());
        }
        let Some(latest) = sealed.max_by_key(|answer| answer.at) else {
            return Self::Opened(OpenedAnswers::default());
        };
        // The score is one of the two in the student's result: before the reveal, or since.
        let rules = room[latest.made.game].board().rule_set();
        let mut opened = OpenedAnswers::default();
        for game in room.games().iter().filter(|game| game.board().rule_set() == rules) {
            for answer in
                game.answers_of(seat).filter(|answer| answer.after_reveal == latest.after_reveal)
            {
                opened.count += 1;
                if answer.made.number > 0 {
                    opened.moves.push((
                        game.board().clone(),
                        answer.position.clone(),
                        answer.made.choice,
                    ));
                }
            }
        }
        Self::Opened(opened)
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
