//! The course of a game in the terminal, from the kits to the rematch.

use numeron_engine::{Analyst, Conflict, Explain, Log, Memo, Position, Query, Session, Setup, read_kit, say};
use numeron_rules::{Event, Kit, normalise};

use super::note::Note;
use super::prompts::{self, SecretChoice};
use super::saver::Saver;
use crate::commands::review::retry;
use crate::context::Context;
use crate::input::Word;
use crate::show;

enum Stage {
    Kit,
    Secret,
    Playing(Box<Session>),
    Left,
}

pub struct Dialogue<'a> {
    context: &'a Context,
    pub setup: Setup,
    stage: Stage,
    /// The computer's kit, unless it picks its own.
    computer_kit: Option<Kit>,
    /// The secret that an option gave, for the first game.
    secret: Option<SecretChoice>,
    saver: Saver,
    analyst: Analyst,
    notes: Vec<Note>,
    is_unfinished: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(
        context: &'a Context,
        setup: Setup,
        asks_kit: bool,
        computer_kit: Option<Kit>,
        secret: Option<SecretChoice>,
    ) -> Dialogue<'a> {
        let mut dialogue = Dialogue {
            context,
            setup,
            stage: Stage::Kit,
            computer_kit,
            secret,
            saver: Saver::new(None),
            analyst: Analyst::default(),
            notes: Vec::new(),
            is_unfinished: false,
        };
        if asks_kit {
            dialogue.notes.push(Note::Remark(say!(context.lang, "kit-help")));
        } else {
            dialogue.declare_kits();
        }
        dialogue
    }

    pub fn resumed(context: &'a Context, session: Session, saver: Saver) -> Dialogue<'a> {
        let (setup, view) = (session.setup(), session.view());
        let mut notes = vec![Note::Start(setup)];
        notes.extend(view.secret().map(Note::Secret));
        notes.extend(session.digests().into_iter().map(Note::Commitment));
        notes.extend(view.events().iter().map(|&event| Note::Event(event, view.seat())));
        notes.extend(
            Conflict::of(view.theirs()).map(|conflict| Note::Conflict(conflict, view.theirs().clone())),
        );
        Dialogue {
            stage: Stage::Playing(Box::new(session)),
            saver,
            notes,
            is_unfinished: true,
            ..Dialogue::new(context, setup, true, Some(setup.computer_kit), None)
        }
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    pub fn complain(&mut self, message: String) {
        self.notes.push(Note::Complaint(message));
    }

    pub fn session(&self) -> Option<&Session> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.session().is_some_and(|session| session.view().phase().actor().is_none())
    }

    /// How to get back to the game.
    pub fn farewell(&self) -> Option<String> {
        let id = self.saver.id()?;
        let lang = self.context.lang;
        Some(if self.is_unfinished {
            say!(lang, "saved-to-resume", id)
        } else {
            say!(lang, "saved-to-review", id)
        })
    }

    /// What is asked for, by name and in words, unless the player has left.
    pub fn prompt(&self) -> Option<(&'static str, String)> {
        let lang = self.context.lang;
        match &self.stage {
            Stage::Kit => Some(("kit", say!(lang, "prompt-kit"))),
            Stage::Secret => Some(("secret", say!(lang, "prompt-secret"))),
            Stage::Playing(session) => Some(prompts::question(session.view(), lang)),
            Stage::Left => None,
        }
    }

    /// Lets the computer take one action, and says whether it was its move.
    pub fn computer_acts(&mut self) -> bool {
        let Stage::Playing(session) = &mut self.stage else { return false };
        session.computer_acts().map(|events| self.publish(&events)).is_some()
    }

    pub fn hear(&mut self, line: &str) {
        if let Err(message) = self.obey(line) {
            self.complain(message);
        }
    }

    fn obey(&mut self, line: &str) -> Result<(), String> {
        let lang = self.context.lang;
        let is_over = self.is_over();
        match (Word::starting(line), &mut self.stage) {
            (Some((Word::Quit, _)), _) | (_, Stage::Left) => self.stage = Stage::Left,
            (Some((Word::Help, _)), _) => self.show_help(),
            (_, Stage::Kit) => self.take_kit(line)?,
            (_, Stage::Secret) if normalise(line).is_empty() => self.begin(SecretChoice::Drawn),
            (_, Stage::Secret) => {
                let choice = SecretChoice::read(self.setup.rules, line);
                self.begin(choice.map_err(|error| error.explain(lang))?);
            }
            (Some((Word::Memo, _)), Stage::Playing(session)) => {
                let memo = Memo::of(session.view().mine());
                let mut page = vec![show::advice::memo(&memo, lang)];
                page.extend(show::advice::digit_chances(&memo, lang));
                self.notes.push(Note::Page(page));
            }
            (word, Stage::Playing(session)) if is_over => {
                let log = Log::of(session.view());
                self.after_the_game(word, &log)?;
            }
            (Some((Word::Hint, _)), Stage::Playing(session)) => {
                let position = Position::of(session.view()).ok_or_else(|| say!(lang, "no-hint-now"))?;
                let mut query = Query::default();
                query.top = 3;
                self.notes.push(Note::Hint(Box::new(self.analyst.advise(&position, &query))));
            }
            (_, Stage::Playing(session)) => {
                let action = prompts::action(session.view(), line, lang)?;
                let events = session.apply(action).map_err(|error| error.explain(lang))?;
                self.publish(&events);
            }
        }
        Ok(())
    }

    fn show_help(&mut self) {
        let mut page = vec![say!(self.context.lang, "play-help")];
        let Setup { kit, computer_kit, .. } = self.setup;
        if matches!(self.stage, Stage::Kit) || !kit.is_empty() || !computer_kit.is_empty() {
            page.push(say!(self.context.lang, "items-help"));
        }
        self.notes.push(Note::Page(page));
    }

    fn after_the_game(&mut self, word: Option<(Word, String)>, log: &Log) -> Result<(), String> {
        let lang = self.context.lang;
        match word {
            Some((Word::Rematch, _)) => {
                self.setup = self.setup.rematch();
                self.saver = Saver::new(None);
                self.declare_kits();
            }
            Some((Word::Review, _)) => {
                let review = self.analyst.review(log).map_err(|error| error.explain(lang))?;
                let mut page = show::review::lines(&review, lang);
                page.push(say!(lang, "retry-usage"));
                self.notes.push(Note::Page(page));
            }
            Some((Word::Retry, rest)) => {
                self.notes.push(Note::Remark(retry(&mut self.analyst, log, &rest, lang)?));
            }
            _ => return Err(say!(lang, "after-game-help")),
        }
        Ok(())
    }

    /// An empty line has a kit picked, by another seed than the computer's own.
    fn take_kit(&mut self, line: &str) -> Result<(), String> {
        let lang = self.context.lang;
        let rules = self.setup.rules;
        let kit = if normalise(line).is_empty() {
            self.setup.rematch().picked_kit(Kit::TV_SIZE)
        } else {
            read_kit(rules, line, lang)?
        };
        if kit.items().count() < Kit::TV_SIZE && !rules.house().any_kit {
            return Err(say!(lang, "kit-too-small"));
        }
        self.setup.kit = kit;
        self.declare_kits();
        Ok(())
    }

    fn declare_kits(&mut self) {
        let size =
            if self.setup.rules.house().any_kit { self.setup.kit.items().count() } else { Kit::TV_SIZE };
        self.setup.computer_kit = self.computer_kit.unwrap_or_else(|| self.setup.picked_kit(size));
        self.notes.push(Note::Start(self.setup));
        self.stage = Stage::Secret;
        match self.secret.take() {
            Some(choice) => self.begin(choice),
            None => self.notes.push(Note::Remark(say!(self.context.lang, "secret-help"))),
        }
    }

    fn begin(&mut self, choice: SecretChoice) {
        self.setup.secret = match choice {
            SecretChoice::Typed(code) => Some(code),
            SecretChoice::Drawn => Some(self.setup.drawn_secret()),
            SecretChoice::InHead => None,
        };
        let session = Session::new(self.setup).expect("the secrets and kits were read under these rules");
        self.notes.extend(self.setup.secret.map(Note::Secret));
        self.notes.extend(session.digests().pop().map(Note::Commitment));
        self.stage = Stage::Playing(Box::new(session));
    }

    /// Saves the game, and only then tells what happened.
    fn publish(&mut self, events: &[Event]) {
        let Stage::Playing(session) = &self.stage else { return };
        self.notes.extend(self.saver.save(self.context, &session.record()).map(Note::Warning));
        let view = session.view();
        self.is_unfinished = view.phase().actor().is_some();
        for &event in events {
            // The opening comes first, so that `over` is the last event.
            if let (Event::Over(_), Some(secret)) = (event, session.computer_secret()) {
                self.notes.push(Note::Opened(secret, session.openings()));
            }
            self.notes.push(Note::Event(event, view.seat()));
            self.notes.extend(match event {
                Event::Used(by, item) if item.is_defence() && by == view.seat() => {
                    view.secret().map(Note::Secret)
                }
                Event::Used(_, item) if item.is_defence() => session.digests().pop().map(Note::Commitment),
                _ => None,
            });
        }
        let conflict = Conflict::of(view.theirs()).filter(|_| self.is_unfinished);
        self.notes.extend(conflict.map(|conflict| Note::Conflict(conflict, view.theirs().clone())));
    }
}
