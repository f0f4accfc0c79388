//! `numeron play` and `numeron resume`. One dialogue drives the full screen, plain text and JSON.

mod board;
mod dialogue;
mod draw;
mod note;
mod prompts;
mod saver;
mod screen;

use std::io::{self, IsTerminal};

use dialogue::Dialogue;
use numeron_engine::{Entrant, Explain, Flow, Level, Lineup, Secret, Session, say};
use numeron_rules::Seat;
use saver::Saver;
use serde_json::json;

use crate::context::{Context, print_lines};
use crate::failure::{Failure, Outcome, tell};
use crate::{args, commands, input, interrupt};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Starter {
    You,
    Computer,
    Coin,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Variant {
    Plain,
    Tv,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(long, value_parser = args::level(), default_value = "classic")]
    level: Level,
    #[arg(long, default_value = "you")]
    first: Starter,
    #[arg(long, value_name = "CODE|random|head")]
    secret: Option<String>,
    #[arg(long, value_name = "CODE")]
    computer_secret: Option<String>,
    #[arg(long, default_value = "plain")]
    rules: Variant,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
    #[arg(long, value_name = "KIT")]
    computer_items: Option<String>,
    #[arg(long)]
    plain: bool,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    game: Option<u32>,
    #[arg(long)]
    plain: bool,
}

pub fn start(context: &Context, args: &PlayArgs) -> Outcome {
    let rules = context.rules;
    let is_tv = args.rules == Variant::Tv;
    let kit = |text: Option<&String>| (!is_tv || text.is_some()).then(|| context.kit(text)).transpose();
    let mut person = Entrant::person(kit(args.items.as_ref())?);
    let same_kit = args.items.as_ref().filter(|_| !is_tv);
    let mut computer = Entrant::computer(args.level, kit(args.computer_items.as_ref().or(same_kit))?);
    if let Some(text) = &args.secret {
        person = person.hiding(context.read(text, |text| prompts::secret(rules, text))?);
    }
    if let Some(code) = &args.computer_secret {
        computer = computer.hiding(Secret::Chosen(context.read(code, |code| rules.parse_code(code))?));
    }
    let seat = match args.first {
        Starter::You => Some(Seat::First),
        Starter::Computer => Some(Seat::Second),
        Starter::Coin => None,
    };
    let (lineup, you) = Lineup::new(rules, seat, person, computer, context.seed);
    let flow = Flow::new(lineup).map_err(|error| context.refuse(&error))?;
    converse(context, Dialogue::new(context, flow, you), args.plain)
}

pub fn resume(context: &Context, args: &ResumeArgs) -> Outcome {
    let (slot, record) = commands::saved::load(context, args.game, true)?;
    let session = Session::resume(&record).filter(|session| session.view().phase().actor().is_some());
    let session = session.ok_or_else(|| Failure::No(say!(context.lang, "game-is-finished", id = slot.id)))?;
    converse(context, Dialogue::resumed(context, session, Saver::new(Some(slot))), args.plain)
}

fn converse(context: &Context, mut dialogue: Dialogue<'_>, plain: bool) -> Outcome {
    let has_screen = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    if input::is_interactive(context) && has_screen && !plain {
        return screen::run(context, dialogue);
    }
    interrupt::end_dialogue()?;
    loop {
        for note in dialogue.take_notes() {
            if note.is_complaint() {
                note.lines(context.lang).iter().for_each(|line| tell(line));
            }
            match note.json() {
                Some(event) if context.json => print_lines(&[event.to_string()])?,
                _ if context.json || note.is_complaint() => {}
                _ => print_lines(&note.lines(context.lang))?,
            }
        }
        if dialogue.computer_acts() {
            continue;
        }
        let Some((kind, prompt)) =
            dialogue.prompt().filter(|_| !dialogue.is_over() || input::is_interactive(context))
        else {
            break;
        };
        context.print(&json!({"event": "prompt", "for": kind}), Vec::new)?;
        match input::prompted(context, &prompt)? {
            Some(Ok(line)) => dialogue.hear(&line),
            Some(Err(bad)) => dialogue.complain(bad.explain(context.lang)),
            None => break,
        }
    }
    dialogue.farewell().inspect(|message| tell(message));
    Ok(())
}
