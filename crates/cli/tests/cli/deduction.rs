//! `explain`, hints and locks.

use serde_json::json;

use crate::Home;

#[test]
fn explain_gives_steps_with_their_rows_and_facts() {
    let home = Home::new();
    home.write("lock.txt", "682=1-0\n614=0-1\n206=0-2\n738=0-0\n");
    let report = home.json("explain --file lock.txt 780=0-1");
    assert_eq!((&report["remaining"], &report["candidates"]), (&json!(1), &json!(["042"])));
    assert_eq!(report["steps"][0]["rows"], json!([4]));
    assert_eq!(report["steps"][0]["facts"][0], json!({"symbol": "3", "is": "out"}));
    let text = home.run("explain 738=0-0").out;
    assert!(text.contains("Step 1: Blank row (row 1)\n- 738 scored nothing"), "{text}");
    home.fails("explain 012=0-0 210=0-1", 1, "No secret fits these rows together: 1, 2.");
    assert_eq!(home.json("explain 012=0-0 210=0-1")["conflict"], json!([1, 2]));
}

#[test]
fn a_puzzles_hints_are_its_steps_in_turn() {
    let home = Home::new();
    let puzzle = home.json("puzzle --seed 2 --difficulty hard");
    let rows: Vec<_> = puzzle["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let steps = &home.json(&format!("explain {}", rows.join(" ")))["steps"];
    let out = home.feed("puzzle --seed 2 --difficulty hard", "hint\nhint\n").out;
    assert_eq!(
        [0, 1, 2].map(|at| out.contains(steps[at]["sentence"].as_str().unwrap())),
        [true, true, false]
    );
}

#[cfg(unix)]
#[test]
fn the_daily_puzzle_turns_at_local_midnight() {
    let home = Home::new();
    // These zones are a whole day apart.
    let puzzle = |zone| home.command("puzzle --daily --json").env("TZ", zone).output().unwrap().stdout;
    assert_ne!(puzzle("AAA12"), puzzle("BBB-12"));
}

#[test]
fn a_sheet_of_locks_ends_with_its_answer_key() {
    let home = Home::new();
    let sheet = home.run("puzzle --lock --secret 042 --count 3").out;
    assert_eq!(sheet.matches("One digit is right and well placed").count(), 3);
    assert!(sheet.ends_with("Answer key\n  Lock 1  042\n  Lock 2  042\n  Lock 3  042\n"), "{sheet}");
    home.fails("puzzle --lock --secret 044", 2, "044");
}

#[test]
fn a_games_hints_give_each_step_once_and_then_the_best_call() {
    let home = Home::new();
    let play = |hints| {
        let input = format!("738\n780\n{}quit\n", "hint\n".repeat(hints));
        home.feed("play --level beginner --seed 1 --secret 123 --computer-secret 042", input).out
    };
    let told = |out: String| {
        ["738 scored nothing", "only 0 for the BITE", "Best"].map(|text| out.matches(text).count())
    };
    assert_eq!([1, 2, 3].map(play).map(told), [[1, 0, 0], [1, 1, 0], [1, 1, 1]]);
}
