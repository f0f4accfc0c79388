//! The best strategy for a game, or for what some rows leave of it.

use std::path::PathBuf;

use numeron_engine::{Conflict, Explain, Voice, say};
use numeron_rules::{Board, Code, Side, Spelt};
use numeron_search::{Goal, Longest, Plan, Solver, Tally, Wins};
use serde::{Deserialize, Serialize};

use super::checkpoint;
use super::conflicts::refuse_together;
use super::evaluate::{Counted, Evaluation, TallyReport};
use super::limits::Limits;
use super::players::{Contender, rules_for_players};
use super::settings::{Local, Watcher};
use super::strategy_out::Destination;
use super::target::{Contents, Target};
use crate::client::PlayerName;
use crate::error::{Error, Result};
use crate::source::Source;

/// What is to be least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    /// The calls over all secrets.
    #[default]
    Total,
    /// The worst case first, and then the total.
    Worst,
    /// The secrets that need all of the calls allowed, or else those of the least worst case.
    FewestLongest,
}

/// A question for the solver.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Solve {
    /// The game, and any rows that have narrowed it.
    #[serde(flatten)]
    pub source: Source,
    /// What is to be least.
    pub objective: Objective,
    /// A player against whom the most races are to be won, in place of any objective.
    pub against: Option<PlayerName>,
    /// The most calls for any secret.
    pub max_calls: Option<u8>,
    /// Whether only candidates may be called.
    pub possible_only: bool,
    /// Limits on the search itself.
    #[serde(flatten)]
    pub limits: Limits,
    /// A file to save the search in, and to go on from.
    pub checkpoint: Option<PathBuf>,
    /// Where the strategy is to go.
    #[serde(skip)]
    pub out: Option<Destination>,
}

/// What the solver has found, and what that rests on.
#[derive(Serialize)]
pub struct Solved {
    /// The calls that the best strategy takes.
    #[serde(flatten)]
    pub tally: Option<TallyReport>,
    /// Whether a strategy exists, if that is known.
    pub feasible: Option<bool>,
    /// Whether none that meets the goal is better. Nothing is proven of an opponent who was only sampled.
    pub proven: bool,
    /// No strategy that meets the goal has a lower total.
    pub lower_bound: Option<u32>,
    /// The nodes that were searched.
    pub nodes: u64,
    /// The first call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<Spelt<Code>>,
    /// For the least worst case, whether that is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worst_proven: Option<bool>,
    /// The secrets that need the last call, if those were to be fewest.
    #[serde(flatten)]
    pub longest: Option<Longest>,
    /// The races won against an opponent.
    #[serde(flatten)]
    pub races: Option<Races>,
    /// Whether the search came to its end.
    #[serde(skip)]
    pub is_done: bool,
    /// The restrictions under which it all holds, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restricted_to: Option<Restrictions>,
    /// What was sought.
    #[serde(skip)]
    pub goal: Goal,
    /// The best strategy.
    #[serde(skip)]
    pub plan: Option<Plan>,
    /// Whether it starts after some rows.
    #[serde(skip)]
    pub has_rows: bool,
    /// Why it was not written where it was to go.
    #[serde(skip)]
    pub unwritten: Option<Error>,
    /// The language and the game.
    #[serde(skip)]
    pub voice: Voice,
}

/// What narrows the strategies among which a proof holds.
#[derive(Serialize)]
pub struct Restrictions {
    possible_only: bool,
    max_calls: Option<u8>,
}

impl Restrictions {
    /// Those of a goal, if it has any.
    pub fn of(Goal { possible_only, max_calls, .. }: Goal) -> Option<Restrictions> {
        (possible_only || max_calls.is_some()).then_some(Restrictions { possible_only, max_calls })
    }
}

/// The races that a strategy wins over both seats.
#[derive(Serialize)]
pub struct Races {
    /// Those won. A draw counts half.
    pub wins: u64,
    /// All of them.
    pub games: u64,
    /// The share that is won.
    pub score: f64,
    /// No fixed strategy wins more of them.
    pub wins_bound: u64,
    /// Whether the opponent may play otherwise than it did alone, so that the score is an estimate.
    pub sampled: bool,
    /// The 95% interval of such an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
    /// The opponent's name, and the games that it played.
    #[serde(skip)]
    pub opponent: (String, u64),
}

/// Searches until it has a proof, or a limit or the watcher stops it.
///
/// # Errors
/// If the request cannot be read or its parts exclude each other, or a file cannot be used. If the rows
/// conflict, the answer is no.
pub fn solve(request: &Solve, local: &Local, watcher: &dyn Watcher) -> Result<Solved> {
    let (lang, limits) = (local.lang, &request.limits);
    let is_for_longest = request.objective == Objective::FewestLongest;
    let least_worst = request.objective == Objective::Worst || is_for_longest && request.max_calls.is_none();
    let goal = Goal { max_calls: request.max_calls, possible_only: request.possible_only, least_worst };
    let opponent = request.against.as_ref().map(|name| Contender::named(name, local)).transpose()?;
    let mut board = request.source.read(&[], &local.client())?.log.board(Side::Me);
    let has_rows = !board.clues().is_empty();
    if opponent.is_some() {
        refuse_together(
            "against",
            [("rows", has_rows), ("objective", request.objective != Objective::Total)],
        )?;
        board = Board::new(rules_for_players(&request.source.rules, opponent.as_slice(), local)?);
    }
    let voice = local.voice(board.rules());
    check_open(&board, voice)?;
    if has_rows && request.out.as_ref().is_some_and(Destination::needs_whole_game) {
        return Err(Error::refused(say!(lang, "solve-rows-format")));
    }
    let out = request.out.as_ref().map(|out| out.open(lang)).transpose()?;
    let saved =
        request.checkpoint.as_ref().map(|path| Target::new(path, Contents::Checkpoint, lang)).transpose()?;
    out.iter().zip(&saved).try_for_each(|(out, saved)| out.target.check_apart_from(saved))?;

    let mut solver = limits.equip(Solver::new(voice.rules, board.candidates(), goal));
    if is_for_longest {
        solver = solver.for_fewest_longest();
    }
    let mut measured = None;
    if let Some(opponent) = &opponent {
        let tally =
            Evaluation::of_opponent(opponent, voice.rules, local, watcher, &|| limits.has_spent(0.5))?;
        let too_many = || Error::refused(say!(lang, "against-too-large", most = Solver::MOST_PAIRS));
        solver = solver.against(&tally).ok_or_else(too_many)?;
        measured = Some((opponent, tally));
    }
    let is_resumed = request.checkpoint.as_ref().is_some_and(|path| path.exists());
    if let Some(path) = &request.checkpoint {
        solver = checkpoint::resume(path, solver, lang)?;
    }
    let warn = |written: Result| written.err().iter().for_each(|error| watcher.tell(&error.words(lang)));
    warn(limits.search(&mut solver, 0, saved.as_ref(), watcher, |solver, seconds, written| {
        warn(written);
        watcher.report(&progress(solver, seconds, voice));
    }));

    let (best, is_done) = (solver.best(), solver.is_done());
    let races = solver
        .wins()
        .zip(best)
        .zip(measured)
        .map(|((wins, tree), (opponent, theirs))| Races::of(wins, &tree.tally(), opponent, &theirs));
    let is_least_total = is_done && goal == Goal::default() && opponent.is_none();
    let plan = best.map(|tree| Plan { tree: tree.clone(), proven: is_least_total });
    let written = out.zip(plan.as_ref()).map(|(out, plan)| out.write(plan, !is_done && !is_resumed, voice));
    Ok(Solved {
        tally: best.map(|tree| TallyReport::new(tree.tally(), Counted::EverySecret)),
        feasible: (best.is_some() || is_done).then_some(best.is_some()),
        proven: is_done && races.as_ref().is_none_or(|races| !races.sampled),
        lower_bound: solver.lower_bound(),
        nodes: solver.nodes(),
        call: best.map(|tree| voice.spell(tree.call())),
        worst_proven: best.filter(|_| least_worst).map(|_| solver.has_least_worst()),
        longest: solver.longest(),
        races,
        is_done,
        restricted_to: Restrictions::of(goal),
        goal,
        plan,
        has_rows,
        unwritten: written.and_then(Result::err),
        voice,
    })
}

/// Refuses a board that leaves the solver nothing to do, or whose candidates it would wrongly take as equally likely.
fn check_open(board: &Board, voice: Voice) -> Result {
    match Conflict::of(board) {
        Some(conflict) => Err(Error::No(conflict.explain(voice))),
        None if board.has_hit() => Err(Error::refused(say!(voice, "solve-already-hit"))),
        None if !board.is_uniform() => Err(Error::refused(say!(voice, "solve-weighted"))),
        None => Ok(()),
    }
}

fn progress(solver: &Solver, seconds: u64, voice: Voice) -> String {
    let nodes = solver.nodes();
    if let Some(Wins { best, bound, .. }) = solver.wins() {
        return say!(voice, "against-progress", seconds, best, bound, nodes);
    }
    if let Some(Longest { calls, secrets, bound }) = solver.longest() {
        return say!(voice, "longest-progress", seconds, secrets, calls, bound, nodes);
    }
    let best = solver.best().map_or("-".to_owned(), |tree| tree.tally().total().to_string());
    say!(voice, "solve-progress", seconds, best, bound = solver.lower_bound().unwrap_or(0), nodes)
}

impl Races {
    fn of(wins: Wins, own: &Tally, opponent: &Contender, theirs: &Tally) -> Races {
        let (score, sampled) = (wins.best as f64 / wins.games as f64, !opponent.is_fixed());
        // Each of the opponent's games is one draw of the share of secrets that are found sooner, or half as soon.
        let share_against = |index: usize| {
            let sooner: u64 = own.by_calls().iter().take(index).sum();
            (sooner as f64 + own.by_calls().get(index).map_or(0.0, |&ties| ties as f64 / 2.0))
                / own.games() as f64
        };
        let squares = theirs
            .by_calls()
            .iter()
            .enumerate()
            .map(|(index, &games)| games as f64 * (share_against(index) - score).powi(2));
        let count = theirs.games() as f64;
        let margin = 1.96 * (squares.sum::<f64>() / (count - 1.0).max(1.0) / count).sqrt();
        Races {
            wins: wins.best,
            games: wins.games,
            score,
            wins_bound: wins.bound,
            sampled,
            interval: sampled.then(|| [score - margin, score + margin].map(|end| end.clamp(0.0, 1.0))),
            opponent: (opponent.name().to_owned(), theirs.games()),
        }
    }
}
