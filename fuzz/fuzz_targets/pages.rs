//! The pages' requests, with one unfinished game to act on.
#![no_main]

use std::cell::RefCell;

use numeron_wasm::Engine;

thread_local!(static ENGINE: RefCell<Engine> = RefCell::default());

libfuzzer_sys::fuzz_target!(|request: &str| {
    let games = format!(
        r#"[{{"id":1,"started":"","record":{:?}}}]"#,
        include_str!("../../crates/engine/tests/fixtures/record-1.json").trim()
    );
    ENGINE.with_borrow_mut(|engine| engine.answer(request, &games, "", 1)).unwrap();
});
