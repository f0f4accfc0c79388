//! The pages' message protocol for WebAssembly. The page keeps the games, and lends them to each
//! request.

use numeron_engine::Record;
use numeron_protocol::{Error, GameStore, Handler, Refusal, Response};
use numeron_rules::{Rules, Spelt};
use numeron_search::Plan;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// A game as the browser keeps it.
#[derive(Clone, Serialize, Deserialize)]
struct StoredGame {
    id: u32,
    started: String,
    record: String,
}

impl StoredGame {
    fn open(&self) -> Result<Record, Error> {
        Ok(Record::from_stored(&self.record, Some(self.started.clone()))?)
    }
}

struct LentGames<'a> {
    games: Vec<StoredGame>,
    saved: Vec<StoredGame>,
    now: &'a str,
}

impl GameStore for LentGames<'_> {
    fn load(&mut self, id: u32) -> Result<Option<Record>, Error> {
        self.games.iter().find(|game| game.id == id).map(StoredGame::open).transpose()
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Error> {
        let taken = self.games.iter().chain(&self.saved).map(|game| game.id);
        let id = id.unwrap_or_else(|| taken.max().unwrap_or(0) + 1);
        let kept = self.games.iter().find(|game| game.id == id).map(|game| game.started.as_str());
        let started = kept.or(record.started.as_deref()).unwrap_or(self.now).to_owned();
        self.saved.push(StoredGame { id, started, record: record.to_json() });
        Ok(id)
    }

    fn games(&mut self) -> Result<Vec<(u32, Record)>, Error> {
        Ok(self.games.iter().rev().filter_map(|game| Some((game.id, game.open().ok()?))).collect())
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Answered(Spelt<Response>),
    Refused(Refusal),
}

#[derive(Serialize)]
struct Answered {
    response: Reply,
    saved: Vec<StoredGame>,
}

/// The engine.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Handler);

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
        let mut games = LentGames {
            games: serde_json::from_str(games).map_err(|error| error.to_string())?,
            saved: Vec::new(),
            now,
        };
        let response = self.0.answer(request, &mut games, seed).map_or_else(Reply::Refused, Reply::Answered);
        serde_json::to_string(&Answered { response, saved: games.saved }).map_err(|error| error.to_string())
    }
}
