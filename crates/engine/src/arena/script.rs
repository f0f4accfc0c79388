//! The calls of a deterministic player, as they were seen. Unlike a [`Tree`], it may waste some.

use numeron_rules::{Code, Reply, Row};
use numeron_search::{Tally, Tree};

/// A call, and the script that follows each reply.
#[derive(Clone, Debug)]
pub struct Script {
    pub(super) call: Code,
    pub(super) can_hit: bool,
    next: Vec<(Reply, Script)>,
}

impl Script {
    /// The script behind one game for each secret, where a game is its calls and ends with the hit. `None` if
    /// two games differ after the same replies.
    pub fn of_games<'a>(games: impl IntoIterator<Item = &'a [Code]>) -> Option<Script> {
        let node = |call| Script { call, can_hit: false, next: Vec::new() };
        let mut root = None;
        for calls in games {
            let (mut script, secret) = (root.get_or_insert(node(*calls.first()?)), *calls.last()?);
            for pair in calls.windows(2) {
                let reply = (script.call == pair[0]).then(|| pair[0].score(secret))?;
                let at = script.next.iter().position(|(heard, _)| *heard == reply).unwrap_or_else(|| {
                    script.next.push((reply, node(pair[1])));
                    script.next.len() - 1
                });
                script = &mut script.next[at].1;
            }
            script.can_hit = (script.call == secret).then_some(true)?;
        }
        root
    }

    /// Whether these are its calls, given their replies.
    pub fn fits(&self, rows: impl IntoIterator<Item = Row>) -> bool {
        let mut script = Some(self);
        rows.into_iter().all(|row| {
            let is_same = script.is_some_and(|script| script.call == row.call);
            script = script.and_then(|script| script.after(row.reply));
            is_same
        })
    }

    pub(super) fn after(&self, reply: Reply) -> Option<&Script> {
        self.next.iter().find_map(|(heard, script)| (*heard == reply).then_some(script))
    }

    pub(super) fn tally(&self) -> Tally {
        let (mut tally, mut open) = (Tally::default(), vec![(self, 1)]);
        while let Some((script, calls)) = open.pop() {
            if script.can_hit {
                tally.record(calls);
            }
            open.extend(script.next.iter().map(|(_, next)| (next, calls + 1)));
        }
        tally
    }
}

impl From<&Tree> for Script {
    fn from(tree: &Tree) -> Script {
        let next = tree.branches().iter().map(|(reply, next)| (*reply, next.into())).collect();
        Script { call: tree.call(), can_hit: tree.can_hit(), next }
    }
}
