//! The review's recorded games, and the moments of them that the teacher has starred.

use crate::{
    insight::{SolverSet, Story},
    room::{Choice, Game, Room},
    view::{GameLine, Tabletop, teacher::replay::RecordedStep},
};

#[derive(Debug)]
pub(crate) struct ReviewedGame {
    pub line: GameLine,
    pub story: Story,
    /// The pieces at the move that decided it.
    pub deciding_table: Option<Tabletop>,
    pub is_starred: bool,
}

impl ReviewedGame {
    pub(super) fn of(room: &Room, game: &Game, solvers: &SolverSet) -> Self {
        let story = Story::of(game, solvers.of(game.board()));
        let deciding = story.plot.and_then(|plot| plot.deciding);
        Self {
            line: GameLine::of(room, game),
            deciding_table: deciding.map(|step| Tabletop::before(game, step)),
            is_starred: room.highlights().any(|highlight| highlight.game == game.id),
            story,
        }
    }

    /// The step that is most worth looking at.
    pub fn key_step(&self) -> usize {
        self.story.plot.and_then(|plot| plot.deciding).unwrap_or(0)
    }
}

#[derive(Debug)]
pub(crate) struct StarredMoment {
    pub game: GameLine,
    pub step: usize,
    pub table: Tabletop,
    /// A game's end stands for its last move. It is `None` before anything has been chosen.
    pub choice: Option<Choice>,
    pub note: String,
}

impl StarredMoment {
    pub(super) fn all(room: &Room) -> Vec<Self> {
        let mut all = Vec::new();
        for highlight in room.highlights() {
            let game = &room[highlight.game];
            let step = highlight.step.min(game.moves.len() + 1);
            all.push(Self {
                game: GameLine::of(room, game),
                step,
                table: Tabletop::before(game, step.min(game.moves.len())),
                choice: RecordedStep::at(game, step.min(game.moves.len()))
                    .map(|recorded| recorded.choice),
                note: highlight.note.clone(),
            });
        }
        all
    }
}
