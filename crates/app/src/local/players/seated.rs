//! A player at its seat, which can say what it was asked when it fails.

use std::sync::Arc;

use itertools::Itertools;
use numeron_engine::strategy_file::Playbook;
use numeron_engine::{Computer, Explain, Forfeit, Player, Rng, Voice, printable, say};
use numeron_reader::read_action;
use numeron_rules::{Action, Clue, Phase, View};

use super::bot::Bot;
use super::{Contender, Kind};
use crate::error::{Error, Result};
use crate::local::settings::{Function, Local};

/// One copy of a [`Contender`], for one game after another.
pub struct Seated {
    /// The game as the player sees it, which for a bot is in digits.
    voice: Voice,
    hands: Hands,
    /// What the match waited for when it was last asked, and what it had learnt by then.
    asked: Option<Phase>,
    clues: Vec<Clue>,
}

enum Hands {
    Computer(Box<Computer>),
    Bot(Box<Bot>),
    File(Arc<Playbook>),
    Function(Function),
}

impl Seated {
    /// Seats a player, and starts its program if it is one.
    ///
    /// # Errors
    /// If the program cannot be started.
    pub fn new(contender: &Contender, local: &Local) -> Result<Seated> {
        let hands = match &contender.kind {
            Kind::BuiltIn(style) => Hands::Computer(Box::new(Computer::new(*style))),
            Kind::Program(words) => Hands::Bot(Bot::start(words, local).map(Box::new).map_err(|cause| {
                Error::refused(say!(local.lang, "arena-cannot-start", program = printable(&words[0]), cause))
            })?),
            Kind::File(playbook) => Hands::File(playbook.clone()),
            Kind::Function(function) => Hands::Function(function.clone()),
        };
        Ok(Seated {
            voice: Voice { lang: local.lang, ..Voice::default() },
            hands,
            asked: None,
            clues: Vec::new(),
        })
    }

    /// Its latest failure in words: what came, and on a second line what had been asked.
    pub fn explain(&self, forfeit: &Forfeit) -> String {
        let bot = if let Hands::Bot(bot) = &self.hands { Some(&**bot) } else { None };
        let cause = match (forfeit, bot.and_then(Bot::unasked_line)) {
            (Forfeit::Flooded, Some(line)) => say!(self.voice, "forfeit-unasked", text = printable(line)),
            _ => forfeit.explain(self.voice),
        };
        format!("{cause}\n  {}", self.question(bot))
    }

    fn question(&self, bot: Option<&Bot>) -> String {
        let voice = self.voice;
        let wanted = match self.asked {
            _ if bot.is_some_and(Bot::is_being_greeted) => "\"ready\"".to_owned(),
            Some(Phase::Defend(_)) => say!(voice, "wanted-defence"),
            Some(Phase::Demand(_)) => say!(voice, "wanted-demand"),
            _ => say!(voice, "wanted-call"),
        };
        let asked = match bot {
            Some(bot) => say!(voice, "asked-bot", line = bot.last_sent(), wanted),
            None => say!(voice, "asked-player", wanted),
        };
        match self.clues.as_slice() {
            [] => asked,
            clues => say!(
                voice,
                "asked-after",
                asked,
                rows = printable(&voice.rules.spell_all(clues).iter().join(" "))
            ),
        }
    }
}

impl Player for Seated {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        self.asked = Some(view.phase());
        self.voice.rules =
            if matches!(self.hands, Hands::Bot(_)) { view.rules().plain() } else { view.rules() };
        view.mine().clues().clone_into(&mut self.clues);
        match &mut self.hands {
            Hands::Computer(computer) => computer.act(view, rng),
            Hands::Bot(bot) => bot.act(view, rng),
            Hands::File(playbook) => Ok(playbook.action(view)),
            Hands::Function(function) => {
                let text = function(view).map_err(Forfeit::Crashed)?;
                read_action(view.rules(), &text).map_err(|error| Forfeit::Unreadable(text, error))
            }
        }
    }

    fn finish(&mut self, view: View<'_>) {
        if let Hands::Bot(bot) = &mut self.hands {
            bot.finish(view);
        }
    }
}
