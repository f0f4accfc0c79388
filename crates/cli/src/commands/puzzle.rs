//! `numeron puzzle`.

use itertools::{Itertools, chain};
use numeron_app::{MakeLocks, locks, text};
use numeron_engine::{Difficulty, Exercise, Explain, Puzzle, PuzzleKind, say};

use crate::args::one_of;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::input::{self, Word};
use crate::interrupt;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[arg(long, default_value = "secret", value_parser = one_of(&[PuzzleKind::Secret, PuzzleKind::Force]))]
    kind: PuzzleKind,
    #[arg(long, default_value = "medium", value_parser = one_of(&[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]))]
    difficulty: Difficulty,
    #[arg(long)]
    daily: bool,
    #[arg(long, conflicts_with_all = ["kind", "difficulty"])]
    lock: bool,
    #[arg(long, value_name = "CODE", requires = "lock")]
    secret: Option<String>,
    #[arg(long, value_name = "N", requires = "lock")]
    count: Option<usize>,
}

pub fn run(context: &Context, args: &PuzzleArgs) -> Result {
    let lang = context.lang;
    let today = jiff::Zoned::now().date();
    let seed = if args.daily {
        Puzzle::daily_seed(today.year() as u16, today.month() as u8, today.day() as u8)
    } else {
        context.seed
    };
    if args.lock {
        let (rules, count, secret) = (context.options.clone(), args.count.unwrap_or(1), args.secret.clone());
        let locks = locks(&MakeLocks { rules, count, seed, secret }, &context.client())?;
        return context.with_rules(locks.voice.rules).report(&locks);
    }
    let puzzle = Puzzle::new(context.rules, args.kind, args.difficulty, seed)
        .ok_or_else(|| Failure::No(say!(lang, "puzzle-none")))?;
    let title =
        if args.daily { say!(lang, "puzzle-daily", date = today) } else { say!(lang, "puzzle-seeded", seed) };
    let rows = text::deduction::rows(puzzle.board().clues(), context.voice());
    context.print(&puzzle, || {
        chain!([title, context.rules.explain(lang)], rows, [puzzle.explain(lang)]).collect()
    })?;
    if context.json {
        return Ok(());
    }
    interrupt::end_dialogue()?;
    take_answers(context, &Exercise::of(puzzle, lang), &mut |_| Ok(())).map(drop)
}

/// Asks until the answer is found or shown. `note` hears whether each try was right, and takes help for a wrong
/// one. False if the user leaves.
pub fn take_answers(
    context: &Context,
    exercise: &Exercise,
    note: &mut dyn FnMut(bool) -> Result,
) -> Result<bool> {
    let (lang, voice) = (context.lang, context.voice());
    let steps = exercise
        .steps
        .iter()
        .zip(1..)
        .map(|(step, number)| text::deduction::step(step, number, voice).to_vec());
    let mut hints = steps.chain(exercise.hint.clone().map(|hint| vec![hint]));
    let prompt = match exercise.options().iter().map(|(answer, _)| answer).join("/") {
        options if options.is_empty() => say!(lang, "puzzle-prompt"),
        options => say!(lang, "puzzle-choice-prompt", options),
    };
    // A script means what it says, but a person may have mistyped.
    let mut asks_first = input::is_interactive(context);
    while let Some(line) = input::ask(context, &prompt)? {
        let (is_right, is_over, lines) = match (Word::starting(&line), exercise.check(&line)) {
            (Some((Word::Answer, _)), _) if std::mem::take(&mut asks_first) => {
                (None, false, vec![say!(lang, "puzzle-confirm")])
            }
            (Some((Word::Answer, _)), _) => (Some(false), true, exercise.solution.clone()),
            (Some((Word::Hint, _)), _) => {
                (Some(false), false, hints.next().unwrap_or_else(|| vec![say!(lang, "puzzle-no-more-hints")]))
            }
            (_, Err(error)) => (None, false, vec![error.explain(voice)]),
            (_, Ok(Some(objection))) => (Some(false), false, vec![objection.sentence]),
            (_, Ok(None)) => {
                (Some(true), true, [&[say!(lang, "puzzle-right")], &exercise.solution[..]].concat())
            }
        };
        is_right.map_or(Ok(()), &mut *note)?;
        context.prose(&lines)?;
        if is_over {
            return Ok(true);
        }
    }
    Ok(false)
}
