//! Bots that are given by their files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

/// What runs a file with each ending. With `-u` a Python bot that forgets to flush plays all the same.
const INTERPRETERS: [(&str, &[&str]); 5] = [
    ("py", &[if cfg!(windows) { "python" } else { "python3" }, "-u"]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("rb", &["ruby"]),
    ("sh", &["sh"]),
];

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn interpreter(path: &Path) -> Option<&'static [&'static str]> {
    INTERPRETERS.iter().find(|(known, _)| *known == ending(path)).map(|&(_, words)| words)
}

pub fn is_strategy(path: &Path) -> bool {
    ending(path) == "json"
}

/// The words that start a file.
pub fn command(path: &Path) -> Vec<String> {
    // With its folder in front, no name is taken for an option or looked for on the PATH.
    let file = Path::new(".").join(path).to_string_lossy().into_owned();
    interpreter(path).unwrap_or_default().iter().map(|&word| word.to_owned()).chain([file]).collect()
}

/// The name of the player in a file.
pub fn player_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The scripts, programs and strategies in a folder, by name, but for those whose names begin with `.` or `_`.
pub fn in_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_listed = |path: &PathBuf| is_player(path) && !player_name(path).starts_with(['.', '_']);
    let paths: Vec<PathBuf> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
    Ok(paths.into_iter().filter(is_listed).sorted().collect())
}

/// Whether there is a script, a program or a strategy at this path.
pub fn is_player(path: &Path) -> bool {
    path.is_file() && (interpreter(path).is_some() || is_strategy(path) || is_program(path))
}

fn is_program(path: &Path) -> bool {
    #[cfg(unix)]
    if path.extension().is_none() {
        return path.metadata().is_ok_and(|found| std::os::unix::fs::MetadataExt::mode(&found) & 0o111 != 0);
    }
    ending(path) == "exe"
}
