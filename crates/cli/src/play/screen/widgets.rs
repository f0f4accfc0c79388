//! Parts that the menu and the game share.

use itertools::Itertools;
use numeron_engine::{Language, say};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::state::Page;
use crate::wrap::{is_table_row, wrapped};

const SMALLEST: (u16, u16) = (40, 18);
const LARGEST: (u16, u16) = (100, 32);

/// The part of the window to draw in. If it is too small, says so instead.
pub fn canvas(frame: &mut Frame<'_>, lang: Language) -> Option<Rect> {
    let whole = frame.area();
    if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
        let notice = say!(lang, "screen-too-small", width = SMALLEST.0, height = SMALLEST.1);
        frame.render_widget(Paragraph::new(wrapped(&notice, whole.width).join("\n")), whole);
        return None;
    }
    Some(Rect { width: whole.width.min(LARGEST.0), height: whole.height.min(LARGEST.1), ..whole })
}

pub fn boxed<'a>() -> Block<'a> {
    Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
}

/// Entries such as `Tab hint`, each kept whole and with its key in bold, in lines of `width` cells.
pub fn key_lines(entries: &[String], width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::<Line<'_>>::new();
    for entry in entries {
        let (key, meaning) = entry.split_once(' ').unwrap_or((entry, ""));
        let spans = [Span::from(format!(" {key}")).bold(), Span::from(format!(" {meaning} ")).dim()];
        match lines.last_mut() {
            Some(line) if line.width() + 1 + entry.width() <= width.into() => line.extend(spans),
            _ => lines.push(Line::from_iter(spans)),
        }
    }
    lines
}

/// Draws a page, with an arrow for each way in which more of it lies. Only tables scroll sideways.
pub fn page(frame: &mut Frame<'_>, area: Rect, page: &mut Page) {
    let inner = boxed().inner(area);
    let lines = wrapped(&page.lines.join("\n"), inner.width);
    let widest = lines.iter().map(|line| line.trim_end().width() as u16).max().unwrap_or(0);
    let ends = ((lines.len() as u16).saturating_sub(inner.height), widest.saturating_sub(inner.width));
    (page.down, page.right) = (page.down.min(ends.0), page.right.min(ends.1));
    let ways =
        [("←", page.right > 0), ("↑", page.down > 0), ("↓", page.down < ends.0), ("→", page.right < ends.1)];
    let arrows = ways.iter().filter(|(_, is_open)| *is_open).map(|(arrow, _)| format!(" {arrow} ")).join("");
    frame.render_widget(boxed().title_bottom(Line::from(arrows).bold().right_aligned()), area);
    for (line, row) in lines.iter().skip(page.down.into()).zip(inner.rows()) {
        let right = if is_table_row(line) { page.right } else { 0 };
        frame.render_widget(Paragraph::new(line.as_str()).scroll((0, right)), row);
    }
}
