// The games that are kept, and the results.

import { ask } from "../api.js";
import { box, button, grid, h, link, soft } from "../dom.js";
import { filePicker } from "../parts/fields.js";
import { choose, notify } from "../parts/notices.js";
import { language, percent, t } from "../text/index.js";

const PAGE = 30;

/** The records in one request. */
const BATCH = 200;

/** One game, or with `null` all. @type {(id: number | null, form: "record" | "log") => Promise<void>} */
async function download(id, form) {
  /** @type {{record: string, log: string}} */
  const forms = await ask({ type: "export", id });
  const href = URL.createObjectURL(new Blob([forms[form]]));
  h("a", { href, download: id ? `numeron-${id}.${form === "log" ? "txt" : "json"}` : "numeron-games.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes a file of one record, or of many that each start a line. @param {File} file */
async function upload(file) {
  const records = (await file.text()).trim().split(/\n(?=\{\s*"format")/);
  if (!records[0].startsWith("{")) throw new Error(t("notRecords"));
  let added = 0;
  for (let at = 0; at < records.length; at += BATCH)
    added += /** @type {{added: number}} */ (await ask({ type: "import", records: records.slice(at, at + BATCH) }))
      .added;
  notify([t("imported", added, records.length - added)]);
}

/** @param {import("../types.js").Visit} visit */
export async function history(visit, listed = PAGE) {
  /** @type {import("../types.js").History} */
  const { games, stats } = await ask({ type: "history" });
  const totals = (/** @type {string} */ heading, /** @type {import("../types.js").Totals[]} */ groups) =>
    grid(
      [heading, t("games"), t("record"), t("score"), t("callsToHit")],
      groups.map(({ group, games, wins, draws, losses, mean_calls }) => [
        /^\d/.test(group) ? group : t(`level_${group}`),
        games,
        `${wins}–${draws}–${losses}`,
        percent((wins + draws / 2) / games),
        mean_calls?.toFixed(1) ?? "–",
      ]),
    );
  const rows = games.slice(0, listed).map(({ id, started, level, result, calls, rules }) =>
    h(
      "li",
      {},
      box(
        "grow",
        h("strong", {}, `${t(`result_${result}`)} · ${t(`level_${level ?? "friend"}`)}`),
        soft(
          new Date(started).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" }),
          " · ",
          t("gameLine", rules.digits, calls),
        ),
      ),
      level && !result ? link(t("resume"), `#/game/${id}`, "quiet") : link(t("review"), `#/review/${id}`, "quiet"),
      button(
        t("export"),
        () =>
          choose(t("export"), [
            [t("asRecord"), () => download(id, "record")],
            [t("asLog"), () => download(id, "log")],
          ]),
        { class: "quiet" },
      ),
    ),
  );
  const load = (/** @type {File} */ file) => upload(file).finally(() => history(visit, listed));
  visit.show(
    t("history"),
    h("h1", {}, t("history")),
    box(
      "columns",
      stats.total.games > 0 &&
        box("panel", totals(t("field_level"), [...stats.levels, stats.total]), totals(t("month"), stats.months)),
      box(
        "panel",
        rows.length
          ? h("ol", { class: "rows roomy" }, rows)
          : [h("p", {}, t("noGames")), link(t("play"), "#/new", "primary")],
        games.length > listed && button(t("more"), () => history(visit, listed + 4 * PAGE)),
        games.length > 0 && button(t("exportAll"), () => download(null, "record")),
        filePicker(t("import"), 50, load),
      ),
    ),
  );
}
