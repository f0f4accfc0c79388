//! A page that asks a handler, and keeps its games in memory.

use numeron_engine::Record;
use numeron_protocol::{Error, GameStore, Handler};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Games(pub Vec<Record>);

impl GameStore for Games {
    fn load(&mut self, id: u32) -> Result<Option<Record>, Error> {
        Ok(self.0.get(id as usize).cloned())
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Error> {
        match id {
            Some(id) => self.0[id as usize] = record.clone(),
            None => self.0.push(record.clone()),
        }
        Ok(id.unwrap_or(self.0.len() as u32 - 1))
    }

    fn games(&mut self) -> Result<Vec<(u32, Record)>, Error> {
        Ok((0..self.0.len() as u32).zip(self.0.clone()).rev().collect())
    }
}

#[derive(Default)]
pub struct Page {
    handler: Handler,
    pub games: Games,
    seed: u64,
}

impl Page {
    /// Asks, under the default rules unless the request has its own.
    pub fn ask(&mut self, mut request: Value) -> Value {
        if request["rules"].is_null() {
            request["rules"] = json!({"digits": 3, "symbols": 10, "repeats": false});
        }
        self.seed += 1;
        let answer = self.handler.answer(&request.to_string(), &mut self.games, self.seed);
        answer.map_or_else(|refusal| json!(refusal), |response| json!(response))
    }
}
