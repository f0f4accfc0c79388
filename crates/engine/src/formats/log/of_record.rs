//! What a record shows in public.

use numeron_rules::{BySeat, Match, Seat};

use super::Log;
use crate::formats::record::Record;

impl Record {
    /// The rows of both sides.
    pub fn log(&self) -> Log {
        Log::of(self.replay().view(self.you()))
    }

    /// The record to hand to a player. Until the game is over it holds no secret.
    #[must_use]
    pub fn for_export(&self) -> Record {
        self.without_secrets().unwrap_or_else(|| self.clone())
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
        let (public, you) = Log::of(view).replay().unwrap_or_else(|_| fresh());
        let mut export = Record::new(&public, BySeat::default(), you);
        export.started.clone_from(&self.started);
        export.hints = self.hints;
        export.against = self.rival();
        Some(export)
    }
}
