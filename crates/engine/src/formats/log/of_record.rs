//! What a record shows in public.

use numeron_rules::{Action, BySeat, Match, MatchError, Seat, View};

use super::Log;
use crate::formats::record::Record;

impl Record {
    /// The rows of both sides.
    pub fn log(&self) -> Log {
        Log::of(self.replay().view(self.you()))
    }

    /// What may be shown of an unfinished game, or `None` if it is over.
    pub(crate) fn without_secrets(&self) -> Option<Record> {
        let game = self.replay();
        if game.outcome().is_some() {
            return None;
        }
        let view = game.view(self.you());
        let fresh = || {
            let kits = BySeat::new(view.kit(Seat::First), view.kit(Seat::Second));
            let game = Match::with_kits(view.rules(), BySeat::default(), kits);
            (game.expect("the kits were checked"), self.you())
        };
        let (public, you) = match view.is_solo() {
            // A record that holds no secret is public as it stands, whatever was reported in it.
            true if !self.is_playable() => return Some(self.clone()),
            true => (reported(view).expect("the referee gave these answers itself"), self.you()),
            false => Log::of(view).replay().unwrap_or_else(|_| fresh()),
        };
        let mut export = Record::new(&public, BySeat::default(), you);
        export.mode.clone_from(&self.mode);
        // The seats are worked out from the rows, and may have changed if there are none.
        export.names = self.names.clone().filter(|_| self.mode.is_some()).map(|names| {
            BySeat::seen_from(you, names[self.you()].clone(), names[self.you().other()].clone())
        });
        export.started.clone_from(&self.started);
        export.hints = self.hints;
        export.against = self.marked_computer();
        Some(export)
    }
}

/// A solo game again, with each answer reported in place of the secret.
fn reported(view: View<'_>) -> Result<Match, MatchError> {
    let mut game = Match::solo(view.rules(), None)?;
    for row in view.mine().rows().take(Match::MAX_ACTIONS / 2) {
        game.apply(Seat::First, Action::Call(row.call))?;
        game.apply(Seat::Second, Action::Report(row.into()))?;
    }
    Ok(game)
}
