//! Exercises in the use of items, and in calling after the opponent's.

use itertools::Itertools;
use numeron_rules::{Board, Class, Clue, Code, Item, Kit, Question, Symbol, TurnStep};

use super::calling::MOST_ROWS;
use super::exercise::{Answers, Exercise, Offer};
use crate::coach::puzzle::force::narrowed;
use crate::coach::puzzle::secret::any_row;
use crate::coach::puzzle::{Difficulty, listed};
use crate::coach::review::fault::item_of;
use crate::play::analysis::Analyst;
use crate::play::effort::Effort;
use crate::play::memo::total_weight;
use crate::play::position::Position;
use crate::play::random::{Rng, any_code, pick};
use crate::say;
use crate::text::{Voice, percent};

const MOST_TRIES: usize = 2000;
/// The most positions that the item search is asked about.
const MOST_SEARCHED: usize = 60;
/// By difficulty, the least chance to win by which the right time differs from the wrong one.
const MARGINS: [f64; 3] = [0.08, 0.05, 0.03];

/// A few candidates, and the digit to ask TARGET about.
pub(super) fn aim(difficulty: Difficulty, voice: Voice, rng: &mut Rng) -> Option<Exercise> {
    let sizes = &[3..=4, 5..=7, 8..=12][difficulty as usize];
    (0..MOST_TRIES).find_map(|_| {
        let board = narrowed(voice.rules, *sizes.end(), rng)?;
        let (candidates, count) = (board.candidates(), board.candidates().len());
        // The pairs of candidates that its answer would not tell apart.
        let alike = |digit: u8| {
            let answer = |&code: &Code| Question::Target(digit).answer(code);
            candidates
                .iter()
                .map(|one| candidates.iter().filter(|&other| answer(other) == answer(one)).count())
                .sum()
        };
        let pairs: Vec<usize> = (0..voice.rules.symbols() as u8).map(alike).collect();
        let (best, least) = (pairs.iter().position_min()?, *pairs.iter().min()?);
        let is_good = |own: usize| 10 * own <= 11 * least;
        let suits = sizes.contains(&count) && board.clues().len() <= MOST_ROWS;
        (suits && pairs.iter().filter(|&&own| is_good(own)).count() <= 2).then_some(())?;
        let name = |digit: usize| voice.spell(Symbol(digit as u8)).to_string();
        let mean = |digit: usize| format!("{:.1}", pairs[digit] as f64 / count as f64);
        let leaves = |digit| say!(voice, "exercise-aim-leaves", digit = name(digit), mean = mean(digit));
        let offer = |digit| Offer {
            answer: name(digit),
            label: name(digit),
            objection: (!is_good(pairs[digit]))
                .then(|| say!(voice, "exercise-aim-again", leaves = leaves(digit))),
        };
        Some(Exercise {
            question: say!(voice, "exercise-aim", codes = listed(&voice.rules.spell_all(candidates))),
            steps: Vec::new(),
            hint: Some(say!(voice, "exercise-aim-hint")),
            solution: vec![leaves(best)],
            answers: Answers::OneOf((0..pairs.len()).map(offer).collect()),
            board: board.clone(),
        })
    })
}

/// A board after so many calls at a random secret, each of which could have hit.
fn after_calls(count: usize, voice: Voice, rng: &mut Rng) -> Option<Board> {
    let (secret, mut board) = (any_code(voice.rules, rng), Board::new(voice.rules));
    for _ in 0..count {
        board.push(Question::Call(pick(board.candidates(), rng)).answer(secret));
    }
    (!board.has_hit()).then_some(board)
}

/// A race in which one item may be used now or kept. It is most often right to use it if `leans_to_use`, and
/// to keep it if not, but the step's name must not give the answer away.
pub(super) fn timing(
    leans_to_use: bool,
    difficulty: Difficulty,
    voice: Voice,
    rng: &mut Rng,
) -> Option<Exercise> {
    let (is_due, mut analyst) = (leans_to_use == pick(&[true, true, false], rng), Analyst::default());
    (0..MOST_SEARCHED).find_map(|_| {
        let (item, calls) =
            (pick(&[Item::Double, Item::Shuffle], rng), pick(&[1, 2], rng) + 2 * usize::from(is_due));
        let mine = after_calls(calls + usize::from(item.is_defence()), voice, rng)?;
        let theirs = after_calls(calls, voice, rng)?;
        let position = Position::new(&mine, &theirs).with_kits(Kit::from_iter([item]), Kit::default());
        let position = if item.is_defence() { position.at(TurnStep::Defend) } else { position };
        let rated = analyst.by_chance(&position, 1, &[], Effort::of_request(voice.rules)).top;
        let chance =
            |uses: bool| Some(rated.iter().find(|(choice, _)| item_of(*choice).is_some() == uses)?.1.chance);
        (chance(is_due)? - chance(!is_due)? >= MARGINS[difficulty as usize]).then_some(())?;

        let (own, their, title) = (mine.candidates().len(), theirs.candidates().len(), item.title());
        let figures = say!(
            voice,
            "exercise-timing-figures",
            used = percent(chance(true)?),
            kept = percent(chance(false)?)
        );
        let offer = |uses: bool, answer: &str, label| Offer {
            answer: answer.to_owned(),
            label,
            objection: (uses != is_due).then(|| figures.clone()),
        };
        Some(Exercise {
            question: match item.is_defence() {
                true => say!(voice, "exercise-defend", own, their, item = title),
                false => say!(voice, "exercise-attack", own, their, item = title),
            },
            steps: Vec::new(),
            hint: Some(say!(voice, "exercise-timing-hint")),
            answers: Answers::OneOf(vec![
                offer(true, "use", say!(voice, "exercise-use", item = title)),
                offer(false, "keep", say!(voice, "exercise-keep")),
            ]),
            solution: vec![figures],
            board: mine.clone(),
        })
    })
}

/// A few candidates after a CHANGE, of which some are likelier than others.
pub(super) fn likeliest(difficulty: Difficulty, voice: Voice, rng: &mut Rng) -> Option<Exercise> {
    let (rules, sizes) = (voice.rules, &[2..=3, 4..=5, 6..=8][difficulty as usize]);
    (0..MOST_TRIES).find_map(|_| {
        let mut board =
            narrowed(rules, *sizes.end(), rng).filter(|board| board.clues().len() + 2 <= MOST_ROWS)?;
        let (before, position) =
            (board.candidates().to_vec(), pick(&(0..rules.digits() as u8).collect_vec(), rng));
        let old = pick(&before, rng);
        let change = Clue::Change { position, class: Class::of(old.digit(position.into())) };
        board.push(change);
        board.push(any_row(rules, pick(&change.successors(rules, old), rng), |_| true, rng)?);
        let (count, most) = (board.candidates().len(), board.weighted().map(|(_, weight)| weight).max()?);
        let judged = board.clone();
        let is_likely = move |code: Code| 10 * judged.weight_of(code) >= 8 * most;
        let likely = board.candidates().iter().filter(|&&code| is_likely(code)).count();
        (sizes.contains(&count) && 2 * likely <= count).then_some(())?;

        let judged = board.clone();
        let odds = move |code: Code| {
            let chance = percent(judged.weight_of(code) as f64 / total_weight(&judged));
            say!(voice, "exercise-odds", code = voice.spell(code), chance)
        };
        let [before, codes] = [&before, board.candidates()].map(|codes| listed(&rules.spell_all(codes)));
        Some(Exercise {
            question: say!(voice, "exercise-likeliest", before, codes),
            steps: Vec::new(),
            hint: Some(say!(voice, "exercise-likeliest-hint")),
            solution: board.candidates().iter().map(|&code| odds(code)).collect(),
            answers: Answers::Code(Box::new(move |code| {
                (!is_likely(code)).then(|| say!(voice, "exercise-likelier", odds = odds(code)).into())
            })),
            board,
        })
    })
}
