// The table: both boards over the dock, with the news between them.

import { t } from "../app/words.js";
import { speaker } from "../opponents/speaker.js";
import { count, replyBox } from "../ui/cards.js";
import { confirm, closeDialog, openDialog } from "../ui/dialogs.js";
import { box, button, h, soft, unseen } from "../ui/dom.js";
import { bar, menuButton, openSettings } from "../ui/frame.js";
import { each, when } from "../ui/live.js";
import { termsList } from "../ui/terms.js";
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
 * @property {(after?: import("./aftermath.js").Aftermath) => Leaf[]} [menu]
 * @property {import("../app/preferences.js").Switch[]} [helps] The help that this game gives.
 * @property {() => Child} [news] In place of the latest event.
 * @property {() => Child} [epilogue] Under the secrets, once the game is over.
 * @property {() => Child} [footer] In place of the dock.
 * @property {import("./aftermath.js").Aftermath} [after] Once the game is over.
 */

/** @param {Duel} duel */
export const versus = ({ source }) => t("versus", source.players);

/** @param {Duel} duel */
export const scoreOf = ({ series }) => series && `${series.me}–${series.them}`;

/** @type {(duel: Duel, trimmings: Trimmings) => HTMLElement} */
export function duelBar(duel, trimmings) {
  const heading = bar(
    trimmings.title ?? [
      h("span", {}, versus(duel)),
      duel.series && h("b", { class: "score" }, unseen(" · "), scoreOf(duel)),
    ],
    menuButton(() => openMenu(duel, trimmings)),
  );
  if (duel.source.level) heading.querySelector("h1")?.before(speaker(duel, duel.source.level));
  return heading;
}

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
    boardView(
      duel,
      "mine",
      () => trimmings.after?.isOpen ?? false,
      source.isSolo ? (trimmings.subtitle ?? t("the-secret")) : "",
    ),
    !source.isSolo && boardView(duel, "theirs"),
    box(
      "news",
      trimmings.news?.() ?? [source.level && speaker(duel, source.level), spotlight(duel), opening(duel), news(duel)],
    ),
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

/** The terms of a duel, until the player's first move. @param {Duel} duel */
function opening(duel) {
  const { table, source } = duel;
  const kit = (/** @type {"mine" | "theirs"} */ board) => table[board].items.map(({ item }) => item);
  const { me, them } = { ...source.players, ...(source.isSeated && { me: t("you") }) };
  return when(
    () => !source.isSolo && duel.isOpening,
    () =>
      termsList({
        first: table.first === "me" ? me : them,
        series: duel.series,
        kits: [
          [me, kit("mine")],
          [them, kit("theirs")],
        ],
      }),
  );
}

/** How to read a reply. @param {import("../protocol.js").Keypad} keypad */
export function legend(keypad) {
  const meaning = (/** @type {"eat" | "bite"} */ kind) => {
    if (!keypad[kind]) return [];
    const name = keypad.pegs ? replyBox(keypad, count(keypad, kind, 1)) : h("b", { class: kind }, keypad[kind].word);
    return [name, h("span", {}, keypad[kind].means)];
  };
  return box("legend", meaning("eat"), meaning("bite"));
}

/** The latest event in words. Before the first, how to read a reply. @param {Duel} duel */
function news(duel) {
  return each(
    // While a reply is being revealed, the sentence before it would mislead.
    () => (["cards", "eat"].includes(duel.playback.beat ?? "") ? [] : duel.news.length ? duel.news : [null]),
    (event) => (event ? h("p", { "data-kind": event.kind }, event.sentence) : legend(duel.table.keypad)),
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
      if (await confirm(t("really-resign"), label)) await source.send({ action: "resign", side, step: source.step });
    };
    return button(label, resign, { class: "grave" });
  };
  const resigning = source.isShared ? [resignFor("me"), resignFor("them")] : [resignFor(undefined)];
  const hasItems = table.mine.items.length + table.theirs.items.length > 0;
  const actions = [
    hasItems && button(t("items"), () => openItemGuide(duel)),
    ...(trimmings.menu?.(trimmings.after) ?? []),
    ...(duel.mayAct && !table.ending && !trimmings.news ? resigning : []),
  ];
  const covers = source.isSeated && table.secret && !table.ending ? /** @type {const} */ (["covered"]) : [];
  const talks = source.level ? /** @type {const} */ (["banter"]) : [];
  const switches = [...(trimmings.helps ?? []), ...covers, ...talks];
  const menu = openSettings(duel.visit.preferences, switches, box("choices", actions));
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
