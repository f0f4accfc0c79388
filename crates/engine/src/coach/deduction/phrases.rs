//! Facts, cells and counts as parts of a sentence.

use itertools::{Itertools, chain};
use numeron_search::ranked;

use super::facts::{Cells, Facts, cell, column, columns, each, line, size, symbols_of};
use super::pad::Pad;
use super::tally::{Count, Requirement, Witness};
use super::words::{Half, Words};
use crate::say;

impl Words {
    /// "1, 2 and another 2".
    pub(super) fn symbols(self, copies: Cells) -> String {
        let by_symbol = ranked(each(copies), |&(symbol, _)| symbol.into());
        self.all(by_symbol.into_iter().map(|(symbol, copy)| match (self.symbol(symbol), copy) {
            (symbol, 0) => symbol,
            (symbol, _) => say!(self.voice, "later-copy", symbol),
        }))
    }

    /// The cells that a tally counts: "1 and 2", or "1 first and 2 second".
    pub(super) fn cells(self, count: Count, cells: Cells) -> String {
        let placed = |(symbol, at)| {
            say!(self.voice, "symbol-at", symbol = self.symbol(symbol), place = self.place(at))
        };
        if count == Count::Right { self.symbols(cells) } else { self.all(each(cells).map(placed)) }
    }

    fn places(self, cells: Cells) -> impl Iterator<Item = String> {
        each(cells).map(move |(_, position)| self.place(position))
    }

    pub(super) fn calls(self, witnesses: &[Witness]) -> String {
        self.all(witnesses.iter().map(|witness| self.code(witness.call())))
    }

    /// "3 is in, and 4 and 5 are out".
    pub(super) fn facts(self, facts: Facts) -> String {
        self.clauses(self.statements(facts))
    }

    /// The same, but a symbol that is barred from places is spoken of by the places that `pad` leaves it.
    pub(super) fn confinements(self, facts: Facts, pad: Pad) -> String {
        let confined = each(symbols_of(facts.not_at)).map(|(symbol, _)| {
            let places = self.any(self.places(pad.with(facts).allowed() & column(symbol)));
            say!(self.voice, "fact-confined", symbol = self.symbol(symbol), places)
        });
        self.clauses(chain!(self.statements(Facts { not_at: 0, ..facts }), confined).collect())
    }

    fn statements(self, Facts { held, out, at, not_at }: Facts) -> Vec<String> {
        let lang = self.voice;
        let misplaced = if size(held) == 1 { held & symbols_of(not_at) } else { 0 };
        let barred = |symbol: u8| self.none(self.places(not_at & column(symbol)));
        let mut statements = Vec::new();
        if let Some((symbol, _)) = each(misplaced).next() {
            statements.push(say!(
                lang,
                "fact-misplaced",
                symbol = self.symbol(symbol),
                places = barred(symbol)
            ));
        } else if held != 0 {
            statements.push(say!(lang, "fact-in", symbols = self.symbols(held), count = size(held)));
        }
        for symbol in each(at).map(|(symbol, _)| symbol).unique() {
            let places = self.all(self.places(at & column(symbol)));
            statements.push(say!(lang, "fact-at", symbol = self.symbol(symbol), places));
        }
        if out != 0 {
            statements.push(say!(lang, "fact-out", symbols = self.symbols(out), count = size(out)));
        }
        statements.extend(self.bars(not_at & !columns(misplaced)));
        statements
    }

    /// Where symbols are not: by place, or by symbols with the same places if that is no longer.
    fn bars(self, cells: Cells) -> Vec<String> {
        let places_of = |symbol: u8| (cells & column(symbol)) >> symbol;
        let place_sets = each(cells).map(|(symbol, _)| places_of(symbol)).unique();
        let alike = |places| each(cells).filter(move |&(symbol, _)| places_of(symbol) == places);
        let by_symbols =
            place_sets.map(|places| alike(places).map(|(symbol, at)| cell(symbol, at)).sum()).collect_vec();
        let by_place = each(cells).map(|(_, position)| cells & line(position)).dedup().collect_vec();
        let groups = if by_symbols.len() <= by_place.len() { by_symbols } else { by_place };
        let statement = |group: Cells| {
            let places = self.none(each(group).map(|(_, position)| self.place(position)).dedup());
            let symbols = symbols_of(group);
            say!(self.voice, "fact-not-at", symbols = self.symbols(symbols), count = size(symbols), places)
        };
        groups.into_iter().map(statement).collect()
    }

    fn clauses(self, mut statements: Vec<String>) -> String {
        let last = statements.pop().unwrap_or_default();
        let others =
            statements.into_iter().reduce(|first, last| say!(self.voice, "list-clause", first, last));
        others.map_or(last.clone(), |first| say!(self.voice, "list-clauses", first, last))
    }

    /// "the EAT and the two BITEs".
    pub(super) fn the_scores(self, eat: i32, bite: i32) -> String {
        let halves = [(Half::Eat, eat), (Half::Bite, bite)].into_iter().filter(|&(_, count)| count > 0);
        self.all(halves.map(|(score, count)| match self.score(score, count) {
            word if count == 1 => say!(self.voice, "the-score", word),
            word => say!(self.voice, "the-scores", word, count = self.count(count)),
        }))
    }

    /// "two of 1, 2 and 3".
    pub(super) fn some_of(self, count: Count, tally: Requirement) -> String {
        let (cells, need) = (self.cells(count, tally.open), self.count(tally.need));
        match count {
            Count::Right => say!(self.voice, "some-right", cells, count = need),
            Count::Eat => {
                say!(self.voice, "some-eats", cells, count = need, eats = self.score(Half::Eat, tally.need))
            }
        }
    }

    /// What is left to find of the code: "the two digits still missing".
    pub(super) fn room(self, count: Count, pad: Pad) -> String {
        let Requirement { found, need, .. } = count.of_code(pad);
        let (lang, symbols, number) = (self.voice, self.unit(need), self.count(need));
        match (count, found, need) {
            (Count::Right, 0, _) => say!(lang, "room-whole", count = number, symbols),
            (Count::Right, _, 1) => say!(lang, "room-one", symbol = symbols),
            (Count::Right, ..) => say!(lang, "room-some", count = number, symbols),
            (Count::Eat, 0, _) => say!(lang, "room-places", count = number),
            (Count::Eat, _, 1) => say!(lang, "room-one-place"),
            (Count::Eat, ..) => say!(lang, "room-some-places", count = number),
        }
    }
}
