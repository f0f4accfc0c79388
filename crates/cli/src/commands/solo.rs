//! `numeron solo`.

use std::convert::identity;

use numeron_app::read_quoted;
use numeron_app::read_secret;
use numeron_engine::{Challenge, Day, Game, Mode, Secret, history, say};
use numeron_store::LOCAL;

use super::converse::{Look, converse};
use super::saved;
use crate::context::Context;
use crate::failure::{Failure, Result, tell};
use crate::play::dialogue::Dialogue;
use crate::play::saver::Saver;

#[derive(clap::Args)]
pub struct SoloArgs {
    #[arg(long, value_name = "CODE", conflicts_with_all = ["daily", "date", "challenge"])]
    computer_secret: Option<String>,
    #[arg(long)]
    daily: bool,
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    #[arg(long, value_name = "LINK", conflicts_with_all = ["daily", "date"])]
    challenge: Option<String>,
    #[command(flatten)]
    look: Look,
}

pub fn start(context: &Context, args: &SoloArgs) -> Result {
    converse(context, begin(context, new_game(context, args)?), &args.look)
}

/// The day's secret, as the menu offers it.
pub fn todays_secret(context: &Context) -> Result<Dialogue<'_>> {
    Ok(begin(context, Game::daily(context.rules.game(), today(context)?, context.seed)))
}

fn begin(context: &Context, game: Game) -> Dialogue<'_> {
    earlier_try(context, &game).unwrap_or_else(|| Dialogue::new(context, game, None))
}

fn today(context: &Context) -> Result<Day> {
    jiff::Zoned::now().date().to_string().parse().map_err(|error| context.refuse(&error))
}

fn new_game(context: &Context, args: &SoloArgs) -> Result<Game> {
    let Context { rules, seed, .. } = *context;
    if let Some(link) = &args.challenge {
        let token = link.rsplit('/').next().unwrap_or_default();
        let challenge = Challenge::from_token(token).map_err(|error| context.refuse(&error))?;
        context.opening(challenge.rules)?;
        return Ok(Game::challenged(challenge, seed));
    }
    let date: Option<Day> = match &args.date {
        Some(text) => Some(text.parse().map_err(|error| context.refuse(&error))?),
        None => args.daily.then(|| today(context)).transpose()?,
    };
    match date {
        Some(date) if date > today(context)? => Err(Failure::Refused(say!(context.lang, "daily-not-yet"))),
        Some(date) if rules == rules.game().rules() => {
            let mut game = Game::daily(rules.game(), date, seed);
            game.unrated = date < today(context)?;
            Ok(game)
        }
        Some(_) => Err(Failure::Refused(say!(context.lang, "daily-needs-named-game"))),
        None => {
            let chosen = args.computer_secret.as_ref().map(|code| read_quoted(rules, code, read_secret));
            let secret = chosen.transpose()?.map_or(Secret::Drawn, Secret::Chosen);
            Game::solo(rules, secret, seed).map_err(|error| context.refuse(&error))
        }
    }
}

/// The try that counts, if this day's secret or this challenge has had one. If the store fails, the
/// first save says why.
fn earlier_try<'a>(context: &'a Context, game: &Game) -> Option<Dialogue<'a>> {
    let record = game.record().filter(|_| game.mode() != Mode::Solo)?;
    let store = context.store().ok()?;
    saved::file_games(context, &store).ok()?;
    let id = history::earlier_try(&mut store.history(LOCAL, identity), &record).ok()??;
    let (slot, record) = store.load(LOCAL, id).ok()??;
    let mut earlier = Some(Game::resume(&record)).filter(Game::is_playable)?;
    // To finish a missed day's try mends no streak either.
    earlier.unrated |= game.unrated && !earlier.is_over();
    tell(&say!(context.lang, "one-try-counts", id));
    Some(Dialogue::resumed(context, earlier, Saver::new(Some(slot))))
}
