//! Saved games, rooms and parties, in one SQLite file that several programs may share.

mod backup;
mod copy;
mod database;
mod error;
mod filing;
mod folder;
mod games;
mod history;
mod old_rows;
mod open;
mod parties;
mod reading;
mod rescue;
mod room_format;
mod rooms;
mod schema;
mod token;
mod visitors;

pub use backup::Backup;
pub use database::{Origin, Store};
pub use error::StoreError;
pub use folder::ServerLock;
pub use games::{GameRow, Slot};
pub use history::History;
pub use room_format::{Holder, Player, RoomGame, StoredLineup, StoredRoom};
pub use token::Token;
pub use visitors::LOCAL;
