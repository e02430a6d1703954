//! One step of a recorded game, for students' eyes. It names teams, and never a student.

use super::{Badge, ChainLink, Explanation, GameView, Tabletop, teacher::replay::RecordedStep};
use crate::{
    nim::{Judgement, Move, Solver, Verdict},
    room::{BySide, Choice, Detail, Game, Mover, Room, Screening, Side},
    view::so_far::MOST_LINKS,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ScreeningView {
    pub at: Screening,
    /// The game as it stood before this step.
    pub game: GameView,
    pub moves: usize,
    /// What happened at this step. `None` at the end.
    pub chosen: Option<(Side, Choice)>,
    /// It is `None` unless the game's strategy has been revealed and verdicts were asked for.
    pub permit: Option<JudgingPermit>,
    pub is_secret: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct JudgingPermit {
    /// Partners who take turns to start have made no choice to judge.
    was_a_choice: bool,
}

#[derive(Debug, Default)]
pub(crate) struct StepVerdict {
    pub judgement: Option<Judgement>,
    /// The best moves, if this one was a mistake.
    pub better: Vec<Move>,
    pub picture: Option<Explanation>,
}

impl ScreeningView {
    pub(super) fn of(room: &Room, at: Screening) -> Self {
        let game = &room[at.game];
        let at = Screening { step: at.step.min(game.moves.len() + 1), ..at };
        let moves_made = at.step.saturating_sub(1);
        let is_at_end = at.step > game.moves.len();
        let recorded = RecordedStep::at(game, at.step);
        let is_secret = !room.is_revealed(game.scope());
        let was_a_choice = recorded.as_ref().is_some_and(|step| step.by != Mover::Rota);
        Self {
            at,
            game: GameView {
                sides: BySide(Side::BOTH.map(|side| unnamed_badge(room, game, side))),
                table: if is_at_end {
                    Tabletop::after(game, moves_made)
                } else {
                    Tabletop::before(game, at.step)
                },
                chain: ChainLink::latest(&game.moves[..moves_made], MOST_LINKS),
                watchers_said: None,
                countdown: None,
                ..GameView::of(room, game)
            },
            moves: game.moves.len(),
            chosen: recorded.map(|step| (step.side, step.choice)),
            permit: (!is_secret && at.detail != Detail::Nothing)
                .then_some(JudgingPermit { was_a_choice }),
            is_secret,
        }
    }

    /// The move to lift on the board.
    pub fn lifted(&self) -> Option<Move> {
        self.chosen?.1.take()
    }

    /// It is empty without the permit.
    pub fn judge(&self, solver: &Solver) -> StepVerdict {
        let Some(permit) = self.permit else { return StepVerdict::default() };
        let table = &self.game.table;
        let chosen = self.chosen.filter(|_| permit.was_a_choice);
        let judgement = chosen.map(|(_, choice)| choice.judge(solver, &table.position));
        let is_mistake = judgement.is_some_and(|judged| judged.verdict == Verdict::Mistake);
        let has_better = is_mistake && self.lifted().is_some();
        let wants_picture = self.at.detail == Detail::Pictures && self.chosen.is_some();
        StepVerdict {
            judgement,
            better: if has_better { solver.best_moves(&table.position) } else { Vec::new() },
            picture: wants_picture
                .then(|| Explanation::over(table, table.setup.board.lenses()[0], solver)),
        }
    }
}

fn unnamed_badge(room: &Room, game: &Game, side: Side) -> Badge {
    match game.players[side].seat() {
        Some(_) => Badge::lettered(side),
        None => Badge::in_game(room, game, side),
    }
}
