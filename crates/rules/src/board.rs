//! What one side has learnt about the secret it is after.

use crate::{Code, Row, Rules};

/// One side's rows and the candidates that they leave. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    rows: Vec<Row>,
    remaining: Vec<usize>,
    candidates: Vec<Code>,
}

impl Board {
    /// A board before the first call.
    pub fn new(rules: Rules) -> Board {
        Board { rules, rows: Vec::new(), remaining: Vec::new(), candidates: rules.codes() }
    }

    /// A board that holds `rows`.
    pub fn with_rows(rules: Rules, rows: impl IntoIterator<Item = Row>) -> Board {
        let mut board = Board::new(rules);
        rows.into_iter().for_each(|row| board.push(row));
        board
    }

    /// Adds a row and drops the candidates that it rules out.
    pub fn push(&mut self, row: Row) {
        self.candidates.retain(|&code| row.fits(code));
        self.rows.push(row);
        self.remaining.push(self.candidates.len());
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// For each row, the number of candidates left after it.
    pub fn remaining(&self) -> &[usize] {
        &self.remaining
    }

    /// The codes that fit every row, in ascending order. None if the rows contradict each other.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    /// Whether `code` fits every row.
    pub fn is_candidate(&self, code: Code) -> bool {
        self.candidates.binary_search(&code).is_ok()
    }

    /// Whether the secret has been called.
    pub fn has_hit(&self) -> bool {
        self.rows.iter().any(|row| row.is_hit())
    }
}
