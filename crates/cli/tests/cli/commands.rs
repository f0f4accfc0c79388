use serde_json::{Value, json};

use crate::Home;

#[test]
fn score_and_the_refusal_of_impossible_rules() {
    let home = Home::new();
    assert_eq!(home.json("score ０１７ 718"), json!({"eat": 1, "bite": 1}));
    assert_eq!(home.json("score 1122 1211 --digits 4 --repeats"), json!({"eat": 1, "bite": 2}));
    home.fails("score 6894 689", 2, "4 digits in a 3-digit game");
    home.fails("--digits 5 --symbols 4", 2, "5 distinct digits cannot be made from 4 symbols");
    home.fails("eval --strategy first --digits 6 --repeats", 2, "limit is 300000");
    home.fails("score 011 012 --lang ja", 2, "重複");
    assert!(!home.run("score \u{1b}[2J 012").err.contains('\u{1b}'));
}

#[test]
fn mistakes_on_the_command_line_are_named_in_either_language() {
    let home = Home::new();
    for (arguments, english, japanese) in [
        ("advize", "Did you mean advise?", "「advize」というコマンドはありません"),
        ("solve --max-call 5", "Did you mean --max-calls?", "「--max-call」はここでは使えません"),
        ("--level mastre", "casual, classic, expert", "もしかして: master"),
        ("--digits three", "\"three\" is not a value for --digits", "「three」は --digits"),
        ("advise --top 0", "takes 1 to 1000", "1 から 1000"),
        ("advise --top x", "a whole number", "整数"),
        ("solve --time-limit x", "number of seconds", "秒数"),
        ("solve --out", "--out <FILE> needs a value", "値が必要です"),
        ("score 012", "Give <SECRET>", "<SECRET> を指定"),
        ("--seed 1 --seed 2", "given twice", "2回"),
        ("arena first first --games 2 --exhaustive", "cannot be used with", "同時に使えません"),
        ("--level \u{1b}[2J", "\\u{1b}[2J", "\\u{1b}[2J"),
    ] {
        home.fails(arguments, 2, english);
        home.fails(&format!("--lang ja {arguments}"), 2, japanese);
    }
}

/// Every command but `help`, from the man page.
fn all_commands(home: &Home) -> Vec<String> {
    home.run("manual")
        .out
        .lines()
        .filter_map(|line| line.strip_prefix(".SH NUMERON "))
        .map(str::to_lowercase)
        .collect()
}

#[test]
fn help_lists_each_command_once_and_a_players_first() {
    let home = Home::new();
    let mut commands = [all_commands(&home), vec!["help".to_owned()]].concat();
    commands.sort();
    for (lang, first) in [("en", "To play:\n  play "), ("ja", "遊ぶ:\n  play ")] {
        let help = home.run(&format!("--help --lang {lang}")).out;
        assert!(help.split("\n\n").nth(2).unwrap().starts_with(first), "{help}");
        let names = help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let mut listed =
            Vec::from_iter(names.filter(|name| name.starts_with(char::is_alphabetic) && *name != "numeron"));
        listed.sort();
        assert_eq!(listed, commands);
    }
}

#[test]
fn the_yardsticks_play_but_are_never_offered() {
    let home = Home::new();
    let others = [
        "--help",
        "manual",
        "manual --shell zsh",
        "manual --shell fish",
        "arena nobody first",
        "arena casual first --exhaustive",
        "arena best-reply casual --exhaustive",
        "eval --strategy casual --out a",
    ];
    let pages = all_commands(&home).into_iter().map(|name| format!("{name} --help"));
    for command in pages.chain(others.map(String::from)) {
        for lang in ["en", "ja"] {
            let run = home.run(&format!("{command} --lang {lang}"));
            let text = run.out + &run.err;
            assert!(!text.is_empty() && !text.contains("thumb") && !text.contains("playout"), "{text}");
        }
    }
    assert_eq!(
        home.json("arena thumb tuned-thumb master-thumb playout --symbols 4 --games 2")["players"][3],
        "playout"
    );
}

#[test]
fn japanese_help_has_no_english_left() {
    let home = Home::new();
    let root = home.run("--lang ja --help").out;
    let pages = all_commands(&home).into_iter().map(|name| home.run(&format!("{name} --lang ja --help")).out);
    for page in pages.chain([root.clone(), home.run("--lang ja help advise").out]) {
        assert!(page.contains("使い方: numeron"), "{page}");
        for english in ["Usage", "Options", "Arguments", "Commands", "Print", "default:", "possible values"] {
            assert!(!page.contains(english), "{english}: {page}");
        }
    }
}

#[test]
fn eval_counts_every_secret() {
    let knuth = Home::new().json("eval --strategy minimax --digits 4 --symbols 6 --repeats");
    assert_eq!(
        [&knuth["secrets"], &knuth["total"], &knuth["worst"], &knuth["by_calls"]],
        [&json!(1296), &json!(5801), &json!(5), &json!([1, 6, 62, 533, 694])]
    );
    let sample =
        |threads| Home::new().json(&format!("eval --level casual --games 50 --seed 1 --threads {threads}"));
    assert_eq!((sample(1), &sample(1)["games"]), (sample(3), &json!(50)));
}

#[test]
fn advice_holds_the_known_values() {
    let home = Home::new();
    let advice = home.json("advise 012=0-1 --strategy minimax --call 345 --all-best");
    assert_eq!(
        (&advice["remaining"], &advice["call"], advice["best"].as_array().unwrap().len()),
        (&json!(252), &json!("103"), 21)
    );
    assert_eq!(
        advice["calls"][0]["parts"],
        json!({"0-0": 72, "0-1": 96, "0-2": 18, "1-0": 48, "1-1": 12, "2-0": 6})
    );

    let race = home.json("advise 012=1-1 034=0-1 --theirs 012=2-0 --theirs 345=0-0 --all-best --top 3");
    assert_eq!(
        [&race["win"]["wins"], &race["win"]["pairs"], &race["win"]["exact"]],
        [&json!(100), &json!(144), &json!(true)]
    );
    assert!(
        race["best"].as_array().unwrap().contains(&json!("506"))
            && race["calls"].as_array().unwrap().len() == 3
    );

    assert_eq!(home.json("advise 012=1-0 134=0-1 shuffle")["weights"].as_object().unwrap().len(), 180);
    assert_eq!(home.json("advise 012=3-0")["call"], Value::Null);
    assert!(home.run("advise 012=3-0").out.contains("game is over"));
    // The first of these is in the book, and the other is too large to prove.
    for (row, is_proven) in [("12567=0-2", true), ("01567=0-2", false)] {
        let advice = home.json(&format!("advise --digits 5 01234=0-2 {row} --top 1"));
        assert_eq!(advice["calls"][0]["expected"]["proven"], is_proven);
    }
}

#[test]
fn with_one_candidate_left_to_the_opponent_the_advice_gambles() {
    let home = Home::new();
    assert_eq!(home.json("advise 012=1-1 034=0-1")["calls"][0]["possible"], false);
    let race = home.json("advise 012=1-1 034=0-1 --theirs 012=1-2 --theirs 021=0-3 --theirs 102=0-3");
    assert_eq!(
        (&race["calls"][0]["possible"], &race["win"]["wins"], &race["reason"]["kind"]),
        (&json!(true), &json!(1), &json!("last_chance"))
    );
}

#[test]
fn a_contradiction_is_a_no_with_its_repairs() {
    let home = Home::new();
    let advice = home.json("advise 012=0-0 567=0-1 013=2-0");
    assert_eq!((&advice["remaining"], &advice["conflict"]), (&json!(0), &json!([1, 3])));
    assert!(
        advice["repairs"]
            .as_array()
            .unwrap()
            .iter()
            .any(|repair| repair["row"] == 1 && repair["reply"] == "2-0")
    );
    home.fails("advise 012=0-0 567=0-1 013=2-0", 1, "1, 3");
}

#[test]
fn the_companion_takes_rows_repairs_edits_and_undo() {
    let run = Home::new().feed(
        "advise -i --json",
        "012=0-1\nthem 345=0-0\n012=0-0\n1\nundo\nedit 2 345=0-0\n678\ndelete 1\nnonsense\n",
    );
    let remaining: Vec<Value> = run
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["remaining"].clone())
        .collect();
    assert_eq!(remaining, [720, 252, 252, 0, 210, 0, 72, 72, 210]);
    assert_eq!(run.err.lines().count(), 1);
}

#[test]
fn a_puzzle_objects_to_a_wrong_answer_and_explains_the_right_one() {
    let home = Home::new();
    assert_eq!(home.json("puzzle --daily --seed 1"), home.json("puzzle --daily --seed 2"));
    let puzzle = home.json("puzzle --seed 3");
    let wrong = &puzzle["rows"][0].as_str().unwrap()[..3];
    let right = puzzle["answers"][0].as_str().unwrap();
    let run = home.feed("puzzle --seed 3", format!("{wrong}\n{right}\n"));
    assert!(
        run.out.contains(&format!("{wrong} is wrong: it breaks row 1. {wrong} would have got 3 EAT 0 BITE"))
            && run.out.contains(&format!("So the code is {right}.")),
        "{}",
        run.out
    );
}

#[test]
fn the_arena_repeats_with_any_threads_and_prints_a_cross_table() {
    let home = Home::new();
    let series =
        |threads| home.json(&format!("arena classic beginner --games 101 --seed 1 --threads {threads}"));
    assert_eq!((series(1), &series(1)["by_seat"]["first"]["games"]), (series(3), &json!(51)));
    assert!(series(1)["interval"][0].as_f64().unwrap() > 0.7);
    let table = home.json("arena optimal minimax first --exhaustive")["table"].clone();
    assert!(
        table[0][1].as_f64().unwrap() > 0.5 && table[2][0].as_f64().unwrap() < 0.5 && table[1][1].is_null()
    );
    home.fails("arena classic optimal --exhaustive", 2, "deterministic");
}

#[test]
fn the_best_reply_is_counted_exactly() {
    let home = Home::new();
    let command = "arena best-reply classic --exhaustive --symbols 6";
    let reply = home.json(command);
    let scores = [&reply["by_seat"]["first"], &reply["by_seat"]["second"], &reply];
    assert_eq!(scores.map(|of| (1e4 * of["score"].as_f64().unwrap()).round()), [7890.0, 3252.0, 5571.0]);
    assert_eq!((&reply["exact"], &reply["games"]), (&json!(true), &json!(28800)));
    assert!(home.run(command).out.contains("55.712%"));

    home.run("solve --symbols 5 --out best.json");
    assert!(home.json("arena best-reply file:best.json --exhaustive")["score"].as_f64().unwrap() > 0.5);
    for misuse in
        ["best-reply master", "master best-reply --exhaustive", "best-reply first first --exhaustive"]
    {
        home.fails(&format!("arena {misuse}"), 2, "against one player");
    }
    home.fails("arena best-reply casual --exhaustive", 2, "casual calls do not follow");
    home.fails("arena best-reply master --exhaustive --digits 4 --lang ja", 2, "125 通り以下");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = Home::new().spawn("advise --digits 5 --strategy first --json");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn numbers_may_be_typed_in_full_width_and_a_review_takes_a_games_number() {
    let home = Home::new();
    assert_eq!(home.json("advise --digits ２")["remaining"], 90);
    home.feed("solo --computer-secret 718", "012\n718\n");
    assert_eq!(home.json("review １"), home.json("review --game 1"));
    home.write("２", "012=0-0");
    assert_eq!(home.json("advise --file ２")["remaining"], 210);
    home.fails("arena master --lang ja", 2, "2 つ以上");
    home.fails("import nothing --lang ja", 2, "nothing というファイルはありません");
}

#[test]
fn a_shell_completes_the_names_of_players() {
    assert!(Home::new().run("manual --shell bash").out.contains("master rival first"));
}
