//! Records of games.
#![no_main]

use numeron_engine::{Record, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = Record::from_json(text) {
        assert!(Record::from_json(&record.for_export().to_json()).is_ok());
        let _ = Session::resume(&record).map(|session| session.digests());
    }
});
