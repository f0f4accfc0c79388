//! Python functions as players.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use numeron_app::local::{Function, Local};
use numeron_app::{Error, PlayerName};
use numeron_rules::View;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

use crate::options::failure;
use crate::running::{Listener, aside, here, locked};
use crate::view::PyView;

/// The functions that play in one call from Python, and the exceptions that have come up in it.
pub struct Cast {
    pub local: Local,
    threads: usize,
    raised: Arc<Raised>,
}

#[derive(Default)]
struct Raised {
    /// The latest exception of a function's own, which a job may count as a forfeit.
    by_function: Mutex<Option<PyErr>>,
    /// What ends any job, such as `KeyboardInterrupt`.
    interrupt: Mutex<Option<PyErr>>,
    is_interrupted: Arc<AtomicBool>,
}

impl Raised {
    fn interrupt_with(&self, error: PyErr) {
        *locked(&self.interrupt) = Some(error);
        self.is_interrupted.store(true, Relaxed);
    }

    fn ask(&self, function: &Bound<'_, PyAny>, view: PyView) -> Result<String, String> {
        let py = function.py();
        py.check_signals().map_err(|error| {
            self.interrupt_with(error);
            String::new()
        })?;
        function.call1((view,)).and_then(|action| action.str()?.extract()).map_err(|error| {
            let words = error.to_string();
            match error.is_instance_of::<PyException>(py) {
                true => *locked(&self.by_function) = Some(error),
                false => self.interrupt_with(error),
            }
            words
        })
    }
}

/// A single player as a request names it, and the functions that the name is an index into.
pub fn player_name<'a, 'py>(player: &'a Bound<'py, PyAny>) -> (PlayerName, &'a [Bound<'py, PyAny>]) {
    match player.is_callable() {
        true => (PlayerName::Function(0), std::slice::from_ref(player)),
        false => (PlayerName::Named(player.to_string()), &[]),
    }
}

impl Cast {
    pub fn new(local: Local, threads: usize, functions: &[Bound<'_, PyAny>]) -> PyResult<Cast> {
        let raised = Arc::new(Raised::default());
        let player = |function: &Bound<'_, PyAny>| -> PyResult<(String, Function)> {
            let name = function.getattr("__name__").or_else(|_| function.get_type().getattr("__name__"))?;
            let (function, raised) = (function.clone().unbind(), raised.clone());
            let ask = move |view: View<'_>| {
                let view = PyView::of(view);
                Python::attach(|py| raised.ask(function.bind(py), view))
            };
            Ok((name.to_string(), Arc::new(ask)))
        };
        let functions = functions.iter().map(player).collect::<PyResult<_>>()?;
        Ok(Cast {
            local: Local { functions, interrupted: raised.is_interrupted.clone(), ..local },
            threads,
            raised,
        })
    }

    /// Lets Python handle its signals, and says whether the job may go on.
    pub fn goes_on(&self) -> bool {
        Python::attach(|py| py.check_signals()).map_err(|error| self.raised.interrupt_with(error)).is_ok()
    }

    /// Does a long job, and gives any interrupt beside what the job had by then. A function is called on the
    /// caller's thread, where Ctrl-C and debuggers reach it.
    pub fn play<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Local, &Listener<'_>) -> numeron_app::Result<T> + Send + 'static,
    ) -> PyResult<(T, Option<PyErr>)> {
        let (local, goes_on) = (self.local.clone(), || self.goes_on());
        let result = match local.functions.is_empty() {
            true => aside(py, self.threads, &goes_on, move || work(&local, &Listener::new(&local, None)))?,
            false => Some(here(py, || work(&local, &Listener::new(&local, Some(&goes_on))))),
        };
        match result {
            Some(Ok(result)) => Ok((result, locked(&self.raised.interrupt).take())),
            failed => Err(self.exception(failed.and_then(Result::err).unwrap_or(Error::Busy))),
        }
    }

    /// The result of a short job, or the exception that ended it.
    pub fn settle<T>(&self, result: numeron_app::Result<T>) -> PyResult<T> {
        let result = result.map_err(|error| self.exception(error))?;
        locked(&self.raised.interrupt).take().map_or(Ok(result), Err)
    }

    fn exception(&self, error: Error) -> PyErr {
        let own = locked(&self.raised.by_function).take();
        let (interrupt, own) =
            (locked(&self.raised.interrupt).take(), own.filter(|_| matches!(error, Error::No(_))));
        interrupt.or(own).unwrap_or_else(|| failure(error))
    }
}
