//! One moment of a recorded game, for the teacher.

use crate::{
    nim::{Judgement, Move, Solver, Verdict},
    room::{Choice, DecisionKind, Game, Millis, Mover, Room, Side, TurnRef, count_choices},
    view::{Explanation, GameLine, GameView, Tabletop},
};

#[derive(Debug)]
pub(crate) struct ReplayView {
    pub game: GameLine,
    pub turn: TurnRef,
    /// 0 is the choice of order, then each move by its number, and then the end.
    pub step: usize,
    pub table: Tabletop,
    pub strip: Vec<Chip>,
    pub moment: Option<StepChoice>,
    /// The number of the last mistake.
    pub deciding: Option<usize>,
    pub judged: bool,
    pub undone: Vec<(u32, Side, Move)>,
    pub correctable: bool,
    /// The turn in progress, if students have to take it.
    pub live: Option<GameView>,
    pub can_ask_class: bool,
    /// The explanation that is laid over the game, if one was asked for.
    pub overlay: Option<Explanation>,
}

#[derive(Debug)]
pub(crate) struct Chip {
    pub side: Side,
    pub coins: u32,
    pub take: Move,
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Hand {
    Student(String),
    Teacher,
    Clock,
    Computer,
    Rota,
}

/// The choice that was made at this step.
#[derive(Debug)]
pub(crate) struct StepChoice {
    pub side: Side,
    pub choice: Choice,
    pub hand: Hand,
    pub thinking: Option<Millis>,
    pub judgement: Option<Judgement>,
    /// What would have been best, where that is worth saying.
    pub best: Vec<Move>,
    /// What the move turned over.
    pub after: Option<Tabletop>,
    pub voices: Vec<Voice>,
}

/// A student's first answer at this turn.
#[derive(Debug)]
pub(crate) struct Voice {
    pub name: String,
    pub watching: bool,
    pub choice: Choice,
    pub verdict: Option<Verdict>,
}

impl ReplayView {
    /// Without a solver it holds no verdicts.
    pub fn of(
        room: &Room,
        game: &Game,
        step: usize,
        solver: Option<&Solver>,
        lens: Option<usize>,
    ) -> Self {
        let step = step.min(game.moves.len() + 1);
        let strip: Vec<Chip> = game
            .moves
            .iter()
            .map(|played| Chip {
                side: played.made.side,
                coins: played.before.coins(),
                take: played.made.take,
                verdict: solver
                    .map(|solver| solver.judge(&played.before, played.made.take).verdict),
            })
            .collect();
        let last_mistake = strip.iter().rposition(|chip| chip.verdict == Some(Verdict::Mistake));
        let mut table = Tabletop::after(game, step.saturating_sub(1));
        if step <= game.moves.len() {
            table.last = None;
        }
        let lens = lens.and_then(|lens| game.board().lenses().get(lens).copied());
        let overlay = solver.zip(lens).map(|(solver, lens)| {
            let takes: Vec<u16> = table.takes.iter().map(|&(_, amount)| amount).collect();
            let picture = solver.picture(lens, &table.position, &takes);
            Explanation { setup: game.setup.clone(), picture, after: None }
        });
        let is_real_choice = step
            .checked_sub(1)
            .and_then(|index| strip.get(index))
            .is_some_and(|chip| chip.verdict.is_some_and(|verdict| verdict != Verdict::NoChoice));
        Self {
            game: GameLine::of(room, game),
            overlay,
            can_ask_class: is_real_choice && room.can_debrief(),
            turn: game.turn_ref(),
            step,
            table,
            strip,
            moment: StepChoice::at(room, game, step, solver),
            deciding: last_mistake.map(|index| index + 1),
            judged: solver.is_some(),
            undone: game.undone.iter().map(|p| (p.made.number, p.made.side, p.made.take)).collect(),
            correctable: room.correctable(game.id).is_ok(),
            live: (game.is_running() && game.players[game.to_act()].is_students())
                .then(|| GameView::of(room, game)),
        }
    }

    pub fn last_step(&self) -> usize {
        self.strip.len() + 1
    }

    /// The move to lift on the board.
    pub fn lifted(&self) -> Option<Move> {
        self.moment.as_ref().and_then(|moment| moment.choice.take())
    }
}

impl StepChoice {
    /// The team's voices or the spectators', grouped by what they said, the commonest first.
    pub fn voices_by_choice(&self, watching: bool) -> Vec<Vec<&Voice>> {
        let voices = || self.voices.iter().filter(|voice| voice.watching == watching);
        let group = |(choice, _)| voices().filter(|voice| voice.choice == choice).collect();
        count_choices(voices().map(|voice| voice.choice)).into_iter().map(group).collect()
    }

    fn at(room: &Room, game: &Game, step: usize, solver: Option<&Solver>) -> Option<Self> {
        let (side, choice, by, thinking) = match step.checked_sub(1) {
            None => {
                let (first, by) = game.order?;
                (game.chooser, Choice::First(first == game.chooser), by, None)
            }
            Some(index) => {
                let made = &game.moves.get(index)?.made;
                (made.side, Choice::Take(made.take), made.by, Some(made.thinking))
            }
        };
        let position = game.position_after(step.saturating_sub(1));
        let judge = |choice: Choice| solver.map(|solver| choice.judge(solver, position));
        let judgement = judge(choice).filter(|_| by != Mover::Rota);
        let wrong = step > 0 && judgement.is_some_and(|j| j.verdict == Verdict::Mistake);
        let here = game.decisions.iter().filter(|decision| {
            decision.counts()
                && decision.made.kind != DecisionKind::Debrief
                && decision.made.number as usize == step
                && decision.position == *position
        });
        let voices = here.map(|decision| Voice {
            name: room[decision.made.seat].name.clone(),
            watching: decision.made.kind == DecisionKind::Answer,
            choice: decision.made.choice,
            verdict: judge(decision.made.choice).map(|judgement| judgement.verdict),
        });
        Some(Self {
            side,
            choice,
            hand: match by {
                Mover::Seat(seat) => Hand::Student(room[seat].name.clone()),
                Mover::Teacher => Hand::Teacher,
                Mover::Clock => Hand::Clock,
                Mover::Rota => Hand::Rota,
                Mover::Computer => Hand::Computer,
            },
            thinking,
            judgement,
            best: solver
                .filter(|_| wrong)
                .map(|solver| solver.best_moves(position))
                .unwrap_or_default(),
            after: (step > 0 && game.board().has_chance()).then(|| Tabletop::after(game, step)),
            voices: voices.collect(),
        })
    }
}
