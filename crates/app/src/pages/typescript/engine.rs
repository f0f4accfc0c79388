//! The JSON of the library's own types. The library does not know of ts-rs, so its shapes are
//! restated here, and a test reads real values into them to find any field that differs.
#![expect(dead_code, reason = "the fields are only there to be described")]

use std::collections::BTreeMap;

use serde::Deserialize;
use ts_rs::TS;

macro_rules! words {
    ($($name:ident: $($word:ident)*;)*) => {$(
        #[derive(Deserialize, TS)]
        #[serde(rename_all = "lowercase")]
        pub enum $name { $($word),* }
    )*};
}

words! {
    Item: Double HighLow Target Slash Shuffle Change;
    Level: Beginner Casual Classic Expert Master Rival;
    Mood: Calm Glad Worried;
    Mode: Computer Friend Phone Solo Daily Challenge;
    Seat: First Second;
    Side: Me Them;
    Presence: In Out Open;
    Danger: Safe Close Critical;
    GameResult: Win Draw Loss;
    EndReason: Hit Resignation Clock Draw;
    Grade: Best Good Inaccuracy Mistake Blunder;
    StepState: Open Habit Passed Back;
    Colour: Red Green Blue Yellow Orange Purple Pink White Black Brown Grey Cyan Blank;
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GameName {
    Numeron,
    BullsAndCows,
    Baseball,
    Mastermind,
    HitAndBlow,
}

/// `field?: Type` is one that may be left out.
macro_rules! objects {
    ($($name:ident { $($field:ident: $type:ty),*; $($optional:ident?: $inner:ty),* })*) => {$(
        #[derive(Deserialize, TS)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($field: $type,)*
            $(#[ts(optional)] $optional: Option<$inner>,)*
        }
    )*};
}

objects! {
    Rules {
        digits: u8, symbols: u8, repeats: bool; equalise?: bool, house?: HouseRules, game?: GameName, alphabet?: String,
        no_leading_zero?: bool, repeat_calls?: bool, eat_only?: bool, colours?: Vec<Colour>
    }
    Variant {
        ; digits?: u8, symbols?: u8, repeats?: bool, equalise?: bool, house?: HouseRules, game?: GameName, alphabet?: String,
        no_leading_zero?: bool, repeat_calls?: bool, eat_only?: bool, colours?: Vec<Colour>
    }
    HouseRules { ; any_kit?: bool, item_costs_turn?: bool, shuffle_must_move?: bool }
    Chance { chance: f64, exact: bool; wins?: f64, pairs?: f64 }
        Expected { calls: f64, proven: bool; }
    Quip { after: u32, mood: Mood, line: String; }
    Memo { digits: Vec<Presence>, chances: Vec<Vec<f64>>; }
    Step {
        technique: String, rows: Vec<u32>, sentence: String, facts: Vec<Fact>, places: Vec<Vec<Presence>>,
        memo: Vec<Presence>;
    }
    Fact { symbol: String, is: FactKind; position?: u32 }
    Repair { row: u32, reply: String, clue: String, remaining: u32; }
    ItemReport { action: String, win: Chance; }
    CallReport {
        call: String, possible: bool, worst: u32, parts: BTreeMap<String, u32>, hit: f64, alike: u32;
        expected?: Expected, win?: Chance
    }
    Advice {
        strategy: String, remaining: u32, candidates: Vec<String>, memo: Memo, over: bool, call: Option<String>,
        estimate: bool, calls: Vec<CallReport>, distinct: Vec<CallReport>, to_move: Side, reason: Reason;
        weights?: BTreeMap<String, f64>, item?: ItemReport, items?: Vec<ItemReport>, defence?: ItemReport,
        best?: Vec<String>, advised?: CallReport, win?: Chance, conflict?: Vec<u32>, repairs?: Vec<Repair>,
        conflict_in?: Side
    }
    MoveReview {
        by: Side, call: String, row: Option<String>, remaining: u32, best: String, before: f64, loss: f64,
        luck: f64, after: f64, exact: bool, grade: Grade, ruled_out_by: Option<String>;
    }
    Outlook { name: String, call: Option<String>, figure: f64, groups: Vec<Group>, sentence: String; }
    Group { answer: String, hit: bool, came: bool, count: u32, codes: Vec<String>; }
    Alternative { action: String, item: Option<Item>, name: String; }
    Retry { grade: Grade, comment: String, outlook: Outlook; }
    Progress {
        rank: Option<Rank>, steps: Vec<u32>, levels: Vec<(Level, u32)>, trend: String, habits: Vec<Habit>, games: Vec<u32>,
        skills: Vec<u32>, drills: Vec<CostlyMove>;
    }
    Rank { name: String, step: u32, games: u32, provisional: bool, percent: u32; }
    Movement { before: Option<Rank>, rank: Option<Rank>, promoted: bool, sentence: Option<String>, next_level: Option<Level>; }
    Habit { name: String, sentence: String, remedy: String, step: String, example: CostlyMove; }
    CostlyMove { game: u32, index: u32, name: String, played: String; }
    CalendarDay { date: String, games: u32, secret: Option<GameResult>, rated: bool; }
    CourseStep { step: String, title: String, state: StepState, run: u32; }
    Tip { title: String, sentence: String, headings: Vec<String>, rows: Vec<Vec<String>>, calls_in: Option<u32>; }
    GameSummary {
        id: u32, started: String, rules: Rules, level: Option<Level>, opponent: Option<String>,
        result: Option<GameResult>, ending: Option<EndReason>, calls: u32, hit: bool, hints: u32, items: bool, unrated: bool,
        resumable: bool, mode: Mode, par: Option<u32>, date: Option<String>, series: Option<SeriesScore>,
        rows: u32, name: Option<String>, awaits_next: bool;
    }
    SeriesScore { first_to: u32, me: u32, them: u32; }
    Challenger { name: Option<String>, calls: Option<u32>; }
    DailyTry { id: u32, result: Option<GameResult>, calls: u32; }
    DailyResponse { streak: u32, best_streak: u32, played: u32, today: Option<DailyTry>, by_calls: Vec<u32>; }
    Totals { group: String, games: u32, wins: u32, draws: u32, losses: u32, mean_calls: Option<f64>; }
    Stats { total: Totals, levels: Vec<Totals>, months: Vec<Totals>, games: Vec<Totals>, modes: Vec<Totals>, solo: Vec<Totals>, unrated: u32; }
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum FactKind {
    In,
    Out,
    At,
    NotAt,
}

/// Its other fields depend on the kind. The pages show the sentence that is made of them.
#[derive(Deserialize, TS)]
pub struct Reason {
    kind: String,
}

#[test]
fn the_restated_shapes_are_the_librarys() {
    use numeron_engine::{Analyst, LogOptions, Query, Record};

    fn fits<Shape: serde::de::DeserializeOwned>(value: impl serde::Serialize) {
        serde_json::from_value::<Shape>(serde_json::json!(value)).unwrap();
    }
    let record = Record::from_json(include_str!("../../../../engine/tests/fixtures/record-1.json")).unwrap();
    let summary = numeron_engine::GameSummary::of(1, &record);
    fits::<GameSummary>(&summary);
    fits::<Stats>(numeron_engine::Stats::of(&[summary]));
    fits::<Challenger>(numeron_engine::Challenger::default());
    fits::<Vec<Item>>(numeron_rules::Item::ALL);
    fits::<Vec<GameName>>(numeron_rules::NamedGame::ALL);
    fits::<Rules>(numeron_rules::NamedGame::Mastermind.rules());
    fits::<Vec<Level>>(numeron_engine::Level::ALL);
    let game = numeron_engine::Game::resume(&record);
    let quips = numeron_engine::Narrator::of(&game, Default::default()).quips(game.view().unwrap());
    fits::<Quip>(&quips[0]);

    let mut analyst = Analyst::default();
    fits::<Vec<MoveReview>>(analyst.review(&record.log()).unwrap().moves);
    let options = LogOptions { rules: Default::default(), infer_digits: false };
    let lang = Default::default();
    let mut slips = numeron_engine::Log::read(b"012=1-1\n012=1-1", options).unwrap().0;
    fits::<Retry>(analyst.retry(&slips, 1, "034", lang).unwrap());
    let rank = numeron_engine::Rank { name: String::new(), step: 0, games: 5, provisional: true, percent: 0 };
    let example =
        numeron_engine::CostlyMove { game: 1, index: 0, name: String::new(), played: String::new() };
    let [name, sentence, remedy, step, trend] = Default::default();
    fits::<Progress>(numeron_engine::Progress {
        rank: Some(rank),
        steps: vec![0],
        levels: vec![(Default::default(), 0)],
        trend,
        habits: vec![numeron_engine::Habit { name, sentence, remedy, step, example }],
        games: vec![1],
        skills: vec![100],
        costliest: Vec::new(),
    });
    let [before, rank] = Default::default();
    fits::<Movement>(numeron_engine::Movement {
        before,
        rank,
        promoted: false,
        sentence: None,
        next_level: None,
    });
    let date = "2026-12-25".parse().unwrap();
    fits::<CalendarDay>(numeron_engine::history::CalendarDay { date, games: 0, secret: None, rated: false });
    let (course, topic) =
        ("".parse::<numeron_engine::Course>().unwrap(), numeron_engine::Topic::named("1").unwrap());
    fits::<CourseStep>(course.step(topic, &[], lang));
    fits::<Tip>(
        numeron_engine::Tip::of(&mut analyst, 0, numeron_engine::Voice { lang, rules: options.rules })
            .unwrap(),
    );
    slips = numeron_engine::Log::read(b"me: highlow=LLL\nme: 012=1-1\nthem: 012=0-0", options).unwrap().0;
    let (game, moves) =
        (numeron_engine::Recap::of_log(&slips, lang).unwrap(), analyst.review(&slips).unwrap().moves);
    fits::<Alternative>(&numeron_engine::Study::of_each(&game, &moves)[0].options[0]);
    let mut query = Query { all_best: true, ..Query::default() };
    query.calls.push(options.rules.parse_code("135").unwrap());
    for (rows, kit) in [
        ("012=1-1", "none"),
        ("me: 012=1-1\nthem: 012=2-0", "none"),
        ("012=0-0\n012=1-0", "none"),
        ("me: 012=1-1\nthem: 012=2-0\nme: change:1=L\nme: 034=0-1", "double,target,change"),
    ] {
        let mut log = numeron_engine::Log::read(rows.as_bytes(), options).unwrap().0;
        log.kits = [kit.parse().unwrap(); 2];
        fits::<Advice>(analyst.advise_log(&log, &query));
        for step in numeron_engine::Deduction::of(&log.board(numeron_rules::Side::Me), lang).steps {
            fits::<Step>(step);
        }
    }
}
