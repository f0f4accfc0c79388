//! A release archive for the machine that builds it.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{output, root, target_dir};

const GENERATED: [(&str, &str); 5] = [
    ("numeron.1", "manual"),
    ("completions/numeron.bash", "manual --shell bash"),
    ("completions/_numeron", "manual --shell zsh"),
    ("completions/numeron.fish", "manual --shell fish"),
    ("completions/_numeron.ps1", "manual --shell powershell"),
];

pub fn archive(binary: &Path) -> Result<PathBuf> {
    let name = format!("numeron-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = target_dir().join("dist");
    let folder = dist.join(&name);
    fs::create_dir_all(folder.join("completions"))?;
    fs::copy(binary, folder.join(binary.file_name().context("a binary has a name")?))?;
    for file in ["README.md", "README.ja.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    for (file, arguments) in GENERATED {
        fs::write(
            folder.join(file),
            output(Command::new(binary).args(arguments.split(' ')).args(["--lang", "en"]))?,
        )?;
    }
    let archive = format!("{name}.tar.gz");
    output(Command::new("tar").args(["-czf", &archive, &name]).current_dir(&dist))?;
    Ok(dist.join(archive))
}
