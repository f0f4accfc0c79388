//! `numeron export`, `numeron import` and `numeron delete`, and every command's way to the saved games.

use std::convert::identity;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;
use numeron_app::local::{Contents, Target, files};
use numeron_engine::history::{self, Export, GameStore, Imported};
use numeron_engine::{Analyst, Career, Explain, Record, RecordsError, read_records, say};
use numeron_reader::decode;
use numeron_rules::Variant;
use numeron_store::{History, LOCAL, Slot, Store, StoreError};
use serde_json::json;

use crate::context::{Context, print_lines};
use crate::failure::{Failure, Result, tell};
use crate::watcher::Meter;

/// The most bytes in a file to import, which is room for about 400,000 games.
const MOST_IMPORTED_BYTES: usize = 200_000_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Record,
    Log,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    game: Option<u32>,
    #[arg(long, conflicts_with_all = ["game", "format"])]
    pub all: bool,
    #[arg(long, default_value = "record")]
    format: Format,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct DeleteArgs {
    #[arg(value_name = "N")]
    game: u32,
}

/// Reads what can be read, and says so if the file is damaged or cannot be written.
pub fn read<T>(context: &Context, work: impl FnMut(&Store) -> Result<T, StoreError>) -> Result<T> {
    let folder = context.data_dir().map_err(Failure::Refused)?;
    let (found, origin) = Store::read(&folder, work).map_err(|error| context.refuse(&error))?;
    context.tell_origin(&origin);
    Ok(found)
}

/// Asks about the whole history, and names the games that are left out.
pub fn read_all<T>(context: &Context, ask: impl Fn(&mut History<'_>) -> Result<T, StoreError>) -> Result<T> {
    let (found, damaged) = read(context, |store| {
        file_games(context, store)?;
        let mut games = store.history(LOCAL, identity);
        Ok((ask(&mut games)?, games.damaged()?))
    })?;
    if !damaged.is_empty() {
        tell(&say!(context.lang, "unreadable-games", ids = damaged.iter().join(", ")));
    }
    Ok(found)
}

/// The games behind the rank in the game that the options name, or else in the player's usual one.
pub fn career(context: &Context, games: &mut History<'_>) -> Result<Career, StoreError> {
    let rules =
        if context.options == Variant::default() { Career::usual_rules(games)? } else { context.rules };
    let (meter, mut total) = (Meter::new(None), 0);
    Career::read(games, rules, &mut Analyst::default(), &mut |waiting| {
        total = total.max(waiting);
        meter.show(total - waiting, total);
        true
    })
}

/// Files the games that an earlier release stored. If that takes a while it says how far it is.
pub fn file_games(context: &Context, store: &Store) -> Result<(), StoreError> {
    let mut next_word = Instant::now() + Duration::from_millis(300);
    store.file_games(&mut |done, total| {
        if Instant::now() >= next_word {
            next_word = Instant::now() + Duration::from_secs(3);
            tell(&if store.is_copy() {
                say!(context.lang, "history-filing-copy", done, total)
            } else {
                say!(context.lang, "history-filing", done, total)
            });
        }
    })
}

/// The game with this number, or else the latest, or the latest that is `unfinished`.
pub fn load(context: &Context, game: Option<u32>, unfinished: bool) -> Result<(Slot, Record)> {
    let lang = context.lang;
    let found = read(context, |store| {
        let id = if game.is_some() { game } else { store.latest(LOCAL, unfinished)? };
        id.map_or(Ok(None), |id| store.load(LOCAL, id))
    })?;
    found.ok_or_else(|| match game {
        Some(id) => Failure::Refused(say!(lang, "no-such-game", id)),
        None if unfinished => Failure::No(say!(lang, "no-unfinished-game")),
        None => Failure::No(say!(lang, "no-games")),
    })
}

/// All of one's own games, and the number of a server's visitors' games beside them.
fn export_all(context: &Context) -> Result<(Export, u32)> {
    read(context, |store| {
        file_games(context, store)?;
        Ok((history::export_all(&mut store.history(LOCAL, identity))?, store.visitors_games()?))
    })
}

pub fn export(context: &Context, args: &ExportArgs) -> Result {
    let contents = if args.format == Format::Log { Contents::Other } else { Contents::Records };
    let target = args.out.as_ref().map(|path| Target::new(path, contents, context.lang)).transpose()?;
    let (export, log) = if args.all {
        let (export, count) = export_all(context)?;
        if count > 0 {
            tell(&say!(context.lang, "export-leaves-visitors", count));
        }
        if export.text.is_empty() {
            export.notice(context.lang).inspect(|notice| tell(notice));
            let path = files::name(&context.data_dir().map_err(Failure::Refused)?);
            return Err(Failure::No(say!(context.lang, "export-nothing", path)));
        }
        (export, None)
    } else {
        let (_, record) = load(context, args.game, false)?;
        context.opening(record.rules())?;
        (Export::of(&record), (args.format == Format::Log).then(|| record.log().to_string()))
    };
    let text = log.as_ref().unwrap_or(&export.text).trim_end().to_owned();
    // One game may take the place of another that is still saved.
    let is_saved = |earlier: &str| {
        earlier.trim().lines().count() == 1
            && export_all(context).is_ok_and(|(all, _)| !all.lacks_some_of(earlier))
    };
    match target {
        Some(target) => target
            .replace_unless(&(text + "\n"), |earlier| export.lacks_some_of(earlier) && !is_saved(earlier))?,
        None if log.is_some() => context.print(&json!({"log": text}), || vec![text.clone()])?,
        None => print_lines(&[text])?,
    }
    export.notice(context.lang).inspect(|notice| tell(notice));
    Ok(())
}

pub fn import(context: &Context, args: &ImportArgs) -> Result {
    let lang = context.lang;
    let text = decode(&files::read(&args.file, MOST_IMPORTED_BYTES, lang)?);
    let records = text
        .map_or(Ok(Vec::new()), |text| read_records(&text, 1, usize::MAX))
        .and_then(|records| if records.is_empty() { Err(RecordsError::NotRecords) } else { Ok(records) })
        .map_err(|error| Failure::Refused(format!("{}: {}", files::name(&args.file), error.explain(lang))))?;
    let store = context.store().map_err(Failure::Refused)?;
    let Imported { added, skipped, .. } = file_games(context, &store)
        .and_then(|()| history::import(&mut store.history(LOCAL, identity), &records))
        .map_err(|error| context.refuse(&error))?;
    context.print(&json!({"imported": added, "skipped": skipped}), || {
        vec![say!(lang, "imported", added, skipped)]
    })
}

pub fn delete(context: &Context, args: &DeleteArgs) -> Result {
    let (lang, id) = (context.lang, args.game);
    let store = context.store().map_err(Failure::Refused)?;
    numeron_app::delete(&mut store.history(LOCAL, identity), id)
        .map_err(|error| context.refuse(&error))??;
    context.print(&json!({"deleted": id}), || vec![say!(lang, "deleted", id)])
}
