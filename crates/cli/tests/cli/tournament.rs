//! Scores without luck, a class's bots, and runs that outlast their players' failures.

use std::io::{BufRead, BufReader};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::Home;

/// A script that runs the program as a bot.
fn engine(options: &str) -> String {
    format!("exec '{}' bot {options}", env!("CARGO_BIN_EXE_numeron"))
}

/// A script that does this when it is to move.
fn at_each_move(line: &str) -> String {
    format!("echo ready; while read word rest; do [ $word = go ] && {{ {line}; }}; done")
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry["player"].as_str().unwrap()).collect()
}

#[test]
fn without_luck_the_interval_is_far_narrower_and_holds_the_exact_score() {
    let home = Home::new();
    let ends = |result: &Value| [0, 1].map(|end| result["interval"][end].as_f64().unwrap());
    let exact = home.json("arena first minimax --exhaustive")["score"].as_f64().unwrap();
    let result = home.json("arena first minimax --games 400 --seed 1 --threads 1");
    let ([low, high], [least, most]) = (ends(&result), ends(&result["adjusted"]));
    assert!((least..most).contains(&exact) && 4.0 * (most - least) < high - low, "{exact} {result}");
}

#[test]
fn luck_stays_in_where_a_player_may_act_on_its_own_secret() {
    let home = Home::new();
    for (terms, is_adjusted) in [
        ("master first --items highlow,target", true),
        ("master first --items double", false),
        ("master master --items double", true),
        ("casual first --items double,shuffle", true),
        ("casual first --items change", false),
    ] {
        let result = home.json(&format!("arena {terms} --digits 2 --games 4 --seed 1"));
        assert_eq!(result["adjusted"].is_object(), is_adjusted, "{terms}");
    }
    // This bot calls the secret that it held in the game before, which no row has told it.
    let remembers = "echo ready; while read word rest; do case $word in
        game) old=$new; new=${rest#*secret=}; new=${new%% *};; go) echo ${old:-012};; esac; done";
    home.write("cheat.sh", remembers);
    let result = home.json("arena cheat.sh first --symbols 5 --games 200 --seed 1 --threads 1");
    assert_eq!((&result["adjusted"], &result["by_seat"]["first"]["games"]), (&Value::Null, &json!(100)));
    let tournament = home.json("arena cheat.sh first minimax --symbols 5 --games 40 --seed 1 --threads 1");
    assert!(result["score"].as_f64() > Some(0.4) && tournament["table"][0][1].as_f64() < Some(0.2));
}

#[test]
fn a_folder_is_a_tournament_without_the_bots_that_cannot_play() {
    let home = Home::new();
    std::fs::create_dir(home.0.path().join("bots")).unwrap();
    let long = "あ".repeat(30);
    for (name, script) in [
        ("aki", engine("--strategy minimax")),
        ("<b>&", engine("--strategy first")),
        (&long, engine("--level beginner")),
        ("stuck", at_each_move("echo 012")),
        ("broken", "echo 'NameError: <i>' >&2; echo bye >&2; exit 1".to_owned()),
        ("illegal", at_each_move("echo 011")),
        ("_helper", String::new()),
    ] {
        home.write(&format!("bots/{name}.sh"), script);
    }
    home.write("bots/notes.txt", "");
    home.write("bots/cut.json", "{");
    let command = "arena bots --symbols 5 --games 20 --seed 1 --threads 1";
    let result = home.json(command);
    assert_eq!(names(&result["left_out"]), ["cut", "broken", "illegal"]);
    assert_eq!(names(&result["standings"])[2..], [&long, "stuck"]);

    let run = home.run(&format!("{command} --report class.html"));
    assert!(run.out.lines().all(|line| line.width() <= 80), "{}", run.out);
    assert!(run.out.lines().last().unwrap().contains("4  stuck"), "{}", run.out);
    assert_eq!((run.err.matches("NameError").count(), run.err.matches("left out").count()), (1, 3));
    let page = home.read("class.html");
    for words in ["&lt;b&gt;&amp;", "NameError: &lt;i&gt;", "told you nothing new", "It failed in"] {
        assert!(page.contains(words), "{words}");
    }
    assert!(["<b>&", "<i>)", "src=", "://", "<script"].iter().all(|markup| !page.contains(markup)));

    home.fails("arena --report bots/aki.sh first random", 2, "looks like a player");
    home.fails("arena bots/broken.sh bots/illegal.sh first", 2, "Fewer than two");
    home.fails("arena bots clasic", 2, "is not a player");
}

#[test]
fn a_bot_that_hangs_is_not_waited_for_in_every_game() {
    let home = Home::new();
    let trial = format!("[ -e tried ] || {{ : > tried; {}; }}", engine("--strategy first"));
    home.write("hangs.sh", format!("{trial}; {}", at_each_move("echo >> waits; sleep 600")));
    let command = "arena hangs.sh first minimax entropy --symbols 4 --games 50 --seed 1 --threads 1";
    let standings = home.json(&format!("{command} --move-time 0.5"))["standings"].take();
    assert_eq!((&standings[3]["player"], &standings[3]["games"]), (&json!("hangs"), &json!(150)));
    assert_eq!(standings[3]["causes"][1]["kind"], "cut_off");
    assert!(home.read("waits").lines().count() <= 6 && standings[0]["forfeits"] == 0);
}

#[test]
fn those_who_met_a_withdrawn_bot_early_are_no_worse_off() {
    let home = Home::new();
    home.write("tires.sh", format!("sed -u 100q | {}; sleep 600", engine("--strategy first")));
    let command = "arena tires.sh first minimax entropy --symbols 4 --games 50 --seed 1 --threads 1";
    let run = home.run(&format!("{command} --move-time 0.5 --json"));
    let result: Value = serde_json::from_str(&run.out).unwrap();
    assert!(result["pairings"][0]["wins"].as_u64() > Some(0), "{result}");
    assert_eq!(result["table"][0], json!([null, 0.0, 0.0, 0.0]));
    assert!(run.err.contains("all of its games count as lost"), "{}", run.err);
}

#[test]
fn failures_are_counted_if_that_is_asked_for() {
    let home = Home::new();
    home.write("bot.sh", at_each_move("echo 012"));
    home.fails("eval --strategy bot.sh --symbols 4", 1, "called 012 20 times in a row");
    let result = home.json("eval --strategy bot.sh --symbols 4 --max-calls 3");
    assert_eq!(
        [&result["secrets"], &result["failures"], &result["by_calls"]],
        [&json!(24), &json!(23), &json!([1])]
    );
    assert_eq!(result["played"][1]["calls"], json!(["012", "012", "012"]));
    assert_eq!(home.json("eval --strategy minimax --max-calls 5")["failures"], 272);
    home.write("bot.sh", at_each_move("echo 011"));
    let result = home.json("eval --strategy bot.sh --games 5 --on-illegal forfeit");
    assert_eq!((&result["failures"], &result["mean"]), (&json!(5), &Value::Null));
}

#[test]
fn deterministic_bots_are_counted_exactly_and_others_are_refused() {
    let home = Home::new();
    let score = |players: &str| {
        home.json(&format!("arena {players} --symbols 4 --exhaustive --equalise"))["by_seat"].take()
    };
    for name in ["first", "minimax", "random"] {
        home.write(&format!("{name}.sh"), engine(&format!("--strategy {name}")));
    }
    assert_eq!(score("first.sh minimax.sh"), score("first minimax"));
    home.fails("arena random.sh first --symbols 4 --exhaustive", 2, "different calls after the same replies");
}

#[test]
fn ctrl_c_gives_the_games_so_far_and_does_not_wait_for_a_bot() {
    let home = Home::new();
    let resigns = "n=$((n+1)); [ $n -gt 6 ] && echo thinking >&2 && sleep 600; echo resign";
    home.write("bot.sh", at_each_move(resigns));
    for command in ["arena bot.sh first", "eval --strategy bot.sh --on-illegal forfeit --games 1000"] {
        let mut child = home.spawn(&format!("{command} --seed 1 --threads 1 --move-time 600 --json"));
        assert!(BufReader::new(child.stderr.as_mut().unwrap()).lines().next().is_some());
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let output = child.wait_with_output().unwrap();
        let result: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (output.status.code(), &result["games"], &result["stopped"]),
            (Some(130), &json!(6), &json!(true))
        );
    }
}
