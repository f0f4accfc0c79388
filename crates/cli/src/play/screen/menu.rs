//! The choice of game and level, when the program is started with nothing.

use std::io;

use crossterm::event::KeyCode;
use numeron_engine::{Explain, Language, Level, Voice, say};
use numeron_rules::{NamedGame, Rules};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::keys::numbered;
use super::terminal::{Terminal, is_interrupt, next_key};
use super::widgets::{boxed, canvas, key_lines};
use crate::wrap::wrapped;
use numeron_engine::headings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Three,
    WithItems,
    Four,
    Named(NamedGame),
    Daily,
    /// The unfinished game with this number.
    Saved(u32),
}

impl Entry {
    pub fn rules(self) -> Rules {
        match self {
            Entry::Four => Rules::new(4, 10, false).expect("it is within the limits"),
            Entry::Named(game) => game.rules(),
            _ => Rules::default(),
        }
    }

    /// Its name, and a sentence about it.
    fn words(self, lang: Language) -> Vec<String> {
        headings(&match self {
            Entry::Three => say!(lang, "menu-three"),
            Entry::WithItems => say!(lang, "menu-items"),
            Entry::Four => say!(lang, "menu-four"),
            Entry::Named(game) => {
                let voice = Voice { lang, rules: game.rules() };
                say!(voice, "menu-named")
            }
            Entry::Daily => say!(lang, "menu-daily"),
            Entry::Saved(id) => say!(lang, "menu-saved", id),
        })
    }
}

/// Asks for a game and a level, starting at `level`. `None` if the person leaves.
pub fn choose(
    terminal: &mut Terminal,
    lang: Language,
    level: Level,
    unfinished: Option<u32>,
) -> io::Result<Option<(Entry, Level)>> {
    let mut games = vec![Entry::Three, Entry::WithItems, Entry::Four];
    games.extend([NamedGame::Mastermind, NamedGame::HitAndBlow, NamedGame::Baseball].map(Entry::Named));
    games.push(Entry::Daily);
    games.extend(unfinished.map(Entry::Saved));
    let (mut game, mut rung) = (0, level as usize);
    loop {
        terminal.draw(Rules::default(), |frame| draw(frame, lang, &games, games[game], Level::ALL[rung]))?;
        let Some(key) = next_key()? else { continue };
        match key.code {
            _ if is_interrupt(key) => return Ok(None),
            KeyCode::Esc | KeyCode::Char('q') => return Ok(None),
            KeyCode::Enter => return Ok(Some((games[game], Level::ALL[rung]))),
            KeyCode::Up => game = (game + games.len() - 1) % games.len(),
            KeyCode::Down => game = (game + 1) % games.len(),
            KeyCode::Left => rung = rung.saturating_sub(1),
            KeyCode::Right => rung = (rung + 1).min(Level::ALL.len() - 1),
            KeyCode::Char('a' | 'A') => terminal.toggle_ascii()?,
            KeyCode::Char(key) => game = numbered(key).filter(|&at| at < games.len()).unwrap_or(game),
            _ => {}
        }
    }
}

fn draw(frame: &mut Frame<'_>, lang: Language, games: &[Entry], chosen: Entry, level: Level) {
    let Some(area) = canvas(frame, lang) else { return };
    let prose = |text: &str| wrapped(text, area.width - 4).into_iter().map(|line| Line::from(line).dim());
    let entry = |(&game, key): (&Entry, u8)| {
        let name = &game.words(lang)[0];
        if game == chosen {
            format!("> ({key}) {name}").bold().cyan()
        } else {
            format!("  ({key}) {name}").into()
        }
    };
    let mut game_lines: Vec<Line<'_>> = games.iter().zip(1..).map(entry).map(Line::from).collect();
    game_lines.extend(prose(&format!("\n{}", chosen.words(lang)[1])));

    let name = |&shown: &Level| {
        let name = Some(shown).explain(lang);
        if shown == level { format!("[{name}]").bold().cyan() } else { format!(" {name} ").into() }
    };
    let mut levels = Line::from_iter(Level::ALL.iter().map(name));
    if levels.width() + 4 > area.width.into() {
        levels =
            Line::from_iter([name(&level), format!(" {}/{}", level as usize + 1, Level::ALL.len()).into()]);
    }
    let level_lines: Vec<_> = [levels].into_iter().chain(prose(&about(level, lang))).collect();

    let legend = key_lines(&headings(&say!(lang, "keys-menu")), area.width);
    // Each box has room for the longest of its sentences, so that nothing jumps.
    let sentence = if area.width < 70 { 2 } else { 1 };
    // In a low window the sentence about the game gives way to the keys.
    let lowest = games.len() as u16 + 6 + sentence + legend.len() as u16;
    let about_game = if area.height > lowest + sentence { 1 + sentence } else { 0 };
    let [heading, game_box, level_box, keys] = Layout::vertical([
        Length(1),
        Length(games.len() as u16 + 2 + about_game),
        Length(3 + sentence),
        Fill(1),
    ])
    .areas(area);
    frame.render_widget(Line::from(format!(" {}", say!(lang, "menu-title"))).bold(), heading);
    let titled = |title: String| boxed().title(format!(" {title} ").bold());
    frame.render_widget(Paragraph::new(game_lines).block(titled(say!(lang, "menu-game"))), game_box);
    if !matches!(chosen, Entry::Daily | Entry::Saved(_)) {
        frame.render_widget(Paragraph::new(level_lines).block(titled(say!(lang, "menu-level"))), level_box);
    }
    frame.render_widget(Paragraph::new(legend), keys);
}

fn about(level: Level, lang: Language) -> String {
    match level {
        Level::Beginner => say!(lang, "about-beginner"),
        Level::Casual => say!(lang, "about-casual"),
        Level::Classic => say!(lang, "about-classic"),
        Level::Expert => say!(lang, "about-expert"),
        Level::Master => say!(lang, "about-master"),
        Level::Rival => say!(lang, "about-rival"),
    }
}
