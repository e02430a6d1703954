//! Every decision of a room, judged, and sorted by the rules that it was made under.

use std::collections::BTreeMap;

use super::{Profile, SolverSet};
use crate::{
    nim::{Judgement, RuleSet, Setup, Verdict},
    room::{Decision, DecisionKind, Game, Room, SeatId},
};

/// What a distance from the end is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    /// The winner's own moves, against the longest defence.
    Moves,
    /// For boards with chance, and those too big to search.
    Coins,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Judged<'a> {
    pub game: &'a Game,
    pub decision: &'a Decision,
    pub judgement: Judgement,
    pub distance: u32,
    /// It was a right proposal, and somebody else then played a mistake for the team.
    pub outvoted: bool,
}

impl Judged<'_> {
    pub fn is_right(&self) -> bool {
        self.judgement.verdict == Verdict::Best
    }

    pub fn is_order(&self) -> bool {
        self.decision.made.number == 0
    }

    /// A student's own first thought about a move, where there was a right and a wrong one.
    pub fn is_telling(&self) -> bool {
        self.decision.counts() && !self.is_order() && self.judgement.is_informative()
    }

    /// Whether the measures of understanding use it.
    pub fn is_measured(&self) -> bool {
        self.is_telling() && !self.decision.after_reveal
    }
}

/// All that a room shows about one set of rules.
#[derive(Debug)]
pub(crate) struct Evidence<'a> {
    /// The first board played under these rules.
    pub setup: &'a Setup,
    pub unit: Unit,
    pub games: Vec<&'a Game>,
    /// Oldest first.
    pub decisions: Vec<Judged<'a>>,
}

impl<'a> Evidence<'a> {
    /// One for each set of rules, in the order that they were first played.
    pub fn gather(room: &'a Room, solvers: &SolverSet) -> Vec<Self> {
        let mut groups: Vec<(RuleSet, Vec<&Game>)> = Vec::new();
        for game in room.games() {
            let rules = game.board().rule_set();
            match groups.iter_mut().find(|(known, _)| *known == rules) {
                Some((_, games)) => games.push(game),
                None => groups.push((rules, vec![game])),
            }
        }
        groups.into_iter().map(|(_, games)| Self::of(games, solvers)).collect()
    }

    /// `games` share their rules, and there is at least one.
    pub fn of(games: Vec<&'a Game>, solvers: &SolverSet) -> Self {
        let has_depths =
            |game: &&Game| solvers.of(game.board()).depth(game.position_after(0)).is_some();
        let unit = if games.iter().all(has_depths) { Unit::Moves } else { Unit::Coins };
        let mut decisions = Vec::new();
        for &game in &games {
            let solver = solvers.of(game.board());
            let mistakes: Vec<_> =
                super::mistakes(game, solver).map(|played| &played.made).collect();
            for decision in &game.decisions {
                let (made, position) = (&decision.made, &decision.position);
                let judgement = made.choice.judge(solver, position);
                let depth = (unit == Unit::Moves).then(|| solver.depth(position)).flatten();
                let outvoted = made.kind == DecisionKind::Proposal
                    && made.number > 0
                    && judgement.verdict == Verdict::Best
                    && mistakes
                        .iter()
                        .any(|wrong| wrong.ply == made.ply && wrong.by.seat() != Some(made.seat));
                let distance = depth.map_or(position.coins(), u32::from);
                decisions.push(Judged { game, decision, judgement, distance, outvoted });
            }
        }
        decisions.sort_by_key(|judged| judged.decision.at);
        Self { setup: &games[0].setup, unit, games, decisions }
    }

    pub fn measured(&self) -> impl Iterator<Item = &Judged<'a>> {
        self.decisions.iter().filter(|judged| judged.is_measured())
    }

    /// A profile for every seat that belongs in the record.
    pub fn profiles(&self, room: &Room) -> BTreeMap<SeatId, Profile<'a>> {
        let mut own: BTreeMap<SeatId, Vec<Judged<'a>>> =
            room.recorded_seats().map(|seat| (seat.id, Vec::new())).collect();
        for judged in &self.decisions {
            own.entry(judged.decision.made.seat).or_default().push(*judged);
        }
        own.into_iter().map(|(seat, decisions)| (seat, Profile::of(decisions))).collect()
    }
}
