//! Keywords into options, and refusals into exceptions.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use itertools::Itertools;
use numeron_app::local::{Local, locale_language};
use numeron_engine::{Language, printable, say};
use numeron_rules::{Colour, HouseRules, NamedGame, Rules, Variant};
use pyo3::exceptions::{PyOSError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rand::TryRng;

/// A keyword's value, or `None` where it was left out.
pub type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

fn chosen_language() -> MutexGuard<'static, Language> {
    static CHOSEN: LazyLock<Mutex<Language>> = LazyLock::new(|| Mutex::new(locale_language()));
    CHOSEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn language() -> Language {
    *chosen_language()
}

/// Chooses "en" or "ja" for messages and displays. Until then they follow the locale.
#[pyfunction]
pub fn set_language(language: &Bound<'_, PyAny>) -> PyResult<()> {
    let language = one_of("language", language, [Language::English, Language::Japanese])?;
    *chosen_language() = language;
    Ok(())
}

pub fn refusal(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn failure(error: numeron_app::Error) -> PyErr {
    let lang = language();
    let numeron_app::Error::Unclear(questions) = &error else { return refusal(error.words(lang)) };
    let refusal = refusal(format!("{}\n{}", error.words(lang), say!(lang, "meanings-keyword")));
    let with_questions = |py: Python<'_>| {
        let questions = py.import("json")?.call_method1("loads", (questions.json().to_string(),))?;
        refusal.value(py).setattr("questions", questions)
    };
    Python::attach(with_questions).err().unwrap_or(refusal)
}

fn bad_value(argument: &str, value: impl Display, choices: impl Display) -> PyErr {
    let (lang, value) = (language(), printable(&value.to_string()));
    let cause = say!(lang, "usage-bad-value", argument, value);
    refusal(format!("{cause} {}", say!(lang, "usage-choices", choices)))
}

/// The one of `all` that a keyword names.
pub fn one_of<T: Display, const N: usize>(
    argument: &str,
    value: &Bound<'_, PyAny>,
    all: [T; N],
) -> PyResult<T> {
    let choices = all.iter().join(", ");
    let found = all.into_iter().find(|one| one.to_string() == value.to_string());
    found.ok_or_else(|| bad_value(argument, value, choices))
}

/// A keyword's number, if it was given.
pub fn number<'py, T>(argument: &str, value: Given<'_, 'py>, range: RangeInclusive<T>) -> PyResult<Option<T>>
where
    T: FromPyObjectOwned<'py> + PartialOrd + Display,
{
    let read = |value: &Bound<'py, PyAny>| {
        let number = value.extract().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| bad_value(argument, value, format_args!("{} - {}", range.start(), range.end())))
    };
    value.map(read).transpose()
}

/// Names such as `"slash,target"` or `["slash", "target"]`, with commas between them.
pub fn names(value: &Bound<'_, PyAny>) -> String {
    value.extract::<Vec<String>>().map_or_else(|_| value.to_string(), |names| names.join(","))
}

/// The keywords that choose a game.
pub fn variant(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Variant> {
    let (lang, mut variant) = (language(), Variant::default());
    for (name, value) in keywords.into_iter().flatten() {
        let name = name.to_string();
        let flag = || value.extract::<bool>().map_err(|_| bad_value(&name, &value, "True, False"));
        let count =
            |most| value.extract::<usize>().map_err(|_| bad_value(&name, &value, format_args!("2 - {most}")));
        match name.as_str() {
            "digits" | "symbols" | "repeats" | "game" | "alphabet" | "equalise" | "house" | "colours"
            | "colors"
                if value.is_none() => {}
            "digits" => variant.digits = Some(count(numeron_rules::MAX_DIGITS)?),
            "symbols" => variant.symbols = Some(count(numeron_rules::MAX_SYMBOLS)?),
            "repeats" => variant.repeats = Some(flag()?),
            "equalise" => variant.equalise = flag()?,
            "no_leading_zero" => variant.no_leading_zero = !value.is_none() && flag()?,
            "repeat_calls" => variant.repeat_calls = !value.is_none() && flag()?,
            "eat_only" => variant.eat_only = !value.is_none() && flag()?,
            "colours" | "colors" => {
                let unknown = || bad_value(&name, &value, Colour::ALL.map(Colour::name).join(", "));
                let colours: Option<_> = names(&value).split(',').map(Colour::named).collect();
                variant.colours = Some(colours.ok_or_else(unknown)?);
            }
            "alphabet" => variant.alphabet = Some(value.to_string()),
            "game" => {
                let unknown = || bad_value(&name, &value, NamedGame::ALL.iter().join(", "));
                variant.game = Some(NamedGame::named(&value.to_string()).ok_or_else(unknown)?);
            }
            "house" => {
                for rule in names(&value).split([',', ' ']).filter(|rule| !rule.is_empty()) {
                    let unknown = || bad_value(&name, &value, HouseRules::NAMES.join(", "));
                    variant.house = variant.house.with(rule).ok_or_else(unknown)?;
                }
            }
            _ => return Err(PyTypeError::new_err(say!(lang, "usage-unknown-argument", argument = name))),
        }
    }
    Ok(variant)
}

/// The keywords that give these rules.
pub fn keywords(py: Python<'_>, rules: Rules) -> PyResult<Bound<'_, PyDict>> {
    let keywords = PyDict::new(py);
    keywords.set_item("game", rules.game().name())?;
    keywords.set_item("digits", rules.digits())?;
    keywords.set_item("symbols", rules.symbols())?;
    keywords.set_item("alphabet", rules.alphabet().to_string())?;
    keywords.set_item("repeats", rules.repeats())?;
    keywords.set_item("equalise", rules.equalise())?;
    keywords.set_item("house", rules.house().names().collect_vec())?;
    for rule in rules.further() {
        keywords.set_item(rule.replace('-', "_"), true)?;
    }
    if let Some(colours) = Variant::from(rules).colours {
        keywords.set_item("colours", colours.into_iter().map(Colour::name).collect_vec())?;
    }
    Ok(keywords)
}

/// The keywords that every job takes.
#[pyclass(frozen, module = "numeron._native")]
pub struct Options {
    pub rules: Variant,
    pub local: Local,
    /// 0 is all cores.
    pub threads: usize,
}

#[pymethods]
impl Options {
    #[new]
    #[pyo3(signature = (rules, seed=None, move_time=None, threads=None))]
    pub fn new(
        rules: Option<&Bound<'_, PyDict>>,
        seed: Given<'_, '_>,
        move_time: Given<'_, '_>,
        threads: Given<'_, '_>,
    ) -> PyResult<Options> {
        let fresh =
            || rand::rngs::SysRng.try_next_u64().map_err(|error| PyOSError::new_err(error.to_string()));
        let seed = number("seed", seed, 0..=u64::MAX)?.map_or_else(fresh, Ok)?;
        let mut local = Local::new(language(), seed);
        local.move_time =
            number("move_time", move_time, 0.0..=32e6)?.map_or(local.move_time, Duration::from_secs_f64);
        let threads = number("threads", threads, 1..=1024)?.unwrap_or(0);
        Ok(Options { rules: variant(rules)?, local, threads })
    }
}
