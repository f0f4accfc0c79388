//! Every player against every other.

mod entry;
mod page;
mod portrait;
mod standings;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use entry::LeftOut;
use itertools::Itertools;
use numeron_engine::{Analyst, Arena, Fixed, Strategy, printable, say};
use numeron_rules::Variant;
use portrait::Portrait;
use serde::Deserialize;
pub use standings::{Place, Standings};

use super::archive::Archive;
use super::conflicts::refuse_together;
use super::evaluate::{GAMES_KEPT, MAX_GAMES};
use super::files;
use super::pairing::{Matchup, Pairing};
use super::players::mishaps::OnIllegal;
use super::players::watched::Patience;
use super::players::{Contender, bot_files, path_of, rules_by_players};
use super::settings::{Local, Watcher};
use super::target::{Contents, Target};
use crate::client::PlayerName;
use crate::error::{Error, Result, within};
use crate::rules::read_kits;

const MOST_PLAYERS: usize = 64;
/// The forfeits of each of two players that are told one by one. A tournament tells each player's first.
const FORFEITS_TOLD: u64 = 10;
/// A bot that was cut off in so many pairings is withdrawn, and not asked in any later one.
const MOST_CUT_OFFS: usize = 2;

/// A request for an arena.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Compete {
    /// The options that choose the game.
    pub rules: Variant,
    /// Two to 64 players. A folder stands for the bots in it.
    pub players: Vec<PlayerName>,
    /// What the first of them are called, in place of their own names.
    pub names: Vec<String>,
    /// Whether it is a tournament, and not one pairing. Left out, it is with a folder or more than two players.
    pub tournament: Option<bool>,
    /// The games of each pairing. Left out, they are 1,000.
    pub games: Option<u64>,
    /// Whether to count every pair of secrets in place of playing some.
    pub exhaustive: bool,
    /// The items of each pairing's first player.
    pub kit: Option<String>,
    /// Left out, it is the same.
    pub their_kit: Option<String>,
    /// What follows when a function fails. Left out, it forfeits in a tournament and raises otherwise.
    pub on_illegal: Option<OnIllegal>,
    /// A player that has not hit within so many calls forfeits.
    pub max_calls: Option<usize>,
    /// A folder for the games.
    pub save: Option<PathBuf>,
    /// A file for a page about the results.
    pub report: Option<PathBuf>,
    /// Whether the result holds the games.
    pub keeps_games: bool,
    /// Whether to hold the advisor's chances against the results.
    pub calibration: bool,
}

/// Plays an arena. The watcher is told of players that are left out and of first forfeits. If it stops the
/// arena, the result has the games so far.
///
/// # Errors
/// If the request cannot be read or its parts exclude each other, fewer than two can play, or a function fails
/// and is not to forfeit.
pub fn arena(request: &Compete, local: &Local, watcher: &dyn Watcher) -> Result<Standings> {
    let games = within("games", request.games.unwrap_or(1000), 1..=MAX_GAMES)?;
    request.check_conflicts()?;
    let applicants = entry::applicants(&request.players, &request.names, local)?;
    let has_folder = request.players.iter().filter_map(path_of).any(Path::is_dir);
    let is_tournament = request.tournament.unwrap_or(has_folder || applicants.len() > 2);
    let most = if request.tournament == Some(false) { 2 } else { MOST_PLAYERS };
    if !(2..=most).contains(&applicants.len()) {
        return Err(Error::refused(say!(local.lang, "arena-player-count", count = applicants.len(), most)));
    }
    let on_illegal =
        request.on_illegal.unwrap_or(if is_tournament { OnIllegal::Forfeit } else { OnIllegal::Raise });
    // The bots of a whole class would drown the results. A crash is told with the bot's last words.
    let local = &Local { shows_stderr: local.shows_stderr && !is_tournament, ..local.clone() };
    let report = request.report.as_deref().map(|path| report_target(path, local)).transpose()?;

    let (mut players, mut left_out) = (Vec::new(), Vec::new());
    for applicant in &applicants {
        match applicant.contender(local) {
            Err(error) if is_tournament && applicant.file().is_some() => {
                left_out.push(LeftOut {
                    player: applicant.name.clone().unwrap_or_default(),
                    cause: error.words(local.lang),
                });
            }
            player => players.push(player?),
        }
    }
    let rules = rules_by_players(&request.rules, &players)?;
    let kits = read_kits(rules, request.kit.as_deref(), request.their_kit.as_deref())?;
    let sparring = Contender::named(&Strategy::Random.to_string().into(), local)?;
    let terms = Matchup {
        rules,
        players: [&sparring; 2],
        are_cut_off: [false; 2],
        kits: kits.map(Option::unwrap_or_default),
        games,
        seed: local.seed,
        patience: Patience::new(on_illegal, request.max_calls)?,
        repeats_secrets: true,
        kept: 0,
        calibrates: false,
        meters: None,
    };
    Arena::new(rules, terms.kits, local.seed)?;

    let mut field =
        Field { players: Vec::new(), strategies: Vec::new(), request, is_tournament, terms, local, watcher };
    field.admit(players, &mut left_out)?;
    let standings = field.play(left_out)?;
    if let Some(target) = report {
        let mut analyst = Analyst::default();
        let portrait = |(at, player)| Portrait::of(at, player, &standings, &mut analyst, local, watcher);
        let portraits: Vec<Portrait> = field.players.iter().enumerate().map(portrait).try_collect()?;
        target.replace(&page::page(&standings, &portraits, local.seed))?;
    }
    Ok(standings)
}

/// In `--report bots/*.py` the name of the report is missing, and the first bot would be written over.
fn report_target(path: &Path, local: &Local) -> Result<Target> {
    match bot_files::is_player(path) {
        true => Err(Error::refused(say!(local.lang, "report-over-player", path = files::name(path)))),
        false => Target::new(path, Contents::Other, local.lang),
    }
}

impl Compete {
    fn check_conflicts(&self) -> Result {
        let others = [
            ("games", self.games.is_some()),
            ("items", self.kit.is_some() || self.their_kit.is_some()),
            ("max_calls", self.max_calls.is_some()),
            ("save", self.save.is_some()),
            ("calibration", self.calibration),
        ];
        if self.exhaustive { refuse_together("exhaustive", others) } else { Ok(()) }
    }
}

/// The players of an arena, and its terms.
struct Field<'a> {
    players: Vec<Contender>,
    /// Each player's, if all pairs of secrets are to be counted.
    strategies: Vec<Fixed>,
    request: &'a Compete,
    is_tournament: bool,
    /// What all its matchups share, with a sparring partner at both seats.
    terms: Matchup<'a>,
    local: &'a Local,
    watcher: &'a dyn Watcher,
}

impl Field<'_> {
    /// Takes the players that can play. A tournament tries those from outside, and goes on without any that cannot.
    fn admit(&mut self, players: Vec<Contender>, left_out: &mut Vec<LeftOut>) -> Result {
        let Field { terms, local, watcher, .. } = *self;
        let is_tried = |player: &Contender| self.is_tournament && player.style().is_none();
        let examine = |player| {
            let matchup = Matchup { players: [player, terms.players[1]], ..terms };
            if is_tried(player) {
                entry::try_out(matchup, local, watcher)?
            } else {
                player.check_game(terms.rules, local)?
            }
            self.request.exhaustive.then(|| entry::fixed(matchup, local, watcher)).transpose()
        };
        for (player, verdict) in players.iter().zip(players.iter().map(examine).collect_vec()) {
            match verdict {
                _ if self.request.exhaustive && watcher.has_stopped() => {
                    return Err(Error::No(say!(local.lang, "arena-count-stopped")));
                }
                Err(error)
                    if is_tried(player)
                        && (!player.is_function() || terms.patience.on_illegal == OnIllegal::Forfeit) =>
                {
                    left_out
                        .push(LeftOut { player: player.name().to_owned(), cause: error.words(local.lang) });
                }
                strategy => {
                    self.strategies.extend(strategy?);
                    self.players.push(player.clone());
                }
            }
        }
        let mut notices = left_out.iter().map(|LeftOut { player, cause }| {
            say!(local.lang, "arena-left-out", name = printable(player), cause)
        });
        if self.players.len() < 2 {
            return Err(Error::refused(format!(
                "{}\n{}",
                say!(local.lang, "arena-too-few"),
                notices.join("\n")
            )));
        }
        notices.for_each(|notice| watcher.tell(&notice));
        Ok(())
    }

    fn play(&self, left_out: Vec<LeftOut>) -> Result<Standings> {
        let Field { request, terms, local, watcher, .. } = *self;
        let pairs =
            (0..self.players.len()).tuple_combinations().map(|(own, other)| [own, other]).collect_vec();
        let open = |folder: &PathBuf| Archive::open(folder, terms.games, pairs.len(), local.lang);
        let archive = request.save.as_ref().map(open).transpose()?;
        let kept = match request.report {
            _ if request.keeps_games => GAMES_KEPT,
            Some(_) => portrait::games_to_review(terms.rules, self.players.len()),
            None => 0,
        };
        let (meters, told) = (Mutex::default(), self.players.iter().map(|_| AtomicU64::new(0)).collect_vec());
        let most_told = if self.is_tournament { 1 } else { FORFEITS_TOLD };
        let (mut pairings, mut cut_offs) = (Vec::new(), vec![0; self.players.len()]);
        for (&pair, index) in
            pairs.iter().zip(0_u64..).take_while(|&(_, index)| index == 0 || !watcher.has_stopped())
        {
            let players = pair.map(|at| &self.players[at]);
            let matchup = Matchup {
                players,
                are_cut_off: pair.map(|at| cut_offs[at] >= MOST_CUT_OFFS),
                // With secrets of its own, each pairing errs independently of the others.
                seed: local.seed.wrapping_add(index << 32),
                // A bot that remembered its secret would know its opponent's in the next game.
                repeats_secrets: !(self.is_tournament && players.iter().any(|player| player.is_program())),
                kept,
                calibrates: request.calibration,
                meters: Some(&meters),
                ..terms
            };
            let title =
                format!("{}/{} {}", index + 1, pairs.len(), players.map(Contender::nickname).join(" - "));
            let pairing = match request.exhaustive {
                true => self.count_all(pair)?,
                false => matchup.play(local, watcher, |game| {
                    if let Some(complaint) = game.complaint(players, local)
                        && told[pair[game.loser()]].fetch_add(1, Relaxed) < most_told
                    {
                        watcher.tell(&complaint);
                    }
                    watcher.played(&title, terms.games);
                    archive
                        .iter()
                        .try_for_each(|archive| archive.keep((pairs.len() > 1).then_some(pair), game))
                })?,
            };
            for (at, mishaps) in pair.into_iter().zip(&pairing.mishaps) {
                cut_offs[at] += usize::from(self.players[at].is_program() && mishaps.is_hopeless());
            }
            pairings.push((pair, pairing));
        }
        let are_withdrawn = cut_offs.iter().map(|&times| times >= MOST_CUT_OFFS).collect_vec();
        for (player, _) in self.players.iter().zip(&are_withdrawn).filter(|&(_, &is_out)| is_out) {
            watcher.tell(&say!(local.lang, "arena-withdrawn", name = printable(player.name())));
        }
        Ok(Standings {
            are_withdrawn,
            players: self.players.iter().map(|player| player.name().to_owned()).collect(),
            stopped: pairings.len() < pairs.len() || pairings.iter().any(|(_, pairing)| pairing.stopped),
            pairings,
            left_out,
            is_tournament: self.is_tournament,
            voice: local.voice(terms.rules),
        })
    }

    /// The exact results over every pair of secrets, in both seats and without items.
    fn count_all(&self, pair: [usize; 2]) -> Result<Pairing> {
        let by_seat =
            Arena::count_all_pairs(self.terms.rules, &self.strategies[pair[0]], &self.strategies[pair[1]]);
        let by_seat = by_seat.ok_or_else(|| Error::refused(say!(self.local.lang, "arena-not-countable")))?;
        Ok(Pairing::with_results(pair.map(|at| &self.players[at]), by_seat))
    }
}
