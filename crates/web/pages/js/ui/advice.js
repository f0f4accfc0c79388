// The advisor's answer, for the advisor and for a hint.

import { percent, t } from "../app/words.js";
import { cards, withPegs } from "./cards.js";
import { box, grid, h, soft } from "./dom.js";

/** @typedef {import("../protocol.js").HintResponse} Hint */

/** @param {{chance: number, exact: boolean}} win */
const chance = (win) => `${win.exact ? "" : "~"}${percent(win.chance)}`;

/** @type {(keypad: import("../protocol.js").Keypad, hint: Hint) => HTMLElement} */
export function verdict(keypad, { advice, sentence, item_name, defence_name }) {
  const win = advice.win && { chance: percent(advice.win.chance) };
  return box(
    "stack verdict",
    !advice.over &&
      box(
        "row apart",
        item_name ? h("strong", {}, item_name) : advice.call && cards(keypad, advice.call, "large"),
        win && h("strong", {}, advice.win?.exact ? t("win-exact", win) : t("win-estimate", win)),
      ),
    h("p", {}, withPegs(keypad, sentence)),
    defence_name && soft(t("defence", { item: defence_name })),
  );
}

/** @type {(keypad: import("../protocol.js").Keypad, hint: Hint) => HTMLElement} */
export function figures(keypad, { advice, item_names }) {
  const reports = [...(advice.advised ? [advice.advised] : []), ...advice.calls];
  const rows = reports.map(({ call, possible, hit, worst, expected, win }) => [
    cards(keypad, call),
    possible ? percent(hit) : "–",
    worst,
    expected && `${expected.proven ? "" : "~"}${expected.calls.toFixed(2)}`,
    ...(win ? [chance(win)] : []),
  ]);
  const items = item_names.map(({ name, win }) => [name, chance(win)]);
  const isEstimate =
    items.length > 0 || reports.some(({ expected, win }) => expected?.proven === false || win?.exact === false);
  const listed = advice.candidates.map((code) =>
    advice.weights ? `${code} (${percent(advice.weights[code] ?? 0)})` : code,
  );
  return box(
    "stack",
    rows.length > 0 &&
      grid([t("call"), t("hits-now"), t("worst"), t("expected"), ...(advice.win ? [t("to-win")] : [])], rows),
    items.length > 0 && grid([t("items"), t("to-win")], items),
    isEstimate && soft(t("estimate-legend")),
    h("h2", {}, t("digit-chances")),
    heatMap(keypad.symbols, advice.memo.chances),
    h(
      "details",
      { open: advice.remaining <= 30 },
      h("summary", {}, t("candidates", { count: advice.remaining })),
      soft(listed.join("  "), listed.length < advice.remaining && " …"),
    ),
  );
}

/** @type {(symbols: string[], chances: number[][]) => HTMLElement} */
function heatMap(symbols, chances) {
  const rows = chances.map((place, at) => [
    t(`place-${at + 1}`),
    ...place.map((share) => (share ? Math.max(1, Math.round(100 * share)) : "·")),
  ]);
  const table = grid(["%", ...symbols], rows);
  table.className = "heat";
  chances.forEach((place, at) =>
    place.forEach((share, digit) =>
      table.rows[at + 1].cells[digit + 1].style.setProperty("--heat", String(Math.sqrt(share))),
    ),
  );
  return table;
}
