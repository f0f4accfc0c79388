//! `numeron play` and `numeron resume`.

use std::convert::identity;

use numeron_app::local::{Contender, Local, rules_for_players};
use numeron_app::read_secret;
use numeron_app::{fitting_rules, read_kits, read_quoted};
use numeron_engine::{Analyst, Career, Entrant, Game, Level, Lineup, Mode, Secret, Style, say};
use numeron_rules::{Kit, Rules, Seat};
use numeron_store::LOCAL;

use super::converse::{Look, converse, on_screen};
use super::saved;
use crate::args;
use crate::args::BotOptions;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::play::dialogue::Dialogue;
use crate::play::guest::Guest;
use crate::play::prompts;
use crate::play::saver::Saver;
use crate::play::screen::menu::{self, Entry};
use crate::play::screen::terminal::Terminal;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Starter {
    You,
    Computer,
    Coin,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum ItemRules {
    Plain,
    Tv,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(long, value_parser = args::level(), default_value = "classic")]
    level: Level,
    #[arg(long, value_name = "PLAYER", conflicts_with = "level")]
    against: Option<String>,
    #[arg(long, default_value = "you")]
    first: Starter,
    #[arg(long, value_name = "N")]
    first_to: Option<u32>,
    #[arg(long, value_name = "CODE|random|head")]
    secret: Option<String>,
    #[arg(long, value_name = "CODE")]
    computer_secret: Option<String>,
    #[arg(long, default_value = "plain")]
    rules: ItemRules,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
    #[arg(long, value_name = "KIT")]
    computer_items: Option<String>,
    #[command(flatten)]
    bots: BotOptions,
    #[command(flatten)]
    look: Look,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    game: Option<u32>,
    #[command(flatten)]
    look: Look,
}

pub fn start(context: &Context, args: PlayArgs) -> Result {
    if !context.is_bare || !args.look.has_screen(context) {
        // A bot's standard error would write over the full screen.
        let shows_stderr = !args.look.has_screen(context);
        let local = Local { shows_stderr, ..args.bots.apply(context.local()) };
        let opponent = args.against.clone().map(|name| Contender::named(&name.into(), &local)).transpose()?;
        let rules = match opponent.as_ref().and_then(Contender::game) {
            Some(_) => rules_for_players(&context.options, opponent.as_slice(), &context.local())?,
            None => {
                let secrets = [&args.secret, &args.computer_secret].into_iter().flatten();
                fitting_rules(&context.options, [], secrets.map(String::as_str))?
            }
        };
        let (level, guest) = match opponent {
            Some(opponent) if let Some(Style::Level(level)) = opponent.style() => (level, None),
            Some(opponent) => (args.level, Some(Guest::new(&opponent, &local)?)),
            None => (args.level, None),
        };
        let args = PlayArgs { level, ..args };
        return converse(context, new_game(context, rules, &args, guest)?, &args.look);
    }
    // If the store fails, the first save says why.
    let level = level_to_offer(context).unwrap_or(Level::Beginner);
    let unfinished =
        saved::load(context, None, true).ok().filter(|(_, record)| Game::resume(record).is_playable());
    let unfinished = unfinished.map(|(slot, _)| slot.id);

    let look = args.look;
    let mut terminal = Terminal::open(look.ascii)?;
    let dialogue = match menu::choose(&mut terminal, context.lang, level, unfinished)? {
        None => return Ok(()),
        Some((Entry::Saved(id), _)) => saved_game(context, Some(id))?,
        Some((Entry::Daily, _)) => super::solo::todays_secret(context)?,
        Some((game, level)) => {
            let rules = if game == Entry::WithItems { ItemRules::Tv } else { ItemRules::Plain };
            new_game(context, game.rules(), &PlayArgs { level, rules, ..args }, None)?
        }
    };
    on_screen(context, dialogue, terminal, &look)
}

pub fn resume(context: &Context, args: &ResumeArgs) -> Result {
    converse(context, saved_game(context, args.game)?, &args.look)
}

/// The level that suits the rank. No game is judged for it, so the menu comes at once.
fn level_to_offer(context: &Context) -> Option<Level> {
    let career = saved::read(context, |store| {
        saved::file_games(context, store)?;
        Career::read(&mut store.history(LOCAL, identity), context.rules, &mut Analyst::default(), &mut |_| {
            false
        })
    });
    Some(career.ok()?.level())
}

fn new_game<'a>(
    context: &'a Context,
    rules: Rules,
    args: &PlayArgs,
    guest: Option<Guest>,
) -> Result<Dialogue<'a>> {
    let [own, theirs] = read_kits(rules, args.items.as_deref(), args.computer_items.as_deref())?;
    // As on TV, whoever is given no kit picks one.
    let [own, theirs] = match args.rules {
        ItemRules::Tv => [own, theirs.filter(|_| args.computer_items.is_some())],
        ItemRules::Plain => [own, theirs].map(|kit| kit.or(Some(Kit::default()))),
    };
    let (mut person, mut computer) = (Entrant::person(own), Entrant::computer(args.level, theirs));
    if let Some(text) = &args.secret {
        person = person.hiding(read_quoted(rules, text, prompts::secret)?);
    }
    if let Some(code) = &args.computer_secret {
        computer = computer.hiding(Secret::Chosen(read_quoted(rules, code, read_secret)?));
    }
    let seat = match args.first {
        Starter::You => Some(Seat::First),
        Starter::Computer => Some(Seat::Second),
        Starter::Coin => None,
    };
    let lineup = Lineup::new(rules, seat, person, computer, context.seed);
    let lineup = lineup.first_to(args.first_to).map_err(|error| context.refuse(&error))?;
    let game = Game::new(lineup).map_err(|error| context.with_rules(rules).refuse(&error))?;
    Ok(Dialogue::new(context, game, guest))
}

fn saved_game(context: &Context, id: Option<u32>) -> Result<Dialogue<'_>> {
    let (slot, record) = saved::load(context, id, true)?;
    context.opening(record.rules())?;
    let game = Game::resume(&record);
    let goes_on =
        game.is_playable() && game.mode() != Mode::Phone && (!game.is_over() || game.awaits_next_game());
    if !goes_on {
        return Err(Failure::No(match game.is_over() {
            true => say!(context.lang, "game-is-finished", id = slot.id),
            false => say!(context.lang, "not-playable", id = slot.id),
        }));
    }
    Ok(Dialogue::resumed(context, game, Saver::new(Some(slot))))
}
