// The table: both boards over the dock, with the news between them.

import { t } from "../app/words.js";
import { count, replyBox, withPegs } from "../ui/cards.js";
import { confirm, closeDialog, openDialog } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { bar, openSettings } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { boardView, callLine } from "./board.js";
import { dockView } from "./dock.js";
import { itemAbout } from "./items.js";
import { momentView } from "./moment.js";

/** @import { Child, Leaf } from "../ui/dom.js" */
/** @import { Duel } from "./controller.js" */

/**
 * What a screen adds to the table.
 * @typedef {object} Trimmings
 * @property {string} [title]
 * @property {string} [subtitle] Over the secret, in a game alone.
 * @property {() => Child} [tools] Beside the prompt.
 * @property {() => Leaf[]} [menu]
 * @property {() => Child} [news] In place of the latest event.
 * @property {() => Child} [footer] In place of the dock.
 * @property {() => boolean} [isOpen] Whether the opponent's secret may be face up at the end.
 */

/** @param {Duel} duel */
export const versus = ({ source: { players }, series }) =>
  series
    ? t("standing", { me: series.me, them: series.them, you: players.me, opponent: players.them })
    : t("versus", players);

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
    boardView(duel, "mine", trimmings.isOpen, source.isSolo ? (trimmings.subtitle ?? t("the-secret")) : ""),
    !source.isSolo && boardView(duel, "theirs"),
    box("news", trimmings.news?.() ?? [spotlight(duel), news(duel)]),
    moment,
  );
  return h(
    "div",
    {
      class: "duel",
      "--length": table.keypad.length,
      "data-long": table.keypad.length > 3,
      "data-solo": source.isSolo,
      "data-watching": !duel.mayAct,
    },
    duelBar(duel, trimmings),
    stage,
    trimmings.footer?.() ?? dockView(duel, trimmings.tools?.()),
  );
}

/** On a wide screen the latest call lies large in the middle of the table. @param {Duel} duel */
function spotlight(duel) {
  const latest = () => {
    const { kind, row } = duel.playback.current ?? duel.news.at(-1) ?? {};
    return kind === "call" && row;
  };
  const line = when(latest, ({ board, index }) =>
    callLine(duel, board, index, duel.table[board].rows[index].call ?? ""),
  );
  return h("ul", { class: "spotlight", "aria-hidden": true }, line);
}

/** The latest event in words. Before the first, how to read a reply. @param {Duel} duel */
function news(duel) {
  const { keypad } = duel.table;
  const meaning = (/** @type {"eat" | "bite"} */ kind) => {
    const name = keypad.pegs ? replyBox(keypad, count(keypad, kind, 1)) : h("b", { class: kind }, keypad[kind].word);
    return [name, h("span", {}, keypad[kind].means)];
  };
  const legend = () => box("legend", meaning("eat"), meaning("bite"));
  return each(
    // While a reply is being revealed, the sentence before it would mislead.
    () => (["cards", "eat"].includes(duel.playback.beat ?? "") ? [] : duel.news.length ? duel.news : [null]),
    (event) => (event ? h("p", { "data-kind": event.kind }, withPegs(keypad, event.sentence)) : legend()),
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
  const resignFor = (/** @type {import("../protocol.js").Side | undefined} */ side) => {
    const label = side ? t("resigns", { name: source.players[side] }) : source.isSolo ? t("give-up") : t("resign");
    const resign = async () => {
      closeDialog(menu);
      if (await confirm(t("really-resign"), label)) await source.send({ action: "resign", side });
    };
    return button(label, resign, { class: "grave" });
  };
  const resigning = source.isShared ? [resignFor("me"), resignFor("them")] : [resignFor(undefined)];
  const hasItems = table.mine.items.length + table.theirs.items.length > 0;
  const actions = [
    hasItems && button(t("items"), () => openItemGuide(duel)),
    ...(trimmings.menu?.() ?? []),
    ...(duel.mayAct && !table.ending && !trimmings.news ? resigning : []),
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
