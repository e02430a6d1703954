//! Two piles, any amount from one or the same from both: the cornered queen.

use crate::nim::Last;

pub(super) fn is_lost(a: u16, b: u16, last: Last) -> bool {
    let low = u32::from(a.min(b));
    let high = u32::from(a.max(b));
    if last == Last::Loses && high <= 2 {
        return matches!((low, high), (0, 1) | (2, 2));
    }
    // The gap times the golden ratio, rounded down, in whole numbers so that it is exact.
    let gap = high - low;
    low == u32::midpoint(gap, (5 * gap * gap).isqrt())
}
