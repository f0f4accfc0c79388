//! What is kept beside a record, so that a history needs no replay.

use numeron_rules::{Match, NamedGame, Rules};
use serde::Serialize;

use crate::formats::mode::Mode;
use crate::formats::record::Record;
use crate::game::stats::{GameResult, GameSummary, full_name, further_rules};
use crate::play::players::names::Level;

/// A word by which games are found. A store indexes tags as text, and knows nothing of what they mean.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tag {
    /// Every game that can be read.
    Any,
    /// Every other game.
    Damaged,
    /// A person has moved in it or had a hint, or it carries a series on.
    Begun,
    /// It is not begun, and was set up with these choices.
    #[strum(to_string = "set {0}")]
    SetUp(String),
    /// It is not over.
    Unfinished,
    /// It can go on here.
    Resumable,
    /// It is begun and can go on here, or it is the latest game of a series that can.
    InProgress,
    /// It is a try at a daily secret of this game.
    #[strum(to_string = "daily {0}")]
    Daily(NamedGame),
    /// It is a try at the daily secret or the challenge of this name.
    #[strum(to_string = "try {0}")]
    Try(String),
    /// It is a game of the series with this mark, after this many others.
    #[strum(to_string = "series {0} {1}")]
    Series(String, u32),
    /// Its secret was drawn from the seed with this mark.
    #[strum(to_string = "seed {0}")]
    Seed(String),
    /// It bears on the rank in the game of this name.
    #[strum(to_string = "ranked {0}")]
    Ranked(String),
    /// It is a win over this level.
    #[strum(to_string = "beat {0}")]
    Beat(Level),
    /// It has this fingerprint.
    #[strum(to_string = "is {0}")]
    Is(String),
    /// It has the first tag among the games with these further rules.
    #[strum(to_string = "{0} {1}")]
    Under(String, String),
}

impl Tag {
    /// The tag of the games that bear on the rank under these rules.
    pub fn ranked(rules: Rules) -> Tag {
        Tag::Ranked(full_name(rules))
    }

    /// This tag, among the games that have the same further rules.
    pub(super) fn under(self, rules: Rules) -> Tag {
        match further_rules(rules) {
            Some(further) => Tag::Under(self.to_string(), further),
            None => self,
        }
    }

    /// What all tries at the same daily secret or challenge share.
    pub(super) fn of_try(record: &Record) -> Option<Tag> {
        let (rules, secret) = (record.rules(), record.secrets().second?);
        match (record.date(), record.challenger()) {
            (Some(date), _) => Some(Tag::Try(format!("{} {date}", rules.game()))),
            (_, Some(challenger)) => {
                Some(Tag::Try(serde_json::json!((rules, rules.spell(secret), challenger)).to_string()))
            }
            _ => None,
        }
    }

    /// All that a person chose for a game that is not begun, and nothing that was drawn for it.
    pub(super) fn of_set_up(record: &Record, game: &Match) -> Option<Tag> {
        let (you, view) = (record.you(), game.view(record.you()));
        let secret = |seat| record.secrets()[seat].map(|secret| record.rules().spell(secret));
        let choices = serde_json::json!([
            record.rules(),
            record.mode(),
            you,
            record.level(),
            [Some(view.kit(you)), (!record.picks_kit).then(|| view.kit(you.other()))],
            [secret(you), secret(you.other()).filter(|_| record.mode() == Mode::Phone)],
            record.names,
            record.series.map(|series| series.first_to),
            record.unrated,
        ]);
        let is_open = !is_begun(record, game) && record.is_playable() && Tag::of_try(record).is_none();
        is_open.then(|| Tag::SetUp(choices.to_string()))
    }
}

fn is_begun(record: &Record, game: &Match) -> bool {
    game.actions().iter().any(|&(seat, _)| seat == record.you() || record.marked_computer().is_none())
        || game.outcome().is_some()
        || record.hints > 0
        || record.series.is_some_and(|series| series.played > 0)
}

/// A game's summary and its tags. Both follow from the record, and can be made again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Filing {
    /// The summary in JSON, less the number and the time, which are the store's to give.
    pub summary: String,
    /// The tags, as they are stored.
    pub tags: Vec<String>,
}

impl Filing {
    /// Raise this when a game that is already stored would now get another summary or other tags. Each
    /// store then files its games again. What only new kinds of game have needs only a `serde(default)`.
    pub const EDITION: u32 = 5;

    /// The filing of a record.
    pub fn of(record: &Record) -> Filing {
        Filing::with(record, None)
    }

    /// The same with the coach's assessment, which lasts until the game is saved again.
    pub(crate) fn with(record: &Record, assessment: Option<&str>) -> Filing {
        let game = record.replay();
        let summary = GameSummary::of_replayed(0, record, &game);
        let faced = summary.level.filter(|_| summary.result.is_some() && !summary.unrated);
        let is_begun = is_begun(record, &game);
        let tags = [
            Some(Tag::Any),
            Some(Tag::Is(record.fingerprint(&game))),
            summary.result.is_none().then_some(Tag::Unfinished),
            summary.resumable.then_some(Tag::Resumable),
            is_begun.then_some(Tag::Begun),
            Tag::of_set_up(record, &game),
            (summary.resumable && is_begun || summary.awaits_next).then_some(Tag::InProgress),
            summary.date.filter(|_| record.is_playable()).map(|_| Tag::Daily(summary.rules.game())),
            Tag::of_try(record),
            record.seed_mark().map(Tag::Seed),
            record.series.map(|series| Tag::Series(hex::encode(series.mark), series.played)),
            summary.is_ranked().then(|| Tag::ranked(summary.rules)),
            faced
                .filter(|_| summary.result == Some(GameResult::Win))
                .map(|level| Tag::Beat(level).under(summary.rules)),
        ];
        let mut fields = serde_json::json!(summary);
        fields["assessment"] = assessment.into();
        if let Some(fields) = fields.as_object_mut() {
            fields.retain(|name, value| !value.is_null() && name != "id" && name != "started");
        }
        Filing { summary: fields.to_string(), tags: tags.iter().flatten().map(Tag::to_string).collect() }
    }

    /// The filing of a stored text, which may be no record.
    pub fn of_json(record: &str) -> Filing {
        let damaged = |_| Filing { summary: String::new(), tags: vec![Tag::Damaged.to_string()] };
        Record::from_stored(record, None).map_or_else(damaged, |record| Filing::of(&record))
    }

    /// Whether it has this tag.
    pub fn has(&self, tag: &Tag) -> bool {
        self.tags.contains(&tag.to_string())
    }

    /// Reads a stored summary, unless it is damaged.
    pub fn read(id: u32, started: String, summary: &str) -> Option<GameSummary> {
        Some(GameSummary { id, ..serde_json::from_str(summary).ok()? }.begun_at(started))
    }
}
