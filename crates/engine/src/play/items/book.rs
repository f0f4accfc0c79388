//! The book of typical moves: what each kind makes of a board of each difficulty.

use std::fmt::Write;
use std::sync::OnceLock;

use itertools::Itertools;
use numeron_rules::{Board, Rules};
use rand::RngExt;
use strum::VariantArray;

use super::difficulty::difficulty;
use super::transitions::{Kind, Move, STEPS, Transition, moves, step_of};
use crate::play::effort::Effort;
use crate::play::random::{Rng, pick, pick_weighted, stream};

/// The books for 3, 4 and 5 digits. Shorter and longer codes borrow the nearest. The static
/// site is built with `late_books`, and fetches the last two once a game can be played.
const TEXTS: [&str; 3] = [
    include_str!("../../../books/items-3.txt"),
    if cfg!(late_books) { "" } else { include_str!("../../../books/items-4.txt") },
    if cfg!(late_books) { "" } else { include_str!("../../../books/items-5.txt") },
];
const HEADER: &str = "numeron-item-book 1";
/// The book holds chances in parts of this.
const PARTS: f32 = 10_000.0;
/// The book's lines for one step: two kinds of call, and each item.
const LINES: usize = Kind::VARIANTS.len() + 1;

/// For each step of difficulty, the transitions of each kind of move.
pub(super) struct Book(Vec<[Transition; LINES]>);

static BOOKS: [OnceLock<Book>; TEXTS.len()] = [const { OnceLock::new() }; _];

/// Takes a book that the build left out, and says whether `text` is one.
pub fn supply_item_book(digits: usize, text: &str) -> bool {
    Book::read(text).map(|book| BOOKS[digits.clamp(3, 5) - 3].get_or_init(|| book)).is_some()
}

fn lines_of(kind: Kind) -> std::ops::Range<usize> {
    if kind == Kind::Call { 0..2 } else { kind as usize + 1..kind as usize + 2 }
}

impl Book {
    pub fn of(rules: Rules) -> &'static Book {
        let index = rules.digits().clamp(3, 5) - 3;
        BOOKS[index].get_or_init(|| Book::read(TEXTS[index]).expect("a test reads every book"))
    }

    pub fn transitions(&self, step: u8, kind: Kind) -> &[Transition] {
        &self.0[usize::from(step)][lines_of(kind)]
    }

    /// After the header, a line names a step and a kind, then gives `step:chance` for what follows.
    fn read(text: &str) -> Option<Book> {
        let entry = |word: &str| {
            word.split_once(':')
                .and_then(|(step, parts)| Some((step.parse().ok()?, parts.parse::<f32>().ok()? / PARTS)))
        };
        let transition =
            |line: &str| line.split_whitespace().skip(2).map(entry).collect::<Option<_>>().map(Transition);
        let transitions: Vec<Transition> =
            text.strip_prefix(HEADER)?.lines().skip(1).map(transition).collect::<Option<_>>()?;
        Some(Book(transitions.as_chunks().0.to_vec())).filter(|book| book.0.len() == STEPS)
    }
}

/// The sum of the transitions seen for one line of the book.
#[derive(Clone, Copy)]
struct Samples {
    boards: u32,
    chances: [f32; STEPS],
}

/// Makes the book of typical moves for 3, 4 or 5 digits, from seeded games, and returns its text.
pub fn write_item_book(rules: Rules) -> String {
    let (games, per_step) = [(1500, 400), (500, 100), (150, 25)][rules.digits().clamp(3, 5) - 3];
    let mut samples = vec![[Samples { boards: 0, chances: [0.0; STEPS] }; LINES]; STEPS];
    let mut rng = stream(0, 0);
    for (board, unspent) in (0..games).flat_map(|_| boards_of_a_game(rules, &mut rng)) {
        let step = &mut samples[step_of(difficulty(board.weighted())).round() as usize];
        // Large boards are dear, and alike.
        let enough = per_step.min(4 + 40_000 / board.candidates().len() as u32);
        for kind in [Kind::Call].into_iter().chain(unspent) {
            let lines = &mut step[lines_of(kind)];
            let transitions =
                if lines[0].boards < enough { typical_transitions(&board, kind) } else { Vec::new() };
            for (line, transition) in lines.iter_mut().zip(transitions) {
                line.boards += 1;
                transition.0.iter().for_each(|&(step, chance)| line.chances[usize::from(step)] += chance);
            }
        }
    }
    let mut text = format!("{HEADER}\n");
    for (step, (line, &kind)) in
        (0..STEPS).cartesian_product([Kind::Call].iter().chain(Kind::VARIANTS).enumerate())
    {
        // A step that no game met borrows from the nearest that one did.
        let seen = (0..STEPS)
            .filter(|&other| samples[other][line].boards > 0)
            .min_by_key(|other| other.abs_diff(step));
        let Samples { boards, chances } = samples[seen.unwrap_or(0)][line];
        let chances = book_line(step, kind, chances.map(|sum| sum / boards as f32));
        writeln!(text, "{step} {kind} {chances}").expect("a string takes any text");
    }
    text
}

fn book_line(step: usize, kind: Kind, mut chances: [f32; STEPS]) -> String {
    // A call that misses always makes progress, so that the game ends.
    if kind == Kind::Call && step > 0 {
        chances[step - 1] += chances[step..].iter().sum::<f32>();
    }
    let kept = if kind == Kind::Call { step } else { STEPS };
    // Rounding the running sum keeps the total right.
    let sums = chances[..kept].iter().scan(0.0, |sum, chance| {
        *sum += chance * PARTS;
        Some(sum.round() as u32)
    });
    let parts = [0].into_iter().chain(sums).tuple_windows().map(|(before, after)| after - before);
    parts.enumerate().filter(|&(_, parts)| parts > 0).map(|(step, parts)| format!("{step}:{parts}")).join(" ")
}

/// The two calls, or the use of an item that helps its owner most.
fn typical_transitions(board: &Board, kind: Kind) -> Vec<Transition> {
    let transitions = moves(board, kind, Effort::UNLIMITED)
        .into_iter()
        .map(|made| made.transition(board, Effort::UNLIMITED));
    let by_mean = |a: &Transition, b: &Transition| a.mean_step().total_cmp(&b.mean_step());
    match kind {
        Kind::Call => transitions.collect(),
        Kind::Change => transitions.max_by(by_mean).into_iter().collect(),
        _ => transitions.min_by(by_mean).into_iter().collect(),
    }
}

/// The boards of one side in a game where items come at random, each with the items yet to come.
fn boards_of_a_game(rules: Rules, rng: &mut Rng) -> Vec<(Board, Vec<Kind>)> {
    let mut boards = Vec::new();
    let mut board = Board::new(rules);
    let mut items = Kind::VARIANTS[1..].to_vec();
    while !board.has_hit() && !board.candidates().is_empty() {
        boards.push((board.clone(), items.clone()));
        let made = if !items.is_empty() && rng.random_bool(0.25) {
            pick(
                &moves(
                    &board,
                    items.swap_remove(rng.random_range(0..items.len() as u32) as usize),
                    Effort::UNLIMITED,
                ),
                rng,
            )
        } else {
            Move::Ask(numeron_rules::Question::Call(super::difficulty::quick_call(
                &board.weighted().collect_vec(),
            )))
        };
        let secrets = board.weighted().map(|(code, weight)| (code, weight as f64)).collect_vec();
        board.push(made.clue(pick_weighted(&secrets, rng)));
    }
    boards
}

#[cfg(test)]
#[test]
fn the_shipped_books_are_what_the_seeded_games_give() {
    for (digits, text) in (3..).zip(TEXTS) {
        assert!(write_item_book(Rules::new(digits, 10, false).unwrap()).lines().eq(text.lines()));
        assert!(Book::read(text).is_some());
    }
}
