//! One pile under the doubling rule.

use crate::nim::Last;

/// `n` as a sum of Fibonacci numbers, no two of them neighbours, largest first.
pub(crate) fn zeckendorf(mut n: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let (mut term, mut next) = (1, 2);
        while next <= n {
            (term, next) = (next, term + next);
        }
        n = n.checked_sub(term)?;
        Some(term)
    })
}

/// The mover wins exactly when it may take the pile's smallest Zeckendorf term. If the last coin
/// loses, the pile counts as one coin smaller.
pub(super) fn is_lost(pile: u16, previous: u16, last: Last) -> bool {
    let Some(target) = pile.checked_sub(u16::from(last == Last::Loses)) else {
        return false;
    };
    zeckendorf(target).last().is_none_or(|smallest| smallest > 2 * previous)
}
