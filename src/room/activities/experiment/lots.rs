//! Dealing students into an experiment's two arms. Those who share a phone stay together.

use std::cmp::Ordering;

use rand::{RngExt, rngs::StdRng};

/// The arm, 0 or 1, for each group of these sizes, so that the arms end as level as they can.
///
/// Where either arm would do, a group joins the smaller, and a toss settles a tie.
pub(super) fn deal(mut arms: [usize; 2], groups: &[usize], rng: &mut StdRng) -> Vec<usize> {
    let mut dealt = Vec::new();
    for (&size, later) in groups.iter().zip(sums_after_each(groups)) {
        let joining_first = (smallest_gap([arms[0] + size, arms[1]], &later), arms[0]);
        let joining_second = (smallest_gap([arms[0], arms[1] + size], &later), arms[1]);
        let arm = match joining_first.cmp(&joining_second) {
            Ordering::Less => 0,
            Ordering::Greater => 1,
            Ordering::Equal => rng.random_range(0..2),
        };
        arms[arm] += size;
        dealt.push(arm);
    }
    dealt
}

/// For each number up to the total of some groups, whether a choice of them adds up to it.
type Sums = Vec<bool>;

fn sums_after_each(groups: &[usize]) -> Vec<Sums> {
    let mut all = Vec::new();
    let mut sums = vec![true];
    for &size in groups.iter().rev() {
        let mut with_group = vec![false; size];
        with_group.extend(&sums);
        for (sum, &is_possible) in sums.iter().enumerate() {
            with_group[sum] |= is_possible;
        }
        all.push(sums);
        sums = with_group;
    }
    all.reverse();
    all
}

/// How level the arms can still become, once the later groups have joined them.
fn smallest_gap([first, second]: [usize; 2], later: &[bool]) -> Option<usize> {
    let total = later.len() - 1;
    let possible = (0..=total).filter(|&sum| later[sum]);
    possible.map(|sum| (first + sum).abs_diff(second + total - sum)).min()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn no_other_deal_is_more_level() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..300 {
            let start = [rng.random_range(0..4), rng.random_range(0..4)];
            let groups: Vec<usize> = (0..6).map(|_| rng.random_range(1..5)).collect();
            let gap = |arm_of: &dyn Fn(usize) -> usize| {
                let mut arms: [usize; 2] = start;
                for (group, size) in groups.iter().enumerate() {
                    arms[arm_of(group)] += size;
                }
                arms[0].abs_diff(arms[1])
            };
            let best = (0..64_usize).map(|bits| gap(&|group| (bits >> group) & 1)).min();
            let dealt = deal(start, &groups, &mut rng);
            assert_eq!(Some(gap(&|group| dealt[group])), best, "{start:?} {groups:?}");
        }
    }
}
