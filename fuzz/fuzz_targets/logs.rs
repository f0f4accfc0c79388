//! Rows, actions and logs. Whatever is read must read the same once it is written back.
#![no_main]

use numeron_engine::{Log, LogOptions};
use numeron_rules::{Kit, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rules = Rules::default();
    let text = String::from_utf8_lossy(bytes);
    if let Ok(action) = rules.parse_action(&text) {
        assert_eq!(rules.parse_action(&action.to_string()), Ok(action));
    }
    let _ = text.parse::<Kit>();
    if let Ok((log, _)) = Log::read(bytes, LogOptions { rules, infer_digits: true }) {
        let again =
            Log::read(log.to_string().as_bytes(), LogOptions { rules: log.rules(), infer_digits: false });
        assert_eq!(again.unwrap().0.entries(), log.entries());
    }
});
