//! What the computer says across the table. It is made from the person's own view of the game, so it can tell
//! nothing of the computer's secret.

use numeron_rules::{BySeat, Clue, Event, View};
use serde::Serialize;

use super::{Name, Narrator};
use crate::game::revealed::Danger;
use crate::play::players::names::Level;
use crate::say;

/// The look on the computer's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    /// Nothing has moved it.
    Calm,
    /// Things go its way.
    Glad,
    /// They do not.
    Worried,
}

/// One of the computer's lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Quip {
    /// How many events with a sentence come before it.
    pub after: usize,
    /// How it looks as it speaks.
    pub mood: Mood,
    /// The words.
    pub line: String,
}

/// What the computer answers, each once in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    Start,
    /// The person's call found nothing.
    Blank,
    /// The person used an item.
    Item,
    /// The person's next call may well hit.
    Cornered,
    /// Its own next call may.
    Closing,
    /// That call missed.
    Missed,
    Won,
    Lost,
}

impl Narrator {
    /// The lines so far of the computer that faces the holder of `view`. Any other opponent has none.
    pub fn quips(&self, view: View<'_>) -> Vec<Quip> {
        let you = view.seat();
        let Name::Computer(level) = self.names[you.other()] else { return Vec::new() };
        let (mut cues, mut after, mut was_near) = (vec![(0, Cue::Start)], 0, BySeat::<bool>::default());
        for (&uncounted, event) in view.events().iter().zip(view.counted_events()) {
            after += usize::from(self.sentence(uncounted).is_some());
            let cue = match event {
                Event::Learnt { by, clue, remaining } => {
                    let is_near = Danger::by_candidates(self.voice.rules, remaining) == Danger::Critical;
                    match (clue, std::mem::replace(&mut was_near[by], is_near)) {
                        _ if clue.is_hit() => None,
                        (Clue::Row(_), true) if by != you => Some(Cue::Missed),
                        _ if is_near => Some(if by == you { Cue::Cornered } else { Cue::Closing }),
                        _ if clue.item().is_some() => (clue.maker(by) == you).then_some(Cue::Item),
                        (Clue::Row(row), _) if by == you && row.reply.eat() + row.reply.bite() == 0 => {
                            Some(Cue::Blank)
                        }
                        _ => None,
                    }
                }
                Event::Over(outcome) => {
                    outcome.winner().map(|by| if by == you { Cue::Lost } else { Cue::Won })
                }
                _ => None,
            };
            let is_new = |cue: &Cue| cues.iter().all(|(_, earlier)| earlier != cue);
            cues.extend(cue.filter(is_new).map(|cue| (after, cue)));
        }
        cues.into_iter().map(|(after, cue)| self.quip(level, after, cue)).collect()
    }

    fn quip(&self, level: Level, after: usize, cue: Cue) -> Quip {
        let lang = self.voice.lang;
        let (mood, line) = match cue {
            Cue::Start => (Mood::Calm, say!(lang, "quip-start", level)),
            Cue::Blank => (Mood::Glad, say!(lang, "quip-blank", level)),
            Cue::Item => (Mood::Worried, say!(lang, "quip-item", level)),
            Cue::Cornered => (Mood::Worried, say!(lang, "quip-cornered", level)),
            Cue::Closing => (Mood::Glad, say!(lang, "quip-closing", level)),
            Cue::Missed => (Mood::Worried, say!(lang, "quip-missed", level)),
            Cue::Won => (Mood::Glad, say!(lang, "quip-won", level)),
            Cue::Lost => (Mood::Worried, say!(lang, "quip-lost", level)),
        };
        Quip { after, mood, line }
    }
}
