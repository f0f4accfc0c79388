//! Clues that contradict each other, and the ways to mend them.

use itertools::Itertools;
use numeron_rules::{Board, Clue, Spelt};
use numeron_search::ranked;
use serde::Serialize;
use serde::ser::SerializeStruct;

use super::effort::Effort;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// Another answer in one row, with which all rows agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The index of the clue, from 0.
    pub index: usize,
    /// The clue as it would stand.
    pub clue: Spelt<Clue>,
    /// The candidates that all rows would then leave.
    pub remaining: usize,
}

impl Serialize for Repair {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Repair", 4)?;
        fields.serialize_field("row", &(self.index + 1))?;
        fields.serialize_field("reply", &self.clue.answer_text())?;
        fields.serialize_field("clue", &self.clue)?;
        fields.serialize_field("remaining", &self.remaining)?;
        fields.end()
    }
}

/// What is wrong with a board that has no candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Conflict {
    /// The numbers, from 1, of a smallest set of rows that no secret fits. Among hundreds of rows
    /// it may only be a set from which none can be left out.
    #[serde(rename = "conflict")]
    pub rows: Vec<usize>,
    /// Every change of a single answer that mends the board.
    pub repairs: Vec<Repair>,
}

impl Conflict {
    /// The conflict, if the board has one.
    pub fn of(board: &Board) -> Option<Conflict> {
        let first_empty = board.remaining().iter().position(|&left| left == 0)?;
        let start = Board::new(board.rules());
        let clues = board.clues();
        let irreducible = irreducible(&start, &clues[..=first_empty]);
        let mut work = Effort::CONFLICT_CANDIDATES;
        let smaller =
            (1..irreducible.len()).find_map(|size| conflict_of_size(&start, clues, 0, size, &mut work));
        let suspects = ranked(smaller.unwrap_or(irreducible), |&index| index as i64);
        let rows = suspects.iter().map(|index| index + 1).collect();
        Some(Conflict { rows, repairs: repairs(start, clues, &suspects) })
    }

    /// The rows of `board` that conflict, and the repairs numbered from 1, a line for each.
    pub fn details(&self, board: &Board, lang: Language) -> Vec<String> {
        let voice = Voice { lang, rules: board.rules() };
        let row = |&row: &usize| {
            format!("  {}", say!(voice, "numbered-row", row, clue = voice.spell(board.clues()[row - 1])))
        };
        let repair = |(repair, number): (&Repair, u32)| format!("  [{number}] {}", repair.explain(voice));
        let heading = if self.repairs.is_empty() {
            say!(voice, "repairs-none")
        } else {
            say!(voice, "repairs-heading")
        };
        self.rows.iter().map(row).chain([heading]).chain(self.repairs.iter().zip(1..).map(repair)).collect()
    }
}

impl Explain<Voice> for Conflict {
    fn explain(&self, voice: Voice) -> String {
        say!(voice, "conflict", rows = self.rows.iter().join(", "))
    }
}

impl Explain<Voice> for Repair {
    fn explain(&self, voice: Voice) -> String {
        say!(voice, "repair", row = self.index + 1, clue = self.clue, count = self.remaining)
    }
}

/// The board after more clues, unless they leave no candidate.
fn extended(board: &Board, clues: impl IntoIterator<Item = Clue>) -> Option<Board> {
    clues.into_iter().try_fold(board.clone(), |mut board, clue| {
        board.push(clue);
        (!board.candidates().is_empty()).then_some(board)
    })
}

/// Answers that conflict, and of which none can be left out. Each is the last of the shortest run
/// of first answers that conflicts with those found before it.
fn irreducible(start: &Board, clues: &[Clue]) -> Vec<usize> {
    let mut needed = Vec::new();
    let mut runs = (0..clues.len()).collect_vec();
    loop {
        let agrees = |&run: &usize| {
            let counts =
                |&index: &usize| index < run || needed.contains(&index) || clues[index].question().is_none();
            extended(start, (0..clues.len()).filter(counts).map(|index| clues[index])).is_some()
        };
        let Some(last) = runs.partition_point(agrees).checked_sub(1) else { break };
        needed.push(last);
        runs.truncate(last + 1);
    }
    if needed.is_empty() { vec![clues.len() - 1] } else { needed }
}

/// Tries every `size` answers from index `from` on. A defence item always counts, since it says
/// which secret the later answers speak of.
fn conflict_of_size(
    board: &Board,
    clues: &[Clue],
    from: usize,
    size: usize,
    work: &mut usize,
) -> Option<Vec<usize>> {
    for (index, &clue) in clues.iter().enumerate().skip(from) {
        let is_defence = clue.question().is_none();
        if size == 0 && !is_defence {
            continue;
        }
        // Weights make sifting some ten times as slow, and a defence item is slower again.
        let pace = if is_defence {
            100
        } else if board.is_uniform() {
            1
        } else {
            10
        };
        *work = work.checked_sub(pace * board.candidates().len() + 200)?;
        let next = extended(board, [clue]);
        if is_defence {
            return next
                .map_or(Some(Vec::new()), |next| conflict_of_size(&next, clues, index + 1, size, work));
        }
        if let Some(rest) =
            next.map_or(Some(Vec::new()), |next| conflict_of_size(&next, clues, index + 1, size - 1, work))
        {
            return Some([vec![index], rest].concat());
        }
    }
    None
}

/// A change outside a conflict would leave it standing, so only its rows are `suspects`.
fn repairs(mut before: Board, clues: &[Clue], suspects: &[usize]) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for (index, &given) in clues.iter().enumerate() {
        let later = &clues[index + 1..];
        let answers = given
            .question()
            .filter(|_| suspects.contains(&index))
            .map(|question| question.answers(before.rules()));
        // A hit would have ended the game, so only the last row can have been one.
        for clue in answers
            .into_iter()
            .flatten()
            .filter(|&clue| clue != given && (later.is_empty() || !clue.is_hit()))
        {
            let mended = extended(&before, [clue].into_iter().chain(later.iter().copied()));
            repairs.extend(mended.map(|board| Repair {
                index,
                clue: board.rules().spell(clue),
                remaining: board.candidates().len(),
            }));
        }
        before.push(given);
    }
    repairs
}

#[cfg(test)]
mod tests {
    use numeron_rules::{Row, Rules};

    use super::*;
    use crate::play::random::{any_code, pick, stream};

    #[test]
    fn conflicts_are_smallest_and_repairs_are_complete() {
        let rules = Rules::default();
        let mut rng = stream(1, 0);
        let mut conflicts = 0;
        for round in 0..60 {
            let secret = any_code(rules, &mut rng);
            let mut clues: Vec<Clue> =
                (0..6).map(|_| Row::scored(any_code(rules, &mut rng), secret).into()).collect();
            clues[round % 6] = pick(&clues[round % 6].question().unwrap().answers(rules)[..7], &mut rng);
            if round % 3 == 0 {
                clues.insert(2, Clue::Shuffle);
            }
            let fails = |clues: Vec<Clue>| Board::with_clues(rules, clues).candidates().is_empty();
            let Some(conflict) = Conflict::of(&Board::with_clues(rules, clues.clone())) else { continue };
            let only = |rows: &[usize]| {
                clues
                    .iter()
                    .zip(1..)
                    .filter(|(clue, row)| rows.contains(row) || **clue == Clue::Shuffle)
                    .map(|(&clue, _)| clue)
                    .collect()
            };
            assert!(fails(only(&conflict.rows)));
            assert!((1..=clues.len()).combinations(conflict.rows.len() - 1).all(|rows| !fails(only(&rows))));

            let changes = (0..clues.len()).flat_map(|index| {
                clues[index]
                    .question()
                    .into_iter()
                    .flat_map(|question| question.answers(rules))
                    .map(move |clue| (index, clue))
            });
            let mends = changes.filter(|&(index, clue)| {
                (!clue.is_hit() || index + 1 == clues.len())
                    && !fails([&clues[..index], &[clue], &clues[index + 1..]].concat())
            });
            assert_eq!(
                conflict.repairs.iter().map(|repair| (repair.index, *repair.clue)).collect_vec(),
                mends.collect_vec()
            );
            conflicts += 1;
        }
        assert!(conflicts > 30);
    }
}
