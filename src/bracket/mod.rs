//! Who plays whom, over plain entrant numbers. It knows nothing of teams or games.

mod knockout;
mod progress;
mod round_robin;
mod standings;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use progress::{Occupant, Progress, State, Withdrawal, Withdrawals};
pub(crate) use standings::{Reason, Standing};

pub(crate) type Entrant = usize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    #[default]
    Knockout,
    RoundRobin,
}

impl Format {
    pub fn max_entrants(self) -> usize {
        match self {
            Self::Knockout => 64,
            Self::RoundRobin => 12,
        }
    }

    /// The rounds and the games that this many entrants need.
    pub fn length(self, entrants: usize) -> (usize, usize) {
        match self {
            Self::Knockout => {
                let rounds = entrants.next_power_of_two().ilog2() as usize;
                (rounds, entrants - 1)
            }
            Self::RoundRobin => {
                let rounds = entrants.next_multiple_of(2) - 1;
                (rounds, entrants * (entrants - 1) / 2)
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    Entrant(Entrant),
    Bye,
    /// The winner of an earlier fixture.
    WinnerOf(usize),
}

/// One meeting. In a round robin, the first slot chooses who starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub round: usize,
    pub slots: [Slot; 2],
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Schedule {
    pub format: Format,
    /// The entrants as they were drawn. This order breaks the ties that nothing else does.
    pub lots: Vec<Entrant>,
    /// The fixtures, round by round.
    pub fixtures: Vec<Fixture>,
}

impl Schedule {
    /// Lays out two or more entrants, who are already in a random order.
    pub fn new(format: Format, lots: Vec<Entrant>) -> Self {
        let fixtures = match format {
            Format::Knockout => knockout::fixtures(&lots),
            Format::RoundRobin => round_robin::fixtures(&lots),
        };
        Self { format, lots, fixtures }
    }

    pub fn rounds(&self) -> usize {
        self.fixtures.last().map_or(0, |fixture| fixture.round + 1)
    }
}
