//! What a person sees, read from an emulated terminal.

use std::time::{Duration, Instant};

use rexpect::session::PtySession;

use crate::Home;
use crate::terminal::{press, start_sized};

const GAME: &str = "--secret 017 --computer-secret 689 --seed 1";
const HEAD: &str = "--secret head --computer-secret 689 --first computer --seed 1";
const F2: &str = "\u{1b}OQ";
const F4: &str = "\u{1b}OS";
const F5: &str = "\u{1b}[15~";
const F6: &str = "\u{1b}[17~";
const DOWN: &str = "\u{1b}[B";
const RIGHT: &str = "\u{1b}[C";

struct Window {
    program: PtySession,
    emulator: vt100::Parser,
}

impl Window {
    fn sized(home: &Home, (columns, rows): (u16, u16), environment: &str, arguments: &str) -> Window {
        let emulator = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Window { program: start_sized(home, (columns, rows), environment, arguments), emulator }
    }

    fn open(home: &Home, arguments: &str) -> Window {
        Window::sized(home, (80, 24), "", arguments)
    }

    fn press(&mut self, keys: &str) -> &mut Window {
        press(&mut self.program, keys);
        self
    }

    /// Waits until the screen shows all of `texts`, and returns what it shows.
    #[track_caller]
    fn shows(&mut self, texts: &[&str]) -> String {
        let started = Instant::now();
        loop {
            // The session hands each byte over as a character.
            let bytes = Vec::from_iter(std::iter::from_fn(|| self.program.try_read()).map(|byte| byte as u8));
            self.emulator.process(&bytes);
            let screen = self.emulator.screen().contents();
            if bytes.is_empty() && texts.iter().all(|text| screen.contains(text)) {
                return screen;
            }
            assert!(started.elapsed() < Duration::from_secs(30), "{texts:?} is not in\n{screen}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Leaves, and returns the saved game's rows.
    fn quit(&mut self, home: &Home) -> Vec<String> {
        self.press("\u{3}").shows(&["status 0"]);
        home.run("export --format log").out.lines().map(str::to_owned).collect()
    }
}

#[test]
fn a_bare_start_offers_a_menu_and_any_choice_of_game_skips_it() {
    let home = Home::new();
    let mut window = Window::open(&home, "--lang en");
    window.shows(&["> (1) 3 digits", "[beginner]"]);
    assert!(!window.press("a").shows(&["+ Game ---", "^v game"]).contains('│'));
    window.press(&format!("2{DOWN}{RIGHT}")).shows(&["> (3) 4 digits", "[casual]"]);
    window.press("\r").shows(&["4 distinct digits from 0-9, against casual", "Your secret"]);
    window.press("\r0123\r").shows(&["You call 0123"]);
    window.quit(&home);

    let mut window = Window::open(&home, "");
    window.shows(&["(8) Go on with game 1", "[casual]"]);
    window.press("8\r").shows(&["You call 0123"]);
    window.quit(&home);
    home.feed(&format!("{GAME} --level expert"), "689\n");
    // One win moves nobody up. Until there is a rank, the latest opponent is on offer.
    Window::open(&home, "").shows(&["[expert]"]);
    for arguments in ["play", "--level classic", "--digits 3", "--seed 1"] {
        Window::open(&home, arguments).shows(&["against classic", "Your secret"]);
    }
}

#[test]
fn the_menu_leads_to_todays_secret_with_the_keys_of_a_game_alone() {
    let home = Home::new();
    let mut window = Window::open(&home, "--lang ja");
    window.shows(&["(7) 今日のお題"]);
    window.press("7\r").shows(&["のお題", "F3 ギブアップ"]);
    assert!(!window.press("?").shows(&["もう 1 問"]).contains("fix"));
    window.press("ギブアップ\r").shows(&["ギブアップしました"]);
    window.quit(&home);
    assert_eq!(home.json("history")["games"][0]["mode"], "daily");
}

#[test]
fn a_hint_is_wrapped_and_leaves_its_rows_in_sight() {
    let home = Home::new();
    let mut window = Window::sized(&home, (50, 24), "", "solo --computer-secret 718 --lang ja");
    window.shows(&["720"]);
    window.press("012\r\t").shows(&["3 桁目です。", "126"]);
    window.quit(&home);
}

#[test]
fn a_colour_game_shows_the_letter_of_each_colour() {
    Window::open(&Home::new(), "solo --game hit-and-blow").shows(&["P=pink W=white"]);
}

#[test]
fn items_have_keys_and_every_event_has_its_sentence() {
    let home = Home::new();
    let mut window = Window::open(&home, &format!("{GAME} --rules tv --computer-items none"));
    window.shows(&["1 [ ] DOUBLE"]);
    window.press("124\r").shows(&["may not hold both", "[x] SLASH"]);
    window.press("2435").shows(&["[x] DOUBLE", "[ ] HIGH&LOW", "[x] TARGET", "[x] SHUFFLE"]);
    window.press("\r").shows(&["F5 DOUBLE", "F6 TARGET"]);
    window.press(F6).shows(&["> target", "as in target 9"]);
    window.press(F5).press("\r").shows(&[
        "You used DOUBLE.",
        "You showed your",
        "DOUBLE: first of two calls",
    ]);
    window.press("012\r").shows(&["DOUBLE: second call"]);
    window.press("345\r").shows(&["Defend before Classic calls?", "F7 SHUFFLE"]);
    window.press(DOWN).press("701").shows(&["> shuffle 701", "Reorder to 701"]);
    window.press("\r").shows(&[
        "You shuffled your cards.",
        "calls were about the old secret",
        "Classic → 701",
    ]);
}

#[test]
fn a_lost_turn_is_said() {
    let home = Home::new();
    let mut window = Window::open(
        &home,
        &format!("{GAME} --items shuffle,change --computer-items none --house item-costs-turn"),
    );
    window.shows(&["Your call"]);
    window.press("012\r").shows(&["Defend before"]);
    window.press("shuffle 701\r").shows(&["You lose a turn for defending.", "Turn lost."]);
}

#[test]
fn a_repeated_call_asks_first() {
    for arguments in [GAME.to_owned(), format!("{GAME} --plain")] {
        let home = Home::new();
        let mut window = Window::open(&home, &arguments);
        window.shows(&["Your call"]);
        window
            .press("012\r012\r")
            .shows(&["You have called 012 already, and got 0 EAT 0 BITE.", "Call 012 again?"]);
        window.press("\r345\r345\r").shows(&["Call 345 again?"]);
        window.press("y\r689\r").shows(&["3 EAT. You win!"]);
        let calls = window.quit(&home).into_iter().filter(|row| row.starts_with("me"));
        assert_eq!(Vec::from_iter(calls), ["me: 012=0-0", "me: 345=0-0", "me: 345=0-0", "me: 689=3-0"]);
    }
}

#[test]
fn a_reply_can_be_undone_and_a_hit_asks_first() {
    let home = Home::new();
    let mut window = Window::open(&home, HEAD);
    window.shows(&["Your reply?"]);
    window.press("3-0\r").shows(&["3 EAT means that Classic has cracked your secret."]);
    window.press("\r1-0\r").shows(&["Your call", "F4 undo"]);
    window.press(F4).shows(&["with \"1 EAT 0 BITE\". Change it to:"]);
    window.press("9-9\r").shows(&["more than 3", "Change it to:"]);
    window.press("0-2\r").shows(&["You corrected", "0 EAT 2 BITE", "Your call"]);
    window.press("undo\r3-0\r").shows(&["Is your secret really"]);
    window.press("y\r").shows(&["Classic cracked your secret", "You had 720 left."]);
    let rows = window.quit(&home);
    assert!(rows.len() == 1 && rows[0].ends_with("=3-0"), "{rows:?}");
}

#[test]
fn the_seal_is_a_line_and_its_command_a_key_away() {
    let home = Home::new();
    let mut window = Window::open(&home, GAME);
    let digest = home.run(&format!("{GAME} --json")).events("commitment")[0]["sha256"].clone();
    let digest = digest.as_str().unwrap();
    assert!(!window.shows(&["Your call"]).contains(digest));
    assert!(!window.press(F2).shows(&[digest]).contains("689"));
    assert!(
        !window.press("689\r").shows(&["The secret was 689, and its seal is intact."]).contains("sha256sum")
    );
    window.press(F2).shows(&[digest, "printf %s 689:", "| sha"]);
}

#[test]
fn a_review_is_walked_a_move_at_a_time_and_any_move_retried() {
    let home = Home::new();
    let mut window = Window::sized(&home, (80, 40), "", GAME);
    window.shows(&["Your call"]);
    window.press("689\r").shows(&["its seal is intact"]);
    window.press("\t").shows(&["Skill 100", "Secret (You)"]);
    window.press("\t").shows(&["Move 1 of 1: Your call 1", "Played: 689"]);
    window.press("345\r").shows(&["Nothing is better than 345"]);

    let mut window = Window::sized(&home, (80, 40), "", "review --last");
    window.shows(&["Enter to step through"]);
    window.press("\r").shows(&["Played: 689", "Enter to leave"]);
    window.press("slash\r").shows(&["These were: any call."]);
    window.press("\r").shows(&["status 0"]);
}

#[test]
fn ctrl_h_is_backspace() {
    let home = Home::new();
    let mut window = Window::open(&home, GAME);
    window.shows(&["Your call"]);
    window.press("6812\u{8}\u{7f}9\r").shows(&["You win!"]);
}

#[test]
fn ascii_drawing_has_no_character_of_doubtful_width() {
    use unicode_width::UnicodeWidthStr;
    for (environment, option, is_ascii) in
        [("", "", false), ("", "--ascii", true), ("NUMERON_ASCII=1", "--lang ja", true)]
    {
        let home = Home::new();
        let mut window = Window::sized(&home, (80, 24), environment, &format!("{GAME} {option}"));
        window.shows(&["Esc"]);
        for (keys, shown) in [("698\r689\r", "F3"), ("\t", "%")] {
            let screen = window.press(keys).shows(&["689", shown]);
            assert_eq!(screen.width() == screen.width_cjk(), is_ascii, "{screen}");
        }
    }
}

#[test]
fn a_narrow_window_plays_in_both_languages_and_its_transcript_reads_as_a_log() {
    for (lang, shown) in [("en", "intact."), ("ja", "数字でした。")] {
        let home = Home::new();
        let arguments = format!("{GAME} --items target --computer-items none --lang {lang}");
        let mut window = Window::sized(&home, (40, 40), "", &arguments);
        window.shows(&["F5 TARGET"]);
        window.press("target 6\r012\r689\r").shows(&["target:6=1", shown]);
        let mut transcript = {
            press(&mut window.program, "\u{3}");
            window.program.exp_string("\u{1b}[?1049l").unwrap();
            window.program.exp_string("\u{1b}[?25h").unwrap();
            window.program.exp_string("status 0").unwrap()
        };
        transcript.retain(|byte| byte != '\r');
        home.write("transcript", Vec::from_iter(transcript.chars().map(|byte| byte as u8)));
        assert_eq!(home.review("transcript"), home.review("--last"));
    }
}

#[test]
fn the_smallest_window_scrolls_what_it_cannot_hold() {
    let home = Home::new();
    let mut window = Window::sized(&home, (40, 18), "", "play");
    assert!(!window.shows(&["Each of you hides", "↓"]).contains("wins."));
    window.press(&DOWN.repeat(20)).shows(&["wins.", "↑"]);
    Window::sized(&home, (39, 18), "", "play").shows(&["at least 40x18"]);
}

#[test]
fn a_command_wraps_its_sentences_at_words_on_a_terminal() {
    let home = Home::new();
    let piped = home.run("advise 012=0-1").out;
    let screen = Window::sized(&home, (70, 40), "", "advise 012=0-1").shows(&["status 0"]);
    let reason = piped.lines().find(|line| line.starts_with("The call")).unwrap();
    assert!(
        reason.len() > 70 && !screen.contains(reason) && screen.replace('\n', " ").contains(reason),
        "{screen}"
    );
}
