//! Rooms, in the store and, while somebody is in them, in memory.
//!
//! A change is made on a copy under the room's lock, saved, and only then shown. So moves have one
//! order, and whatever a player has seen survives a kill.

mod nickname;
mod room;
mod socket;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use jiff::Timestamp;
use numeron_protocol::{Error, NewRoom, RoomMessage};
use numeron_store::Store;
use room::Room;
pub use socket::attend;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use crate::queue::hidden;
use crate::{limits, locked, new_token};

pub struct Rooms {
    store: Mutex<Store>,
    open: Mutex<HashMap<String, Weak<OpenRoom>>>,
    codes: Arc<Semaphore>,
    pub sockets: Arc<Semaphore>,
    /// A move that began before this gets its time afresh, since nobody could play meanwhile.
    running_since: Timestamp,
}

/// All that a room's visitors are shown. Each socket makes its own view of it.
#[derive(Clone)]
struct Snapshot {
    room: Arc<Room>,
    /// The visitor of each socket.
    connected: Vec<Arc<str>>,
}

struct OpenRoom {
    id: String,
    /// Held from the copy to the showing of a change.
    changing: Mutex<()>,
    shown: watch::Sender<Snapshot>,
    _memory: OwnedSemaphorePermit,
}

/// One socket's stay in a room. The others are told when a player comes or goes.
struct Stay {
    room: Arc<OpenRoom>,
    visitor: Arc<str>,
}

impl OpenRoom {
    fn current(&self) -> Arc<Room> {
        self.shown.borrow().room.clone()
    }

    fn change_connected(&self, change: impl FnOnce(&mut Vec<Arc<str>>)) {
        self.shown.send_if_modified(|snapshot| {
            let before = snapshot.presence();
            change(&mut snapshot.connected);
            snapshot.presence() != before
        });
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        self.room
            .change_connected(|connected| connected.retain(|visitor| !Arc::ptr_eq(visitor, &self.visitor)));
    }
}

impl Rooms {
    pub fn new(store: Store) -> Rooms {
        let [codes, sockets] =
            [limits::OPEN_ROOM_CODES, limits::SOCKETS].map(|permits| Arc::new(Semaphore::new(permits)));
        Rooms {
            store: Mutex::new(store),
            open: Mutex::default(),
            codes,
            sockets,
            running_since: Timestamp::now(),
        }
    }

    pub fn create(&self, visitor: &str, terms: &NewRoom) -> Result<String, Error> {
        let room = Room::new(visitor, terms)?;
        let id = new_token();
        let store = locked(&self.store);
        if store.expire_rooms(limits::IDLE_ROOM_SECONDS).map_err(hidden)? >= limits::ROOMS {
            return Err(Error::Busy);
        }
        store.save_room(&id, &room.to_json()).map_err(hidden)?;
        Ok(id)
    }

    fn enter(&self, id: &str, visitor: &str, now: Timestamp) -> Result<Stay, Error> {
        let room = self.open(id, now)?;
        if room.shown.borrow().connected.len() >= limits::SOCKETS_PER_ROOM {
            return Err(Error::Busy);
        }
        // If this cannot be saved, the socket tries again and says so.
        let _ = self.check_clock(&room, now);
        let visitor = Arc::<str>::from(visitor);
        room.change_connected(|connected| connected.push(visitor.clone()));
        Ok(Stay { room, visitor })
    }

    fn open(&self, id: &str, now: Timestamp) -> Result<Arc<OpenRoom>, Error> {
        let mut open = locked(&self.open);
        if let Some(room) = open.get(id).and_then(Weak::upgrade) {
            return Ok(room);
        }
        let stored = locked(&self.store).load_room(id).map_err(hidden)?;
        let mut room = stored.as_deref().and_then(Room::from_json).ok_or(Error::NoRoom)?;
        let codes = room.flow.rules().code_count() as u32;
        let memory = self.codes.clone().try_acquire_many_owned(codes).map_err(|_| Error::Busy)?;
        if room.reopen(self.running_since, now) {
            // A room that cannot be saved can still be looked at.
            let _ = self.save(id, &mut room);
        }
        let room = Arc::new(OpenRoom {
            id: id.to_owned(),
            changing: Mutex::new(()),
            shown: watch::Sender::new(Snapshot { room: Arc::new(room), connected: Vec::new() }),
            _memory: memory,
        });
        open.retain(|_, room| room.strong_count() > 0);
        open.insert(id.to_owned(), Arc::downgrade(&room));
        Ok(room)
    }

    /// Does what a visitor asks. A clock that has run out comes first.
    fn hear(&self, stay: &Stay, message: &RoomMessage, now: Timestamp) -> Result<(), Error> {
        self.check_clock(&stay.room, now)?;
        self.change(&stay.room, |room| room.hear(&stay.visitor, message, now))
    }

    /// Ends the game if its clock has run out.
    fn check_clock(&self, open: &OpenRoom, now: Timestamp) -> Result<(), Error> {
        if !open.current().is_late(now) {
            return Ok(());
        }
        self.change(open, |room| Ok(room.time_out(now)))
    }

    /// `change` says whether it changed anything.
    fn change(
        &self,
        open: &OpenRoom,
        change: impl FnOnce(&mut Room) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let _changing = locked(&open.changing);
        let mut room = Room::clone(&open.current());
        if change(&mut room)? {
            self.save(&open.id, &mut room)?;
            open.shown.send_modify(|snapshot| snapshot.room = Arc::new(room));
        }
        Ok(())
    }

    /// Saves a room, and its finished game in each history that lacks it.
    fn save(&self, id: &str, room: &mut Room) -> Result<(), Error> {
        let store = locked(&self.store);
        for at in 0..room.players.len() {
            let Some(record) = room.record(at) else { continue };
            for holder in room.players[at].holders.iter_mut().filter(|holder| holder.game_id.is_none()) {
                holder.game_id = Some(store.save(&holder.visitor, None, &record).map_err(hidden)?.id);
            }
        }
        store.save_room(id, &room.to_json()).map_err(hidden)
    }
}
