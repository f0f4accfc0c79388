//! The lines that a referee sends to a bot.
#![no_main]

use numeron_engine::{BotSession, Level, Style};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut bot = BotSession::new(Style::Level(Level::Casual), 1);
    text.lines().for_each(|line| drop(bot.hear(line)));
});
