//! Reviews that teach, progress, and the advisor's turn.

use serde_json::json;

use crate::Home;

const HASTY: &str = "me 012=1-1\nthem 012=2-0\nme 034=0-1\nthem 345=0-0\nme 502=2-0\nthem 017=3-0\n";

#[test]
fn the_advisors_chance_is_the_users_whoever_is_to_move() {
    let home = Home::new();
    home.write("game.txt", "them 345=0-3\nme 012=0-3\nthem 453=0-3\nme 120=0-3");
    let chances = ["", "--to-move me", "--to-move them"]
        .map(|turn| home.json(&format!("advise --file game.txt {turn}"))["win"]["chance"].take());
    assert_eq!(chances, [json!(1.0), json!(1.0), json!(0.0)]);
    assert!(home.run("advise --file game.txt").out.contains("--to-move them"));
    let shown = home.feed("advise -i --file game.txt", "turn me\n").out;
    assert!(shown.find("win: 0.0%").unwrap() < shown.find("win: 100.0%").unwrap());

    let listed = home.run("advise 012=0-1 --top 2").out;
    assert!(
        listed.contains("and 251 like it") && listed.contains("\n  345 ") && !listed.contains("\n  135 ")
    );
}

#[test]
fn a_review_opens_with_the_result_and_shows_a_move_beside_the_best() {
    let home = Home::new();
    home.write("game.txt", format!("{HASTY}me 602=3-0"));
    let review = home.run("review game.txt");
    assert!(
        review.out.contains("602  3 EAT 0 BITE\n\nYour opponent hit with call 3.\nSecret (You): 017\nSkill "),
        "{}",
        review.out
    );
    assert!(review.err.contains("after the hit"));
    let page = home.run("review game.txt --move 5").out;
    assert!(page.contains("A gamble too early"));
    assert!(
        page.lines().any(|line| line.contains("Played: 502  57.6%") && line.contains("Best: 506  69.4%")),
        "{page}"
    );
    home.fails("review game.txt --move 7", 2, "no such move");
}

#[test]
fn progress_gives_a_rank_and_leads_to_the_step_of_a_habit() {
    let home = Home::new();
    for day in 1..=5 {
        assert_eq!(home.json("progress")["rank"], json!(null));
        // A given secret makes a game unrated, so each is brought in without that mark.
        let other = Home::new();
        other.feed("solo --computer-secret 718", "012\n034\n012\n718\n");
        let mut record = other.json("export");
        (record["unrated"], record["started"]) = (json!(false), json!(format!("2026-01-0{day}T00:00:00Z")));
        home.feed("import -", record.to_string());
    }
    let progress = home.json("progress");
    assert_eq!(progress["habits"][0]["name"], "A clue overlooked");
    assert_eq!((&progress["games"], &progress["drills"][0]["index"]), (&json!([1, 2, 3, 4, 5]), &json!(2)));
    assert_eq!(progress["days"].as_array().unwrap().len(), 28);
    assert_eq!([&progress["rank"]["name"], &progress["rank"]["games"]], [&json!("20 kyu"), &json!(5)]);
    assert_eq!(home.json("progress --game baseball")["rank"], json!(null));
    assert!(home.run("progress").out.contains("numeron course overlooked"));

    // The seed sets the same positions again, and to show each answer passes nothing.
    let shown = home.feed("progress --drill --seed 1", "answer\n").out;
    let (_, fits) = shown.split_once("is one of ").unwrap_or_else(|| panic!("{shown}"));
    assert!(shown.contains("A clue overlooked") && shown.contains("0 of 3"), "{shown}");
    assert!(
        Home::new()
            .feed("course overlooked --seed 1", format!("nonsense\n{}\n", &fits[..3]))
            .out
            .contains("1 of 3")
    );
    assert_eq!(home.json("course")["next"], "overlooked");
    home.fails("course nothing", 2, "no such step");
}
