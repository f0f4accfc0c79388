//! `numeron course`.

use std::path::PathBuf;

use itertools::chain;
use numeron_app::local::{Contents, Target, files};
use numeron_app::{Syllabus, syllabus, text};
use numeron_engine::{Course, CourseError, Explain, StepState, Topic, say};

use super::puzzle::take_answers;
use super::saved;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::interrupt;

const MOST_BYTES: usize = 100_000;

#[derive(clap::Args)]
pub struct CourseArgs {
    #[arg(conflicts_with = "json")]
    step: Option<String>,
}

/// The course, and the file beside the saved games that keeps it.
struct Kept {
    course: Course,
    path: PathBuf,
}

impl Kept {
    fn read(context: &Context) -> Result<Kept> {
        let path = context.data_dir().map_err(Failure::Refused)?.join("course.txt");
        let bytes = if path.exists() { files::read(&path, MOST_BYTES, context.lang)? } else { Vec::new() };
        let course = String::from_utf8_lossy(&bytes).parse::<Course>();
        let unread = |error: CourseError| {
            Failure::Refused(format!("{}: {}", files::name(&path), error.explain(context.lang)))
        };
        Ok(Kept { course: course.map_err(unread)?, path })
    }

    /// Reads the course afresh, since another terminal may be at it too, and writes what `change` leaves.
    fn change<T>(context: &Context, change: impl FnOnce(&mut Course) -> T) -> Result<T> {
        let Kept { mut course, path } = Kept::read(context)?;
        let (before, result) = (course.clone(), change(&mut course));
        if course != before {
            // That makes the folder.
            context.store().map_err(Failure::Refused)?;
            Target::new(&path, Contents::Other, context.lang)?.replace(&course.to_string())?;
        }
        Ok(result)
    }
}

pub fn run(context: &Context, args: &CourseArgs) -> Result {
    match &args.step {
        Some(step) => take(context, step),
        None => context.report(&steps(context)?.1),
    }
}

/// The steps, with a context for the player's game.
fn steps(context: &Context) -> Result<(Context, Syllabus)> {
    let career = saved::read_all(context, |games| saved::career(context, games))?;
    let steps = Kept::change(context, |course| syllabus(course, &career, context.lang))?;
    Ok((context.with_rules(career.rules), steps))
}

/// Sets positions of a step, or of the `next` one, until it is passed or the user leaves.
pub fn take(context: &Context, name: &str) -> Result {
    let (lang, (context, Syllabus { next, .. })) = (context.lang, steps(context)?);
    let Some(name) = (if name == "next" { next.as_deref() } else { Some(name) }) else {
        return context.prose(&[say!(lang, "course-done")]);
    };
    let topic = Topic::named(name).ok_or_else(|| Failure::Refused(say!(lang, "course-unknown")))?;
    interrupt::end_dialogue()?;
    for count in 0.. {
        let position =
            Kept::change(&context, |course| course.position(topic, context.seed.wrapping_add(count)))?;
        let exercise = topic
            .exercise(position, context.voice())
            .ok_or_else(|| Failure::No(say!(lang, "puzzle-none")))?;
        let context = &context.with_rules(exercise.board.rules());
        let (number, title, voice) = (topic.index() + 1, topic.explain(lang), context.voice());
        let heading =
            [say!(lang, "course-step", number, title), topic.lesson(voice), voice.rules.explain(lang)];
        let rows = text::deduction::rows(exercise.board.clues(), voice);
        let heading = heading.into_iter().filter(|_| count == 0);
        context.prose(&Vec::from_iter(chain!(
            heading,
            [String::new()],
            rows,
            [exercise.question.clone()]
        )))?;
        let mut note = |is_right| {
            let now = format!("{:.0}", jiff::Timestamp::now());
            Kept::change(context, |course| course.note(topic, position, is_right, &now))
        };
        if !take_answers(context, &exercise, &mut note)? {
            break;
        }
        let step = Kept::read(context)?.course.step(topic, &[], lang);
        if step.state == StepState::Passed {
            return context.prose(&[say!(lang, "course-step-passed", title)]);
        }
        context.prose(&[say!(lang, "course-run", run = step.run, total = Course::TO_PASS)])?;
    }
    Ok(())
}
