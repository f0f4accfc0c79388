//! Draws one side's board: its rows, its items and the memo.

use itertools::Itertools;
use numeron_engine::{Memo, Presence, say};
use numeron_rules::{Board, Clue, Seat, View};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Table};

use super::draw::{boxed, wrapped};
use super::screen::Screen;
use crate::show;

pub fn draw(frame: &mut Frame<'_>, area: Rect, screen: &Screen, view: View<'_>, seat: Seat, title: &str) {
    let lang = screen.lang;
    let board = if seat == view.seat() { view.mine() } else { view.theirs() };
    let count = say!(lang, "candidates", count = board.candidates().len());
    let block = boxed()
        .title(Span::from(format!(" {title} ")).bold())
        .title_bottom(Line::from(format!(" {count} ")).bold().right_aligned());

    let mut footer = Vec::new();
    if !view.kit(seat).is_empty() {
        let unspent = view.unspent(seat).items().map(|item| item.title()).join(" ");
        let items = say!(lang, "items-left", items = if unspent.is_empty() { "-" } else { &unspent });
        footer.extend(wrapped(&items, area.width - 4).into_iter().map(Line::from));
    }
    footer.extend(memo(screen, board));

    let [above, below] = Layout::vertical([Fill(1), Length(footer.len() as u16)]).areas(block.inner(area));
    frame.render_widget(block, area);
    frame.render_widget(rows(screen, board, above.height), above);
    frame.render_widget(Paragraph::new(footer), below);
}

/// The headings and the latest rows, in `height` lines.
fn rows(screen: &Screen, board: &Board, height: u16) -> Table<'static> {
    let mut headings =
        show::headings(&say!(screen.lang, "board-headings")).into_iter().map(Line::from).collect_vec();
    headings[4] = headings[4].clone().right_aligned();
    let hidden = board.clues().len().saturating_sub(height.saturating_sub(1).into());
    let rows = (hidden..board.clues().len()).map(|at| {
        let [call, eat, bite] = cells(screen, board.clues()[at]);
        let number = Line::from((at + 1).to_string()).right_aligned().dim();
        let left = Line::from(board.remaining()[at].to_string()).right_aligned();
        Row::new([number, call, eat, bite, left])
    });
    let marks = Length(board.rules().digits() as u16 + 2);
    Table::new(rows, [Length(2), Length(8), marks, marks, Fill(1)]).header(Row::new(headings).dim())
}

fn cells(screen: &Screen, clue: Clue) -> [Line<'static>; 3] {
    let marks = |mark: &str, count: u8, colour| {
        Line::styled(format!("{count} {}", mark.repeat(count.into())), screen.tint(colour))
    };
    if let Some(row) = clue.row() {
        return [
            Line::from(row.call.to_string()).bold(),
            marks("●", row.reply.eat(), Color::Green),
            marks("○", row.reply.bite(), Color::Yellow),
        ];
    }
    let text = clue.to_string();
    let (asked, answer) = text.split_once('=').unwrap_or((&text, ""));
    [asked, answer, ""].map(|cell| Line::from(cell.to_owned()))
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
    let legend = show::headings(&say!(screen.lang, "memo-legend"));
    [
        digits.chain([Span::from(format!(" {}", legend[0])).dim()]).collect(),
        marks.chain([Span::from(format!(" {}", legend[1])).dim()]).collect(),
    ]
}
