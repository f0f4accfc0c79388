// The advisor's answer, for the advisor and for a hint.

import { box, grid, h, soft } from "../dom.js";
import { percent, t } from "../text/index.js";
import { cards } from "./cards.js";

/** @param {import("../types.js").Chance} win */
const chance = (win) => `${win.exact ? "" : "~"}${percent(win.chance)}`;

/** @param {import("../types.js").Hint} hint */
export function verdict({ advice, sentence, item_name, defence_name }) {
  return [
    !advice.over &&
      box(
        "row apart",
        item_name ? h("strong", {}, item_name) : advice.call && cards(advice.call, "large"),
        advice.win && h("strong", {}, t(advice.win.exact ? "winExact" : "winEstimate", percent(advice.win.chance))),
      ),
    h("p", {}, sentence),
    defence_name && soft(t("defence", defence_name)),
  ];
}

/** @param {import("../types.js").Hint} hint */
export function details({ advice, item_names }) {
  const reports = [...(advice.advised ? [advice.advised] : []), ...advice.calls];
  const rows = reports.map(({ call, possible, hit, worst, expected, win }) => [
    cards(call),
    possible ? percent(hit) : "–",
    worst,
    expected && `${expected.proven ? "" : "~"}${expected.calls.toFixed(2)}`,
    ...(win ? [chance(win)] : []),
  ]);
  const isEstimate =
    item_names.length > 0 || reports.some(({ expected, win }) => expected?.proven === false || win?.exact === false);
  const listed = advice.candidates.map((code) =>
    advice.weights ? `${code} (${percent(advice.weights[code])})` : code,
  );
  return [
    rows.length > 0 &&
      grid([t("call"), t("hitsNow"), t("worst"), t("expected"), ...(advice.win ? [t("toWin")] : [])], rows),
    item_names.length > 0 &&
      grid(
        [t("items"), t("toWin")],
        item_names.map(({ name, win }) => [name, chance(win)]),
      ),
    isEstimate && soft(t("estimateLegend")),
    h("h2", {}, t("digitChances")),
    heatMap(advice.memo.chances),
    h(
      "details",
      { open: advice.remaining <= 30 },
      h("summary", {}, t("candidates", advice.remaining)),
      soft(listed.join("  "), listed.length < advice.remaining && " …"),
    ),
  ];
}

/** @param {number[][]} chances */
function heatMap(chances) {
  const rows = chances.map((place, at) => [
    t("position", at + 1),
    ...place.map((share) => (share ? Math.max(1, Math.round(100 * share)) : "·")),
  ]);
  const table = grid(["%", ...chances[0].map((_, digit) => String(digit))], rows);
  table.className = "heat";
  chances.forEach((place, at) =>
    place.forEach((share, digit) =>
      table.rows[at + 1].cells[digit + 1].style.setProperty("--heat", String(Math.sqrt(share))),
    ),
  );
  return table;
}
