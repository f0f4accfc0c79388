//! Every kind of player, in every command that takes one.

use serde_json::{Value, json};

use crate::Home;

/// The program itself as a bot that calls the lowest candidate, quoted for [`Home::command`].
fn bot() -> String {
    format!("'cmd:\"{}\" bot --strategy first'", env!("CARGO_BIN_EXE_numeron"))
}

/// A folder with `first.json`, the strategy of the lowest candidate for 3 of 6.
fn home_with_file() -> Home {
    let home = Home::new();
    home.json("eval --strategy first --symbols 6 --out first.json");
    home
}

#[test]
fn a_bot_and_a_file_take_the_calls_of_the_strategy_that_they_follow() {
    let home = home_with_file();
    let expected = home.json("eval --strategy first --symbols 6");
    assert_eq!(expected["secrets"], 120);
    let mut by_bot = home.json(&format!("eval --strategy {} --symbols 6 --equalise", bot()));
    let played = by_bot.as_object_mut().unwrap().remove("played").unwrap();
    assert_eq!((&by_bot, played.as_array().unwrap().len()), (&expected, 120));
    assert_eq!(home.json("eval --strategy file:first.json"), expected);
    let sampled =
        |player: &str| home.json(&format!("eval --strategy {player} --symbols 6 --games 30 --seed 1"));
    assert_eq!([sampled(&bot()), sampled("file:first.json")], [sampled("first"), sampled("first")]);
    assert_eq!(sampled("casual"), home.json("eval --level casual --symbols 6 --games 30 --seed 1"));
    assert_eq!(home.json("eval --strategy thumb --symbols 6")["secrets"], 120);
}

#[test]
fn a_file_plays_in_the_arena_as_its_strategy_does() {
    let home = home_with_file();
    for terms in ["minimax --exhaustive", "race --exhaustive", "casual --games 40 --seed 1"] {
        let by_seat = |player| home.json(&format!("arena {player} {terms} --symbols 6"))["by_seat"].take();
        assert_eq!(by_seat("file:first.json"), by_seat("first"), "{terms}");
    }
    home.json("book --out book.json");
    let with_items =
        home.json("arena file:book.json casual --games 40 --items double,shuffle,highlow --seed 1");
    assert_eq!(with_items["forfeits"], json!([0, 0]));
    home.fails("arena file:first.json casual --digits 4", 2, "first.json is a strategy for 3 distinct");
    for game in ["--game numeron", "--symbols 10"] {
        home.fails(&format!("eval --strategy file:first.json {game}"), 2, "first.json is a strategy for");
    }
    home.fails("arena file:missing.json casual", 2, "Cannot read missing.json");
    home.fails("arena clasic casual", 2, "Give a level (beginner, ");
    home.fails("arena cmd: casual", 2, "names no program");
}

#[test]
fn a_file_that_wastes_a_call_is_played_as_it_is_written() {
    let home = Home::new();
    let last = r#"{"call":"10","next":{}}"#;
    let wasteful = format!(r#"{{"call":"01","next":{{"0-2":{last}}}}}"#);
    home.write("file", include_str!("fixtures/strategy-1.json").replace(last, &wasteful));
    assert_eq!(home.json("eval --strategy file:file")["by_calls"], json!([1, 0, 1]));
    let exact = home.json("arena file:file first --exhaustive");
    assert_eq!((&exact["wins"], &exact["games"]), (&json!(3), &json!(8)));
}

#[test]
fn the_arena_saves_its_games_for_review_and_overwrites_none() {
    let home = Home::new();
    let result = home.json("arena first casual --games 10 --seed 1 --save games/one");
    let saved = |folder: &str| {
        let entries = std::fs::read_dir(home.0.path().join(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    };
    let names = saved("games/one");
    assert_eq!(names.len(), 10);
    assert_eq!(result["wins"], names.iter().filter(|name| name.ends_with("-win.json")).count());
    assert!(names[1].starts_with("game-02-"), "{names:?}");
    let second = format!("games/one/{}", names[1]);
    let record: Value = serde_json::from_str(&home.read(&second)).unwrap();
    assert_eq!(record["names"], json!({"first": "casual", "second": "first"}));
    assert_eq!(home.json(&format!("review {second}"))["moves"][1]["call"], "012");

    home.fails("arena first casual --save games/one", 2, "an earlier arena");
    home.fails("arena first casual --games 100001 --save many", 2, "At most 100000");
    home.json("arena first casual minimax --games 2 --save three");
    assert!(saved("three").len() == 6 && saved("three")[5].starts_with("game-2v3-2-"));
}

#[test]
fn a_person_plays_against_any_player_and_no_level_takes_the_credit() {
    let home = home_with_file();
    for player in ["first", "file:first.json", &bot()] {
        let options = "--symbols 6 --secret 013 --computer-secret 345 --first-to 2 --json";
        let run = home.feed(&format!("play --against {player} {options}"), "012\n".repeat(3));
        let calls = run.events("call").into_iter().filter(|call| call["by"] == "computer");
        assert_eq!(Vec::from_iter(calls.map(|call| call["call"].clone())), ["012", "013", "012", "013"]);
        assert_eq!(run.events("series")[1], json!({"event": "series", "you": 0, "computer": 2}));
        assert_eq!(run.events("start")[0]["level"], Value::Null);
    }
    let games = home.json("history")["games"].take();
    assert_eq!((&games[5]["opponent"], &games[5]["level"]), (&json!("first"), &Value::Null));
    assert_eq!(home.json("review --last")["race"], true);
    assert_eq!(home.run("play --against master --secret 012 --json").events("start")[0]["level"], "master");

    home.write(
        "game.txt",
        home.feed("play --against file:first.json --secret 013 --computer-secret 543", "345\n").out,
    );
    assert_eq!(home.json("review game.txt")["moves"][1]["row"], "012=2-0");
    assert!(!home.run("history").out.contains("imported"));
}

#[test]
fn a_player_is_asked_only_about_rows_in_turns() {
    for rows in ["012=0-1 them:012=0-1 them:345=1-0 them:678=0-1", "012=0-1 highlow=LHL slash=5"] {
        Home::new().fails(&format!("advise {rows} --strategy casual"), 2, "take turns");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_keeps_crashing_does_not_fill_the_screen() {
    let run = Home::new().run(r#"arena 'cmd:sh -c "echo oops >&2"' first --games 60 --threads 1"#);
    assert_eq!(run.err.matches("bot: oops").count(), 50);
}

#[test]
fn any_player_advises_as_the_strategy_that_it_follows() {
    let home = home_with_file();
    for rows in
        ["", "012=0-1", "012=0-2 103=1-1 --theirs 345=0-1", "012=0-1 --theirs 345=0-1 --theirs 013=1-1"]
    {
        let advice = |player: &str| home.json(&format!("advise {rows} --strategy {player} --symbols 6"));
        let expected = advice("first")["call"].take();
        for player in ["file:first.json", &bot()] {
            let advice = advice(player);
            assert_eq!(
                (&advice["call"], &advice["calls"][0]["call"]),
                (&expected, &expected),
                "{rows} {player}"
            );
        }
    }
    // Off its tree a file starts again, and passes over the calls whose replies are known.
    let off_the_tree = home.json("advise 210=0-0 --strategy file:first.json");
    assert_eq!(
        (&off_the_tree["call"], &off_the_tree["strategy"]),
        (&json!("345"), &json!("file:first.json"))
    );
    assert!(home.json("advise 012=0-1 highlow=LLH --theirs slash=5 --strategy expert")["call"].is_string());
    assert_eq!(home.json("advise 012=3-0 --strategy casual")["call"], Value::Null);
    assert!(
        home.feed("advise -i --strategy file:first.json", "012=0-0\n")
            .out
            .contains("file:first.json calls 345.")
    );
}

#[test]
fn a_bot_hears_of_a_corrected_reply() {
    let command =
        format!("play --against {} --secret head --computer-secret 987 --first computer --json", bot());
    let run = Home::new().feed(&command, "0-0\n012\n0-0\nfix 1 1-0\n012\n");
    let asked = Vec::from_iter(
        run.events("prompt").into_iter().filter_map(|mut prompt| prompt.get_mut("question").map(Value::take)),
    );
    assert_eq!(asked, ["012", "345", "067"], "{}", run.err);
}

#[test]
fn verify_says_what_it_expected_of_a_file_of_another_kind() {
    let home = Home::new();
    let record = include_str!("../../../engine/tests/fixtures/record-1.json");
    for (bytes, kind) in [
        (record.as_bytes(), "a record of a game"),
        (record.repeat(2).as_bytes(), "a record of a game"),
        (include_bytes!("fixtures/checkpoint-1.txt"), "a checkpoint"),
        (b"012=0-1\n", ""),
        (b"[1, 2, 3]", ""),
        (b"\xff\xfe\x00", ""),
        (b"", ""),
    ] {
        home.write("file", bytes);
        let run = home.run("verify file");
        let says_it = run.err.contains("Expected JSON whose \"format\" is") && run.err.contains(kind);
        assert!(run.status == 2 && says_it && !run.err.contains("column"), "{}", run.err);
    }
}
