//! The pages' message protocol for WebAssembly. The page keeps the games, and lends them to each
//! request.

use numeron_engine::{Archive, Desk, GameSummary, Record};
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

struct Shelf<'a> {
    games: Vec<StoredGame>,
    saved: Option<StoredGame>,
    now: &'a str,
}

impl Archive for Shelf<'_> {
    fn load(&mut self, id: u32) -> Result<Option<Record>, String> {
        let game = self.games.iter().find(|game| game.id == id);
        game.map(|game| Record::from_json(&game.record).map_err(|error| error.to_string())).transpose()
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, String> {
        let id = id.unwrap_or_else(|| self.games.iter().map(|game| game.id).max().unwrap_or(0) + 1);
        let started =
            self.games.iter().find(|game| game.id == id).map_or(self.now, |game| &game.started).to_owned();
        self.saved = Some(StoredGame { id, started, record: record.to_json() });
        Ok(id)
    }

    fn history(&mut self) -> Result<Vec<GameSummary>, String> {
        let summary = |game: &StoredGame| {
            Some(GameSummary::of(game.id, game.started.clone(), &Record::from_json(&game.record).ok()?))
        };
        Ok(self.games.iter().rev().filter_map(summary).collect())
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
    /// number, `saved` is one to put in it, and `now` is the time in RFC 3339.
    ///
    /// # Errors
    /// If `games` is not such a list.
    pub fn answer(&mut self, request: &str, games: &str, now: &str, seed: u64) -> Result<String, String> {
        let mut shelf = Shelf {
            games: serde_json::from_str(games).map_err(|error| error.to_string())?,
            saved: None,
            now,
        };
        let response = self.0.answer(request, &mut shelf, seed);
        Ok(json!({"response": response, "saved": shelf.saved}).to_string())
    }
}
