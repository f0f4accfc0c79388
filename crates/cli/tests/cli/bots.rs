use serde_json::json;

use crate::Home;

#[test]
fn the_engine_plays_through_its_own_protocol() {
    let result = Home::new().json(&format!(
        "arena 'cmd:{} bot --level classic' beginner --games 20 --items double,slash,change",
        env!("CARGO_BIN_EXE_numeron")
    ));
    assert_eq!((&result["games"], &result["forfeits"]), (&json!(20), &json!([0, 0])));
}

#[test]
fn a_bad_bot_forfeits_with_the_reason_and_leaves_no_process() {
    let home = Home::new();
    for (script, reason) in [
        ("echo ready; exit 3", "crashed"),
        ("echo ready; sleep 600 & echo $! >> children; wait", "timed out"),
        ("echo ready; cat /dev/zero", "flooded"),
        ("echo hello", "not \"ready\""),
        ("echo ready; while read word rest; do [ $word = go ] && echo 011; done", "digit 1 repeats"),
        ("echo ready; while read word rest; do [ $word = go ] && echo slash; done", "not in the kit"),
    ] {
        home.write("bot.sh", script);
        let run = home.run("arena 'cmd:sh bot.sh' first --games 3 --move-time 1 --seed 1 --json");
        assert!(
            run.status == 0 && run.out.contains("\"forfeits\":[3,0]") && run.err.contains(reason),
            "{script}: {}{}",
            run.out,
            run.err
        );
    }
    for child in home.read("children").lines() {
        let state =
            std::process::Command::new("ps").args(["-o", "stat=", "-p", child]).output().unwrap().stdout;
        assert!(matches!(state.trim_ascii().first(), None | Some(b'Z')));
    }
    home.fails("arena cmd:./missing first", 2, "Cannot start");
}

#[test]
fn the_time_for_a_move_does_not_limit_a_bots_start() {
    let home = Home::new();
    home.write(
        "bot.sh",
        "sleep 1.5; echo ready; while read word rest; do [ $word = go ] && echo resign; done",
    );
    assert_eq!(home.json("arena bot.sh first --games 1 --move-time 1 --seed 1")["forfeits"], json!([0, 0]));
}

#[test]
fn a_forfeit_says_what_was_asked_and_what_came() {
    let home = Home::new();
    let always =
        |answer| format!("echo ready; while read word rest; do [ $word = go ] && echo {answer}; done");
    for (script, options, words) in [
        (always("012"), "--items shuffle", ["its move \"012\"", "\"go defend\", which asks for \"pass\""]),
        (always("pass"), "", ["its move \"pass\"", "\"go call\", which asks for a call"]),
        (always("hm"), "--lang ja", ["「hm」は不正", "「go call」を送り"]),
        (
            "echo oops >&2; exit 3".to_owned(),
            "",
            ["exit status: 3)\n  It was sent \"numeron 1\"", "bot: oops"],
        ),
    ] {
        home.write("bot.sh", &script);
        let run = home.run(&format!("arena 'cmd:sh bot.sh' first --games 1 --seed 1 {options}"));
        assert!(words.iter().all(|words| run.err.contains(words)), "{script}: {}", run.err);
    }
    home.write("bot.sh", always("resign"));
    home.fails("eval --strategy 'cmd:sh bot.sh' --threads 1", 1, "the secret 012: it resigned");
    // It hits the first secret, and leaves after two calls at the second.
    home.write("bot.sh", always("012 && n=$((n+1)) && [ $n = 3 ] && exit"));
    home.fails("eval --strategy 'cmd:sh bot.sh' --threads 1", 1, "Its rows so far: 012=2-0 012=2-0");
    home.fails("eval --strategy 'cmd:sh bot.sh' --out tree.json", 2, "--out needs a strategy");
}

#[test]
fn a_bot_that_forfeits_against_a_person_loses_and_the_reason_is_told() {
    let home = Home::new();
    home.write("bot.sh", "echo ready; while read word rest; do [ $word = go ] && echo 011; done");
    let run = home.feed("play --against 'cmd:sh bot.sh' --secret 012 --computer-secret 345 --json", "678\n");
    assert_eq!(run.events("over")[0]["winner"], "you");
    assert!(run.err.contains("cmd:sh bot.sh forfeits: its move \"011\""), "{}", run.err);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_process_group_lives_on_and_is_not_waited_for() {
    let home = Home::new();
    home.write("bot.sh", "setsid sh -c 'echo $$ > child; echo ready; exec sleep 120' & wait");
    let result = home.json("arena 'cmd:sh bot.sh' first --games 1 --move-time 2");
    assert_eq!(result["forfeits"], json!([1, 0]));
    let child = home.read("child");
    let state = std::fs::read_to_string(format!("/proc/{}/status", child.trim())).unwrap();
    let child = rustix::process::Pid::from_raw(child.trim().parse().unwrap()).unwrap();
    rustix::process::kill_process(child, rustix::process::Signal::KILL).unwrap();
    assert!(state.contains("sleeping"), "{state}");
}
