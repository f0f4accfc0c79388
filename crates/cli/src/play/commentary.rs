//! Turns the dialogue's notes into what a person is told: the engine's sentences, and the seal in a line.

use numeron_engine::{Explain, Game, Narrator, Voice, say};
use numeron_rules::{Clue, Event};

use super::note::{Note, set_apart, start_remarks};
use super::seal::Seals;
use numeron_app::text;

/// What kind of thing a remark says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// What the rows say already.
    Echo,
    Event,
    Ending,
    /// What is no part of the game's course.
    Aside,
    Warning,
}

pub enum Told {
    /// A game begins.
    Start,
    /// Lines that a log reads back.
    Rows(Vec<String>),
    Remark(Tone, String),
    Page(Vec<String>),
    /// The replies that conflict, and their repairs.
    Repairs(Vec<String>),
}

impl Told {
    /// Its part of a transcript.
    pub fn transcript(&self) -> Vec<String> {
        match self {
            Told::Rows(lines) => lines.clone(),
            Told::Remark(Tone::Event | Tone::Ending, text) => vec![set_apart(std::slice::from_ref(text))],
            _ => Vec::new(),
        }
    }
}

#[derive(Default)]
pub struct Commentary {
    pub seals: Seals,
    /// How many events of the game's story have been told.
    told: usize,
    /// How many of the computer's lines have been heard, unless it is to keep quiet.
    heard: Option<usize>,
}

impl Commentary {
    pub fn new(has_banter: bool) -> Commentary {
        Commentary { heard: has_banter.then_some(0), ..Commentary::default() }
    }

    pub fn tell(&mut self, mut notes: Vec<Note>, game: &Game, voice: Voice) -> Vec<Told> {
        // What follows from the end of a game is told after it.
        let end = notes.iter().position(|note| matches!(note, Note::Opened(..)));
        let onward = notes.split_off(end.map_or(notes.len(), |at| at + 1));
        let mut told: Vec<Told> = notes.into_iter().flat_map(|note| self.retell(note, voice)).collect();
        told.extend(self.news(game, voice));
        told.extend(self.banter(game, voice));
        told.extend(onward.into_iter().flat_map(|note| self.retell(note, voice)));
        told
    }

    fn retell(&mut self, note: Note, voice: Voice) -> Vec<Told> {
        let lines = note.lines(voice);
        match note {
            Note::Start(game) => {
                *self = Commentary::new(self.heard.is_some());
                let remarks =
                    start_remarks(&game, voice).into_iter().map(|text| Told::Remark(Tone::Echo, text));
                return [Told::Start, Told::Rows(lines)].into_iter().chain(remarks).collect();
            }
            Note::Commitment(digest) => self.seals.digests.push(digest),
            Note::Opened(_, openings) => self.seals.openings = openings,
            Note::Event(Event::Used(..) | Event::LostTurn(_) | Event::Over(_), _)
            | Note::Scorecard { .. } => {}
            Note::Series(_, text) => return vec![Told::Remark(Tone::Event, text)],
            Note::Event(..) | Note::Secret(_) => return vec![Told::Rows(lines)],
            Note::Conflict(..) => return vec![Told::Repairs(lines)],
            Note::Hint(advice) => return vec![Told::Page(text::advice::lines(&advice, voice))],
            Note::Page(lines) => return vec![Told::Page(lines)],
            Note::Remark(text) => return vec![Told::Remark(Tone::Aside, text)],
            Note::Complaint(text) | Note::Warning(text) => return vec![Told::Remark(Tone::Warning, text)],
        }
        Vec::new()
    }

    /// The computer's latest line, if it is new and answers what has just happened.
    fn banter(&mut self, game: &Game, voice: Voice) -> Option<Told> {
        let narrator = Narrator::of(game, voice.lang);
        let heard = self.heard.as_mut()?;
        let mut quips = narrator.quips(game.view()?);
        let is_new = std::mem::replace(heard, quips.len()) < quips.len();
        let quip = quips.pop().filter(|quip| is_new && quip.after == self.told)?;
        let name = narrator.name(game.you().other());
        Some(Told::Remark(Tone::Aside, say!(voice, "quoted-quip", name, line = quip.line)))
    }

    /// The sentences for what has happened since the last time. A resumed game recalls only its latest events.
    fn news(&mut self, game: &Game, voice: Voice) -> Vec<Told> {
        const RECALLED: usize = 3;
        let Some(view) = game.view() else { return Vec::new() };
        let narrator = Narrator::of(game, voice.lang);
        let story = view.events().iter().filter_map(|&event| Some((event, narrator.sentence(event)?)));
        let story = Vec::from_iter(story);
        let first = std::mem::replace(&mut self.told, story.len()).max(story.len().saturating_sub(RECALLED));
        let mut remarks = Vec::new();
        for (event, sentence) in story.into_iter().skip(first) {
            if let Event::Over(outcome) = event {
                remarks.push((Tone::Ending, sentence));
                let scorecard = game.scorecard().map(|card| card.explain(voice));
                remarks.push((Tone::Event, scorecard.unwrap_or_else(|| narrator.detail(view, outcome))));
                remarks.extend(game.opened_secret(game.you().other()).map(|secret| {
                    let secret = voice.spell(secret);
                    if self.seals.vouch_for(secret) {
                        (Tone::Event, say!(voice, "seal-intact", secret))
                    } else {
                        (Tone::Warning, say!(voice, "seal-broken", secret))
                    }
                }));
            } else {
                let is_call = matches!(event, Event::Learnt { clue: Clue::Row(_), .. });
                remarks.push((if is_call { Tone::Echo } else { Tone::Event }, sentence));
                remarks.extend(narrator.note(event).map(|note| (Tone::Event, note)));
            }
        }
        remarks.into_iter().map(|(tone, text)| Told::Remark(tone, text)).collect()
    }
}
