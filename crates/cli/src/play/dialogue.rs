//! A game in the terminal: it asks for what the flow waits for, and tells what comes of it.

use numeron_engine::{
    Analyst, Conflict, Explain, Flow, Level, Memo, Occasion, Position, Query, Record, Secret, Session, Setup,
    Stage, say,
};
use numeron_rules::{BySeat, Event, Kit, Phase, Seat, normalise};

use super::guest::Guest;
use super::hints::Hints;
use super::look_back::LookBack;
use super::note::Note;
use super::saver::Saver;
use super::{onward, prompts};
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
    /// What is played, unless it is a duel.
    pub occasion: Option<Occasion>,
    /// The secrets that options gave the person and the computer, which hold for a whole series.
    given_secrets: [Option<Secret>; 2],
    /// The level that was offered after the latest game.
    next_level: Option<Level>,
    /// The text to pass on, of the latest solo game that was finished.
    pub share: Option<String>,
    guest: Option<Guest>,
    state: State,
    saver: Saver,
    analyst: Analyst,
    notes: Vec<Note>,
    is_unfinished: bool,
    hints: Hints,
    look_back: LookBack,
}

impl<'a> Dialogue<'a> {
    pub fn new(context: &'a Context, flow: Flow, you: Seat, guest: Option<Guest>) -> Dialogue<'a> {
        let mut dialogue = Dialogue { guest, ..Dialogue::idle(context, Setup::of(&flow, you)) };
        dialogue.given_secrets = [you, you.other()].map(|seat| flow.lineup().entrants[seat].secret);
        dialogue.go_on(flow, you, Stage::Kits);
        dialogue
    }

    fn idle(context: &'a Context, setup: Setup) -> Dialogue<'a> {
        Dialogue {
            context,
            setup,
            occasion: None,
            given_secrets: [None, Some(Secret::Drawn)],
            next_level: None,
            share: None,
            guest: None,
            state: State::Left,
            saver: Saver::new(None),
            analyst: Analyst::default(),
            notes: Vec::new(),
            is_unfinished: false,
            hints: Hints::default(),
            look_back: LookBack::default(),
        }
    }

    pub fn resumed(context: &'a Context, session: Session, saver: Saver) -> Dialogue<'a> {
        let (setup, view) = (session.setup(), session.view());
        let occasion = session.flow().occasion().cloned();
        let mut notes = vec![Note::Start { setup, occasion: occasion.clone(), guest: None }];
        notes.extend(view.secret().map(Note::Secret));
        notes.extend(session.digests().into_iter().map(Note::Commitment));
        let in_play = view.events().iter().filter(|event| !matches!(event, Event::Over(_)));
        notes.extend(in_play.map(|&event| Note::Event(event, view.seat())));
        notes.extend(
            Conflict::of(view.theirs()).map(|conflict| Note::Conflict(conflict, view.theirs().clone())),
        );
        let mut dialogue = Dialogue {
            state: State::Playing(Box::new(session)),
            occasion,
            saver,
            notes,
            is_unfinished: true,
            ..Dialogue::idle(context, setup)
        };
        dialogue.conclude();
        dialogue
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

    pub fn guest_name(&self) -> Option<&str> {
        self.guest.as_ref().map(|guest| &*guest.name)
    }

    pub fn is_over(&self) -> bool {
        self.session().is_some_and(|session| session.view().phase().actor().is_none())
    }

    /// How to get back to the game.
    pub fn farewell(&self) -> Option<String> {
        let id = self.saver.id()?;
        let lang = self.context.lang;
        Some(if self.is_unfinished && self.guest.is_none() {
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
            State::Playing(session) if session.awaits_next_game() => {
                Some(("rematch", say!(lang, "prompt-next-game")))
            }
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
        let acted = match &mut self.guest {
            Some(guest) => guest.act(session.flow_mut()),
            None => session.try_computer_acts(),
        };
        match acted {
            Ok(None) => return false,
            Ok(Some(events)) => self.publish(&events),
            Err(fault) if let Some(guest) = &self.guest => {
                let (cause, events) = guest.forfeit(self.context, session.flow_mut(), &fault);
                self.notes.push(Note::Warning(cause));
                self.publish(&events);
            }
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
            (Some((Word::Help, _)), _) => self.notes.push(Note::Page(self.help(None))),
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
                let record = session.record();
                let goes_on = session.awaits_next_game() && normalise(line).is_empty();
                self.after_the_game(
                    word.map(|(word, _)| word).or(goes_on.then_some(Word::Next)),
                    line,
                    &record,
                )?;
            }
            (Some((Word::Hint, _)), State::Playing(session)) => {
                let view = session.view();
                Position::of(view).ok_or_else(|| say!(lang, "no-hint-now"))?;
                // A script gets the advice at once.
                let step = self.hints.next_step(view.mine(), lang).filter(|_| !self.context.json);
                self.notes.extend(step.map(Note::Page).or_else(|| {
                    let mut query = Query::default();
                    query.top = 3;
                    Some(Note::Hint(Box::new(self.analyst.advise_player(view, &query)?)))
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

    /// The commands that this game has, with those in `more`, and then its items.
    pub fn help(&self, more: Option<String>) -> Vec<String> {
        let lang = self.context.lang;
        let mut page = vec![say!(lang, "play-help")];
        page.push(if self.occasion.is_some() { say!(lang, "solo-help") } else { say!(lang, "duel-help") });
        let is_in_head = self.occasion.is_none() && self.setup.secret.is_none();
        page.extend(is_in_head.then(|| say!(lang, "head-help")).into_iter().chain(more));
        let Setup { kit, computer_kit, .. } = self.setup;
        if matches!(&self.state, State::Preparing(flow) if flow.stage() == Stage::Kits)
            || !kit.is_empty()
            || !computer_kit.is_empty()
        {
            page.push(say!(lang, "items-help"));
        }
        page
    }

    /// Starts another game like the last, against `level` if that is to change.
    pub fn play_again(&mut self, level: Option<Level>) {
        let State::Playing(session) = &mut self.state else { return };
        let (mut lineup, you) = (session.flow().rematch(None), self.setup.you.other());
        if session.awaits_next_game() {
            session.flow_mut().mark_followed();
            self.notes.extend(self.saver.save(self.context, &session.record()).map(Note::Warning));
            let given = BySeat::seen_from(you, self.given_secrets[0], self.given_secrets[1]);
            (lineup.entrants.first.secret, lineup.entrants.second.secret) = (given.first, given.second);
        }
        let computer = &mut lineup.entrants[you.other()];
        computer.level = level.or(computer.level);
        let (flow, you) = match session.flow().is_solo() {
            // A resumed solo game has no seed of its own to go on from.
            true => (Flow::solo(lineup.rules, Secret::Drawn, lineup.seed ^ self.context.seed), Seat::First),
            false => (Flow::new(lineup), you),
        };
        self.saver = Saver::new(None);
        self.look_back = LookBack::default();
        self.go_on(flow.expect("the last game had these rules and kits"), you, Stage::Kits);
    }

    fn after_the_game(&mut self, word: Option<Word>, line: &str, record: &Record) -> Result<(), String> {
        match word {
            Some(Word::Rematch) => self.play_again(None),
            Some(Word::Next) => self.play_again(self.next_level),
            _ => self.notes.push(self.look_back.hear(&mut self.analyst, record, line, self.context.lang)?),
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
    fn go_on(&mut self, mut flow: Flow, you: Seat, before: Stage) {
        let lang = self.context.lang;
        self.setup = Setup::of(&flow, you);
        self.guest.iter().for_each(|guest| guest.enter(self.context, &mut flow, you));
        self.hints = Hints::default();
        self.occasion = flow.occasion().cloned();
        if before == Stage::Kits && flow.stage() != Stage::Kits {
            let guest = self.guest_name().map(str::to_owned);
            self.notes.push(Note::Start { setup: self.setup, occasion: self.occasion.clone(), guest });
        }
        match flow.stage() {
            Stage::Kits => self.notes.push(Note::Remark(say!(lang, "kit-help"))),
            Stage::Secrets => self.notes.push(Note::Remark(say!(lang, "secret-help"))),
            Stage::Playing | Stage::Over => {
                let session = Session::of(flow, you).expect("the referee holds the secret to find");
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
        for &event in events.iter().filter(|event| !matches!(event, Event::Over(_))) {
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
        self.conclude();
    }

    /// Tells how the game has ended, if it has. The opening comes first, so that `over` is its last event.
    fn conclude(&mut self) {
        let State::Playing(session) = &self.state else { return };
        let (view, lang) = (session.view(), self.context.lang);
        let Phase::Over(outcome) = view.phase() else { return };
        self.is_unfinished = false;
        self.guest.iter_mut().for_each(|guest| guest.finish(session.flow(), view.seat().other()));
        self.notes.extend(session.computer_secret().map(|secret| Note::Opened(secret, session.openings())));
        self.notes.push(match session.flow().scorecard() {
            Some(card) => {
                self.share = Some(card.share(lang));
                Note::Scorecard { share: card.share(lang), card }
            }
            None => Note::Event(Event::Over(outcome), view.seat()),
        });
        let (notes, level) = onward::after(self.context, session, &mut self.saver);
        self.notes.extend(notes);
        self.next_level = level;
    }
}
