//! Draws the full-screen game. Colour only ever repeats what a mark or a word says.

use itertools::Itertools;
use numeron_engine::{Conflict, Explain, Memo, Presence, say};
use numeron_rules::{Board, Clue, Seat, View};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Row, Table};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::dialogue::Dialogue;
use super::screen::Screen;
use crate::show;

const SMALLEST: (u16, u16) = (60, 18);
const WIDEST: u16 = 100;

pub fn game(frame: &mut Frame<'_>, screen: &Screen, dialogue: &Dialogue<'_>) {
    let lang = screen.lang;
    let setup = dialogue.setup;
    let whole = frame.area();
    if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
        let notice =
            wrapped(&say!(lang, "screen-too-small", width = SMALLEST.0, height = SMALLEST.1), whole.width);
        return frame.render_widget(Paragraph::new(notice.join("\n")), whole);
    }
    let area = Rect { width: whole.width.min(WIDEST), height: whole.height.min(32), ..whole };
    let tinted = |(text, is_complaint): &(String, bool)| {
        let (mark, style) =
            if *is_complaint { ("! ", screen.tint(Color::Red).bold()) } else { ("", Style::new()) };
        wrapped(&format!("{mark}{text}"), area.width - 2)
            .into_iter()
            .map(move |line| Line::styled(format!(" {line}"), style))
    };
    let messages = screen.messages.iter().flat_map(tinted).collect_vec();
    let message_rows = (messages.len() as u16).clamp(2, area.height - 15);
    let [title, boards, digest, said, input, keys] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(message_rows), Length(3), Length(1)])
            .areas(area);

    frame.render_widget(
        Line::from(format!(
            " {}",
            say!(
                lang,
                "game-title",
                rules = setup.rules.explain(lang),
                level = Some(setup.level).explain(lang)
            )
        ))
        .bold(),
        title,
    );
    let view = dialogue.session().map(|session| session.view());
    let conflict = view
        .filter(|_| !dialogue.is_over())
        .and_then(|view| Some(show::advice::conflict(&Conflict::of(view.theirs())?, view.theirs(), lang)));
    match (&screen.page, conflict, view) {
        (Some((lines, first)), ..) => page(frame, boards.union(said), lines, *first),
        (None, Some(lines), _) => page(frame, boards, &lines, 0),
        (None, None, None) => page(frame, boards, &[say!(lang, "welcome")], 0),
        (None, None, Some(view)) => {
            let halves = Layout::horizontal([Fill(1), Fill(1)]).areas::<2>(boards);
            let hidden = dialogue
                .session()
                .and_then(|session| session.computer_secret())
                .map_or("?".repeat(setup.rules.digits()), |secret| secret.to_string());
            let own = view.secret().map_or_else(|| say!(lang, "in-your-head"), |secret| secret.to_string());
            board(frame, halves[0], screen, view, view.seat(), say!(lang, "board-yours", secret = hidden));
            board(
                frame,
                halves[1],
                screen,
                view,
                view.seat().other(),
                say!(lang, "board-theirs", secret = own),
            );
        }
    }
    if screen.page.is_none() {
        let sealed = dialogue.session().and_then(|session| session.digests().pop());
        frame.render_widget(
            Line::from(sealed.map(|digest| format!(" SHA-256 {digest}")).unwrap_or_default()).dim(),
            digest,
        );
        let hidden_rows = (messages.len() as u16).saturating_sub(message_rows);
        frame.render_widget(Paragraph::new(messages).scroll((hidden_rows, 0)), said);
    }
    prompt(
        frame,
        input,
        screen,
        &if screen.is_thinking {
            say!(lang, "thinking")
        } else {
            dialogue.prompt().map(|(_, text)| text).unwrap_or_default()
        },
    );
    let legend = if screen.page.is_some() {
        say!(lang, "keys-page")
    } else if dialogue.is_over() {
        say!(lang, "keys-over")
    } else {
        say!(lang, "keys-playing")
    };
    frame.render_widget(Line::from(format!(" {legend}")).dim(), keys);
}

impl Screen {
    fn tint(&self, colour: Color) -> Style {
        if self.has_colour { Style::new().fg(colour) } else { Style::new() }
    }
}

fn boxed<'a>() -> Block<'a> {
    Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
}

/// Breaks at a space where there is one, and else anywhere, as Japanese does.
fn wrapped(text: &str, width: u16) -> Vec<String> {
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

fn board(frame: &mut Frame<'_>, area: Rect, screen: &Screen, view: View<'_>, seat: Seat, title: String) {
    let lang = screen.lang;
    let board = if seat == view.seat() { view.mine() } else { view.theirs() };
    let count = Line::from(format!(" {} ", say!(lang, "candidates", count = board.candidates().len())))
        .bold()
        .right_aligned();
    let block = boxed().title(Span::from(format!(" {title} ")).bold()).title_bottom(count);
    let unspent = view.unspent(seat).items().map(|item| item.title()).join(" ");
    let items = if view.kit(seat).is_empty() {
        Vec::new()
    } else {
        wrapped(
            &say!(lang, "items-left", items = if unspent.is_empty() { "-" } else { &unspent }),
            area.width - 4,
        )
    };
    let footer = items.into_iter().map(Line::from).chain(memo(screen, board)).collect_vec();
    let [rows, below] = Layout::vertical([Fill(1), Length(footer.len() as u16)]).areas(block.inner(area));
    frame.render_widget(block, area);
    frame.render_widget(Paragraph::new(footer), below);

    let row = |((clue, left), number): ((&Clue, &usize), u32)| {
        let marks = |mark: &str, count: u8, colour| {
            Line::styled(format!("{count} {}", mark.repeat(count.into())), screen.tint(colour))
        };
        let [call, eat, bite] = match (clue.row(), clue.to_string().split_once('=')) {
            (Some(row), _) => [
                Line::from(row.call.to_string()).bold(),
                marks("●", row.reply.eat(), Color::Green),
                marks("○", row.reply.bite(), Color::Yellow),
            ],
            (None, Some((asked, answer))) => [asked, answer, ""].map(|text| Line::from(text.to_owned())),
            (None, None) => [clue.to_string(), String::new(), String::new()].map(Line::from),
        };
        Row::new([
            Line::from(number.to_string()).right_aligned().dim(),
            call,
            eat,
            bite,
            Line::from(left.to_string()).right_aligned(),
        ])
    };
    let hidden = board.clues().len().saturating_sub(rows.height.saturating_sub(1).into());
    let mut headings = show::headings(lang, "board-headings").into_iter().map(Line::from).collect_vec();
    headings[4] = headings[4].clone().right_aligned();
    let marks = Length(board.rules().digits() as u16 + 2);
    let table = Table::new(
        board.clues().iter().zip(board.remaining()).zip(1..).skip(hidden).map(row),
        [Length(2), Length(8), marks, marks, Fill(1)],
    );
    frame.render_widget(table.header(Row::new(headings).dim()), rows);
}

/// The digits, and under each `+` if the secret holds it and `x` if it does not.
fn memo(screen: &Screen, board: &Board) -> [Line<'static>; 2] {
    let memo = Memo::of(board);
    let cell = |presence: Presence, text: String| match presence {
        Presence::In => Span::styled(text, screen.tint(Color::Green).bold()),
        Presence::Out => Span::from(text).dim(),
        Presence::Open => Span::from(text),
    };
    let digits =
        memo.digits.iter().zip(0..).map(|(&presence, digit): (_, u8)| cell(presence, format!("{digit} ")));
    let marks =
        memo.digits.iter().map(|&presence| cell(presence, ["+ ", "x ", "  "][presence as usize].to_owned()));
    let legend = show::headings(screen.lang, "memo-legend");
    [
        digits.chain([Span::from(format!(" {}", legend[0])).dim()]).collect(),
        marks.chain([Span::from(format!(" {}", legend[1])).dim()]).collect(),
    ]
}
