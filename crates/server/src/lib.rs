//! One process that serves the pages, answers their requests and referees rooms and parties.
//! `docs/players/server.md` describes its limits.

mod address;
mod carrying;
mod connections;
mod engine;
mod failure;
mod gathering;
mod guard;
mod lan;
mod limits;
mod nickname;
mod parties;
mod quota;
mod random;
mod rooms;
mod routes;
mod server;
mod services;
mod site;
mod socket;
mod upload;
mod venue;
mod visitor;

pub use lan::{lan_addresses, local_name};

pub use server::{Options, Server, local_address};
pub use site::Site;
