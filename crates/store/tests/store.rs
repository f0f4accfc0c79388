//! The store, shared, damaged and from other releases.

use std::fs;

use numeron_engine::{GameResult, GameSummary, Level, Session, Setup};
use numeron_rules::{Action, Rules};
use numeron_store::{LOCAL, Store, StoreError};

fn record(call: &str) -> numeron_engine::Record {
    let mut session = Session::new(Setup::new(Rules::default(), Level::Classic, 1)).unwrap();
    session.apply(Action::Call(Rules::default().parse_code(call).unwrap())).unwrap();
    let mut record = session.record();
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
    assert_eq!(Store::open(folder.path()).unwrap().games(LOCAL).unwrap().records.len(), 8);
}

#[test]
fn a_damaged_or_newer_file_is_left_as_it_is() {
    let good = include_bytes!("fixtures/games-1.sqlite");
    let with = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    for (bytes, is_newer) in [
        (b"x".to_vec(), false),
        (b"a shopping list".repeat(50), false),
        (with(4096, &[255; 4096]), false),
        (with(68, b"ELSE"), false),
        (with(63, &[2]), true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(Store::FILE), &bytes).unwrap();
        let error = Store::open(folder.path()).err().unwrap();
        assert!(matches!((error, is_newer), (StoreError::Newer(_), true) | (StoreError::Damaged(_), false)));
        assert_eq!(fs::read(folder.path().join(Store::FILE)).unwrap(), bytes);
    }
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(Store::FILE), include_bytes!("fixtures/games-1.sqlite")).unwrap();
    let store = Store::open(folder.path()).unwrap();
    let records = store.games(LOCAL).unwrap().records;
    let summaries = records.iter().map(|(id, record)| GameSummary::of(*id, record));
    let games: Vec<_> = summaries.map(|game| (game.id, game.result, game.calls)).collect();
    assert_eq!(games, [(2, None, 1), (1, Some(GameResult::Win), 2)]);
    assert_eq!(store.latest(LOCAL, true).unwrap(), Some(2));
}
