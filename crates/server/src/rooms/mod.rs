//! Rooms, in the store and, while somebody is in them, in memory.
//!
//! A change is made on a copy under the room's lock, saved, and only then shown. So moves have one
//! order, and whatever a player has seen survives a kill.

mod room;
mod socket;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use numeron_engine::{Language, printable, say};
use numeron_store::Store;
use room::{Room, Terms};
use serde::Deserialize;
use serde_json::{Value, json};
pub use socket::attend;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use crate::queue::hidden;
use crate::{limits, locked, new_token};

pub const BUSY: &str = "busy";
const MISSING: &str = "missing";

pub struct Rooms {
    store: Mutex<Store>,
    open: Mutex<HashMap<String, Weak<OpenRoom>>>,
    codes: Arc<Semaphore>,
    pub sockets: Arc<Semaphore>,
}

/// What each kind of visitor is shown, and when the clock runs out.
struct Snapshot {
    players: Vec<(String, String)>,
    spectators: String,
    turn: Option<(u32, usize)>,
    deadline: Option<Instant>,
}

struct OpenRoom {
    id: String,
    room: Mutex<Room>,
    shown: watch::Sender<Snapshot>,
    _memory: OwnedSemaphorePermit,
}

impl Snapshot {
    /// The clock starts afresh with each action, and when a room is opened again.
    fn of(room: &Room, before: Option<&Snapshot>) -> Snapshot {
        let fresh =
            room.turn().and(room.clock).map(|seconds| Instant::now() + Duration::from_secs(seconds.into()));
        Snapshot {
            players: room
                .players
                .iter()
                .enumerate()
                .map(|(at, player)| (player.visitor.clone(), room.shown_to(Some(at)).to_string()))
                .collect(),
            spectators: room.shown_to(None).to_string(),
            turn: room.turn(),
            deadline: before
                .filter(|before| before.turn == room.turn())
                .map_or(fresh, |before| before.deadline),
        }
    }

    fn message_for(&self, visitor: &str) -> String {
        let state = self
            .players
            .iter()
            .find(|(player, _)| player == visitor)
            .map_or(&self.spectators, |(_, state)| state);
        let left = json!(
            self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()).as_secs_f64())
        );
        format!("{{\"seconds_left\":{left},{}", &state[1..])
    }
}

/// Reads a message, and the language that it asks for.
fn read<T: for<'de> Deserialize<'de>>(text: &str) -> Result<(T, Language), String> {
    let value: Value = serde_json::from_str(text).unwrap_or_default();
    let lang = Language::of_locale(value["lang"].as_str().unwrap_or_default());
    T::deserialize(value)
        .map(|message| (message, lang))
        .map_err(|error| say!(lang, "bad-request", cause = printable(&error.to_string())))
}

impl Rooms {
    pub fn new(store: Store) -> Rooms {
        let [codes, sockets] =
            [limits::OPEN_ROOM_CODES, limits::SOCKETS].map(|permits| Arc::new(Semaphore::new(permits)));
        Rooms { store: Mutex::new(store), open: Mutex::default(), codes, sockets }
    }

    pub fn create(&self, visitor: &str, request: &str) -> Result<String, String> {
        let (terms, lang) = read::<Terms>(request)?;
        let room = Room::new(visitor, &terms, lang)?;
        let id = new_token();
        let store = locked(&self.store);
        if store.expire_rooms(limits::IDLE_ROOM_SECONDS).map_err(hidden)? >= limits::ROOMS {
            return Err(BUSY.to_owned());
        }
        store.save_room(&id, &json!(room).to_string()).map_err(hidden)?;
        Ok(id)
    }

    fn open(&self, id: &str) -> Result<Arc<OpenRoom>, String> {
        let mut open = locked(&self.open);
        if let Some(room) = open.get(id).and_then(Weak::upgrade) {
            return if room.shown.receiver_count() < limits::SOCKETS_PER_ROOM {
                Ok(room)
            } else {
                Err(BUSY.to_owned())
            };
        }
        let stored = locked(&self.store).load_room(id).map_err(hidden)?;
        let room = stored.as_deref().and_then(Room::from_json).ok_or(MISSING)?;
        let memory =
            self.codes.clone().try_acquire_many_owned(room.rules.code_count() as u32).map_err(|_| BUSY)?;
        let room = Arc::new(OpenRoom {
            id: id.to_owned(),
            shown: watch::Sender::new(Snapshot::of(&room, None)),
            room: Mutex::new(room),
            _memory: memory,
        });
        open.retain(|_, room| room.strong_count() > 0);
        open.insert(id.to_owned(), Arc::downgrade(&room));
        Ok(room)
    }

    /// Changes a room. If its clock has run out, that is the change instead.
    fn change(
        &self,
        open: &OpenRoom,
        change: impl FnOnce(&mut Room) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut current = locked(&open.room);
        let mut room = current.clone();
        let is_late = open.shown.borrow().deadline.is_some_and(|deadline| deadline <= Instant::now());
        if is_late {
            room.time_out()
        } else {
            change(&mut room)?
        }

        let store = locked(&self.store);
        for at in 0..room.players.len() {
            if let Some(record) = room.record(at).filter(|_| room.players[at].game_id.is_none()) {
                room.players[at].game_id =
                    Some(store.save(&room.players[at].visitor, None, &record).map_err(hidden)?.id);
            }
        }
        store.save_room(&open.id, &json!(room).to_string()).map_err(hidden)?;
        drop(store);

        let snapshot = Snapshot::of(&room, Some(&open.shown.borrow()));
        *current = room;
        open.shown.send_replace(snapshot);
        Ok(())
    }
}
