//! How many calls a player takes with no opponent to watch.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use numeron_engine::{
    Forfeit, Moments, Player, Rng, Strategy, Style, Voice, any_code, printable, say, stream,
};
use numeron_rules::{Action, BySeat, Code, Match, Rules, Seat, Variant};
use numeron_search::{Plan, Tally, Tree};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use super::conflicts::refuse_together;
use super::players::mishaps::{Mishap, MishapKind, Mishaps, OnIllegal};
use super::players::watched::{Patience, Watched};
use super::players::{Contender, least_told, rules_for_players};
use super::settings::{Local, Watcher};
use super::sharing::share_out;
use super::strategy_out::Destination;
use crate::client::PlayerName;
use crate::error::{Error, Result, within};

/// The most games that one request plays.
pub(super) const MAX_GAMES: u64 = 100_000_000;
/// The first games that a result lists. No game has more secrets.
pub(super) const GAMES_KEPT: u64 = 300_000;
/// A sample that is cut short has at least this many games.
const LEAST_SAMPLE: u64 = 30;
/// The games that are sampled of a player of the engine that has no fixed strategy.
const SAMPLE: u64 = 1000;
/// The longest games that are picked out.
const HARDEST: usize = 20;

/// A request to count a player's calls.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Evaluate {
    /// The options that choose the game.
    pub rules: Variant,
    /// The player.
    pub player: PlayerName,
    /// So many random secrets, in place of every one. A level is always sampled.
    pub games: Option<u64>,
    /// Left out, the first failure ends the run.
    pub on_illegal: Option<OnIllegal>,
    /// A game that is not hit within so many calls counts as a failure.
    pub max_calls: Option<usize>,
    /// Whether a fixed strategy is only counted, and its games are not listed. It has one for every secret.
    #[serde(skip)]
    pub counts_only: bool,
    /// Where the player's whole strategy is to go.
    #[serde(skip)]
    pub out: Option<Destination>,
}

/// What a tally counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    /// One game for each secret.
    EverySecret,
    /// Games with random secrets.
    SampledGames,
}

impl Counted {
    fn field(self) -> &'static str {
        if self == Counted::EverySecret { "secrets" } else { "games" }
    }
}

/// A tally, and what it counts.
pub struct TallyReport {
    /// The games that ended at each call.
    pub tally: Tally,
    /// What they were.
    pub counted: Counted,
}

impl TallyReport {
    /// The report of a tally.
    pub fn new(tally: Tally, counted: Counted) -> TallyReport {
        TallyReport { tally, counted }
    }

    /// The 95% interval of a sampled mean.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let mut sample = Moments::default();
        self.tally.by_calls().iter().zip(1..).for_each(|(&games, calls)| sample.add(calls.into(), games));
        // A few games that happen to be equally long do not show that all are.
        let margin = sample.margin(1.0).filter(|_| self.counted == Counted::SampledGames)?;
        Some([(sample.mean() - margin).max(1.0), sample.mean() + margin])
    }
}

impl Serialize for TallyReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (tally, mut fields) = (&self.tally, serializer.serialize_map(None)?);
        fields.serialize_entry(self.counted.field(), &tally.games())?;
        fields.serialize_entry("total", &tally.total())?;
        fields.serialize_entry("mean", &(tally.games() > 0).then(|| tally.mean()))?;
        fields.serialize_entry("worst", &tally.worst())?;
        fields.serialize_entry("by_calls", tally.by_calls())?;
        fields.end()
    }
}

/// One game without an opponent.
pub struct Hunt {
    number: u64,
    secret: Code,
    /// The calls that were answered.
    pub calls: Vec<Code>,
    /// Why the last of them is no hit.
    pub mishap: Option<Mishap>,
}

/// The calls that a player took.
pub struct Evaluation {
    /// The figures of the games that it hit.
    pub tally: TallyReport,
    /// For the `optimal` strategy, whether it is proven to be so.
    pub proven: Option<bool>,
    /// The games, in order.
    pub played: Vec<Hunt>,
    /// The games that it did not hit.
    pub mishaps: Mishaps,
    /// Whether the run was stopped before its end.
    pub stopped: bool,
    /// The language and the game.
    pub voice: Voice,
}

impl Serialize for Evaluation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spelt = |code| self.voice.spell(code);
        let hunt = |Hunt { secret, calls, mishap, .. }: &Hunt| {
            let calls = calls.iter().copied().map(spelt).collect_vec();
            json!({"secret": spelt(*secret), "calls": calls, "failure": mishap.as_ref().map(|mishap| &mishap.cause)})
        };
        let mut fields = json!(self.tally);
        fields[self.tally.counted.field()] = json!(self.games());
        if let Some(proven) = self.proven {
            fields["proven"] = json!(proven);
        }
        fields["interval"] = json!(self.tally.interval());
        fields["failures"] = json!(self.mishaps.total());
        fields["causes"] = json!(self.mishaps.causes());
        fields["stopped"] = json!(self.stopped);
        if !self.played.is_empty() || self.games() == 0 {
            fields["played"] = self.played.iter().map(hunt).collect();
        }
        fields.serialize(serializer)
    }
}

/// Has a player find every secret, or some random ones. If the watcher stops it, the result has the games so far.
///
/// # Errors
/// If the request cannot be read. If the player fails and that is not to be counted, the answer is no.
pub fn evaluate(request: &Evaluate, local: &Local, watcher: &dyn Watcher) -> Result<Evaluation> {
    let games = request.games.map(|games| within("games", games, 1..=MAX_GAMES)).transpose()?;
    let patience = Patience::new(request.on_illegal.unwrap_or(OnIllegal::Raise), request.max_calls)?;
    let player = Contender::named(&request.player, local)?;
    let rules = rules_for_players(&request.rules, std::slice::from_ref(&player), local)?;
    let limited = [("games", games.is_some()), ("max_calls", request.max_calls.is_some())];
    let out = request
        .out
        .as_ref()
        .map(|out| refuse_together("out", limited).and_then(|()| out.open(local.lang)))
        .transpose()?;
    let is_counted = out.is_some() || request.counts_only && games.is_none() && request.max_calls.is_none();
    match (is_counted.then(|| player.plan(rules, local.seed)).flatten(), out) {
        (Some(plan), out) => {
            out.map(|out| out.write(&plan, false, local.voice(rules))).transpose()?;
            let mut evaluation = Evaluation::before_games(&player, &plan, local.voice(rules));
            evaluation.tally.tally = plan.tree.tally();
            Ok(evaluation)
        }
        (None, Some(_)) => Err(Error::refused(say!(local.lang, "eval-no-tree"))),
        (None, None) => {
            Solos { player: &player, rules, games, patience }.play(local, watcher, &|_| watcher.has_stopped())
        }
    }
}

/// Who plays alone, and how often.
pub(super) struct Solos<'a> {
    pub player: &'a Contender,
    pub rules: Rules,
    /// Without a number, every secret is played, unless the player is one that is always sampled.
    pub games: Option<u64>,
    pub patience: Patience,
}

impl Solos<'_> {
    /// Plays the games, but for those whose number `is_too_late`.
    pub fn play(
        self,
        local: &Local,
        watcher: &dyn Watcher,
        is_too_late: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Evaluation> {
        let Solos { player: contender, patience, .. } = self;
        let voice = local.voice(self.rules);
        if let Some(plan) = self.games.is_none().then(|| contender.plan(self.rules, local.seed)).flatten() {
            return Ok(Evaluation::of_plan(contender, &plan, patience.max_calls, voice));
        }
        let (rules, name) = (self.rules.for_one_player(), printable(contender.name()));
        let codes = rules.codes();
        let sample = self.games.or(contender.style().map(|_| SAMPLE));
        let games = sample.unwrap_or(codes.len() as u64);
        let idler =
            contender.is_program().then(|| Idler { call: codes[0], secret: least_told(&codes, codes[0]) });
        let counted = if sample.is_some() { Counted::SampledGames } else { Counted::EverySecret };
        let shared = Mutex::new(Evaluation::empty(counted, voice));
        let results = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let play = |player: &mut Watched, number: u64| {
            let mut rng = stream(local.seed, number);
            let secret = if sample.is_some() { any_code(rules, &mut rng) } else { codes[number as usize] };
            player.is_cut_off = contender.is_program() && results().mishaps.is_hopeless();
            let (calls, forfeit) = find(player, rules, secret, idler, &mut rng);
            let resigned = || Mishap { kind: MishapKind::Resigned, cause: say!(voice, "forfeit-resigned") };
            let mishap = (calls.last() != Some(&secret))
                .then(|| player.mishap(forfeit.as_ref()).unwrap_or_else(resigned));
            match &mishap {
                // It was the stop that broke the game off.
                Some(_) if watcher.has_stopped() => return Ok(()),
                Some(mishap) if !patience.forgives(mishap) => {
                    let (secret, cause) = (rules.spell(secret), &mishap.cause);
                    return Err(Error::No(say!(local.lang, "eval-failed", name, secret, cause)));
                }
                _ => results().count(Hunt { number, secret, calls, mishap }),
            }
            watcher.played(&name, games);
            Ok(())
        };
        share_out(games, is_too_late, || Watched::new(contender, patience.max_calls, local), play)?;
        let mut evaluation = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        evaluation.played.sort_unstable_by_key(|hunt| hunt.number);
        evaluation.stopped = evaluation.games() < games;
        Ok(evaluation)
    }
}

impl Evaluation {
    /// The calls of an opponent to solve against. Once time `is_up`, a sample ends with the games that it has.
    /// A count of every secret cannot, and fails.
    pub(super) fn of_opponent(
        player: &Contender,
        rules: Rules,
        local: &Local,
        watcher: &dyn Watcher,
        is_up: &(dyn Fn() -> bool + Sync),
    ) -> Result<Tally> {
        let is_sampled = player.style().is_some();
        let is_too_late =
            |number| watcher.has_stopped() || (!is_sampled || number >= LEAST_SAMPLE) && is_up();
        let evaluation = Solos { player, rules, games: None, patience: Patience::NONE }.play(
            local,
            watcher,
            &is_too_late,
        )?;
        match evaluation.stopped && (!is_sampled || watcher.has_stopped()) {
            true => Err(Error::No(say!(local.lang, "against-stopped"))),
            false => Ok(evaluation.tally.tally),
        }
    }

    fn empty(counted: Counted, voice: Voice) -> Evaluation {
        let tally = TallyReport::new(Tally::default(), counted);
        Evaluation {
            tally,
            proven: None,
            played: Vec::new(),
            mishaps: Mishaps::default(),
            stopped: false,
            voice,
        }
    }

    fn before_games(contender: &Contender, plan: &Plan, voice: Voice) -> Evaluation {
        let proven = (contender.style() == Some(Style::Strategy(Strategy::Optimal))).then_some(plan.proven);
        Evaluation { proven, ..Evaluation::empty(Counted::EverySecret, voice) }
    }

    /// Counts the calls of a player's [plan](Contender::plan).
    fn of_plan(contender: &Contender, plan: &Plan, max_calls: Option<usize>, voice: Voice) -> Evaluation {
        let mut evaluation = Evaluation::before_games(contender, plan, voice);
        let most = max_calls.unwrap_or(usize::MAX);
        for (secret, number) in voice.rules.codes().into_iter().zip(0..) {
            let nodes = std::iter::successors(Some(&plan.tree), |node| node.after(node.call().score(secret)));
            let calls = nodes.map(Tree::call).take(most).collect_vec();
            let mishap = (calls.last() != Some(&secret)).then(|| Mishap {
                kind: MishapKind::MaxCalls,
                cause: say!(voice, "forfeit-max-calls", most),
            });
            evaluation.count(Hunt { number, secret, calls, mishap });
        }
        evaluation
    }

    fn count(&mut self, hunt: Hunt) {
        self.mishaps.count(hunt.number, hunt.mishap.as_ref());
        if hunt.mishap.is_none() {
            self.tally.tally.record(hunt.calls.len());
        }
        self.played.extend((hunt.number < GAMES_KEPT).then_some(hunt));
    }

    /// The games that were played, whether or not they were hit.
    pub fn games(&self) -> u64 {
        self.tally.tally.games() + self.mishaps.total()
    }

    /// The calls of the longest games that were hit, longest first. Each ends with its secret.
    pub fn hardest(&self) -> Vec<&[Code]> {
        let hit = self.played.iter().filter(|hunt| hunt.mishap.is_none()).map(|hunt| &hunt.calls[..]);
        hit.sorted_by_key(|&calls| (Reverse(calls.len()), calls.last(), calls))
            .dedup()
            .take(HARDEST)
            .collect()
    }
}

/// An opponent who repeats one call, and so never hits. The bot protocol knows only duels.
#[derive(Clone, Copy)]
struct Idler {
    call: Code,
    /// The secret that it is after.
    secret: Code,
}

/// The calls that a player makes at `secret`, until it hits, resigns or forfeits.
fn find(
    player: &mut Watched,
    rules: Rules,
    secret: Code,
    idler: Option<Idler>,
    rng: &mut Rng,
) -> (Vec<Code>, Option<Forfeit>) {
    let game = match idler {
        Some(idler) => Match::new(rules, BySeat::new(Some(idler.secret), Some(secret))),
        None => Match::solo(rules, Some(secret)),
    };
    let (mut game, mut forfeit) = (game.expect("the secrets are codes of the game"), None);
    while let Some(seat) = game.phase().actor() {
        let action = match idler.filter(|_| seat == Seat::Second) {
            Some(idler) => Ok(Action::Call(idler.call)),
            None => player.act(game.view(seat), rng),
        };
        forfeit = action
            .and_then(|action| game.judge(seat, action).map_err(|error| Forfeit::Illegal(action, error)))
            .err();
        if forfeit.is_some() {
            game.judge(Seat::First, Action::Resign).expect("a seat may always resign");
        }
    }
    let view = game.view(Seat::First);
    player.finish(view);
    (view.mine().rows().map(|row| row.call).collect(), forfeit)
}
