//! Every decision of a room, judged, and sorted by the rules that it was made under.

use std::collections::BTreeMap;

use super::{Profile, SolverSet, mistakes};
use crate::{
    nim::{Judgement, RuleSet, Setup, Solver, Verdict},
    room::{Decision, DecisionKind, Game, Played, Room, SeatId},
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
    /// From the end of the game, in the [`Unit`] of its evidence.
    pub distance: u32,
    /// It was a right suggestion, and somebody else then played a mistake for the team.
    pub outvoted: bool,
}

impl Judged<'_> {
    pub fn is_right(&self) -> bool {
        self.judgement.verdict == Verdict::Best
    }

    /// Whether it answers "first or second?".
    pub fn is_order(&self) -> bool {
        self.decision.made.number == 0
    }

    /// A student's own first thought about a move, where there was a right and a wrong one.
    pub fn is_telling(&self) -> bool {
        self.decision.is_evidence() && !self.is_order() && self.judgement.is_informative()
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

    /// Gathers it from those of the games that have these rules. It is `None` if none does.
    pub fn under(
        rules: &RuleSet,
        games: impl Iterator<Item = &'a Game>,
        solvers: &SolverSet,
    ) -> Option<Self> {
        let games: Vec<&Game> = games.filter(|game| game.board().rule_set() == *rules).collect();
        (!games.is_empty()).then(|| Self::of(games, solvers))
    }

    /// `games` share their rules, and there is at least one.
    pub fn of(games: Vec<&'a Game>, solvers: &SolverSet) -> Self {
        let has_depths =
            |game: &&Game| solvers.of(game.board()).depth(game.position_after(0)).is_some();
        let unit = if games.iter().all(has_depths) { Unit::Moves } else { Unit::Coins };
        let mut decisions = Vec::new();
        for &game in &games {
            decisions.extend(judge_decisions(game, unit, solvers.of(game.board())));
        }
        decisions.sort_by_key(|judged| judged.decision.at);
        Self { setup: &games[0].setup, unit, games, decisions }
    }

    pub fn measured(&self) -> impl Iterator<Item = &Judged<'a>> {
        self.decisions.iter().filter(|judged| judged.is_measured())
    }

    /// A profile for every seat that belongs in the record.
    pub fn profiles(&self, room: &Room) -> BTreeMap<SeatId, Profile<'a>> {
        let mut by_seat: BTreeMap<SeatId, Vec<Judged<'a>>> =
            room.recorded_seats().map(|seat| (seat.id, Vec::new())).collect();
        for judged in &self.decisions {
            by_seat.entry(judged.decision.made.seat).or_default().push(*judged);
        }
        by_seat
            .into_iter()
            .map(|(seat, decisions)| (seat, Profile::of(decisions, self.unit)))
            .collect()
    }
}

fn judge_decisions<'a>(game: &'a Game, unit: Unit, solver: &Solver) -> Vec<Judged<'a>> {
    let mistakes: Vec<&Played> = mistakes(game, solver).collect();
    let mut judged = Vec::new();
    for decision in &game.decisions {
        let position = &decision.position;
        let judgement = decision.made.choice.judge(solver, position);
        let depth = match unit {
            Unit::Moves => solver.depth(position),
            Unit::Coins => None,
        };
        judged.push(Judged {
            game,
            decision,
            judgement,
            distance: depth.map_or(position.coins(), u32::from),
            outvoted: judgement.verdict == Verdict::Best
                && was_overruled(game, decision, &mistakes),
        });
    }
    judged
}

/// Whether it suggested a move, and somebody else then played one of these mistakes for the same team.
fn was_overruled(game: &Game, decision: &Decision, mistakes: &[&Played]) -> bool {
    let made = &decision.made;
    if made.kind != DecisionKind::Suggestion || made.number == 0 {
        return false;
    }
    // Not by its ply: a suggestion still stands when its turn is played again after an undo.
    mistakes.iter().any(|wrong| {
        let is_same_turn = wrong.made.number == made.number && wrong.before == decision.position;
        let is_same_team = game.players[wrong.made.side].takes_in(decision.team);
        is_same_turn && is_same_team && wrong.made.by.seat() != Some(made.seat)
    })
}
