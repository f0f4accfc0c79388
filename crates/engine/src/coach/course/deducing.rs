//! Exercises in finding a code from its clues.

use itertools::Itertools;
use numeron_rules::{Board, Class, Clue, Question, Rules};
use numeron_search::ranked;

use super::exercise::Exercise;
use super::topic::{Subject, Topic};
use crate::coach::deduction::search::{progress, techniques};
use crate::coach::deduction::technique::{Technique, Tier};
use crate::coach::puzzle::force::narrowed;
use crate::coach::puzzle::secret::{any_row, lean_rows, needs_one_supposition};
use crate::coach::puzzle::{Difficulty, Puzzle, PuzzleKind, listed};
use crate::play::random::{Rng, any_code, pick};
use crate::say;
use crate::text::Voice;

/// The most positions that are made in search of some that use a technique.
const MOST_TRIES: usize = 400;
/// So many of those are compared, and the difficulty picks among them.
const COMPARED: usize = 3;

/// A secret whose deduction uses `technique`, and as little as may be from later in the course.
pub(super) fn secret(
    technique: Technique,
    difficulty: Difficulty,
    voice: Voice,
    rng: &mut Rng,
) -> Option<Exercise> {
    let place = |technique| Topic(Subject::Uses(technique)).index();
    let rated = |board: Board| {
        let used = techniques(&board);
        let later = used.iter().filter(|&&other| place(other) > place(technique)).count();
        (board.candidates().len() == 1 && used.contains(&technique) && !used.contains(&Technique::Cases))
            .then_some((board, used.len() + 2 * later))
    };
    let found = (0..MOST_TRIES).filter_map(|_| rated(clues_for(technique, voice.rules, rng)?)).take(COMPARED);
    let found = ranked(found, |&(_, burden)| burden as i64);
    let (board, _) = found.get(difficulty as usize).or(found.last())?;
    Some(Exercise::of(Puzzle::of(board, PuzzleKind::Secret, difficulty, board.candidates()), voice.lang))
}

/// Clues that need nothing harder than `technique`, and may need that.
fn clues_for(technique: Technique, rules: Rules, rng: &mut Rng) -> Option<Board> {
    let tier = match technique {
        Technique::Comparison | Technique::Landing | Technique::Reserved => Tier::Combining,
        Technique::EitherWay | Technique::Overlap | Technique::Supposition => Tier::Interlocking,
        _ => Tier::Reading,
    };
    let old = any_code(rules, rng);
    let (item, item_at) = match technique {
        Technique::Item => {
            let asked = pick(&[Question::HighLow, Question::Slash, Question::Target(old.digit(0))], rng);
            (Some(asked.answer(old)), 0)
        }
        Technique::OldSecret => {
            let position = pick(&(0..rules.digits() as u8).collect_vec(), rng);
            (Some(Clue::Change { position, class: Class::of(old.digit(position.into())) }), rules.digits())
        }
        _ => (None, 0),
    };
    let moved = item.filter(|item| item.moves_secret()).map(|item| item.successors(rules, old));
    let new = moved.map_or(old, |successors| pick(&successors, rng));
    let draw = |at: usize, rng: &mut Rng| {
        item.filter(|_| at == item_at)
            .or_else(|| any_row(rules, if at < item_at { old } else { new }, |_| true, rng))
    };
    let is_fair = |rows: &[Clue]| {
        progress(rules, rows, tier).is_solved
            || technique == Technique::Supposition && needs_one_supposition(rules, rows)
    };
    Some(Board::with_clues(rules, lean_rows(rules, tier, &draw, &is_fair, rng)?))
}

/// Rows that a few codes fit, of which any will do.
pub(super) fn any_fit(difficulty: Difficulty, voice: Voice, rng: &mut Rng) -> Option<Exercise> {
    let (rows, most) = [(2, 24), (3, 10), (4, 5)][difficulty as usize];
    let suits = |board: &Board| board.clues().len() == rows && board.candidates().len() > 1;
    let board = (0..MOST_TRIES).find_map(|_| narrowed(voice.rules, most, rng).filter(suits))?;
    let puzzle = Puzzle::of(&board, PuzzleKind::Secret, difficulty, board.candidates());
    let codes = say!(voice, "puzzle-candidates", codes = listed(&puzzle.candidates));
    Some(Exercise {
        question: say!(voice, "exercise-fit"),
        hint: Some(codes.clone()),
        solution: vec![codes],
        ..Exercise::of(puzzle, voice.lang)
    })
}
