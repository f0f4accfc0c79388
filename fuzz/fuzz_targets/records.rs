//! Records of games.
#![no_main]

use numeron_engine::{Flow, Record, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = Record::from_json(text) {
        assert!(Record::from_json(&record.for_export().to_json()).is_ok());
        let flow = Flow::resume(&record);
        assert_eq!(flow.record(record.you()).map(|again| again.action_count()), Some(record.action_count()));
        let _ = flow.story();
        let _ = Session::resume(&record).map(|session| session.digests());
    }
});
