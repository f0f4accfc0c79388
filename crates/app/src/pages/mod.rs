//! The one message protocol of the pages, whether a server or WebAssembly answers it.
//!
//! A [`Handler`] reads a request's JSON into a type, and gives a [`Response`] or a refusal. The pages' own
//! types are generated from these, and `docs/contributors/routes.md` lists the requests.

mod handler;
mod party;
mod qr;
mod request;
mod response;
mod room;
#[cfg(test)]
pub(crate) mod typescript;
mod view;

pub use handler::Handler;
pub use party::*;
pub use qr::QrResponse;
pub use request::{Envelope, read_kit};
pub use response::Response;
pub use room::{NewRoom, PlayerView, RoomMessage, RoomStage, RoomSummary, RoomUpdate, RoomView};
pub use view::board::Audience;
pub use view::game::GameView;
pub use view::keypad::Keypad;
pub use view::modes::SeriesView;
