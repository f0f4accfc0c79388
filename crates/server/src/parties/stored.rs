//! A party on its way into the database, and out of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use numeron_app::PartyStage;
use numeron_store::{Store, StoreError, Token};
use serde_json::{Value, json};

use super::state::{Evening, Party, Player};

const VERSION: u64 = 1;

impl Party {
    /// The party that has these parts, if it can be read. A player who cannot is left out.
    pub fn from_parts(id: Token, mut parts: BTreeMap<String, String>) -> Option<Party> {
        let own =
            serde_json::from_str::<Value>(&parts.remove("")?).ok().filter(|own| own["version"] == VERSION)?;
        let evening: Evening = serde_json::from_value(own).ok()?;
        let rounds = evening.rounds.len();
        let player = |(key, state): (String, String)| {
            let mut player: Player = serde_json::from_str(&state).ok()?;
            player.attempts.retain(|&at, _| at < rounds);
            Some((key, Arc::new(player)))
        };
        let is_sound = rounds > 0 || matches!(evening.stage, PartyStage::Lobby | PartyStage::Podium);
        is_sound.then(|| Party { id, evening, players: parts.into_iter().filter_map(player).collect() })
    }

    /// Writes the parts that differ from those of the party as it was saved `before`, in the caller's transaction.
    pub fn save(&self, before: Option<&Party>, store: &Store) -> Result<(), StoreError> {
        if before.is_none_or(|before| before.evening != self.evening) {
            let mut own = json!(self.evening);
            own["version"] = json!(VERSION);
            store.save_party_part(self.id, "", Some(&own.to_string()))?;
        }
        self.changed_players(before).try_for_each(|(key, _, player)| {
            store.save_party_part(self.id, key, player.map(|player| json!(player).to_string()).as_deref())
        })
    }
}
