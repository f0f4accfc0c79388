//! Who enters an arena, under what name, and whether they can play.

use std::path::Path;

use itertools::Itertools;
use numeron_engine::{Fixed, Script, Strategy, Style, printable, say};
use numeron_rules::Outcome;
use serde::Serialize;

use crate::client::PlayerName;
use crate::error::{Error, Result};
use crate::local::evaluate::Solos;
use crate::local::files;
use crate::local::pairing::{Bout, Matchup};
use crate::local::players::mishaps::OnIllegal;
use crate::local::players::watched::Patience;
use crate::local::players::{Contender, bot_files, path_of};
use crate::local::settings::{Local, Watcher};

/// The games in which a player that gets as far as a move may show that it can finish one.
const TRIAL_GAMES: u64 = 3;
/// The duels in which a player must keep to the calls that it made alone.
const CHECKED_GAMES: u64 = 1000;

/// A player that takes no part.
#[derive(Serialize)]
pub struct LeftOut {
    /// Its name.
    pub player: String,
    /// Why.
    pub cause: String,
}

/// A player as it was asked for, and the name that it goes by.
pub struct Applicant {
    pub player: PlayerName,
    pub name: Option<String>,
}

/// The players of a request, with each folder's in its place.
pub fn applicants(players: &[PlayerName], names: &[String], local: &Local) -> Result<Vec<Applicant>> {
    let mut applicants = Vec::new();
    for (at, player) in players.iter().enumerate() {
        let Some(folder) = path_of(player).filter(|path| path.is_dir()) else {
            applicants.push(Applicant { player: player.clone(), name: names.get(at).cloned() });
            continue;
        };
        let path = files::name(folder);
        let found = bot_files::in_folder(folder)
            .map_err(|cause| Error::refused(say!(local.lang, "file-unreadable", path, cause)))?;
        if found.is_empty() {
            return Err(Error::refused(say!(local.lang, "arena-empty-folder", path)));
        }
        applicants.extend(
            found
                .iter()
                .map(|file| Applicant { player: file.to_string_lossy().into_owned().into(), name: None }),
        );
    }
    // Files with one name, such as those of two classes, go by their paths.
    let name_of = |applicant: &Applicant| match &applicant.player {
        PlayerName::Named(name) => Some(applicant.file().map_or(name.clone(), bot_files::player_name)),
        PlayerName::Function(_) => None,
    };
    let counts = applicants.iter().filter_map(name_of).counts();
    for applicant in applicants.iter_mut().filter(|applicant| applicant.name.is_none()) {
        let is_shared = name_of(applicant).is_some_and(|name| counts[&name] > 1);
        applicant.name = applicant.file().filter(|_| is_shared).map(files::name).or(name_of(applicant));
    }
    Ok(applicants)
}

impl Applicant {
    pub fn contender(&self, local: &Local) -> Result<Contender> {
        Ok(Contender::named(&self.player, local)?.called(self.name.clone()))
    }

    pub fn file(&self) -> Option<&Path> {
        path_of(&self.player).filter(|path| path.is_file())
    }
}

/// Has a matchup's first player finish a game, and gives the cause if it cannot.
pub fn try_out(matchup: Matchup<'_>, local: &Local, watcher: &dyn Watcher) -> Result {
    matchup.players[0].check_game(matchup.rules, local)?;
    let patience = Patience { on_illegal: OnIllegal::Forfeit, max_calls: None };
    let mut cause = String::new();
    // The seeds are fixed, so that whether a player takes part does not depend on the arena's.
    for seed in 0..TRIAL_GAMES {
        let trial =
            Matchup { games: 1, seed, patience, kept: 1, ..matchup }.play(local, watcher, |_| Ok(()))?;
        let Some(failure) = trial.mishaps[0].causes().pop() else { return Ok(()) };
        cause.clone_from(&failure.first.cause);
        if trial.records.values().all(|record| record.action_count() <= 1) {
            break;
        }
    }
    Err(Error::No(cause))
}

/// The fixed strategy of a matchup's first player. One from outside finds every secret alone, and must then make
/// the same calls in duels with the second.
pub fn fixed(matchup: Matchup<'_>, local: &Local, watcher: &dyn Watcher) -> Result<Fixed> {
    let (player, rules) = (matchup.players[0], matchup.rules);
    let name = printable(player.name());
    match (player.style(), player.is_fixed().then(|| player.plan(rules, local.seed))) {
        (Some(Style::Strategy(Strategy::Race)), _) => return Ok(Fixed::Strategy(Strategy::Race)),
        (_, Some(Some(plan))) => return Ok(Fixed::Tree(plan.tree)),
        (Some(_), _) => return Err(Error::refused(say!(local.lang, "arena-not-countable"))),
        _ => {}
    }
    let solos = Solos { player, rules, games: None, patience: Patience::NONE };
    let alone = solos.play(local, watcher, &|_| watcher.has_stopped())?;
    let script = Script::of_games(alone.played.iter().map(|hunt| &hunt.calls[..]));
    let script = script.ok_or_else(|| Error::refused(say!(local.lang, "arena-not-deterministic", name)))?;

    let check = |game: &Bout| {
        let referee = game.report.record.replay();
        let view = referee.view(game.report.seat);
        let has_resigned = referee.outcome() == Some(Outcome::Resigned(view.seat()));
        match has_resigned || !script.fits(view.mine().rows()) {
            true => Err(Error::refused(say!(local.lang, "arena-watches", name))),
            false => Ok(()),
        }
    };
    Matchup { games: CHECKED_GAMES, patience: Patience::NONE, ..matchup }.play(local, watcher, check)?;
    Ok(Fixed::Script(script))
}
