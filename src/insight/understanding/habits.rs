//! Wrong rules: what a student who lacks the strategy does instead.

use crate::{
    insight::{Judged, Unit},
    nim::{Board, Move, Position},
    room::{CheckAnswer, Puzzle},
};

/// A habit is named only if it makes the answers this many times likelier than guessing does.
const FAR_BETTER: f64 = 50.0;
/// How often a student with a habit is taken to tap at random all the same.
const LAPSE: f64 = 0.1;
/// Within this many of their own moves of the end, a student can simply look ahead.
const NEAR_THE_END: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Habit {
    /// Makes their take and the opponent's add up to this, whatever is left.
    Completes(u16),
    Copies,
    SameAmount(u16),
    /// Plays as if the last coin lost.
    AvoidsLast,
    /// Plays as if the last coin won.
    ChasesLast,
    NearEndOnly,
}

/// One answer at a position that had a right and a wrong move.
#[derive(Debug)]
pub(crate) struct Observed<'a> {
    board: &'a Board,
    position: Position,
    opponent_took: Option<u16>,
    took: u16,
    is_right: bool,
    guess_rate: f64,
    is_near_end: bool,
}

impl<'a> Observed<'a> {
    pub fn in_check((question, answer): (&'a Puzzle, &CheckAnswer)) -> Self {
        Self {
            board: &question.setup.board,
            position: question.position.clone(),
            opponent_took: question.shown_last().map(Move::amount),
            took: answer.take.amount(),
            is_right: answer.is_right,
            guess_rate: question.guess_rate(),
            is_near_end: false,
        }
    }

    pub fn in_games<'j>(answers: impl Iterator<Item = &'j Judged<'a>>, unit: Unit) -> Vec<Self>
    where
        'a: 'j,
    {
        let telling = answers.filter(|judged| judged.is_telling());
        telling.filter_map(|judged| Self::in_game(judged, unit)).collect()
    }

    /// It is `None` for a choice of who starts.
    fn in_game(judged: &Judged<'a>, unit: Unit) -> Option<Self> {
        let Judged { game, decision, .. } = *judged;
        let before =
            (decision.made.number as usize).checked_sub(2).and_then(|at| game.moves.get(at));
        // After an undo, the move before may be another one.
        let before = before.filter(|played| *played.outcome.position() == decision.position);
        Some(Self {
            board: game.board(),
            position: decision.position.clone(),
            opponent_took: before.map(|played| played.made.take.amount()),
            took: decision.made.choice.take()?.amount(),
            is_right: judged.is_right(),
            guess_rate: judged.judgement.guess_rate(),
            is_near_end: unit == Unit::Moves && judged.distance <= NEAR_THE_END,
        })
    }
}

impl Habit {
    /// The habit that explains the answers best, if it does so far better than guessing, and better
    /// than having the strategy.
    pub fn behind(answers: &[Observed<'_>]) -> Option<Self> {
        let mut habits = vec![Self::Copies, Self::NearEndOnly];
        habits.extend(answers.iter().map(|answer| Self::SameAmount(answer.took)));
        let board = answers.first()?.board;
        if let Some(sum) = round_sum(board) {
            let other_ending = if board.last_loses() { Self::ChasesLast } else { Self::AvoidsLast };
            habits.extend([Self::Completes(sum), other_ending]);
        }
        habits.sort_unstable();
        habits.dedup();
        let odds = |habit: Self| answers.iter().map(|answer| habit.odds(answer)).product::<f64>();
        let weighed = habits.into_iter().map(|habit| (habit, odds(habit)));
        let (best, odds) = weighed.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        let knowing = answers.iter().map(|answer| odds_of(answer.is_right, answer.guess_rate));
        (odds >= FAR_BETTER && odds > knowing.product()).then_some(best)
    }

    pub(super) fn is_followed_in(self, judged: &Judged<'_>, unit: Unit) -> bool {
        let fit = Observed::in_game(judged, unit).and_then(|answer| self.fits(&answer));
        fit.is_some_and(|(follows, _)| follows)
    }

    /// How many times likelier the answer is from a student with this habit than from a guesser.
    fn odds(self, answer: &Observed<'_>) -> f64 {
        self.fits(answer).map_or(1.0, |(follows, by_guessing)| odds_of(follows, by_guessing))
    }

    /// Whether the answer follows the habit, and the chance that a guess would. It is `None` where
    /// the habit has nothing to say.
    fn fits(self, answer: &Observed<'_>) -> Option<(bool, f64)> {
        let left = answer.position.piles()[0];
        let amount = match self {
            Self::NearEndOnly => {
                return answer.is_near_end.then_some((answer.is_right, answer.guess_rate));
            }
            Self::SameAmount(amount) => amount,
            Self::Copies => answer.opponent_took?,
            Self::Completes(sum) => sum.checked_sub(answer.opponent_took?)?,
            Self::AvoidsLast => (left - 1) % round_sum(answer.board)?,
            Self::ChasesLast => left % round_sum(answer.board)?,
        };
        let legal: Vec<Move> = answer.board.legal_moves(&answer.position).collect();
        let alike = legal.iter().filter(|take| take.amount() == amount).count();
        (alike > 0).then(|| (answer.took == amount, alike as f64 / legal.len() as f64))
    }
}

fn odds_of(follows_a_rule: bool, by_guessing: f64) -> f64 {
    if follows_a_rule { (1.0 - LAPSE) / by_guessing + LAPSE } else { LAPSE }
}

fn round_sum(board: &Board) -> Option<u16> {
    board.round_sum().filter(|_| board.piles().len() == 1)
}
