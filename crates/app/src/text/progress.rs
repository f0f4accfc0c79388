//! A player's form, and the course.

use itertools::{Itertools, chain};
use numeron_engine::history::CalendarDay;
use numeron_engine::{CourseStep, Explain, GameResult, Habit, Progress, Rank, StepState, Voice, say};
use numeron_rules::Rules;

use super::layout::table;
use super::report::Report;
use crate::jobs::course::Syllabus;
use crate::jobs::progress::Form;

/// The most games in the line that shows a rank over time.
const MOST_DRAWN: usize = 60;

impl Report for Form {
    fn lines(&self) -> Vec<String> {
        let (progress, voice) = (&self.progress, self.voice);
        let habit = |habit: &Habit| {
            let (id, number, step) = (habit.example.game, habit.example.index + 1, &habit.step);
            let ways = [say!(voice, "progress-example", id, number), say!(voice, "progress-step", step)];
            chain!([&habit.name, &habit.sentence, &habit.remedy].map(String::clone), ways).collect()
        };
        let parts = chain!(
            [rank(progress, voice), scale(progress, voice)],
            progress.habits.iter().map(habit),
            self.predictable.clone().map(|sentence| vec![sentence]),
            [calendar(&self.days, voice)]
        );
        parts.collect_vec().join(&String::new())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.voice.rules)
    }
}

fn rank(progress: &Progress, voice: Voice) -> Vec<String> {
    let title = progress
        .rank
        .as_ref()
        .map(|rank| say!(voice, "progress-rank", rank = rank.title(voice.lang), games = rank.games));
    let steps = &progress.steps[progress.steps.len().saturating_sub(MOST_DRAWN)..];
    let over_time = steps.iter().minmax().into_option().filter(|_| steps.len() > 1).map(|(&low, &high)| {
        let bars = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let bar = |step: &u8| bars[usize::from((step - low) * 7 / (high - low).max(7))];
        let [first, last] = [steps[0], steps[steps.len() - 1]].map(|step| Rank::name_of(step, voice.lang));
        format!("  {first} {} {last}", steps.iter().map(bar).collect::<String>())
    });
    chain!([voice.rules.for_one_player().explain(voice.lang)], title, over_time, [progress.trend.clone()])
        .collect()
}

/// The levels and the player, the strongest first.
fn scale(progress: &Progress, voice: Voice) -> Vec<String> {
    let levels = progress.levels.iter().map(|&(level, step)| (step, "", Some(level).explain(voice.lang)));
    let own = progress.rank.as_ref().map(|rank| (rank.step, ">", say!(voice, "progress-you")));
    let row =
        |(step, mark, name): (u8, &str, String)| vec![mark.to_owned(), Rank::name_of(step, voice.lang), name];
    table("<><", levels.chain(own).sorted_by_key(|entry| entry.0).rev().map(row))
}

/// A line for each week, which begins with its first date.
fn calendar(days: &[CalendarDay], voice: Voice) -> Vec<String> {
    let mark = |day: &CalendarDay| match (day.secret, day.games) {
        (Some(GameResult::Win), _) if day.rated => '*',
        (_, 0) => '.',
        _ => 'o',
    };
    let weeks = days.chunks(7).map(|week| vec![week[0].date.to_string(), week.iter().map(mark).join(" ")]);
    let missed = days
        .iter()
        .rev()
        .skip(1)
        .find(|day| day.secret.is_none())
        .map(|day| say!(voice, "progress-missed", date = day.date, game = voice.rules.game()));
    chain!([say!(voice, "progress-calendar")], table("<<", weeks), missed).collect()
}

impl Report for Syllabus {
    fn lines(&self) -> Vec<String> {
        let lang = self.lang;
        let row = |(number, step): (usize, &CourseStep)| {
            let state = match step.state {
                StepState::Open => String::new(),
                StepState::Habit => say!(lang, "course-habit"),
                StepState::Passed => say!(lang, "course-passed"),
                StepState::Back => say!(lang, "course-back"),
            };
            let mark = if self.next.as_ref() == Some(&step.step) { ">" } else { "" };
            let run = format!("{}/{}", step.run, self.to_pass);
            vec![mark.to_owned(), number.to_string(), step.title.clone(), step.step.clone(), run, state]
        };
        let advice = if self.next.is_some() { say!(lang, "course-go-on") } else { say!(lang, "course-done") };
        chain!(table("<><<<<", (1..).zip(&self.steps).map(row)), [advice]).collect()
    }
}
