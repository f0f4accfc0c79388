//! Advises in a game whose rows are in a log.
//!
//! `cargo run -p numeron-engine --example advise`

use numeron_engine::{Analyst, Explain, Language, Log, LogOptions, Query};
use numeron_rules::Rules;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = "me: 012=1-1\nthem: 012=2-0\nme: 034=0-1\nthem: 345=0-0\n";
    let (log, _notices) =
        Log::read(text.as_bytes(), LogOptions { rules: Rules::default(), infer_digits: true })?;
    let advice = Analyst::default().advise_log(&log, &Query::default());
    println!("{} candidates. {}", advice.remaining, advice.explain(Language::English));
    println!("{:?}", advice.win);
    Ok(())
}
