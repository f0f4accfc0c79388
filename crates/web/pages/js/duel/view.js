// The table: both boards over the dock, with the news between them.

import { t } from "../app/words.js";
import { confirm, closeDialog, openDialog } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { bar, openSettings } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { boardView } from "./board.js";
import { dockView } from "./dock.js";
import { itemAbout } from "./items.js";
import { momentView } from "./moment.js";

/** @import { Child, Leaf } from "../ui/dom.js" */
/** @import { Duel } from "./controller.js" */

/**
 * What a screen adds to the table.
 * @typedef {object} Trimmings
 * @property {string} [title]
 * @property {() => Child} [tools] Beside the prompt.
 * @property {() => Leaf[]} [menu]
 * @property {() => Child} [news] In place of the latest event.
 * @property {() => Child} [footer] In place of the dock.
 * @property {() => boolean} [isOpen] Whether the opponent's secret may be face up at the end.
 */

/** @param {Duel} duel */
export const versus = ({ source: { players } }) => t("versus", players);

/** @type {(duel: Duel, trimmings: Trimmings) => HTMLElement} */
export const duelBar = (duel, trimmings) =>
  bar(
    trimmings.title ?? versus(duel),
    button(icon("more"), () => openMenu(duel, trimmings), { class: "icon", "aria-label": t("menu") }),
  );

/** @type {(duel: Duel, trimmings: Trimmings) => HTMLElement} */
export function tableView(duel, trimmings) {
  const { playback, source, table } = duel;
  const moment = when(
    () => playback.beat === "moment" && playback.current,
    (event) => momentView(duel, event),
  );
  const stage = h(
    "div",
    { class: "stage", onclick: () => playback.skip() },
    boardView(duel, "mine", trimmings.isOpen),
    boardView(duel, "theirs"),
    box("news", trimmings.news?.() ?? news(duel)),
    moment,
  );
  return h(
    "div",
    {
      class: "duel",
      "--length": table.keypad.length,
      "data-long": table.keypad.length > 3,
      "data-watching": !source.isSeated,
    },
    duelBar(duel, trimmings),
    stage,
    trimmings.footer?.() ?? dockView(duel, trimmings.tools?.()),
  );
}

/** The latest event in words. Before the first, how to read a reply. @param {Duel} duel */
function news(duel) {
  const legend = () =>
    box(
      "legend",
      h("p", {}, h("b", { class: "eat" }, "EAT"), " ", t("eat-means")),
      h("p", {}, h("b", { class: "bite" }, "BITE"), " ", t("bite-means")),
    );
  return each(
    () => [duel.news],
    (event) => (event ? h("p", { "data-kind": event.kind }, event.sentence, " ", event.note) : legend()),
  );
}

/** Reads each event out once, as it is shown. It outlasts the table, so that the end is heard too. @param {Duel} duel */
export const spokenNews = (duel) =>
  h(
    "div",
    { class: "unseen", role: "log" },
    each(
      () => duel.playback.shown.slice(duel.arrivedAt),
      ({ sentence, note }) => h("p", {}, sentence, " ", note),
      (_, index) => index,
    ),
  );

/** @type {(duel: Duel, trimmings: Trimmings) => void} */
function openMenu(duel, trimmings) {
  const { table, source } = duel;
  const resign = async () => {
    closeDialog(menu);
    if (await confirm(t("really-resign"), t("resign"))) await duel.act("resign");
  };
  const hasItems = table.mine.items.length + table.theirs.items.length > 0;
  const actions = [
    hasItems && button(t("items"), () => openItemGuide(duel)),
    ...(trimmings.menu?.() ?? []),
    source.isSeated && !table.ending && !trimmings.news && button(t("resign"), resign, { class: "grave" }),
  ];
  const menu = openSettings(duel.visit.preferences, box("choices", actions));
}

/** @param {Duel} duel */
function openItemGuide({ table, source }) {
  const kits = /** @type {const} */ ([
    ["them", table.theirs],
    ["me", table.mine],
  ]);
  const sections = kits.map(([side, { items }]) => [
    h("h3", {}, source.players[side]),
    ...items.map(({ item }) => itemAbout(item, side)),
    items.length === 0 && soft(t("none")),
  ]);
  openDialog(t("items"), ...sections);
}
