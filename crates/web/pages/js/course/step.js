// A position of one step of the course. The address is `course/STEP/POSITION`.

import { showAddress } from "../app/trail.js";
import { t } from "../app/words.js";
import { Puzzle } from "../puzzle/controller.js";
import { puzzleView } from "../puzzle/view.js";
import { recallSettings } from "../setup/settings.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { bar } from "../ui/frame.js";
import { askCourse, askExercise } from "./kept.js";

/** @import { Visit } from "../app/router.js" */

/** @param {Visit} visit */
export async function step(visit) {
  const [step, number] = visit.path;
  const { rules } = recallSettings();
  const given = /^\d{1,9}$/.test(number ?? "") ? Number(number) : undefined;
  let exercise = await askExercise(visit.engine, { rules, step, position: given });
  const { position, to_pass, lesson, puzzle } = exercise;
  if (!visit.signal.aborted) showAddress(`course/${step}/${position}`);
  const tell = async (/** @type {{answer?: string, helped?: boolean}} */ attempt) =>
    (exercise = await askExercise(visit.courier, { rules, step, position, ...attempt })).puzzle;
  const run = () => t("course-run", { count: exercise.step.run, total: to_pass });
  const dots = Array.from({ length: to_pass }, (_, at) => h("i", { "data-done": () => at < exercise.step.run }));
  const another = (/** @type {string} */ label, style = "") =>
    button(label, () => visit.goOn(`course/${step}`), { class: style });
  const goOn = async () => {
    const { next } = await askCourse(visit.courier, rules);
    visit.goOn(next ? `course/${next}` : "course");
  };
  const isPassed = () => exercise.step.state === "passed";
  return puzzleView(new Puzzle(`${step}/${position}`, puzzle, tell, visit), {
    heading: () =>
      bar(exercise.step.title, h("span", { class: "run", role: "img", "aria-label": run }, dots), "#/course"),
    lesson,
    verdict: () => (isPassed() ? h("p", { class: "passed" }, t("step-passed")) : soft(run())),
    onward: () =>
      isPassed()
        ? [
            button(t("next-course-step"), goOn, { class: "primary big" }),
            box("row even nowrap", another(t("one-more")), link(t("home-course"), "#/course")),
          ]
        : another(t("next-position"), "primary big"),
  });
}
