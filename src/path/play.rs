//! One learner at one level: what they can do, and what the computer does about it.

use std::collections::BTreeMap;

use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Deserialize, Serialize};

use super::{Goal, Level};
use crate::{
    map::{Attempt, BlankMap, Challenge, MapFault, Milestone, Piles, Worksheet},
    nim::{IllegalMove, Move, Position, Setup, Solver},
};

/// All that is remembered of a visit to a level. It is stored, so add to it and never change it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    pub level: String,
    /// How many acts there have been. A form names it, so that a double tap does nothing new.
    pub step: u32,
    /// The number of the try at the last star, if that is what is being played.
    pub star_try: Option<u16>,
    /// The place of the start that is on the table.
    pub round: usize,
    pub(super) game: Game,
    pub(super) last_loss: Option<Game>,
    /// Since the last win.
    pub losses: u16,
    /// How many hints have been given on this start.
    pub hints: usize,
    /// There has been a hint, an undo or a correction.
    pub is_helped: bool,
    /// The game has just been taken back to the move where it turned.
    pub is_rewound: bool,
    pub(super) map: MapWork,
    /// The losses and the hints at levels that were left unfinished, by their ids.
    pub(super) unfinished: BTreeMap<String, (u16, usize)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Game {
    /// Whether the learner chose to start, where they have a choice.
    first: Option<bool>,
    /// Those of both sides.
    moves: Vec<Move>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct MapWork {
    marks: Vec<(Piles, bool)>,
    challenge: Option<Challenge>,
    is_sound: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Act {
    /// Chooses whether to go first.
    Order(bool),
    Take(Move),
    Undo,
    /// Goes back to the move where a lost game turned.
    Rewind,
    Again,
    Hint,
    /// Goes on to the next start.
    Next,
    TryForStar,
    Map(Vec<Attempt>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PathFault {
    Illegal(IllegalMove),
    Map(MapFault),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    ChoosingOrder,
    Playing,
    Mapping,
    Lost,
    /// There is another start to come.
    RoundWon,
    Passed,
}

/// A run that has been checked against its level.
#[derive(Debug)]
pub(crate) struct Play {
    pub level: &'static Level,
    pub run: Run,
    pub goal: Goal,
    pub rounds: usize,
    pub setup: Setup,
    pub solver: Solver,
}

/// A position that the learner had to move from, and what they did.
pub(super) struct Turn {
    /// How many moves came before it.
    moves_before: usize,
    pub position: Position,
    take: Option<Move>,
}

/// Reading.
impl Play {
    /// A hint sends a learner to a smaller level, so what they had been through here is taken up again.
    pub(super) fn fresh(level: &'static Level, left: Option<&Self>) -> Self {
        let mut unfinished = left.map(|left| left.run.unfinished.clone()).unwrap_or_default();
        if let Some(Self { run, .. }) =
            left.filter(|left| left.stage() != Stage::Passed && left.run.star_try.is_none())
        {
            unfinished.insert(run.level.clone(), (run.losses, run.hints));
        }
        let (losses, hints) = unfinished.remove(&level.id).unwrap_or_default();
        unfinished.retain(|_, so_far| *so_far != (0, 0));
        Self::at(
            level,
            Run {
                level: level.id.clone(),
                losses,
                hints,
                is_helped: hints > 0,
                unfinished,
                ..Run::default()
            },
        )
    }

    /// It is `None` if the run does not fit its level, as one from an edited cookie may not.
    pub(super) fn resume(run: &Run) -> Option<Self> {
        let play = Self::at(Level::find(&run.level)?, run.clone());
        let games = [Some(&run.game), run.last_loss.as_ref()];
        let are_legal = games
            .into_iter()
            .flatten()
            .all(|game| play.positions_in(game).len() > game.moves.len());
        let is_on_map =
            |piles: &Piles| play.blank_map().is_some_and(|blank| blank.place_of(piles).is_some());
        let mut mapped = run
            .map
            .marks
            .iter()
            .map(|(piles, _)| piles)
            .chain(run.map.challenge.iter().map(Challenge::at));
        (are_legal && run.round < play.rounds && mapped.all(is_on_map)).then_some(play)
    }

    fn at(level: &'static Level, run: Run) -> Self {
        let (goal, starts) = match run.star_try {
            Some(number) => (Goal::Win, level.series().star_try(number)),
            None => (level.goal, level.starts.clone()),
        };
        let setup = starts.get(run.round).unwrap_or(&starts[0]).clone();
        Self { level, run, goal, rounds: starts.len(), solver: Solver::new(&setup.board), setup }
    }

    /// Whether the learner makes the first move. It is `None` until they have chosen.
    pub fn starts(&self) -> Option<bool> {
        self.starts_in(&self.run.game)
    }

    fn starts_in(&self, game: &Game) -> Option<bool> {
        if self.goal == Goal::Win { game.first } else { Some(true) }
    }

    pub fn moves(&self) -> &[Move] {
        &self.run.game.moves
    }

    /// The start, and what each move left. It stops short at a move that is against the rules.
    fn positions_in(&self, game: &Game) -> Vec<Position> {
        let board = &self.setup.board;
        let mut positions = vec![board.start()];
        for (number, &take) in game.moves.iter().enumerate() {
            if board.check(&positions[number], take).is_err() {
                break;
            }
            positions.push(board.after(&positions[number], take));
        }
        positions
    }

    pub fn position(&self) -> Position {
        self.positions_in(&self.run.game).swap_remove(self.moves().len())
    }

    pub(super) fn turns_in(&self, game: &Game) -> Vec<Turn> {
        let own = self.positions_in(game).into_iter().enumerate();
        own.skip(usize::from(self.starts_in(game) == Some(false)))
            .step_by(2)
            .map(|(moves_before, position)| Turn {
                moves_before,
                position,
                take: game.moves.get(moves_before).copied(),
            })
            .collect()
    }

    /// What the learner has left the computer to move from, in order.
    pub fn positions_left(&self) -> Vec<Position> {
        let turns = self.turns_in(&self.run.game).into_iter();
        turns.filter_map(|turn| Some(self.setup.board.after(&turn.position, turn.take?))).collect()
    }

    pub(super) fn is_gold(&self, position: &Position) -> bool {
        self.solver.is_lost(position.piles(), 0)
    }

    pub fn stage(&self) -> Stage {
        let is_decided = match self.goal {
            Goal::Map => return if self.run.map.is_sound { Stage::Passed } else { Stage::Mapping },
            _ if self.starts().is_none() => return Stage::ChoosingOrder,
            Goal::Puzzles => !self.moves().is_empty(),
            Goal::Win | Goal::WinGoingFirst => self.setup.board.is_over(&self.position()),
        };
        // The computer is perfect, so the learner has won just if their last move left a gold position.
        let has_won = || self.positions_left().last().is_some_and(|left| self.is_gold(left));
        let is_star_missed = self.run.star_try.is_some() && self.run.is_helped;
        match is_decided {
            false => Stage::Playing,
            true if !has_won() => Stage::Lost,
            true if self.run.round + 1 < self.rounds && !is_star_missed => Stage::RoundWon,
            true => Stage::Passed,
        }
    }

    /// Whether the last star is still at stake.
    pub fn is_for_star(&self) -> bool {
        self.run.star_try.is_some() && !self.run.is_helped
    }

    pub fn can_undo(&self) -> bool {
        self.stage() == Stage::Playing && self.run.game != Game::default()
    }

    pub fn blank_map(&self) -> Option<BlankMap> {
        BlankMap::of(&self.setup).filter(|_| self.goal == Goal::Map)
    }

    pub fn worksheet(&self) -> Worksheet {
        let mut sheet = Worksheet::default();
        sheet.marks.extend(self.run.map.marks.iter().cloned());
        sheet.challenge.clone_from(&self.run.map.challenge);
        sheet
    }
}

/// Acting.
impl Play {
    /// The play after the act. An act that does not fit the stage changes nothing.
    /// `next_try` is the number that a new try at the last star would have.
    pub(super) fn after(mut self, act: Act, next_try: u16) -> Result<Self, PathFault> {
        let stage = self.stage();
        let was_rewound = std::mem::take(&mut self.run.is_rewound);
        match (act, stage) {
            (Act::Order(first), Stage::ChoosingOrder) => {
                self.run.game.first = Some(first);
                if !first {
                    self.reply();
                }
            }
            (Act::Take(take), Stage::Playing) => self.take(take)?,
            (Act::Undo, _) if self.can_undo() => {
                let turns = self.turns_in(&self.run.game);
                self.go_back_to(turns.iter().rfind(|turn| turn.take.is_some()));
            }
            (Act::Rewind, Stage::Lost) => {
                let turns = self.turns_in(&self.run.game);
                self.go_back_to(
                    turns.iter().rfind(|turn| turn.take.is_some() && !self.is_gold(&turn.position)),
                );
                self.run.is_rewound = true;
            }
            (Act::Hint, Stage::ChoosingOrder | Stage::Playing | Stage::Lost)
                if self.has_more_hints() =>
            {
                self.run.hints += 1;
                self.run.is_helped = true;
            }
            (Act::Again, Stage::Lost) if self.run.star_try.is_some() => {
                return Ok(self.begun_afresh(Some(next_try)));
            }
            (Act::Again, Stage::Lost) => {
                self.run.game = Game::default();
                // A second answer to a puzzle may be no more than the one that is left.
                self.run.is_helped = self.run.hints > 0 || self.goal == Goal::Puzzles;
            }
            (Act::Again, _) => return Ok(self.begun_afresh(None)),
            (Act::TryForStar, _) => return Ok(self.begun_afresh(Some(next_try))),
            (Act::Next, Stage::RoundWon) => {
                let Run { level, step, star_try, round, is_helped, unfinished, .. } = self.run;
                let run = Run {
                    level,
                    step,
                    star_try,
                    round: round + 1,
                    is_helped,
                    unfinished,
                    ..Run::default()
                };
                return Ok(Self::at(self.level, run));
            }
            (Act::Map(attempts), Stage::Mapping) => {
                self.work_on_map(attempts).map_err(PathFault::Map)?
            }
            _ => self.run.is_rewound = was_rewound,
        }
        Ok(self)
    }

    fn begun_afresh(self, star_try: Option<u16>) -> Self {
        let Run { level, step, unfinished, .. } = self.run;
        Self::at(self.level, Run { level, step, star_try, unfinished, ..Run::default() })
    }

    fn take(&mut self, take: Move) -> Result<(), PathFault> {
        self.setup.board.check(&self.position(), take).map_err(PathFault::Illegal)?;
        self.run.game.moves.push(take);
        if self.goal != Goal::Puzzles || self.stage() == Stage::Lost {
            self.reply();
        }
        match self.stage() {
            Stage::Lost => {
                self.run.losses = self.run.losses.saturating_add(1);
                self.run.last_loss = Some(self.run.game.clone());
            }
            Stage::RoundWon | Stage::Passed => self.run.losses = 0,
            _ => {}
        }
        Ok(())
    }

    /// Where it cannot win, the computer moves at random, so that no one line beats it.
    fn reply(&mut self) {
        let (position, mut rng) =
            (self.position(), Xoshiro256PlusPlus::seed_from_u64(self.run.step.into()));
        let winning = self.solver.best_moves(&position).choose(&mut rng).copied();
        self.run
            .game
            .moves
            .extend(winning.or_else(|| self.setup.board.legal_moves(&position).choose(&mut rng)));
    }

    /// With no turn to go back to, it goes back to the choice of who starts.
    fn go_back_to(&mut self, turn: Option<&Turn>) {
        match turn {
            Some(turn) => self.run.game.moves.truncate(turn.moves_before),
            None => self.run.game = Game::default(),
        }
        self.run.is_helped = true;
    }

    fn work_on_map(&mut self, attempts: Vec<Attempt>) -> Result<(), MapFault> {
        let (blank, mut sheet) = (self.blank_map().ok_or(MapFault::NoMap)?, self.worksheet());
        for attempt in attempts {
            sheet.attempt(&blank, attempt)?;
        }
        self.run.is_helped |= sheet.corrections > 0;
        // A correction counts as a loss, so that a teacher can see who is stuck.
        self.run.losses = self.run.losses.saturating_add((sheet.corrections > 0).into());
        let is_sound = sheet.milestone >= Milestone::Sound;
        self.run.map = MapWork {
            marks: sheet.marks.into_iter().collect(),
            challenge: sheet.challenge,
            is_sound,
        };
        Ok(())
    }
}
