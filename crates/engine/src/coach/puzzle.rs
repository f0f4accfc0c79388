//! Positions to work out.

use itertools::Itertools;
use numeron_rules::{Board, Code, Row, Rules};
use numeron_search::{Measure, Partition};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::play::memo::{Memo, Presence};
use crate::play::random::{Rng, any_code, pick, stream};
use crate::say;
use crate::text::{Explain, Language};

/// The candidates that the maker of one puzzle may sift.
const WORK: usize = 30_000_000;

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PuzzleKind {
    /// The one secret that fits the rows.
    #[default]
    Secret,
    /// A call after which the next is sure to hit.
    Force,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// A row rules digits out at a stroke, or few candidates are left.
    Easy,
    /// No row does, or more are left.
    #[default]
    Medium,
    /// No row has an EAT to start from, or only a call that cannot hit works.
    Hard,
}

/// A position with a question. [`Explain`] gives the question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// What it asks.
    pub kind: PuzzleKind,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The rules.
    pub rules: Rules,
    /// The rows given.
    pub rows: Vec<numeron_rules::Clue>,
    /// The codes that fit them.
    pub candidates: Vec<Code>,
    /// Every right answer.
    pub answers: Vec<Code>,
}

impl Puzzle {
    /// The puzzle of a seed, or `None` if none was found, as in the smallest games.
    pub fn new(rules: Rules, kind: PuzzleKind, difficulty: Difficulty, seed: u64) -> Option<Puzzle> {
        let mut rng = stream(seed, 3 * kind as u64 + difficulty as u64);
        let (board, answers) = (0..(WORK / rules.code_count()).min(20_000)).find_map(|_| match kind {
            PuzzleKind::Secret => one_secret(rules, difficulty, &mut rng),
            PuzzleKind::Force => forced_hit(rules, difficulty, &mut rng),
        })?;
        Some(Puzzle {
            kind,
            difficulty,
            rules,
            rows: board.clues().to_vec(),
            candidates: board.candidates().to_vec(),
            answers,
        })
    }

    /// The seed of a day's puzzle: the date as one number, such as 20261225.
    pub fn daily_seed(year: u16, month: u8, day: u8) -> u64 {
        10_000 * u64::from(year) + 100 * u64::from(month) + u64::from(day)
    }

    /// Why `code` is not an answer, or `None` if it is one.
    pub fn objection(&self, code: Code, lang: Language) -> Option<String> {
        if self.kind == PuzzleKind::Secret {
            let row = self.rows.iter().filter_map(|clue| clue.row()).find(|row| !row.fits(code))?;
            return Some(say!(
                lang,
                "puzzle-misfit",
                code,
                call = row.call,
                would = row.call.score(code),
                was = row.reply
            ));
        }
        let partition = Partition::new(&self.candidates, code);
        let (reply, part) = partition.parts().find(|(_, part)| part.len() > 1)?;
        Some(say!(lang, "puzzle-ambiguous", code, reply, codes = part.iter().join(", ")))
    }

    /// A first step that keeps the answer hidden.
    pub fn hint(&self, lang: Language) -> String {
        match self.kind {
            PuzzleKind::Secret => {
                self.solution(lang).into_iter().rev().nth(1).unwrap_or_else(|| self.explain(lang))
            }
            PuzzleKind::Force => say!(lang, "puzzle-candidates", codes = self.candidates.iter().join(", ")),
        }
    }

    /// The way to the answer, a line for each step.
    pub fn solution(&self, lang: Language) -> Vec<String> {
        let answer = *self.answers.first().expect("a puzzle has an answer");
        if self.kind == PuzzleKind::Force {
            let partition = Partition::new(&self.candidates, answer);
            let replies = partition
                .parts()
                .map(|(reply, part)| say!(lang, "puzzle-reply-means", reply, secret = part[0]));
            let opening =
                say!(lang, "puzzle-force-answer", codes = self.candidates.iter().join(", "), answer);
            return [opening]
                .into_iter()
                .chain(replies)
                .chain([say!(lang, "puzzle-all-answers", codes = self.answers.iter().join(", "))])
                .collect();
        }
        // The most telling row first, as a person would go about it.
        let mut board = Board::new(self.rules);
        let mut left = self.rows.iter().filter_map(|clue| clue.row()).collect_vec();
        let mut steps = Vec::new();
        while let Some(at) = left
            .iter()
            .position_min_by_key(|row| board.candidates().iter().filter(|&&code| row.fits(code)).count())
        {
            let row = left.remove(at);
            board.push(row);
            let count = board.candidates().len();
            let memo = Memo::of(&board);
            let digits = |presence| {
                Some(memo.digits_that_are(presence).join(" "))
                    .filter(|digits| !digits.is_empty())
                    .unwrap_or_else(|| say!(lang, "puzzle-no-digit"))
            };
            steps.push(match count {
                1 => say!(lang, "puzzle-last-step", row, answer),
                2..=10 => say!(lang, "puzzle-short-step", row, codes = board.candidates().iter().join(", ")),
                _ => say!(
                    lang,
                    "puzzle-step",
                    row,
                    count,
                    sure = digits(Presence::In),
                    out = digits(Presence::Out)
                ),
            });
        }
        steps
    }
}

impl Explain for Puzzle {
    fn explain(&self, lang: Language) -> String {
        match self.kind {
            PuzzleKind::Secret => say!(lang, "puzzle-secret-question"),
            PuzzleKind::Force => say!(lang, "puzzle-force-question", count = self.candidates.len()),
        }
    }
}

/// Adds random rows that `suits` allows until at most `size` candidates are left.
fn narrowed(rules: Rules, size: usize, suits: impl Fn(Row) -> bool, rng: &mut Rng) -> Option<Board> {
    let secret = any_code(rules, rng);
    let mut board = Board::new(rules);
    for _ in 0..100 {
        let row = Row::scored(any_code(rules, rng), secret);
        if !row.is_hit() && suits(row) && !board.candidates().iter().all(|&code| row.fits(code)) {
            board.push(row);
        }
        if board.candidates().len() <= size {
            return Some(board);
        }
    }
    None
}

fn one_secret(rules: Rules, difficulty: Difficulty, rng: &mut Rng) -> Option<(Board, Vec<Code>)> {
    let is_blank = |row: Row| row.reply.eat() + row.reply.bite() == 0;
    let suits = |row: Row| {
        difficulty == Difficulty::Easy
            || !is_blank(row) && (difficulty == Difficulty::Medium || row.reply.eat() == 0)
    };
    let mut rows = narrowed(rules, 1, suits, rng)?.rows().collect_vec();
    for at in (0..rows.len()).rev() {
        let others = [&rows[..at], &rows[at + 1..]].concat();
        if Board::with_clues(rules, others.iter().copied()).candidates().len() == 1 {
            rows = others;
        }
    }
    let is_gentle = rows.iter().any(|&row| is_blank(row) || rules.symbols() < 2 * rules.digits())
        && rows.iter().any(|row| row.reply.eat() > 0);
    let board = Board::with_clues(rules, rows.iter().copied());
    (rows.len() <= rules.digits() + 3 && (difficulty != Difficulty::Easy || is_gentle))
        .then(|| (board.clone(), board.candidates().to_vec()))
}

fn forced_hit(rules: Rules, difficulty: Difficulty, rng: &mut Rng) -> Option<(Board, Vec<Code>)> {
    let size = pick(&[[3, 4], [5, 5], [6, 7]][difficulty as usize], rng);
    let board = narrowed(rules, size, |_| true, rng)
        .filter(|board| board.candidates().len() == size && board.clues().len() <= rules.digits() + 1)?;
    let forces = |&call: &Code| Partition::new(board.candidates(), call).largest() == 1;
    let best = Measure::LargestPart.lowest_best_call(rules, board.candidates()).filter(forces)?;
    let answers = rules
        .codes()
        .into_iter()
        .filter(forces)
        .sorted_by_key(|&call| !board.is_candidate(call))
        .collect_vec();
    let are_few = answers.len() <= (rules.code_count() / [12, 30, 60][difficulty as usize]).max(2);
    (are_few && (difficulty != Difficulty::Hard || !board.is_candidate(best))).then_some((board, answers))
}
