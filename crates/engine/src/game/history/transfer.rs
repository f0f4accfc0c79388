//! Games on their way out and in.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use numeron_rules::Clue;

use super::filing::Tag;
use super::store::{GameStore, Selection};
use crate::formats::log::Log;
use crate::formats::record::{ModeField, Record};
use crate::formats::records::read_records;
use crate::game::stats::GameSummary;
use crate::say;
use crate::text::Language;
use numeron_rules::Side;

/// The most games of one second among which an unfinished game's other form is sought.
const MOST_COMPARED: usize = 100;

/// Records to hand to a player.
#[derive(Debug, Default)]
pub struct Export {
    /// The records, one a line.
    pub text: String,
    /// How many of them are unfinished and cannot go on, since they hold no secret.
    pub unfinished: usize,
    /// The numbers of the games that could not be read.
    pub damaged: Vec<u32>,
}

impl Export {
    /// The export of one game.
    pub fn of(record: &Record) -> Export {
        let mut export = Export::default();
        export.add(record, false);
        export
    }

    /// An unfinished game shows no secret. A backup can bring it back whole, unless a person holds the other.
    fn add(&mut self, record: &Record, is_backup: bool) {
        self.text += &match record.without_secrets() {
            None => record.to_json(),
            Some(public) if is_backup && record.is_playable() => public.veiling(record).to_json(),
            Some(public) => {
                self.unfinished += 1;
                public.to_json()
            }
        };
        self.text.push('\n');
    }

    /// Whether an earlier export holds anything that this one lacks, or cannot be read to the end.
    pub fn lacks_some_of(&self, earlier: &str) -> bool {
        let forms = |text| {
            let dated = |record: &Record| (record.started.clone(), Form::of(&record.as_imported()));
            read_records(text, 1, usize::MAX).map(|records| records.iter().map(dated).into_group_map())
        };
        let (Ok(new), Ok(old)) = (forms(&self.text), forms(earlier)) else {
            return earlier.contains("numeron-record");
        };
        let covers = |new: &Form, old: &Form| {
            (new.fingerprint == old.fingerprint || old.leads_to(new)) && new.worth() >= old.worth()
        };
        old.iter().any(|(started, old)| {
            old.iter().any(|old| !new.get(started).into_iter().flatten().any(|new| covers(new, old)))
        })
    }

    /// What the player should know of it, if anything.
    pub fn notice(&self, lang: Language) -> Option<String> {
        let unfinished =
            (self.unfinished > 0).then(|| say!(lang, "export-unfinished", count = self.unfinished));
        let damaged = (!self.damaged.is_empty())
            .then(|| say!(lang, "unreadable-games", ids = self.damaged.iter().join(", ")));
        Some(unfinished.into_iter().chain(damaged).join("\n")).filter(|words| !words.is_empty())
    }
}

/// Every game that can be read, the oldest first.
///
/// # Errors
/// If the games cannot be listed.
pub fn export_all<E>(store: &mut dyn GameStore<Error = E>) -> Result<Export, E> {
    let games = store.list(&Selection::of(Tag::Any))?;
    let mut export = Export { damaged: store.damaged()?, ..Export::default() };
    for game in games.iter().rev() {
        match store.load(game.id) {
            Ok(record) => record.iter().for_each(|record| export.add(record, true)),
            Err(_) => export.damaged.push(game.id),
        }
    }
    Ok(export)
}

/// What became of some records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Those that were new, or took the place of an earlier form of the same game.
    pub added: usize,
    /// Those that were there already, as they are or played further.
    pub skipped: usize,
}

/// Keeps each game that is not there yet.
///
/// # Errors
/// If the store fails. None of the games is then kept.
pub fn import<E>(store: &mut dyn GameStore<Error = E>, records: &[Record]) -> Result<Imported, E> {
    let records = records.iter().map(Record::as_imported).collect_vec();
    let mut plan = Plan::default();
    let mut added = 0;
    for record in &records {
        added += usize::from(plan.add(store, record)?);
    }
    store.save_all(&plan.saves)?;
    Ok(Imported { added, skipped: records.len() - added })
}

/// What an import will save. It is all decided first, so that the store is held for no replay.
#[derive(Default)]
struct Plan<'a> {
    /// Each record, with the number of the game whose place it takes.
    saves: Vec<(Option<u32>, &'a Record)>,
    /// The fingerprint of each, with the second in which it began and also with none.
    fingerprints: HashSet<(String, String)>,
    /// The games of each second that have been looked at. Each is stored or to be saved.
    by_second: HashMap<String, Vec<Peer>>,
}

/// A game that a record may be another form of.
struct Peer {
    id: Option<u32>,
    /// Its place among the saves.
    save: Option<usize>,
    form: Form,
}

impl<'a> Plan<'a> {
    /// Says whether the record is to be kept.
    fn add<E>(&mut self, store: &mut dyn GameStore<Error = E>, record: &'a Record) -> Result<bool, E> {
        let new = Form::of(record);
        // A record may come back without its date, and is then known only as it stands.
        let started = record.started.as_deref();
        let select = |tag, limit| Selection::of(tag).begun_at(started.unwrap_or_default()).latest(limit);
        let same = select(Tag::Is(new.fingerprint.clone()), 1);
        let (is_over, mark) = (new.summary.result.is_some(), (new.fingerprint.clone(), same.started.clone()));
        if (is_over || started.is_none())
            && (self.fingerprints.contains(&mark) || !store.list(&same)?.is_empty())
        {
            return Ok(false);
        }
        let mut none = Vec::new();
        let others =
            if started.is_some() { self.by_second.entry(same.started).or_default() } else { &mut none };
        if started.is_some() {
            for game in
                store.list(&select(if is_over { Tag::Unfinished } else { Tag::Any }, MOST_COMPARED))?
            {
                // A game that cannot be read is no reason to refuse a sound copy.
                if others.iter().all(|other| other.id != Some(game.id))
                    && let Ok(Some(kept)) = store.load(game.id)
                {
                    others.push(Peer { id: Some(game.id), save: None, form: Form::of(&kept) });
                }
            }
        }
        // An unfinished game's export may loosen the house rules.
        let may_match = |(_, other): &(usize, &Peer)| {
            other.form.summary.rules.with_house(new.summary.rules.house()) == new.summary.rules
        };
        let mut earlier_form = None;
        for (at, Peer { form: kept, .. }) in others.iter().enumerate().filter(may_match) {
            if kept.leads_to(&new) && kept.worth() < new.worth() {
                earlier_form = Some(at);
            } else if kept.leads_to(&new) || new.leads_to(kept) {
                return Ok(false);
            }
        }
        let (id, save) =
            earlier_form.map(|at| others.remove(at)).map_or((None, None), |old| (old.id, old.save));
        let save = save.unwrap_or_else(|| {
            self.saves.push((id, record));
            self.saves.len() - 1
        });
        self.saves[save].1 = record;
        others.push(Peer { id, save: Some(save), form: new });
        if others.len() > 3 * MOST_COMPARED {
            others.remove(others.iter().position(|other| other.form.summary.result.is_some()).unwrap_or(0));
        }
        self.fingerprints.extend([(mark.0.clone(), String::new()), mark]);
        Ok(true)
    }
}

/// A game as far as one record has it.
struct Form {
    summary: GameSummary,
    log: Log,
    mode: Option<ModeField>,
    mark: Option<[u8; 8]>,
    fingerprint: String,
}

impl Form {
    fn of(record: &Record) -> Form {
        let game = record.replay();
        Form {
            summary: GameSummary::of_replayed(0, record, &game),
            log: Log::of(game.view(record.you())),
            mode: record.mode.clone(),
            mark: record.marked_computer().map(|computer| computer.mark),
            fingerprint: record.fingerprint(&game),
        }
    }

    /// Whether play could have gone on from here to `later`, which began in the same second.
    fn leads_to(&self, later: &Form) -> bool {
        // An answer for a secret in the head may have been corrected since.
        let agree = |(&(side, clue), then): (&(Side, Clue), &(Side, Clue))| {
            let is_same_question = clue.question().is_some() && clue.question() == then.1.question();
            side == then.0 && (clue == then.1 || side == Side::Them && is_same_question)
        };
        let (rows, later_rows) = (self.log.entries(), later.log.entries());
        self.summary.result.is_none()
            && self.mode == later.mode
            && self.mark.zip(later.mark).is_none_or(|(mark, later)| mark == later)
            && self.log.kits == later.log.kits
            && rows.len() <= later_rows.len()
            && rows.iter().zip(later_rows).all(agree)
    }

    /// A copy without secrets never takes the place of a game that can go on.
    fn worth(&self) -> (bool, bool, usize) {
        (self.summary.result.is_some(), self.summary.resumable, self.log.entries().len())
    }
}
