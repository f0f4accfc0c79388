//! `m log m` in fixed point, so that equal entropies compare equal on every machine.

/// The bits after the binary point.
pub(crate) const FRACTION_BITS: u32 = 40;

/// `m log2 m` for each `m` up to `largest`.
///
/// A logarithm is the sum of those of its prime factors. Two partitions of equal entropy have the
/// same product of `m^m`, hence the same primes, hence the same sum whatever the rounding.
pub(crate) fn weighted_logs(largest: usize) -> Vec<u64> {
    let mut logs = vec![0; largest + 1];
    for prime in 2..=largest {
        if logs[prime] == 0 {
            let log = log2(prime as u64);
            for power in std::iter::successors(Some(prime), |power| power.checked_mul(prime))
                .take_while(|&power| power <= largest)
            {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    logs.iter().zip(0..).map(|(log, m)| log * m).collect()
}

/// Squaring doubles a logarithm, which moves its next binary digit before the point.
fn log2(value: u64) -> u64 {
    let mut log = u64::from(value.ilog2());
    let mut mantissa = u128::from(value) << (63 - log);
    for _ in 0..FRACTION_BITS {
        mantissa = (mantissa * mantissa) >> 63;
        let carry = mantissa >> 64;
        mantissa >>= carry;
        log = log << 1 | carry as u64;
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn close_to_floating_point_and_exact_on_ties() {
        let table = weighted_logs(1000);
        for (m, &fixed) in table.iter().enumerate().skip(1) {
            assert!((fixed as f64 / 2_f64.powi(40) - m as f64 * (m as f64).log2()).abs() < 1e-7);
        }
        // 6^6 = (3^3)^2 · (2^2)^3
        assert_eq!(table[6], 2 * table[3] + 3 * table[2]);
    }
}
