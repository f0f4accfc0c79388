// Skill over time, recurring slips, and drills from the player's own games.

import { LANGUAGE, t } from "../app/words.js";
import { predictability } from "../opponents/predictability.js";
import { inSteps, isWhole } from "../review/steps.js";
import { gameTitle } from "../setup/games.js";

import { chart } from "../ui/chart.js";
import { box, h, link, soft } from "../ui/dom.js";
import { bar, page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { when } from "../ui/live.js";
import { phrasing } from "../ui/phrasing.js";
import { isSolved } from "./solved.js";

/** @import { Drill, ProgressResponse } from "../protocol.js" */

/** @param {import("../app/router.js").Visit} visit */
export async function progress(visit) {
  let answer = await visit.engine.ask({ type: "progress" });
  const step = () => visit.courier.ask({ type: "progress" });
  if (!isWhole(answer)) inSteps(visit.signal, step, (next) => ((answer = next), visit.changed()));
  const status = h("p", { role: "status" }, () =>
    isWhole(answer) ? answer.form.trend : t("reading-games", answer.progress),
  );
  const skills = when(
    () => answer.form.skills.length > 1 && answer.form.skills,
    (values) => chart({ values, top: 100, format: String, marked: [], title: t("skill") }),
  );
  const play = when(
    () => !answer.games.length,
    () => link(t("play"), "#/start", "primary"),
  );
  // Habits and drills wait for the last game, so that nothing moves under a finger.
  const whole = () => isWhole(answer) && answer.games.length > 0 && answer;
  return page(
    bar(t("home-progress")),
    box(
      "columns",
      box(
        "stack",
        box("panel", h("h2", {}, t("skill")), status, skills, play),
        when(whole, habits),
        predictability(visit),
      ),
      when(whole, drills),
    ),
  );
}

/** @type {(drill: Drill, view: "at" | "move") => string} */
const address = ({ game, index }, view) => `#/review/${game}/from/progress/${view}/${index}`;

/** @param {ProgressResponse} answer */
function habits({ form, keypads }) {
  const panels = form.habits.map(({ name, sentence, remedy, example }, at) =>
    box(
      "panel habit",
      h("h3", {}, name),
      soft(phrasing(keypads[at])(sentence)),
      h("p", {}, phrasing(keypads[at])(remedy)),
      link(t("see-example"), address(example, "at"), "quiet"),
    ),
  );
  return box("stack", h("h2", {}, t("habits")), panels.length ? panels : soft(t("no-habits")));
}

/** @param {ProgressResponse} answer */
function drills({ form, games }) {
  const tile = (/** @type {Drill} */ drill) => {
    const game = games.find(({ id }) => id === drill.game);
    const about = game && [
      new Date(game.started).toLocaleDateString(LANGUAGE, { month: "short", day: "numeric" }),
      game.level ? t(`level-${game.level}`) : t(`mode-${game.mode}`),
      game.rules.game ? gameTitle(game.rules) : drill.played,
      isSolved(drill) && t("result-solved"),
    ];
    const words = box(
      "grow",
      h("strong", {}, drill.name),
      h("span", { class: "soft" }, about?.filter(Boolean).join(" · ")),
    );
    return link([icon(isSolved(drill) ? "check" : "puzzle"), words, icon("next")], address(drill, "move"), "tile", {
      "data-solved": isSolved(drill),
    });
  };
  return box(
    "stack",
    h("h2", {}, t("drills")),
    soft(form.drills.length ? t("about-drills") : t("no-drills")),
    form.drills.map(tile),
  );
}
