//! The one message protocol of the pages, whether a server or WebAssembly answers it.
//!
//! A [`Handler`] reads a request's JSON into a type, and gives a [`Response`] or a [`Refusal`]. The
//! pages' own types are generated from these, and `docs/contributors/routes.md` lists the requests.

mod error;
mod handler;
mod request;
mod response;
mod room;
#[cfg(test)]
mod typescript;
mod view;

pub use error::{Error, ErrorCode, Refusal};
pub use handler::Handler;
pub use request::{Envelope, read_kit};
pub use response::Response;
pub use room::{NewRoom, PlayerView, RoomMessage, RoomStage, RoomUpdate, RoomView};
pub use view::Keypad;
pub use view::game::{Audience, GameView};
pub use view::modes::SeriesView;
