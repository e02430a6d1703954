//! A bounded cache of solvers. Tables are built once, one at a time, away from the request threads.

use std::sync::{Arc, OnceLock};

use moka::{policy::EvictionPolicy, sync::Cache};
use tokio::sync::Semaphore;

use crate::{
    insight::SolverSet,
    nim::{Board, MAX_TABLE, Solver},
};

/// The cache holds as many positions as 64 of the biggest tables have.
const CAPACITY: u64 = 64 * MAX_TABLE;
/// What a small table or a formula counts as, so that a class can invent some thousands of them.
const LEAST_WEIGHT: u64 = 4_000;

/// Holds a board's solver once it is built. All who ask for that board share one slot.
type Slot = Arc<OnceLock<Arc<Solver>>>;

#[derive(Debug)]
pub(crate) struct Solvers {
    recent: Cache<Board, Slot>,
    /// Has one permit, which whoever is building a table holds.
    builder: Arc<Semaphore>,
}

fn weight(board: &Board) -> u32 {
    let positions = if board.has_chance() { MAX_TABLE } else { board.positions_in_table() };
    positions.max(LEAST_WEIGHT).try_into().unwrap_or(u32::MAX)
}

impl Default for Solvers {
    fn default() -> Self {
        let recent = Cache::builder()
            .max_capacity(CAPACITY)
            .weigher(|board, _| weight(board))
            // The default policy may turn a new board away, and a room is about to play on it.
            .eviction_policy(EvictionPolicy::lru())
            .build();
        Self { recent, builder: Arc::new(Semaphore::new(1)) }
    }
}

impl Solvers {
    pub async fn get(&self, board: &Board) -> Arc<Solver> {
        let slot = self.recent.get_with_by_ref(board, Slot::default);
        if slot.get().is_none() && !board.is_small() {
            self.fill_on_another_thread(Arc::clone(&slot), board.clone()).await;
        }
        // This builds a small board's solver. If the other thread panicked, it panics here too.
        Arc::clone(slot.get_or_init(|| Arc::new(Solver::new(board))))
    }

    async fn fill_on_another_thread(&self, slot: Slot, board: Board) {
        // Formulas do not queue behind another room's table.
        let permit = if board.needs_table() {
            Arc::clone(&self.builder).acquire_owned().await.ok()
        } else {
            None
        };
        let build = move || {
            slot.get_or_init(|| Arc::new(Solver::new(&board)));
            drop(permit);
        };
        let _ = tokio::task::spawn_blocking(build).await;
    }

    pub async fn get_all(&self, boards: impl IntoIterator<Item = Board>) -> SolverSet {
        let mut set = SolverSet::default();
        for board in boards {
            set.insert(self.get(&board).await);
        }
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table_board(pile: u16) -> Board {
        Board::parse(&format!("{pile} 40"), "double").unwrap()
    }

    #[tokio::test]
    async fn a_table_is_built_once_and_the_cache_is_bounded() {
        let (solvers, board) = (Solvers::default(), table_board(100));
        let (a, b) = tokio::join!(solvers.get(&board), solvers.get(&board));
        assert!(Arc::ptr_eq(&a, &b));
        solvers.get_all((1..90).map(table_board)).await;
        assert!(Arc::ptr_eq(&a, &solvers.get(&board).await), "90 small boards all fit");
        for pile in 2..1000 {
            for other in 1..6 {
                let board = Board::parse(&format!("{pile} {other}"), "any").unwrap();
                solvers.recent.insert(board, Slot::default());
            }
        }
        solvers.recent.run_pending_tasks();
        assert_eq!(solvers.recent.entry_count(), CAPACITY / LEAST_WEIGHT);
        assert!(!Arc::ptr_eq(&a, &solvers.get(&board).await));
    }

    #[tokio::test]
    async fn other_rooms_do_not_wait_for_a_table() {
        let (solvers, ready, queued) = (Solvers::default(), table_board(90), table_board(100));
        solvers.get(&ready).await;
        let _a_long_build = solvers.builder.acquire().await.unwrap();
        let others =
            [ready, Board::parse("21", "1-3").unwrap(), Board::parse("999 999", "any").unwrap()];
        tokio::select! {
            biased;
            _ = solvers.get(&queued) => panic!("two tables were built at once"),
            set = solvers.get_all(others.clone()) => assert_eq!(set.of(&others[2]).board(), &others[2]),
        }
    }
}
