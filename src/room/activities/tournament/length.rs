//! A rough guess at how long a tournament takes, so that a teacher can fit it into a lesson.

use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use super::{TournamentPlan, huddle::SHORT_HUDDLE_SECONDS};
use crate::{nim::Board, room::TeamPolicy};

/// Joining, the rules and the draw.
const OPENING_SECONDS: usize = 300;
/// The result, and the press that starts the next round.
const BETWEEN_ROUNDS_SECONDS: usize = 15;
const DISCUSSED_TURN_SECONDS: usize = 25;
const QUICK_TURN_SECONDS: usize = 12;
const FIVE_MINUTES: usize = 300;
const SAMPLE_GAMES: usize = 5;
const LONGEST_SAMPLE: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Length {
    /// This count leaves out the final.
    pub rounds: usize,
    pub games: usize,
    /// The estimate includes the final, and is rounded to five minutes.
    pub minutes: usize,
}

impl TournamentPlan {
    /// `None` if the format cannot take this many teams.
    pub fn length(&self, teams: usize) -> Option<Length> {
        self.check(teams).ok()?;
        let (rounds, games) = self.format.bracket().map_or((0, 0), |format| format.length(teams));
        let mut turn_seconds = match self.turns.decide {
            TeamPolicy::Captain | TeamPolicy::Vote => DISCUSSED_TURN_SECONDS,
            TeamPolicy::Anyone => QUICK_TURN_SECONDS,
        };
        if let Some(clock) = self.turns.clock.filter(|clock| clock.strict) {
            turn_seconds = turn_seconds.min(clock.seconds.into());
        }
        let turns_with_order = typical_moves(&self.setup.board) + 1;
        let round_seconds = turns_with_order * turn_seconds + BETWEEN_ROUNDS_SECONDS;
        let first_huddle = self.talk_seconds.unwrap_or(0);
        let short_huddle = first_huddle.min(SHORT_HUDDLE_SECONDS);
        let huddle_seconds = usize::from(first_huddle) + rounds * usize::from(short_huddle);
        let seconds = OPENING_SECONDS + huddle_seconds + (rounds + 1) * round_seconds;
        let five_minute_spans = (seconds + FIVE_MINUTES / 2) / FIVE_MINUTES;
        Some(Length { rounds, games, minutes: five_minute_spans * 5 })
    }
}

/// The mean length of a few random games.
fn typical_moves(board: &Board) -> usize {
    let mut rng = SmallRng::seed_from_u64(0);
    let mut moves = 0_usize;
    for _ in 0..SAMPLE_GAMES {
        let mut position = board.start();
        for _ in 0..LONGEST_SAMPLE {
            let Some(take) = board.legal_moves(&position).choose(&mut rng) else { break };
            position = board.after(&position, take);
            moves += 1;
        }
    }
    moves.div_ceil(SAMPLE_GAMES)
}
