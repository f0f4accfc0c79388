//! A game's dialogue, on the full screen, line by line or through a pipe.

use std::io::{self, IsTerminal};

use crate::context::{Context, print_lines};
use crate::failure::{Result, tell};
use crate::play::dialogue::Dialogue;
use crate::play::guide::Guide;
use crate::play::screen::terminal::Terminal;
use crate::play::{plain, screen, script};
use crate::{input, interrupt};

#[derive(Clone, Copy, clap::Args)]
pub struct Look {
    #[arg(long)]
    plain: bool,
    #[arg(long, env = "NUMERON_ASCII", hide_env = true, value_parser = clap::builder::FalseyValueParser::new())]
    pub ascii: bool,
    #[arg(long, env = "NUMERON_NO_BANTER", hide_env = true, value_parser = clap::builder::FalseyValueParser::new())]
    no_banter: bool,
}

fn has_person(context: &Context) -> bool {
    input::is_interactive(context) && io::stdout().is_terminal()
}

impl Look {
    pub fn has_screen(&self, context: &Context) -> bool {
        has_person(context) && !self.plain && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }
}

pub fn converse(context: &Context, mut dialogue: Dialogue<'_>, look: &Look) -> Result {
    let context = &context.with_rules(dialogue.game().rules());
    if look.has_screen(context) {
        return on_screen(context, dialogue, Terminal::open(look.ascii)?, look);
    }
    interrupt::end_dialogue()?;
    let farewell = if has_person(context) {
        let mut guide = Guide::new(dialogue, !look.no_banter);
        plain::run(context, &mut guide)?;
        print_lines(guide.dialogue.share.as_slice())?;
        guide.dialogue.farewell()
    } else {
        script::run(context, &mut dialogue)?;
        dialogue.farewell()
    };
    farewell.inspect(|message| tell(message));
    Ok(())
}

pub fn on_screen(context: &Context, dialogue: Dialogue<'_>, mut terminal: Terminal, look: &Look) -> Result {
    let mut guide = Guide::new(dialogue, !look.no_banter);
    let transcript = screen::run(&mut terminal, &mut guide)?;
    drop(terminal);
    plain::print_transcript(&context.with_rules(guide.voice.rules), &transcript)?;
    print_lines(guide.dialogue.share.as_slice())?;
    context.prose(guide.dialogue.farewell().as_slice())
}
