// The games that are kept, and the results.

import { LANGUAGE, percent, t } from "../app/words.js";
import { choose } from "../ui/dialogs.js";
import { box, button, grid, h, link, soft } from "../ui/dom.js";
import { filePicker } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { notify } from "../ui/notices.js";
import { History } from "./controller.js";

/** @import { GameSummary, Totals } from "../protocol.js" */

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("../app/router.js").Visit} visit */
export async function history(visit) {
  const history = await History.open(visit);
  const games = () => history.answer.games;
  const stats = when(
    () => history.answer.stats.total.games > 0 && history.answer.stats,
    ({ levels, total, months }) => box("panel", totals(t("opponent"), [...levels, total]), totals(t("month"), months)),
  );
  const rows = each(
    () => games().slice(0, history.listed),
    (game) => gameView(history, game),
  );
  const list = box(
    "panel",
    h("ol", { class: "rows roomy" }, rows),
    when(
      () => !games().length,
      () => box("stack", h("p", {}, t("no-games")), link(t("play"), "#/start", "primary")),
    ),
    button(t("more"), () => history.showMore(), { hidden: () => games().length <= history.listed }),
    button(t("export-all"), () => history.export(undefined, "record").then(download), {
      hidden: () => !games().length,
    }),
    filePicker(t("import"), 50, (file) => history.import(file).then(notify)),
  );
  return page(bar(t("home-history")), box("columns", stats, list));
}

/** @type {(heading: string, groups: Totals[]) => HTMLElement} */
const totals = (heading, groups) =>
  grid(
    [heading, t("games"), t("record"), t("score"), t("calls")],
    groups.map(({ group, games, wins, draws, losses, mean_calls }) => [
      /^\d/.test(group) ? group : t(`level-${group}`),
      games,
      `${wins}–${draws}–${losses}`,
      percent((wins + draws / 2) / games),
      mean_calls?.toFixed(1) ?? "–",
    ]),
  );

/** @type {(history: History, game: GameSummary) => HTMLElement} */
function gameView(history, { id, started, level, result, calls, rules }) {
  const title = `${t(`result-${result ?? "unfinished"}`)} · ${t(`level-${level ?? "friend"}`)}`;
  const time = new Date(started).toLocaleString(LANGUAGE, { dateStyle: "short", timeStyle: "short" });
  const about = [time, t("digits", { count: rules.digits }), t("call-count", { count: calls })];
  const exportGame = async () => {
    const form = await choose(t("export"), [
      { label: t("as-record"), value: /** @type {const} */ ("record") },
      { label: t("as-log"), value: /** @type {const} */ ("log") },
    ]);
    if (form) download(await history.export(id, form));
  };
  return h(
    "li",
    {},
    box("grow", h("strong", {}, title), soft(about.join(" · "))),
    level && !result ? link(t("resume"), `#/game/${id}`, "quiet") : link(t("review"), `#/review/${id}`, "quiet"),
    button(icon("more"), exportGame, { class: "icon", "aria-label": t("export") }),
  );
}
