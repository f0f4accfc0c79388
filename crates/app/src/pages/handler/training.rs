//! Requests about the rank, the course and the daily puzzle.

use numeron_engine::{
    Career, Course, Difficulty, Exercise, Game, Objection, Puzzle, PuzzleKind, Rank, Topic, say,
};
use numeron_rules::Rules;
use numeron_search::Race;

use super::RequestContext;
use crate::error::{Error, InGame};
use crate::jobs::course::syllabus;
use crate::jobs::progress::{Form, progress};
use crate::pages::request::{CourseOf, GameId, PuzzleOf, WrittenRules, read_utc_offset};
use crate::pages::response::Response;
use crate::pages::view::keypad::Keypad;
use crate::pages::view::training::{
    CourseResponse, ExerciseResponse, ProgressResponse, PuzzleResponse, RankResponse,
};

/// The most games that one request judges, so that none is long: of a small game, and of any other.
const MOST_JUDGED: (usize, usize) = (10, 2);

impl RequestContext<'_> {
    pub(super) fn career(&mut self, rules: Rules) -> Result<Career, Error> {
        let mut allowed = 0..if Race::is_quick(rules) { MOST_JUDGED.0 } else { MOST_JUDGED.1 };
        Career::read(self.store, rules, self.analyst, &mut |_| allowed.next().is_some())
    }

    pub(super) fn rank(&mut self, id: GameId) -> Result<Response, Error> {
        let game = Game::resume(&self.record(id)?);
        let career = self.career(game.rules())?;
        let movement = career.movement(id.number()?, &game, self.client.lang);
        Ok(Response::Rank(RankResponse { waiting: career.waiting, movement }))
    }

    pub(super) fn progress(&mut self, rules: Rules, utc_offset: Option<i16>) -> Result<Response, Error> {
        let (offset, career) = (read_utc_offset(utc_offset)?, self.career(rules)?);
        let Form { progress: form, days, predictable, voice } =
            progress(self.store, &career, &|_| offset, self.client.lang)?;
        Ok(Response::Progress(Box::new(ProgressResponse {
            waiting: career.waiting,
            form,
            days,
            predictable,
            scale: (0..=Rank::TOP).map(|step| Rank::name_of(step, voice.lang)).collect(),
            keypad: Keypad::of(voice),
        })))
    }

    pub(super) fn course(&mut self, request: &CourseOf) -> Result<Response, Error> {
        let rules = WrittenRules::or_default(request.rules.as_ref())?;
        let mut course: Course = request.kept.parse().in_game(rules)?;
        let syllabus = syllabus(&mut course, &self.career(rules)?, self.client.lang);
        Ok(Response::Course(CourseResponse { syllabus, kept: course.to_string() }))
    }

    pub(super) fn exercise(&mut self, request: &CourseOf) -> Result<Response, Error> {
        let voice = self.client.voice(WrittenRules::or_default(request.rules.as_ref())?);
        let mut course: Course = request.kept.parse().in_game(voice.rules)?;
        let topic = request.step.as_deref().and_then(Topic::named);
        let topic = topic.ok_or(Error::Unmet(|lang| say!(lang, "course-no-step")))?;
        let position = request.position.unwrap_or_else(|| course.position(topic, self.client.seed));
        let exercise =
            topic.exercise(position, voice).ok_or(Error::Unmet(|lang| say!(lang, "puzzle-none")))?;
        let (objection, is_helped) =
            (objection(&exercise, request.answer.as_deref())?, request.helped == Some(true));
        if is_helped || request.answer.is_some() {
            course.note(topic, position, !is_helped && objection.is_none(), &self.store.now()?);
        }
        Ok(Response::Exercise(Box::new(ExerciseResponse {
            lesson: topic.lesson(self.client.voice(exercise.board.rules())),
            puzzle: PuzzleResponse::of(exercise, objection, voice.lang),
            step: course.step(topic, &[], voice.lang),
            to_pass: Course::TO_PASS,
            position,
            kept: course.to_string(),
        })))
    }

    pub(super) fn puzzle(&self, request: &PuzzleOf) -> Result<Response, Error> {
        let (rules, lang) = (request.rules.read()?, self.client.lang);
        let puzzle = Puzzle::new(rules, PuzzleKind::default(), Difficulty::default(), request.seed.into());
        let exercise = Exercise::of(puzzle.ok_or(Error::Unmet(|lang| say!(lang, "puzzle-none")))?, lang);
        let objection = objection(&exercise, request.answer.as_deref())?;
        Ok(Response::Puzzle(Box::new(PuzzleResponse::of(exercise, objection, lang))))
    }
}

fn objection(exercise: &Exercise, answer: Option<&str>) -> Result<Option<Objection>, Error> {
    answer.map_or(Ok(None), |answer| exercise.check(answer)).in_game(exercise.board.rules())
}
