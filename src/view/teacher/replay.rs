//! One step of a recorded game, for the teacher.

use crate::{
    insight::{Story, deciding_turn, judge_move, judge_order},
    nim::{Judgement, Look, Move, Solver, Verdict},
    room::Rejection,
    room::{
        BoardNames, Choice, Decision, DecisionKind, Game, GameId, Millis, Mover, Played, Room,
        Side, Stage, TurnRef, count_choices,
    },
    view::{Badge, Explanation, GameLine, GameView, LineUp, RecordedName, Tabletop},
};

#[derive(Debug)]
pub(crate) struct ReplayView {
    pub game: GameLine,
    pub board_names: BoardNames,
    pub line_ups: Vec<LineUp>,
    pub turn: TurnRef,
    /// 0 is the choice of order, then each move by its number, and then the end.
    pub step: usize,
    pub table: Tabletop,
    /// The choice of order, if it was a mistake and verdicts are on show.
    pub wrong_order: Option<WrongOrder>,
    pub moves: Vec<MoveLine>,
    /// `None` at the end, and until somebody has chosen who starts.
    pub chosen: Option<StepChoice>,
    /// The step of the loser's last mistake, in a game that was played to its end.
    pub deciding: Option<usize>,
    /// Whether it holds verdicts.
    pub judged: bool,
    pub undone: Vec<UndoneMove>,
    pub correctable: bool,
    /// It could be corrected, if one of its teams had not withdrawn.
    pub why_not_correctable: Option<Rejection>,
    /// The turn in progress, if students have to take it.
    pub live: Option<GameView>,
    pub can_ask_class: bool,
    /// The projector is not needed for games in play.
    pub can_project: bool,
    /// The explanation that is laid over the game, if one was asked for.
    pub overlay: Option<Explanation>,
    /// The note on this step, if it is starred.
    pub star: Option<String>,
    pub next_game: Option<GameId>,
    /// What each team had written as its plan by then.
    pub plans: Vec<(Badge, String)>,
    pub story: Option<Story>,
}

#[derive(Debug)]
pub(crate) struct WrongOrder {
    pub chooser: Badge,
    pub went_first: bool,
}

/// One move in the list of all the game's moves.
#[derive(Debug)]
pub(crate) struct MoveLine {
    pub mover: Badge,
    /// The coins that were left, or in a counting game the number that had been reached.
    pub faced: u32,
    pub take: Move,
    pub verdict: Option<Verdict>,
}

#[derive(Debug)]
pub(crate) struct UndoneMove {
    pub number: u32,
    pub mover: Badge,
    pub take: Move,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PlayedBy {
    Student(RecordedName),
    Teacher,
    Clock,
    Vote,
    Computer,
    /// Nobody: partners take it in turns to start.
    Rota,
}

/// The choice that was made at this step.
#[derive(Debug)]
pub(crate) struct StepChoice {
    pub mover: Badge,
    pub choice: Choice,
    pub by: PlayedBy,
    pub thinking: Option<Millis>,
    pub judgement: Option<Judgement>,
    /// The best moves, if this one was a mistake.
    pub better: Vec<Move>,
    /// What the move turned over.
    pub after: Option<Tabletop>,
    /// Empty if the side is not a team.
    pub team_said: Vec<AnswerGroup>,
    pub watchers_said: Vec<AnswerGroup>,
}

/// The students whose first answer at this step was the same.
#[derive(Debug)]
pub(crate) struct AnswerGroup {
    pub choice: Choice,
    pub verdict: Option<Verdict>,
    pub names: Vec<RecordedName>,
}

impl ReplayView {
    /// Without a solver it holds no verdicts. `lens` is a place in the board's list of lenses.
    pub fn of(
        room: &Room,
        game: &Game,
        step: usize,
        solver: Option<&Solver>,
        lens: Option<usize>,
    ) -> Self {
        let step = step.min(game.moves.len() + 1);
        let is_at_end = step > game.moves.len();
        let table = if is_at_end {
            Tabletop::after(game, game.moves.len())
        } else {
            Tabletop::before(game, step)
        };

        let moves: Vec<MoveLine> =
            game.moves.iter().map(|played| MoveLine::of(room, game, played, solver)).collect();
        let deciding = solver.and_then(|solver| deciding_turn(game, solver));
        let chosen = StepChoice::at(room, game, step, solver);
        let judgement = chosen.as_ref().and_then(|chosen| chosen.judgement);
        let is_real_choice = judgement.is_some_and(|judgement| judgement.is_informative());
        let awaits_students = game.is_running() && game.players[game.to_act()].is_students();
        Self {
            game: GameLine::of(room, game),
            board_names: room.board_names(),
            line_ups: LineUp::of_game(room, game),
            star: room
                .highlights()
                .find(|own| (own.game, own.step) == (game.id, step))
                .map(|own| own.note.clone()),
            next_game: room.games()[game.id.index() + 1..]
                .iter()
                .find(|next| next.set_aside.is_none())
                .map(|next| next.id),
            plans: plans_during(room, game),
            story: solver.map(|solver| Story::of(game, solver)),
            turn: game.turn_ref(),
            step,
            overlay: overlay(&table, solver, lens),
            table,
            wrong_order: solver.and_then(|solver| WrongOrder::of(room, game, solver)),
            moves,
            chosen,
            deciding: deciding.map(|number| number as usize),
            judged: solver.is_some(),
            undone: game.undone.iter().map(|played| UndoneMove::of(room, game, played)).collect(),
            correctable: room.correctable(game.id).is_ok(),
            why_not_correctable: room.correctable(game.id).err().filter(|why| {
                matches!(
                    why,
                    Rejection::TeamWithdrawn
                        | Rejection::FriendlyIsOver
                        | Rejection::RematchHasBegun
                )
            }),
            live: awaits_students.then(|| GameView::of(room, game)),
            can_ask_class: is_real_choice && room.can_overlay(),
            can_project: room.can_overlay(),
        }
    }

    pub fn last_step(&self) -> usize {
        self.moves.len() + 1
    }

    /// The move to lift on the board.
    pub fn lifted(&self) -> Option<Move> {
        self.chosen.as_ref()?.choice.take()
    }

    pub fn is_at_deciding_move(&self) -> bool {
        self.deciding == Some(self.step)
    }

    pub fn winner(&self) -> Option<&Badge> {
        Some(&self.game.sides[self.game.winner()?])
    }

    /// The sides to which the teacher could award the game.
    pub fn sides_that_have_not_won(&self) -> impl Iterator<Item = Side> {
        let winner = self.game.winner();
        Side::BOTH.into_iter().filter(move |&side| winner != Some(side))
    }
}

fn plans_during(room: &Room, game: &Game) -> Vec<(Badge, String)> {
    let draw = room[game.activity].tournament().and_then(|tournament| tournament.draw.as_ref());
    let round = match (game.stage, draw) {
        (Stage::Match { fixture }, Some(draw)) => draw.schedule.fixtures[fixture].round,
        (Stage::Friendly { round }, _) => round,
        _ => usize::MAX,
    };
    let plan_of = |side| {
        let plans = room.plans_of(game.activity, game.players[side].team()?);
        let (_, plan) = plans
            .filter(|&(written_for, _)| written_for <= round)
            .max_by_key(|&(written_for, _)| written_for)?;
        Some((Badge::in_game(room, game, side), plan.text.clone()))
    };
    Side::BOTH.into_iter().filter_map(plan_of).collect()
}

fn overlay(table: &Tabletop, solver: Option<&Solver>, lens: Option<usize>) -> Option<Explanation> {
    let lens = *table.setup.board.lenses().get(lens?)?;
    Some(Explanation::over(table, lens, solver?))
}

impl WrongOrder {
    fn of(room: &Room, game: &Game, solver: &Solver) -> Option<Self> {
        let is_wrong = judge_order(game, solver)?.verdict == Verdict::Mistake;
        is_wrong.then(|| Self {
            chooser: Badge::in_game(room, game, game.chooser),
            went_first: game.first() == Some(game.chooser),
        })
    }
}

impl MoveLine {
    fn of(room: &Room, game: &Game, played: &Played, solver: Option<&Solver>) -> Self {
        let left = played.before.coins();
        Self {
            mover: Badge::in_game(room, game, played.made.side),
            faced: match game.setup.look {
                Look::Counting => game.position_after(0).coins() - left,
                _ => left,
            },
            take: played.made.take,
            verdict: solver.map(|solver| judge_move(played, solver).verdict),
        }
    }
}

impl UndoneMove {
    fn of(room: &Room, game: &Game, played: &Played) -> Self {
        Self {
            number: played.made.number,
            mover: Badge::in_game(room, game, played.made.side),
            take: played.made.take,
        }
    }
}

impl PlayedBy {
    fn of(room: &Room, mover: Mover) -> Self {
        match mover {
            Mover::Seat(seat) => Self::Student(RecordedName::of(room, seat)),
            Mover::Teacher => Self::Teacher,
            Mover::Clock => Self::Clock,
            Mover::Vote => Self::Vote,
            Mover::Rota => Self::Rota,
            Mover::Computer => Self::Computer,
        }
    }
}

/// What the record holds for one step, whether that is the choice of order or a move.
pub(in crate::view) struct RecordedStep {
    pub side: Side,
    pub choice: Choice,
    pub by: Mover,
    thinking: Option<Millis>,
}

impl RecordedStep {
    pub fn at(game: &Game, step: usize) -> Option<Self> {
        if step == 0 {
            let (first, by) = game.order?;
            let choice = Choice::First(first == game.chooser);
            return Some(Self { side: game.chooser, choice, by, thinking: None });
        }
        let made = &game.moves.get(step - 1)?.made;
        Some(Self {
            side: made.side,
            choice: Choice::Take(made.take),
            by: made.by,
            thinking: Some(made.thinking),
        })
    }
}

impl StepChoice {
    fn at(room: &Room, game: &Game, step: usize, solver: Option<&Solver>) -> Option<Self> {
        let RecordedStep { side, choice, by, thinking } = RecordedStep::at(game, step)?;
        let mover = Badge::in_game(room, game, side);
        let is_move = step > 0;
        let position = game.position_after(step.saturating_sub(1));

        let judgement = match solver {
            Some(solver) if by != Mover::Rota => Some(choice.judge(solver, position)),
            _ => None,
        };
        let is_mistake = judgement.is_some_and(|judgement| judgement.verdict == Verdict::Mistake);
        let better = match solver {
            Some(solver) if is_move && is_mistake => solver.best_moves(position),
            _ => Vec::new(),
        };

        let mut from_team = Vec::new();
        let mut from_watchers = Vec::new();
        for decision in &game.decisions {
            let is_here = decision.made.number as usize == step && decision.position == *position;
            if !is_here || !decision.counts() {
                continue;
            }
            // After an undo, the other side may have come to the same move.
            let is_from_team = mover.player.takes_in(decision.team);
            match decision.made.kind {
                DecisionKind::Move | DecisionKind::Suggestion if is_from_team => {
                    from_team.push(decision);
                }
                DecisionKind::Answer => from_watchers.push(decision),
                DecisionKind::Move | DecisionKind::Suggestion | DecisionKind::Debrief => {}
            }
        }

        Some(Self {
            mover,
            choice,
            by: PlayedBy::of(room, by),
            thinking,
            judgement,
            better,
            after: (is_move && game.board().has_chance()).then(|| Tabletop::after(game, step)),
            team_said: group_answers(room, &from_team, solver),
            watchers_said: group_answers(room, &from_watchers, solver),
        })
    }
}

/// The commonest answer first. The decisions were all made at one position.
fn group_answers(
    room: &Room,
    decisions: &[&Decision],
    solver: Option<&Solver>,
) -> Vec<AnswerGroup> {
    let mut groups = Vec::new();
    for (choice, _) in count_choices(decisions.iter().map(|decision| decision.made.choice)) {
        let alike = decisions.iter().filter(|decision| decision.made.choice == choice);
        groups.push(AnswerGroup {
            choice,
            verdict: solver.map(|solver| choice.judge(solver, &decisions[0].position).verdict),
            names: alike.map(|decision| RecordedName::of(room, decision.made.seat)).collect(),
        });
    }
    groups
}
