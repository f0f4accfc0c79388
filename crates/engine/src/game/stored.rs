//! A game into its record, and back.

use numeron_rules::{BySeat, Outcome, Seat};

use crate::formats::record::{ComputerSeat, Record, Salt};
use crate::game::lifecycle::Game;
use crate::game::lineup::{Entrant, Lineup};

impl Game {
    /// Goes on with a stored game.
    pub fn resume(record: &Record) -> Game {
        let (referee, you) = (record.replay(), record.you());
        let entrants = BySeat::new(Seat::First, Seat::Second).map(|seat| Entrant {
            level: record.level().filter(|_| seat != you),
            picks_kit: record.picks_kit,
            kit: Some(referee.view(seat).kit(seat)),
            secret: Some(record.secrets()[seat].into()),
        });
        let seed = record.computer.map_or(0, |computer| u64::from_be_bytes(computer.seed));
        let salt = record.computer.map(|computer| Salt(computer.salt)).or(record.salt);
        let mut game = Game {
            lineup: Lineup { rules: record.rules(), entrants, you, seed, series: record.series },
            mode: record.mode(),
            date: record.date(),
            challenger: record.challenger().cloned(),
            names: record.names.clone(),
            par: record.par,
            salt: salt.map_or([0; 16], |salt| salt.0),
            referee: Some(referee),
            hints: record.hints,
            dossier: record.dossier().unwrap_or_default(),
            unrated: record.unrated,
        };
        game.settle_par();
        game
    }

    /// The game so far as its owner stores it, once the match has begun.
    pub fn record(&self) -> Option<Record> {
        self.record_for(self.you())
    }

    /// The same for the player at either seat.
    pub fn record_for(&self, you: Seat) -> Option<Record> {
        let mut record = Record::new(self.referee.as_ref()?, self.first_secrets(), you);
        record.set_mode(self.mode, self.date, self.challenger.clone());
        let (opponent, seed) = (self.lineup.entrants[you.other()], self.lineup.seed.to_be_bytes());
        record.computer = opponent.level.map(|level| ComputerSeat { level, seed, salt: self.salt });
        record.set_dossier(&self.dossier);
        record.salt = (!self.mode.is_duel()).then_some(Salt(self.salt));
        record.par = self.par;
        record.series = self.lineup.series;
        record.names.clone_from(&self.names);
        record.picks_kit = opponent.picks_kit;
        record.timed_out = matches!(self.outcome(), Some(Outcome::TimedOut(_)));
        record.hints = self.hints;
        record.unrated = self.unrated;
        Some(record)
    }

    /// Whether its match has begun, and can go on without another device.
    pub fn is_playable(&self) -> bool {
        self.record().is_some_and(|record| record.is_playable())
    }
}
