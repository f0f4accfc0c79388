//! The pages' message protocol for WebAssembly. The page keeps the games, and lends them to each
//! request.

use numeron_engine::{Archive, Desk, Record};
use numeron_rules::Rules;
use numeron_search::Plan;
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

/// A game as the browser keeps it.
#[derive(Clone, Serialize, Deserialize)]
struct StoredGame {
    id: u32,
    started: String,
    record: String,
}

impl StoredGame {
    fn open(&self) -> Result<Record, String> {
        let mut record = Record::from_json(&self.record).map_err(|error| error.to_string())?;
        record.started = Some(self.started.clone());
        Ok(record)
    }
}

struct Shelf<'a> {
    games: Vec<StoredGame>,
    saved: Vec<StoredGame>,
    now: &'a str,
}

impl Archive for Shelf<'_> {
    fn load(&mut self, id: u32) -> Result<Option<Record>, String> {
        self.games.iter().find(|game| game.id == id).map(StoredGame::open).transpose()
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, String> {
        let taken = self.games.iter().chain(&self.saved).map(|game| game.id);
        let id = id.unwrap_or_else(|| taken.max().unwrap_or(0) + 1);
        let kept = self.games.iter().find(|game| game.id == id).map(|game| game.started.as_str());
        let started = kept.or(record.started.as_deref()).unwrap_or(self.now).to_owned();
        self.saved.push(StoredGame { id, started, record: record.to_json() });
        Ok(id)
    }

    fn games(&mut self) -> Result<Vec<(u32, Record)>, String> {
        Ok(self.games.iter().rev().filter_map(|game| Some((game.id, game.open().ok()?))).collect())
    }
}

/// The engine.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Desk);

#[wasm_bindgen]
impl Engine {
    /// An engine that remembers nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Takes the book for 4 or 5 digits, which must come before any request about such a game.
    ///
    /// # Errors
    /// If `text` is not that book.
    pub fn supply_book(&self, digits: usize, text: &str) -> Result<(), String> {
        let book = Rules::new(digits, 10, false).ok().and_then(|rules| Plan::supply_book(rules, text));
        book.map(drop).ok_or_else(|| format!("the book for {digits} digits is damaged"))
    }

    /// Answers a request with `{"response", "saved"}`. `games` is a JSON list in ascending order of
    /// number, `saved` lists those to put in it, and `now` is the time in RFC 3339.
    ///
    /// # Errors
    /// If `games` is not such a list.
    pub fn answer(&mut self, request: &str, games: &str, now: &str, seed: u64) -> Result<String, String> {
        let mut shelf = Shelf {
            games: serde_json::from_str(games).map_err(|error| error.to_string())?,
            saved: Vec::new(),
            now,
        };
        let response = self.0.answer(request, &mut shelf, seed);
        Ok(json!({"response": response, "saved": shelf.saved}).to_string())
    }
}
