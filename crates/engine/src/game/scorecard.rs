//! A finished solo game against its par, in words and as a text to pass on.

use std::cmp::Ordering;

use itertools::Itertools;
use numeron_rules::{Reply, Rules};

use crate::formats::day::Day;
use crate::formats::mode::Challenger;
use crate::game::lifecycle::Game;
use crate::say;
use crate::text::game_title;
use crate::text::{Explain, Language};

/// How a solo game went. It holds the replies and no call, so nothing made of it spoils the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    /// The calls that the `optimal` strategy takes from the same first call.
    pub par: u32,
    rules: Rules,
    replies: Vec<Reply>,
    hints: u32,
    date: Option<Day>,
    challenger: Option<Challenger>,
}

impl Game {
    /// The scorecard, once a solo game is over.
    pub fn scorecard(&self) -> Option<Scorecard> {
        let board = self.view().filter(|_| self.is_over())?.mine();
        Some(Scorecard {
            par: self.par?,
            rules: self.rules(),
            replies: board.rows().map(|row| row.reply).collect(),
            hints: self.hints(),
            date: self.date,
            challenger: self.challenger.clone(),
        })
    }
}

impl Scorecard {
    /// The player's calls.
    pub fn calls(&self) -> u32 {
        self.replies.len() as u32
    }

    /// Whether the last of them hit.
    pub fn is_solved(&self) -> bool {
        self.replies.last() == Some(&self.rules.hit())
    }

    /// The game, the date, the calls and par, and a row of marks for each reply.
    pub fn share(&self, lang: Language) -> String {
        let Scorecard { rules, par, hints, .. } = *self;
        let game = game_title(rules, lang);
        let title = self.date.map_or(game.clone(), |date| format!("{game} {date}"));
        let mut score = match self.is_solved() {
            true => say!(lang, "share-solved", calls = self.calls(), par),
            false => say!(lang, "share-unsolved", calls = self.calls(), par),
        };
        if hints > 0 {
            score = say!(lang, "share-hints", score, hints);
        }
        // Coloured marks would read as the colours of a call.
        let [eat, bite, miss] =
            if rules.colours().is_some() { ["●", "○", "·"] } else { ["🟩", "🟨", "⬜"] };
        let marks = |reply: &Reply| {
            let (eats, bites) = (usize::from(reply.eat()), usize::from(reply.bite()));
            [eat.repeat(eats), bite.repeat(bites), miss.repeat(rules.digits() - eats - bites)].concat()
        };
        [title, score].into_iter().chain(self.replies.iter().map(marks)).join("\n")
    }

    fn against_challenger(&self, challenger: &Challenger, lang: Language) -> Option<String> {
        let calls = challenger.calls?;
        let name = challenger.name.clone().unwrap_or_else(|| say!(lang, "name-challenger"));
        Some(match self.calls().cmp(&calls) {
            Ordering::Less if self.is_solved() => say!(lang, "challenger-beaten", name, calls),
            Ordering::Equal if self.is_solved() => say!(lang, "challenger-tied", name),
            _ => say!(lang, "challenger-ahead", name, calls),
        })
    }
}

/// The calls against par, and against a challenger's.
impl Explain for Scorecard {
    fn explain(&self, lang: Language) -> String {
        let (calls, par) = (self.calls(), self.par);
        let gap = calls.abs_diff(par);
        let own = match calls.cmp(&par) {
            _ if !self.is_solved() => say!(lang, "solo-unsolved", par),
            Ordering::Less => say!(lang, "solo-under-par", calls, gap),
            Ordering::Equal => say!(lang, "solo-on-par", calls),
            Ordering::Greater => say!(lang, "solo-over-par", calls, par),
        };
        match self.challenger.as_ref().and_then(|challenger| self.against_challenger(challenger, lang)) {
            Some(other) => say!(lang, "solo-and-challenger", own, other),
            None => own,
        }
    }
}
