//! Parties: many games alone at one secret, and a scoreboard. One task owns each party.

mod chores;
mod directory;
mod messages;
mod report;
mod spreadsheet;
mod standings;
mod state;
mod stay;
mod stored;
mod task;
#[cfg(test)]
mod tests;
mod view;

pub use directory::Directory;
