//! A question about a position: what would you do here?

use crate::{
    nim::{Move, Position, Setup, Solver, Take, Verdict},
    room::{Choice, Decision, Game, Rejection},
};

/// It holds its answer, so marking it needs no solver.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Puzzle {
    pub setup: Setup,
    pub position: Position,
    /// What the opponent has just done, if the question says.
    pub last: Option<Move>,
    /// All moves, or else one choice of who starts. There are none where every move loses.
    pub right: Vec<Choice>,
}

impl Puzzle {
    /// Asks for a move.
    pub fn at(setup: &Setup, position: &Position, solver: &Solver) -> Self {
        let can_win = !solver.best_moves(position).is_empty();
        let right = if can_win { solver.right_moves(position) } else { Vec::new() };
        Self::with_moves(setup, position, &right)
    }

    pub fn with_moves(setup: &Setup, position: &Position, right: &[Move]) -> Self {
        let right = right.iter().copied().map(Choice::Take).collect();
        Self { setup: setup.clone(), position: position.clone(), last: None, right }
    }

    /// Asks whether to go first or second. It is `None` where neither is wrong.
    pub fn of_order(setup: &Setup, solver: &Solver) -> Option<Self> {
        let going_first = solver.judge_order(true);
        let first = going_first.verdict != Verdict::Mistake;
        going_first.is_informative().then(|| Self::with_order(setup, first))
    }

    pub fn with_order(setup: &Setup, first: bool) -> Self {
        Self {
            right: vec![Choice::First(first)],
            ..Self::with_moves(setup, &setup.board.start(), &[])
        }
    }

    /// What a student was asked when they made this decision. It is `None` for an even choice of who starts.
    pub fn met_in(game: &Game, decision: &Decision, solver: &Solver) -> Option<Self> {
        match decision.made.choice {
            Choice::First(_) => Self::of_order(&game.setup, solver),
            Choice::Take(_) => Some(Self::at(&game.setup, &decision.position, solver)),
        }
    }

    pub fn is_about_order(&self) -> bool {
        matches!(self.right[..], [Choice::First(_)])
    }

    pub fn is_right(&self, choice: Choice) -> bool {
        self.right.contains(&choice)
    }

    pub fn right_moves(&self) -> impl Iterator<Item = Move> {
        self.right.iter().filter_map(|choice| choice.take())
    }

    /// Refuses a move against the rules, and an answer to the other sort of question.
    pub fn check(&self, choice: Choice) -> Result<(), Rejection> {
        match (choice, self.is_about_order()) {
            (Choice::First(_), true) => Ok(()),
            (Choice::Take(take), false) => {
                self.setup.board.check(&self.position, take).map_err(Rejection::Illegal)
            }
            _ => Err(Rejection::Stale),
        }
    }

    /// The opponent's move is shown on one pile, where habits answer it, and wherever it limits the next take.
    pub fn shown_last(&self) -> Option<Move> {
        let matters = self.position.piles().len() == 1 || *self.setup.board.take() == Take::Double;
        self.last.filter(|_| matters)
    }

    /// How many answers there are to choose from.
    pub fn choices(&self) -> usize {
        if self.is_about_order() { 2 } else { self.setup.board.legal_moves(&self.position).count() }
    }

    /// The chance that a guess is right.
    pub fn guess_rate(&self) -> f64 {
        self.right.len() as f64 / self.choices() as f64
    }
}

/// How a check's papers are stored. Each puzzle is some piles in an imagined game without chance.
pub(super) mod papers {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};

    use super::{Move, Puzzle, Setup};

    #[derive(Serialize, Deserialize)]
    struct Stored {
        setup: Setup,
        piles: Vec<u16>,
        last: Move,
        right: Vec<Move>,
    }

    pub fn serialize<S: Serializer>(papers: &[Vec<Puzzle>], to: S) -> Result<S::Ok, S::Error> {
        let store = |puzzle: &Puzzle| {
            let (setup, piles) = (puzzle.setup.clone(), puzzle.position.piles().to_vec());
            Some(Stored { setup, piles, last: puzzle.last?, right: puzzle.right_moves().collect() })
        };
        let stored: Option<Vec<Vec<Stored>>> =
            papers.iter().map(|paper| paper.iter().map(store).collect()).collect();
        stored.ok_or_else(|| S::Error::custom("a check's puzzle has no last move"))?.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<Puzzle>>, D::Error> {
        let load = |Stored { setup, piles, last, right }| Puzzle {
            last: Some(last),
            ..Puzzle::with_moves(&setup, &setup.board.position_with(&piles, last), &right)
        };
        let stored = Vec::<Vec<Stored>>::deserialize(from)?;
        Ok(stored.into_iter().map(|paper| paper.into_iter().map(load).collect()).collect())
    }
}
