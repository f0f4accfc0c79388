//! The steps of the course, as one player has them.

use numeron_engine::{Career, Course, CourseStep, Language, Topic};
use serde::Serialize;

#[cfg(test)]
use crate::pages::typescript::engine as ts;

/// Every step, and the one to take.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Syllabus {
    /// The steps in order.
    #[cfg_attr(test, ts(as = "Vec<ts::CourseStep>"))]
    pub steps: Vec<CourseStep>,
    /// The name of the step to take, unless all are passed.
    pub next: Option<String>,
    /// The positions in a row that pass a step.
    pub to_pass: usize,
    /// The language of its titles.
    #[serde(skip)]
    pub lang: Language,
}

/// The course in the light of a career. A step whose slip is back is opened again, so `course` is to be kept.
pub fn syllabus(course: &mut Course, career: &Career, lang: Language) -> Syllabus {
    let habits = course.follow(career);
    Syllabus {
        steps: Topic::all().map(|topic| course.step(topic, &habits, lang)).collect(),
        next: course.next(&habits).map(|topic| topic.to_string()),
        to_pass: Course::TO_PASS,
        lang,
    }
}
