//! A folder that keeps the games of an arena, one record to a file.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use numeron_engine::{Language, say};

use super::pairing::Bout;
use crate::error::{Error, Result};
use crate::local::files;

/// The most games that one folder takes.
const MOST_GAMES: u64 = 100_000;
const PREFIX: &str = "game-";

/// A folder that was found to hold no games.
pub struct Archive {
    folder: PathBuf,
    /// The digits of a game's number, so that the names sort.
    width: usize,
    lang: Language,
}

impl Archive {
    /// Makes the folder ready for `games` games in each of `pairings`.
    ///
    /// # Errors
    /// If they are too many, the folder cannot be made, or it holds the games of an earlier arena.
    pub fn open(folder: &Path, games: u64, pairings: usize, lang: Language) -> Result<Archive> {
        if games * pairings as u64 > MOST_GAMES {
            return Err(Error::refused(say!(lang, "archive-too-many", limit = MOST_GAMES)));
        }
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let is_game = |name: &str| name.starts_with(PREFIX) && name.ends_with(".json");
        let mut entries = entries.map_err(|cause| unwritable(folder, &cause, lang))?.flatten();
        if entries.any(|entry| is_game(&entry.file_name().to_string_lossy())) {
            return Err(Error::refused(say!(lang, "archive-in-use", path = files::name(folder))));
        }
        Ok(Archive { folder: folder.to_owned(), width: games.to_string().len(), lang })
    }

    /// Writes a game as `game-007-loss.json`, or among several pairings as `game-1v2-007-loss.json`.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn keep(&self, pairing: Option<[usize; 2]>, game: &Bout) -> Result {
        let pairing = pairing.map_or(String::new(), |[own, other]| format!("{}v{}-", own + 1, other + 1));
        let (number, width, result) = (game.number + 1, self.width, game.report.result);
        let path = self.folder.join(format!("{PREFIX}{pairing}{number:0width$}-{result}.json"));
        // Another arena may have taken the folder meanwhile.
        File::create_new(&path)
            .and_then(|mut file| writeln!(file, "{}", game.report.record.to_json()))
            .map_err(|cause| unwritable(&path, &cause, self.lang))
    }
}

fn unwritable(path: &Path, cause: &std::io::Error, lang: Language) -> Error {
    Error::refused(say!(lang, "file-unwritable", path = files::name(path), cause))
}
