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
