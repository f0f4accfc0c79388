//! `numeron puzzle`.

use numeron_engine::{Difficulty, Explain, Puzzle, PuzzleKind, say};

use crate::args::one_of;
use crate::context::{Context, print_prose};
use crate::failure::{Failure, Outcome};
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
}

pub fn run(context: &Context, args: &PuzzleArgs) -> Outcome {
    let lang = context.lang;
    let today = jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date();
    let seed = if args.daily {
        Puzzle::daily_seed(today.year() as u16, today.month() as u8, today.day() as u8)
    } else {
        context.seed
    };
    let puzzle = Puzzle::new(context.rules, args.kind, args.difficulty, seed)
        .ok_or_else(|| Failure::No(say!(lang, "puzzle-none")))?;
    let title =
        if args.daily { say!(lang, "puzzle-daily", date = today) } else { say!(lang, "puzzle-seeded", seed) };
    let rows = puzzle.rows.iter().map(|row| format!("  {}", row.explain(lang)));
    context.print(&puzzle, || {
        [title, context.rules.explain(lang)].into_iter().chain(rows).chain([puzzle.explain(lang)]).collect()
    })?;
    if context.json {
        return Ok(());
    }
    interrupt::end_dialogue()?;
    while let Some(line) = input::ask(context, &say!(lang, "puzzle-prompt"))? {
        let objection = context
            .rules
            .parse_code(&line)
            .map_or_else(|error| Some(error.explain(lang)), |code| puzzle.objection(code, lang));
        match (Word::starting(&line), objection) {
            (Some((Word::Answer, _)), _) => return print_prose(&puzzle.solution(lang)),
            (Some((Word::Hint, _)), _) => print_prose(&[puzzle.hint(lang)])?,
            (_, Some(objection)) => print_prose(&[objection])?,
            (_, None) => {
                return print_prose(&[vec![say!(lang, "puzzle-right")], puzzle.solution(lang)].concat());
            }
        }
    }
    Ok(())
}
