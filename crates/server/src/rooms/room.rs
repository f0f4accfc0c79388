//! The task that owns a room.
//!
//! A change is made on a copy, saved, and only then shown. So moves have one order, and whatever a player
//! has seen survives a kill. The game is in memory only while somebody is connected.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use numeron_app::{Error, RoomMessage};
use numeron_store::{Store, StoreError, Token};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout_at};

use super::clock::Clock;
use super::state::{Effect, RoomState};
use super::stay::Letter;
use super::stored::Outline;
use super::view::Snapshot;
use crate::failure::on_store;
use crate::limits;
use crate::venue::Attention;
use crate::visitor::Visitor;

/// How soon the store is tried again with a loss on time, and with a room that has expired.
const RETRY_LOSS: Duration = Duration::from_secs(1);
const RETRY_EXPIRY: Duration = Duration::from_hours(1);

/// What the directory may know of a room.
pub struct Listing {
    pub outline: Outline,
    /// When it is closed, if it is empty then.
    pub expires: Instant,
}

impl Listing {
    pub fn used_now(outline: Outline) -> Listing {
        Listing { outline, expires: Instant::now() + limits::IDLE_ROOM }
    }
}

pub struct Room {
    id: Token,
    store: Arc<Store>,
    listing: watch::Sender<Listing>,
    clock: Clock,
    /// When a loss on time is to be saved again.
    retry: Option<Instant>,
    /// `None` while nobody is connected.
    shown: Option<watch::Sender<Snapshot>>,
}

/// The name of the note which says that a room's clock ran out while the disk was full.
fn timed_out_note(id: Token) -> String {
    format!("timed-out-{}", id.digest())
}

impl Room {
    /// A move that is due has its whole time, since nobody could play while the server was down.
    pub fn new(id: Token, store: Arc<Store>, listing: watch::Sender<Listing>) -> Room {
        let retry = store.has_note(&timed_out_note(id)).then(Instant::now);
        let clock = Clock::new(listing.borrow().outline.clock);
        Room { id, store, listing, clock, retry, shown: None }
    }

    /// A room as it was last saved, if it can be read.
    pub fn load(id: Token, store: &Store) -> Result<Option<RoomState>, StoreError> {
        let mut state = store.load_room(id)?.and_then(|stored| RoomState::from_stored(id, stored));
        state.iter_mut().filter(|_| store.has_note(&timed_out_note(id))).for_each(RoomState::time_out);
        Ok(state)
    }

    /// Runs until the room is closed, or the directory lets go of it.
    pub async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Letter>) {
        loop {
            let alarm = self.retry.or(self.clock.alarm());
            let expires = self.listing.borrow().expires;
            let letter = timeout_at(alarm.unwrap_or(expires), inbox.recv()).await;
            if self.clock.tick() {
                self.show(|_| true);
            }
            // Boxed, so that a room which waits takes little memory.
            if self.retry.or(self.clock.deadline()).is_some_and(|due| due <= Instant::now()) {
                Box::pin(self.time_out()).await;
            }
            let flow = match letter {
                Ok(Some(letter)) => Box::pin(self.answer(letter)).await,
                Ok(None) => return,
                Err(_) if alarm.is_some() => continue,
                Err(_) => Box::pin(self.expire()).await,
            };
            if flow.is_break() {
                return;
            }
        }
    }

    async fn answer(&mut self, letter: Letter) -> ControlFlow<()> {
        match letter {
            Letter::Enter(visitor, reply) => drop(reply.send(self.admit(visitor).await)),
            Letter::Attend(visitor, attention) => self.attend(&visitor, attention),
            Letter::Leave(visitor) => self.leave(&visitor),
            Letter::Say(visitor, message, reply) => {
                let effect = self.hear(visitor, &message).await;
                let is_closed = matches!(effect, Ok(Effect::Closed));
                let _ = reply.send(effect.map(drop));
                if is_closed {
                    return ControlFlow::Break(());
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The room as it was last shown or saved.
    async fn state(&self) -> Result<RoomState, Error> {
        if let Some(shown) = &self.shown {
            return Ok(RoomState::clone(&shown.borrow().state));
        }
        let id = self.id;
        on_store(&self.store, move |store| Room::load(id, store)).await?.ok_or(Error::NoRoom)
    }

    /// Saves a change. It is refused if it leads to a game that the `newcomer`'s history has no space for.
    async fn save(&mut self, state: RoomState, newcomer: Option<Arc<Visitor>>) -> Result<RoomState, Error> {
        let save = move |store: &Store| {
            newcomer.map_or(Ok(()), |visitor| store.check_space(visitor.digest()))?;
            state.save(store).inspect(|(state, _)| store.remove_note(&timed_out_note(state.id)))
        };
        let (state, outline) = on_store(&self.store, save).await?;
        self.listing.send_replace(Listing::used_now(outline));
        self.retry = None;
        Ok(state)
    }

    /// Changes what is shown, and has the clock follow. The sockets hear of it if `change` says so, or if a
    /// player has come or gone.
    fn show(&mut self, change: impl FnOnce(&mut Snapshot) -> bool) {
        let Some(shown) = &self.shown else { return };
        shown.send_if_modified(|snapshot| {
            let before = (snapshot.presence(), snapshot.deadline);
            let is_news = change(snapshot);
            self.clock.follow(&snapshot.state, snapshot.presence());
            (snapshot.deadline, snapshot.expires) = (self.clock.deadline(), self.listing.borrow().expires);
            is_news || before != (snapshot.presence(), snapshot.deadline)
        });
    }

    fn show_state(&mut self, state: RoomState) {
        self.show(|snapshot| {
            snapshot.state = Arc::new(state);
            true
        });
    }

    fn show_connected(&mut self, change: impl FnOnce(&mut Vec<(Arc<Visitor>, bool)>)) {
        self.show(|snapshot| {
            change(&mut snapshot.connected);
            false
        });
    }

    /// Each seat has places of its own, which spectators cannot take.
    async fn admit(&mut self, visitor: Arc<Visitor>) -> Result<watch::Receiver<Snapshot>, Error> {
        let shown = match self.shown.clone() {
            Some(shown) => shown,
            None => {
                let state = Arc::new(self.state().await?);
                watch::Sender::new(Snapshot {
                    state,
                    deadline: None,
                    expires: Instant::now(),
                    connected: Vec::new(),
                })
            }
        };
        let Snapshot { state, connected, .. } = shown.borrow().clone();
        let seat = state.player_of(&visitor);
        let places = if seat.is_some() { limits::SOCKETS_PER_SEAT } else { limits::SPECTATORS };
        if connected.iter().filter(|(other, _)| state.player_of(other) == seat).count() >= places {
            return Err(Error::Busy);
        }
        self.shown = Some(shown.clone());
        self.show_connected(|connected| connected.push((visitor, true)));
        Ok(shown.subscribe())
    }

    fn attend(&mut self, visitor: &Arc<Visitor>, attention: Attention) {
        let player = self.shown.as_ref().and_then(|shown| shown.borrow().state.player_of(visitor));
        if let (Some(player), Attention::SilentSince(last_heard)) = (player, attention) {
            self.clock.lose_line(player, last_heard);
        }
        self.show_connected(|connected| {
            let own = connected.iter_mut().filter(|(other, _)| Arc::ptr_eq(other, visitor));
            own.for_each(|(_, is_present)| *is_present = attention == Attention::Present);
        });
    }

    fn leave(&mut self, visitor: &Arc<Visitor>) {
        self.show_connected(|connected| connected.retain(|(other, _)| !Arc::ptr_eq(other, visitor)));
        self.shown.take_if(|shown| shown.borrow().connected.is_empty());
    }

    async fn hear(&mut self, visitor: Arc<Visitor>, message: &RoomMessage) -> Result<Effect, Error> {
        let before = self.state().await?;
        let mut state = before.clone();
        match state.hear(&visitor, message)? {
            Effect::Nothing => return Ok(Effect::Nothing),
            Effect::Closed => {
                return on_store(&self.store, |store| state.close(store)).await.map(|()| Effect::Closed);
            }
            Effect::Changed => {}
        }
        let is_move = state.step_due() != before.step_due();
        let is_newcomer = matches!(message, RoomMessage::Join { .. } | RoomMessage::Rematch { .. })
            || matches!(message, RoomMessage::Claim { .. }) && state.step_due().is_none();
        let saved = self.save(state, is_newcomer.then_some(visitor)).await;
        // A move that the store refused starts the clock afresh too, since the player was in time.
        if is_move {
            self.clock.stop();
        }
        let (state, effect) =
            saved.map_or_else(|error| (before, Err(error)), |state| (state, Ok(Effect::Changed)));
        self.show_state(state);
        effect
    }

    /// Time does not wait for a full disk. A note then vouches for the loss, until that can be saved.
    async fn time_out(&mut self) {
        let state = self.state().await;
        self.clock = Clock::default();
        self.retry = (!matches!(state, Err(Error::NoRoom))).then(|| Instant::now() + RETRY_LOSS);
        let Ok(mut state) = state else { return };
        let is_news = state.step_due().is_some();
        state.time_out();
        match self.save(state.clone(), None).await {
            Ok(saved) => self.show_state(saved),
            Err(_) if is_news && self.store.leave_note(&timed_out_note(self.id)) => self.show_state(state),
            Err(_) => {}
        }
    }

    /// Closes the room, unless somebody is in it.
    async fn expire(&mut self) -> ControlFlow<()> {
        let id = self.id;
        let close = move |store: &Store| {
            Room::load(id, store)?.map_or_else(|| store.delete_room(id), |state| state.close(store))
        };
        if self.shown.is_none() && on_store(&self.store, close).await.is_ok() {
            return ControlFlow::Break(());
        }
        self.listing.send_modify(|listing| listing.expires = Instant::now() + RETRY_EXPIRY);
        ControlFlow::Continue(())
    }
}
