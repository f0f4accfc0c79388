//! A game in the terminal: it asks for what the flow waits for, and tells what comes of it.

use numeron_engine::{
    Analyst, Conflict, Explain, Flow, Lineup, Log, Memo, Position, Query, Secret, Session, Setup, Stage, say,
};
use numeron_rules::{Event, Kit, Seat, normalise};

use super::hints::Hints;
use super::note::Note;
use super::prompts;
use super::saver::Saver;
use crate::context::Context;
use crate::input::Word;
use crate::show;

enum State {
    /// The flow waits for the person's kit or secret.
    Preparing(Box<Flow>),
    Playing(Box<Session>),
    Left,
}

pub struct Dialogue<'a> {
    context: &'a Context,
    /// The choices so far, to show.
    pub setup: Setup,
    state: State,
    saver: Saver,
    analyst: Analyst,
    notes: Vec<Note>,
    is_unfinished: bool,
    hints: Hints,
}

impl<'a> Dialogue<'a> {
    pub fn new(context: &'a Context, flow: Flow, you: Seat) -> Dialogue<'a> {
        let mut dialogue = Dialogue::idle(context, Setup::of(&flow, you));
        dialogue.go_on(flow, you, Stage::Kits);
        dialogue
    }

    fn idle(context: &'a Context, setup: Setup) -> Dialogue<'a> {
        Dialogue {
            context,
            setup,
            state: State::Left,
            saver: Saver::new(None),
            analyst: Analyst::default(),
            notes: Vec::new(),
            is_unfinished: false,
            hints: Hints::default(),
        }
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
            state: State::Playing(Box::new(session)),
            saver,
            notes,
            is_unfinished: true,
            ..Dialogue::idle(context, setup)
        }
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    pub fn complain(&mut self, message: String) {
        self.notes.push(Note::Complaint(message));
    }

    pub fn session(&self) -> Option<&Session> {
        if let State::Playing(session) = &self.state { Some(session) } else { None }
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
        match &self.state {
            State::Preparing(flow) if flow.stage() == Stage::Kits => Some(("kit", say!(lang, "prompt-kit"))),
            State::Preparing(_) => Some(("secret", say!(lang, "prompt-secret"))),
            State::Playing(session) => Some(prompts::question(session.view(), lang)),
            State::Left => None,
        }
    }

    pub fn asks_for(&self, kind: &str) -> bool {
        self.prompt().is_some_and(|(asked, _)| asked == kind)
    }

    /// Lets the computer take one action, and says whether it was its move.
    pub fn computer_acts(&mut self) -> bool {
        let State::Playing(session) = &mut self.state else { return false };
        match session.try_computer_acts() {
            Ok(None) => return false,
            Ok(Some(events)) => self.publish(&events),
            Err(fault) => {
                let lang = self.context.lang;
                self.notes.push(Note::Warning(say!(lang, "computer-failed", cause = fault.explain(lang))));
                self.state = State::Left;
            }
        }
        true
    }

    pub fn hear(&mut self, line: &str) {
        if let Err(message) = self.obey(line) {
            self.complain(message);
        }
    }

    fn obey(&mut self, line: &str) -> Result<(), String> {
        let lang = self.context.lang;
        let is_over = self.is_over();
        match (Word::starting(line), &mut self.state) {
            (Some((Word::Quit, _)), _) | (_, State::Left) => self.state = State::Left,
            (Some((Word::Help, _)), _) => self.notes.push(Note::Page(self.help())),
            (_, State::Preparing(flow)) => {
                let flow = Flow::clone(flow);
                self.prepare(flow, line)?;
            }
            (Some((Word::Memo, _)), State::Playing(session)) => {
                let memo = Memo::of(session.view().mine());
                let mut page = vec![show::advice::memo(&memo, lang)];
                page.extend(show::advice::digit_chances(&memo, lang));
                self.notes.push(Note::Page(page));
            }
            (word, State::Playing(session)) if is_over => {
                let (log, rematch) = (Log::of(session.view()), session.flow().lineup().rematch());
                self.after_the_game(word, &log, rematch)?;
            }
            (Some((Word::Hint, _)), State::Playing(session)) => {
                let position = Position::of(session.view()).ok_or_else(|| say!(lang, "no-hint-now"))?;
                // A script gets the advice at once.
                let step = self.hints.next_step(session.view().mine(), lang).filter(|_| !self.context.json);
                self.notes.push(step.map(Note::Page).unwrap_or_else(|| {
                    let mut query = Query::default();
                    query.top = 3;
                    Note::Hint(Box::new(self.analyst.advise(&position, &query)))
                }));
                session.flow_mut().count_hint();
                // Before the first action there is nothing to keep.
                if self.saver.id().is_some() {
                    self.notes.extend(self.saver.save(self.context, &session.record()).map(Note::Warning));
                }
            }
            (_, State::Playing(session)) => {
                let action = prompts::action(session.view(), line, lang)?;
                let events = session.apply(action).map_err(|error| error.explain(lang))?;
                self.publish(&events);
            }
        }
        Ok(())
    }

    /// The commands, and then the items if the game has any.
    pub fn help(&self) -> Vec<String> {
        let mut page = vec![say!(self.context.lang, "play-help")];
        let Setup { kit, computer_kit, .. } = self.setup;
        if matches!(&self.state, State::Preparing(flow) if flow.stage() == Stage::Kits)
            || !kit.is_empty()
            || !computer_kit.is_empty()
        {
            page.push(say!(self.context.lang, "items-help"));
        }
        page
    }

    fn after_the_game(
        &mut self,
        word: Option<(Word, String)>,
        log: &Log,
        rematch: Lineup,
    ) -> Result<(), String> {
        let lang = self.context.lang;
        match word {
            Some((Word::Rematch, _)) => {
                let flow = Flow::new(rematch).map_err(|error| error.explain(lang))?;
                self.saver = Saver::new(None);
                self.go_on(flow, self.setup.you.other(), Stage::Kits);
            }
            Some((Word::Review, _)) => {
                let review = self.analyst.review(log).map_err(|error| error.explain(lang))?;
                let mut page = show::review::lines(&review, lang);
                page.push(say!(lang, "retry-usage"));
                self.notes.push(Note::Page(page));
            }
            Some((Word::Retry, rest)) => {
                self.notes.push(Note::Remark(show::review::retry(&mut self.analyst, log, &rest, lang)?));
            }
            _ => return Err(say!(lang, "after-game-help")),
        }
        Ok(())
    }

    /// Takes the kit or the secret. An empty line has it drawn, a kit by another seed than the computer's own.
    fn prepare(&mut self, mut flow: Flow, line: &str) -> Result<(), String> {
        let (lang, you, stage) = (self.context.lang, self.setup.you, flow.stage());
        let taken = match (stage, normalise(line).is_empty()) {
            (Stage::Kits, true) => flow.declare_kit(you, self.setup.rematch().picked_kit(Kit::TV_SIZE)),
            (Stage::Kits, false) => {
                flow.declare_kit(you, line.parse::<Kit>().map_err(|error| error.explain(lang))?)
            }
            (_, true) => flow.hide(you, Secret::Drawn),
            (_, false) => {
                flow.hide(you, prompts::secret(flow.rules(), line).map_err(|error| error.explain(lang))?)
            }
        };
        taken.map_err(|error| error.explain(lang))?;
        self.go_on(flow, you, stage);
        Ok(())
    }

    /// Tells what has been settled since the flow was at stage `before`, and what it waits for now.
    fn go_on(&mut self, flow: Flow, you: Seat, before: Stage) {
        let lang = self.context.lang;
        self.setup = Setup::of(&flow, you);
        self.hints = Hints::default();
        if before == Stage::Kits && flow.stage() != Stage::Kits {
            self.notes.push(Note::Start(self.setup));
        }
        match flow.stage() {
            Stage::Kits => self.notes.push(Note::Remark(say!(lang, "kit-help"))),
            Stage::Secrets => self.notes.push(Note::Remark(say!(lang, "secret-help"))),
            Stage::Playing | Stage::Over => {
                let session = Session::of(flow, you).expect("the opponent is the computer");
                self.notes.extend(self.setup.secret.map(Note::Secret));
                self.notes.extend(session.digests().pop().map(Note::Commitment));
                self.state = State::Playing(Box::new(session));
                return;
            }
        }
        self.state = State::Preparing(Box::new(flow));
    }

    /// Saves the game, and only then tells what happened.
    fn publish(&mut self, events: &[Event]) {
        let State::Playing(session) = &self.state else { return };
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
