//! A room in memory, and those who are in it.

use std::sync::{Arc, Mutex};

use numeron_protocol::Error;
use tokio::sync::watch;

use super::door::Door;
use super::room::Room;
use crate::address::Address;
use crate::guard::Visitor;
use crate::limits;
use crate::quota::Share;

/// All that a room's visitors are shown. Each socket makes its own view of it.
#[derive(Clone)]
pub struct Snapshot {
    pub room: Arc<Room>,
    /// The visitor of each socket.
    pub connected: Vec<Arc<str>>,
}

pub struct OpenRoom {
    pub id: String,
    pub door: Arc<Door>,
    /// What the game holds. The lock is held from the copy to the showing of a change.
    pub memory: Mutex<Share>,
    pub shown: watch::Sender<Snapshot>,
}

/// One socket's stay in a room. The others are told when a player comes or goes.
pub struct Stay {
    pub room: Arc<OpenRoom>,
    pub visitor: Arc<str>,
    pub address: Address,
}

impl OpenRoom {
    pub fn new(id: &str, door: Arc<Door>, room: Room, memory: Share) -> OpenRoom {
        let shown = watch::Sender::new(Snapshot { room: Arc::new(room), connected: Vec::new() });
        OpenRoom { id: id.to_owned(), door, memory: Mutex::new(memory), shown }
    }

    pub fn current(&self) -> Arc<Room> {
        self.shown.borrow().room.clone()
    }

    pub fn show(&self, room: Room) {
        self.shown.send_modify(|snapshot| snapshot.room = Arc::new(room));
    }

    /// Each seat has places of its own, which spectators cannot take.
    pub fn admit(self: Arc<Self>, visitor: &Visitor) -> Result<Stay, Error> {
        let Snapshot { room, connected } = self.shown.borrow().clone();
        let seat = room.player_of(&visitor.token);
        let places = if seat.is_some() { limits::SOCKETS_PER_SEAT } else { limits::SPECTATORS };
        if connected.iter().filter(|other| room.player_of(other) == seat).count() >= places {
            return Err(Error::Busy);
        }
        let token = Arc::<str>::from(visitor.token.as_str());
        self.change_connected(|connected| connected.push(token.clone()));
        Ok(Stay { room: self, visitor: token, address: visitor.address })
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
