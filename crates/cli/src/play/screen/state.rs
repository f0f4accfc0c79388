//! What the screen shows beside the game itself.

use crate::play::commentary::{Told, Tone};
use crate::wrap::wrapped;

/// Lines that cover the boards, and how far they are scrolled.
#[derive(Default)]
pub struct Page {
    pub lines: Vec<String>,
    pub down: u16,
    pub right: u16,
}

impl Page {
    pub fn of(lines: Vec<String>) -> Page {
        Page { lines, ..Page::default() }
    }

    /// The rows that it takes in a box of this width, the frame included.
    pub fn height(&self, width: u16) -> u16 {
        2 + wrapped(&self.lines.join("\n"), width - 4).len() as u16
    }
}

pub struct Remark {
    pub tone: Tone,
    pub text: String,
    /// Whether it came after the player's latest move.
    pub is_fresh: bool,
}

#[derive(Default)]
pub struct State {
    pub typed: String,
    pub remarks: Vec<Remark>,
    pub page: Option<Page>,
    /// What stands in place of the boards before the game, and while replies conflict.
    pub notice: Page,
    /// Printed once the screen is gone, to keep or to paste.
    pub transcript: Vec<String>,
}

impl State {
    pub fn take(&mut self, told: Told) {
        self.transcript.extend(told.transcript());
        match told {
            Told::Start => (self.remarks, self.notice) = Default::default(),
            Told::Rows(_) => {}
            Told::Remark(tone, text) => self.remarks.push(Remark { tone, text, is_fresh: true }),
            Told::Page(lines) => self.page = Some(Page::of(lines)),
            Told::Repairs(lines) => self.notice = Page::of(lines),
        }
    }

    /// The player has sent a line: warnings have served their turn, and in a game the rest is old news.
    pub fn answered(&mut self, has_begun: bool) {
        self.page = None;
        self.remarks.retain(|remark| remark.tone != Tone::Warning);
        if has_begun {
            self.remarks.retain(|remark| remark.tone != Tone::Aside);
            self.remarks.iter_mut().for_each(|remark| remark.is_fresh = false);
        }
    }
}
