//! A rough guess at how long a tournament takes, for a teacher with a bell to beat.

use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use super::TournamentPlan;
use crate::{nim::Board, room::TeamPolicy};

/// Joining, the rules and the draw.
const OPENING_SECONDS: usize = 300;
const BETWEEN_ROUNDS_SECONDS: usize = 45;
const SAMPLE_GAMES: usize = 5;
const LONGEST_SAMPLE: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Length {
    /// Without the final.
    pub rounds: usize,
    pub games: usize,
    /// With the final, to the nearest five.
    pub minutes: usize,
}

impl TournamentPlan {
    /// `None` if the format cannot take this many teams.
    pub fn length(&self, teams: usize) -> Option<Length> {
        self.check(teams).ok()?;
        let (rounds, games) = self.format.length(teams);
        let unhurried = if self.turns.decide == TeamPolicy::Captain { 25 } else { 12 };
        let strict = self.turns.clock.filter(|clock| clock.strict);
        let turn = strict.map_or(unhurried, |clock| unhurried.min(clock.seconds.into()));
        let round = (typical_moves(&self.setup.board) + 1) * turn + BETWEEN_ROUNDS_SECONDS;
        let seconds =
            OPENING_SECONDS + usize::from(self.talk_seconds.unwrap_or(0)) + (rounds + 1) * round;
        Some(Length { rounds, games, minutes: (seconds + 150) / 300 * 5 })
    }
}

/// The mean length of a few random games.
fn typical_moves(board: &Board) -> usize {
    let mut rng = SmallRng::seed_from_u64(0);
    let mut random_game = || {
        let next = |position: &_| {
            Some(board.after(position, board.legal_moves(position).choose(&mut rng)?))
        };
        std::iter::successors(Some(board.start()), next).skip(1).take(LONGEST_SAMPLE).count()
    };
    (0..SAMPLE_GAMES).map(|_| random_game()).sum::<usize>().div_ceil(SAMPLE_GAMES)
}
