//! `numeron split`, `numeron job` and `numeron combine`: a proof as a folder of independent jobs.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use numeron_engine::say;
use numeron_lab::players::Contender;
use numeron_rules::Spelling;
use numeron_search::{Goal, Plan, Proof};
use serde_json::json;

use super::checkpoint;
use super::limits::{Limits, Restrictions};
use super::strategy::Destination;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::files::{self, Target};
use crate::show::tally::{self, Counted};

/// The most open jobs that are named in words. JSON has them all.
const MOST_NAMED: usize = 20;

#[derive(clap::Args)]
pub struct SplitArgs {
    folder: PathBuf,
    #[arg(long, value_name = "PLAYER", default_value = "optimal")]
    strategy: String,
    #[command(flatten)]
    restrictions: Restrictions,
}

#[derive(clap::Args)]
pub struct JobArgs {
    folder: PathBuf,
    number: usize,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
pub struct CombineArgs {
    folder: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

fn list_path(folder: &Path) -> PathBuf {
    folder.join("jobs.txt")
}

fn checkpoint_path(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("{}.ckpt", index + 1))
}

/// The proof in a folder, and the options with its game.
fn open(context: &Context, folder: &Path) -> Outcome<(Proof, Context)> {
    let proof = checkpoint::read(context, &list_path(folder), Proof::read)?;
    Spelling::switch_to(proof.rules());
    let context = context.with_rules(proof.rules());
    Ok((proof, context))
}

pub fn split(context: &Context, args: &SplitArgs) -> Outcome {
    let (lang, path) = (context.lang, files::name(&args.folder));
    if list_path(&args.folder).exists() {
        return Err(Failure::Refused(say!(lang, "split-exists", path)));
    }
    let mut terms = context.terms();
    let player = Contender::named(&args.strategy, &mut terms)?;
    let proof = player
        .plan(&terms)
        .and_then(|plan| Proof::new(terms.rules, args.restrictions.goal(), plan.tree))
        .ok_or_else(|| Failure::Refused(say!(lang, "split-no-strategy")))?;
    fs::create_dir_all(&args.folder)
        .map_err(|cause| Failure::Refused(say!(lang, "file-unwritable", path, cause)))?;
    Target::new(context, &list_path(&args.folder))?.replace(&proof.text())?;
    let (jobs, total, bound) = (proof.jobs().len(), proof.best().tally().total(), proof.lower_bound());
    context.print(&json!({"jobs": jobs, "total": total, "lower_bound": bound}), || {
        vec![say!(lang, "split-done", jobs, total, path)]
    })
}

pub fn job(context: &Context, args: &JobArgs) -> Outcome {
    let (mut proof, context) = open(context, &args.folder)?;
    let (lang, number, jobs) = (context.lang, args.number, proof.jobs().len());
    if !(1..=jobs).contains(&number) {
        return Err(Failure::Refused(say!(lang, "job-unknown", number, jobs)));
    }
    let index = number - 1;
    let path = checkpoint_path(&args.folder, index);
    let saved = Target::new(&context, &path)?;
    let mut solver = checkpoint::resume(&context, &path, args.limits.equip(proof.solver(index)))?;
    let (limit, earlier_work) = (proof.jobs()[index].limit, solver.work());
    // The checkpoint is the job's only result, so the last one must be written.
    args.limits.search(&mut solver, earlier_work, Some(&saved), |solver, seconds| {
        say!(lang, "job-progress", seconds, number, bound = solver.lower_bound().unwrap_or(limit), limit)
    })??;

    proof.record(index, &solver);
    let job = &proof.jobs()[index];
    let (bound, total) = (job.lower, solver.best().map(|tree| tree.tally().total()));
    let after = job.after.map(|row| row.to_string());
    let calls = after.iter().cloned().chain([job.call.to_string()]).join(" ");
    let fields = json!({
        "job": number,
        "after": after,
        "call": job.call,
        "limit": limit,
        "lower_bound": bound,
        "total": total,
        "done": job.is_done(),
        "nodes": solver.nodes(),
        "work": solver.work(),
    });
    context.print(&fields, || {
        vec![match total {
            Some(total) => say!(lang, "job-improved", number, calls, total, limit),
            None if job.is_done() => say!(lang, "job-refuted", number, calls, limit),
            None => say!(lang, "job-open", number, calls, bound, limit),
        }]
    })
}

pub fn combine(context: &Context, args: &CombineArgs) -> Outcome {
    let (mut proof, context) = open(context, &args.folder)?;
    let (lang, jobs) = (context.lang, proof.jobs().len());
    let export = args.destination.open(&context)?;
    let (mut nodes, mut work) = (0, 0);
    for index in 0..jobs {
        let solver =
            checkpoint::resume(&context, &checkpoint_path(&args.folder, index), proof.solver(index))?;
        proof.record(index, &solver);
        nodes = solver.nodes().saturating_add(nodes);
        work = solver.work().saturating_add(work);
    }

    let (tree, bound) = (proof.best(), proof.lower_bound());
    let counted = tree.tally();
    let proven = counted.total() == u64::from(bound);
    let open = proof.jobs().iter().positions(|job| !job.is_done()).map(|index| index + 1).collect_vec();
    let fields = json!({
        "proven": proven,
        "lower_bound": bound,
        "nodes": nodes,
        "work": work,
        "jobs": jobs,
        "open": open,
    });
    let mut lines = tally::lines(&counted, Counted::EverySecret, lang);
    if proven {
        lines.push(say!(lang, "solve-proven", nodes));
    } else {
        let first = open.iter().take(MOST_NAMED).join(" ");
        lines.push(say!(lang, "solve-unproven", bound, nodes));
        lines.push(say!(lang, "combine-open", open = open.len(), jobs, first));
    }
    let written = export.write(&Plan { tree, proven: proven && proof.goal() == Goal::default() });
    context.print(&tally::json(&counted, Counted::EverySecret, fields), || lines).and(written)
}
