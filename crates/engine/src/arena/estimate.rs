//! Means, and their 95% intervals.

use serde::Serialize;

/// The parts of 1 in which values are summed, so that the sums come out alike in any order.
const PARTS: f64 = (1 << 24) as f64;

/// A score with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The share of the points.
    pub score: f64,
    /// Its least and its most.
    pub interval: [f64; 2],
}

impl Estimate {
    pub(super) fn around(score: f64, margin: f64) -> Estimate {
        let [score, low, high] = [score, score - margin, score + margin].map(|share| share.clamp(0.0, 1.0));
        Estimate { score, interval: [low, high] }
    }

    /// The same games for the opponent.
    #[must_use]
    pub fn reversed(self) -> Estimate {
        Estimate { score: 1.0 - self.score, interval: [1.0 - self.interval[1], 1.0 - self.interval[0]] }
    }

    /// How far the interval reaches from the score, on its longer side.
    pub fn margin(self) -> f64 {
        (self.score - self.interval[0]).max(self.interval[1] - self.score)
    }

    /// The mean of independent estimates, if there is one.
    pub fn mean_of(estimates: &[Estimate]) -> Option<Estimate> {
        let count = estimates.len() as f64;
        let score = estimates.iter().map(|one| one.score).sum::<f64>() / count;
        let margin = estimates.iter().map(|one| one.margin().powi(2)).sum::<f64>().sqrt() / count;
        (!estimates.is_empty()).then(|| Estimate::around(score, margin))
    }
}

/// Independent values, of which only sums are kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    count: u64,
    sum: i128,
    squares: i128,
}

impl Moments {
    /// Counts a value so many times.
    pub fn add(&mut self, value: f64, times: u64) {
        let parts = (value * PARTS).round() as i128;
        let sum = parts * i128::from(times);
        *self = self.plus(Moments { count: times, sum, squares: sum * parts });
    }

    pub(super) fn plus(self, other: Moments) -> Moments {
        Moments {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    pub(super) fn count(self) -> u64 {
        self.count
    }

    /// The mean.
    pub fn mean(self) -> f64 {
        self.sum as f64 / PARTS / self.count.max(1) as f64
    }

    /// The sum of the squared distances from the mean.
    pub(super) fn scatter(self) -> f64 {
        (self.squares as f64 / (PARTS * PARTS) - self.mean().powi(2) * self.count as f64).max(0.0)
    }

    /// Half of Student's 95% interval for the mean, with the scatter of one more value that is `unseen` away.
    /// It takes two values.
    pub fn margin(self, unseen: f64) -> Option<f64> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)? as f64;
        // The quantile as a series in 1 / freedom, which is within 2% from one degree on.
        let quantile = [3.0, 2.56, 2.82, 2.372, 1.96].iter().fold(0.0, |sum, term| sum / freedom + term);
        Some(quantile * ((self.scatter() + unseen * unseen) / freedom / self.count as f64).sqrt())
    }
}

#[cfg(test)]
#[test]
fn a_margin_is_students() {
    for (values, expected) in [(&[1.0, 3.0][..], 12.706), (&[2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0], 1.7875)]
    {
        let mut sample = Moments::default();
        values.iter().for_each(|&value| sample.add(value, 1));
        assert!((sample.margin(0.0).unwrap() / expected - 1.0).abs() < 0.002);
    }
}
