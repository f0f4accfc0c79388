//! `numeron.View`.

use itertools::Itertools;
use numeron_app::read_quoted;
use numeron_app::text::table;
use numeron_engine::{Log, Voice, finding, say};
use numeron_reader::read_code;
use numeron_rules::{Action, Board, Clue, Code, Item, Kit, Phase, Rules, Seat, Side, View};
use numeron_search::Partition;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList};

use crate::options::{failure, keywords, language};
use crate::values::{Strings, html, reply};

/// A board to show: its title, and for each row what was asked, the answer and what it left.
pub type ShownBoard = (String, Vec<[String; 3]>);

pub fn shown_board(title: String, board: &Board) -> ShownBoard {
    let voice = Voice { lang: language(), rules: board.rules() };
    let row = |(&clue, count): (&Clue, &usize)| {
        let asked = clue.row().map(|row| voice.spell(row.call).to_string());
        let asked = asked.or(clue.item().map(|item| item.title().to_owned())).unwrap_or_default();
        let asked = if let Clue::Target { digit, .. } = clue { format!("{asked} {digit}") } else { asked };
        [asked, finding(clue, voice), say!(voice, "left", count)]
    };
    (title, board.clues().iter().zip(board.remaining()).map(row).collect())
}

pub fn board_lines((title, rows): ShownBoard) -> Vec<String> {
    [vec![title], table("<<>", rows.into_iter().map(Vec::from))].concat()
}

pub fn seat_name(seat: Seat) -> &'static str {
    if seat == Seat::First { "first" } else { "second" }
}

/// All that one player may know when it is to move. It has no place for the opponent's secret.
#[pyclass(frozen, name = "View", module = "numeron")]
pub struct PyView {
    log: Log,
    mine: Board,
    seat: Seat,
    secret: Option<Code>,
    phase: Phase,
    options: Vec<Action>,
    unspent: [Kit; 2],
    // A player may ask for these within a loop.
    candidates: PyOnceLock<Py<PyList>>,
    codes: PyOnceLock<Py<PyList>>,
}

impl PyView {
    pub fn of(view: View<'_>) -> PyView {
        PyView {
            log: Log::of(view),
            mine: view.mine().clone(),
            seat: view.seat(),
            secret: view.secret(),
            phase: view.phase(),
            options: view.options(),
            unspent: [view.seat(), view.seat().other()].map(|seat| view.unspent(seat)),
            candidates: PyOnceLock::new(),
            codes: PyOnceLock::new(),
        }
    }

    /// Its own board, the opponent's, and its seat.
    pub fn position(&self) -> (&Board, Board, Seat) {
        (&self.mine, self.log.board(Side::Them), self.seat)
    }

    fn game(&self) -> Rules {
        self.log.rules()
    }

    fn written(&self, side: Side) -> Vec<String> {
        let own = self.log.entries().iter().filter(|entry| entry.0 == side);
        own.map(|(_, clue)| self.game().spell(*clue).to_string()).collect()
    }
}

#[pymethods]
impl PyView {
    /// The codes that the opponent's secret may be, in ascending order.
    #[getter]
    fn candidates(&self, py: Python<'_>) -> PyResult<&Py<PyList>> {
        let list = || Strings::of(py, self.game()).list(py, self.mine.candidates()).map(Bound::unbind);
        self.candidates.get_or_try_init(py, list)
    }

    /// The chance of each candidate. They are equal until the opponent uses SHUFFLE or CHANGE.
    #[getter]
    fn weights(&self) -> Vec<f64> {
        let total: f64 = self.mine.weighted().map(|(_, weight)| weight as f64).sum();
        self.mine.weighted().map(|(_, weight)| weight as f64 / total).collect()
    }

    /// Every code that may be called, in ascending order.
    #[getter]
    fn codes(&self, py: Python<'_>) -> PyResult<&Py<PyList>> {
        self.codes.get_or_try_init(py, || {
            let strings = Strings::of(py, self.game());
            strings.list(py, &strings.calls).map(Bound::unbind)
        })
    }

    /// The player's calls so far, each with its reply.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
        let spelt = |call: Code| self.game().spell(call).to_string();
        self.mine.rows().map(|row| Ok((spelt(row.call), reply(py, row.reply)?.clone()))).collect()
    }

    /// All that the player has learnt, such as "012=0-1" and "highlow=LHL".
    #[getter]
    fn rows(&self) -> Vec<String> {
        self.written(Side::Me)
    }

    /// All that the opponent has learnt.
    #[getter]
    fn their_rows(&self) -> Vec<String> {
        self.written(Side::Them)
    }

    /// The codes that the player's secret may be, for all that the opponent knows.
    #[getter]
    fn their_candidates<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        Strings::of(py, self.game()).list(py, self.log.board(Side::Them).candidates())
    }

    /// The player's own secret, or None if it has no opponent.
    #[getter]
    fn secret(&self) -> Option<String> {
        self.secret.map(|secret| self.game().spell(secret).to_string())
    }

    /// "first" or "second".
    #[getter]
    fn seat(&self) -> &'static str {
        seat_name(self.seat)
    }

    /// What is asked of the player: "call", with items also "defend" or "demand", and else None.
    #[getter]
    fn phase(&self) -> Option<&'static str> {
        match self.phase {
            phase if phase.actor() != Some(self.seat) => None,
            Phase::Defend(_) => Some("defend"),
            Phase::Demand(_) => Some("demand"),
            _ => Some("call"),
        }
    }

    /// What the player may answer now, other than a call: "slash", "target 7", "pass" and so on.
    #[getter]
    fn options(&self) -> Vec<String> {
        self.options.iter().map(|option| self.game().spell(*option).to_string()).collect()
    }

    /// The items that the player has yet to use.
    #[getter]
    fn items(&self) -> Vec<&'static str> {
        self.unspent[0].items().map(Item::name).collect()
    }

    /// The items that the opponent has yet to use.
    #[getter]
    fn their_items(&self) -> Vec<&'static str> {
        self.unspent[1].items().map(Item::name).collect()
    }

    /// The rules, as keywords to pass on with **.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        keywords(py, self.game())
    }

    /// The candidates that would give each reply to a call.
    fn split<'py>(&self, call: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let py = call.py();
        let call = read_quoted(self.game(), call.str()?.to_str()?, read_code).map_err(failure)?;
        let (partition, strings) =
            (Partition::new(self.mine.candidates(), call), Strings::of(py, self.game()));
        let parts = PyDict::new(py);
        for (heard, part) in partition.parts().sorted_by_key(|&(heard, _)| heard) {
            parts.set_item(reply(py, heard)?, strings.list(py, part)?)?;
        }
        Ok(parts)
    }

    /// Every row with its side, and both kits.
    fn _log(&self) -> (Vec<String>, [String; 2]) {
        let row = |&(side, clue): &(Side, Clue)| format!("{side}: {}", self.game().spell(clue));
        let kit = |kit: Kit| if kit.is_empty() { "none".to_owned() } else { kit.to_string() };
        (self.log.entries().iter().map(row).collect(), self.log.kits.map(kit))
    }

    fn _boards(&self) -> Vec<ShownBoard> {
        let title = say!(language(), "candidates", count = self.mine.candidates().len());
        vec![shown_board(title, &self.mine)]
    }

    fn __str__(&self) -> String {
        self._boards().into_iter().flat_map(board_lines).join("\n")
    }

    fn __repr__(&self) -> String {
        format!("<View rows={:?}, {} candidates>", self.rows(), self.mine.candidates().len())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html("view", this)
    }
}
