//! `numeron.Match`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use numeron_app::local::{Contender, Local, Seated};
use numeron_app::read_secret;
use numeron_app::{Error, InGame, PlayerName, fitting_rules, read_kits, read_quoted};
use numeron_engine::{
    Entrant, Explain, Game, Lineup, Name, Narrator, Player, Record, Secret, Voice, printable, say, stream,
};
use numeron_reader::read_action;
use numeron_rules::{Action, Code, Event, Match, MatchError, Rules, Seat};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::options::{Given, Options, failure, language, names, one_of, refusal};
use crate::players::{Cast, player_name};
use crate::running::here;
use crate::values::html;
use crate::view::{PyView, ShownBoard, board_lines, seat_name, shown_board};

/// A game between two seats, "first" and "second", to step through. A secret that is None is drawn.
#[pyclass(name = "Match", module = "numeron")]
pub struct PyMatch {
    game: Game,

    local: Local,
    /// The named players that have moved, by name and seat, so that a bot lasts the game.
    seated: Mutex<HashMap<(String, &'static str), Seated>>,
}

impl PyMatch {
    fn of(game: Game, local: &Local) -> PyMatch {
        PyMatch { game, local: Local { functions: Vec::new(), ..local.clone() }, seated: Mutex::default() }
    }

    /// A game without an opponent, whose last call hits.
    pub fn solo(rules: Rules, calls: &[Code], local: &Local) -> PyMatch {
        let secret = Secret::from(calls.last().copied());
        let mut game = Game::solo(rules, secret, local.seed).expect("the secret has been played");
        for &call in calls {
            game.apply(Seat::First, Action::Call(call)).expect("the call has been played");
        }
        PyMatch::of(game, local)
    }

    fn record(&self) -> Record {
        self.game.record().expect("it begins with its kits and secrets")
    }

    fn referee(&self) -> &Match {
        self.game.referee().expect("it begins with its kits and secrets")
    }

    fn voice(&self) -> Voice {
        Voice { lang: language(), rules: self.game.rules() }
    }

    fn actor(&self) -> PyResult<Seat> {
        self.game.actor().ok_or_else(|| refusal(MatchError::Over.explain(self.voice())))
    }

    fn name(&self, seat: Seat) -> String {
        match (self.game.names.as_ref(), seat) {
            (Some(names), _) => names[seat].clone(),
            (None, Seat::First) => say!(language(), "arena-first"),
            (None, Seat::Second) => say!(language(), "arena-second"),
        }
    }

    /// The rows among what has just happened. Once the game is over, its bots hear of it and leave.
    fn learnt(&mut self, events: &[Event]) -> Vec<String> {
        if let Some(game) = self.game.referee().filter(|game| game.outcome().is_some()) {
            for ((_, seat), mut player) in
                self.seated.get_mut().unwrap_or_else(PoisonError::into_inner).drain()
            {
                player.finish(game.view(if seat == "first" { Seat::First } else { Seat::Second }));
            }
        }
        let row = |event: &Event| if let Event::Learnt { clue, .. } = *event { Some(clue) } else { None };
        events.iter().filter_map(row).map(|clue| self.game.rules().spell(clue).to_string()).collect()
    }

    fn ask(&mut self, name: &PlayerName, seat: Seat, local: &Local) -> numeron_app::Result<Vec<Event>> {
        let contender = &Contender::named(name, local)?;
        contender.check_game(self.game.rules(), local)?;
        let kept = self.seated.get_mut().unwrap_or_else(PoisonError::into_inner);
        let seated = match kept.entry((contender.name().to_owned(), seat_name(seat))) {
            _ if contender.is_function() => &mut Seated::new(contender, local)?,
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Seated::new(contender, local)?),
        };
        // The first streams of the seed have drawn the secrets.
        let mut rng = stream(local.seed, u64::MAX - self.game.actions().len() as u64);
        self.game.ask(seated, &mut rng).map_err(|forfeit| {
            let (name, cause) = (printable(contender.name()), seated.explain(&forfeit));
            Error::No(format!("{name}: {cause}"))
        })
    }
}

#[pymethods]
impl PyMatch {
    #[new]
    #[pyo3(signature = (first=None, second=None, *, items=None, their_items=None, seed=None, move_time=None, **rules))]
    fn new(
        first: Given<'_, '_>,
        second: Given<'_, '_>,
        items: Given<'_, '_>,
        their_items: Given<'_, '_>,
        seed: Given<'_, '_>,
        move_time: Given<'_, '_>,
        rules: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<PyMatch> {
        let options = Options::new(rules, seed, move_time, None)?;
        let secrets = [first, second].map(|secret| secret.map(ToString::to_string));
        let start = || {
            let rules = fitting_rules(&options.rules, [], secrets.iter().flatten().map(String::as_str))?;
            let kits = read_kits(rules, items.map(names).as_deref(), their_items.map(names).as_deref())?;
            let entrant = |at: usize| -> numeron_app::Result<Entrant> {
                let secret =
                    secrets[at].as_ref().map(|secret| read_quoted(rules, secret, read_secret)).transpose()?;
                Ok(Entrant::person(Some(kits[at].unwrap_or_default()))
                    .hiding(secret.map_or(Secret::Drawn, Secret::Chosen)))
            };
            Game::new(Lineup::new(rules, Some(Seat::First), entrant(0)?, entrant(1)?, options.local.seed))
                .in_game(rules)
        };
        Ok(PyMatch::of(start().map_err(failure)?, &options.local))
    }

    /// The seat that is to move, or None once the game is over.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.game.actor().map(seat_name)
    }

    /// Whether the game is over.
    #[getter]
    fn over(&self) -> bool {
        self.game.actor().is_none()
    }

    /// The seat that has won, or None.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.game.winner().map(seat_name)
    }

    /// The seat from which it is reviewed: in a game of the arena the first-named player's, and else "first".
    #[getter]
    fn seat(&self) -> &'static str {
        seat_name(self.game.you())
    }

    /// What a seat may know. By default that is the seat to move, and after the game its own `seat`.
    #[pyo3(signature = (seat=None))]
    fn view(&self, seat: Given<'_, '_>) -> PyResult<PyView> {
        let seat = match seat.map(|seat| one_of("seat", seat, Seat::BOTH.map(seat_name))).transpose()? {
            Some("first") => Seat::First,
            Some(_) => Seat::Second,
            None => self.game.actor().unwrap_or(self.game.you()),
        };
        Ok(PyView::of(self.referee().view(seat)))
    }

    /// Plays a call or another action for the seat to move, and returns the rows that it brought.
    fn play(&mut self, action: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
        let (seat, rules) = (self.actor()?, self.game.rules());
        let action = read_quoted(rules, &action.to_string(), read_action).map_err(failure)?;
        let events = self.game.apply(seat, action).in_game(rules).map_err(failure)?;
        Ok(self.learnt(&events))
    }

    /// Lets a player take one action for the seat to move, and returns the rows that it brought.
    fn step(&mut self, player: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
        let (name, functions) = player_name(player);
        let cast = Cast::new(Local { lang: language(), ..self.local.clone() }, 1, functions)?;
        let seat = self.actor()?;
        let events = cast.settle(here(player.py(), || self.ask(&name, seat, &cast.local)))?;
        Ok(self.learnt(&events))
    }

    /// The game as a record, secrets included, which `numeron review` reads.
    fn to_json(&self) -> String {
        self.record().to_json()
    }

    /// Lets `pickle` and `copy` take a match, and so a result that holds some.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let state = (self.to_json(), self.local.seed, self.local.move_time.as_secs_f64());
        (py.get_type::<PyMatch>().getattr("_restore")?, state).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(
        _: &Bound<'_, PyType>,
        record: &str,
        seed: Given<'_, '_>,
        move_time: Given<'_, '_>,
    ) -> PyResult<PyMatch> {
        let record = Record::from_json(record).map_err(|error| refusal(error.explain(language())))?;
        Ok(PyMatch::of(Game::resume(&record), &Options::new(None, seed, move_time, None)?.local))
    }

    /// Each board under its player and the secret that it is after, which is hidden until the end.
    fn _boards(&self) -> Vec<ShownBoard> {
        let rules = self.game.rules();
        let board = |seat: Seat| {
            let secret = self.game.opened_secret(seat.other()).map(|secret| rules.spell(secret).to_string());
            let name = if self.game.mode().is_solo() { String::new() } else { self.name(seat) + " " };
            let title = format!("{name}→ {}", secret.unwrap_or("?".repeat(rules.digits())));
            shown_board(title, self.referee().view(seat).mine())
        };
        Seat::BOTH.into_iter().take(if self.game.mode().is_solo() { 1 } else { 2 }).map(board).collect()
    }

    fn _ending(&self) -> Option<String> {
        let ending = self.game.outcome().filter(|_| !self.game.mode().is_solo())?;
        let [first, second] = Seat::BOTH.map(|seat| Name::Person(self.name(seat)));
        Some(Narrator::new(self.voice(), Seat::First, first, second).headline(ending))
    }

    fn __str__(&self) -> String {
        self._boards().into_iter().flat_map(board_lines).chain(self._ending()).join("\n")
    }

    fn __repr__(&self) -> String {
        let state = self.turn().map_or("over".to_owned(), |seat| format!("{seat} to move"));
        format!("<Match after {} actions, {state}>", self.game.actions().len())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html("match", this)
    }
}
