//! The course: a step for each technique and each kind of slip, passed on fresh positions.

mod calling;
mod deducing;
pub(crate) mod exercise;
mod items;
mod positions;
pub(crate) mod topic;

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use positions::ROUNDS;
use serde::Serialize;
use topic::{Subject, Topic};

use super::progress::Slips;
use super::rank::career::Career;
use crate::say;
use crate::text::{Explain, Language, printable};

const HEADING: &str = "numeron-course 1";

/// How a player stands with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepState {
    /// It is yet to be passed.
    Open,
    /// The same, and its slip is a habit.
    Habit,
    /// It is passed.
    Passed,
    /// It was passed, and its slip has come back since.
    Back,
}

/// A step, as one player has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CourseStep {
    /// Its name, such as `head-count`.
    pub step: String,
    /// Its title.
    pub title: String,
    /// Whether it is passed.
    pub state: StepState,
    /// The positions that were solved unaided in a row, towards [`Course::TO_PASS`].
    pub run: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Entry {
    run: usize,
    /// The position that has been set, and not yet tried.
    open: Option<u32>,
    /// When it was last passed, in RFC 3339.
    passed: Option<String>,
}

/// How far one player is. It prints as the text that a front end keeps, which `docs/contributors/formats.md`
/// describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course(Vec<Entry>);

/// This line of a kept course cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseError(String);

impl Explain for CourseError {
    fn explain(&self, lang: Language) -> String {
        say!(lang, "course-unread", line = printable(&self.0))
    }
}

impl Course {
    /// The positions in a row that pass a step, each harder than the last.
    pub const TO_PASS: usize = ROUNDS.len();

    /// The position that is set for a step. A fresh one is drawn from `seed` once the last has been tried.
    pub fn position(&mut self, topic: Topic, seed: u64) -> u32 {
        let entry = &mut self.0[topic.index()];
        let rounds = Course::TO_PASS as u32;
        *entry.open.get_or_insert(seed as u32 % 100_000_000 * rounds + entry.run as u32 % rounds)
    }

    /// Notes an answer to a position, or a hint, which is as a wrong answer. Only the first counts.
    pub fn note(&mut self, topic: Topic, position: u32, is_right: bool, now: &str) {
        let entry = &mut self.0[topic.index()];
        if entry.open.take_if(|open| *open == position).is_none() {
            return;
        }
        match (is_right, entry.run) {
            // Practice cannot undo a pass. Only games can.
            (_, Course::TO_PASS) => {}
            (true, run) => entry.run = run + 1,
            (false, _) => entry.run = 0,
        }
        if is_right && entry.run == Course::TO_PASS {
            entry.passed = Some(now.to_owned());
        }
    }

    /// Opens each step again whose slip has been a habit since it was passed. Returns the steps of the
    /// habits, the costliest first.
    pub fn follow(&mut self, career: &Career) -> Vec<Topic> {
        let slips = Slips::of(career);
        for (topic, entry) in Topic::all().zip(&mut self.0).filter(|(_, entry)| entry.run == Course::TO_PASS)
        {
            if let (Subject::Avoids(slip), Some(passed)) = (topic.0, &entry.passed)
                && slips.is_back(slip, passed)
            {
                (entry.run, entry.open) = (0, None);
            }
        }
        slips.habits().into_iter().map(|slip| Topic(Subject::Avoids(slip))).collect()
    }

    /// One step, for a player with these `habits`.
    pub fn step(&self, topic: Topic, habits: &[Topic], lang: Language) -> CourseStep {
        let Entry { run, passed, .. } = &self.0[topic.index()];
        let state = match passed {
            _ if *run == Course::TO_PASS => StepState::Passed,
            Some(_) => StepState::Back,
            None if habits.contains(&topic) => StepState::Habit,
            None => StepState::Open,
        };
        CourseStep { step: topic.to_string(), title: topic.explain(lang), state, run: *run }
    }

    /// The step to take: that of the costliest habit, or one that has come back, or else the first that is open.
    pub fn next(&self, habits: &[Topic]) -> Option<Topic> {
        let entry = |topic: &Topic| &self.0[topic.index()];
        let back = Topic::all().filter(|topic| entry(topic).passed.is_some());
        habits
            .iter()
            .copied()
            .chain(back)
            .chain(Topic::all())
            .find(|topic| entry(topic).run < Course::TO_PASS)
    }
}

/// An empty text is a course that is not begun.
impl FromStr for Course {
    type Err = CourseError;

    fn from_str(text: &str) -> Result<Course, CourseError> {
        let (mut course, mut lines) =
            (Course(Topic::all().map(|_| Entry::default()).collect()), text.lines());
        if let Some(heading) = lines.next().filter(|&heading| heading != HEADING) {
            return Err(CourseError(heading.to_owned()));
        }
        let read = |line: &str| {
            let [name, run, open, passed] = line.split(' ').collect_vec()[..] else { return None };
            let entry = Entry {
                run: run.parse().ok().filter(|&run| run <= Course::TO_PASS)?,
                open: if open == "-" { None } else { Some(open.parse().ok()?) },
                passed: (passed != "-").then(|| passed.to_owned()),
            };
            Some((Topic::named(name)?, entry))
        };
        for line in lines {
            let (topic, entry) = read(line).ok_or_else(|| CourseError(line.to_owned()))?;
            course.0[topic.index()] = entry;
        }
        Ok(course)
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for (topic, entry) in Topic::all().zip(&self.0).filter(|(_, entry)| **entry != Entry::default()) {
            let open = entry.open.map_or("-".to_owned(), |open| open.to_string());
            writeln!(f, "{topic} {} {open} {}", entry.run, entry.passed.as_deref().unwrap_or("-"))?;
        }
        Ok(())
    }
}
