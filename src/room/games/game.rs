//! A board, two sides and their moves. Every activity plays this same game.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::shared::Shared;
use super::{
    turn::{Ballot, ClosedVote, Turn},
    who_was_asked::WhoWasAsked,
};
use crate::{
    nim::{Board, Deal, Move, MoveOutcome, Position, Setup},
    room::{
        ActivityId, BySide, Choice, Decision, DecisionKind, GameId, LineUps, Millis, Mover, Player,
        SeatId, SetAside, Side, Stage, TeamId, TurnRef,
        games::events::{Decided, GameStart, Moved},
        time::Moment,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Played,
    Awarded,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Played {
    pub made: Moved,
    pub at: Millis,
    pub before: Position,
    pub outcome: MoveOutcome,
    pub asked: WhoWasAsked,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Game {
    pub id: GameId,
    pub uuid: Uuid,
    pub activity: ActivityId,
    pub stage: Stage,
    pub setup: Setup,
    pub players: BySide<Player>,
    pub line_ups: LineUps,
    /// For a student who plays alone, the team that they were in when the game started.
    pub home_teams: BySide<Option<TeamId>>,
    pub chooser: Side,
    pub started_at: Millis,
    /// Who goes first, and whose hand chose it.
    pub order: Option<(Side, Mover)>,
    /// The moves that stand.
    pub moves: Shared<Vec<Played>>,
    pub undone: Vec<Played>,
    pub decisions: Shared<Vec<Decision>>,
    pub ply: u32,
    pub turn: Turn,
    /// The vote at the latest turn that students took, if they voted.
    pub last_vote: Option<ClosedVote>,
    pub result: Option<(Side, Ending)>,
    pub set_aside: Option<SetAside>,
    /// The results that awards have replaced, oldest first.
    overruled: Vec<(Side, Ending)>,
    start: Position,
    first_deal: Deal,
    /// The secret: what is face down now.
    deal: Deal,
    /// Who has already given an answer for which move number.
    answered: HashSet<(SeatId, u32)>,
    /// The latest decision to have counted for each student and move number, by its index.
    counting: Shared<HashMap<(SeatId, u32), usize>>,
}

impl Game {
    pub(in crate::room) fn new(start: GameStart, at: Millis, moment: Moment) -> Self {
        Self {
            id: start.game,
            uuid: start.uuid,
            activity: start.activity,
            stage: start.stage,
            start: start.setup.board.start(),
            setup: start.setup,
            players: start.players,
            line_ups: LineUps::default(),
            home_teams: BySide([None; 2]),
            chooser: start.chooser,
            started_at: at,
            order: None,
            moves: Shared::default(),
            undone: Vec::new(),
            decisions: Shared::default(),
            ply: 0,
            turn: Turn::new(moment),
            last_vote: None,
            result: None,
            set_aside: None,
            overruled: Vec::new(),
            first_deal: start.deal.clone(),
            deal: start.deal,
            answered: HashSet::new(),
            counting: Shared::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.moves.len())
    }

    pub fn position_after(&self, moves: usize) -> &Position {
        self.moves[..moves].last().map_or(&self.start, |played| played.outcome.position())
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none() && self.set_aside.is_none()
    }

    /// Its state in exports.
    pub fn exported_state(&self) -> &'static str {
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

    pub fn is_awarded(&self) -> bool {
        matches!(self.result, Some((_, Ending::Awarded)))
    }

    /// The side that is asked for the order, and after that for a move.
    pub fn to_act(&self) -> Side {
        match self.moves.last() {
            Some(last) => last.made.side.or_other(last.outcome.moves_again()),
            None => self.first().unwrap_or(self.chooser),
        }
    }

    /// Who plays the side to act.
    pub fn actor(&self) -> &Player {
        &self.players[self.to_act()]
    }

    /// The number of the move that is asked for. The choice of order is number 0.
    pub fn number(&self) -> u32 {
        self.order.map_or(0, |_| self.moves.len() as u32 + 1)
    }

    pub fn turn_ref(&self) -> TurnRef {
        TurnRef { game: self.id, ply: self.ply }
    }

    pub fn ballot(&self) -> Ballot {
        Ballot { turn: self.turn_ref(), is_about_order: self.order.is_none() }
    }

    /// Whether the student has already given an answer for the move that is asked for.
    pub(super) fn has_answered(&self, seat: SeatId) -> bool {
        self.answered.contains(&(seat, self.number()))
    }

    /// The student's first answer to each turn, playing or watching.
    pub fn answers_of(&self, seat: SeatId) -> impl Iterator<Item = &Decision> {
        let numbers = 0..=(self.moves.len() + self.undone.len() + 1) as u32;
        let indexes = numbers.filter_map(move |number| self.counting.get(&(seat, number)));
        indexes.map(|&index| &self.decisions[index]).filter(|decision| decision.counts())
    }

    /// The result that the game had before its latest award.
    pub fn overruled(&self) -> Option<(Side, Ending)> {
        self.overruled.last().copied()
    }

    /// What a legal move would lead to, and turn over.
    pub(super) fn outcome_of(&self, take: Move) -> MoveOutcome {
        self.board().play_checked(self.position(), &self.deal, take)
    }
}

/// Changing, which only applying a saved change may do.
impl Game {
    /// Keeps the votes of the turn that `choice` is about to end.
    pub(super) fn close_vote(&mut self, was_a_vote: bool, choice: Choice, by: Mover) {
        if !self.actor().is_students() {
            return;
        }
        let has_votes = was_a_vote && !self.turn.suggestions.is_empty();
        self.last_vote = has_votes.then(|| ClosedVote {
            piles: self.position().piles().to_vec(),
            tally: self.turn.tally(),
            carried: (by != Mover::Teacher).then_some(choice),
        });
    }

    pub(in crate::room) fn choose_order(&mut self, first: Side, by: Mover, moment: Moment) {
        self.order = Some((first, by));
        self.turn = Turn::new(moment);
    }

    pub(in crate::room) fn add_move(
        &mut self,
        made: Moved,
        asked: WhoWasAsked,
        at: Millis,
        moment: Moment,
    ) {
        let before = self.position().clone();
        let outcome = self.outcome_of(made.take);
        self.deal = outcome.deal().clone();
        self.moves.push(Played { made, at, before, outcome, asked });
        self.ply += 1;
        self.turn = Turn::new(moment);
    }

    pub(in crate::room) fn add_decision(&mut self, decision: Decision, moment: Moment) {
        let made = &decision.made;
        if made.kind != DecisionKind::Debrief {
            self.answered.insert((made.seat, made.number));
            self.turn.add_decision(made, moment);
        }
        self.decisions.push(decision);
        self.count_once(self.decisions.len() - 1);
    }

    /// After an undo, a student can be asked for the same move twice. At the same position their
    /// first answer counts. At another, the game has left the earlier question behind.
    fn count_once(&mut self, index: usize) {
        let latest = &self.decisions[index];
        if !latest.counts() || latest.made.kind == DecisionKind::Debrief {
            return;
        }
        let turn = (latest.made.seat, latest.made.number);
        let earlier = self.counting.get(&turn).copied();
        if let Some(earlier) = earlier.filter(|&earlier| self.decisions[earlier].counts()) {
            if self.decisions[earlier].position == latest.position {
                self.decisions[index].duplicate = true;
                return;
            }
            self.decisions[earlier].duplicate = true;
        }
        self.counting.insert(turn, index);
    }

    /// Brings a team's side up to date with its members.
    pub(super) fn follow_team(&mut self, side: Side, members: &[SeatId]) {
        self.line_ups.follow(side, members, self.number());
        self.line_ups.drop_passers_by(|seat, turn| spoke(&self.decisions, seat, turn));
    }

    /// Gives all that one seat did in this game to another.
    pub(super) fn credit(&mut self, from: SeatId, to: SeatId) {
        let credited = |seat: SeatId| if seat == from { to } else { seat };
        let credited_mover =
            |mover: Mover| mover.seat().map_or(mover, |seat| Mover::Seat(credited(seat)));
        self.players = self
            .players
            .map(|player| player.seat().map_or(player, |seat| Player::Seat(credited(seat))));
        self.line_ups.credit(from, to);
        self.order = self.order.map(|(first, by)| (first, credited_mover(by)));
        for played in self.moves.iter_mut().chain(&mut self.undone) {
            played.made.by = credited_mover(played.made.by);
        }
        self.answered =
            self.answered.iter().map(|&(seat, number)| (credited(seat), number)).collect();

        // Both seats may have answered at one turn.
        self.counting.retain(|&(seat, _), _| seat != from && seat != to);
        for index in 0..self.decisions.len() {
            let seat = &mut self.decisions[index].made.seat;
            *seat = credited(*seat);
            if *seat == to {
                self.count_once(index);
            }
        }
        self.count_debrief_answers_once(to);
    }

    fn count_debrief_answers_once(&mut self, seat: SeatId) {
        let mut questions = HashSet::new();
        for decision in self.decisions.iter_mut() {
            let made = &decision.made;
            if made.seat == seat && made.kind == DecisionKind::Debrief && decision.counts() {
                decision.duplicate = !questions.insert(made.number);
            }
        }
    }

    pub(super) fn end(&mut self, winner: Side, ending: Ending) {
        let last_turn = match ending {
            Ending::Played => self.moves.len() as u32,
            Ending::Awarded => self.number(),
        };
        self.line_ups.drop_last_comers(last_turn, |seat, turn| spoke(&self.decisions, seat, turn));
        self.overruled.extend(self.result.replace((winner, ending)));
    }

    /// Puts back the result that the latest award replaced.
    pub(in crate::room) fn undo_award(&mut self) {
        self.result = self.overruled.pop();
        // So that the same request, sent again, does not take back a move as well.
        self.ply += 1;
    }

    pub(in crate::room) fn put_aside(&mut self, why: SetAside) {
        self.set_aside = Some(why);
        self.result = None;
    }

    /// Goes back to just after move number `keep`, or with `None` to the choice of order.
    pub(super) fn undo(&mut self, keep: Option<u32>, faces: &Deal, moment: Moment) {
        self.undone.extend(self.moves.drain(keep.unwrap_or(0) as usize..));
        if keep.is_none() {
            self.order = None;
        }
        let deal = self.moves.last().map_or(&self.first_deal, |played| played.outcome.deal());
        self.deal = deal.redealt(faces);
        self.last_vote = None;
        self.result = None;
        self.overruled.clear();
        self.ply += 1;
        self.turn = Turn::new(moment);

        // Suggestions at the reopened turn still stand as first answers. Later turns start afresh.
        let reopened = self.number();
        self.line_ups.rewind_to(reopened);
        self.answered.retain(|&(_, number)| number <= reopened);
        for decision in self.decisions.iter_mut() {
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

/// Whether a student suggested or played something for their side at this turn.
fn spoke(decisions: &[Decision], seat: SeatId, turn: u32) -> bool {
    let mut made = decisions.iter().map(|decision| &decision.made);
    made.any(|made| made.seat == seat && made.number == turn && made.kind.is_for_a_side())
}
