// The rank over time, the habits that hold it back, and the days played.

import { utcOffset } from "../app/dates.js";
import { t } from "../app/words.js";
import { askCourse } from "../course/kept.js";
import { nextStepTile } from "../course/view.js";
import { predictability } from "../opponents/predictability.js";
import { GAMES, gameButton, gameOf } from "../setup/games.js";
import { recallSettings } from "../setup/settings.js";
import { box, h, link, soft } from "../ui/dom.js";
import { bar, page } from "../ui/frame.js";
import { each, when } from "../ui/live.js";
import { badge, meter } from "./badge.js";
import { calendar } from "./calendar.js";
import { rankChart } from "./chart.js";
import { untilJudged } from "./judging.js";

/** @import { Habit, ProgressResponse, Syllabus } from "../protocol.js" */

/** At `progress/GAME` it is that game's, and otherwise that of the settings. @param {import("../app/router.js").Visit} visit */
export async function progress(visit) {
  const game = GAMES.find((name) => name === visit.path[0]);
  const rules = game ? { game } : recallSettings().rules;
  const request = /** @type {const} */ ({ type: "progress", rules, utc_offset: utcOffset() });
  let answer = await visit.engine.ask(request);
  /** @type {Syllabus | undefined} */
  let syllabus;
  const finish = async () => {
    const ask = () => visit.courier.ask(request);
    if (answer.waiting) await untilJudged(visit.signal, ask, (next) => ((answer = next), visit.changed()));
    syllabus = await askCourse(visit.courier, rules);
    visit.changed();
  };
  finish();
  visit.speakOf(answer.keypad);
  // The rest waits for the last game, so that nothing moves under a finger.
  const content = each(
    () => [answer.waiting],
    (count) =>
      count
        ? box("panel", h("p", { role: "status" }, t("reading-games", { count })))
        : box(
            "columns",
            box("stack", rankPanel(answer), answer.form.habits.map(habitPanel)),
            box(
              "stack",
              calendar(answer.days, gameOf(rules)),
              answer.predictable && predictability(answer.predictable),
              when(() => syllabus, nextStepTile),
            ),
          ),
  );
  const games = gameButton(
    () => rules,
    (game) => visit.goOn(`progress/${game}`),
  );
  return page(bar(t("home-progress")), games, content);
}

/** @param {ProgressResponse} answer */
function rankPanel(answer) {
  const { rank, trend } = answer.form;
  const games = rank && soft(t("rank-games", { count: rank.games }));
  return box(
    "panel",
    rank ? box("row nowrap own-rank", badge(rank), box("grow", games, meter(rank.percent))) : h("h2", {}, t("rank")),
    h("p", {}, trend),
    rankChart(answer),
    soft(rank?.provisional ? t("about-provisional") : t("about-rank")),
    !rank && link(t("play"), "#/start", "primary"),
  );
}

/** @type {(habit: Habit, at: number) => HTMLElement} */
const habitPanel = ({ name, sentence, remedy, step, example: { game, index } }, at) =>
  box(
    "panel habit",
    h("h2", {}, name),
    soft(sentence),
    h("p", {}, remedy),
    box(
      "row even",
      link(t("see-example"), `#/review/${game}/from/progress/at/${index}`),
      link(t("train-it"), `#/course/${step}`, at ? "" : "primary"),
    ),
  );
