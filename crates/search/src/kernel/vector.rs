//! The vector code that counts parts, and the choice of instruction set.
#![expect(clippy::needless_range_loop, reason = "constant index ranges unroll into registers")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};
use numeron_rules::{Code, MAX_DIGITS};

use super::sliced::Run;
use super::{By, CallList, LANES, MAX_CLASSES, class};

/// The best level that the processor has, or the one that `NUMERON_SIMD` names if it has that.
pub(super) static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let wanted = std::env::var("NUMERON_SIMD").unwrap_or_default();
    supported_levels().into_iter().find(|&level| name(level) == wanted).unwrap_or_else(Level::new)
});

pub(super) fn supported_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    older.into_iter().flatten().chain([best, Level::baseline()]).collect()
}

fn name(level: Level) -> String {
    format!("{level:?}").split('(').next().unwrap_or_default().to_lowercase()
}

/// Runs `work`, which must be `#[inline(always)]`, compiled for the instruction set in use.
#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(*LEVEL, _simd => work())
}

/// Evaluates `$body` with the number of digits as the constant `$name`.
macro_rules! with_digits {
    ($digits:expr, $name:ident => $body:expr) => {
        with_digits!($digits, $name => $body; 2 3 4 5 6)
    };
    ($digits:expr, $name:ident => $body:expr; $($count:literal)*) => {
        match $digits {
            $($count => {
                const $name: usize = $count;
                $body
            })*
            _ => unreachable!("the rules allow 2 to 6 digits"),
        }
    };
}

pub(super) use with_digits;

/// Writes the reply class of each candidate for a single call.
pub(crate) fn classify(set: &[Code], call: Code, classes: &mut [u8]) {
    with_digits!(call.length(), P => vectorised(#[inline(always)] || classify_all::<P>(set, call, classes)));
}

#[inline(always)]
fn classify_all<const P: usize>(set: &[Code], call: Code, classes: &mut [u8]) {
    let copies = |code: Code, digit: u8, before: usize| {
        (0..before).map(|at| u8::from(code.digit(at) == digit)).sum::<u8>()
    };
    let earlier: [u8; P] = std::array::from_fn(|at| copies(call, call.digit(at), at));
    for (&secret, class) in set.iter().zip(classes) {
        let (mut eat, mut common) = (0, 0);
        for at in 0..P {
            eat += u8::from(secret.digit(at) == call.digit(at));
            common += u8::from(copies(secret, call.digit(at), P) > earlier[at]);
        }
        let told = if call.tells_bite() { common } else { eat };
        *class = told * (told + 1) / 2 + eat;
    }
}

/// A bit for each lane whose value is at most `most`.
#[inline(always)]
pub(super) fn at_most(values: &[u8; LANES], most: u8) -> u64 {
    dispatch!(*LEVEL, simd => u8x64::from_slice(simd, values).simd_le(most).to_bitmask())
}

pub(super) fn count(run: Run<'_>, calls: &CallList, first: usize, by: By, sizes: &mut [[u8; LANES]]) {
    count_at(*LEVEL, run, calls, first, by, sizes);
}

#[inline(always)]
pub(super) fn count_at(
    level: Level,
    run: Run<'_>,
    calls: &CallList,
    first: usize,
    by: By,
    sizes: &mut [[u8; LANES]],
) {
    macro_rules! variant {
        ($repeats:literal, $by_reply:literal) => {
            with_digits!(calls.rules().digits(), P => {
                dispatch!(level, simd => count_batch::<_, P, $repeats, $by_reply>(simd, run, calls, first, sizes))
            })
        };
    }
    match (calls.rules().calls_repeat(), by) {
        (false, By::Reply) => variant!(false, true),
        (false, By::Common) => variant!(false, false),
        (true, By::Reply) => variant!(true, true),
        (true, By::Common) => variant!(true, false),
    }
    if calls.rules().eat_only() && by == By::Reply {
        forget_bites(calls.rules().digits(), sizes);
    }
}

/// Joins the parts that differ only in BITE.
#[inline(never)]
fn forget_bites(digits: usize, sizes: &mut [[u8; LANES]]) {
    for common in 1..=digits {
        for eat in 0..common {
            let part = std::mem::replace(&mut sizes[class(common, eat)], [0; LANES]);
            for (size, more) in sizes[class(eat, eat)].iter_mut().zip(part) {
                *size = size.wrapping_add(more);
            }
        }
    }
}

#[inline(always)]
fn count_batch<S: Simd, const P: usize, const REPEATS: bool, const BY_REPLY: bool>(
    simd: S,
    run: Run<'_>,
    calls: &CallList,
    first: usize,
    sizes: &mut [[u8; LANES]],
) {
    let zero = S::u8s::splat(simd, 0);
    let rows = if BY_REPLY { class(P, P) + 1 } else { P + 1 };
    let sizes = &mut sizes[..rows];
    for lane in (0..LANES.min(calls.len() - first)).step_by(S::u8s::LEN) {
        // Step 1: the calls' digits. `nth_copy[at][n]` keeps the digit only in lanes where it
        // has n copies to its left, and elsewhere holds 15, which no candidate has.
        let mut digits = [zero; P];
        let mut nth_copy = [[zero; P]; P];
        for at in 0..P {
            let bytes = S::u8s::from_slice(simd, &calls.column(at, first)[lane..][..S::u8s::LEN]);
            digits[at] = bytes & 15;
            for n in 0..=at {
                nth_copy[at][n] = if REPEATS { (bytes ^ (16 * n as u8)).min(15) } else { digits[at] };
            }
        }
        let mut counts = [zero; MAX_CLASSES];
        for octet in run.octets {
            // Step 2: for each position of the call, the candidates that match it.
            let (mut in_place, mut anywhere) = ([zero; P], [zero; P]);
            for at in 0..P {
                in_place[at] = look_up(simd, &octet.at[at], digits[at]);
                for n in 0..if REPEATS { at + 1 } else { 1 } {
                    anywhere[at] |= look_up(simd, &octet.holds[n], nth_copy[at][n]);
                }
            }
            // Step 3: add the matches up, and count the candidates with each pair of sums.
            let (eats, commons) = (exactly::<S, P>(zero, in_place), exactly::<S, P>(zero, anywhere));
            for common in 1..P + 1 {
                if !BY_REPLY {
                    counts[common] += commons[common].count_ones();
                    continue;
                }
                for eat in 0..common + 1 {
                    if (common, eat + 1) != (P, P) {
                        counts[class(common, eat)] += (commons[common] & eats[eat]).count_ones();
                    }
                }
            }
        }
        // Step 4: 0-0 gets the rest. Counting it would count the last octet's padding too.
        counts[0] = S::u8s::splat(simd, run.len);
        for row in (0..rows).rev() {
            counts[row].store_slice(&mut sizes[row][lane..][..S::u8s::LEN]);
            let counted = counts[row];
            counts[0] -= counted;
        }
    }
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(indices)
}

/// Element `n` has the bits that are set in exactly `n` of `masks`.
#[inline(always)]
fn exactly<S: Simd, const P: usize>(zero: S::u8s, masks: [S::u8s; P]) -> [S::u8s; MAX_DIGITS + 2] {
    let mut at_least = [zero; MAX_DIGITS + 2];
    at_least[0] = !zero;
    for seen in 0..P {
        for n in (0..seen + 1).rev() {
            at_least[n + 1] |= at_least[n] & masks[seen];
        }
    }
    for n in 0..P {
        at_least[n] ^= at_least[n + 1];
    }
    at_least
}
