//! The one way from Python to a job: its request as JSON in, and its result as JSON and as text out.

use itertools::Itertools;
use numeron_app::local::{arena, evaluate, save_strategy, solve};
use numeron_app::text::Report;
use numeron_app::{Client, ScoreCall, Source, advise, explain, review};
use numeron_engine::{Analyst, Record, printable, say, strategy_file};
use numeron_rules::Side;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::game::PyMatch;
use crate::options::{Given, Options, failure, language, refusal, variant};
use crate::players::Cast;
use crate::running::here;
use crate::values::{Strings, reply};

/// A result's JSON, its text and its warnings.
type Shown = (String, String, Vec<String>);

fn shown(result: &impl Report, told: Vec<String>) -> Shown {
    let objection = result.objection().filter(|_| result.lines().is_empty());
    let text = objection.unwrap_or_else(|| result.lines().join("\n"));
    (json!(result).to_string(), text, [result.notices(), &told].concat())
}

/// A request with the rules of `options`. A keyword of the wrong type is named.
fn request<T: DeserializeOwned + Default>(fields: &str, options: &Options) -> PyResult<T> {
    let mut fields: serde_json::Map<String, Value> = serde_json::from_str(fields).map_err(refusal)?;
    for (argument, value) in &fields {
        let Err(error) = T::deserialize(json!({argument: value})) else { continue };
        let (lang, value, error) = (options.local.lang, printable(&value.to_string()), error.to_string());
        let mut words = say!(lang, "usage-bad-value", argument, value = value.trim_matches('"'));
        // serde lists the names of an enum's values.
        if let Some((_, names)) =
            error.rsplit_once("`, expected ").filter(|_| error.starts_with("unknown variant"))
        {
            let choices = Vec::from_iter(names.split('`').skip(1).step_by(2)).join(", ");
            words = format!("{words} {}", say!(lang, "usage-choices", choices));
        }
        return Err(refusal(words));
    }
    fields.extend([("rules".to_owned(), json!(options.rules)), ("insist".to_owned(), json!(true))]);
    T::deserialize(Value::Object(fields)).map_err(refusal)
}

/// The reply to a call: its EAT and its BITE.
#[pyfunction]
#[pyo3(signature = (call, secret, **rules))]
pub fn score<'py>(
    call: &Bound<'py, PyAny>,
    secret: &Bound<'py, PyAny>,
    rules: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let request = ScoreCall { rules: variant(rules)?, call: call.to_string(), secret: secret.to_string() };
    let scored = numeron_app::score(&request, &Client::remote(language(), 0));
    reply(call.py(), scored.map_err(failure)?.row.reply).cloned()
}

#[pyfunction]
pub fn candidates<'py>(
    py: Python<'py>,
    source: &str,
    options: &Options,
) -> PyResult<(Bound<'py, PyList>, Vec<String>)> {
    let source: Source = request(source, options)?;
    let given = here(py, || source.read(&[], &options.local.client())).map_err(failure)?;
    let codes = Strings::of(py, given.log.rules()).list(py, given.log.board(Side::Me).candidates())?;
    Ok((codes, given.notices))
}

/// A result, any games to show, and any strategy file or records, one on a line.
type Done = (Shown, Vec<PyMatch>, Option<String>);

/// Does the job of this name. If it was interrupted, the exception comes beside what it had by then.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    job: &str,
    fields: &str,
    functions: Vec<Bound<'_, PyAny>>,
    options: &Options,
) -> PyResult<(Done, Option<PyErr>)> {
    let cast = Cast::new(options.local.clone(), options.threads, &functions)?;
    let client = cast.local.client();
    let alone = |shown| ((shown, Vec::new(), None), None);
    match job {
        "advise" => {
            let request = request(fields, options)?;
            cast.settle(here(py, || {
                Ok(alone(shown(&advise(&request, &client, &mut Analyst::default())?, Vec::new())))
            }))
        }
        "explain" => {
            let source = request(fields, options)?;
            cast.settle(here(py, || Ok(alone(shown(&explain(&source, &client)?, Vec::new())))))
        }
        "review" => {
            let source = request(fields, options)?;
            let goes_on = |_: &_| cast.goes_on();
            cast.settle(here(py, || {
                Ok(alone(shown(&review(&source, &client, &mut Analyst::default(), goes_on)?, Vec::new())))
            }))
        }
        "evaluate" => {
            let request = request(fields, options)?;
            cast.play(py, move |local, listener| {
                let result = evaluate(&request, local, listener)?;
                let hardest =
                    result.hardest().into_iter().map(|calls| PyMatch::solo(result.voice.rules, calls, local));
                Ok((shown(&result, listener.told()), hardest.collect(), None))
            })
        }
        "arena" => {
            let request = request(fields, options)?;
            cast.play(py, move |local, listener| {
                let result = arena(&request, local, listener)?;
                let records =
                    result.pairings.iter().take(1).flat_map(|(_, pairing)| pairing.records.values());
                Ok((
                    shown(&result, listener.told()),
                    Vec::new(),
                    Some(records.map(Record::to_json).join("\n")),
                ))
            })
        }
        _ => {
            let request = request(fields, options)?;
            cast.play(py, move |local, listener| {
                let result = solve(&request, local, listener)?;
                let whole = result.plan.as_ref().filter(|_| !result.has_rows);
                Ok((
                    shown(&result, listener.told()),
                    Vec::new(),
                    whole.map(|plan| strategy_file::json(result.voice.rules, &plan.tree)),
                ))
            })
        }
    }
}

/// Writes a strategy file, if there is one, but never over a better one or another of the program's files.
#[pyfunction]
pub fn save(path: std::path::PathBuf, text: Given<'_, '_>) -> PyResult<()> {
    let text = text.ok_or_else(|| refusal(say!(language(), "solve-rows-format")))?;
    save_strategy(&path, &text.to_string(), language()).map_err(failure)
}
