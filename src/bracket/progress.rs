//! Where a schedule stands, worked out afresh from the results so that corrections just work.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entrant, Format, Reason, Schedule, Slot, Standing, standings};

/// Who fills a slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Occupant {
    Entrant(Entrant),
    Empty,
    Undecided,
}

impl Occupant {
    pub fn entrant(self) -> Option<Entrant> {
        match self {
            Self::Entrant(entrant) => Some(entrant),
            Self::Empty | Self::Undecided => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum State {
    /// An earlier fixture has to end first.
    Waiting,
    Ready([Entrant; 2]),
    Won(Entrant),
    /// A bye or a withdrawal: whoever is left goes through without a game.
    Walkover(Option<Entrant>),
}

/// What an entrant's leaving means for the fixtures that it has not played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Withdrawal {
    /// It keeps the byes and walkovers that it had by then, in these fixtures.
    FromThen { walkovers: BTreeSet<usize> },
    /// A withdrawal that format 1 stored. The entrant loses even those, and in a round robin its walkovers count as wins.
    Backdated,
}

pub(crate) type Withdrawals = BTreeMap<Entrant, Withdrawal>;

impl State {
    /// The state of a fixture that has no result.
    fn unplayed(fixture: usize, places: [Occupant; 2], withdrawals: &Withdrawals) -> Self {
        if places.contains(&Occupant::Undecided) {
            return Self::Waiting;
        }
        let entrants = places.map(Occupant::entrant);
        let had_gone_through = |entrant: &Entrant| match withdrawals.get(entrant) {
            Some(Withdrawal::FromThen { walkovers }) => walkovers.contains(&fixture),
            Some(Withdrawal::Backdated) | None => false,
        };
        if let Some(through) = entrants.into_iter().flatten().find(had_gone_through) {
            return Self::Walkover(Some(through));
        }
        match entrants.map(|entrant| entrant.filter(|entrant| !withdrawals.contains_key(entrant))) {
            [Some(a), Some(b)] => Self::Ready([a, b]),
            [Some(alone), None] | [None, Some(alone)] => Self::Walkover(Some(alone)),
            [None, None] => Self::Walkover(None),
        }
    }

    pub fn is_settled(self) -> bool {
        matches!(self, Self::Won(_) | Self::Walkover(_))
    }

    pub fn winner(self) -> Option<Entrant> {
        match self {
            Self::Won(winner) | Self::Walkover(Some(winner)) => Some(winner),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// One entry for each fixture.
    pub places: Vec<[Occupant; 2]>,
    pub states: Vec<State>,
    /// Best first. Withdrawn entrants come last.
    pub standings: Vec<Standing>,
    /// Known once every fixture is settled, as long as one entrant has not withdrawn.
    pub champion: Option<(Entrant, Reason)>,
}

impl Progress {
    /// What withdrawing now would mean for an entrant.
    pub fn withdrawal_of(&self, entrant: Entrant) -> Withdrawal {
        let is_its_walkover =
            |&fixture: &usize| self.states[fixture] == State::Walkover(Some(entrant));
        Withdrawal::FromThen { walkovers: (0..self.states.len()).filter(is_its_walkover).collect() }
    }

    /// Keeps a champion who was declared before somebody left.
    pub fn crown(&mut self, champion: (Entrant, Reason)) {
        self.standings.sort_by_key(|standing| standing.entrant != champion.0);
        self.champion = Some(champion);
    }

    fn occupant(&self, slot: Slot) -> Occupant {
        match slot {
            Slot::Entrant(entrant) => Occupant::Entrant(entrant),
            Slot::Bye => Occupant::Empty,
            Slot::WinnerOf(earlier) => match self.states[earlier] {
                State::Won(winner) | State::Walkover(Some(winner)) => Occupant::Entrant(winner),
                State::Walkover(None) => Occupant::Empty,
                State::Waiting | State::Ready(_) => Occupant::Undecided,
            },
        }
    }
}

impl Schedule {
    /// `result` gives the winner of a fixture between two particular entrants, if they have played.
    pub fn progress(
        &self,
        result: impl Fn(usize, [Entrant; 2]) -> Option<Entrant>,
        withdrawals: &Withdrawals,
    ) -> Progress {
        let mut progress = Progress::default();
        for (index, fixture) in self.fixtures.iter().enumerate() {
            let places = fixture.slots.map(|slot| progress.occupant(slot));
            let winner = match places {
                [Occupant::Entrant(a), Occupant::Entrant(b)] => result(index, [a, b]),
                _ => None,
            };
            let state = match winner {
                Some(winner) => State::Won(winner),
                None => State::unplayed(index, places, withdrawals),
            };
            progress.places.push(places);
            progress.states.push(state);
        }

        let ranking = match self.format {
            Format::Knockout => standings::by_rounds_survived(self, &progress, withdrawals),
            Format::RoundRobin => standings::by_wins(self, &progress, withdrawals),
        };
        progress.standings = ranking.standings;
        if progress.states.iter().all(|state| state.is_settled()) {
            progress.champion = ranking.leader;
        }
        progress
    }
}
