//! A board, two sides and their moves. Every activity plays this same game.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    ActivityId, BySide, GameId, Millis, SeatId, SetAside, Side, TeamId, TurnRef, WritingId,
    event::{Decided, GameStart, Moved},
    time::Moment,
};
use crate::nim::{self, Board, Deal, Judgement, Move, Position, Setup, Solver};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    Team(TeamId),
    Seat(SeatId),
    Teacher,
    Computer,
}

impl Player {
    /// Its kind in the API, the tables and exports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Team(_) => "team",
            Self::Seat(_) => "seat",
            Self::Teacher => "teacher",
            Self::Computer => "computer",
        }
    }

    pub fn is_students(self) -> bool {
        matches!(self, Self::Team(_) | Self::Seat(_))
    }

    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub fn team(self) -> Option<TeamId> {
        if let Self::Team(team) = self { Some(team) } else { None }
    }
}

/// Whose hand made a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mover {
    Seat(SeatId),
    Teacher,
    Clock,
    Computer,
    /// Nobody chose: the starter alternates.
    Rota,
}

impl Mover {
    pub fn key(self) -> &'static str {
        match self {
            Self::Seat(_) => "seat",
            Self::Teacher => "teacher",
            Self::Clock => "clock",
            Self::Rota => "rota",
            Self::Computer => "computer",
        }
    }

    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

/// A game's place in its activity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Match {
        fixture: usize,
    },
    Final,
    /// Another try at the final, open to every team.
    Challenge,
    /// `board` is the place of the game's board in its activity's plan.
    Practice {
        board: usize,
    },
    Invention {
        writing: WritingId,
    },
    Pairs {
        part: usize,
        board: usize,
    },
    Experiment {
        board: usize,
    },
}

impl Stage {
    pub fn board(self) -> Option<usize> {
        match self {
            Self::Practice { board } | Self::Pairs { board, .. } | Self::Experiment { board } => {
                Some(board)
            }
            _ => None,
        }
    }

    pub fn is_tournament(self) -> bool {
        matches!(self, Self::Match { .. } | Self::Final | Self::Challenge)
    }

    /// Its name in the API and in exports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Match { .. } => "match",
            Self::Final | Self::Challenge => "final",
            Self::Practice { .. } | Self::Invention { .. } | Self::Experiment { .. } => "practice",
            Self::Pairs { .. } => "pairs",
        }
    }
}

/// What a turn asks for: who starts, and after that a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Choice {
    /// Whether the choosing side goes first.
    First(bool),
    Take(Move),
}

impl Choice {
    pub fn take(self) -> Option<Move> {
        if let Self::Take(take) = self { Some(take) } else { None }
    }

    pub fn judge(self, solver: &Solver, position: &Position) -> Judgement {
        match self {
            Self::First(first) => solver.judge_order(first),
            Self::Take(take) => solver.judge(position, take),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DecisionKind {
    Move,
    Proposal,
    /// From a student who was watching.
    Answer,
    /// An answer to a question about this game, after it was played.
    Debrief,
}

impl DecisionKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Proposal => "proposal",
            Self::Answer => "answer",
            Self::Debrief => "debrief",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Played,
    Awarded,
}

/// "At this position I would choose this", with what the student had been told by then.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Decision {
    pub made: Decided,
    pub at: Millis,
    pub team: TeamId,
    pub position: Position,
    pub after_announcement: bool,
    pub after_reveal: bool,
    pub undone: bool,
}

impl Decision {
    /// Only a first answer shows what a student thinks by themselves.
    pub fn counts(&self) -> bool {
        self.made.first && !self.undone
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Played {
    pub made: Moved,
    pub at: Millis,
    pub before: Position,
    pub turn: nim::Turn,
}

/// Who in a team may play its move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Gate {
    /// Proposals are still coming in.
    Closed,
    Captain(SeatId),
    Open,
}

/// The turn in progress.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Turn {
    pub(super) began: Moment,
    pub(super) first_proposal: Option<Moment>,
    pub(super) captain_since: Option<Moment>,
    pub gate: Gate,
    /// Each member's latest proposal.
    pub proposals: HashMap<SeatId, Choice>,
    pub answers: HashMap<SeatId, Choice>,
    /// How often each seat has spoken.
    pub(super) spoken: HashMap<SeatId, u8>,
}

impl Turn {
    fn new(began: Moment) -> Self {
        Self {
            began,
            first_proposal: None,
            captain_since: None,
            gate: Gate::Closed,
            proposals: HashMap::new(),
            answers: HashMap::new(),
            spoken: HashMap::new(),
        }
    }

    /// Forgets a seat that has left its team.
    pub(super) fn forget(&mut self, seat: SeatId) {
        self.proposals.remove(&seat);
        self.answers.remove(&seat);
        if self.gate == Gate::Captain(seat) {
            self.gate = Gate::Closed;
        }
        if self.proposals.is_empty() {
            self.first_proposal = None;
        }
    }

    /// The proposals with their votes, the most popular first.
    pub fn tally(&self) -> Vec<(Choice, usize)> {
        count_choices(self.proposals.values().copied())
    }
}

pub(crate) fn count_choices(choices: impl Iterator<Item = Choice>) -> Vec<(Choice, usize)> {
    let mut votes: HashMap<Choice, usize> = HashMap::new();
    for choice in choices {
        *votes.entry(choice).or_default() += 1;
    }
    let mut tally: Vec<_> = votes.into_iter().collect();
    tally.sort_by_key(|&(choice, votes)| (std::cmp::Reverse(votes), choice));
    tally
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Game {
    pub id: GameId,
    pub uuid: Uuid,
    pub activity: ActivityId,
    pub stage: Stage,
    pub setup: Setup,
    pub players: BySide<Player>,
    pub chooser: Side,
    pub started_at: Millis,
    /// Who goes first, and whose hand chose it.
    pub order: Option<(Side, Mover)>,
    /// The moves that stand.
    pub moves: Vec<Played>,
    pub undone: Vec<Played>,
    pub decisions: Vec<Decision>,
    pub ply: u32,
    pub turn: Turn,
    pub result: Option<(Side, Ending)>,
    pub set_aside: Option<SetAside>,
    start: Position,
    first_deal: Deal,
    /// The secret: what is face down now.
    pub(super) deal: Deal,
    /// Who has already given an answer for which move number.
    pub(super) answered: HashSet<(SeatId, u32)>,
}

impl Game {
    pub(super) fn new(start: GameStart, at: Millis, moment: Moment) -> Self {
        Self {
            id: start.game,
            uuid: start.uuid,
            activity: start.activity,
            stage: start.stage,
            start: start.setup.board.start(),
            setup: start.setup,
            players: start.players,
            chooser: start.chooser,
            started_at: at,
            order: None,
            moves: Vec::new(),
            undone: Vec::new(),
            decisions: Vec::new(),
            ply: 0,
            turn: Turn::new(moment),
            result: None,
            set_aside: None,
            first_deal: start.deal.clone(),
            deal: start.deal,
            answered: HashSet::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.moves.len())
    }

    pub fn position_after(&self, moves: usize) -> &Position {
        self.moves[..moves].last().map_or(&self.start, |played| played.turn.position())
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none() && self.set_aside.is_none()
    }

    /// Its state in exports.
    pub fn state_key(&self) -> &'static str {
        match (self.set_aside, self.result) {
            (Some(_), _) => "set_aside",
            (None, Some((_, Ending::Played))) => "finished",
            (None, Some((_, Ending::Awarded))) => "awarded",
            (None, None) => "unfinished",
        }
    }

    pub fn first(&self) -> Option<Side> {
        self.order.map(|(first, _)| first)
    }

    pub fn winner(&self) -> Option<Side> {
        self.result.map(|(winner, _)| winner)
    }

    /// The side that is asked for the order, and after that for a move.
    pub fn to_act(&self) -> Side {
        match self.moves.last() {
            Some(last) => last.made.side.or_other(last.turn.moves_again()),
            None => self.first().unwrap_or(self.chooser),
        }
    }

    /// The number of the move that is asked for. The choice of order is number 0.
    pub fn number(&self) -> u32 {
        self.order.map_or(0, |_| self.moves.len() as u32 + 1)
    }

    pub fn turn_ref(&self) -> TurnRef {
        TurnRef { game: self.id, ply: self.ply }
    }

    pub(super) fn apply_order(&mut self, first: Side, by: Mover, moment: Moment) {
        self.order = Some((first, by));
        self.turn = Turn::new(moment);
    }

    pub(super) fn apply_move(&mut self, made: Moved, at: Millis, moment: Moment) {
        let before = self.position().clone();
        let turn = self.board().play_checked(&before, &self.deal, made.take);
        self.deal = turn.deal().clone();
        self.moves.push(Played { made, at, before, turn });
        self.ply += 1;
        self.turn = Turn::new(moment);
    }

    pub(super) fn apply_decision(&mut self, decision: Decision, moment: Moment) {
        let Decided { seat, number, kind, choice, .. } = decision.made;
        if kind != DecisionKind::Debrief {
            self.answered.insert((seat, number));
            *self.turn.spoken.entry(seat).or_default() += 1;
        }
        match kind {
            DecisionKind::Proposal => {
                self.turn.first_proposal.get_or_insert(moment);
                self.turn.proposals.insert(seat, choice);
            }
            DecisionKind::Answer => {
                self.turn.answers.insert(seat, choice);
            }
            DecisionKind::Move | DecisionKind::Debrief => {}
        }
        self.decisions.push(decision);
    }

    pub(super) fn apply_undo(&mut self, keep: Option<u32>, faces: &Deal, moment: Moment) {
        self.undone.extend(self.moves.drain(keep.unwrap_or(0) as usize..));
        self.order = self.order.filter(|_| keep.is_some());
        let deal = self.moves.last().map_or(&self.first_deal, |played| played.turn.deal());
        self.deal = deal.redealt(faces);
        self.result = None;
        self.ply += 1;
        self.turn = Turn::new(moment);

        // Proposals at the reopened turn still stand as first answers. Later turns start afresh.
        let reopened = self.number();
        self.answered.retain(|&(_, number)| number <= reopened);
        for decision in &mut self.decisions {
            let Decided { seat, number, kind, first, .. } = decision.made;
            if kind == DecisionKind::Move && number >= reopened && !decision.undone {
                decision.undone = true;
                if first {
                    self.answered.remove(&(seat, number));
                }
            }
        }
    }
}
