//! What passes between a page and a party. Its socket answers as a room's does.

use numeron_engine::Level;
use numeron_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::pages::request::WrittenRules;
#[cfg(test)]
use crate::pages::typescript::engine as ts;
use crate::pages::view::keypad::Keypad;

/// What a host asks for in making a party.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewParty {
    /// Anything that the host has not used before. The same request twice makes one party.
    pub ticket: String,
    /// The rules.
    pub rules: WrittenRules,
    /// How it is played.
    #[serde(flatten)]
    pub plan: PartyPlan,
}

/// How a party is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyPlan {
    /// The number of secrets.
    pub rounds: usize,
    /// The time for each, in a race. Without it the party plays together, on one board.
    pub seconds: Option<u32>,
    /// The computer that plays along.
    #[cfg_attr(test, ts(as = "Option<ts::Level>"))]
    pub level: Option<Level>,
    /// Whether the host is asked for each secret.
    #[serde(default)]
    pub host_hides: bool,
}

/// What a page sends to a party. Any `round` is the number of rounds that the sender has seen begin.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum PartyMessage {
    /// Asks for a `pong`.
    #[serde(alias = "away")]
    Ping,
    /// Takes a place under a nickname. With none, one is drawn.
    Join { name: Option<String> },
    /// A call after `step` others. On one board a player proposes it, and the host plays it.
    Call { round: usize, step: usize, call: String },
    /// The host begins the next round. Without a secret, one is drawn.
    Start { round: usize, secret: Option<String> },
    /// The host leaves the stage that a round is at, for the next of the same round or for the podium.
    Advance { round: usize, from: PartyStage },
    /// The host goes to the podium before the last round.
    Finish,
    /// The host sends away the player of this number.
    Remove { player: u32 },
    /// The host has another nickname drawn for the player of this number.
    Rename { player: u32 },
    /// The host says whether anybody may join, and whether nicknames are drawn.
    Door { is_open: bool, draws_names: bool },
    /// The host deletes the party.
    Delete,
}

/// Where a party stands. The middle three repeat for each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PartyStage {
    /// No round has begun.
    Lobby,
    /// The secret is hidden.
    Playing,
    /// The secret and the standings are shown.
    Reveal,
    /// The round's commonest slip is shown.
    Lesson,
    /// It is over.
    Podium,
}

/// A party as one visitor sees it. Only the host's part grows with the number of players.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyView {
    /// Where it stands.
    pub stage: PartyStage,
    /// How it is played.
    pub plan: PartyPlan,
    /// The rules in words.
    pub summary: String,
    /// What it takes to type a code.
    pub keypad: Keypad,
    /// The rounds that have begun.
    pub round: usize,
    /// While a race runs. During the count to its start, that is more than the plan's.
    pub seconds_left: Option<f64>,
    /// Whether anybody may join.
    pub is_open: bool,
    /// Whether nicknames are drawn.
    pub draws_names: bool,
    /// The latest secret, once it is revealed.
    pub secret: Option<String>,
    /// The one board of a party that plays together.
    pub board: Option<SharedBoard>,
    /// From its stage on.
    pub lesson: Option<PartyLesson>,
    /// For a player.
    pub me: Option<GuestView>,
    /// For the host.
    pub screen: Option<ScreenView>,
}

/// A call with its reply.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(missing_docs, reason = "the names say what they are")]
pub struct PartyRow {
    pub call: String,
    pub eat: u8,
    pub bite: u8,
    pub hit: bool,
}

/// The game that everybody plays together.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedBoard {
    /// The calls that the host has played.
    pub rows: Vec<PartyRow>,
    /// The secret that the computer is after, if it plays.
    pub own_secret: Option<String>,
    /// The computer's calls so far.
    pub their_rows: Vec<PartyRow>,
    /// The calls that found each revealed secret, or nothing for one that was not found.
    pub results: Vec<Option<usize>>,
}

/// The slip that most players made in a round, with one example and no name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyLesson {
    /// The games that were looked at.
    pub among: usize,
    /// Nothing if all of them were sound.
    pub slip: Option<SlipView>,
}

/// A kind of slip, and an example.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlipView {
    /// Its name.
    pub name: String,
    /// The games that had it.
    pub made_by: usize,
    /// The rows before the example.
    pub rows: Vec<PartyRow>,
    /// The call that was made.
    pub call: String,
    /// The best one.
    pub best: String,
    /// What was wrong with it.
    pub cause: String,
    /// How to avoid its kind.
    pub remedy: String,
}

/// What one player has done.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestView {
    /// The nickname.
    pub name: String,
    /// The player's own calls in the latest round.
    pub rows: Vec<PartyRow>,
    /// The calls that the player may still make in it.
    pub calls_left: usize,
    /// On one board, the player's proposal for the next call.
    pub proposal: Option<String>,
    /// In the latest round of a race, once it is revealed, if the player found the secret.
    pub in_round: Option<Placing>,
    /// Over the revealed rounds of a race.
    pub overall: Option<Placing>,
    /// The latest round's number in the player's history, once it is there.
    pub game_id: Option<u32>,
}

/// A line of the standings.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Placing {
    /// From 1. Equal results share one.
    pub place: usize,
    /// The nickname, or the computer's level.
    pub name: String,
    /// Whether it is the computer's.
    pub is_computer: bool,
    /// The secrets that were found.
    pub found: usize,
    /// The calls that those took.
    pub calls: usize,
    /// The time that they took.
    pub seconds: f64,
}

/// What only the big screen shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScreenView {
    /// The short code.
    pub code: String,
    /// Every player, in the order of joining.
    pub lanes: Vec<Lane>,
    /// The computer in a race.
    pub computer: Option<Lane>,
    /// On one board, the calls that are proposed most, with how often.
    pub tally: Vec<(String, usize)>,
    /// How many have proposed one.
    pub proposals: usize,
    /// The first five of the latest round, once it is revealed.
    pub in_round: Vec<Placing>,
    /// The first five over the revealed rounds.
    pub overall: Vec<Placing>,
    /// The games that are yet to be looked at before there is a lesson.
    pub lesson_waits_for: usize,
    /// All the games of the latest round that are yet to be looked at.
    pub unmarked: usize,
}

/// A player on the big screen. It holds no call and no reply.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lane {
    /// What tells the player from every other.
    pub number: u32,
    /// The nickname.
    pub name: String,
    /// The calls in the latest round.
    pub calls: usize,
    /// Whether the last of them hit.
    pub hit: bool,
}

/// What the host is told of the revealed rounds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyReport {
    /// The rules in words.
    pub summary: String,
    /// What it takes to show a code.
    pub keypad: Keypad,
    /// When the party was made, in RFC 3339.
    pub made: String,
    /// When it is deleted.
    pub deleted: String,
    /// The games that are yet to be looked at, and so have no skill or slips.
    pub unmarked: usize,
    /// Best first.
    pub players: Vec<PlayerReport>,
    /// The same for a spreadsheet.
    pub csv: String,
}

/// One player's line of the report.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReport {
    /// The result.
    #[serde(flatten)]
    pub placing: Placing,
    /// The mean of the games' skills.
    pub skill: Option<u8>,
    /// Each kind of slip with its count, in words.
    pub slips: String,
    /// The rows of each round.
    pub games: Vec<Vec<PartyRow>>,
}

/// One of a visitor's parties.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartySummary {
    /// Its name.
    pub party: String,
    /// The rules.
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    pub rules: Rules,
    /// When it was made, in RFC 3339.
    pub made: String,
    /// Whether the visitor made it.
    pub is_host: bool,
    /// Whether it is over, or was left long ago.
    pub is_past: bool,
}
