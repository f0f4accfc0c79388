//! The engine's values as Python's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use numeron_engine::{Language, headings as split, say};
use numeron_rules::{Code, MAX_DIGITS, Reply, Rules};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use crate::options::language;

/// The `numeron.Reply` of a reply. Each is made once.
pub fn reply(py: Python<'_>, reply: Reply) -> PyResult<&Bound<'_, PyAny>> {
    const COUNTS: usize = MAX_DIGITS + 1;
    static ALL: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let all = ALL.get_or_try_init(py, || {
        let class = py.import("numeron._values")?.getattr("Reply")?;
        (0..COUNTS * COUNTS).map(|at| class.call1((at / COUNTS, at % COUNTS)).map(Bound::unbind)).collect()
    })?;
    Ok(all[usize::from(reply.eat()) * COUNTS + usize::from(reply.bite())].bind(py))
}

/// Every call of a game with its string, so that a list of candidates makes no new ones.
pub struct Strings {
    rules: Rules,
    pub calls: Vec<Code>,
    strings: Vec<Py<PyString>>,
}

impl Strings {
    /// Those of the latest game are kept.
    pub fn of(py: Python<'_>, rules: Rules) -> Arc<Strings> {
        static LATEST: Mutex<Option<Arc<Strings>>> = Mutex::new(None);
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let rules = rules.for_one_player();
        let kept = latest().clone().filter(|kept| kept.rules == rules);
        kept.unwrap_or_else(|| {
            let calls = rules.calls();
            let string = |code: &Code| PyString::new(py, &rules.spell(*code).to_string()).unbind();
            let made = Arc::new(Strings { rules, strings: calls.iter().map(string).collect(), calls });
            *latest() = Some(made.clone());
            made
        })
    }

    /// A new list of some of the codes, which are distinct and ascending.
    pub fn list<'py>(&self, py: Python<'py>, codes: &[Code]) -> PyResult<Bound<'py, PyList>> {
        if codes.len() == self.calls.len() {
            return PyList::new(py, &self.strings);
        }
        PyList::new(
            py,
            codes.iter().map(|code| &self.strings[self.calls.partition_point(|other| other < code)]),
        )
    }
}

/// Draws a value for a notebook, with the function of this name in `numeron._html`.
pub fn html(function: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    value.py().import("numeron._html")?.call_method1(function, (value,))?.extract()
}

/// The words of tables and plots, in the language that is chosen or else in English.
#[pyfunction]
#[pyo3(signature = (english=false))]
pub fn headings(english: bool) -> HashMap<&'static str, Vec<String>> {
    let lang = if english { Language::English } else { language() };
    HashMap::from([
        ("tally", split(&say!(lang, "tally-headings"))),
        ("arena", split(&say!(lang, "arena-headings"))),
        ("seats", vec![say!(lang, "arena-first"), say!(lang, "arena-second"), say!(lang, "all")]),
        ("exact", vec![say!(lang, "arena-exact")]),
        ("standings", split(&say!(lang, "standings-headings"))),
        ("plot", split(&say!(lang, "plot-labels"))),
        ("stopped", vec![say!(lang, "run-stopped-python")]),
    ])
}

/// Says which extra of the package brings a module.
#[pyfunction]
pub fn needs_extra(module: &str, extra: &str) -> String {
    say!(language(), "needs-extra", module, extra)
}
