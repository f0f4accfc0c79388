//! Draws the full-screen game. Colour only ever repeats what a mark or a word says.

use itertools::Itertools;
use numeron_engine::{Conflict, Session, say};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::board;
use super::dialogue::Dialogue;
use super::note::title;
use super::screen::Screen;
use crate::show;

const SMALLEST: (u16, u16) = (60, 18);
const LARGEST: (u16, u16) = (100, 32);

pub fn game(frame: &mut Frame<'_>, screen: &Screen, dialogue: &Dialogue<'_>) {
    let lang = screen.lang;
    let whole = frame.area();
    if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
        let notice = say!(lang, "screen-too-small", width = SMALLEST.0, height = SMALLEST.1);
        return frame.render_widget(Paragraph::new(wrapped(&notice, whole.width).join("\n")), whole);
    }
    let area = Rect { width: whole.width.min(LARGEST.0), height: whole.height.min(LARGEST.1), ..whole };
    let messages = messages(screen, area.width - 2);
    let message_rows = (messages.len() as u16).clamp(2, area.height - 15);
    let [heading, middle, digest, said, input, keys] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(message_rows), Length(3), Length(1)])
            .areas(area);

    frame.render_widget(Line::from(format!(" {}", title(&dialogue.setup, lang))).bold(), heading);
    if let Some((lines, first)) = &screen.page {
        page(frame, middle.union(said), lines, *first);
    } else {
        match dialogue.session() {
            Some(session) => boards(frame, middle, screen, session),
            None => page(frame, middle, &[say!(lang, "welcome")], 0),
        }
        if let Some(sealed) = dialogue.session().and_then(|session| session.digests().pop()) {
            frame.render_widget(Line::from(format!(" SHA-256 {sealed}")).dim(), digest);
        }
        let hidden_rows = (messages.len() as u16).saturating_sub(message_rows);
        frame.render_widget(Paragraph::new(messages).scroll((hidden_rows, 0)), said);
    }

    let question = match dialogue.prompt() {
        Some((_, question)) if !screen.is_thinking => question,
        _ => say!(lang, "thinking"),
    };
    prompt(frame, input, screen, &question);
    let legend = match screen.page {
        Some(_) => say!(lang, "keys-page"),
        None if dialogue.is_over() => say!(lang, "keys-over"),
        None => say!(lang, "keys-playing"),
    };
    frame.render_widget(Line::from(format!(" {legend}")).dim(), keys);
}

fn messages(screen: &Screen, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (text, is_complaint) in &screen.messages {
        let (mark, style) =
            if *is_complaint { ("! ", screen.tint(Color::Red).bold()) } else { ("", Style::new()) };
        for line in wrapped(&format!("{mark}{text}"), width) {
            lines.push(Line::styled(format!(" {line}"), style));
        }
    }
    lines
}

/// Both boards, or in their place the repairs for replies that conflict.
fn boards(frame: &mut Frame<'_>, area: Rect, screen: &Screen, session: &Session) {
    let lang = screen.lang;
    let view = session.view();
    if let Some(conflict) = view.phase().actor().and_then(|_| Conflict::of(view.theirs())) {
        return page(frame, area, &show::advice::conflict(&conflict, view.theirs(), lang), 0);
    }
    let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).areas(area);
    let hidden = session.computer_secret().map_or("?".repeat(view.rules().digits()), |code| code.to_string());
    let own = view.secret().map_or_else(|| say!(lang, "in-your-head"), |code| code.to_string());
    board::draw(frame, left, screen, view, view.seat(), &say!(lang, "board-yours", secret = hidden));
    board::draw(frame, right, screen, view, view.seat().other(), &say!(lang, "board-theirs", secret = own));
}

impl Screen {
    pub fn tint(&self, colour: Color) -> Style {
        if self.has_colour { Style::new().fg(colour) } else { Style::new() }
    }
}

pub fn boxed<'a>() -> Block<'a> {
    Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
}

/// Breaks at a space where there is one, and else anywhere, as Japanese does.
pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    let mut lines = vec![String::new()];
    for character in text.chars() {
        let line = lines.last_mut().expect("there is always a line");
        if line.width() + character.width().unwrap_or(0) > width.max(2).into() {
            let word = line.rfind(' ').filter(|&space| {
                character.is_ascii() && character != ' ' && line[space..].is_ascii() && space > 0
            });
            let carried = word.map(|space| line.split_off(space + 1)).unwrap_or_default();
            lines.push(carried);
        }
        lines.last_mut().expect("there is always a line").push(character);
    }
    lines
}

fn page(frame: &mut Frame<'_>, area: Rect, lines: &[String], first: u16) {
    let lines = lines
        .iter()
        .flat_map(|line| line.split('\n'))
        .flat_map(|line| wrapped(line, area.width - 4))
        .collect_vec();
    let hidden = (lines.len() as u16).saturating_sub(area.height - 2);
    let block = boxed().title_bottom(Line::from(if first < hidden { " ↓ " } else { "" }).right_aligned());
    frame.render_widget(Paragraph::new(lines.join("\n")).scroll((first.min(hidden), 0)).block(block), area);
}

fn prompt(frame: &mut Frame<'_>, area: Rect, screen: &Screen, question: &str) {
    let mut shown = screen.typed.as_str();
    while shown.width() + 7 > area.width.into() {
        shown = &shown[shown.ceil_char_boundary(1)..];
    }
    let block =
        boxed().title(Span::from(format!(" {question} ")).bold()).border_style(screen.tint(Color::Cyan));
    frame.render_widget(Paragraph::new(format!("> {shown}")).block(block), area);
    frame.set_cursor_position((area.x + 4 + shown.width() as u16, area.y + 1));
}
