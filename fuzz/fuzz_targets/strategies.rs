//! Strategy files.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((rules, lengths)) = numeron_engine::strategy_file::verify(text) {
        assert_eq!(lengths.len(), rules.code_count());
    }
});
