//! How far from the end a student is reliably right, claiming nothing that their answers do not show.

use crate::insight::Unit;

const ACCURACY: f64 = 0.8;
/// Distances are pooled until they have this many answers.
const ANSWERS_IN_A_POOL: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Answer {
    pub distance: u32,
    pub is_right: bool,
}

impl Unit {
    /// Two moves, since the very last is often forced.
    fn near_the_end(self) -> u32 {
        match self {
            Self::Moves => 2,
            Self::Coins => 6,
        }
    }

    /// How far apart two distances can be with nothing unknown between them.
    fn step(self) -> u32 {
        match self {
            Self::Moves => 1,
            Self::Coins => 6,
        }
    }
}

/// 0 for a student who makes mistakes near the end, and `None` if the answers do not say.
pub(super) fn horizon(mut answers: Vec<Answer>, unit: Unit) -> Option<u32> {
    answers.sort_by_key(|answer| answer.distance);
    let pools = pools(unbroken_from_the_end(&answers, unit));
    let nearest = pools.first()?;
    if !is_reliable(nearest) {
        let is_late_slip =
            |answer: &Answer| !answer.is_right && answer.distance <= unit.near_the_end();
        return nearest.iter().any(is_late_slip).then_some(0);
    }
    // Its neighbours do not carry the horizon out to a distance that falls short by itself.
    let reliable_pools = pools.iter().take_while(|pool| is_reliable(pool));
    let distances = reliable_pools.flat_map(|pool| by_distance(pool));
    distances.filter(|answers| is_reliable(answers)).map(|answers| answers[0].distance).max()
}

/// The answers up to the first distance about which nothing is known.
fn unbroken_from_the_end(answers: &[Answer], unit: Unit) -> &[Answer] {
    let mut within_reach = unit.near_the_end();
    for (index, answer) in answers.iter().enumerate() {
        if answer.distance > within_reach {
            return &answers[..index];
        }
        within_reach = answer.distance + unit.step();
    }
    answers
}

/// The nearest first. Answers that are left over are pooled with the last full pool, which also
/// stands by itself.
fn pools(answers: &[Answer]) -> Vec<&[Answer]> {
    let mut pools = Vec::new();
    let mut last_full_start = None;
    let mut start = 0;
    let mut end = 0;
    for at_one_distance in by_distance(answers) {
        end += at_one_distance.len();
        if end - start >= ANSWERS_IN_A_POOL {
            pools.push(&answers[start..end]);
            last_full_start = Some(start);
            start = end;
        }
    }
    if let Some(last_full_start) = last_full_start
        && start < end
    {
        pools.push(&answers[last_full_start..]);
    }
    pools
}

fn by_distance(answers: &[Answer]) -> impl Iterator<Item = &[Answer]> {
    answers.chunk_by(|one, next| one.distance == next.distance)
}

fn is_reliable(answers: &[Answer]) -> bool {
    let right = answers.iter().filter(|answer| answer.is_right).count();
    right as f64 / answers.len() as f64 >= ACCURACY
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(right: &[u32], wrong: &[u32], unit: Unit) -> Option<u32> {
        let right = right.iter().map(|&distance| Answer { distance, is_right: true });
        let wrong = wrong.iter().map(|&distance| Answer { distance, is_right: false });
        horizon(right.chain(wrong).collect(), unit)
    }

    #[test]
    fn thin_depths_are_pooled_and_never_dropped() {
        assert_eq!(of(&[6, 6, 6], &[5, 4, 3, 2, 1], Unit::Moves), Some(0));
        assert_eq!(of(&[1, 2, 3, 6, 6, 6], &[4, 5], Unit::Moves), Some(3));
        assert_eq!(of(&[1, 2, 3, 4], &[], Unit::Moves), Some(4));
        assert_eq!(of(&[1, 2], &[], Unit::Moves), None);
    }

    #[test]
    fn nothing_is_claimed_about_a_depth_without_answers() {
        assert_eq!(of(&[], &[6, 6, 6], Unit::Moves), None);
        assert_eq!(of(&[6, 6, 6], &[], Unit::Moves), None);
        assert_eq!(of(&[1, 1, 1, 6, 6, 6], &[], Unit::Moves), Some(1));
        assert_eq!(of(&[3, 7, 11, 40, 40, 40], &[], Unit::Coins), Some(11));
        assert_eq!(of(&[], &[40, 40, 40], Unit::Coins), None);
    }

    #[test]
    fn a_pool_neither_lends_its_right_answers_nor_spreads_its_wrong_ones() {
        assert_eq!(of(&[1, 1, 1, 1], &[2], Unit::Moves), Some(1));
        assert_eq!(of(&[2, 3], &[4], Unit::Moves), None);
    }
}
