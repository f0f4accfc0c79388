//! One socket's stay at a party.

use std::sync::Arc;
use std::time::Duration;

use numeron_app::{Error, PartyMessage, RoomUpdate};
use numeron_engine::Language;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until};

use super::task::{Letter, Snapshot};
use crate::venue::{Attention, Venue};
use crate::visitor::Visitor;

/// The big screen is sent the changes of this long together.
const FRAME: Duration = Duration::from_millis(250);

pub struct Stay {
    /// It needs no bound, since a socket waits for each reply.
    pub(super) mailbox: mpsc::UnboundedSender<Letter>,
    pub(super) shown: watch::Receiver<Snapshot>,
    pub(super) visitor: Arc<Visitor>,
    pub(super) next_frame: Instant,
}

impl Venue for Stay {
    type Message = PartyMessage;

    fn pulse(message: &PartyMessage) -> Option<Attention> {
        matches!(message, PartyMessage::Ping).then_some(Attention::Present)
    }

    async fn changed(&mut self) -> Option<()> {
        sleep_until(self.next_frame).await;
        self.shown.changed().await.ok()
    }

    async fn view(&mut self, lang: Language) -> Option<RoomUpdate> {
        let Snapshot { party, taken } = self.shown.borrow_and_update().clone();
        if party.is_host(&self.visitor) {
            self.next_frame = Instant::now() + FRAME;
        }
        Some(RoomUpdate::Party(Box::new(party.shown_to(&self.visitor, lang, taken.elapsed()))))
    }

    async fn say(&self, message: PartyMessage) -> Result<(), Error> {
        let (reply, answer) = oneshot::channel();
        self.mailbox
            .send(Letter { from: self.visitor.clone(), message, reply })
            .map_err(|_| Error::NoRoom)?;
        answer.await.unwrap_or(Err(Error::NoRoom))
    }
}
