//! Numbered rows, and the steps that refer to them.

use itertools::{Itertools, chain};
use numeron_engine::{Conflict, Deduction, Explain, Language, ShownStep, Step, say};
use numeron_rules::{Board, Clue};
use serde_json::{Value, json};

/// The most candidates that follow a deduction.
pub const MOST_LISTED: usize = 24;

/// The whole deduction from a board.
pub struct Explanation<'a> {
    board: &'a Board,
    deduction: Deduction,
    lang: Language,
}

impl Explanation<'_> {
    /// Works it out.
    pub fn of(board: &Board, lang: Language) -> Explanation<'_> {
        Explanation { board, deduction: Deduction::of(board, lang), lang }
    }

    /// What is wrong, if no code fits.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.deduction.conflict.as_ref()
    }

    /// The steps and their facts, for a script.
    pub fn json(&self) -> Value {
        let Deduction { remaining, candidates, steps, conclusion, .. } = &self.deduction;
        let steps = steps.iter().map(|step| ShownStep::of(step, self.lang)).collect_vec();
        let mut fields = json!({"remaining": remaining, "candidates": candidates, "steps": steps, "conclusion": conclusion});
        if let Some(conflict) = self.conflict() {
            fields["conflict"] = json!(conflict.rows);
            fields["repairs"] = json!(conflict.repairs);
        }
        fields
    }

    /// The rows, the steps and what is left, or the rows that conflict.
    pub fn lines(&self) -> Vec<String> {
        let (Deduction { remaining, candidates, conclusion, .. }, lang) = (&self.deduction, self.lang);
        if let Some(conflict) = self.conflict() {
            return super::advice::conflict(conflict, self.board, lang);
        }
        let codes =
            (2..=MOST_LISTED).contains(remaining).then(|| format!("- {}", candidates.iter().join(" ")));
        let (rows, steps) = (rows(self.board.clues(), lang), steps(&self.deduction.steps, lang));
        chain!(rows, [String::new()], steps, [conclusion.clone()], codes).collect()
    }
}

/// The rows, numbered from 1.
pub fn rows(clues: &[Clue], lang: Language) -> Vec<String> {
    super::table(
        "><",
        clues.iter().zip(1..).map(|(clue, row): (_, u32)| vec![format!("{row}."), clue.explain(lang)]),
    )
}

/// A heading with the technique and the rows, and the sentence under it.
pub fn step(step: &Step, number: usize, lang: Language) -> [String; 2] {
    let technique = step.technique.explain(lang);
    let heading = match step.rows.len() {
        0 => say!(lang, "explain-step", number, technique),
        count => {
            say!(lang, "explain-step-rows", number, technique, count, rows = step.rows.iter().join(", "))
        }
    };
    [heading, format!("- {}", step.sentence)]
}

/// The steps, numbered from 1.
pub fn steps(steps: &[Step], lang: Language) -> Vec<String> {
    steps.iter().zip(1..).flat_map(|(one, number)| step(one, number, lang)).collect()
}
