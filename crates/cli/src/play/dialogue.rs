//! The course of a game in the terminal: what is asked, and what each typed line does.

use numeron_engine::{Analyst, Conflict, Explain, Log, Memo, Position, Query, Session, Setup, say};
use numeron_rules::{Action, Code, Event, Kit, Phase, Question, ReadError, Rules, View, normalise};

use super::note::Note;
use super::saver::Saver;
use crate::commands::review::retry;
use crate::context::Context;
use crate::input::{Word, numbered};
use crate::show;

#[derive(Clone, Copy)]
pub enum SecretChoice {
    Typed(Code),
    Drawn,
    InHead,
}

impl SecretChoice {
    pub fn read(rules: Rules, text: &str) -> Result<SecretChoice, ReadError> {
        match Word::starting(text) {
            Some((Word::Head, _)) => Ok(SecretChoice::InHead),
            Some((Word::Random, _)) => Ok(SecretChoice::Drawn),
            _ => rules.parse_code(text).map(SecretChoice::Typed),
        }
    }
}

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
        let saver = Saver::new(None);
        let analyst = Analyst::default();
        let mut dialogue = Dialogue {
            context,
            setup,
            stage: Stage::Kit,
            computer_kit,
            secret,
            saver,
            analyst,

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
        notes.extend(
            view.secret()
                .map(Note::Secret)
                .into_iter()
                .chain(session.digests().into_iter().map(Note::Commitment)),
        );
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
        let view = match &self.stage {
            Stage::Kit => return Some(("kit", say!(lang, "prompt-kit"))),
            Stage::Secret => return Some(("secret", say!(lang, "prompt-secret"))),
            Stage::Playing(session) => session.view(),
            Stage::Left => return None,
        };
        Some(match view.phase() {
            Phase::Defend(_) if view.secret().is_none() => ("defence", say!(lang, "prompt-announce")),
            Phase::Defend(_) => ("defence", say!(lang, "prompt-defence")),
            Phase::Demand(_) => ("position", say!(lang, "prompt-demand", digits = view.rules().digits())),
            Phase::Answer(_, Question::Call(call)) => ("reply", say!(lang, "prompt-reply", call)),
            Phase::Answer(_, Question::HighLow) => ("answer", say!(lang, "prompt-highlow")),
            Phase::Answer(_, Question::Slash) => ("answer", say!(lang, "prompt-slash")),
            Phase::Answer(_, Question::Target(digit)) => ("answer", say!(lang, "prompt-target", digit)),
            Phase::Answer(_, Question::Reveal(position)) => {
                ("answer", say!(lang, "prompt-reveal", position = position + 1))
            }
            Phase::Correct(_) => ("correction", say!(lang, "prompt-correction")),
            Phase::Over(_) => ("rematch", say!(lang, "prompt-rematch")),
            _ if view.theirs().has_hit() => ("call", say!(lang, "prompt-last-call")),
            _ if view.unspent(view.seat()).items().any(|item| view.may_use(item)) => {
                ("call", say!(lang, "prompt-call-or-item"))
            }
            _ => ("call", say!(lang, "prompt-call")),
        })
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
        let rules = self.setup.rules;
        let is_over = self.is_over();
        match (Word::starting(line), &mut self.stage) {
            (Some((Word::Quit, _)), _) | (_, Stage::Left) => self.stage = Stage::Left,
            (Some((Word::Help, _)), _) => {
                let has_items = !self.setup.kit.is_empty()
                    || !self.setup.computer_kit.is_empty()
                    || matches!(self.stage, Stage::Kit);
                self.notes.push(Note::Page(
                    [say!(lang, "play-help")]
                        .into_iter()
                        .chain(has_items.then(|| say!(lang, "items-help")))
                        .collect(),
                ));
            }
            (_, Stage::Kit) => {
                let typed = || Ok::<_, ReadError>(line.parse::<Kit>()?.check(rules)?);
                self.setup.kit = if normalise(line).is_empty() {
                    self.setup.rematch().picked_kit(Kit::TV_SIZE)
                } else {
                    typed().map_err(|error| error.explain(lang))?
                };
                if self.setup.kit.items().count() < Kit::TV_SIZE && !rules.house().any_kit {
                    return Err(say!(lang, "kit-too-small"));
                }
                self.declare_kits();
            }
            (_, Stage::Secret) if normalise(line).is_empty() => self.begin(SecretChoice::Drawn),
            (_, Stage::Secret) => {
                self.begin(SecretChoice::read(rules, line).map_err(|error| error.explain(lang))?)
            }
            (Some((Word::Memo, _)), Stage::Playing(session)) => {
                let memo = Memo::of(session.view().mine());
                self.notes.push(Note::Page(
                    [vec![show::advice::memo(&memo, lang)], show::advice::digit_chances(&memo, lang)]
                        .concat(),
                ));
            }
            (Some((Word::Rematch, _)), _) if is_over => {
                (self.setup, self.saver) = (self.setup.rematch(), Saver::new(None));
                self.declare_kits();
            }
            (Some((Word::Review, _)), Stage::Playing(session)) if is_over => {
                let review =
                    self.analyst.review(&Log::of(session.view())).map_err(|error| error.explain(lang))?;
                self.notes.push(Note::Page(
                    [show::review::lines(&review, lang), vec![say!(lang, "retry-usage")]].concat(),
                ));
            }
            (Some((Word::Retry, rest)), Stage::Playing(session)) if is_over => {
                self.notes.push(Note::Remark(retry(
                    &mut self.analyst,
                    &Log::of(session.view()),
                    &rest,
                    lang,
                )?));
            }
            _ if is_over => return Err(say!(lang, "after-game-help")),
            (Some((Word::Hint, _)), Stage::Playing(session)) => {
                let position = Position::of(session.view()).ok_or_else(|| say!(lang, "no-hint-now"))?;
                let mut query = Query::default();
                query.top = 3;
                self.notes.push(Note::Hint(Box::new(self.analyst.advise(&position, &query))));
            }
            (_, Stage::Playing(session)) => {
                let action = action(session.view(), line).map_err(|error| {
                    error.map_or_else(|| say!(lang, "fix-usage"), |error| error.explain(lang))
                })?;
                let events = session.apply(action).map_err(|error| error.explain(lang))?;
                self.publish(&events);
            }
        }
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
        self.notes.extend(
            self.setup
                .secret
                .map(Note::Secret)
                .into_iter()
                .chain(session.digests().pop().map(Note::Commitment)),
        );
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

/// What a typed line means at this point. The error is `None` for a correction that is not clear.
fn action(view: View<'_>, line: &str) -> Result<Action, Option<ReadError>> {
    let rules = view.rules();
    let text = normalise(line);
    let clues = view.theirs().clues();
    let fix = |text: &str| {
        let (index, answer) = numbered(text).filter(|(_, answer)| !answer.is_empty()).ok_or(None)?;
        let question = clues.get(index).and_then(|clue| clue.question()).ok_or(None)?;
        Ok(Action::Correct {
            index,
            clue: rules
                .parse_answer(question, answer)
                .or_else(|error| rules.parse_clue(answer).map_err(|_| error))?,
        })
    };
    match (Word::starting(line), rules.parse_action(line), view.phase()) {
        (Some((Word::Fix, rest)), ..) => fix(&rest),
        (_, Ok(Action::Resign), _) => Ok(Action::Resign),
        (_, _, Phase::Answer(_, question)) => Ok(Action::Report(
            rules.parse_answer(question, line).or_else(|error| rules.parse_clue(line).map_err(|_| error))?,
        )),
        (_, _, Phase::Correct(_)) => {
            let repairs = Conflict::of(view.theirs()).map(|conflict| conflict.repairs).unwrap_or_default();
            let by_number = text
                .parse::<usize>()
                .ok()
                .and_then(|number| repairs.get(number.checked_sub(1)?))
                .map(|repair| (repair.index, repair.clue));
            let by_row = || {
                rules.parse_clue(line).ok().and_then(|clue| {
                    Some((clues.iter().rposition(|old| old.question() == clue.question())?, clue))
                })
            };
            by_number
                .or_else(by_row)
                .map_or_else(|| fix(&text), |(index, clue)| Ok(Action::Correct { index, clue }))
        }
        (_, _, Phase::Defend(_)) if text.is_empty() => Ok(Action::Pass),
        (_, Err(_), Phase::Demand(_)) => {
            Ok(rules.parse_action(&format!("demand {text}")).unwrap_or(Action::Demand(u8::MAX)))
        }
        (_, action, _) => Ok(action?),
    }
}
