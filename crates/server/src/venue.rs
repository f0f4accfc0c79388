//! What a socket needs of the room or the party that it leads to.

use numeron_app::{Error, RoomUpdate};
use numeron_engine::Language;
use serde::de::DeserializeOwned;
use tokio::time::Instant;

/// Whether somebody is behind a socket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    Present,
    /// The page is out of sight.
    Away,
    /// The line may have been dead since it was last heard from.
    SilentSince(Instant),
}

/// One socket's stay, which ends when this is dropped.
pub trait Venue {
    type Message: DeserializeOwned;

    /// What a message says of its sender, if it asks for nothing but a `pong`.
    fn pulse(message: &Self::Message) -> Option<Attention>;

    /// Waits until there is something new to show, or with `None` until the venue has closed.
    async fn changed(&mut self) -> Option<()>;

    /// All that the visitor may see now.
    async fn view(&mut self, lang: Language) -> Option<RoomUpdate>;

    /// When it returns, the effect is saved and in the view.
    async fn say(&self, message: Self::Message) -> Result<(), Error>;

    /// Whether the venue takes the visitor to be there, and wants to hear when that ends.
    fn is_present(&self) -> bool {
        false
    }

    fn attend(&mut self, _attention: Attention) {}
}
