//! The moves from a position, drawn out as a tree.

use std::collections::BTreeSet;

use super::{BlankMap, Marks, Piles};
use crate::nim::Move;

/// A whole game tree with more positions than this cannot be read from the back of a room.
const MOST_IN_A_GAME_TREE: usize = 30;
const ROOTS_TRIED: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Tree {
    pub piles: Piles,
    pub is_gold: bool,
    pub branches: Vec<(Move, Self)>,
}

impl Tree {
    fn leaf(piles: Piles, marks: &Marks) -> Self {
        Self { is_gold: marks.get(&piles) == Some(&true), piles, branches: Vec::new() }
    }

    fn size(&self) -> usize {
        1 + self.branches.iter().map(|(_, branch)| branch.size()).sum::<usize>()
    }
}

impl BlankMap {
    /// Every move from a gold position, each with a reply that reaches gold again.
    pub fn moves_and_replies(&self, gold: &Piles, marks: &Marks) -> Tree {
        let with_reply = |(take, left): (Move, Piles)| {
            let reply = self.move_to_gold(&left, marks);
            let branches =
                Vec::from_iter(reply.map(|(reply, gold)| (reply, Tree::leaf(gold, marks))));
            (take, Tree { branches, ..Tree::leaf(left, marks) })
        };
        let branches = self.different_moves_from(gold).into_iter().map(with_reply).collect();
        Tree { branches, ..Tree::leaf(gold.clone(), marks) }
    }

    /// Of the moves that leave a gold mark, the one that gets nearest the end.
    pub fn move_to_gold(&self, piles: &Piles, marks: &Marks) -> Option<(Move, Piles)> {
        self.moves_from(piles).into_iter().rfind(|(_, left)| marks.get(left) == Some(&true))
    }

    /// Every way that the game can go, from the biggest position for which that fits on a slide.
    pub fn game_tree(&self, marks: &Marks) -> Option<Tree> {
        let roots = self.positions.iter().take(ROOTS_TRIED);
        let trees = roots.filter_map(|root| {
            let mut room = MOST_IN_A_GAME_TREE;
            self.grow(root, marks, &mut room)
        });
        trees.max_by_key(Tree::size)
    }

    /// It is `None` if it would have more positions than there is `room` for.
    fn grow(&self, piles: &Piles, marks: &Marks, room: &mut usize) -> Option<Tree> {
        *room = room.checked_sub(1)?;
        let mut tree = Tree::leaf(piles.clone(), marks);
        for (take, left) in self.different_moves_from(piles) {
            tree.branches.push((take, self.grow(&left, marks, room)?));
        }
        Some(tree)
    }

    /// One move for each position that can be reached. On a list, several may leave the same piles.
    pub fn different_moves_from(&self, piles: &[u16]) -> Vec<(Move, Piles)> {
        let mut seen = BTreeSet::new();
        let mut moves = self.moves_from(piles);
        moves.retain(|(_, left)| seen.insert(left.clone()));
        moves
    }
}
