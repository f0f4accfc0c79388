//! Files read within a limit, and files replaced whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use bytesize::ByteSize;
use numeron_engine::{Explain, Log, LogOptions, printable, say};

use crate::context::Context;
use crate::failure::{Failure, Outcome, tell};

pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The bytes of a file, or of standard input for `-`.
pub fn read(context: &Context, path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if path == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    match source.and_then(|source| source.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(length) if length > limit => Err(Failure::Refused(say!(
            context.lang,
            "file-too-large",
            path = name(path),
            limit = ByteSize(limit as u64).display().si()
        ))),
        Ok(_) => Ok(bytes),
        Err(cause) => Err(Failure::Refused(say!(context.lang, "file-unreadable", path = name(path), cause))),
    }
}

/// The rows in a log or in a record.
pub fn read_log(context: &Context, path: &Path) -> Outcome<Log> {
    let options = LogOptions { rules: context.rules, infer_digits: !context.has_digits };
    let (log, notices) = Log::read(&read(context, path, Log::MAX_BYTES)?, options)
        .map_err(|error| Failure::Refused(format!("{}: {}", name(path), error.explain(context.lang))))?;
    notices.iter().for_each(|notice| tell(&notice.explain(context.lang)));
    if log.entries().is_empty() {
        return Err(Failure::Refused(format!("{}: {}", name(path), say!(context.lang, "log-no-rows"))));
    }
    Ok(log)
}

/// A path that was found to be writable.
pub struct Target<'a> {
    context: &'a Context,
    path: PathBuf,
}

impl<'a> Target<'a> {
    pub fn new(context: &'a Context, path: &Path) -> Outcome<Target<'a>> {
        // A link is followed, so that it stays a link.
        let target = Target { context, path: fs::canonicalize(path).unwrap_or(path.to_owned()) };
        let mut mark = [0; 15];
        if target.path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut mark)).is_ok()
            && mark == *b"SQLite format 3"
        {
            return Err(Failure::Refused(say!(context.lang, "file-is-database", path = name(path))));
        }
        let checked = match fs::metadata(&target.path) {
            Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if found.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
            Ok(found) if !found.is_file() => Ok(()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
                Err(io::ErrorKind::IsADirectory.into())
            }
            _ => AtomicWriteFile::open(&target.path).map(drop),
        };
        checked.map_err(|cause| target.failure(&cause))?;
        Ok(target)
    }

    /// Writes beside the file and then renames, so that a reader finds the old file or the new.
    /// On Linux the draft has no name until it is whole, so a kill leaves no part behind.
    pub fn replace(&self, text: &str) -> Outcome {
        let written = match fs::metadata(&self.path) {
            Ok(found) if !found.is_file() => fs::write(&self.path, text),
            _ => AtomicWriteFile::open(&self.path).and_then(|mut draft| {
                draft.write_all(text.as_bytes())?;
                draft.commit()
            }),
        };
        written.map_err(|cause| self.failure(&cause))
    }

    fn failure(&self, cause: &io::Error) -> Failure {
        Failure::Refused(say!(self.context.lang, "file-unwritable", path = name(&self.path), cause))
    }
}
