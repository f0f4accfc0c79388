//! Tokens that carry a challenge or a whole game in a link. `docs/contributors/formats.md` describes them.
//!
//! A token is scrambled so that a glance shows no secret. That is not security: this file undoes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use numeron_rules::{Action, BySeat, Code, Kit, NamedGame, Rules, Seat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::formats::log::Log;
use crate::formats::mode::Challenger;
use crate::formats::record::Record;
use crate::play::players::names::Level;
use crate::say;
use crate::text::{Explain, Language, printable};
use numeron_rules::Side;

/// A challenge, or the rows of a game.
const FIRST_VERSION: u8 = 1;
/// A whole game.
const WHOLE_GAME: u8 = 2;
/// The most characters in a token, which is room for the longest game that a page reviews.
pub const LONGEST_TOKEN: usize = 4096;

/// Why a token is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
pub enum LinkError {
    /// It was cut short or changed, or is no token of this kind.
    Damaged,
    /// It passes [`LONGEST_TOKEN`].
    TooLong,
    /// A later release made it.
    Newer,
}

impl Explain for LinkError {
    fn explain(&self, lang: Language) -> String {
        match self {
            LinkError::Damaged => say!(lang, "link-damaged"),
            LinkError::TooLong => say!(lang, "link-too-long", limit = LONGEST_TOKEN),
            LinkError::Newer => say!(lang, "link-newer"),
        }
    }
}

fn damaged(_cause: impl Sized) -> LinkError {
    LinkError::Damaged
}

fn checksum(version: u8, text: &[u8]) -> [u8; 4] {
    let digest = Sha256::new().chain_update([version]).chain_update(text).finalize();
    std::array::from_fn(|at| digest[at])
}

/// Done twice, it gives the bytes back.
fn scrambled(bytes: &[u8], checksum: [u8; 4]) -> Vec<u8> {
    bytes.iter().zip(Sha256::digest(checksum).iter().cycle()).map(|(byte, key)| byte ^ key).collect()
}

fn pack(version: u8, content: &impl Serialize) -> Result<String, LinkError> {
    let text = serde_json::to_string(content).expect("every key is a string");
    let sum = checksum(version, text.as_bytes());
    let token = URL_SAFE_NO_PAD.encode([&[version][..], &sum, &scrambled(text.as_bytes(), sum)].concat());
    Some(token).filter(|token| token.len() <= LONGEST_TOKEN).ok_or(LinkError::TooLong)
}

/// A token's version and content.
fn unpack(token: &str) -> Result<(u8, Value), LinkError> {
    let token = Some(token.trim()).filter(|token| token.len() <= LONGEST_TOKEN).ok_or(LinkError::TooLong)?;
    let bytes = URL_SAFE_NO_PAD.decode(token).map_err(damaged)?;
    let (&[version, sum @ ..], rest) = bytes.split_first_chunk::<5>().ok_or(LinkError::Damaged)?;
    let text = scrambled(rest, sum);
    match version {
        _ if checksum(version, &text) != sum => Err(LinkError::Damaged),
        FIRST_VERSION | WHOLE_GAME => Ok((version, serde_json::from_slice(&text).map_err(damaged)?)),
        _ => Err(LinkError::Newer),
    }
}

fn parts<T: DeserializeOwned>(content: Value) -> Result<T, LinkError> {
    serde_json::from_value(content).map_err(damaged)
}

/// Rules, by name where that says it all.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum BriefRules {
    Named(NamedGame),
    Whole(Rules),
}

impl BriefRules {
    fn of(rules: Rules) -> BriefRules {
        if rules == rules.game().rules() { BriefRules::Named(rules.game()) } else { BriefRules::Whole(rules) }
    }

    fn rules(self) -> Rules {
        match self {
            BriefRules::Named(game) => game.rules(),
            BriefRules::Whole(rules) => rules,
        }
    }
}

/// A secret for somebody else to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The rules.
    pub rules: Rules,
    /// The secret.
    pub secret: Code,
    /// Who sends it.
    pub challenger: Challenger,
}

impl Challenge {
    /// A challenge under `rules`, less what only matters between two players.
    pub fn new(rules: Rules, secret: Code, challenger: Challenger) -> Challenge {
        Challenge { rules: rules.for_one_player(), secret, challenger }
    }

    /// Its token.
    ///
    /// # Errors
    /// If the name makes it too long.
    pub fn token(&self) -> Result<String, LinkError> {
        let Challenge { rules, secret, challenger: Challenger { name, calls } } = self;
        pack(FIRST_VERSION, &(BriefRules::of(*rules), rules.spell(*secret).to_string(), name, calls))
    }

    /// Reads a token.
    ///
    /// # Errors
    /// If it is not whole, or holds what no challenge may.
    pub fn from_token(token: &str) -> Result<Challenge, LinkError> {
        let (rules, secret, name, calls): (BriefRules, String, _, _) = parts(unpack(token)?.1)?;
        let rules = rules.rules();
        let challenger = Some(Challenger { name, calls }).filter(Challenger::is_sound);
        let secret = rules.check_secret(rules.parse_code(&secret).map_err(damaged)?).map_err(damaged)?;
        Ok(Challenge::new(rules, secret, challenger.ok_or(LinkError::Damaged)?))
    }
}

/// The rules, the seat, the kits, the secrets, the names, the level, whether time ran out, and the actions.
type WholeGame =
    (BriefRules, Option<Seat>, [Value; 2], [Value; 2], [Option<String>; 2], Option<Level>, bool, Vec<String>);

/// What marks a row or an action of the opponent's.
const THEIRS: char = '>';

fn sided(text: &str) -> (Side, &str) {
    text.strip_prefix(THEIRS).map_or((Side::Me, text), |text| (Side::Them, text))
}

/// A finished game, for somebody else to review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    /// Its rows.
    pub log: Log,
    /// Its moves and secrets, and nothing private. A link of version 1 has only the rows.
    pub record: Option<Record>,
    /// The nicknames of the sender and of the opponent.
    pub names: [Option<String>; 2],
    /// The computer's level, if it played.
    pub level: Option<Level>,
}

impl GameLink {
    /// The token of a game. `sender` stands in where the record names nobody.
    ///
    /// # Errors
    /// If the game is too long.
    pub fn token(record: &Record, sender: Option<&str>) -> Result<String, LinkError> {
        let (rules, you, game) = (record.rules(), record.you(), record.replay());
        let name = |seat: Seat| record.names.as_ref().map(|names| names[seat].as_str());
        let action = |&(seat, action): &(Seat, Action)| match Side::of(seat, you) {
            Side::Me => rules.spell(action).to_string(),
            Side::Them => format!("{THEIRS}{}", rules.spell(action)),
        };
        let content = json!([
            BriefRules::of(rules),
            (!record.mode().is_solo()).then_some(you),
            Seat::BOTH.map(|seat| game.view(you).kit(seat)),
            Seat::BOTH.map(|seat| record.secrets()[seat].map(|secret| rules.spell(secret))),
            [name(you).or(sender), name(you.other())],
            record.marked_computer().map(|computer| computer.level),
            record.timed_out,
            Vec::from_iter(game.actions().iter().map(action)),
        ]);
        pack(WHOLE_GAME, &content)
    }

    /// Reads a token.
    ///
    /// # Errors
    /// If it is not whole, or holds what no game may.
    pub fn from_token(token: &str) -> Result<GameLink, LinkError> {
        match unpack(token)? {
            (WHOLE_GAME, content) => GameLink::of_whole_game(content),
            (_, content) => GameLink::of_rows(content),
        }
    }

    fn of_whole_game(content: Value) -> Result<GameLink, LinkError> {
        let (rules, seat, [first_kit, second_kit], [first, second], names, level, timed_out, actions): WholeGame = parts(content)?;
        if names.iter().flatten().any(|name| printable(name) != *name) {
            return Err(LinkError::Damaged);
        }
        let you = seat.unwrap_or(Seat::First);
        let action = |(side, text)| (if side == Side::Me { you } else { you.other() }, text);
        let record = Record::from_value(json!({
            "format": "numeron-record", "version": 2, "rules": rules.rules(), "you": you, "timed_out": timed_out,
            "kits": BySeat::new(first_kit, second_kit), "secrets": BySeat::new(first, second),
            "mode": seat.is_none().then(|| json!({"kind": "solo"})),
            "actions": Vec::from_iter(actions.iter().map(|text| action(sided(text)))),
        }));
        let record = record.map_err(damaged)?;
        Ok(GameLink { log: record.log(), record: Some(record), names, level })
    }

    fn of_rows(content: Value) -> Result<GameLink, LinkError> {
        let (rules, kits, rows): (BriefRules, [Kit; 2], Vec<String>) = parts(content)?;
        let rules = rules.rules();
        let mut log = Log::new(rules);
        log.kits = [kits[0].check(rules).map_err(damaged)?, kits[1].check(rules).map_err(damaged)?];
        for (side, text) in rows.iter().map(|row| sided(row)) {
            log.push(side, rules.parse_clue(text).map_err(damaged)?).map_err(damaged)?;
        }
        Ok(GameLink { log, record: None, names: [None, None], level: None })
    }
}
