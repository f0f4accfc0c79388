//! A game as its review opens: who played, how it ended, and the secrets.

use numeron_rules::{Code, Outcome, Seat};

use crate::formats::link::GameLink;

use crate::formats::log::Log;
use crate::formats::log::errors::LogError;
use crate::formats::record::Record;
use crate::game::lifecycle::Game;
use crate::game::narration::{Name, Narrator};
use crate::say;
use crate::text::{Explain, Language, Voice};
use numeron_rules::Side;

/// What is known of a game beside its moves.
#[derive(Clone, Debug)]
pub struct Recap {
    /// The rows to review.
    pub log: Log,
    /// How the rows depart from those given, if they do.
    pub notice: Option<String>,
    /// The result, if the game is over.
    pub headline: Option<String>,
    /// The last secret of [`Side::Me`] and of [`Side::Them`], as far as the end of the game shows them.
    pub secrets: [Option<Code>; 2],
    /// Each secret that [`Side::Me`] has held, in order, if the game is over.
    pub(super) own_secrets: Vec<Code>,
    narrator: Narrator,
    you: Seat,
}

impl Recap {
    /// The recap of a game that was played here.
    pub fn of_record(record: &Record, lang: Language) -> Recap {
        let (game, you, log) = (Game::resume(record), record.you(), record.log());
        let narrator = Narrator::of(&game, lang);
        let hit = hits(&log);
        Recap {
            notice: None,
            headline: game.outcome().map(|outcome| narrator.headline(outcome)),
            secrets: [game.opened_secret(you).or(hit[1]), game.opened_secret(you.other()).or(hit[0])],
            own_secrets: game.secrets_held(you).filter(|_| game.is_over()).collect(),
            log,
            narrator,
            you,
        }
    }

    /// The recap of as much of a log as makes a game.
    ///
    /// # Errors
    /// If its rows contradict each other.
    pub fn of_log(log: &Log, lang: Language) -> Result<Recap, LogError> {
        let voice = Voice { lang, rules: log.rules() };
        let (log, departure) = log.playable()?;
        let calls =
            |side| log.entries().iter().filter(|(by, clue)| *by == side && clue.row().is_some()).count();
        let [mine, theirs] = hits(&log);
        let headline = match (mine, theirs) {
            (Some(_), Some(_)) => Some(say!(lang, "ending-draw")),
            (Some(_), None) => Some(say!(lang, "recap-hit", calls = calls(Side::Me))),
            (None, Some(_)) => Some(say!(lang, "recap-their-hit", calls = calls(Side::Them))),
            (None, None) => None,
        };
        Ok(Recap {
            notice: departure.map(|departure| departure.explain(voice)),
            headline,
            secrets: [theirs, mine],
            own_secrets: Vec::new(),
            log,
            narrator: Narrator::for_log(voice),
            you: Seat::First,
        })
    }

    /// The recap of a game that came in a link. Its reader may be either player or neither, so it names both.
    ///
    /// # Errors
    /// If its rows contradict each other.
    pub fn of_link(link: &GameLink, lang: Language) -> Result<Recap, LogError> {
        let recap = match &link.record {
            Some(record) => Recap::of_record(record, lang),
            None => Recap::of_log(&link.log, lang)?,
        };
        let outcome = match (&link.record, hits(&recap.log)) {
            (Some(record), _) => record.replay().outcome(),
            (_, [Some(_), Some(_)]) => Some(Outcome::Draw),
            (_, [mine, theirs]) => {
                mine.map(|_| Seat::First).or(theirs.map(|_| Seat::Second)).map(Outcome::Hit)
            }
        };
        let is_solo = link.record.as_ref().map_or(!link.log.is_two_sided(), |record| record.mode().is_solo());
        let name = link.names[0].clone().unwrap_or_else(|| say!(lang, "name-sender"));
        let unnamed = link.level.map_or(if is_solo { Name::Nobody } else { Name::Opponent }, Name::Computer);
        let other = link.names[1].clone().map_or(unnamed, Name::Person);
        let narrator = Narrator::new(recap.voice(), recap.you, Name::Person(name.clone()), other);
        Ok(Recap {
            notice: Some(say!(lang, "link-side", name)),
            headline: outcome.map(|outcome| narrator.headline(outcome)),
            narrator,
            ..recap
        })
    }

    fn seat(&self, side: Side) -> Seat {
        if side == Side::Me { self.you } else { self.you.other() }
    }

    /// The language and the game in which it is told.
    pub fn voice(&self) -> Voice {
        self.narrator.voice()
    }

    /// The name of a side.
    pub fn name(&self, side: Side) -> String {
        self.narrator.name(self.seat(side))
    }

    pub(super) fn whose(&self, side: Side) -> String {
        self.narrator.whose(self.seat(side))
    }
}

/// The call with which each side hit.
fn hits(log: &Log) -> [Option<Code>; 2] {
    [Side::Me, Side::Them].map(|side| {
        log.entries()
            .iter()
            .find(|(by, clue)| *by == side && clue.is_hit())
            .and_then(|(_, clue)| Some(clue.row()?.call))
    })
}
