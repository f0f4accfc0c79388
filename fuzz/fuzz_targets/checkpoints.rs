//! Checkpoints, as they are and with a checksum that lets them through to the decoder.
#![no_main]

use numeron_rules::Rules;
use numeron_search::{Goal, Solver};
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rules = Rules::new(3, 5, false).unwrap();
    let sum: String = Sha256::digest(text.trim_end()).iter().map(|byte| format!("{byte:02x}")).collect();
    for text in [text, &format!("numeron-checkpoint 1 {sum}\n{text}")] {
        let _ = Solver::new(rules, &rules.codes(), Goal::default())
            .resume(text)
            .map(|solver| solver.checkpoint());
    }
});
