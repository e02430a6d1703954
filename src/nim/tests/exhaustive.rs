//! Holds the fast solvers to a plain search that shares no code with them or with the rules.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};
use serde_json::json;

use super::board;
use crate::nim::{Board, Move, Position, Solver};

const TAKES: [&str; 10] =
    ["1", "1-2", "1-3", "2-4", "3-4", "1,3,4", "2,4,7", "2,5", "any", "double"];

type State = (Vec<u16>, Option<u16>);

struct Textbook {
    take: &'static str,
    equal: bool,
    last_loses: bool,
    won: HashMap<State, bool>,
}

impl Textbook {
    fn new(piles: &[u16], take: &'static str, equal: bool, last_loses: bool) -> (Self, Board) {
        let (reach, last) =
            (["one", "equal"][equal as usize], ["wins", "loses"][last_loses as usize]);
        let board = board(json!({"piles": piles, "take": take, "reach": reach, "last": last}));
        (Self { take, equal, last_loses, won: HashMap::new() }, board)
    }

    fn allows(&self, amount: u16, previous: Option<u16>, left: u16) -> bool {
        match (self.take, self.take.split_once('-'), previous) {
            ("any", ..) => true,
            ("double", _, Some(previous)) => amount <= 2 * previous,
            ("double", _, None) => left > u16::from(self.last_loses),
            (_, Some((a, b)), _) => (a.parse().unwrap()..=b.parse().unwrap()).contains(&amount),
            (set, ..) => set.split(',').any(|n| n.parse() == Ok(amount)),
        }
    }

    fn moves(&self, (piles, previous): &State) -> Vec<(Vec<u16>, State)> {
        let mut moves = Vec::new();
        for amount in 1..=*piles.iter().max().unwrap() {
            for from in (1_u32..1 << piles.len()).filter(|f| self.equal || f.count_ones() == 1) {
                let take: Vec<u16> =
                    (0..piles.len()).map(|i| amount * (from >> i & 1) as u16).collect();
                let left: Option<Vec<u16>> =
                    piles.iter().zip(&take).map(|(p, t)| p.checked_sub(*t)).collect();
                if let Some(left) = left.filter(|l| self.allows(amount, *previous, l.iter().sum()))
                {
                    moves.push((take, (left, (self.take == "double").then_some(amount))));
                }
            }
        }
        moves.sort();
        moves
    }

    fn wins(&mut self, state: &State) -> bool {
        if let Some(&won) = self.won.get(state) {
            return won;
        }
        let moves = self.moves(state);
        let won =
            if moves.is_empty() { self.last_loses } else { moves.iter().any(|m| !self.wins(&m.1)) };
        self.won.insert(state.clone(), won);
        won
    }

    fn winning_moves(&mut self, state: &State) -> Vec<(Vec<u16>, State)> {
        self.moves(state).into_iter().filter(|m| !self.wins(&m.1)).collect()
    }

    fn depth(&mut self, state: &State) -> u16 {
        let winning = self.winning_moves(state);
        match winning.iter().map(|m| self.depth(&m.1)).min() {
            Some(depth) => depth + 1,
            None => self.moves(state).iter().map(|m| self.depth(&m.1)).max().unwrap_or(0),
        }
    }

    fn agrees(&mut self, solver: &Solver, position: &Position) {
        let state = state(position);
        let takes =
            |moves: Vec<(Vec<u16>, State)>| moves.into_iter().map(|m| m.0).collect::<Vec<_>>();
        let about = format!("{:?} at {state:?}", solver.board());
        assert_eq!(
            sorted(solver.board().legal_moves(position)),
            takes(self.moves(&state)),
            "{about}"
        );
        assert_eq!(solver.win_chance(position), f64::from(self.wins(&state)), "{about}");
        assert_eq!(
            sorted(solver.best_moves(position)),
            takes(self.winning_moves(&state)),
            "{about}"
        );
    }
}

fn state(position: &Position) -> State {
    (position.piles().to_vec(), position.previous())
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Vec<u16>> {
    let mut moves: Vec<_> = moves.into_iter().map(Move::amounts).collect();
    moves.sort();
    moves
}

fn small_game() -> impl Strategy<Value = (Vec<u16>, &'static str, bool, bool)> {
    let piles =
        (1_usize..=5).prop_flat_map(|n| prop::collection::vec(0..=[40_u16, 12, 6, 4, 3][n - 1], n));
    (piles, prop::sample::select(&TAKES[..]), any::<bool>(), any::<bool>())
}

#[test]
fn every_rule_combination_matches_plain_search_at_every_position() {
    for piles in [&[34][..], &[9, 12], &[3, 5, 6]] {
        for (take, flags) in TAKES.into_iter().flat_map(|t| (0..4).map(move |f| (t, f))) {
            let (mut textbook, board) = Textbook::new(piles, take, flags & 1 == 1, flags & 2 == 2);
            let solver = Solver::new(&board);
            let mut open = vec![board.start()];
            let mut seen = std::collections::HashSet::new();
            while let Some(position) = open.pop() {
                textbook.agrees(&solver, &position);
                let next = board.legal_moves(&position).map(|take| board.after(&position, take));
                open.extend(next.filter(|next| seen.insert(next.clone())));
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn random_games_match_plain_search((piles, take, equal, loses) in small_game(), seed: u64) {
        let (mut textbook, board) = Textbook::new(&piles, take, equal, loses);
        let (solver, mut rng) = (Solver::new(&board), SmallRng::seed_from_u64(seed));
        let mut position = board.start();
        loop {
            textbook.agrees(&solver, &position);
            let Some(take) = board.legal_moves(&position).choose(&mut rng) else { break };
            position = board.after(&position, take);
        }
    }

    #[test]
    fn play_accepts_exactly_the_legal_moves(
        (piles, take, equal, loses) in small_game(), amount in 1_u16..8, from in 1_u32..32,
    ) {
        let (textbook, board) = Textbook::new(&piles, take, equal, loses);
        let amounts: Vec<u16> = (0..piles.len()).map(|i| amount * (from >> i & 1) as u16).collect();
        let played = Move::from_amounts(&amounts).and_then(|m| board.play(&board.start(), &board.deal(0), m));
        let expected = textbook.moves(&(piles, None)).into_iter().find(|m| m.0 == amounts);
        prop_assert_eq!(played.ok().map(|turn| state(turn.position())), expected.map(|m| m.1));
    }

    #[test]
    fn the_computer_never_loses_a_won_position((piles, take, equal, loses) in small_game(), seed: u64) {
        let (mut textbook, board) = Textbook::new(&piles, take, equal, loses);
        let (solver, mut rng) = (Solver::new(&board), SmallRng::seed_from_u64(seed));
        let mut position = board.start();
        let mut computer_to_move = textbook.wins(&state(&position));
        while !board.is_over(&position) {
            let take = if computer_to_move || seed % 2 == 0 {
                solver.choose(&position, &mut rng)
            } else {
                board.legal_moves(&position).choose(&mut rng)
            };
            let turn = board.play(&position, &board.deal(0), take.unwrap()).unwrap();
            if let Some(mover_won) = turn.mover_won() {
                prop_assert_eq!(mover_won, computer_to_move);
            }
            position = turn.position().clone();
            computer_to_move = !computer_to_move;
        }
    }

    #[test]
    fn stubborn_moves_leave_the_most_after_the_quickest_reply((piles, take, equal, loses) in small_game()) {
        let (mut textbook, board) = Textbook::new(&piles, take, equal, loses);
        let solver = Solver::new(&board);
        let lost = solver.best_moves(&board.start()).first().map_or(board.start(), |&m| board.after(&board.start(), m));
        let coins = |state: &State| state.0.iter().sum::<u16>();
        let scored: Vec<(u16, Vec<u16>)> = textbook.moves(&state(&lost)).into_iter().map(|(take, next)| {
            let replies = textbook.winning_moves(&next);
            (replies.iter().map(|reply| coins(&reply.1)).min().unwrap_or(coins(&next)), take)
        }).collect();
        let most = scored.iter().map(|s| s.0).max();
        let expected: Vec<_> = scored.into_iter().filter(|s| Some(s.0) == most).map(|s| s.1).collect();
        prop_assert_eq!(sorted(solver.stubborn_moves(&lost)), expected);
    }

    #[test]
    fn depth_matches_plain_search(
        piles in prop::collection::vec(0_u16..5, 1..3), take in prop::sample::select(&TAKES[..]), equal: bool, loses: bool,
    ) {
        let (mut textbook, board) = Textbook::new(&piles, take, equal, loses);
        prop_assert_eq!(Solver::new(&board).depth(&board.start()), Some(textbook.depth(&(piles, None))));
    }
}
