use serde_json::json;

use crate::Home;

#[test]
fn a_solved_strategy_verifies() {
    let home = Home::new();
    let solved = home.json("solve --max-calls 6 --out six.json");
    assert_eq!(
        [&solved["total"], &solved["lower_bound"], &solved["proven"], &solved["feasible"]],
        [&json!(3576), &json!(3576), &json!(true), &json!(true)]
    );
    assert_eq!(home.json("verify six.json")["by_calls"], solved["by_calls"]);
    assert_eq!(home.json("solve --max-calls 5")["feasible"], false);
    home.fails("solve --max-calls 5 --out six.json", 1, "Proven: no strategy");
    assert_eq!(home.json("verify six.json")["total"], 3576);
    assert_eq!(home.json("solve --objective race --symbols 7")["wins"], 30881);
}

#[test]
fn every_book_verifies_and_exports() {
    let home = Home::new();
    for digits in 3..=5 {
        let book = home.json(&format!("book --digits {digits} --out book.json"));
        assert_eq!(home.json("verify book.json")["by_calls"], book["by_calls"]);
    }
    home.run("book --out sheet --format sheet");
    home.run("book --out dot --format dot");
    assert!(home.read("sheet").contains("\n012\n  0-0 -> "));
    assert_eq!(
        home.read("dot").matches("];").count()
            - home.read("dot").matches("->").count()
            - home.read("dot").matches("dashed").count(),
        720 + 1
    );
    home.fails("book --symbols 9", 2, "use solve");
}

#[test]
fn a_broken_strategy_file_is_refused_with_the_place() {
    let home = Home::new();
    let good = include_str!("fixtures/strategy-1.json");
    home.write("file", format!("\u{feff}{good}"));
    assert_eq!(home.json("verify file")["total"], 3);
    let deep = good.replace(
        r#"{"call":"10","next":{}}"#,
        &format!(
            "{}{{\"call\":\"10\"}}{}",
            r#"{"call":"01","next":{"0-2":"#.repeat(100_000),
            "}}".repeat(100_000)
        ),
    );
    for (text, status, cause) in [
        (good[..good.len() - 9].to_owned(), 2, "truncated: it ends at line 1"),
        (good.replace("\"version\":1", "\"version\":2"), 2, "\"version\" 2 is unknown"),
        (deep, 2, "nested too deeply at line 1"),
        (good.replace("0-2", "2-0"), 1, "root 01=0-2 is missing"),
        (good.replace("\"10\"", "\"11\""), 2, "At root 01=0-2, \"11\" is illegal"),
        (good.replace(r#"{"0-2":"#, r#"{"0-2":{"call":"01"},"0-2":"#), 2, "stands twice"),
    ] {
        home.write("file", text);
        home.fails("verify file", status, cause);
    }
}

#[test]
fn a_bad_path_is_reported_before_the_search() {
    for path in ["missing/out.json", ".", "new-folder/"] {
        Home::new().fails(&format!("solve --digits 6 --out {path}"), 2, "Cannot write");
    }
}

#[test]
fn a_stopped_search_gives_a_whole_strategy_and_goes_on_from_its_checkpoint() {
    let home = Home::new();
    let first = home.json("solve --digits 4 --time-limit 0 --checkpoint saved --out best.json");
    assert_eq!((&first["proven"], &home.json("verify best.json")["total"]), (&json!(false), &first["total"]));
    let second = home.json("solve --digits 4 --work-limit 2 --checkpoint saved");
    assert!(
        second["total"].as_u64() < first["total"].as_u64() && second["lower_bound"].as_u64() < Some(26274)
    );

    home.fails("solve --checkpoint saved", 2, "other rules");
    home.write("saved", home.read("saved").replacen("\"lower\":2", "\"lower\":3", 1));
    home.fails("solve --digits 4 --checkpoint saved", 2, "damaged");
    home.write("saved", include_str!("fixtures/checkpoint-1.txt"));
    assert_eq!(home.json("solve --symbols 5 --checkpoint saved")["lower_bound"], 196);
}
