//! Sets the papers of a check. docs/research/measures.md has the method, and how often it is wrong.

use std::collections::{HashMap, HashSet};

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{
    nim::{Board, Lens, Look, MAX_PILE, Mirror, Move, Position, Setup, Solver, Take},
    room::{ActivityId, CHECK_TRIES, CheckPlan, Puzzle, Rejection, Room, Scope, can_be_checked},
};

/// A prime, so that no seating plan gives neighbours the same paper again and again.
const PAPERS: usize = 13;
const QUESTIONS: usize = 8;
/// Where there are only two moves, it takes longer to tell knowing from guessing.
const QUESTIONS_BETWEEN_TWO_MOVES: usize = 14;
const MOST_GUESSERS_PASSING: f64 = 0.02;
/// This is over all of a homework's tries.
const MOST_GUESSERS_PASSING_AT_HOME: f64 = 0.03;

/// How far above its start one pile is asked about.
const SIZES_ABOVE_START: u16 = 24;
/// By how much each of several piles may grow, and the most that it may then hold.
const GROWTH: u16 = 3;
const TALLEST_OF_SEVERAL: u16 = 15;
/// The imagined opponent's take is among this many of the smallest.
const OPPONENTS_TAKES: usize = 4;
const POSITIONS_TRIED: usize = 600;

/// A question that could be asked, and the chance that a guess gets it right.
struct Candidate {
    question: Puzzle,
    guess_rate: f64,
}

/// `board` is a place in the scope, or `None` for its main board.
pub(crate) fn plan_check(
    room: &Room,
    scope: Scope,
    board: Option<usize>,
    rng: &mut impl Rng,
) -> Result<CheckPlan, Rejection> {
    let setups = room.setups_in(room.check_scope(scope)?);
    let chosen = board.or_else(|| room.board_to_check(scope)).and_then(|board| setups.get(board));
    let setup =
        chosen.filter(|setup| can_be_checked(setup)).ok_or(Rejection::NothingToCheck)?.clone();
    let mut played = HashSet::from([sorted(setup.board.piles())]);
    for game in room.games().iter().filter(|game| game.board().rule_set() == setup.board.rule_set())
    {
        played
            .extend((0..=game.moves.len()).map(|moves| sorted(game.position_after(moves).piles())));
    }

    set_papers(scope, setup, &played, MOST_GUESSERS_PASSING, rng)
}

/// Sets the papers for a homework, whose room has not opened yet. It is on the first of the boards that can have a check.
pub(crate) fn plan_homework_check(
    boards: &[Setup],
    rng: &mut impl Rng,
) -> Result<CheckPlan, Rejection> {
    let setup =
        boards.iter().find(|setup| can_be_checked(setup)).ok_or(Rejection::NothingToCheck)?;
    let alike = boards.iter().filter(|other| other.board.rule_set() == setup.board.rule_set());
    let starts = alike.map(|other| sorted(other.board.piles())).collect();
    let in_one_try = MOST_GUESSERS_PASSING_AT_HOME / CHECK_TRIES as f64;
    set_papers(Scope { activity: ActivityId(1), part: 0 }, setup.clone(), &starts, in_one_try, rng)
}

fn set_papers(
    scope: Scope,
    setup: Setup,
    played: &HashSet<Vec<u16>>,
    most_guessers: f64,
    rng: &mut impl Rng,
) -> Result<CheckPlan, Rejection> {
    let candidates = hardest_to_guess(candidates(&setup, played, rng));
    let has_two_moves = |candidate: &Candidate| candidate.question.choices() == 2;
    let luckiest = candidates.iter().map(|candidate| candidate.guess_rate).fold(0.0, f64::max);
    let is_too_short = luckiest.powi(QUESTIONS as i32) > most_guessers;
    let length = if is_too_short || candidates.iter().all(has_two_moves) {
        QUESTIONS_BETWEEN_TWO_MOVES
    } else {
        QUESTIONS
    };
    let mut papers = Vec::new();
    let mut pass_mark = (3 * length).div_ceil(4);
    for _ in 0..PAPERS {
        let paper = paper(&candidates, length, rng).ok_or(Rejection::NothingToCheck)?;
        pass_mark = pass_mark.max(mark_that_guessers_miss(&paper, most_guessers));
        papers.push(paper.into_iter().map(|chosen| chosen.question.clone()).collect());
    }
    Ok(CheckPlan { scope, setup, papers, pass_mark })
}

fn sorted(piles: &[u16]) -> Vec<u16> {
    let mut piles = piles.to_vec();
    piles.sort_unstable();
    piles
}

fn candidates(setup: &Setup, played: &HashSet<Vec<u16>>, rng: &mut impl Rng) -> Vec<Candidate> {
    let board = &setup.board;
    let (largest, positions) = match board.piles() {
        [_] => unseen_sizes(setup, played),
        _ => unseen_piles(board, played, rng),
    };
    let solver = Solver::new(&largest);
    let takes = board.take().amounts(board.take().most(), Some(MAX_PILE)).take(OPPONENTS_TAKES);
    let takes: Vec<u16> = takes.collect();

    let mut candidates = Vec::new();
    for piles in positions {
        for &amount in &takes {
            let mut amounts = vec![0; piles.len()];
            amounts[rng.random_range(0..piles.len())] = amount;
            let Ok(last) = Move::from_amounts(&amounts) else { continue };
            candidates.extend(candidate(setup, &solver, &piles, last));
        }
    }
    candidates
}

/// Sizes above any that the room has played, and a board that is big enough for all of them.
fn unseen_sizes(setup: &Setup, played: &HashSet<Vec<u16>>) -> (Board, Vec<Vec<u16>>) {
    let board = &setup.board;
    let biggest_take =
        if matches!(board.take(), Take::Any | Take::Double) { 0 } else { board.take().most() };
    let span = SIZES_ABOVE_START.max(2 * biggest_take.min(SIZES_ABOVE_START));
    let headroom = biggest_take.clamp(OPPONENTS_TAKES as u16, MAX_PILE / 2);
    let biggest_played = played.iter().map(|piles| piles[0]).max().unwrap_or(0);
    // A pile that is near the limit can only be asked about sizes that its games skipped.
    let top = (biggest_played + span).min(MAX_PILE - headroom);
    let sizes = (1..=top).rev().map(|size| vec![size]).filter(|size| !played.contains(size));

    // A counting game keeps one target throughout, and one that has the same gold numbers to say.
    let period = board.round_sum().unwrap_or(1);
    let start = board.piles()[0];
    let target = start + (top + headroom).saturating_sub(start).div_ceil(period) * period;
    let largest = board.resized(&[target.min(MAX_PILE)]).unwrap_or_else(|_| board.clone());
    (largest, sizes.take(span.into()).collect())
}

/// Positions of a slightly bigger board that the room has not met, and that board.
fn unseen_piles(
    board: &Board,
    played: &HashSet<Vec<u16>>,
    rng: &mut impl Rng,
) -> (Board, Vec<Vec<u16>>) {
    let cap = TALLEST_OF_SEVERAL.max(2 * board.take().least());
    let grown: Vec<u16> = board.piles().iter().map(|pile| (pile + GROWTH).min(cap)).collect();
    let largest = board.resized(&grown).unwrap_or_else(|_| board.clone());
    let is_mirrored = board.lenses()[0] == Lens::Mirror;

    let mut seen = played.clone();
    let mut positions = Vec::new();
    for _ in 0..POSITIONS_TRIED {
        let tallest = largest.piles().iter();
        let mut piles: Vec<u16> = tallest.map(|&most| rng.random_range(0..=most)).collect();
        if is_mirrored {
            give_twins_to_all_but_one(&mut piles, rng);
        }
        if seen.insert(sorted(&piles)) {
            positions.push(piles);
        }
    }
    (largest, positions)
}

/// The piles all have the same most, so they can trade places.
fn give_twins_to_all_but_one(piles: &mut [u16], rng: &mut impl Rng) {
    let twinned = (piles.len() - 1) / 2 * 2;
    for pair in piles[..twinned].chunks_mut(2) {
        pair[1] = pair[0];
    }
    piles.shuffle(rng);
}

/// `None` unless the position has a winning move that the class was shown how to find.
fn candidate(setup: &Setup, solver: &Solver, piles: &[u16], last: Move) -> Option<Candidate> {
    let start: Vec<u16> = match setup.look {
        Look::Counting if solver.board().piles()[0] >= piles[0] + last.amount() => {
            solver.board().piles().to_vec()
        }
        _ if piles.len() > 1 && *setup.board.take() != Take::Double => {
            piles.iter().zip(setup.board.piles()).map(|(&left, &start)| left.max(start)).collect()
        }
        _ => piles.iter().enumerate().map(|(pile, size)| size + last.taken_from(pile)).collect(),
    };
    let imagined = Setup::new(setup.board.resized(&start).ok()?, Some(setup.look)).ok()?;
    if setup.look == Look::Queen && imagined.look != Look::Queen {
        return None;
    }
    let position = imagined.board.position_with(piles, last);
    let right = solver.best_moves(&position);
    let is_taught = |&take: &Move| was_taught(&setup.board, &imagined.board.after(&position, take));
    if !right.iter().any(is_taught) {
        return None;
    }
    let question = Puzzle { last: Some(last), ..Puzzle::with_moves(&imagined, &position, &right) };
    let guess_rate = question.guess_rate();
    Some(Candidate { question, guess_rate })
}

/// Whether the debrief's first picture shows that this position is lost.
fn was_taught(board: &Board, lost: &Position) -> bool {
    match board.lenses()[0] {
        Lens::Mirror => Mirror::of(lost).is_whole(),
        // These have no rule to carry to bigger piles, only the positions on the board itself.
        Lens::Squares | Lens::Nearest => {
            sorted(lost.piles()).iter().zip(sorted(board.piles())).all(|(&left, most)| left <= most)
        }
        _ => true,
    }
}

/// Those that a guess gets right a third of the time at most, or failing that, half the time.
fn hardest_to_guess(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let is_hard = |candidate: &Candidate| candidate.guess_rate < 0.34;
    let hard = candidates.iter().filter(|candidate| is_hard(candidate));
    let hard_positions: HashSet<_> =
        hard.map(|candidate| candidate.question.position.piles()).collect();
    if hard_positions.len() >= QUESTIONS {
        candidates.retain(is_hard);
    } else {
        candidates.retain(|candidate| candidate.guess_rate <= 0.5);
    }
    candidates
}

/// Spreads the right answers evenly over the amounts, and over the opponent's takes for each
/// amount. So no habit passes, whether or not it looks at what the opponent did.
fn paper<'a>(
    candidates: &'a [Candidate],
    length: usize,
    rng: &mut impl Rng,
) -> Option<Vec<&'a Candidate>> {
    let mut shuffled: Vec<&Candidate> = candidates.iter().collect();
    shuffled.shuffle(rng);
    let mut paper: Vec<&Candidate> = Vec::new();
    for _ in 0..length {
        let mut uses: HashMap<(u16, Option<u16>), usize> = HashMap::new();
        for asked in paper.iter().map(|chosen| &chosen.question) {
            for amount in asked.right_moves().map(Move::amount).collect::<HashSet<_>>() {
                *uses.entry((amount, None)).or_default() += 1;
                *uses.entry((amount, asked.last.map(Move::amount))).or_default() += 1;
            }
        }
        let wear = |candidate: &&&Candidate| {
            let question = &candidate.question;
            let most_uses = |after: Option<u16>| {
                let used = |take: Move| uses.get(&(take.amount(), after)).copied().unwrap_or(0);
                question.right_moves().map(used).max()
            };
            let repeats = paper
                .iter()
                .filter(|asked| asked.question.position.piles() == question.position.piles());
            (repeats.count(), most_uses(None), most_uses(question.last.map(Move::amount)))
        };
        paper.push(shuffled.iter().min_by_key(wear)?);
    }
    paper.shuffle(rng);
    Some(paper)
}

/// The fewest right answers that hardly any guesser gets.
fn mark_that_guessers_miss(paper: &[&Candidate], most_guessers: f64) -> usize {
    // The chance of each number of right answers, from none upwards.
    let mut chances = vec![1.0];
    for Candidate { guess_rate, .. } in paper {
        let mut next = vec![0.0; chances.len() + 1];
        for (right, chance) in chances.iter().enumerate() {
            next[right] += chance * (1.0 - guess_rate);
            next[right + 1] += chance * guess_rate;
        }
        chances = next;
    }
    let is_rare = |&mark: &usize| chances[mark..].iter().sum::<f64>() <= most_guessers;
    (0..=paper.len()).find(is_rare).unwrap_or(paper.len())
}
