//! The starts from which a learner plays for the last star.
//!
//! One try is three games. In one it is right to go second, and the other two need different
//! openings, so that neither luck nor a remembered line wins them all.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{Level, Series};
use crate::nim::{Lens, Mirror, Move, Position, Setup, Solver};

/// None of them is a level's start. The smallest come first.
#[derive(Debug)]
pub(super) struct StarStarts {
    lost: Vec<Setup>,
    won: Vec<[Setup; 2]>,
}

impl StarStarts {
    pub fn new(biggest: &Setup, fewest_coins: u32, lens: Lens, levels: &[Level]) -> Self {
        let (board, solver) = (&biggest.board, Solver::new(&biggest.board));
        let fewest_piles = levels[0].setup().board.piles().len();
        let level_starts: Vec<Vec<u16>> = levels
            .iter()
            .flat_map(|level| &level.starts)
            .map(|start| occupied(start.board.piles()))
            .collect();

        let mut starts = Self { lost: Vec::new(), won: Vec::new() };
        let mut unpaired: Vec<(Setup, Vec<Move>)> = Vec::new();
        for piles in board.sorted_positions() {
            let (position, piles) = (board.position_of(&piles), occupied(&piles));
            if position.coins() < fewest_coins
                || piles.len() < fewest_piles
                || level_starts.contains(&piles)
            {
                continue;
            }
            let Ok(start) = biggest.resized(&piles) else { continue };
            let openings = solver.best_moves(&position);
            let left = || openings.iter().map(|&take| board.after(&position, take));
            if openings.is_empty() {
                starts.lost.extend(is_taught(lens, &position).then_some(start));
            } else if left().any(|left| is_taught(lens, &left))
                && !left().any(|left| board.is_over(&left))
            {
                match unpaired
                    .iter()
                    .position(|(_, others)| have_no_amount_in_common(others, &openings))
                {
                    Some(partner) => starts.won.push([unpaired.remove(partner).0, start]),
                    None => unpaired.push((start, openings)),
                }
            }
        }
        starts
    }
}

/// Rows have other lost positions than mirrors, which the path does not teach.
pub(super) fn is_taught(lens: Lens, lost: &Position) -> bool {
    lens != Lens::Mirror || Mirror::of(lost).is_whole()
}

/// The piles that are not empty, with the smallest first.
fn occupied(piles: &[u16]) -> Vec<u16> {
    let mut piles: Vec<u16> = piles.iter().copied().filter(|&pile| pile > 0).collect();
    piles.sort_unstable();
    piles
}

fn have_no_amount_in_common(some: &[Move], others: &[Move]) -> bool {
    some.iter().all(|one| others.iter().all(|other| one.amount() != other.amount()))
}

impl Series {
    /// The games of the try with this number, counted from 0. Once a list is used up, it begins again.
    pub(super) fn star_try(&self, number: u16) -> Vec<Setup> {
        let (StarStarts { lost, won }, place) = (&self.star_starts, usize::from(number));
        let mut starts = won[place % won.len()].to_vec();
        starts.push(lost[place % lost.len()].clone());
        starts.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(number.into()));
        starts
    }
}
