//! Makes rows that leave one secret, to be found by steps of a wanted difficulty.

use itertools::Itertools;
use numeron_rules::{Board, Clue, Code, Row, Rules};

use super::Difficulty;
use crate::coach::deduction::search::{progress, tiers};
use crate::coach::deduction::technique::Tier;
use crate::play::random::{Rng, any_call, any_code, pick};

/// The most rows that are drawn to make one set of rows solvable.
const MOST_DRAWS: usize = 400;
/// The most sets of rows that are made in search of one that is hard enough.
const MOST_ATTEMPTS: usize = 300;

/// Draws `count` rows, and then redraws one at a time, for as long as that loses no ground, until steps
/// up to `tier` find the secret. `draw` is given the index of the row that it is to replace.
pub(super) fn solvable_rows(
    rules: Rules,
    count: usize,
    tier: Tier,
    draw: &dyn Fn(usize, &mut Rng) -> Option<Clue>,
    rng: &mut Rng,
) -> Option<Vec<Clue>> {
    let mut rows: Vec<Clue> = (0..count).map(|at| draw(at, rng)).collect::<Option<_>>()?;
    let indices = (0..count).collect_vec();
    let mut best = progress(rules, &rows, tier);
    for _ in 0..MOST_DRAWS {
        if best.is_solved && rows.iter().all_unique() {
            return Some(rows);
        }
        let (mut tried, at) = (rows.clone(), pick(&indices, rng));
        tried[at] = draw(at, rng)?;
        let reached = progress(rules, &tried, tier);
        if reached >= best {
            (rows, best) = (tried, reached);
        }
    }
    None
}

/// A random row of `secret` that `suits` and is no hit, if one turns up.
pub(crate) fn any_row(
    rules: Rules,
    secret: Code,
    suits: impl Fn(Row) -> bool,
    rng: &mut Rng,
) -> Option<Clue> {
    let rows = std::iter::repeat_with(|| Row::scored(any_call(rules, rng), secret));
    rows.take(1000).find(|&row| !row.is_hit() && suits(row)).map(Clue::Row)
}

/// Clues that steps up to `tier` solve, less each row without which they stay `is_fair`.
pub(crate) fn lean_rows(
    rules: Rules,
    tier: Tier,
    draw: &dyn Fn(usize, &mut Rng) -> Option<Clue>,
    is_fair: &dyn Fn(&[Clue]) -> bool,
    rng: &mut Rng,
) -> Option<Vec<Clue>> {
    let mut rows = solvable_rows(rules, rules.digits() + 3, tier, draw, rng)?;
    for at in (0..rows.len()).rev() {
        let fewer = [&rows[..at], &rows[at + 1..]].concat();
        if rows[at].row().is_some() && is_fair(&fewer) {
            rows = fewer;
        }
    }
    Some(rows)
}

/// Rows whose hardest step is as hard as `difficulty` says, and of which none can be spared.
pub(super) fn make(rules: Rules, difficulty: Difficulty, rng: &mut Rng) -> Option<Board> {
    let (too_easy, tier) = match difficulty {
        Difficulty::Easy => (None, Tier::Reading),
        Difficulty::Medium => (Some(Tier::Reading), Tier::Combining),
        Difficulty::Hard => (Some(Tier::Combining), Tier::Interlocking),
    };
    let is_fair = |rows: &[Clue]| {
        progress(rules, rows, tier).is_solved
            || difficulty == Difficulty::Hard && needs_one_supposition(rules, rows)
    };
    let suits = |row: Row| {
        difficulty == Difficulty::Easy || rules.eat_only() || row.reply.eat() + row.reply.bite() > 0
    };
    (0..MOST_ATTEMPTS).find_map(|_| {
        let secret = any_code(rules, rng);
        let rows = lean_rows(rules, tier, &|_, rng| any_row(rules, secret, suits, rng), &is_fair, rng)?;
        too_easy
            .is_none_or(|tier| !progress(rules, &rows, tier).is_solved)
            .then(|| Board::with_clues(rules, rows))
    })
}

pub(crate) fn needs_one_supposition(rules: Rules, rows: &[Clue]) -> bool {
    let board = Board::with_clues(rules, rows.iter().copied());
    board.candidates().len() == 1
        && tiers(&board).filter(|&tier| tier >= Tier::Supposing).eq([Tier::Supposing])
}
