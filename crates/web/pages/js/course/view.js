// The steps of the course, with the day's puzzle beside them.

import { t } from "../app/words.js";
import { recallSettings } from "../setup/settings.js";
import { box, h, link, soft } from "../ui/dom.js";
import { bar, page, tile } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { askCourse } from "./kept.js";

/** @import { CourseStep, Syllabus } from "../protocol.js" */

/** @param {import("../app/router.js").Visit} visit */
export async function course(visit) {
  if (visit.path[0]) return (await import("./step.js")).step(visit);
  const syllabus = await askCourse(visit.engine, recallSettings().rules);
  const { steps, to_pass } = syllabus;
  const line = (/** @type {CourseStep} */ { step, title, state, run }, /** @type {number} */ at) => {
    const about = state === "open" ? run > 0 && `${run} / ${to_pass}` : t(`course-state-${state}`);
    const number = h("span", { class: "number" }, state === "passed" ? icon("check") : at + 1);
    const words = [number, h("strong", { class: "grow" }, title), h("span", { class: "soft" }, about)];
    return h("li", {}, link(words, `#/course/${step}`, "tile", { "data-state": state }));
  };
  return page(
    bar(t("home-course")),
    box(
      "stack narrow",
      nextStepTile(syllabus),
      box(
        "tiles riddles",
        tile("daily", "#/puzzle", t("daily-puzzle"), t("about-daily-puzzle")),
        tile("lock", "#/lock", t("solve-a-lock"), ""),
      ),
      soft(t("course-rule", { count: to_pass })),
      h("ol", { class: "course" }, steps.map(line)),
    ),
  );
}

/** @param {Syllabus} syllabus */
export function nextStepTile({ steps, next }) {
  const due = steps.find(({ step }) => step === next);
  const passed = t("steps-passed", {
    count: steps.filter(({ state }) => state === "passed").length,
    total: steps.length,
  });
  return due
    ? tile("play", `#/course/${due.step}`, t("next-in-course", { title: due.title }), passed, { "data-next": true })
    : tile("check", "#/course", t("course-done"), passed);
}
