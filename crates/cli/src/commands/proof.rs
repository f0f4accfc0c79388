//! `numeron split`, `numeron job` and `numeron combine`: a proof as a folder of independent jobs.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use numeron_app::local::{
    Contender, Contents, Restrictions, Target, Watcher, checkpoint, files, rules_for_players,
};
use numeron_app::text::solving::restrictions;
use numeron_engine::{Language, say};
use numeron_search::{Calls, Goal, Plan, Proof};
use serde_json::json;

use super::limits::{LimitOptions, RestrictionOptions};
use super::strategy::{OutOptions, print_tally};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::watcher::Meter;

/// The most open jobs that are named in words. JSON has them all.
const MOST_NAMED: usize = 20;

#[derive(clap::Args)]
pub struct SplitArgs {
    folder: PathBuf,
    #[arg(long, value_name = "PLAYER", default_value = "optimal")]
    strategy: String,
    #[command(flatten)]
    restrictions: RestrictionOptions,
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["strategy", "max_calls", "possible_only"])]
    job: Option<usize>,
    #[arg(long, value_name = "JOBS", default_value = "100", requires = "job")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=10_000))]
    into: u32,
}

#[derive(clap::Args)]
pub struct JobArgs {
    folder: PathBuf,
    number: usize,
    #[command(flatten)]
    limits: LimitOptions,
}

#[derive(clap::Args)]
pub struct CombineArgs {
    folder: PathBuf,
    #[command(flatten)]
    out: OutOptions,
}

fn list_path(folder: &Path) -> PathBuf {
    folder.join("jobs.txt")
}

fn checkpoint_path(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("{}.ckpt", index + 1))
}

/// The proof in a folder, and the options with its game.
fn open(context: &Context, folder: &Path) -> Result<(Proof, Context)> {
    let proof = checkpoint::read(&list_path(folder), context.lang, Proof::read)?;
    let context = context.opening(proof.rules())?;
    Ok((proof, context))
}

/// The index of a job that a user has named.
fn index_of(number: usize, proof: &Proof, lang: Language) -> Result<usize> {
    let jobs = proof.jobs().len();
    let index = number.checked_sub(1).filter(|&index| index < jobs);
    index.ok_or_else(|| Failure::Refused(say!(lang, "job-unknown", number, jobs)))
}

/// Takes in every checkpoint, and returns their nodes and work.
fn gather(proof: &mut Proof, folder: &Path, lang: Language) -> Result<(u64, u64)> {
    let (mut nodes, mut work) = (0, 0);
    for index in (0..proof.jobs().len()).filter(|&index| checkpoint_path(folder, index).exists()) {
        let solver = checkpoint::resume(&checkpoint_path(folder, index), proof.solver(index), lang)?;
        proof.record(index, &solver);
        nodes = solver.nodes().saturating_add(nodes);
        work = solver.work().saturating_add(work);
    }
    Ok((nodes, work))
}

fn split_job(context: &Context, folder: &Path, number: usize, count: u32) -> Result {
    let (mut proof, context) = open(context, folder)?;
    let lang = context.lang;
    let index = index_of(number, &proof, lang)?;
    gather(&mut proof, folder, lang)?;
    if proof.jobs()[index].is_done() {
        return Err(Failure::Refused(say!(lang, "split-job-is-done", number)));
    }
    let too_many = || Failure::Refused(say!(lang, "split-too-many", most = Proof::MOST_JOBS));
    let added = proof.split(index, count).ok_or_else(too_many)?;
    let (first, last) = (added.start + 1, added.end);
    if added.is_empty() {
        return Err(Failure::Refused(say!(lang, "split-job-is-proven", number)));
    }
    Target::new(&list_path(folder), Contents::Jobs, lang)?.replace(&proof.text())?;
    context.print(&json!({"job": number, "first": first, "jobs": last}), || {
        vec![say!(lang, "split-job-done", number, first, last)]
    })
}

pub fn split(context: &Context, args: &SplitArgs) -> Result {
    if let Some(number) = args.job {
        return split_job(context, &args.folder, number, args.into);
    }
    let (lang, path) = (context.lang, files::name(&args.folder));
    if list_path(&args.folder).exists() {
        return Err(Failure::Refused(say!(lang, "split-exists", path)));
    }
    let player = Contender::named(&args.strategy.clone().into(), &context.local())?;
    let rules = rules_for_players(&context.options, std::slice::from_ref(&player), &context.local())?;
    let proof = player
        .plan(rules, context.seed)
        .and_then(|plan| Proof::new(rules, args.restrictions.goal(), plan.tree))
        .ok_or_else(|| Failure::Refused(say!(lang, "split-no-strategy")))?;
    fs::create_dir_all(&args.folder)
        .map_err(|cause| Failure::Refused(say!(lang, "file-unwritable", path, cause)))?;
    Target::new(&list_path(&args.folder), Contents::Jobs, lang)?.replace(&proof.text())?;
    let (jobs, total, bound) = (proof.jobs().len(), proof.best().tally().total(), proof.lower_bound());
    context.print(&json!({"jobs": jobs, "total": total, "lower_bound": bound}), || {
        vec![say!(lang, "split-done", jobs, total, path)]
    })
}

pub fn job(context: &Context, args: &JobArgs) -> Result {
    let (mut proof, context) = open(context, &args.folder)?;
    let (lang, number) = (context.lang, args.number);
    let index = index_of(number, &proof, lang)?;
    if proof.is_split(index) {
        gather(&mut proof, &args.folder, lang)?;
    }
    let path = checkpoint_path(&args.folder, index);
    let (saved, limits) = (Target::new(&path, Contents::Checkpoint, lang)?, args.limits.start());
    let mut solver = checkpoint::resume(&path, limits.equip(proof.solver(index)), lang)?;
    let (limit, earlier_work) = (proof.jobs()[index].limit, solver.work());
    // The checkpoint is the job's only result, so the last one must be written.
    let meter = Meter::new(Some(interrupt::flag()?));
    limits.search(&mut solver, earlier_work, Some(&saved), &meter, |solver, seconds, written| {
        written.err().iter().for_each(|error| meter.tell(&error.words(lang)));
        let bound = solver.lower_bound().unwrap_or(limit);
        meter.report(&say!(lang, "job-progress", seconds, number, bound, limit));
    })?;

    proof.record(index, &solver);
    let job = &proof.jobs()[index];
    let (bound, total) = (job.lower, solver.best().map(|tree| tree.tally().total()));
    let after =
        Some(job.after.iter().map(|&row| context.rules.spell(row)).join(" ")).filter(|rows| !rows.is_empty());
    let (call, share) = match job.calls {
        Calls::One(call) => (Some(context.rules.spell(call).to_string()), None),
        Calls::Share(share) => (None, Some(format!("{}/{}", share.index + 1, share.of))),
    };
    let calls = [&after, &call, &share].into_iter().flatten().join(" ");
    let fields = json!({
        "job": number,
        "after": after,
        "call": call,
        "share": share,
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

pub fn combine(context: &Context, args: &CombineArgs) -> Result {
    let (mut proof, context) = open(context, &args.folder)?;
    let (lang, jobs) = (context.lang, proof.jobs().len());
    let out = args.out.destination().map(|out| out.open(lang)).transpose()?;
    let (nodes, work) = gather(&mut proof, &args.folder, lang)?;
    let (tree, bound) = (proof.best(), proof.lower_bound());
    let counted = tree.tally();
    let proven = counted.total() == u64::from(bound);
    let open = proof.open_jobs().into_iter().map(|index| index + 1).collect_vec();
    let mut fields = json!({
        "proven": proven,
        "lower_bound": bound,
        "nodes": nodes,
        "work": work,
        "jobs": jobs,
        "open": open,
    });
    if let Some(restrictions) = Restrictions::of(proof.goal()) {
        fields["restricted_to"] = json!(restrictions);
    }
    let mut lines = Vec::new();
    if proven {
        lines.push(say!(lang, "solve-proven", nodes));
    } else {
        let first = open.iter().take(MOST_NAMED).join(" ");
        lines.push(say!(lang, "solve-unproven", bound, nodes));
        lines.push(say!(lang, "combine-open", open = open.len(), jobs, first));
    }
    lines.push(say!(lang, "combine-trusts"));
    lines.extend(restrictions(proof.goal(), lang));
    let plan = Plan { tree, proven: proven && proof.goal() == Goal::default() };
    let written = out.map(|out| out.write(&plan, !proven, context.voice())).transpose();
    print_tally(&context, counted, fields, [Vec::new(), lines])?;
    Ok(written.map(drop)?)
}
