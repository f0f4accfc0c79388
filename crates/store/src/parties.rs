//! The table of parties. A party is kept in parts, each of which is JSON.

use std::collections::{BTreeMap, HashMap};

use crate::database::Store;
use crate::error::StoreError;
use crate::filing::text;
use crate::token::Token;

impl Store {
    /// Saves one part of a party, or with `None` deletes it.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_party_part(&self, id: Token, part: &str, state: Option<&str>) -> Result<(), StoreError> {
        const UPSERT: &str = "INSERT OR REPLACE INTO parties VALUES (?, ?, ?)";
        const DELETE: &str = "DELETE FROM parties WHERE id = ? AND part = ?";
        let id = id.to_string();
        self.write(|db| match state {
            Some(state) => db.prepare_cached(UPSERT)?.execute([&id, part, state]).map(drop),
            None => db.prepare_cached(DELETE)?.execute([&id, part]).map(drop),
        })
    }

    /// The parts of every party, by their names.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn parties(&self) -> Result<HashMap<Token, BTreeMap<String, String>>, StoreError> {
        let mut parties = HashMap::<_, BTreeMap<_, _>>::new();
        self.run(|db| {
            let mut select = db.prepare("SELECT id, part, state FROM parties")?;
            let mut rows = select.query([])?;
            while let Some(row) = rows.next()? {
                if let Ok(id) = text(row, 0).parse() {
                    parties.entry(id).or_default().insert(text(row, 1), text(row, 2));
                }
            }
            Ok(parties)
        })
    }

    /// Deletes a party with its names. Its players' games stay.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn delete_party(&self, id: Token) -> Result<(), StoreError> {
        self.write(|db| db.execute("DELETE FROM parties WHERE id = ?", [id.to_string()]).map(drop))
    }
}
