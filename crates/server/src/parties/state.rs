//! All that a party is. `docs/contributors/formats.md` describes it as it is stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::{EitherOrBoth, Itertools};
use jiff::Timestamp;
use numeron_app::{PartyPlan, PartyStage};
use numeron_engine::{Language, MarkedCall, Marks};
use numeron_rules::{Row, Rules};
use numeron_store::Token;
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::visitor::Visitor;

/// The milliseconds that are counted down before a race.
pub const COUNT_IN: u32 = 3000;

/// A copy shares its players with the original, so it is cheap, and shows which of them have changed.
#[derive(Clone)]
pub struct Party {
    pub id: Token,
    pub evening: Evening,
    /// By the digest of each one's cookie.
    pub players: BTreeMap<String, Arc<Player>>,
}

/// A player's digest, with the player before and after.
pub type Change<'a> = (&'a str, Option<&'a Player>, Option<&'a Player>);

/// What is no one player's.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    /// The digest of the host's cookie.
    pub host: String,
    pub code: String,
    pub made: Timestamp,
    /// The language of the nicknames that are drawn.
    pub lang: Language,
    pub rules: Rules,
    pub plan: PartyPlan,
    pub is_open: bool,
    pub draws_names: bool,
    /// How many have ever joined.
    pub joined: u32,
    pub stage: PartyStage,
    pub rounds: Vec<Round>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub secret: String,
    /// The milliseconds for which a race has run, with its count-in. They stand while the server does.
    pub elapsed: u32,
    /// All the computer's calls, which end in the secret that it is after.
    pub computer: Vec<String>,
    /// The calls on the one board of a party that plays together.
    pub shared: Attempt,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// The games that had been marked by then.
    pub among: usize,
    /// How many had the commonest slip, the calls of its example, and the slip.
    pub commonest: Option<(usize, Vec<String>, MarkedCall)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub number: u32,
    pub name: String,
    /// By the index of each round that the player took part in.
    pub attempts: BTreeMap<usize, Attempt>,
}

/// One game at a round's secret.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub calls: Vec<String>,
    /// The milliseconds that it took, if it has found the secret.
    pub found_after: Option<u32>,
    /// On one board, the step at which the player last proposed a call, and that call.
    pub proposal: Option<(usize, String)>,
    pub marks: Option<Marks>,
    /// Whether it has been offered to the player's history, which may have been full.
    pub is_filed: bool,
    pub game_id: Option<u32>,
}

impl Attempt {
    pub fn is_ended(&self) -> bool {
        self.found_after.is_some() || self.calls.len() >= limits::PARTY_CALLS
    }
}

impl Evening {
    pub fn is_race(&self) -> bool {
        self.plan.seconds.is_some()
    }

    /// The rounds whose secrets have been shown.
    pub fn revealed(&self) -> usize {
        self.rounds.len() - usize::from(self.stage == PartyStage::Playing)
    }

    /// The milliseconds that are left, while a race runs.
    pub fn time_left(&self) -> Option<u32> {
        let round = self.rounds.last().filter(|_| self.stage == PartyStage::Playing)?;
        Some((1000 * self.plan.seconds? + COUNT_IN).saturating_sub(round.elapsed))
    }

    pub fn deleted(&self) -> Timestamp {
        self.made.saturating_add(limits::PARTY_KEPT).unwrap_or(Timestamp::MAX)
    }

    /// Each call with its reply.
    pub fn rows(&self, calls: &[String], secret: &str) -> Vec<Row> {
        let code = |text: &str| self.rules.parse_code(text).ok();
        calls.iter().filter_map(|call| Some(Row::scored(code(call)?, code(secret)?))).collect()
    }

    /// The computer's game in a round, as far as it may be shown. In a race it calls at an even pace, and on
    /// one board it answers each call that misses.
    pub fn computers_attempt(&self, at: usize) -> Attempt {
        let round = &self.rounds[at];
        let pace =
            self.plan.seconds.map(|seconds| (1000 * seconds / (round.computer.len() as u32 + 1)).min(10_000));
        let shown = match pace {
            Some(_) if at < self.revealed() => round.computer.len(),
            Some(pace) => (round.elapsed.saturating_sub(COUNT_IN) / pace) as usize,
            None => round.shared.calls.len() - usize::from(round.shared.found_after.is_some()),
        };
        let calls = Vec::from_iter(round.computer.iter().take(shown).cloned());
        let has_hit = !calls.is_empty() && calls == round.computer;
        Attempt {
            found_after: has_hit.then(|| pace.unwrap_or(0) * calls.len() as u32),
            calls,
            ..Attempt::default()
        }
    }
}

impl Party {
    pub fn is_host(&self, visitor: &Visitor) -> bool {
        visitor.cookie_of(&self.evening.host).is_some()
    }

    /// The digest under which a visitor plays, and the player.
    pub fn player_of(&self, visitor: &Visitor) -> Option<(&String, &Arc<Player>)> {
        visitor.cookies.iter().find_map(|cookie| self.players.get_key_value(&cookie.digest))
    }

    /// The players who have come, gone or changed since this was a copy of `before`.
    pub fn changed_players<'a>(&'a self, before: Option<&'a Party>) -> impl Iterator<Item = Change<'a>> {
        let earlier = before.into_iter().flat_map(|before| &before.players);
        earlier.merge_join_by(&self.players, |old, new| old.0.cmp(new.0)).filter_map(|pair| match pair {
            EitherOrBoth::Both((_, old), (_, new)) if Arc::ptr_eq(old, new) => None,
            EitherOrBoth::Both((key, old), (_, new)) => Some((key.as_str(), Some(&**old), Some(&**new))),
            EitherOrBoth::Left((key, old)) => Some((key.as_str(), Some(&**old), None)),
            EitherOrBoth::Right((key, new)) => Some((key.as_str(), None, Some(&**new))),
        })
    }

    /// A round's games that have a call, each with its player's digest. The one board has an empty one.
    pub fn attempts(&self, at: usize) -> impl Iterator<Item = (&str, &Attempt)> {
        let own =
            self.players.iter().filter_map(move |(key, player)| Some((&**key, player.attempts.get(&at)?)));
        own.chain([("", &self.evening.rounds[at].shared)]).filter(|(_, attempt)| !attempt.calls.is_empty())
    }

    /// The game of that digest, unless its player has left. It is begun if need be.
    pub fn attempt_mut(&mut self, key: &str, at: usize) -> Option<&mut Attempt> {
        match key {
            "" => Some(&mut self.evening.rounds[at].shared),
            _ => Some(Arc::make_mut(self.players.get_mut(key)?).attempts.entry(at).or_default()),
        }
    }
}
