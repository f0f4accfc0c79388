//! The jobs that need no more than memory, so that a page can have them too.

pub mod advise;
pub mod course;
pub mod delete;
pub mod explain;
pub mod locks;
pub mod progress;
mod remembered;
pub mod review;
pub mod score;
