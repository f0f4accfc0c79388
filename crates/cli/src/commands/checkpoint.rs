//! Goes on with a search from its checkpoint file.

use std::path::Path;

use numeron_engine::say;
use numeron_search::{CheckpointError, Solver};

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::files;

const MAX_BYTES: usize = 128_000_000;

/// Goes on from the file, if it exists.
pub fn resume(context: &Context, path: &Path, solver: Solver) -> Outcome<Solver> {
    if !path.exists() {
        return Ok(solver);
    }
    let text = String::from_utf8_lossy(&files::read(context, path, MAX_BYTES)?).into_owned();
    solver.resume(&text).map_err(|error| {
        Failure::Refused(match error {
            CheckpointError::OtherSearch => {
                say!(context.lang, "checkpoint-other-search", path = files::name(path))
            }
            CheckpointError::Newer => say!(context.lang, "checkpoint-newer", path = files::name(path)),
            _ => say!(context.lang, "checkpoint-damaged", path = files::name(path)),
        })
    })
}
