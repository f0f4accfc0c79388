//! The games between two players, on all threads.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use numeron_engine::{
    Adjusted, Analyst, Arena, Estimate, GameReport, GameResult, LuckMeter, Record, Review, Score, printable,
    say,
};
use numeron_rules::{BySeat, Kit, Rules, Side};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::error::{Error, Result};
use crate::local::players::Contender;
use crate::local::players::mishaps::{Mishap, Mishaps};
use crate::local::players::watched::{Patience, Watched};
use crate::local::settings::{Local, Watcher};
use crate::local::sharing::share_out;

/// The positions whose chance to win lay in one tenth of the scale.
#[derive(Clone, Copy, Default)]
pub struct Bin {
    /// The sum of their chances, in millionths, which adds up alike in any order.
    pub predicted: u64,
    /// How their games ended.
    pub results: Score,
}

impl Bin {
    /// The mean of their chances.
    pub fn mean_chance(&self) -> f64 {
        self.predicted as f64 / 1e6 / self.results.games() as f64
    }
}

/// The results of the first-named player.
#[derive(Default)]
pub struct Pairing {
    /// The names of the player and the opponent.
    pub names: [String; 2],
    /// Its results at each seat.
    pub by_seat: BySeat<Score>,
    /// The games that each player forfeited.
    pub mishaps: [Mishaps; 2],
    /// The chances that the advisor gave it, by tenths.
    pub calibration: [Bin; 10],
    /// The first games, by their numbers.
    pub records: BTreeMap<u64, Record>,
    /// Whether it was stopped before its end.
    pub stopped: bool,
    adjusted: Adjusted,
}

impl Serialize for Pairing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = json!(self.total());
        fields["player"] = json!(self.names[0]);
        fields["opponent"] = json!(self.names[1]);
        fields["exact"] = json!(self.total().exact);
        fields["adjusted"] = json!(self.adjusted());
        fields["by_seat"] = json!(self.by_seat);
        fields["forfeits"] = json!(self.mishaps.each_ref().map(Mishaps::total));
        fields["causes"] = json!(self.mishaps.each_ref().map(Mishaps::causes));
        fields["stopped"] = json!(self.stopped);
        let bin = |bin: &Bin| json!({"positions": bin.results.games(), "predicted": bin.mean_chance(), "score": bin.results.share()});
        if self.bins().next().is_some() {
            fields["calibration"] = self.bins().map(bin).collect();
        }
        fields.serialize(serializer)
    }
}

/// Who plays a series, with what, and how often.
#[derive(Clone, Copy)]
pub struct Matchup<'a> {
    pub rules: Rules,
    /// The player and the opponent.
    pub players: [&'a Contender; 2],
    /// Whether each forfeits every game unasked.
    pub are_cut_off: [bool; 2],
    pub kits: [Kit; 2],
    pub games: u64,
    pub seed: u64,
    /// Whether the two games of a pair have the same secrets.
    pub repeats_secrets: bool,
    /// It holds for functions. Any other player that fails loses the game.
    pub patience: Patience,
    /// The first games whose records are kept.
    pub kept: u64,
    /// Whether to review every game for [`Pairing::calibration`].
    pub calibrates: bool,
    /// Luck meters that are not in use, since a new one has much to work out. Without them no luck is measured.
    pub meters: Option<&'a Mutex<Vec<LuckMeter>>>,
}

/// A game that has just ended.
pub struct Bout {
    /// Its number, from 0.
    pub number: u64,
    /// The game, with the players' names in its record.
    pub report: GameReport,
    /// Why the loser did not play it out.
    pub mishap: Option<Mishap>,
}

impl Bout {
    /// The index of the player who did not win.
    pub fn loser(&self) -> usize {
        usize::from(self.report.result == GameResult::Win)
    }

    /// Who forfeited it and why.
    pub fn complaint(&self, players: [&Contender; 2], local: &Local) -> Option<String> {
        let (loser, cause) = (printable(players[self.loser()].name()), &self.mishap.as_ref()?.cause);
        Some(say!(local.lang, "arena-forfeit", game = self.number + 1, loser, cause))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Matchup<'_> {
    /// Plays the games until the watcher stops them. `watch` hears of each, in any order.
    ///
    /// # Errors
    /// If a kit is illegal, a program cannot start, `watch` fails, or a function does and is not forgiven.
    pub fn play(
        self,
        local: &Local,
        watcher: &dyn Watcher,
        watch: impl Fn(&Bout) -> Result + Sync,
    ) -> Result<Pairing> {
        let Matchup { rules, players, kits, games, patience, .. } = self;
        let arena = Arena::new(rules, kits, self.seed)?;
        let is_unbiased = LuckMeter::is_unbiased(rules, [0, 1].map(|at| (players[at].style(), kits[at])));
        let series = Mutex::new(Pairing::between(players));
        let seat = |at: usize| Watched::new(players[at], patience.max_calls, local);
        // Luck evens out within a pair of games, so one thread plays both.
        let play_pair = |(seated, analyst): &mut ([Watched; 2], Analyst), pair: u64| {
            let mut both = Vec::new();
            for number in (2 * pair..games.min(2 * pair + 2)).take_while(|_| !watcher.has_stopped()) {
                for (at, mishaps) in locked(&series).mishaps.iter().enumerate() {
                    seated[at].is_cut_off =
                        self.are_cut_off[at] || players[at].is_program() && mishaps.is_hopeless();
                }
                let game = self.play_game(arena, number, seated);
                match &game.mishap {
                    // It was the stop that broke the game off.
                    Some(_) if watcher.has_stopped() => break,
                    Some(mishap) if players[game.loser()].is_function() && !patience.forgives(mishap) => {
                        return Err(Error::No(game.complaint(players, local).unwrap_or_default()));
                    }
                    _ => watch(&game)?,
                }
                let review =
                    self.calibrates.then(|| analyst.review(&game.report.record.log()).ok()).flatten();
                locked(&series).count(&game, review.as_ref(), number < self.kept);
                both.push(game.report);
            }
            if let (Some(meters), [first, second]) = (self.meters.filter(|_| is_unbiased), &both[..]) {
                let idle = locked(meters).pop();
                let (mut meter, mut results) =
                    (idle.unwrap_or_else(|| LuckMeter::new(rules)), Score::default());
                let luck = [first, second].map(|game| {
                    results.add(game.result, 1);
                    meter.measure(&game.record)
                });
                locked(meters).push(meter);
                locked(&series).adjusted.add(pair, results, luck);
            }
            Ok(())
        };
        let table = || Ok(([seat(0)?, seat(1)?], Analyst::default()));
        share_out(games.div_ceil(2), &|_| watcher.has_stopped(), table, play_pair)?;
        let series = series.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Pairing { stopped: series.total().games() < games, ..series })
    }

    fn play_game(&self, arena: Arena, number: u64, seated: &mut [Watched; 2]) -> Bout {
        let ([player, opponent], [own_name, other_name]) =
            (&mut *seated, self.players.map(Contender::nickname));
        let draw = if self.repeats_secrets { number } else { 2 * number + number % 2 };
        let mut game = Bout { number, report: arena.play(draw, player, opponent), mishap: None };
        game.report.record.names = Some(BySeat::seen_from(game.report.seat, own_name, other_name));
        game.mishap = seated[game.loser()].mishap(game.report.forfeit.as_ref());
        game
    }
}

impl Pairing {
    /// The pairing of two players who have these results.
    pub(super) fn with_results(players: [&Contender; 2], by_seat: BySeat<Score>) -> Pairing {
        Pairing { by_seat, ..Pairing::between(players) }
    }

    fn between(players: [&Contender; 2]) -> Pairing {
        Pairing { names: players.map(|player| player.name().to_owned()), ..Pairing::default() }
    }

    /// The tenths of the calibration that some position fell in.
    pub fn bins(&self) -> impl Iterator<Item = &Bin> {
        self.calibration.iter().filter(|bin| bin.results.games() > 0)
    }

    fn count(&mut self, game: &Bout, review: Option<&Review>, is_kept: bool) {
        let GameReport { seat, result, .. } = game.report;
        self.by_seat[seat].add(result, 1);
        for (at, mishaps) in self.mishaps.iter_mut().enumerate() {
            mishaps.count(game.number, game.mishap.as_ref().filter(|_| at == game.loser()));
        }
        for made in review.iter().flat_map(|review| &review.moves).filter(|made| made.by == Side::Me) {
            let bin = &mut self.calibration[((10.0 * made.before) as usize).min(9)];
            bin.predicted += (1e6 * made.before) as u64;
            bin.results.add(result, 1);
        }
        self.records.extend(is_kept.then(|| (game.number, game.report.record.clone())));
    }

    /// The results at both seats together.
    pub fn total(&self) -> Score {
        self.by_seat.first.plus(self.by_seat.second)
    }

    /// The score without luck, where that can be had without bias. An exact one holds none.
    pub fn adjusted(&self) -> Option<Estimate> {
        if self.total().exact { Some(self.total().estimate()) } else { self.adjusted.estimate() }
    }
}
