//! Two statistics that are sound for samples as small as a class.

/// The standard normal's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Proportion {
    pub yes: usize,
    pub of: usize,
}

/// A range of shares, each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Proportion {
    pub fn count(&mut self, yes: bool) {
        self.yes += usize::from(yes);
        self.of += 1;
    }

    pub fn share(&self) -> Option<f64> {
        (self.of > 0).then(|| self.yes as f64 / self.of as f64)
    }

    /// Wilson's 95% interval, which stays sensible at none and at all.
    pub fn interval(&self) -> Option<Interval> {
        let share = self.share()?;
        let n = self.of as f64;
        let middle = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        let low = (middle - spread) / scale;
        let high = (middle + spread) / scale;
        Some(Interval { low: low.max(0.0), high: high.min(1.0) })
    }
}

/// Fisher's exact test, two-sided: the chance of every table no likelier than this one.
pub(crate) fn fisher(a: Proportion, b: Proportion) -> Option<f64> {
    if a.of == 0 || b.of == 0 {
        return None;
    }
    let mut ln_factorial = vec![0.0];
    for n in 1..=a.of + b.of {
        ln_factorial.push(ln_factorial[n - 1] + (n as f64).ln());
    }
    let ln_choose = |n: usize, k: usize| ln_factorial[n] - ln_factorial[k] - ln_factorial[n - k];

    // With the totals fixed, a table is known from how many of the yeses fall in `a`.
    let yes = a.yes + b.yes;
    let chance = |in_a: usize| {
        (ln_choose(a.of, in_a) + ln_choose(b.of, yes - in_a) - ln_choose(a.of + b.of, yes)).exp()
    };
    // Tables that are exactly as likely must not be lost to rounding.
    let limit = chance(a.yes) * (1.0 + 1e-7);
    let chances = (yes.saturating_sub(b.of)..=yes.min(a.of)).map(chance);
    Some(chances.filter(|&chance| chance <= limit).sum::<f64>().min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are SciPy's `fisher_exact`, and its `binomtest` with Wilson's method.
    #[test]
    fn both_agree_with_an_independent_implementation() {
        let of = |yes, of| Proportion { yes, of };
        for (a, b, p) in [
            (of(9, 12), of(4, 13), 4.7179970386e-02),
            (of(6, 12), of(6, 12), 1.0000000000e+00),
            (of(0, 12), of(13, 13), 1.9229659827e-07),
            (of(3, 4), of(1, 4), 4.8571428571e-01),
            (of(0, 5), of(0, 7), 1.0000000000e+00),
            (of(7, 12), of(2, 13), 4.1405303540e-02),
            (of(120, 250), of(90, 250), 8.5244320984e-03),
            (of(1, 1), of(0, 1), 1.0000000000e+00),
        ] {
            assert!((fisher(a, b).unwrap() / p - 1.0).abs() < 1e-8, "{a:?} {b:?}");
        }
        for (seen, low, high) in [
            (of(0, 12), 0.0000000000, 0.2424940067),
            (of(9, 12), 0.4676946651, 0.9110583316),
            (of(13, 13), 0.7719046276, 1.0000000000),
            (of(4, 13), 0.1268070366, 0.5763065682),
            (of(120, 250), 0.4188424092, 0.5417629227),
        ] {
            let own = seen.interval().unwrap();
            assert!((own.low - low).abs() < 1e-9 && (own.high - high).abs() < 1e-9, "{seen:?}");
        }
        assert_eq!((fisher(of(0, 0), of(1, 2)), of(0, 0).interval()), (None, None));
    }
}
