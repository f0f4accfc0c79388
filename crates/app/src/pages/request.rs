//! What a page may ask. Codes, kits and actions come as text, since only the rules can read them.

use numeron_engine::{Language, Level};
use numeron_rules::{Kit, NamedGame, Rules, Seat, Side, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::error::{Error, InGame};
use crate::jobs::advise::Advise;
use crate::jobs::locks::MakeLocks;
use crate::jobs::score::ScoreCall;
#[cfg(test)]
use crate::pages::typescript::engine as ts;
use crate::pages::view::modes::Pair;
use crate::rules::fitting_rules;
use crate::source::Source;

/// A message, and what any message may carry beside its own fields. Those can be read even where
/// the rest cannot, so that a refusal reaches its sender in the right language.
pub struct Envelope<T> {
    /// The message.
    pub message: Result<T, Error>,
    /// The language that it asks for.
    pub lang: Option<Language>,
    /// Its `ref`, by which an answer on a socket names it.
    pub reference: Option<String>,
}

impl<T: DeserializeOwned> Envelope<T> {
    /// Reads a message from JSON.
    pub fn read(text: &str) -> Envelope<T> {
        let value = serde_json::from_str::<Value>(text);
        let field = |name: &str| value.as_ref().ok()?[name].as_str();
        Envelope {
            lang: field("lang").map(Language::of_locale),
            reference: field("ref").map(str::to_owned),
            message: value.and_then(|value| T::deserialize(&value)).map_err(Error::malformed),
        }
    }
}

/// A request to the engine.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    New(NewGame),
    Check(DuelChoice),
    Solo(Solo),
    Phone(Phone),
    Game {
        id: GameId,
    },
    Act {
        id: GameId,
        step: usize,
        action: String,
        /// On one phone, who resigns. Left out, it is whoever is to move.
        #[cfg_attr(test, ts(optional, as = "Option<ts::Side>"))]
        side: Option<Side>,
    },
    Rematch(Rematch),
    Hint {
        id: GameId,
    },
    Overview {
        /// The game whose rank is wanted.
        #[cfg_attr(test, ts(optional))]
        rules: Option<WrittenRules>,
    },
    Daily {
        #[cfg_attr(test, ts(as = "ts::GameName"))]
        game: NamedGame,
        today: String,
    },
    Link {
        id: GameId,
        /// The sender's nickname.
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
    },
    Qr {
        text: String,
    },
    Challenge(NewChallenge),
    Finish {
        rules: WrittenRules,
        rows: Vec<String>,
        secret: String,
        calls: Vec<String>,
    },
    Practice(Practice),
    History(HistoryPage),
    Export {
        #[cfg_attr(test, ts(optional))]
        id: Option<GameId>,
    },
    Import(Import),
    Delete {
        id: GameId,
    },
    Advise(Advise),
    Review(ReviewOf),
    Rank {
        id: GameId,
    },
    Progress {
        #[cfg_attr(test, ts(optional))]
        rules: Option<WrittenRules>,
        /// The person's time zone, in minutes east of UTC, by which days count.
        #[cfg_attr(test, ts(optional))]
        utc_offset: Option<i16>,
    },
    Course(CourseOf),
    Exercise(CourseOf),
    Tip {
        #[cfg_attr(test, ts(optional, as = "Option<ts::GameName>"))]
        game: Option<NamedGame>,
        index: usize,
    },
    Puzzle(PuzzleOf),
    Explain(ExplainOf),
    Question(ExplainOf),
    Locks(MakeLocks),
    Explore {
        #[cfg_attr(test, ts(optional, as = "Option<ts::GameName>"))]
        game: Option<NamedGame>,
        #[cfg_attr(test, ts(optional))]
        digits: Option<usize>,
        replies: Vec<String>,
    },
    Score(ScoreCall),
}

/// Rules that are yet to be checked, so that a refusal can be in a player's words.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WrittenRules(#[cfg_attr(test, ts(as = "ts::Variant"))] Variant);

impl WrittenRules {
    /// The rules.
    ///
    /// # Errors
    /// If they make no game.
    pub fn read(&self) -> Result<Rules, Error> {
        fitting_rules(&self.0, [], [])
    }

    pub(crate) fn or_default(rules: Option<&WrittenRules>) -> Result<Rules, Error> {
        rules.map_or(Ok(Rules::default()), WrittenRules::read)
    }
}

/// Reads a kit, where an empty text is no items.
///
/// # Errors
/// If the rules allow no such kit.
pub fn read_kit(rules: Rules, text: Option<&str>) -> Result<Kit, Error> {
    let kit = text.filter(|text| !text.is_empty()).map(|text| numeron_reader::read_kit(rules, text));
    kit.unwrap_or(Ok(Kit::default())).in_game(rules)
}

/// A time zone that is given in minutes east of UTC, in seconds.
pub(crate) fn read_utc_offset(minutes: Option<i16>) -> Result<i32, Error> {
    let seconds = Some(60 * i32::from(minutes.unwrap_or(0))).filter(|seconds| seconds.abs() <= 24 * 60 * 60);
    seconds.ok_or(Error::malformed("utc_offset is more than a day"))
}

/// The number of a game. It comes from a link, so anything else is a game that is not there.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameId(#[cfg_attr(test, ts(as = "u32"))] Option<u32>);

impl GameId {
    pub fn of(number: u32) -> GameId {
        GameId(Some(number))
    }

    pub fn number(self) -> Result<u32, Error> {
        self.0.ok_or(Error::NoGame(None))
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameId, D::Error> {
        let value = Option::<Value>::deserialize(deserializer)?;
        Ok(GameId(value.and_then(|value| value.as_u64()?.try_into().ok())))
    }
}

/// The rules and the items of a game against the computer.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct DuelChoice {
    pub rules: WrittenRules,
    pub kit: Option<String>,
    /// Whether the computer picks its own kit, and does not take the same.
    pub tv: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct NewGame {
    #[serde(flatten)]
    pub choice: DuelChoice,
    #[cfg_attr(test, ts(as = "ts::Level"))]
    pub level: Level,
    /// Left out, a coin decides.
    #[cfg_attr(test, ts(as = "Option<ts::Seat>"))]
    pub seat: Option<Seat>,
    /// A code, or `head`. Left out, it is drawn.
    pub secret: Option<String>,
    /// In text, since JavaScript would round it as a number.
    pub seed: Option<String>,
    /// The wins that take a series. Left out, it is a single game.
    pub first_to: Option<u32>,
}

/// A game alone: for a `challenge`, or else for the `daily` secret of a `game`, or else under `rules`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Solo {
    pub rules: Option<WrittenRules>,
    #[cfg_attr(test, ts(as = "Option<ts::GameName>"))]
    pub game: Option<NamedGame>,
    /// The person's own date, as `2026-12-25`.
    pub daily: Option<String>,
    /// Whether that day is over for the person, so that the game is unrated and mends no streak.
    pub missed: Option<bool>,
    /// The token of a link.
    pub challenge: Option<String>,
}

/// A game between two people on one device, in which `me` calls first.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Phone {
    pub rules: WrittenRules,
    pub names: Pair,
    pub secrets: Pair,
    pub kit: Option<String>,
    /// Left out, it is the same.
    pub their_kit: Option<String>,
    pub first_to: Option<u32>,
}

/// The secret and the score of a finished game, or else a `secret` under `rules`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct NewChallenge {
    pub id: Option<GameId>,
    pub rules: Option<WrittenRules>,
    pub secret: Option<String>,
    pub name: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Rematch {
    pub id: GameId,
    /// A code, or `head`. Left out, it is in the head if the last one was, and else drawn.
    pub secret: Option<String>,
    #[cfg_attr(test, ts(as = "Option<ts::Level>"))]
    pub level: Option<Level>,
    /// Both secrets, on one phone.
    pub secrets: Option<Pair>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct HistoryPage {
    /// The most games to list. Left out, all are.
    pub limit: Option<u32>,
    /// How many of the latest to pass over.
    pub offset: Option<u32>,
    /// The person's time zone, in minutes east of UTC, by which months count.
    pub utc_offset: Option<i16>,
}

/// At most 200 records, in either form.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Import {
    /// Whether to keep nothing. A page checks all pieces of a file before it sends the first to be kept.
    pub only_check: Option<bool>,
    /// A file of records, or a piece of one that ends where a record does.
    pub text: String,
    /// The line of the file on which `text` begins, from 1, for a refusal to name the right one.
    pub line: Option<u32>,
}

/// A scripted game. Each side's actions are played whenever it is that side's move.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Practice {
    pub rules: WrittenRules,
    pub secret: String,
    pub their_secret: String,
    pub kit: Option<String>,
    pub their_kit: Option<String>,
    pub actions: Vec<String>,
    pub their_actions: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ReviewOf {
    /// A game that is kept, in place of the rows.
    pub id: Option<GameId>,

    #[serde(flatten)]
    pub source: Source,
    /// The index of a move, and an action to try in its place.
    pub retry: Option<(usize, String)>,
    /// Work only briefly, and give the moves that are ready. The same request then goes on from there.
    pub in_steps: Option<bool>,
    /// Whether a whole review comes with a study of each move.
    pub studies: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PuzzleOf {
    pub rules: WrittenRules,
    pub seed: u32,
    pub answer: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct CourseOf {
    pub rules: Option<WrittenRules>,
    /// What the last response gave to keep, or nothing at first.
    pub kept: String,
    /// The step of an exercise.
    pub step: Option<String>,
    /// Left out, it is the position that is due.
    pub position: Option<u32>,
    pub answer: Option<String>,
    /// Whether a hint or the answer is about to be shown.
    pub helped: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ExplainOf {
    /// A game in play, in place of the rows. It counts as a hint.
    pub id: Option<GameId>,
    #[serde(flatten)]
    pub source: Source,
}
