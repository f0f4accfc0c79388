// The host's report, to read, print or save, and the way to delete the party.

import { pause } from "../app/engine.js";
import { LANGUAGE, t } from "../app/words.js";
import { download } from "../history/download.js";
import { cards, reply } from "../ui/cards.js";
import { confirm } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { bar, page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { when } from "../ui/live.js";
import { Party } from "./controller.js";
import { nameOf, resultOf } from "./parts.js";

/** @import { Keypad, PartyRow, PlayerReport } from "../protocol.js" */

/** The milliseconds between two looks, while games are still being marked. */
const EVERY = 2000;

/** @param {string} time */
const inWords = (time) => new Date(time).toLocaleString(LANGUAGE, { dateStyle: "long", timeStyle: "short" });

/** @type {(id: string, visit: import("../app/router.js").Visit) => Promise<HTMLElement>} */
export async function reportView(id, visit) {
  const ask = () => visit.courier.insist(() => visit.engine.partyReport(id));
  let report = await ask();
  visit.speakOf(report.keypad);
  (async () => {
    for (; report.unmarked; visit.changed()) report = await pause(EVERY, visit.signal).then(ask);
  })();
  // Swedish writes the host's own date as 2026-12-25.
  const name = `numeron-party-${new Date(report.made).toLocaleDateString("sv")}.csv`;
  const save = () => download({ file: new File([report.csv], name, { type: "text/csv" }), notice: null });
  const remove = async () => {
    if (!(await confirm(t("party-really-delete"), t("party-delete"), soft(t("party-about-deleting"))))) return;
    await new Party(id, visit).send({ type: "delete" });
    visit.goOn("host");
  };
  const isIncomplete = () => report.unmarked > 0;
  return page(
    bar(t("party-report"), undefined, `#/party/${id}`),
    box(
      "panel",
      h("h2", {}, `${t("party")} · ${inWords(report.made)}`),
      soft(report.summary),
      h("p", {}, t("party-deleted-on", { time: inWords(report.deleted) })),
      h("p", { role: "status" }, () => isIncomplete() && t("party-unmarked", { count: report.unmarked })),
      box(
        "row unprinted",
        button(t("party-save-csv"), save, { class: "primary", disabled: isIncomplete }),
        button(t("print"), () => print(), { disabled: isIncomplete }),
        button(t("party-delete"), remove, { class: "grave" }),
      ),
      soft(t("party-about-skill")),
    ),
    when(
      () => [report.unmarked],
      () =>
        h(
          "ol",
          { class: "report" },
          report.players.map((player) => playerView(report.keypad, player)),
        ),
    ),
  );
}

/** @type {(keypad: Keypad, player: PlayerReport) => HTMLElement} */
function playerView(keypad, player) {
  const { place, name, skill, slips, games, found } = player;
  const row = (/** @type {PartyRow} */ row) =>
    h("span", {}, cards(keypad, row.call), row.hit ? icon("check") : reply(keypad, row));
  const game = (/** @type {PartyRow[]} */ rows, /** @type {number} */ at) =>
    box(
      "row game",
      h("span", { class: "soft" }, t("party-round-number", { round: at + 1 })),
      rows.length ? rows.map(row) : "–",
    );
  return h(
    "li",
    { class: "panel" },
    box(
      "row",
      h("b", {}, place),
      h("h3", { class: "grow" }, nameOf(name)),
      found > 0 && soft(resultOf(player, games.length)),
      skill !== null && h("strong", {}, `${t("skill")} ${skill}`),
    ),
    games.map(game),
    slips && soft(slips),
  );
}
