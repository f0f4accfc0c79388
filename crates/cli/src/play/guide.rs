//! The dialogue as a person has it: it asks before a likely slip, and lets a reply be given again.
//! A script talks to the dialogue directly, and meets none of this.

use std::time::Duration;

use itertools::Itertools;
use numeron_engine::{Explain, Narrator, Voice, finding, say};
use numeron_rules::{Action, Clue, Item, Phase, Question, View, normalise};

use super::commentary::{Commentary, Told, Tone};
use super::dialogue::Dialogue;
use super::prompts;
use crate::input::Word;

/// The wait before the computer's move, so that one thing happens at a time.
pub const PAUSE: Duration = Duration::from_millis(600);

/// A question of the guide's own, which comes before the game's.
enum Detour {
    /// Whether `line` was really meant.
    Confirm { line: String, question: String },
    /// The right answer for row `index` of the computer's board.
    Undo { index: usize, given: Clue },
}

pub struct Guide<'a> {
    pub dialogue: Dialogue<'a>,
    pub voice: Voice,
    commentary: Commentary,
    detour: Option<Detour>,
    untold: Vec<Told>,
}

impl<'a> Guide<'a> {
    pub fn new(dialogue: Dialogue<'a>, has_banter: bool) -> Guide<'a> {
        Guide {
            voice: dialogue.voice(),
            dialogue,
            commentary: Commentary::new(has_banter),
            detour: None,
            untold: Vec::new(),
        }
    }

    /// What there is to tell since the last time.
    pub fn take_news(&mut self) -> Vec<Told> {
        let mut news = self.commentary.tell(self.dialogue.take_notes(), self.dialogue.game(), self.voice);
        news.append(&mut self.untold);
        news
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.dialogue.game().view()
    }

    pub fn narrator(&self) -> Narrator {
        Narrator::of(self.dialogue.game(), self.voice.lang)
    }

    pub fn is_computers_move(&self) -> bool {
        self.view().is_some_and(|view| view.phase().actor() == Some(view.seat().other()))
    }

    pub fn has_own_question(&self) -> bool {
        self.detour.is_some()
    }

    /// The latest reply for a secret in the head, as a detour that asks for it again.
    fn undo(&self) -> Option<Detour> {
        match self.dialogue.game().corrections(self.dialogue.game().you())? {
            (given, actions) if let Some(&Action::Correct { index, .. }) = actions.first() => {
                Some(Detour::Undo { index, given })
            }
            _ => None,
        }
    }

    pub fn may_undo(&self) -> bool {
        self.undo().is_some()
    }

    /// What is asked for, unless the player has left.
    pub fn question(&self) -> Option<String> {
        let (_, plain) = self.dialogue.prompt()?;
        let Some(view) = self.view().filter(|_| !self.dialogue.is_over()) else {
            return Some(plain);
        };
        let narrator = self.narrator();
        Some(match &self.detour {
            Some(Detour::Confirm { question, .. }) => question.clone(),
            Some(Detour::Undo { given, .. }) => narrator.undo_prompt(*given),
            None => narrator.prompt(view),
        })
    }

    /// How to type the answer, where the question leaves that open.
    pub fn answer_form(&self) -> Option<String> {
        let voice = self.voice;
        let Some(view) = self.view() else { return colour_key(voice) };
        match (&self.detour, view.phase()) {
            _ if self.is_computers_move() => None,
            (None, Phase::Call(_)) => colour_key(voice),
            (Some(Detour::Confirm { .. }), _) => Some(say!(voice, "form-confirm")),
            (Some(Detour::Undo { given, .. }), _) => {
                Some(say!(voice, "form-undo", form = form_of(given.question()?, view, voice)))
            }
            (None, Phase::Answer(_, question)) => Some(form_of(question, view, voice)),
            (None, Phase::Demand(_)) => Some(say!(voice, "form-demand", digits = view.rules().digits())),
            (None, Phase::Correct(_)) => Some(say!(voice, "prompt-correction")),
            (None, Phase::Defend(_)) => {
                let examples = Item::ALL.into_iter().filter_map(|item| example_use(view, item)).join(" / ");
                Some(say!(voice, "form-defence", examples))
            }
            _ => None,
        }
    }

    pub fn hear(&mut self, line: &str) {
        let word = Word::starting(line).map(|(word, _)| word);
        match word {
            Some(Word::Help) => {
                let undo = self.may_undo().then(|| say!(self.voice, "undo-help"));
                let more = undo.into_iter().chain([say!(self.voice, "seal-help")]).join("\n");
                return self.untold.push(Told::Page(self.dialogue.help(Some(more))));
            }
            Some(Word::Quit | Word::Hint | Word::Memo) => return self.dialogue.hear(line),
            Some(Word::Seal) => return self.untold.push(Told::Page(self.commentary.seals.page(self.voice))),
            _ => {}
        }
        match (self.detour.take(), word, normalise(line).as_str()) {
            (_, Some(Word::Undo), _) => {
                self.detour = self.undo();
                if self.detour.is_none() {
                    self.dialogue.complain(say!(self.voice, "no-reply-to-undo"));
                }
            }
            (Some(_), _, "") | (Some(Detour::Confirm { .. }), _, "n" | "no" | "いいえ") => {}
            (Some(Detour::Confirm { line, .. }), _, "y" | "yes" | "はい") => self.dialogue.hear(&line),
            (Some(undo @ Detour::Undo { index, .. }), None, _) => {
                let line = format!("fix {} {line}", index + 1);
                // After a slip of the finger the question stands.
                self.detour = self.action(&line).is_none().then_some(undo);
                self.pass_on(&line);
            }
            _ => self.pass_on(line),
        }
    }

    /// What a line would do in the game.
    pub fn action(&self, line: &str) -> Option<Action> {
        prompts::action(self.view()?, line, self.voice).ok()
    }

    fn pass_on(&mut self, line: &str) {
        match self.doubt(line) {
            Some((warning, question)) => {
                self.untold.push(Told::Remark(Tone::Warning, warning));
                self.detour = Some(Detour::Confirm { line: line.to_owned(), question });
            }
            None => self.dialogue.hear(line),
        }
    }

    /// A warning and a question, for a call that can teach nothing and for a reply that concedes a hit.
    fn doubt(&self, line: &str) -> Option<(String, String)> {
        let (voice, view, action) = (self.voice, self.view()?, self.action(line)?);
        match action {
            Action::Call(call) if view.may_call() => {
                let about_this_secret =
                    view.mine().clues().iter().rev().take_while(|clue| !clue.moves_secret());
                let row = about_this_secret.filter_map(|clue| clue.row()).find(|row| row.call == call)?;
                let call = voice.spell(call);
                let warning = say!(voice, "doubt-repeat", call, reply = finding(row.into(), voice));
                Some((warning, say!(voice, "confirm-repeat", call)))
            }
            Action::Report(clue) | Action::Correct { clue, .. } if clue.is_hit() => {
                let row =
                    clue.row().filter(|_| self.dialogue.game().clone().apply(view.seat(), action).is_ok())?;
                let name = self.narrator().name(view.seat().other());
                let warning = say!(voice, "doubt-hit", name, eat = row.reply.eat());
                Some((warning, say!(voice, "confirm-hit", call = voice.spell(row.call))))
            }
            _ => None,
        }
    }
}

/// The letter of each colour, in a game that has colours.
fn colour_key(voice: Voice) -> Option<String> {
    let (letters, colours) = (voice.rules.alphabet(), voice.rules.colours()?);
    let pairs = letters.characters().iter().zip(colours);
    Some(pairs.map(|(letter, colour)| format!("{letter}={}", colour.explain(voice))).join(" "))
}

/// A use of `item` that is legal now, as it is typed. A SHUFFLE that moves nothing would be a poor example.
pub fn example_use(view: View<'_>, item: Item) -> Option<String> {
    let is_example = |action: &Action| {
        action.item() == Some(item) && view.secret().is_none_or(|secret| *action != Action::Shuffle(secret))
    };
    Some(
        view.rules()
            .spell(view.options().into_iter().rfind(is_example)?)
            .to_string()
            .replace([':', '='], " "),
    )
}

fn form_of(question: Question, view: View<'_>, voice: Voice) -> String {
    let digits = view.rules().digits();
    match question {
        Question::Call(_) => say!(voice, "form-reply"),
        Question::HighLow => say!(voice, "form-highlow", example = &"LHLHLH"[..digits]),
        Question::Target(_) => say!(voice, "form-target", digits),
        Question::Slash | Question::Reveal(_) => say!(voice, "form-digit"),
    }
}
