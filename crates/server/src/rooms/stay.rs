//! What a socket can ask of a room.

use std::sync::Arc;

use numeron_app::{Error, RoomMessage, RoomUpdate};
use numeron_engine::Language;
use tokio::sync::{Semaphore, mpsc, oneshot, watch};

use super::view::Snapshot;
use crate::venue::{Attention, Venue};
use crate::visitor::Visitor;

/// Views that take milliseconds are made one at a time, so that they hold up no others.
static SLOW_VIEWS: Semaphore = Semaphore::const_new(1);

pub enum Letter {
    Enter(Arc<Visitor>, Reply<watch::Receiver<Snapshot>>),
    Say(Arc<Visitor>, RoomMessage, Reply<()>),
    Attend(Arc<Visitor>, Attention),
    Leave(Arc<Visitor>),
}

type Reply<T> = oneshot::Sender<Result<T, Error>>;

/// Where a room's letters go. It needs no bound, since a socket waits for each reply.
pub type Mailbox = mpsc::UnboundedSender<Letter>;

/// One socket's stay in a room, which ends when this is dropped.
pub struct Stay {
    sender: Sender,
    attention: Attention,
    pub shown: watch::Receiver<Snapshot>,
}

struct Sender {
    mailbox: Mailbox,
    visitor: Arc<Visitor>,
}

impl Stay {
    pub async fn begin(mailbox: Mailbox, visitor: Arc<Visitor>) -> Result<Stay, Error> {
        let sender = Sender { mailbox, visitor };
        Ok(Stay { shown: sender.ask(Letter::Enter).await?, sender, attention: Attention::Present })
    }
}

impl Venue for Stay {
    type Message = RoomMessage;

    fn pulse(message: &RoomMessage) -> Option<Attention> {
        match message {
            RoomMessage::Ping => Some(Attention::Present),
            RoomMessage::Away => Some(Attention::Away),
            _ => None,
        }
    }

    async fn changed(&mut self) -> Option<()> {
        self.shown.changed().await.ok()
    }

    async fn view(&mut self, lang: Language) -> Option<RoomUpdate> {
        let (snapshot, visitor) = (self.shown.borrow_and_update().clone(), self.sender.visitor.clone());
        let is_slow = snapshot.is_slow_to_show();
        let show = move || RoomUpdate::Room(Box::new(snapshot.shown_to(&visitor, lang)));
        if !is_slow {
            return Some(show());
        }
        let _turn = SLOW_VIEWS.acquire().await;
        tokio::task::spawn_blocking(show).await.ok()
    }

    fn is_present(&self) -> bool {
        self.attention == Attention::Present
    }

    fn attend(&mut self, attention: Attention) {
        if std::mem::replace(&mut self.attention, attention) != attention {
            let _ = self.sender.mailbox.send(Letter::Attend(self.sender.visitor.clone(), attention));
        }
    }

    async fn say(&self, message: RoomMessage) -> Result<(), Error> {
        self.sender.ask(|visitor, reply| Letter::Say(visitor, message, reply)).await
    }
}

impl Sender {
    async fn ask<T>(&self, letter: impl FnOnce(Arc<Visitor>, Reply<T>) -> Letter) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        self.mailbox.send(letter(self.visitor.clone(), reply)).map_err(|_| Error::NoRoom)?;
        answer.await.unwrap_or(Err(Error::NoRoom))
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Letter::Leave(self.visitor.clone()));
    }
}
