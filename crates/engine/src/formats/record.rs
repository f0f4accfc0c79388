//! A game as it is stored and exported: its rules and its actions.

use itertools::Itertools;
use numeron_rules::{BySeat, Code, HouseRules, Kit, Match, Outcome, Rules, Seat};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::formats::moment::in_utc;
use crate::formats::occasion::{Challenger, Occasion, is_score};
use crate::formats::series::Series;
use crate::formats::version_for;
use crate::play::players::names::Level;
use crate::say;
use crate::text::{Explain, Language, printable};

const FORMAT: &str = "numeron-record";
const LATEST_VERSION: u64 = 2;

/// A whole game, secrets included. `docs/contributors/formats.md` describes its JSON. However a record is
/// read, it is checked by replaying it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    format: String,
    version: u64,
    /// When the game began, in RFC 3339 and UTC. Whatever keeps the game fills it in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started: Option<String>,
    rules: Rules,
    /// The seat of the person whose record it is.
    you: Seat,
    kits: BySeat<Kit>,
    /// The secrets at the start.
    secrets: BySeat<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<Opponent>,
    /// What stands for the computer in the export of an unfinished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) against: Option<Rival>,
    /// What it is played as, unless against the computer or in a room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<Occasion>,
    /// The salt of the seal on the secret, where the record has a mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) salt: Option<Salt>,
    /// The par of a finished solo game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<Series>,
    /// The nicknames, in a game between people.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<BySeat<String>>,
    /// Whether the opponent picked its own kit.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) tv: bool,
    /// The hints that the person asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hints: u32,
    /// Whether it was the clock that made the last action, a resignation.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) timed_out: bool,
    actions: Vec<(Seat, String)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads the fields of a [`Record`], which are then yet to be checked.
#[derive(Deserialize)]
#[serde(remote = "Record")]
struct Unchecked {
    format: String,
    version: u64,
    started: Option<String>,
    rules: Rules,
    you: Seat,
    #[serde(default)]
    kits: BySeat<Kit>,
    secrets: BySeat<Option<String>>,
    computer: Option<Opponent>,
    against: Option<Rival>,
    mode: Option<Occasion>,
    salt: Option<Salt>,
    par: Option<u32>,
    series: Option<Series>,
    names: Option<BySeat<String>>,
    #[serde(default)]
    tv: bool,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    timed_out: bool,
    actions: Vec<(Seat, String)>,
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        Record::from_value(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// What the computer needs to go on with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opponent {
    pub level: Level,
    /// In bytes, since JavaScript would round it as a number.
    #[serde(with = "hex")]
    pub seed: [u8; 8],
    #[serde(with = "hex")]
    pub salt: [u8; 16],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Salt(#[serde(with = "hex")] pub [u8; 16]);

/// What may be told of the computer before the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub level: Level,
    /// The start of the salt's digest, which tells this game from others and gives nothing away.
    #[serde(with = "hex")]
    pub mark: [u8; 8],
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// The first bytes of a SHA-256.
fn digest(bytes: &[u8]) -> [u8; 8] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|at| digest[at])
}

/// Why a record cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
#[non_exhaustive]
pub enum RecordError {
    /// It is not a record, or is damaged, for this reason.
    Damaged(String),
    /// A later release wrote it, in this version.
    Newer(u64),
}

impl Explain for RecordError {
    fn explain(&self, lang: Language) -> String {
        match self {
            RecordError::Damaged(cause) => say!(lang, "record-damaged", cause = printable(cause)),
            RecordError::Newer(version) => say!(lang, "record-newer", version),
        }
    }
}

pub(super) fn damaged(cause: impl ToString) -> RecordError {
    RecordError::Damaged(cause.to_string())
}

fn checked_time(text: &str) -> Result<String, RecordError> {
    in_utc(text).ok_or_else(|| damaged("started is not a time such as 2026-12-25T09:30:00Z"))
}

impl Record {
    /// The record, for the person at `you`, of a match that began with `secrets`.
    pub fn new(game: &Match, secrets: BySeat<Option<Code>>, you: Seat) -> Record {
        let record = Record {
            format: FORMAT.to_owned(),
            version: version_for(game.rules()),
            started: None,
            rules: game.rules(),
            you,
            kits: BySeat::new(Seat::First, Seat::Second).map(|seat| game.view(you).kit(seat)),
            secrets: secrets.map(|secret| secret.map(|code| game.rules().spell(code).to_string())),
            computer: None,
            against: None,
            mode: None,
            salt: None,
            par: None,
            series: None,
            names: None,
            tv: false,
            hints: 0,
            timed_out: false,
            actions: game
                .actions()
                .iter()
                .map(|(seat, action)| (*seat, game.rules().spell(action).to_string()))
                .collect(),
        };
        record.played_as(game.view(you).is_solo().then_some(Occasion::Solo))
    }

    /// The record with this mode, in the oldest version that holds it. A release that knows only
    /// version 1 would take any mode for a game in a room.
    pub(crate) fn played_as(self, mode: Option<Occasion>) -> Record {
        Record { version: if mode.is_some() { 2 } else { version_for(self.rules) }, mode, ..self }
    }

    /// The record of a game in which another player sat in for the computer. It cannot go on.
    #[doc(hidden)]
    #[must_use]
    pub fn without_computer(self) -> Record {
        Record { computer: None, ..self }
    }

    /// Reads a record, and checks it by replaying it.
    ///
    /// # Errors
    /// If it is damaged, or newer than this release.
    pub fn from_json(text: &str) -> Result<Record, RecordError> {
        Record::from_value(serde_json::from_str(text).map_err(damaged)?)
    }

    /// Reads a record that is stored beside the time that it began. That time is taken as it is,
    /// since an earlier release stored some that are now refused.
    ///
    /// # Errors
    /// If it is damaged, or newer than this release.
    #[doc(hidden)]
    pub fn from_stored(text: &str, started: Option<String>) -> Result<Record, RecordError> {
        let mut value: Value = serde_json::from_str(text).map_err(damaged)?;
        value.get_mut("started").map(Value::take);
        Ok(Record { started, ..Record::from_value(value)? })
    }

    pub(super) fn from_value(value: Value) -> Result<Record, RecordError> {
        match (value["format"].as_str(), value["version"].as_u64()) {
            (Some(FORMAT), Some(1..=LATEST_VERSION)) => {}
            (Some(FORMAT), Some(version)) if version > LATEST_VERSION => {
                return Err(RecordError::Newer(version));
            }
            _ => {
                return Err(damaged(format!(
                    "format and version are not {FORMAT} and 1 to {LATEST_VERSION}"
                )));
            }
        }
        let written = Unchecked::deserialize(value).map_err(damaged)?;
        let (version, mode) = (written.version, written.mode.clone());
        let mut record = written.played_as(mode);
        // A record takes the oldest version that holds it, so a later one has something unknown in it.
        if version > record.version {
            return Err(RecordError::Newer(version));
        }
        record.check_mode().map_err(damaged)?;
        record.started = record.started.as_deref().map(checked_time).transpose()?;
        if record
            .names
            .iter()
            .flat_map(|names| [&names.first, &names.second])
            .any(|name| printable(name) != *name)
        {
            return Err(damaged("a name is too long or has control characters"));
        }
        let outcome = record.rules.spelling(|| record.try_replay())?.outcome();
        if record.timed_out && !matches!(outcome, Some(Outcome::Resigned(_))) {
            return Err(damaged("timed_out is set, but the last action is not resign"));
        }
        Ok(record)
    }

    fn check_mode(&self) -> Result<(), &'static str> {
        let has_sides = self.series.is_some() || self.names.is_some() || self.kits != BySeat::default();
        match &self.mode {
            _ if self.series.is_some_and(|series| !series.is_sound()) => Err("no game is due in this series"),
            _ if self.par.is_some_and(|par| !self.is_solo() || !is_score(par)) => {
                Err("this game has no such par")
            }
            None => Ok(()),
            Some(_) if self.rival().is_some() => Err("a game with a mode has no computer"),
            Some(Occasion::Phone) => self.names.as_ref().map(drop).ok_or("a game on one phone needs names"),
            Some(_) if has_sides || self.you != Seat::First || self.secrets.first.is_some() => {
                Err("a solo game has one player, who sits first")
            }
            Some(Occasion::Daily { .. }) if self.rules != self.rules.game().rules() => {
                Err("a daily secret has the usual rules of its game")
            }
            Some(mode) if !mode.challenger().is_none_or(Challenger::is_sound) => {
                Err("the challenger's name or calls are unfit")
            }
            Some(_) => Ok(()),
        }
    }

    fn is_solo(&self) -> bool {
        self.mode.as_ref().is_some_and(Occasion::is_solo)
    }

    /// Whether the record holds all that it takes to go on here, or to play another like it.
    pub(crate) fn is_playable(&self) -> bool {
        let holds = |seat: Seat| self.secrets[seat].is_some();
        match self.mode {
            None => self.computer.is_some() && holds(self.you.other()),
            Some(Occasion::Phone) => holds(Seat::First) && holds(Seat::Second),
            Some(_) => holds(Seat::Second),
        }
    }

    /// The record as JSON.
    pub fn to_json(&self) -> String {
        json(self)
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat of the person whose record it is.
    pub fn you(&self) -> Seat {
        self.you
    }

    /// The computer's level, unless two people played.
    pub fn level(&self) -> Option<Level> {
        self.computer.map(|computer| computer.level)
    }

    /// The computer, whether or not the record holds what it needs to go on.
    pub(crate) fn rival(&self) -> Option<Rival> {
        self.computer
            .map(|Opponent { level, salt, .. }| Rival { level, mark: digest(&salt) })
            .or(self.against)
    }

    /// A short name for the play in `game`, which is this record's replay, whatever its date. An unfinished
    /// game's export has the same as the game, though it may loosen the house rules.
    pub(crate) fn fingerprint(&self, game: &Match) -> String {
        let view = game.view(self.you);
        let play = match game.outcome() {
            Some(_) => json(&(self.you, self.kits, &self.secrets, &self.actions)),
            None => self.rules.spelling(|| {
                [view.mine(), view.theirs()].map(|board| board.clues().iter().join(" ")).join("/")
            }),
        };
        let mark = self.rival().map(|rival| (rival.level, rival.mark));
        hex::encode(digest(json(&(self.rules.with_house(HouseRules::default()), mark, play)).as_bytes()))
    }

    /// The number of actions so far.
    pub fn action_count(&self) -> usize {
        self.actions.len()
    }

    /// The secrets at the start.
    pub fn secrets(&self) -> BySeat<Option<Code>> {
        self.secrets.clone().map(|secret| self.rules.parse_code(&secret?).ok())
    }

    fn try_replay(&self) -> Result<Match, RecordError> {
        [&self.secrets.first, &self.secrets.second]
            .into_iter()
            .flatten()
            .try_for_each(|secret| self.rules.parse_code(secret).map(drop))
            .map_err(damaged)?;
        let game = match self.is_solo() {
            true => Match::solo(self.rules, self.secrets().second),
            false => Match::with_kits(self.rules, self.secrets(), self.kits),
        };
        let mut game = game.map_err(damaged)?;
        for ((seat, text), number) in self.actions.iter().zip(1..) {
            let action = self
                .rules
                .parse_action(text)
                .map_err(|error| damaged(format!("action {number}: {error}")))?;
            game.apply(*seat, action).map_err(|error| damaged(format!("action {number}: {error}")))?;
        }
        Ok(game)
    }

    /// The match after all its actions.
    pub fn replay(&self) -> Match {
        self.try_replay().expect("a record is checked when it is made")
    }
}
