//! A game as it is stored and exported: its rules and its actions.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use numeron_rules::{Action, Board, BySeat, Code, HouseRules, Kit, Match, Outcome, Rules, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::formats::day::Day;
use crate::formats::mode::{Challenger, Mode, is_score};
use crate::formats::moment::in_utc;
use crate::formats::series::Series;

use crate::play::players::names::Level;
use crate::play::players::rival::Dossier;
use crate::say;
use crate::text::{Explain, Language, printable};

const FORMAT: &str = "numeron-record";
const VERSION: u64 = 2;

/// A whole game, secrets included. `docs/contributors/formats.md` describes its JSON. However a record is
/// read, it is checked by replaying it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Record {
    format: String,
    version: u64,
    /// When the game began, in RFC 3339 and UTC. Whatever keeps the game fills it in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started: Option<String>,
    rules: Rules,
    /// The seat of the person whose record it is.
    you: Seat,
    #[serde(default)]
    kits: BySeat<Kit>,
    /// The secrets at the start.
    secrets: BySeat<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<ComputerSeat>,
    /// What the rival knew when the game began.
    #[serde(default, skip_serializing_if = "is_default")]
    dossier: [Vec<String>; 2],
    /// What stands for the computer in the export of an unfinished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) against: Option<MarkedComputer>,
    /// What it is played as, unless against the computer or in a room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<ModeField>,
    /// The salt of the seal on the secret, where the record has a mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) salt: Option<Salt>,
    /// The par of a finished solo game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<Series>,
    /// The nicknames, in a game between people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<BySeat<String>>,
    /// Whether the opponent picked its own kit.
    #[serde(rename = "tv", default, skip_serializing_if = "is_default")]
    pub(crate) picks_kit: bool,
    /// The hints that the person asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hints: u32,
    /// Whether it is to be left out of the person's results, for a reason that the rest does not show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unrated: bool,
    /// In a backup of an unfinished game, its whole record in Base64, which nobody reads by accident.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) veiled: Option<String>,
    /// Whether it was the clock that made the last action, a resignation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) timed_out: bool,
    actions: Vec<(Seat, String)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        Record::from_value(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// A mode, with what only some modes have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ModeField {
    kind: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Day>,
    #[serde(flatten)]
    challenger: Option<Challenger>,
}

/// What the computer needs to go on with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ComputerSeat {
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
pub(crate) struct MarkedComputer {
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
        let mut record = Record {
            format: FORMAT.to_owned(),
            version: VERSION,
            started: None,
            rules: game.rules(),
            you,
            kits: BySeat::new(Seat::First, Seat::Second).map(|seat| game.view(you).kit(seat)),
            secrets: secrets.map(|secret| secret.map(|code| game.rules().spell(code).to_string())),
            computer: None,
            dossier: Default::default(),
            against: None,
            mode: None,
            salt: None,
            par: None,
            series: None,
            names: None,
            picks_kit: false,
            hints: 0,
            unrated: false,
            veiled: None,
            timed_out: false,
            actions: game
                .actions()
                .iter()
                .map(|(seat, action)| (*seat, game.rules().spell(*action).to_string()))
                .collect(),
        };
        if game.view(you).is_solo() {
            record.set_mode(Mode::Solo, None, None);
        }
        record
    }

    /// A duel needs no such field, since its `computer` tells which kind it is.
    pub(crate) fn set_mode(&mut self, kind: Mode, date: Option<Day>, challenger: Option<Challenger>) {
        let date = date.filter(|_| kind == Mode::Daily);
        let challenger = challenger.filter(|_| kind == Mode::Challenge);
        self.mode = (!kind.is_duel()).then_some(ModeField { kind, date, challenger });
    }

    /// How the game is played.
    pub fn mode(&self) -> Mode {
        let duel = if self.marked_computer().is_some() { Mode::Computer } else { Mode::Friend };
        self.mode.as_ref().map_or(duel, |mode| mode.kind)
    }

    pub(crate) fn date(&self) -> Option<Day> {
        self.mode.as_ref()?.date
    }

    pub(crate) fn challenger(&self) -> Option<&Challenger> {
        self.mode.as_ref()?.challenger.as_ref()
    }

    /// What the rival knew, unless the record holds too many codes or one that the rules forbid.
    pub(crate) fn dossier(&self) -> Option<Dossier> {
        let [secrets, openings] = self.dossier.each_ref().map(|texts| {
            let codes = texts.iter().map(|text| self.rules.parse_code(text).ok());
            codes.collect::<Option<Vec<Code>>>().filter(|codes| codes.len() <= Dossier::GAMES)
        });
        let are_secrets = |codes: &Vec<Code>| codes.iter().all(|&code| self.rules.check_secret(code).is_ok());
        Some(Dossier { secrets: secrets.filter(are_secrets)?, openings: openings? })
    }

    pub(crate) fn set_dossier(&mut self, dossier: &Dossier) {
        let spelt =
            |codes: &Vec<Code>| codes.iter().map(|&code| self.rules.spell(code).to_string()).collect();
        self.dossier = [&dossier.secrets, &dossier.openings].map(spelt);
    }

    /// The record of a game in which another player sat in for the computer. It cannot go on.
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
    pub fn from_stored(text: &str, started: Option<String>) -> Result<Record, RecordError> {
        let mut value: Value = serde_json::from_str(text).map_err(damaged)?;
        value.get_mut("started").map(Value::take);
        Ok(Record { started, ..Record::from_value(value)? })
    }

    pub(super) fn from_value(value: Value) -> Result<Record, RecordError> {
        match (value["format"].as_str(), value["version"].as_u64()) {
            (Some(FORMAT), Some(1..=VERSION)) => {}
            (Some(FORMAT), Some(version)) if version > VERSION => {
                return Err(RecordError::Newer(version));
            }
            _ => {
                return Err(damaged(format!("format and version are not {FORMAT} and 1 to {VERSION}")));
            }
        }
        let mut record = Record { version: VERSION, ..Record::deserialize(value).map_err(damaged)? };
        record.set_mode(record.mode(), record.date(), record.challenger().cloned());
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
        if record.dossier().is_none() {
            return Err(damaged(format!("dossier is not two lists of up to {} codes", Dossier::GAMES)));
        }
        if record.veiled.is_some() && record.unveiled().is_none() {
            return Err(damaged("veiled is not the record of a game"));
        }
        let outcome = record.try_replay()?.outcome();
        if record.timed_out && !matches!(outcome, Some(Outcome::TimedOut(_))) {
            return Err(damaged("timed_out is set, but the last action is not resign"));
        }
        Ok(record)
    }

    /// The copy of `whole` for a backup. This one shows, and that one goes on.
    pub(crate) fn veiling(self, whole: &Record) -> Record {
        Record { veiled: Some(BASE64_STANDARD.encode(whole.to_json())), ..self }
    }

    /// The whole record that a backup's copy holds.
    pub(crate) fn unveiled(&self) -> Option<Record> {
        let whole: Value =
            serde_json::from_slice(&BASE64_STANDARD.decode(self.veiled.as_ref()?).ok()?).ok()?;
        whole["veiled"].is_null().then(|| Record::from_value(whole).ok())?
    }

    fn check_mode(&self) -> Result<(), &'static str> {
        let has_sides = self.series.is_some() || self.names.is_some() || self.kits != BySeat::default();
        match self.mode() {
            _ if self.series.is_some_and(|series| !series.is_sound()) => Err("no game is due in this series"),
            mode if self.par.is_some_and(|par| !mode.is_solo() || !is_score(par)) => {
                Err("this game has no such par")
            }
            Mode::Computer | Mode::Friend => Ok(()),
            _ if self.marked_computer().is_some() => Err("a game with a mode has no computer"),
            Mode::Phone => self.names.as_ref().map(drop).ok_or("a game on one phone needs names"),
            _ if has_sides || self.you != Seat::First || self.secrets.first.is_some() => {
                Err("a solo game has one player, who sits first")
            }
            Mode::Daily if self.date().is_none() || self.rules != self.rules.game().rules() => {
                Err("a daily secret has a date, and the usual rules of its game")
            }
            _ if !self.challenger().is_none_or(Challenger::is_sound) => {
                Err("the challenger's name or calls are unfit")
            }
            _ => Ok(()),
        }
    }

    /// Whether the record holds all that it takes to go on here, or to play another like it.
    pub(crate) fn is_playable(&self) -> bool {
        let holds = |seat: Seat| self.secrets[seat].is_some();
        match self.mode() {
            Mode::Computer | Mode::Friend => self.computer.is_some() && holds(self.you.other()),
            Mode::Phone => holds(Seat::First) && holds(Seat::Second),
            _ => holds(Seat::Second),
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
    pub(crate) fn marked_computer(&self) -> Option<MarkedComputer> {
        self.computer
            .map(|ComputerSeat { level, salt, .. }| MarkedComputer { level, mark: digest(&salt) })
            .or(self.against)
    }

    /// What all games from the same seed share, and gives nothing away.
    pub(crate) fn seed_mark(&self) -> Option<String> {
        let salt = self.computer.map(|computer| computer.salt).or(self.salt.map(|salt| salt.0))?;
        Some(hex::encode(digest(&salt)))
    }

    /// A short name for the play in `game`, which is this record's replay, whatever its date. An unfinished
    /// game's export has the same as the game, though it may loosen the house rules.
    pub(crate) fn fingerprint(&self, game: &Match) -> String {
        let view = game.view(self.you);
        let play = match game.outcome() {
            Some(_) => json(&(self.you, self.kits, &self.secrets, &self.actions)),
            None => {
                let rows = |board: &Board| self.rules.spell_all(board.clues()).iter().join(" ");
                [view.mine(), view.theirs()].map(rows).join("/")
            }
        };
        let mark = self.marked_computer().map(|computer| (computer.level, computer.mark));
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
        let game = match self.mode().is_solo() {
            true => Match::solo(self.rules, self.secrets().second),
            false => Match::with_kits(self.rules, self.secrets(), self.kits),
        };
        let mut game = game.map_err(damaged)?;
        for (&(seat, ref text), number) in self.actions.iter().zip(1..) {
            let unfit = |cause: &dyn std::fmt::Display| damaged(format!("action {number}: {cause}"));
            let judged = match self.rules.parse_action(text).map_err(|error| unfit(&error))? {
                Action::Resign if self.timed_out => game.time_out(seat),
                action => game.judge(seat, action),
            };
            judged.map_err(|error| unfit(&error))?;
        }
        Ok(game)
    }

    /// The match after all its actions.
    pub fn replay(&self) -> Match {
        self.try_replay().expect("a record is checked when it is made")
    }
}
