//! Every stored room in outline: who made it, when it was used, and so which rooms must go.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use jiff::Timestamp;
use numeron_engine::say;
use numeron_protocol::Error;

use super::door::Door;
use super::stored::Outline;
use crate::address::Address;
use crate::guard::Visitor;
use crate::limits;

struct Entry {
    outline: Outline,
    /// The host's. It is never stored, so a restart forgets it.
    address: Address,
    used: Timestamp,
    door: Arc<Door>,
}

impl Entry {
    /// Whoever is in a room, or on the way in, holds its door.
    fn is_empty(&self) -> bool {
        Arc::strong_count(&self.door) == 1
    }
}

#[derive(Default)]
pub struct Registry(HashMap<String, Entry>);

impl Registry {
    pub fn insert(&mut self, id: &str, outline: Outline, address: Address, used: Timestamp) {
        let door = Arc::new(Door::new(outline.is_large));
        self.0.insert(id.to_owned(), Entry { outline, address, used, door });
    }

    pub fn update(&mut self, id: &str, outline: Outline, now: Timestamp) {
        if let Some(entry) = self.0.get_mut(id) {
            entry.door.is_large.store(outline.is_large, Relaxed);
            (entry.outline, entry.used) = (outline, now);
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.0.remove(id);
    }

    pub fn door(&self, id: &str) -> Option<Arc<Door>> {
        self.0.get(id).map(|entry| entry.door.clone())
    }

    /// Counts a wait for a guest as use, and lists the rooms where somebody waits.
    pub fn touch_waiting(&mut self, now: Timestamp) -> Vec<String> {
        let waiting = self.0.iter_mut().filter(|(_, entry)| !entry.outline.is_joined && !entry.is_empty());
        let touch = |(id, entry): (&String, &mut Entry)| {
            entry.used = now;
            id.clone()
        };
        waiting.map(touch).collect()
    }

    /// Drops the rooms that have been idle too long, and lists them.
    pub fn expire(&mut self, now: Timestamp) -> Vec<String> {
        let [joined, unjoined] = [limits::IDLE_ROOM, limits::IDLE_UNJOINED_ROOM].map(|idle| now - idle);
        let has_expired = |_: &String, entry: &mut Entry| {
            entry.used < if entry.outline.is_joined { joined } else { unjoined } && entry.is_empty()
        };
        self.0.extract_if(has_expired).map(|(id, _)| id).collect()
    }

    /// Makes sure that `host` may have one more room, and names any room that gave way to it. Such
    /// a room's game is over, and so in both histories, or this host has abandoned it.
    pub fn make_way(&mut self, host: &Visitor, now: Timestamp) -> Result<Option<String>, Error> {
        let is_own = |entry: &Entry| entry.outline.host == host.token;
        let is_near = |entry: &Entry| entry.address == host.address && host.address != Address::LOCAL;
        let too_many = Error::Unmet(|lang| say!(lang, "room-too-many", limit = limits::ROOMS_PER_VISITOR));
        let count = |counts: &dyn Fn(&Entry) -> bool| self.0.values().filter(|entry| counts(entry)).count();
        let (crowd, refusal): (&dyn Fn(&Entry) -> bool, _) = if count(&is_own) >= limits::ROOMS_PER_VISITOR {
            (&is_own, too_many)
        } else if count(&is_near) >= limits::ROOMS_PER_ADDRESS {
            (&is_near, Error::Busy)
        } else if self.0.len() >= limits::ROOMS {
            (&|_| true, Error::Busy)
        } else {
            return Ok(None);
        };
        let is_spare = |entry: &Entry| {
            entry.outline.is_over || is_own(entry) && entry.used < now - limits::ABANDONED_ROOM
        };
        let spare = self.0.iter().filter(|(_, entry)| crowd(entry) && is_spare(entry) && entry.is_empty());
        let (id, _) = spare.min_by_key(|(_, entry)| (!entry.outline.is_over, entry.used)).ok_or(refusal)?;
        Ok(self.0.remove_entry(&id.clone()).map(|(id, _)| id))
    }
}
