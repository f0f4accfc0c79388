//! The store, shared, damaged and from other releases.

mod privacy;
mod rescue;
mod visitors;

use std::convert::identity;
use std::fs;
use std::time::Duration;

use numeron_engine::history::{self, GameStore, Selection, Tag};
use numeron_engine::{Entrant, Game, GameResult, GameSummary, Level, Lineup, Secret};
use numeron_rules::{Action, Kit, Rules, Seat};
use numeron_store::{LOCAL, Origin, Store, StoreError};

fn record(call: &str) -> numeron_engine::Record {
    let (rules, kit) = (Rules::default(), Some(Kit::default()));
    let (person, computer) =
        (Entrant::person(kit).hiding(Secret::InHead), Entrant::computer(Level::Classic, kit));
    let mut game = Game::new(Lineup::new(rules, Some(Seat::First), person, computer, 1)).unwrap();
    game.apply(Seat::First, Action::Call(rules.parse_code(call).unwrap())).unwrap();
    let mut record = game.record().unwrap();
    record.started = Some("2026-01-02T03:04:05Z".to_owned());
    record
}

#[test]
fn two_programs_that_go_on_with_one_game_both_keep_theirs() {
    let folder = tempfile::tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| Store::open(folder.path()).unwrap());
    let slot = one.save(LOCAL, None, &record("012")).unwrap();
    let saved = [(&one, "345"), (&other, "678")]
        .map(|(store, call)| (store.save(LOCAL, Some(slot), &record(call)).unwrap(), record(call)));
    assert_eq!([1, 2].map(|id| one.load(LOCAL, id).unwrap().unwrap()), saved);
    assert_eq!(one.load("a visitor", 1).unwrap(), None);
}

#[test]
fn many_programs_may_make_the_file_at_once() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| Store::open(folder.path()).unwrap().save(LOCAL, None, &record("012")).unwrap());
        }
    });
    assert_eq!(Store::open(folder.path()).unwrap().history(LOCAL, identity).count(Tag::Any).unwrap(), 8);
}

#[test]
fn a_damaged_or_newer_file_is_left_as_it_is() {
    let good = include_bytes!("../fixtures/games-1.sqlite");
    let with = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    for (bytes, is_newer) in [
        (b"x".to_vec(), false),
        (b"a shopping list".repeat(50), false),
        (with(4096, &[255; 4096]), false),
        (with(68, b"ELSE"), false),
        (with(63, &[5]), true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(Store::FILE), &bytes).unwrap();
        let error = Store::open(folder.path()).err().unwrap();
        assert!(matches!((error, is_newer), (StoreError::Newer(_), true) | (StoreError::Damaged(_), false)));
        assert_eq!(fs::read(folder.path().join(Store::FILE)).unwrap(), bytes);
    }
}

fn summaries(store: &Store) -> Result<Vec<GameSummary>, StoreError> {
    store.history(LOCAL, identity).list(&Selection::of(Tag::Any))
}

fn folder_with(bytes: &[u8]) -> (tempfile::TempDir, rusqlite::Connection) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(Store::FILE), bytes).unwrap();
    let db = rusqlite::Connection::open(folder.path().join(Store::FILE)).unwrap();
    (folder, db)
}

const VERSION_1: &[u8] = include_bytes!("../fixtures/games-1.sqlite");
const VERSION_2: &[u8] = include_bytes!("../fixtures/games-2.sqlite");
const VERSION_3: &[u8] = include_bytes!("../fixtures/games-3.sqlite");
const VERSION_4: &[u8] = include_bytes!("../fixtures/games-4.sqlite");

#[test]
fn a_database_of_each_version_opens_whole() {
    for bytes in [VERSION_1, VERSION_2, VERSION_3, VERSION_4] {
        let (folder, _) = folder_with(bytes);
        let store = Store::open(folder.path()).unwrap();
        let summaries = summaries(&store).unwrap();
        let games: Vec<_> = summaries.iter().map(|game| (game.id, game.result, game.calls)).collect();
        assert_eq!(games, [(2, None, 1), (1, Some(GameResult::Win), 2)]);
        for game in summaries {
            assert_eq!(GameSummary::of(game.id, &store.load(LOCAL, game.id).unwrap().unwrap().1), game);
        }
        assert_eq!(store.latest(LOCAL, true).unwrap(), Some(2));
        let parts = store.parties().unwrap().into_values().flatten().count();
        assert_eq!(parts, if bytes == VERSION_4 { 3 } else { 0 });
    }
}

#[test]
fn what_another_program_writes_meanwhile_is_filed() {
    let (folder, other) = folder_with(VERSION_1);
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(summaries(&store).unwrap().len(), 2);
    other
        .execute_batch(
            "INSERT INTO games (owner, started, is_over, record) SELECT owner, started, 0, record FROM games WHERE id = 2;
             UPDATE games SET record = (SELECT record FROM games WHERE id = 1) WHERE id = 2",
        )
        .unwrap();
    let results: Vec<_> = summaries(&store).unwrap().iter().map(|game| game.result).collect();
    assert_eq!(results, [None, Some(GameResult::Win), Some(GameResult::Win)]);
}

#[test]
fn a_damaged_row_is_named_and_a_damaged_summary_is_made_again() {
    for bytes in [VERSION_1, VERSION_2, VERSION_3] {
        for damage in ["'{'", "x'ff00'", "CAST(x'ff' AS TEXT)"] {
            let (folder, db) = folder_with(bytes);
            db.execute(&format!("UPDATE games SET record = {damage} WHERE id = 1"), []).unwrap();
            drop(db);
            let store = Store::open(folder.path()).unwrap();
            let db = rusqlite::Connection::open(folder.path().join(Store::FILE)).unwrap();
            let mut games = store.history(LOCAL, identity);
            assert_eq!((games.count(Tag::Any).unwrap(), games.damaged().unwrap()), (1, vec![1]));
            assert!(matches!(games.load(1), Err(StoreError::Record(1, _))));
            let sound = summaries(&store).unwrap();
            db.execute(&format!("UPDATE summaries SET summary = {damage}"), []).unwrap();
            assert_eq!(summaries(&store).unwrap(), sound);
            assert!(games.delete(1).unwrap() && games.damaged().unwrap().is_empty());
        }
    }
}

#[test]
fn a_deleted_games_number_is_not_used_again() {
    let (folder, _) = folder_with(VERSION_1);
    let store = Store::open(folder.path()).unwrap();
    assert!(!store.history("a visitor", identity).delete(2).unwrap());
    let mut games = store.history(LOCAL, identity);
    assert_eq!([2, 1, 2].map(|id| games.delete(id).unwrap()), [true, true, false]);
    assert_eq!(summaries(&store).unwrap(), []);
    assert_eq!(Store::open(folder.path()).unwrap().save(LOCAL, None, &record("012")).unwrap().id, 3);
}

#[test]
fn only_the_games_of_idle_visitors_expire() {
    let (folder, db) = folder_with(&[]);
    let store = Store::open(folder.path()).unwrap();
    for owner in [LOCAL, "idle", "idle", "back"] {
        store.save(owner, None, &record("012")).unwrap();
    }
    db.execute("UPDATE games SET updated = updated - 1000", []).unwrap();
    store.save("back", None, &record("345")).unwrap();
    assert_eq!(
        [2000, 500].map(|idle| store.delete_idle_visitors(Duration::from_secs(idle)).unwrap()),
        [0, 2]
    );
    assert_eq!(
        [LOCAL, "idle", "back"].map(|owner| store.history(owner, identity).count(Tag::Any).unwrap()),
        [1, 0, 2]
    );
}

#[test]
fn games_move_to_a_new_folder_once_and_the_old_one_keeps_them() {
    let home = tempfile::tempdir().unwrap();
    let [old, new, damaged] = ["roaming", "local", "damaged"].map(|name| home.path().join(name));
    let count = |folder| Store::open(folder).unwrap().history(LOCAL, identity).count(Tag::Any).unwrap();
    assert_eq!(Store::moved(&old, &new), new);
    let running = Store::open(&old).unwrap();
    running.save(LOCAL, None, &record("012")).unwrap();

    Store::open(Store::moved(&old, &new)).unwrap().save(LOCAL, None, &record("345")).unwrap();
    assert_eq!((count(Store::moved(&old, &new)), count(&old)), (2, 1));

    fs::create_dir(&damaged).unwrap();
    fs::write(damaged.join(Store::FILE), "no database at all").unwrap();
    assert_eq!(Store::moved(&damaged, &home.path().join("other")), damaged);
}

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let files =
        folder.read_dir().unwrap().map(Result::unwrap).filter(|file| file.metadata().unwrap().len() > 0);
    let mut names: Vec<_> = files.map(|file| file.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_migration_keeps_a_copy_and_never_replaces_an_earlier_one() {
    let (folder, _) = folder_with(VERSION_1);
    for name in ["games-v1.sqlite", "games-v1-2.sqlite"] {
        fs::write(folder.path().join(Store::FILE), VERSION_1).unwrap();
        let store = Store::open(folder.path()).unwrap();
        assert!(matches!(store.origin(), Origin::Migrated(copy) if *copy == folder.path().join(name)));
        let copy = rusqlite::Connection::open(folder.path().join(name)).unwrap();
        let found =
            copy.query_row("SELECT user_version, count(*) FROM pragma_user_version, games", [], |row| {
                row.try_into()
            });
        assert_eq!(found, Ok((1, 2)));
    }
    assert!(matches!(Store::open(folder.path()).unwrap().origin(), Origin::File));
    assert_eq!(names_in(folder.path()), ["games-v1-2.sqlite", "games-v1.sqlite", Store::FILE]);
}

#[test]
fn a_file_that_an_earlier_release_has_open_is_read_and_not_migrated() {
    let (folder, earlier) = folder_with(VERSION_2);
    earlier.execute_batch("PRAGMA journal_mode = WAL; DELETE FROM games WHERE id = 2").unwrap();
    assert!(matches!(Store::open(folder.path()), Err(StoreError::HeldOpen(_))));
    let (games, origin) = Store::read(folder.path(), summaries).unwrap();
    assert!(games.len() == 1 && matches!(origin, Origin::Copy(StoreError::HeldOpen(_))));
    drop(earlier);
    assert_eq!(summaries(&Store::open(folder.path()).unwrap()).unwrap(), games);
}

#[test]
fn reading_makes_no_database() {
    let home = tempfile::tempdir().unwrap();
    let (games, origin) = Store::read(&home.path().join("mistyped"), summaries).unwrap();
    assert!(games.is_empty() && matches!(origin, Origin::Missing(_)));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn threads_share_commits_and_one_that_fails_or_panics_keeps_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = &Store::open(folder.path()).unwrap();
    let save_and = |end: fn() -> Result<(), StoreError>, call| {
        store.transaction(|| store.save(LOCAL, None, &record(call)).and_then(|_| end()))
    };
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| (0..25).for_each(|_| save_and(|| Ok(()), "012").unwrap()));
            scope.spawn(|| {
                (0..25).for_each(|_| drop(save_and(|| Err(StoreError::ServerFull), "345").unwrap_err()))
            });
        }
        assert!(scope.spawn(|| save_and(|| panic!("on purpose"), "345")).join().is_err());
    });
    // The one file holds them while it is still open.
    let (copy, _) = folder_with(&fs::read(folder.path().join(Store::FILE)).unwrap());
    let export =
        history::export_all(&mut Store::open(copy.path()).unwrap().history(LOCAL, identity)).unwrap();
    assert_eq!((export.text.lines().count(), export.text.matches(r#","012"]"#).count() >= 200), (200, true));
}

#[test]
fn an_import_that_fails_at_its_last_game_keeps_none() {
    for fault in ["ABORT", "ROLLBACK"] {
        let (folder, db) = folder_with(&[]);
        let store = Store::open(folder.path()).unwrap();
        let trigger = format!(
            "CREATE TRIGGER full AFTER INSERT ON games WHEN new.id = 3 BEGIN SELECT RAISE({fault}, 'full'); END"
        );
        db.execute_batch(&trigger).unwrap();
        let records = ["012", "345", "678"].map(record);
        let import = || history::import(&mut store.history(LOCAL, identity), &records);
        assert!(import().unwrap_err().to_string().contains("full"));
        assert_eq!(summaries(&store).unwrap(), []);
        db.execute_batch("DROP TRIGGER full").unwrap();
        assert_eq!(import().unwrap().added, 3);
    }
}

/// A folder with so many copies of the fixture's two games, in the newest version.
fn folder_of_many(doublings: usize) -> tempfile::TempDir {
    let (folder, db) = folder_with(VERSION_3);
    let double = "INSERT INTO games (owner, started, is_over, record)
                  SELECT owner, started, is_over, record FROM games WHERE owner = 'local';";
    db.execute_batch(&double.repeat(doublings)).unwrap();
    Store::open(folder.path()).unwrap().file_games(&mut |_, _| {}).unwrap();
    folder
}

#[test]
fn a_long_history_is_listed_whole_and_in_order_from_any_place() {
    let folder = folder_of_many(11);
    let store = Store::open(folder.path()).unwrap();
    let all = summaries(&store).unwrap();
    assert!(
        all.len() == 4096 && all.is_sorted_by(|one, next| (&one.started, one.id) > (&next.started, next.id))
    );
    let page = store.history(LOCAL, identity).list(&Selection::of(Tag::Any).page(5, Some(2001))).unwrap();
    assert!(page == all[5..2006]);
}

#[test]
fn a_record_that_was_imported_in_a_loose_spelling_still_opens() {
    let written = |secret: &str, item: &str, call: &str, answer: &str| {
        let record = serde_json::json!({
            "format": "numeron-record", "version": 1, "rules": {"digits": 3, "symbols": 10, "repeats": false},
            "you": "first", "kits": {"first": ["target"], "second": []}, "secrets": {"first": null, "second": secret},
            "actions": [["first", item], ["first", call], ["second", "345"], ["first", answer]],
        });
        record.to_string()
    };
    let (folder, db) = folder_with(VERSION_2);
    db.execute(
        "UPDATE games SET record = ?",
        [written("[7, 1, 8]", "TARGET 7", "０ １ ２", "345 = 1 eat 0 bite")],
    )
    .unwrap();
    drop(db);
    let (_, stored) = Store::open(folder.path()).unwrap().load(LOCAL, 1).unwrap().unwrap();
    let strict = written("718", "target 7", "012", "345=1-0");
    assert_eq!(stored, numeron_engine::Record::from_stored(&strict, stored.started.clone()).unwrap());
}

#[test]
fn an_import_keeps_one_form_of_a_game_that_comes_in_several() {
    let after = |calls: usize| {
        let mut record = serde_json::json!({
            "format": "numeron-record", "version": 1, "started": "2026-01-02T03:04:05Z", "you": "first",
            "rules": {"digits": 3, "symbols": 10, "repeats": false}, "secrets": {"first": "017", "second": "718"},
        });
        record["actions"] =
            serde_json::json!([["first", "012"], ["second", "345"], ["first", "718"]][..calls]);
        numeron_engine::Record::from_json(&record.to_string()).unwrap()
    };
    for stored in [vec![], vec![after(1)]] {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let import =
            |records: &[_]| history::import(&mut store.history(LOCAL, identity), records).unwrap().added;
        assert_eq!([import(&stored), import(&[2, 1, 3, 3, 2].map(after))], [stored.len(), 2]);
        assert_eq!(
            Vec::from_iter(summaries(&store).unwrap().iter().map(|game| (game.id, game.calls))),
            [(1, 2)]
        );
    }
}
