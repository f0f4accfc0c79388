//! `numeron._native`, the extension module behind the Python package.
//!
//! It hands a request to the application layer, and hands a result back as its JSON and its
//! text. The package beside it gives them their types.

// A test program would have no interpreter to link to.
#![cfg(not(test))]

mod episodes;
mod game;
mod jobs;
mod options;
mod players;
mod running;

mod values;
mod view;

#[pyo3::pymodule]
mod _native {
    use numeron_app::local::stop_all_bots;
    use pyo3::prelude::*;
    use pyo3::types::PyCFunction;

    #[pymodule_export]
    use crate::{
        episodes::Episodes,
        game::PyMatch,
        jobs::{candidates, run, save, score},
        options::{Options, set_language},
        values::{headings, needs_extra},
        view::PyView,
    };

    /// A bot that was still thinking at a Ctrl-C must not outlive the interpreter.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let stop_bots = PyCFunction::new_closure(module.py(), None, None, |_, _| drop(stop_all_bots()))?;
        module.py().import("atexit")?.call_method1("register", (stop_bots,)).map(drop)
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
