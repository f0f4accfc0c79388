//! Rooms. One task owns each, and everybody else sends it letters.

mod clock;
mod directory;

mod room;
mod state;
mod stay;
mod stored;
#[cfg(test)]
mod tests;
mod view;

pub use directory::Directory;
