//! `numeron progress` and `numeron tips`.

use itertools::Itertools;
use numeron_app::text::table;
use numeron_app::{Source, progress, review};
use numeron_engine::{Analyst, Drill, Tip, say};

use super::saved;
use crate::context::Context;
use crate::failure::{Failure, Result, tell};
use crate::input::{self, Word};
use crate::interrupt;
use crate::walk::Walk;
use crate::watcher::Meter;

#[derive(clap::Args)]
pub struct ProgressArgs {
    #[arg(long, conflicts_with = "json")]
    drill: bool,
}

pub fn run(context: &Context, args: &ProgressArgs) -> Result {
    let form = saved::read_all(context, |games| {
        let meter = Meter::new(None);
        progress(games, context.lang, &mut Analyst::default(), |done, total| {
            meter.show(done, total);
            true
        })
    })?;
    if !args.drill {
        return context.report(&form).and_then(|()| super::predictability::tell(context));
    }
    if form.progress.drills.is_empty() {
        return context.prose(&[say!(context.lang, "drill-none")]);
    }
    interrupt::end_dialogue()?;
    let mut analyst = Analyst::default();
    for drill in &form.progress.drills {
        if !practise(context, &mut analyst, drill)? {
            return Ok(());
        }
    }
    context.prose(&[say!(context.lang, "drill-end")])
}

/// Asks for a better choice until one comes or the user gives up. False if the user leaves.
fn practise(context: &Context, analyst: &mut Analyst, drill: &Drill) -> Result<bool> {
    let (lang, (_, record)) = (context.lang, saved::load(context, Some(drill.game), false)?);
    let context = &context.with_rules(record.rules());
    let source = Source { record: Some(record), ..Source::default() };
    let walk = Walk::new(&review(&source, &context.client(), analyst, |_| true)?);
    context.prose(&walk.question(drill.index).map_err(Failure::Refused)?)?;
    while let Some(line) = input::ask(context, &say!(lang, "drill-prompt"))? {
        let (is_done, lines) = match Word::starting(&line) {
            Some((Word::Answer, _)) => (true, walk.page(drill.index).map_err(Failure::Refused)?),
            _ if line.trim().is_empty() => return Ok(true),
            _ => match walk.retry(analyst, drill.index, &line) {
                Ok(verdict) => verdict,
                Err(message) => {
                    tell(&message);
                    continue;
                }
            },
        };
        context.prose(&lines)?;
        if is_done {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn tips(context: &Context) -> Result {
    let (lang, mut analyst) = (context.lang, Analyst::default());
    let tips = (0..).map_while(|index| Tip::of(&mut analyst, index, context.voice())).collect_vec();
    if tips.is_empty() {
        return Err(Failure::Refused(say!(lang, "no-book")));
    }
    let lines = |tip: &Tip| {
        let rows = [tip.headings.clone()].into_iter().chain(tip.rows.iter().cloned());
        [vec![tip.title.clone(), tip.sentence.clone()], table("<<<<", rows)].concat()
    };
    context.print(&serde_json::json!({"tips": tips}), || {
        tips.iter().map(lines).collect_vec().join(&String::new())
    })
}
