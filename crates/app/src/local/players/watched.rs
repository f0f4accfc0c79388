//! A player in a run of many games, which must not hold the run up.

use itertools::Itertools;
use numeron_engine::{Forfeit, Language, Player, Rng, say};
use numeron_rules::{Action, View};

use super::Contender;
use super::mishaps::{Mishap, MishapKind, OnIllegal};
use super::seated::Seated;
use crate::error::{Result, within};
use crate::local::settings::Local;

/// Without a limit on its calls, a player is stuck once it has made one call so many times in a row.
const STUCK: usize = 20;

/// How much a run puts up with.
#[derive(Clone, Copy)]
pub struct Patience {
    pub on_illegal: OnIllegal,
    pub max_calls: Option<usize>,
}

impl Patience {
    /// The first failure ends the run.
    pub const NONE: Patience = Patience { on_illegal: OnIllegal::Raise, max_calls: None };

    pub fn new(on_illegal: OnIllegal, max_calls: Option<usize>) -> Result<Patience> {
        let max_calls = max_calls.map(|calls| within("max_calls", calls, 1..=999)).transpose()?;
        Ok(Patience { on_illegal, max_calls })
    }

    /// Whether the run goes on after this.
    pub fn forgives(self, mishap: &Mishap) -> bool {
        self.on_illegal == OnIllegal::Forfeit || mishap.kind == MishapKind::MaxCalls
    }
}

/// A seated player, for which the referee resigns when there is no use in asking it.
pub struct Watched {
    seated: Seated,
    lang: Language,
    max_calls: Option<usize>,
    /// Whether it forfeits unasked.
    pub is_cut_off: bool,
    resigned_for: Option<Mishap>,
}

impl Watched {
    pub fn new(contender: &Contender, max_calls: Option<usize>, local: &Local) -> Result<Watched> {
        let seated = Seated::new(contender, local)?;
        Ok(Watched { seated, lang: local.lang, max_calls, is_cut_off: false, resigned_for: None })
    }

    /// Why it lost its latest game, if it did not play it out.
    pub fn mishap(&mut self, forfeit: Option<&Forfeit>) -> Option<Mishap> {
        let Some(forfeit) = forfeit else { return self.resigned_for.take() };
        let kind = match forfeit {
            Forfeit::Crashed(_) => MishapKind::Crashed,
            Forfeit::TimedOut => MishapKind::TimedOut,
            Forfeit::Flooded | Forfeit::NotReady(_) => MishapKind::Output,
            Forfeit::Unreadable(..) | Forfeit::Illegal(..) => MishapKind::Illegal,
        };
        Some(Mishap { kind, cause: self.seated.explain(forfeit) })
    }

    fn reason_to_resign(&self, view: View<'_>) -> Option<Mishap> {
        let (lang, calls) = (self.lang, view.mine().rows().rev().map(|row| row.call));
        let (kind, cause) = match self.max_calls {
            _ if self.is_cut_off => (MishapKind::CutOff, say!(lang, "forfeit-cut-off")),
            Some(most) => (view.may_call() && calls.count() >= most)
                .then(|| (MishapKind::MaxCalls, say!(lang, "forfeit-max-calls", most)))?,
            None => {
                let (times, call) = calls.dedup_with_count().next().filter(|&(times, _)| times >= STUCK)?;
                (MishapKind::Stuck, say!(lang, "forfeit-stuck", call = view.rules().spell(call), times))
            }
        };
        Some(Mishap { kind, cause })
    }
}

impl Player for Watched {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        self.resigned_for = self.reason_to_resign(view);
        if self.resigned_for.is_some() { Ok(Action::Resign) } else { self.seated.act(view, rng) }
    }

    fn finish(&mut self, view: View<'_>) {
        self.seated.finish(view);
    }
}
