//! `numeron puzzle`.

use clap::value_parser;
use itertools::chain;
use numeron_engine::{Difficulty, Explain, Language, Lock, Puzzle, PuzzleKind, say};
use serde_json::json;

use crate::args::one_of;
use crate::context::{Context, print_prose};
use crate::failure::{Failure, Outcome};
use crate::input::{self, Word};
use crate::{interrupt, show};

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
    #[arg(long, value_name = "N", requires = "lock", value_parser = value_parser!(u16).range(1..=1000))]
    count: Option<u16>,
}

pub fn run(context: &Context, args: &PuzzleArgs) -> Outcome {
    let lang = context.lang;
    let today = jiff::Zoned::now().date();
    let seed = if args.daily {
        Puzzle::daily_seed(today.year() as u16, today.month() as u8, today.day() as u8)
    } else {
        context.seed
    };
    if args.lock {
        return print_locks(context, args, seed);
    }
    let puzzle = Puzzle::new(context.rules, args.kind, args.difficulty, seed)
        .ok_or_else(|| Failure::No(say!(lang, "puzzle-none")))?;
    let title =
        if args.daily { say!(lang, "puzzle-daily", date = today) } else { say!(lang, "puzzle-seeded", seed) };
    let rows = show::deduction::rows(&puzzle.rows, lang);
    context.print(&puzzle, || {
        chain!([title, context.rules.explain(lang)], rows, [puzzle.explain(lang)]).collect()
    })?;
    if context.json { Ok(()) } else { take_answers(context, &puzzle) }
}

fn take_answers(context: &Context, puzzle: &Puzzle) -> Outcome {
    let lang = context.lang;
    let mut hints = hints(puzzle, lang).into_iter();
    // A script means what it says, but a person may have mistyped.
    let mut asks_first = input::is_interactive(context);
    interrupt::end_dialogue()?;
    while let Some(line) = input::ask(context, &say!(lang, "puzzle-prompt"))? {
        let objection = context
            .rules
            .parse_code(&line)
            .map_or_else(|error| Some(error.explain(lang)), |code| puzzle.objection(code, lang));
        print_prose(&match (Word::starting(&line), objection) {
            (Some((Word::Answer, _)), _) if std::mem::take(&mut asks_first) => {
                vec![say!(lang, "puzzle-confirm")]
            }
            (Some((Word::Answer, _)), _) => return print_prose(&puzzle.solution(lang)),
            (Some((Word::Hint, _)), _) => {
                hints.next().unwrap_or_else(|| vec![say!(lang, "puzzle-no-more-hints")])
            }
            (_, Some(objection)) => vec![objection],
            (_, None) => {
                return print_prose(&[vec![say!(lang, "puzzle-right")], puzzle.solution(lang)].concat());
            }
        })?;
    }
    Ok(())
}

/// The lines of each hint: every step, and then the candidates where a call must tell them apart.
fn hints(puzzle: &Puzzle, lang: Language) -> Vec<Vec<String>> {
    let steps = puzzle.deduction(lang).steps;
    let steps =
        steps.iter().zip(1..).map(|(step, number)| show::deduction::step(step, number, lang).to_vec());
    steps.chain((puzzle.kind == PuzzleKind::Force).then(|| vec![puzzle.hint(lang)])).collect()
}

/// A sheet of locks, with the answer key at its foot.
fn print_locks(context: &Context, args: &PuzzleArgs, seed: u64) -> Outcome {
    let (rules, lang) = (context.rules_fitting([], args.secret.as_deref())?, context.lang);
    let secret =
        args.secret.as_ref().map(|text| context.read(text, |text| rules.parse_code(text))).transpose()?;
    let locks: Vec<Lock> = Lock::series(rules, secret, seed).take(args.count.unwrap_or(1).into()).collect();
    let words = |lock: &Lock| Vec::from_iter(lock.rows.iter().map(|row| Lock::words(rules, row.reply, lang)));
    let rows = |lock: &Lock| Vec::from_iter(lock.rows.iter().map(|row| row.to_string()));
    let puzzles =
        locks.iter().map(|lock| json!({"rows": rows(lock), "words": words(lock), "secret": lock.secret}));
    context.print(&json!({"rules": rules, "puzzles": Vec::from_iter(puzzles)}), || {
        let numbered = || {
            locks.iter().zip(1..).map(|(lock, number): (_, u16)| (lock, say!(lang, "lock-number", number)))
        };
        let puzzles = numbered().flat_map(|(lock, title)| {
            let clues =
                lock.rows.iter().zip(words(lock)).map(|(row, words)| vec![row.call.to_string(), words]);
            chain!([String::new(), title], show::table("<<", clues))
        });
        let key = show::table("<<", numbered().map(|(lock, title)| vec![title, lock.secret.to_string()]));
        let fold = [String::new(), "- ".repeat(30).trim_end().to_owned(), say!(lang, "lock-key")];
        chain!([say!(lang, "lock-title", seed), rules.explain(lang)], puzzles, fold, key).collect()
    })
}
