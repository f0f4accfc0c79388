//! Positions to work out.

pub(crate) mod force;
pub(crate) mod lock;
pub(crate) mod secret;

use itertools::{Itertools, chain};
use numeron_rules::{Board, Clue, Code, Rules, Spelt};
use numeron_search::Partition;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::coach::deduction::Deduction;
use crate::coach::deduction::words::Words;
use crate::play::random::stream;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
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
    /// The rows can be read one at a time, or few candidates are left.
    Easy,
    /// Some step adds up or compares rows, or more are left.
    #[default]
    Medium,
    /// Some step counts what rows share or supposes, or only a call that cannot hit works.
    Hard,
}

/// A position with a question. [`Explain`] gives the question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// What it asks.
    pub kind: PuzzleKind,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The rules.
    pub rules: Rules,
    /// The rows given.
    pub rows: Vec<Spelt<Clue>>,
    /// The codes that fit them.
    pub candidates: Vec<Spelt<Code>>,
    /// Every right answer.
    pub answers: Vec<Spelt<Code>>,
}

impl Puzzle {
    /// The puzzle of a seed, or `None` if none was found, as in the smallest games. Where a game is too
    /// small to have a secret that is so hard to find, it is an easier one, and says so.
    pub fn new(rules: Rules, kind: PuzzleKind, difficulty: Difficulty, seed: u64) -> Option<Puzzle> {
        let rng = &mut stream(seed, 3 * kind as u64 + difficulty as u64);
        let (difficulty, (board, answers)) = match kind {
            PuzzleKind::Secret => {
                let at_most =
                    &[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][..=difficulty as usize];
                at_most.iter().rev().find_map(|&difficulty| {
                    let board = secret::make(rules, difficulty, rng)?;
                    Some((difficulty, (board.clone(), board.candidates().to_vec())))
                })?
            }
            PuzzleKind::Force => (difficulty, force::make(rules, difficulty, rng)?),
        };
        Some(Puzzle::of(&board, kind, difficulty, &answers))
    }

    pub(crate) fn of(board: &Board, kind: PuzzleKind, difficulty: Difficulty, answers: &[Code]) -> Puzzle {
        let rules = board.rules();
        Puzzle {
            kind,
            difficulty,
            rules,
            rows: rules.spell_all(board.clues()),
            candidates: rules.spell_all(board.candidates()),
            answers: rules.spell_all(answers),
        }
    }

    /// The seed of a day's puzzle: the date as one number, such as 20261225.
    pub fn daily_seed(year: u16, month: u8, day: u8) -> u64 {
        10_000 * u64::from(year) + 100 * u64::from(month) + u64::from(day)
    }

    /// The number, from 1, of the first row about the present secret that `code` does not fit, where the puzzle
    /// asks for the secret.
    pub fn broken_row(&self, code: Code) -> Option<usize> {
        let present = self.rows.iter().rposition(|clue| clue.moves_secret()).map_or(0, |moved| moved + 1);
        let is_broken =
            |&at: &usize| self.rows[at].question().is_some_and(|asked| asked.answer(code) != *self.rows[at]);
        (present..self.rows.len())
            .find(is_broken)
            .filter(|_| self.kind == PuzzleKind::Secret)
            .map(|at| at + 1)
    }

    /// Why `code` is not an answer, or `None` if it is one.
    pub fn objection(&self, code: Code, lang: Language) -> Option<String> {
        let words = self.words(lang);
        let objection = if self.kind == PuzzleKind::Secret {
            let broken =
                self.broken_row(code).and_then(|number| Some((number, self.rows[number - 1].row()?)));
            let Some((number, row)) = broken else {
                let fits = self.answers.iter().any(|answer| **answer == code);
                return (!fits).then(|| say!(lang, "puzzle-item-misfit", code = words.code(code)));
            };
            let [would, was] = [row.call.score(code), row.reply].map(|reply| words.reply(reply));
            say!(
                lang,
                "puzzle-misfit",
                code = words.code(code),
                number,
                call = words.code(row.call),
                would,
                was
            )
        } else {
            let partition = Partition::new(self.board().candidates(), code);
            let (reply, part) = partition.parts().find(|(_, part)| part.len() > 1)?;
            say!(
                lang,
                "puzzle-ambiguous",
                code = words.code(code),
                reply = words.reply(reply),
                codes = listed(&self.rules.spell_all(part))
            )
        };
        Some(words.text([objection]))
    }

    /// What its rows prove, step by step. Each step serves as a hint.
    pub fn deduction(&self, lang: Language) -> Deduction {
        Deduction::of(&self.board(), lang)
    }

    /// Its rows on a board.
    pub fn board(&self) -> Board {
        Board::with_clues(self.rules, self.rows.iter().map(|row| **row))
    }

    fn words(&self, lang: Language) -> Words {
        Words { voice: Voice { lang, rules: self.rules } }
    }

    /// The first step to the secret, or the candidates that a call must tell apart.
    pub fn hint(&self, lang: Language) -> String {
        match self.kind {
            PuzzleKind::Secret => self.solution(lang).swap_remove(0),
            PuzzleKind::Force => say!(lang, "puzzle-candidates", codes = listed(&self.candidates)),
        }
    }

    /// The way to the answer, a line for each step.
    pub fn solution(&self, lang: Language) -> Vec<String> {
        if self.kind == PuzzleKind::Secret {
            let Deduction { steps, conclusion, .. } = self.deduction(lang);
            return steps.into_iter().map(|step| step.sentence).chain([conclusion]).collect();
        }
        let (words, answer) = (self.words(lang), *self.answers[0]);
        let partition = Partition::new(self.board().candidates(), answer);
        let opening =
            say!(lang, "puzzle-force-answer", codes = listed(&self.candidates), answer = words.code(answer));
        let replies = partition.parts().map(|(reply, part)| {
            say!(lang, "puzzle-reply-means", reply = words.reply(reply), secret = words.code(part[0]))
        });
        chain!([opening], replies, [say!(lang, "puzzle-all-answers", codes = listed(&self.answers))])
            .collect()
    }
}

pub(crate) fn listed(codes: &[Spelt<Code>]) -> String {
    codes.iter().join(", ")
}

impl Explain for Puzzle {
    fn explain(&self, lang: Language) -> String {
        let voice = self.words(lang).voice;
        match self.kind {
            PuzzleKind::Secret => say!(voice, "puzzle-secret-question"),
            PuzzleKind::Force => say!(lang, "puzzle-force-question", count = self.candidates.len()),
        }
    }
}
