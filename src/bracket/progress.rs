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

impl Schedule {
    /// `result` gives the winner of a fixture between two particular entrants, if they have played.
    pub fn progress(
        &self,
        result: impl Fn(usize, [Entrant; 2]) -> Option<Entrant>,
        withdrawn: impl Fn(Entrant) -> bool,
    ) -> Progress {
        let mut progress = Progress::default();
        for (index, fixture) in self.fixtures.iter().enumerate() {
            let places = fixture.slots.map(|slot| match slot {
                Slot::Entrant(entrant) => Occupant::Entrant(entrant),
                Slot::Bye => Occupant::Empty,
                Slot::WinnerOf(earlier) if progress.states[earlier].is_settled() => {
                    progress.states[earlier].winner().map_or(Occupant::Empty, Occupant::Entrant)
                }
                Slot::WinnerOf(_) => Occupant::Undecided,
            });
            let [a, b] = places.map(Occupant::entrant);
            let played = a.zip(b).and_then(|pair| result(index, pair.into()));
            let state = match (played, [a, b].map(|e| e.filter(|&e| !withdrawn(e)))) {
                _ if places.contains(&Occupant::Undecided) => State::Waiting,
                (Some(winner), _) => State::Won(winner),
                (None, [Some(a), Some(b)]) => State::Ready([a, b]),
                (None, [a, b]) => State::Walkover(a.or(b)),
            };
            progress.places.push(places);
            progress.states.push(state);
        }

        let (standings, leader) = match self.format {
            Format::Knockout => standings::by_rounds_survived(self, &progress, &withdrawn),
            Format::RoundRobin => standings::by_wins(self, &progress, &withdrawn),
        };
        progress.standings = standings;
        progress.champion = leader.filter(|_| progress.states.iter().all(|s| s.is_settled()));
        progress
    }
}
