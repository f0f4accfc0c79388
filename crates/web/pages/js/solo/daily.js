// What follows the day's secret: the streak, the past results, and the other games' secrets.

import { today } from "../app/dates.js";
import { t } from "../app/words.js";
import { GAMES } from "../setup/games.js";
import { box, h, link, soft } from "../ui/dom.js";
import { when } from "../ui/live.js";

/** @import { DailyResponse, GameName } from "../protocol.js" */

/** The chart has a bar for each number of calls up to this, and one for all that took more. */
const MOST_BARS = 8;

/** @type {(game: GameName, date: string | null | undefined, visit: import("../app/router.js").Visit) => HTMLElement} */
export function dailyPanel(game, date, { courier, changed }) {
  /** @type {DailyResponse | undefined} */
  let record;
  courier.ask({ type: "daily", game, today: today() }).then((answer) => ((record = answer), changed()));
  const others = GAMES.filter((other) => other !== game).map((other) => link(t(`game-${other}`), `#/daily/${other}`));
  return box(
    "stack",
    when(() => record, results),
    date !== today() && link(t("back-to-calendar"), `#/progress/${game}`),
    soft(t("other-dailies")),
    box("choices pairs", others),
  );
}

/** @param {DailyResponse} record */
function results({ streak, best_streak, by_calls, today }) {
  const counts = Array.from({ length: MOST_BARS }, (_, at) =>
    by_calls.slice(at, at + 1 < MOST_BARS ? at + 1 : undefined).reduce((sum, count) => sum + count, 0),
  );
  const bars = counts.map((count, at) => {
    const calls = `${at + 1}${at + 1 < MOST_BARS ? "" : "+"}`;
    const isToday = today?.result === "win" && Math.min(today.calls, MOST_BARS) === at + 1;
    const attributes = { role: "img", "aria-label": t("days-in-calls", { calls, count }), "data-today": isToday };
    return h(
      "div",
      { ...attributes, "--share": count / Math.max(1, ...counts) },
      h("b", {}, count || ""),
      h("i"),
      calls,
    );
  });
  return box(
    "panel",
    box(
      "row apart",
      h("strong", { class: "streak" }, t("streak", { count: streak })),
      soft(t("best-streak", { count: best_streak })),
    ),
    box("bars", bars),
  );
}
