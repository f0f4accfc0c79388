//! The full-screen game: keys in, and the terminal restored on every way out.

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use numeron_engine::{Language, say};
use numeron_rules::MAX_LINE;
use ratatui::DefaultTerminal;

use super::dialogue::Dialogue;
use super::draw;
use super::note::Note;
use crate::context::{Context, print_lines};
use crate::failure::Outcome;
use crate::interrupt;

/// What the screen shows beside the game itself.
#[derive(Default)]
pub struct Screen {
    pub lang: Language,
    pub has_colour: bool,
    pub typed: String,
    /// What has been said since the player last typed, each line with whether it is a complaint.
    pub messages: Vec<(String, bool)>,
    /// Lines that cover the boards, and the first that shows.
    pub page: Option<(Vec<String>, u16)>,
    pub is_thinking: bool,
    /// Printed once the screen is gone, to keep or to paste.
    transcript: Vec<String>,
}

fn restore() {
    ratatui::restore();
    let _ = crossterm::execute!(std::io::stdout(), crossterm::cursor::Show);
}

pub fn run(context: &Context, mut dialogue: Dialogue<'_>) -> Outcome {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut screen = Screen { lang: context.lang, has_colour, ..Screen::default() };
    interrupt::exit_after(restore, 0)?;
    // `try_init` also restores the terminal after a panic.
    let outcome = ratatui::try_init().and_then(|mut terminal| screen.converse(&mut terminal, &mut dialogue));
    restore();
    outcome?;
    print_lines(&screen.transcript.into_iter().chain(dialogue.farewell()).collect::<Vec<_>>())
}

impl Screen {
    fn converse(
        &mut self,
        terminal: &mut DefaultTerminal,
        dialogue: &mut Dialogue<'_>,
    ) -> std::io::Result<()> {
        while dialogue.prompt().is_some() {
            dialogue.take_notes().into_iter().for_each(|note| self.take(&note));
            self.is_thinking = dialogue
                .session()
                .is_some_and(|session| session.view().phase().actor() == Some(session.view().seat().other()));
            terminal.draw(|frame| draw::game(frame, self, dialogue))?;
            if dialogue.computer_acts() {
                continue;
            }
            if let Event::Key(key @ KeyEvent { kind: KeyEventKind::Press, .. }) = event::read()?
                && let Some(line) = self.press(key, dialogue.is_over())
            {
                // The repairs stay in view until one is taken.
                if dialogue.prompt().is_some_and(|(kind, _)| kind != "correction") || self.messages.len() > 3
                {
                    self.messages.clear();
                }
                dialogue.hear(&line);
            }
        }
        Ok(())
    }

    fn take(&mut self, note: &Note) {
        let lines = note.lines(self.lang);
        match note {
            Note::Hint(_) | Note::Page(_) => {
                self.page =
                    Some((lines.iter().map(|line| line.get(2..).unwrap_or_default().to_owned()).collect(), 0))
            }
            Note::Remark(_) | Note::Complaint(_) => {
                self.messages.extend(lines.into_iter().map(|line| (line, note.is_complaint())))
            }
            Note::Conflict(..) => {}
            // These have places of their own on the screen.
            Note::Commitment(_) | Note::Secret(_) => self.transcript.extend(lines),
            _ => {
                self.messages.extend(
                    lines
                        .iter()
                        .skip(matches!(note, Note::Start(_)).into())
                        .filter(|line| !line.starts_with('#'))
                        .map(|line| (line.clone(), note.is_complaint())),
                );
                self.transcript.extend(lines);
            }
        }
    }

    /// Returns a line when the key completes one.
    fn press(&mut self, key: KeyEvent, is_over: bool) -> Option<String> {
        let has_page = self.page.is_some();
        let line = match (key.code, &mut self.page) {
            (KeyCode::Char('c' | 'd'), _) if key.modifiers.contains(KeyModifiers::CONTROL) => "quit",
            (KeyCode::Down | KeyCode::PageDown, Some((lines, first))) => {
                *first = (*first + if key.code == KeyCode::Down { 1 } else { 8 }).min(lines.len() as u16);
                return None;
            }
            (KeyCode::Up | KeyCode::PageUp, Some((_, first))) => {
                *first = first.saturating_sub(if key.code == KeyCode::Up { 1 } else { 8 });
                return None;
            }
            (KeyCode::Esc | KeyCode::Enter, _) if has_page && self.typed.is_empty() => {
                self.page = None;
                return None;
            }
            (KeyCode::Esc, _) if self.typed.is_empty() => "quit",
            (KeyCode::F(1) | KeyCode::Char('?' | '？'), _) => "help",
            (KeyCode::Tab, _) => {
                if is_over {
                    "review"
                } else {
                    "hint"
                }
            }
            (KeyCode::F(3), _) if is_over => "rematch",
            (KeyCode::Enter, _) => {
                self.page = None;
                return Some(std::mem::take(&mut self.typed));
            }
            (code, _) => {
                self.edit(code, key.modifiers);
                return None;
            }
        };
        Some(line.to_owned())
    }

    fn edit(&mut self, code: KeyCode, modifiers: KeyModifiers) {
        match code {
            // Enter is still to be pressed, so that a slip gives nothing up.
            KeyCode::F(3) => self.typed = say!(self.lang, "word-resign"),
            KeyCode::Esc => self.typed.clear(),
            KeyCode::Char('u') if modifiers.contains(KeyModifiers::CONTROL) => self.typed.clear(),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Char(typed)
                if !typed.is_control()
                    && !modifiers.contains(KeyModifiers::CONTROL)
                    && self.typed.len() <= MAX_LINE =>
            {
                self.typed.push(typed)
            }
            _ => {}
        }
    }
}
