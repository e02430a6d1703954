//! The game so far, and what those watching would have done. Neither carries a verdict.

use crate::{
    nim::Move,
    room::{Choice, Game, Mover, Played, Side},
};

/// No screen has room for more.
pub(super) const MOST_LINKS: usize = 24;
/// The line beside a student's buttons is short, and is sent again at every move.
pub(super) const MOST_LINKS_IN_A_TURN: usize = 8;
const MOST_VOTE_ROWS: usize = 4;

/// One move of the game so far.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ChainLink {
    /// No other move of the game has it, even after an undo.
    pub ply: u32,
    pub side: Side,
    pub before: Vec<u16>,
    pub take: Move,
}

impl ChainLink {
    /// The oldest comes first.
    pub(super) fn latest(moves: &[Played], most: usize) -> Vec<Self> {
        let left_out = moves.len().saturating_sub(most);
        let link = |played: &Played| Self {
            ply: played.made.ply,
            side: played.made.side,
            before: played.before.piles().to_vec(),
            take: played.made.take,
        };
        moves[left_out..].iter().map(link).collect()
    }
}

/// The answers of those watching, about a move that has now been played.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct WatchersSaid {
    /// The piles as they stood when the question was asked.
    pub piles: Vec<u16>,
    /// Every legal move where there are few, and otherwise the commonest answers.
    pub votes: Vec<(Move, usize)>,
    /// How many chose a move that is not listed.
    pub others: usize,
}

impl WatchersSaid {
    /// `None` if nobody answered, or if there was only one thing to say.
    pub(super) fn of(game: &Game) -> Option<Self> {
        // The computer replies within seconds, and the class is still reading about the move before.
        let played = game.moves.iter().rfind(|played| played.made.by != Mover::Computer)?;
        let said = &played.asked.watchers_said;
        let mut listed: Vec<Move> =
            game.board().legal_moves(&played.before).take(MOST_VOTE_ROWS + 1).collect();
        if said.is_empty() || listed.len() == 1 {
            return None;
        }
        if listed.len() > MOST_VOTE_ROWS {
            let commonest = said.iter().filter_map(|(choice, _)| choice.take());
            listed = commonest.take(MOST_VOTE_ROWS - 1).collect();
        }
        let votes_for = |take: Move| {
            let voted = said.iter().find(|(choice, _)| *choice == Choice::Take(take));
            (take, voted.map_or(0, |&(_, votes)| votes))
        };
        let votes: Vec<(Move, usize)> = listed.into_iter().map(votes_for).collect();
        let all: usize = said.iter().map(|(_, votes)| votes).sum();
        let others = all - votes.iter().map(|(_, votes)| votes).sum::<usize>();
        Some(Self { piles: played.before.piles().to_vec(), votes, others })
    }
}
