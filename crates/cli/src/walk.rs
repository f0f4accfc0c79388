//! A walk through a reviewed game, a move at a time, with a second try at any of them.

use numeron_app::Reviewed;
use numeron_app::local::lines::numbered;
use numeron_app::text;
use numeron_engine::{Analyst, Explain, Log, RetryError, Study, Voice, say};
use numeron_reader::read_code;
use numeron_rules::normalise;

use crate::input::Word;

pub struct Walk {
    log: Log,
    voice: Voice,
    studies: Vec<Study>,
    /// The indices of the moves at which it stops.
    stops: Vec<usize>,
    /// The move on show.
    at: Option<usize>,
}

impl Walk {
    pub fn new(Reviewed { review, recap: game, .. }: &Reviewed) -> Walk {
        let stops = (0..review.moves.len()).filter(|&index| review.moves[index].is_notable()).collect();
        Walk {
            log: game.log.clone(),
            voice: game.voice(),
            studies: Study::of_each(game, &review.moves),
            stops,
            at: None,
        }
    }

    pub fn prompt(&self) -> String {
        match self.at {
            None => say!(self.voice, "walk-start"),
            Some(_) if self.next().is_none() => say!(self.voice, "walk-end"),
            Some(_) => say!(self.voice, "walk-on"),
        }
    }

    fn next(&self) -> Option<usize> {
        self.stops.iter().copied().find(|&index| Some(index) > self.at)
    }

    fn study(&self, index: usize) -> Result<&Study, String> {
        self.studies.get(index).ok_or_else(|| RetryError::NoMove.explain(self.voice))
    }

    /// The board before a move, which gives nothing away.
    fn question(&self, index: usize) -> Result<Vec<String>, String> {
        let study = self.study(index)?;
        let heading = say!(self.voice, "walk-move", number = index + 1, total = self.studies.len());
        let mut lines = vec![String::new(), heading];
        lines.extend(text::study::board(study, self.voice));
        lines.extend(
            study.secret.map(|secret| say!(self.voice, "your-secret", secret = self.voice.spell(secret))),
        );
        let options = Vec::from_iter(study.options.iter().map(|option| option.action.as_str())).join(", ");
        lines.extend((!options.is_empty()).then(|| say!(self.voice, "walk-options", options)));
        Ok(lines)
    }

    /// All about a move.
    pub fn page(&self, index: usize) -> Result<Vec<String>, String> {
        let (study, mut lines) = (self.study(index)?, self.question(index)?);
        lines[1] = format!("{}: {}", lines[1], study.title);
        lines.extend(text::study::lesson(study, self.voice));
        Ok(lines)
    }

    /// The verdict on `action` in place of a move.
    fn retry(&self, analyst: &mut Analyst, index: usize, action: &str) -> Result<Vec<String>, String> {
        let tried = analyst
            .retry(&self.log, index, action, self.voice.lang)
            .map_err(|error| error.explain(self.voice))?;
        Ok(vec![tried.comment, tried.outlook.sentence])
    }

    /// What to show for a line, or `None` after the last move. It takes an empty line for the next
    /// move, `back`, a move's number, an action for the move on show, or a number and an action.
    pub fn hear(&mut self, analyst: &mut Analyst, line: &str) -> Result<Option<Vec<String>>, String> {
        let (word, text) =
            Word::starting(line).map_or((None, normalise(line)), |(word, rest)| (Some(word), rest));
        let is_code = self.at.is_some() && read_code(self.log.rules(), &text).is_ok();
        let target = match (word, numbered(&text).filter(|_| !is_code)) {
            (Some(Word::Help), _) => return Err(say!(self.voice, "walk-help")),
            (Some(Word::Back), _) => {
                self.stops.iter().copied().rfind(|&index| Some(index) < self.at).or(self.at)
            }
            _ if text.is_empty() => self.next(),
            (_, Some((index, ""))) => Some(index),
            (_, named) => {
                let (index, action) = named
                    .or(self.at.map(|at| (at, text.as_str())))
                    .ok_or_else(|| say!(self.voice, "walk-help"))?;
                return Ok(Some(self.retry(analyst, index, action)?));
            }
        };
        let page = target.map(|index| self.page(index)).transpose()?;
        self.at = target;
        Ok(page)
    }
}
