//! A game in the terminal: it asks for what the game waits for, and tells what comes of it.

use std::convert::identity;

use numeron_engine::{
    Analyst, Computer, Conflict, Explain, Game, Level, Memo, Position, Query, Secret, Stage, Voice, say,
};
use numeron_reader::read_kit;
use numeron_rules::{BySeat, Event, Kit, View, normalise};
use numeron_store::LOCAL;

use super::guest::Guest;
use super::hints::Hints;
use super::look_back::LookBack;
use super::note::{Note, kits};
use super::saver::Saver;
use super::{onward, prompts};
use crate::context::{Context, fresh_seed};
use crate::input::Word;
use numeron_app::text;

pub struct Dialogue<'a> {
    context: &'a Context,
    game: Game,
    computer: Computer,
    /// Whoever sits in for the computer.
    guest: Option<Guest>,
    has_left: bool,
    /// The secrets that options gave the person and the computer, which hold for a whole series.
    given_secrets: [Option<Secret>; 2],
    /// The level that was offered after the latest game.
    next_level: Option<Level>,
    /// The text to pass on, of the latest solo game that was finished.
    pub share: Option<String>,
    saver: Saver,
    analyst: Analyst,
    notes: Vec<Note>,
    hints: Hints,
    look_back: LookBack,
}

impl<'a> Dialogue<'a> {
    pub fn new(context: &'a Context, game: Game, guest: Option<Guest>) -> Dialogue<'a> {
        let given_secrets = [game.you(), game.you().other()].map(|seat| game.lineup().entrants[seat].secret);
        let mut dialogue = Dialogue { guest, given_secrets, ..Dialogue::of(context, game, Saver::new(None)) };
        dialogue.begin();
        dialogue
    }

    fn of(context: &'a Context, game: Game, saver: Saver) -> Dialogue<'a> {
        Dialogue {
            context,
            computer: game.computer(),
            game,
            guest: None,
            has_left: false,
            given_secrets: [None, Some(Secret::Drawn)],
            next_level: None,
            share: None,
            saver,
            analyst: Analyst::default(),
            notes: Vec::new(),
            hints: Hints::default(),
            look_back: LookBack::default(),
        }
    }

    pub fn resumed(context: &'a Context, game: Game, saver: Saver) -> Dialogue<'a> {
        let mut notes = vec![Note::Start(Box::new(game.clone()))];
        if let Some(view) = game.view() {
            notes.extend(view.secret().map(Note::Secret));
            notes.extend(game.digests().into_iter().map(Note::Commitment));
            let in_play = view.counted_events().into_iter().filter(|event| !matches!(event, Event::Over(_)));
            notes.extend(in_play.map(|event| Note::Event(event, view.seat())));
            notes.extend(conflict(view));
        }
        let mut dialogue = Dialogue { notes, ..Dialogue::of(context, game, saver) };
        dialogue.conclude();
        dialogue
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    pub fn complain(&mut self, message: String) {
        self.notes.push(Note::Complaint(message));
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn voice(&self) -> Voice {
        Voice { lang: self.context.lang, rules: self.game.rules() }
    }

    pub fn has_left(&self) -> bool {
        self.has_left
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// How to get back to the game.
    pub fn farewell(&self) -> Option<String> {
        let (id, voice) = (self.saver.id()?, self.voice());
        Some(if !self.is_over() && self.guest.is_none() {
            say!(voice, "saved-to-resume", id)
        } else {
            say!(voice, "saved-to-review", id)
        })
    }

    /// What is asked for, by name and in words, unless the player has left.
    pub fn prompt(&self) -> Option<(&'static str, String)> {
        let voice = self.voice();
        Some(match self.game.view() {
            _ if self.has_left => return None,
            None if self.game.stage() == Stage::Kits => ("kit", say!(voice, "prompt-kit")),
            None => ("secret", say!(voice, "prompt-secret")),
            Some(_) if self.game.awaits_next_game() => ("rematch", say!(voice, "prompt-next-game")),
            Some(view) => prompts::question(view, voice),
        })
    }

    pub fn asks_for(&self, kind: &str) -> bool {
        self.prompt().is_some_and(|(asked, _)| asked == kind)
    }

    /// Lets the computer take one action, and says whether it was its move.
    pub fn computer_acts(&mut self) -> bool {
        let acted = match &mut self.guest {
            _ if self.has_left => return false,
            Some(guest) => guest.act(&mut self.game),
            None => self.game.ask_computer(&mut self.computer),
        };
        match acted {
            Ok(None) => return false,
            Ok(Some(events)) => self.publish(&events),
            Err(fault) if let Some(guest) = &self.guest => {
                let (cause, events) = guest.forfeit(self.context, &mut self.game, &fault);
                self.notes.push(Note::Warning(cause));
                self.publish(&events);
            }
            Err(fault) => {
                let voice = self.voice();
                self.notes.push(Note::Warning(say!(voice, "computer-failed", cause = fault.explain(voice))));
                self.has_left = true;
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
        let voice = self.voice();
        match (Word::starting(line).map(|(word, _)| word), self.game.view()) {
            (Some(Word::Quit), _) => self.has_left = true,
            (Some(Word::Help), _) => self.notes.push(Note::Page(self.help(None))),
            (_, None) => self.prepare(line)?,
            (Some(Word::Memo), Some(view)) => {
                let memo = Memo::of(view.mine());
                let mut page = vec![text::advice::memo(&memo, voice)];
                page.extend(text::advice::digit_chances(&memo, voice));
                self.notes.push(Note::Page(page));
            }
            (word, _) if self.is_over() => {
                let goes_on = self.game.awaits_next_game() && normalise(line).is_empty();
                self.after_the_game(word.or(goes_on.then_some(Word::Next)), line)?;
            }
            (Some(Word::Hint), Some(view)) => {
                Position::of(view).ok_or_else(|| say!(voice, "no-hint-now"))?;
                // A script gets the advice at once.
                let step = self.hints.next_step(view.mine(), voice).filter(|_| !self.context.json);
                self.notes.extend(step.map(Note::Page).or_else(|| {
                    let query = Query { top: 3, ..Query::default() };
                    Some(Note::Hint(Box::new(self.analyst.advise_player(view, &query)?)))
                }));
                self.game.count_hint();
                // Before the first action there is nothing to keep.
                if self.saver.id().is_some() {
                    self.save();
                }
            }
            (_, Some(view)) => {
                let action = prompts::action(view, line, voice)?;
                let events =
                    self.game.apply(self.game.you(), action).map_err(|error| error.explain(voice))?;
                self.publish(&events);
            }
        }
        Ok(())
    }

    /// The commands that this game has, with those in `more`, and then its items.
    pub fn help(&self, more: Option<String>) -> Vec<String> {
        let (voice, game, is_solo) = (self.voice(), &self.game, self.game.mode().is_solo());
        let mut page = vec![say!(voice, "play-help")];
        page.push(if is_solo { say!(voice, "solo-help") } else { say!(voice, "duel-help") });
        let is_in_head = !is_solo && game.first_secrets()[game.you()].is_none();
        page.extend(is_in_head.then(|| say!(voice, "head-help")).into_iter().chain(more));
        if game.stage() == Stage::Kits || kits(game) != [Kit::default(); 2] {
            page.push(say!(voice, "items-help"));
        }
        page
    }

    /// Starts another game like the last, against `level` if that is to change.
    pub fn play_again(&mut self, level: Option<Level>) {
        // The last seed may have been exported, so it decides the next secret only where that was asked for.
        let fresh = fresh_seed().ok().filter(|_| !self.context.is_seeded);
        let mut lineup = self.game.rematch(fresh.unwrap_or(self.game.lineup().next_seed()));
        let you = lineup.you;
        if self.game.awaits_next_game() {
            self.game.mark_followed();
            self.save();
            let given = BySeat::seen_from(you, self.given_secrets[0], self.given_secrets[1]);
            (lineup.entrants.first.secret, lineup.entrants.second.secret) = (given.first, given.second);
        }
        let computer = &mut lineup.entrants[you.other()];
        computer.level = level.or(computer.level);
        let game = match self.game.mode().is_solo() {
            // A resumed solo game has no seed of its own to go on from.
            true => Game::solo(lineup.rules, Secret::Drawn, lineup.seed ^ self.context.seed),
            false => Game::new(lineup),
        };
        self.game = game.expect("the last game had these rules and kits");
        (self.saver, self.look_back, self.hints) = (Saver::new(None), LookBack::default(), Hints::default());
        self.begin();
    }

    fn begin(&mut self) {
        // If the store fails, the rival plays as the master, and the first save says why.
        if self.game.level() == Some(Level::Rival)
            && let Ok(store) = self.context.store()
        {
            let _ = self.game.study(&mut store.history(LOCAL, identity));
        }
        self.computer = self.game.computer();
        self.go_on(Stage::Kits);
    }

    fn after_the_game(&mut self, word: Option<Word>, line: &str) -> Result<(), String> {
        match (word, self.game.record()) {
            (Some(Word::Rematch), _) => self.play_again(None),
            (Some(Word::Next), _) => self.play_again(self.next_level),
            (_, Some(record)) => self.notes.push(self.look_back.hear(
                &mut self.analyst,
                record,
                line,
                &self.context.client(),
            )?),
            (_, None) => {}
        }
        Ok(())
    }

    /// Takes the kit or the secret. An empty line has it drawn.
    fn prepare(&mut self, line: &str) -> Result<(), String> {
        let (voice, you, stage) = (self.voice(), self.game.you(), self.game.stage());
        let game = &mut self.game;
        let taken = match (stage, normalise(line).is_empty()) {
            (Stage::Kits, true) => game.declare_kit(you, game.lineup().drawn_kit()),
            (Stage::Kits, false) => {
                game.declare_kit(you, read_kit(game.rules(), line).map_err(|error| error.explain(voice))?)
            }
            (_, true) => game.hide(you, Secret::Drawn),
            (_, false) => {
                game.hide(you, prompts::secret(game.rules(), line).map_err(|error| error.explain(voice))?)
            }
        };
        taken.map_err(|error| error.explain(voice))?;
        self.go_on(stage);
        Ok(())
    }

    /// Tells what has been settled since the game was at stage `before`, and what it waits for now.
    fn go_on(&mut self, before: Stage) {
        let voice = self.voice();
        self.guest.iter().for_each(|guest| guest.enter(self.context, &mut self.game));
        if before == Stage::Kits && self.game.stage() != Stage::Kits {
            self.notes.push(Note::Start(Box::new(self.game.clone())));
        }
        match self.game.stage() {
            Stage::Kits => self.notes.push(Note::Remark(say!(voice, "kit-help"))),
            Stage::Secrets => self.notes.push(Note::Remark(say!(voice, "secret-help"))),
            Stage::Playing | Stage::Over => {
                self.notes.extend(self.game.first_secrets()[self.game.you()].map(Note::Secret));
                self.notes.extend(self.game.digests().pop().map(Note::Commitment));
            }
        }
    }

    fn save(&mut self) {
        let warning = self.game.record().and_then(|record| self.saver.save(self.context, &record));
        self.notes.extend(warning.map(Note::Warning));
    }

    /// Saves the game, and only then tells what happened.
    fn publish(&mut self, events: &[Event]) {
        self.save();
        let Some(view) = self.game.view() else { return };
        for &event in events.iter().filter(|event| !matches!(event, Event::Over(_))) {
            self.notes.push(Note::Event(event, view.seat()));
            self.notes.extend(match event {
                Event::Used(by, item) if item.is_defence() && by == view.seat() => {
                    view.secret().map(Note::Secret)
                }
                Event::Used(_, item) if item.is_defence() => self.game.digests().pop().map(Note::Commitment),
                _ => None,
            });
        }
        self.notes.extend(conflict(view).filter(|_| !self.game.is_over()));
        self.conclude();
    }

    /// Tells how the game has ended, if it has. The opening comes first, so that `over` is its last event.
    fn conclude(&mut self) {
        let (game, voice) = (&self.game, self.voice());
        let Some(outcome) = game.outcome() else { return };
        self.guest.iter_mut().for_each(|guest| guest.finish(game));
        let secret = game.opened_secret(game.you().other());
        self.notes.extend(secret.map(|secret| Note::Opened(secret, game.openings())));
        self.notes.push(match game.scorecard() {
            Some(card) => {
                self.share = Some(card.share(voice.lang));
                Note::Scorecard { share: card.share(voice.lang), card }
            }
            None => Note::Event(Event::Over(outcome), game.you()),
        });
        self.notes.extend(game.reading(voice.lang).map(Note::Remark));
        let (notes, level) = onward::after(self.context, game, &mut self.saver);
        self.notes.extend(notes);
        self.next_level = level;
    }
}

/// What is wrong with the answers that the person has given, if anything.
fn conflict(view: View<'_>) -> Option<Note> {
    Conflict::of(view.theirs()).map(|conflict| Note::Conflict(conflict, view.theirs().clone()))
}
