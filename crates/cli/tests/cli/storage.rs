//! The database when a migration is killed, and when nothing can be written.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::Home;

const VERSION_1: &[u8] = include_bytes!("../../../store/tests/fixtures/games-1.sqlite");
const VERSION_2: &[u8] = include_bytes!("../../../store/tests/fixtures/games-2.sqlite");
const VERSION_3: &[u8] = include_bytes!("../../../store/tests/fixtures/games-3.sqlite");
const VERSION_4: &[u8] = include_bytes!("../../../store/tests/fixtures/games-4.sqlite");

fn home_with(bytes: &[u8]) -> (Home, Connection) {
    let home = Home::new();
    home.write("games.sqlite", bytes);
    let db = Connection::open(home.0.path().join("games.sqlite")).unwrap();
    (home, db)
}

#[test]
fn a_migration_that_is_killed_again_and_again_loses_nothing() {
    let (home, db) = home_with(VERSION_1);
    let double = "INSERT INTO games (owner, started, is_over, record) SELECT owner, started, is_over, record FROM games;";
    db.execute_batch(&double.repeat(11)).unwrap();
    drop(db);
    let db = || Connection::open(home.0.path().join("games.sqlite")).unwrap();
    // Whoever has the old file open holds its migration off, so that is told by the version in its header.
    let unfiled = || match fs::read(home.0.path().join("games.sqlite")).unwrap()[63] {
        1 => u32::MAX,
        _ => {
            db().query_row("SELECT count(*) FROM summaries WHERE edition = 0", [], |row| row.get(0)).unwrap()
        }
    };
    // Once the tables are there, and then twice more while the games are being filed.
    for left in [4096, 3500, 3000] {
        let mut child = home.spawn("history");
        while unfiled() > left {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    assert!(unfiled() > 0, "the last kill came too late");
    let history = home.json("history");
    assert_eq!((&history["total"], &home.json("stats")["unrated"]), (&4096.into(), &2048.into()));
    assert_eq!(db().query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
}

#[test]
fn a_migration_that_fails_at_its_last_step_changes_nothing() {
    let (home, db) = home_with(VERSION_1);
    db.execute_batch("CREATE TRIGGER game_deleted AFTER DELETE ON rooms BEGIN SELECT 1; END").unwrap();
    drop(db);
    home.fails("delete 1", 2, "already exists");
    assert_eq!(home.json("history")["total"], 2);
    assert!(!home.0.path().join("games-v1.sqlite").exists());
    let db = Connection::open(home.0.path().join("games.sqlite")).unwrap();
    let tables = "SELECT user_version, (SELECT count(*) FROM sqlite_schema WHERE type = 'table') FROM pragma_user_version";
    assert_eq!(db.query_row(tables, [], |row| row.try_into()), Ok((1, 2)));
}

/// Compares what `hindered` shows of each version with what the program shows unhindered. `hindered` runs the
/// program's arguments in a folder. With a log left over, the last change is in that log alone.
fn reads_everything(hindered: impl Fn(&Home, &str) -> Command) {
    for (bytes, leaves_log) in [(VERSION_1, false), (VERSION_2, false), (VERSION_1, true), (VERSION_2, true)]
    {
        let (sound, db) = home_with(bytes);
        let home = Home::new();
        if leaves_log {
            db.execute("UPDATE games SET started = '2020-02-02T02:02:02Z' WHERE id = 1", []).unwrap();
            home.write("games.sqlite-wal", fs::read(sound.0.path().join("games.sqlite-wal")).unwrap());
        }
        drop(db);
        home.write("games.sqlite", bytes);
        for arguments in ["history --json", "stats --json", "export 1"] {
            let output = hindered(&home, arguments).output().unwrap();
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success() && said.contains("what can be read"), "{arguments}: {said}");
            assert_eq!(
                serde_json::from_slice::<Value>(&output.stdout).unwrap(),
                sound.run(arguments).out.parse::<Value>().unwrap()
            );
        }
        assert!(fs::read(home.0.path().join("games.sqlite")).unwrap() == bytes);
        fs::set_permissions(home.0.path(), Permissions::from_mode(0o700)).unwrap();
    }
}

#[test]
fn a_read_only_folder_is_read() {
    reads_everything(|home, arguments| {
        let folder = home.0.path();
        for file in folder.read_dir().unwrap() {
            fs::set_permissions(file.unwrap().path(), Permissions::from_mode(0o444)).unwrap();
        }
        fs::set_permissions(folder, Permissions::from_mode(0o555)).unwrap();
        let mut command = home.command(arguments);
        // Nothing is read-only to root.
        if folder.metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        command
    });
}

#[test]
fn a_disk_where_no_file_can_grow_is_read() {
    reads_everything(|home, arguments| {
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments} --lang en --data-dir .");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_numeron")]).current_dir(home.0.path());
        command
    });
}

#[test]
fn an_import_that_fills_the_disk_keeps_nothing() {
    let (home, _) = home_with(VERSION_3);
    let record = home.json("export 1");
    let dated = |day: usize| {
        let mut record = record.clone();
        record["started"] = format!("{}-01-01T00:00:00Z", 2000 + day).into();
        format!("{record}\n")
    };
    home.write("many.jsonl", String::from_iter((0..900).map(dated)));
    let script = "trap '' XFSZ; ulimit -f 400; exec \"$0\" import many.jsonl --data-dir .";
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_numeron")]).current_dir(home.0.path());
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    assert_eq!(home.json("history")["total"], 2);
    assert_eq!(home.json("import many.jsonl")["imported"], 900);
}

#[test]
fn a_migration_names_its_copy_once() {
    let (home, _) = home_with(VERSION_2);
    assert_eq!([(); 2].map(|()| home.run("history").err.matches("games-v2.sqlite").count()), [1, 0]);
}

#[test]
fn a_backup_holds_every_visitors_games_also_of_a_damaged_file() {
    let mut only_header_lost = VERSION_3.to_vec();
    only_header_lost[..4096].fill(0);
    for bytes in [VERSION_3, &only_header_lost] {
        let (home, restored) = (Home::new(), Home::new());
        home.write("games.sqlite", bytes);
        let backup = home.json(&format!("backup {}", restored.0.path().join("games.sqlite").display()));
        assert_eq!(backup, json!({"games": 3, "rooms": 1, "lost": 0, "rescued": bytes != VERSION_3}));
        assert_eq!((restored.json("history"), &*restored.run("history").err), (home.json("history"), ""));
    }
}

#[test]
fn a_backup_replaces_nothing_and_needs_a_database() {
    let (home, _) = home_with(VERSION_4);
    home.write("kept", "still needed");
    home.write("old.sqlite-wal", "a log");
    for name in ["kept", "games.sqlite", "games.sqlite-wal", "games.sqlite-journal", "old.sqlite", "."] {
        home.fails(&format!("backup {name}"), 2, "Choose a new name");
    }
    home.fails("backup nowhere/new", 2, "nowhere/new");
    home.fails("backup new --data-dir mistyped", 2, "There is no database at mistyped");
    assert_eq!((home.read("kept").as_str(), home.0.path().read_dir().unwrap().count()), ("still needed", 3));
}
