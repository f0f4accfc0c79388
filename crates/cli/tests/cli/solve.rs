use numeron_rules::{Rules, Seat};
use numeron_search::{Share, Tally};
use serde_json::{Value, json};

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
    home.fails("book --symbols 8", 2, "use solve");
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
        (good.replace("\"version\":1", "\"version\":3"), 2, "\"version\" 3 is unknown"),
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

#[test]
fn rows_set_the_position_and_the_length() {
    let home = Home::new();
    let (solved, advised) = (home.json("solve 012=0-1 345=1-0"), home.json("advise 012=0-1 345=1-0"));
    assert_eq!((&solved["secrets"], &solved["call"]), (&advised["remaining"], &advised["call"]));
    // The parts of the first call add up to the least total of the whole game.
    let part = |reply| home.json(&format!("solve 012={reply}"))["total"].as_u64().unwrap();
    assert_eq!(
        720 + ["0-0", "0-1", "0-2", "0-3", "1-0", "1-1", "1-2", "2-0"].map(part).iter().sum::<u64>(),
        3575
    );
    assert_eq!(home.json("solve 0123=2-2")["secrets"], 6);

    home.run("solve 012=0-3 --out sheet --format sheet --checkpoint saved");
    assert!(home.read("sheet").contains("120"));
    home.fails("solve 345=0-3 --checkpoint saved", 2, "other rules");
    home.fails("solve 012=0-1 --out part.json", 2, "--format sheet");
    home.fails("solve 012=3-0", 2, "is a hit");
    home.fails("solve 012=0-1 --objective race", 2, "does not go with rows");
    assert_eq!(home.run("solve 012=0-0 012=1-0").status, 1);
}

#[test]
fn the_least_worst_case_is_proven_with_its_least_total() {
    let home = Home::new();
    for (options, worst, total) in [("", 6, 3576), ("--game mastermind", 5, 5626)] {
        let solved = home.json(&format!("solve --objective worst {options}"));
        assert_eq!([&solved["worst"], &solved["total"], &solved["lower_bound"]], [worst, total, total]);
        assert_eq!([&solved["proven"], &solved["worst_proven"]], [true, true]);
    }
    assert_eq!(home.json("solve --objective worst --digits 5 --time-limit 0")["worst_proven"], false);
    home.write("saved", include_str!("fixtures/checkpoint-2.txt"));
    assert_eq!(home.json("solve 012=0-1 --objective worst --checkpoint saved")["proven"], true);
    home.fails("solve 012=0-1 --checkpoint saved", 2, "other rules");
}

#[test]
fn the_fewest_secrets_that_need_the_last_call_are_proven() {
    let home = Home::new();
    for (options, longest) in [("", 165), ("--max-calls 6", 165), ("--max-calls 7", 0), ("--symbols 6", 3)] {
        let solved = home.json(&format!("solve --objective fewest-longest {options}"));
        assert_eq!([&solved["longest"], &solved["longest_bound"]], [longest; 2]);
        assert_eq!(solved["proven"], true);
        assert!(longest == 0 || *solved["by_calls"].as_array().unwrap().last().unwrap() == longest);
    }
    assert!(home.run("solve --objective fewest-longest").out.contains("need call 6: 165. Proven"));
    home.fails("solve --objective fewest-longest --against minimax", 2, "against");
    home.run("solve --objective worst --checkpoint saved");
    home.fails("solve --objective fewest-longest --checkpoint saved", 2, "other rules");
}

#[test]
fn the_best_fixed_reply_wins_what_brute_force_found() {
    let home = Home::new();
    for (symbols, wins, games) in [(5, 3852, 7200), (6, 15710, 28800)] {
        let solved = home.json(&format!("solve --symbols {symbols} --against minimax"));
        assert_eq!([&solved["wins"], &solved["wins_bound"], &solved["games"]], [wins, wins, games]);
    }
    for (player, is_sampled) in [("casual", true), ("race", true), ("random", true), ("minimax", false)] {
        assert_eq!(home.json(&format!("solve --symbols 5 --against {player}"))["sampled"], is_sampled);
    }
    home.run("solve --symbols 5 --against minimax --checkpoint saved");
    home.fails("solve --symbols 5 --against optimal --checkpoint saved", 2, "other rules");
    home.fails("solve --symbols 5 --checkpoint saved", 2, "other rules");
}

/// Tanaka, 1996.
#[test]
fn at_four_digits_the_strongest_strategy_is_not_the_shortest_and_none_beats_it() {
    let home = Home::new();
    home.run("solve --digits 4 --equalise --against optimal --out reply.json");
    let strongest = home.json("solve --equalise --against file:reply.json --out strongest.json");
    assert!(strongest["total"].as_u64() > Some(26274));
    let reply = home.json("solve --equalise --against file:strongest.json");
    assert_eq!((&reply["score"], &reply["proven"]), (&json!(0.5), &json!(true)));

    let tally = |json: &Value| Tally::from_counts(serde_json::from_value(json["by_calls"].clone()).unwrap());
    let rules = Rules::new(4, 10, false).unwrap().with_equalise(true);
    let shortest = tally(&home.json("book --digits 4"));
    assert!(Share::of_strategies(rules, Seat::First, &tally(&strongest), &shortest).chance() > 0.5);
}

#[test]
fn the_jobs_of_a_split_proof_combine_in_any_order() {
    let home = Home::new();
    let split = home.json("split proof --symbols 6 --strategy minimax");
    let jobs = split["jobs"].as_u64().unwrap();
    let least = home.json("solve --symbols 6")["total"].clone();
    assert!(split["total"].as_u64() > least.as_u64());
    home.fails("split proof", 2, "already holds");
    home.fails("split other --possible-only", 2, "--strategy file:");
    home.fails("job proof 0", 2, "no job 0");
    home.fails("combine nowhere", 2, "jobs.txt");
    assert_eq!(home.json("combine proof")["open"], json!(Vec::from_iter(1..=jobs)));

    for number in (1..=jobs).rev() {
        assert_eq!(home.json(&format!("job proof {number}"))["done"], true);
    }
    let combined = home.json("combine proof --out best.json");
    assert_eq!(
        [&combined["total"], &combined["lower_bound"], &home.json("verify best.json")["total"]],
        [&least; 3]
    );
    assert_eq!((&combined["proven"], &combined["open"]), (&json!(true), &json!([])));

    home.write("proof/1.ckpt", home.read("proof/2.ckpt"));
    home.fails("combine proof", 2, "1.ckpt is a checkpoint for other");
    home.write("proof/jobs.txt", home.read("proof/jobs.txt").replacen("\"call\":", "\"call\":1", 1));
    home.fails("combine proof", 2, "jobs.txt is damaged");
}

#[test]
fn a_job_can_be_split_again() {
    let home = Home::new();
    let jobs = home.json("split proof --symbols 7 --strategy minimax")["jobs"].as_u64().unwrap();
    let split = home.json("split proof --job 1 --into 3");
    assert_eq!(split["first"], jobs + 1);
    let open = || home.json("combine proof")["open"].as_array().unwrap().clone();
    assert_eq!(open(), Vec::from_iter(2..=split["jobs"].as_u64().unwrap()));
    home.json(&format!("split proof --job {} --into 2", jobs + 1));
    // A job whose parts have beaten their limits is open again in the second round.
    for _ in 0..2 {
        open().iter().for_each(|number| assert_eq!(home.json(&format!("job proof {number}"))["done"], true));
    }
    let combined = home.json("combine proof");
    assert_eq!((&combined["total"], &combined["proven"]), (&json!(836), &json!(true)));
    home.fails("split proof --job 1", 2, "is done");
    home.fails("split proof --job 9999", 2, "no job 9999");
    home.fails("split proof --into 3", 2, "--job");
}

#[test]
fn each_run_of_a_job_gets_the_whole_work_limit() {
    let home = Home::new();
    home.run("split proof --digits 4 --symbols 8 --repeats --strategy minimax");
    let work = || home.json("job proof 1 --work-limit 1 --threads 1")["work"].as_u64().unwrap();
    assert_eq!([work(), work()].map(|work| work / 1_000_000), [1, 2]);
}

#[test]
fn a_stored_proof_goes_on() {
    let home = Home::new();
    home.write("jobs.txt", include_str!("fixtures/proof-1.txt"));
    home.write("1.ckpt", include_str!("fixtures/proof-1-job.txt"));
    let open = home.json("combine .")["open"].as_array().unwrap().clone();
    assert!(!open.is_empty() && !open.contains(&json!(1)));
    open.iter().for_each(|number| assert_eq!(home.run(&format!("job . {number}")).status, 0));
    assert_eq!(home.json("combine .")["lower_bound"], 196);
}

/// The share was stopped at a bookmark.
#[test]
fn a_stored_share_goes_on() {
    let home = Home::new();
    home.write("jobs.txt", include_str!("fixtures/proof-2.txt"));
    home.write("144.ckpt", include_str!("fixtures/checkpoint-3.txt"));
    let job = home.json("job . 144");
    assert_eq!(
        [&job["share"], &job["done"], &job["lower_bound"]],
        [&json!("1/1"), &json!(true), &json!(1444)]
    );
}
