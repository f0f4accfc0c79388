//! How many calls a player takes with no opponent to watch.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use numeron_engine::strategy_file::for_one_player;
use numeron_engine::{Forfeit, Language, Player, Rng, Strategy, Style, any_code, printable, say, stream};
use numeron_rules::{Action, BySeat, Code, Match, Rules, Seat};
use numeron_search::{Partition, Plan, Tally, Tree};
use serde_json::{Value, json};

use crate::error::{Error, Outcome};
use crate::players::Contender;
use crate::players::seated::Seated;
use crate::sharing::share_out;
use crate::show::tally::{self, Counted};
use crate::terms::Terms;

/// The games that are sampled of a player of the engine that has no fixed strategy.
const SAMPLE: u64 = 1000;
/// The longest games that are kept.
const HARDEST: usize = 20;

/// The calls that a player took.
pub struct Evaluation {
    tally: Tally,
    counted: Counted,
    /// For the `optimal` strategy, whether it is proven to be so.
    proven: Option<bool>,
    /// The calls of the longest games, longest first. Each ends with its secret.
    pub hardest: Vec<Vec<Code>>,
}

impl Evaluation {
    /// Plays every secret once, or with `games` that many random ones. A level is always sampled.
    /// After each game `watch` hears how many there are in all, and may stop the rest.
    ///
    /// # Errors
    /// If the player fails to hit a secret, or `watch` fails.
    pub fn of(
        contender: &Contender,
        terms: &Terms,
        games: Option<u64>,
        watch: impl Fn(u64) -> Outcome + Sync,
    ) -> Outcome<Evaluation> {
        if let Some(plan) = games.is_none().then(|| contender.plan(terms)).flatten() {
            return Ok(Evaluation::of_plan(contender, &plan));
        }
        let rules = for_one_player(terms.rules);
        let codes = rules.codes();
        let sample = games.or(contender.style().map(|_| SAMPLE));
        let games = sample.unwrap_or(codes.len() as u64);
        let idler =
            contender.is_program().then(|| Idler { call: codes[0], secret: least_told(&codes, codes[0]) });
        let results = Mutex::new((Tally::default(), BTreeSet::new()));
        let play = |player: &mut Seated, number: u64| {
            let mut rng = stream(terms.seed, number);
            let secret = if sample.is_some() { any_code(rules, &mut rng) } else { codes[number as usize] };
            let calls = find(player, rules, secret, idler, &mut rng).map_err(|forfeit| {
                let cause = forfeit.map_or(say!(terms.lang, "forfeit-resigned"), |why| player.explain(&why));
                let (name, secret) = (printable(contender.name()), rules.spell(secret));
                Error::No(say!(terms.lang, "eval-failed", name, secret, cause))
            })?;
            let (tally, hardest) = &mut *results.lock().unwrap_or_else(PoisonError::into_inner);
            tally.record(calls.len());
            keep_if_hard(hardest, calls);
            Ok(())
        };
        share_out(
            games,
            || Seated::new(contender, terms),
            |player, number| play(player, number).and_then(|()| watch(games)),
        )?;
        let (tally, hardest) = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        let counted = if sample.is_some() { Counted::SampledGames } else { Counted::EverySecret };
        Ok(Evaluation { tally, counted, proven: None, hardest: listed(hardest) })
    }

    /// Counts the calls of a player's [plan](Contender::plan).
    pub fn of_plan(contender: &Contender, plan: &Plan) -> Evaluation {
        fn walk(tree: &Tree, calls: &mut Vec<Code>, hardest: &mut Hardest) {
            calls.push(tree.call());
            if tree.can_hit() {
                keep_if_hard(hardest, calls.clone());
            }
            tree.branches().iter().for_each(|(_, next)| walk(next, calls, hardest));
            calls.pop();
        }
        let mut hardest = Hardest::new();
        walk(&plan.tree, &mut Vec::new(), &mut hardest);
        Evaluation {
            tally: plan.tree.tally(),
            counted: Counted::EverySecret,
            proven: (contender.style() == Some(Style::Strategy(Strategy::Optimal))).then_some(plan.proven),
            hardest: listed(hardest),
        }
    }

    /// The games that ended at each call.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The figures, for a script.
    pub fn json(&self) -> Value {
        tally::json(
            &self.tally,
            self.counted,
            self.proven.map_or(json!({}), |proven| json!({"proven": proven})),
        )
    }

    /// A summary and a histogram.
    pub fn lines(&self, lang: Language) -> Vec<String> {
        let caveat = (self.proven == Some(false)).then(|| say!(lang, "not-proven"));
        tally::lines(&self.tally, self.counted, lang).into_iter().chain(caveat).collect()
    }
}

/// Games by their length and then by their secret, so that the same are kept on any number of threads.
type Hardest = BTreeSet<(Reverse<usize>, Option<Code>, Vec<Code>)>;

fn keep_if_hard(hardest: &mut Hardest, calls: Vec<Code>) {
    hardest.insert((Reverse(calls.len()), calls.last().copied(), calls));
    if hardest.len() > HARDEST {
        hardest.pop_last();
    }
}

fn listed(hardest: Hardest) -> Vec<Vec<Code>> {
    hardest.into_iter().map(|(.., calls)| calls).collect()
}

/// An opponent who repeats one call, and so never hits. The bot protocol knows only duels.
#[derive(Clone, Copy)]
struct Idler {
    call: Code,
    /// The secret that it is after.
    secret: Code,
}

/// A candidate of which `call` tells the least.
pub(crate) fn least_told(candidates: &[Code], call: Code) -> Code {
    Partition::new(candidates, call).misses().max_by_key(|part| part.len()).map_or(call, |part| part[0])
}

/// The calls with which a player hits `secret`. It fails with no forfeit if the player resigns.
fn find(
    player: &mut Seated,
    rules: Rules,
    secret: Code,
    idler: Option<Idler>,
    rng: &mut Rng,
) -> Result<Vec<Code>, Option<Forfeit>> {
    let game = match idler {
        Some(idler) => Match::new(rules, BySeat::new(Some(idler.secret), Some(secret))),
        None => Match::solo(rules, Some(secret)),
    };
    let mut game = game.expect("the secrets are codes of the game");
    while let Some(seat) = game.phase().actor() {
        let action = match idler.filter(|_| seat == Seat::Second) {
            Some(idler) => Action::Call(idler.call),
            None => player.act(game.view(seat), rng)?,
        };
        game.apply(seat, action).map_err(|error| Forfeit::Illegal(action, error))?;
    }
    let view = game.view(Seat::First);
    player.finish(view);
    view.mine().has_hit().then(|| view.mine().rows().map(|row| row.call).collect()).ok_or(None)
}
