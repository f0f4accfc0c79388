//! `numeron progress` and `numeron tips`.

use itertools::Itertools;
use numeron_app::progress;
use numeron_app::text::table;
use numeron_engine::{Analyst, Tip, say};

use super::history::offset_at;
use super::{course, saved};
use crate::context::Context;
use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct ProgressArgs {
    #[arg(long, conflicts_with = "json")]
    drill: bool,
}

pub fn run(context: &Context, args: &ProgressArgs) -> Result {
    if args.drill {
        return course::take(context, "next");
    }
    context.report(&saved::read_all(context, |games| {
        let career = saved::career(context, games)?;
        progress(games, &career, &offset_at(), context.lang)
    })?)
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
