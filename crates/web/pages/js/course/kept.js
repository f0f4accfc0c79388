// How far the player is in the course. The engine works that out, and this browser keeps it.

import { keep, recall } from "../app/memory.js";

/** @import { CourseOf, Variant } from "../protocol.js" */
/** @typedef {Pick<import("../app/engine.js").Engine, "ask">} Asker */

/** @type {(asker: Asker, rules: Variant) => Promise<import("../protocol.js").Syllabus>} */
export async function askCourse(asker, rules) {
  const sent = recall("course", "");
  const { syllabus, kept } = await asker.ask({ type: "course", rules, kept: sent });
  // The player may have gone on to a step while this was on its way.
  if (recall("course", "") === sent) keep("course", kept);
  return syllabus;
}

/** @type {(asker: Asker, request: Omit<CourseOf, "kept">) => Promise<import("../protocol.js").ExerciseResponse>} */
export async function askExercise(asker, request) {
  const answer = await asker.ask({ type: "exercise", ...request, kept: recall("course", "") });
  keep("course", answer.kept);
  return answer;
}
