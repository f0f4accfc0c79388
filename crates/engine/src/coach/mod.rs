//! Help for a person: advice, reviews, a rank, a course and puzzles.

pub(crate) mod advice;
pub(crate) mod course;
pub(crate) mod deduction;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod rank;
pub(crate) mod review;
pub(crate) mod slip;
pub(crate) mod tips;
