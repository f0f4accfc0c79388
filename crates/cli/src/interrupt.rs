//! Ctrl-C and the other requests to stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::failure::Outcome;

/// Runs `clean_up` and ends the program with `status`.
pub fn exit_after(clean_up: fn(), status: i32) -> Outcome {
    on_request(move || {
        clean_up();
        std::process::exit(status);
    })
}

/// Ends a dialogue quietly, on a line of its own.
pub fn end_dialogue() -> Outcome {
    exit_after(|| crate::failure::tell(""), 0)
}

/// A flag that the first request sets. A second ends the program.
pub fn flag() -> Outcome<&'static AtomicBool> {
    static ASKED: AtomicBool = AtomicBool::new(false);
    on_request(|| {
        if ASKED.swap(true, Relaxed) {
            std::process::exit(130);
        }
    })?;
    Ok(&ASKED)
}

fn on_request(handler: impl FnMut() + Send + 'static) -> Outcome {
    Ok(ctrlc::set_handler(handler).map_err(std::io::Error::other)?)
}
