//! Where a schedule stands, worked out afresh from the results so that corrections just work.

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

impl State {
    /// The state of a fixture that has no result.
    fn unplayed(places: [Occupant; 2], withdrawn: &impl Fn(Entrant) -> bool) -> Self {
        if places.contains(&Occupant::Undecided) {
            return Self::Waiting;
        }
        let present = places.map(|place| place.entrant().filter(|&entrant| !withdrawn(entrant)));
        match present {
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
        withdrawn: impl Fn(Entrant) -> bool,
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
                None => State::unplayed(places, &withdrawn),
            };
            progress.places.push(places);
            progress.states.push(state);
        }

        let ranking = match self.format {
            Format::Knockout => standings::by_rounds_survived(self, &progress, &withdrawn),
            Format::RoundRobin => standings::by_wins(self, &progress, &withdrawn),
        };
        progress.standings = ranking.standings;
        if progress.states.iter().all(|state| state.is_settled()) {
            progress.champion = ranking.leader;
        }
        progress
    }
}
