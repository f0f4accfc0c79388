//! The one message protocol of the pages, whether a server or WebAssembly answers it.
//! `docs/server.md` lists the requests.

mod games;
mod history;
mod study;
mod table;

use numeron_rules::{Kit, Rules};
use serde::Deserialize;
use serde_json::{Value, json};
pub use table::{Audience, Table};

use crate::formats::record::Record;
use crate::play::analysis::Analyst;
use crate::say;
use crate::text::{Explain, Language, printable};

/// Where one person's games are kept. Errors are ready to be shown.
pub trait Archive {
    /// A game, if the person has one with this number.
    ///
    /// # Errors
    /// If it cannot be read.
    fn load(&mut self, id: u32) -> Result<Option<Record>, String>;

    /// Saves the game last loaded as `id`, or a new one, and returns its number.
    ///
    /// # Errors
    /// If it cannot be written.
    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, String>;

    /// Every game with its number, the latest first.
    ///
    /// # Errors
    /// If they cannot be read.
    fn games(&mut self) -> Result<Vec<(u32, Record)>, String>;
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Request {
    New(games::NewGame),
    Check { rules: Value, kit: Option<String> },
    Game { id: u32 },
    Act { id: u32, step: usize, action: String },
    Rematch { id: u32 },
    Hint { id: u32 },
    History,
    Export { id: Option<u32> },
    Import { records: Vec<String> },
    Advise(study::Advise),
    Review(study::ReviewOf),
    Puzzle(study::PuzzleOf),
    Explore { digits: usize, replies: Vec<String> },
    Score { call: String, secret: String },
}

/// A response, or a refusal in words.
type Answer = Result<Value, String>;

/// Answers requests. What it remembers between them only saves time.
#[derive(Default)]
pub struct Desk {
    analyst: Analyst,
}

/// One request being answered.
struct Visit<'a> {
    analyst: &'a mut Analyst,
    archive: &'a mut dyn Archive,
    lang: Language,
    seed: u64,
}

impl Desk {
    /// The most bytes in a request, which is room for a log in hexadecimal.
    pub const MAX_REQUEST: usize = 2_100_000;

    /// The JSON response to a JSON request, or `{"error": message}`. `seed` must be fresh and secret.
    pub fn answer(&mut self, request: &str, archive: &mut dyn Archive, seed: u64) -> Value {
        let value: Result<Value, String> = if request.len() > Desk::MAX_REQUEST {
            Err("too large".to_owned())
        } else {
            serde_json::from_str(request).map_err(|error| error.to_string())
        };
        let lang = value
            .as_ref()
            .ok()
            .and_then(|value| value["lang"].as_str())
            .map_or(Language::English, Language::of_locale);
        let request = value.and_then(|value| Request::deserialize(value).map_err(|error| error.to_string()));
        let mut visit = Visit { analyst: &mut self.analyst, archive, lang, seed };
        let answer = request
            .map_err(|cause| say!(lang, "bad-request", cause = printable(&cause)))
            .and_then(|request| visit.answer(request));
        answer.unwrap_or_else(|message| json!({"error": message}))
    }
}

/// Reads rules from a page, with any refusal in the user's language.
///
/// # Errors
/// If they make no game.
pub fn read_rules(rules: &Value, lang: Language) -> Result<Rules, String> {
    let number = |name: &str| rules[name].as_u64().map_or(0, |number| number.min(99) as usize);
    Rules::new(number("digits"), number("symbols"), rules["repeats"] == true)
        .map_err(|error| error.explain(lang))?;
    Rules::deserialize(rules)
        .map_err(|error| say!(lang, "bad-request", cause = printable(&error.to_string())))
}

/// Reads a kit from a page, where an empty text is no items.
///
/// # Errors
/// If the rules allow no such kit.
pub fn read_kit(rules: Rules, text: &str, lang: Language) -> Result<Kit, String> {
    let kit = if text.is_empty() { Ok(Kit::default()) } else { text.parse::<Kit>() };
    kit.and_then(|kit| Ok(kit.check(rules)?)).map_err(|error| error.explain(lang))
}

impl Visit<'_> {
    fn answer(&mut self, request: Request) -> Answer {
        match request {
            Request::New(game) => self.new_game(&game),
            Request::Check { rules, kit } => {
                self.kit(read_rules(&rules, self.lang)?, kit.as_deref()).map(|_| json!({}))
            }
            Request::Game { id } => self.act(id, None),
            Request::Act { id, step, action } => self.act(id, Some((step, &action))),
            Request::Rematch { id } => self.rematch(id),
            Request::Hint { id } => self.hint(id),
            Request::History => self.history(),
            Request::Export { id } => self.export(id),
            Request::Import { records } => self.import(&records),
            Request::Advise(request) => self.advise(&request),
            Request::Review(request) => self.review(&request),
            Request::Puzzle(request) => self.puzzle(&request),
            Request::Explore { digits, replies } => self.explore(digits, &replies),
            Request::Score { call, secret } => self.score(&call, &secret),
        }
    }

    fn worded<T>(&self, result: Result<T, impl Explain>) -> Result<T, String> {
        result.map_err(|error| error.explain(self.lang))
    }

    fn kit(&self, rules: Rules, text: Option<&str>) -> Result<Kit, String> {
        read_kit(rules, text.unwrap_or_default(), self.lang)
    }

    fn record(&mut self, id: u32) -> Result<Record, String> {
        self.archive.load(id)?.ok_or_else(|| say!(self.lang, "no-such-game", id))
    }
}
