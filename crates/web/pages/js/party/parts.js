// What a phone and the big screen both show of a party.

import { t } from "../app/words.js";
import { face } from "../opponents/faces.js";
import { cards, reply } from "../ui/cards.js";
import { box, h, soft } from "../ui/dom.js";
import { each, showingLatest, when } from "../ui/live.js";

/** @import { Keypad, Level, PartyLesson, PartyRow, PartyView, Placing } from "../protocol.js" */
/** @import { Party } from "./controller.js" */

/** With no more seconds than this, the clock warns. */
const HURRY = 15;

/** A nickname stays text, also where it spells a code or is written from right to left. @param {string} name */
export const nameOf = (name) => h("bdi", { class: "player" }, new Text(name));

/** The computer has a face, which no nickname can have. @param {Level} level */
export const computerName = (level) => [
  face(level),
  nameOf(t(`level-${level}`)),
  h("small", {}, t("party-is-computer")),
];

/** The last round's standings are kept for the podium. @param {PartyView} state */
export const showsOverall = ({ round, plan }) => round > 1 && round < plan.rounds;

/** @param {PartyView} state */
export const title = ({ stage, round, plan }) =>
  ["lobby", "podium"].includes(stage) ? t("party") : t("party-round", { round, rounds: plan.rounds });

/** @param {number} seconds */
export const asClock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @param {Party} party */
export const clock = (party) =>
  h("span", { class: "clock", role: "timer", "data-hurry": () => party.secondsLeft <= HURRY }, () =>
    asClock(party.secondsLeft),
  );

/** Covers the screen until the race begins. @param {Party} party */
export const countIn = (party) =>
  when(
    () => party.countIn,
    (number) => h("div", { class: "count-in", role: "status" }, h("b", {}, number)),
  );

/** Rows that grow, with any call that is on its way. @type {(keypad: Keypad, rows: () => PartyRow[], label: string, pending?: () => string | undefined) => HTMLElement} */
export function rowList(keypad, rows, label, pending = () => undefined) {
  const line = (/** @type {PartyRow} */ row) =>
    h("li", {}, cards(keypad, row.call, "", Array(keypad.length).fill(row.hit ? "hit" : "")), reply(keypad, row));
  const unanswered = (/** @type {string} */ call) =>
    h("li", { "data-changing": true }, cards(keypad, call), h("span", { class: "reply soft" }, t("sending")));
  const attributes = {
    class: "rows party-rows",
    tabindex: 0,
    "aria-label": label,
    "aria-live": /** @type {const} */ ("polite"),
  };
  return showingLatest(h("ol", attributes, each(rows, line), when(pending, unanswered)));
}

/** @param {PartyView} state */
export const revealed = ({ keypad, secret }) =>
  h(
    "figure",
    { class: "opened" },
    h("figcaption", { class: "soft" }, t("party-secret-was")),
    cards(keypad, secret ?? "", "huge", Array(keypad.length).fill("hit")),
  );

/** A result over one round, or over several. @type {(placing: Placing, rounds: number) => string} */
export const resultOf = ({ found, calls, seconds }, rounds) =>
  [rounds > 1 && t("party-found-of", { found, rounds }), t("call-count", { count: calls }), asClock(seconds)]
    .filter(Boolean)
    .join(" · ");

/** How the latest round went on the one board. @param {NonNullable<PartyView["board"]>} board */
export const boardResult = ({ rows, their_rows }) =>
  rows.at(-1)?.hit
    ? t("party-we-found", { count: rows.length })
    : their_rows.at(-1)?.hit
      ? t("party-computer-won")
      : t("party-not-found");

/** How all the rounds went on the one board, if there is anything to cheer. @param {NonNullable<PartyView["board"]>} board */
export const boardTotal = ({ results }) =>
  results.some(Boolean) && t("party-we-found-of", { found: results.filter(Boolean).length, rounds: results.length });

/** @type {(state: PartyView, lesson: PartyLesson) => HTMLElement} */
export function lessonView({ keypad, board }, { among, slip }) {
  if (!slip) return box("lesson-of-round centred", h("h2", {}, among ? t("party-no-slips") : t("party-no-games")));
  const labelled = (/** @type {string} */ label, /** @type {string} */ call, /** @type {string} */ mark) =>
    h(
      "figure",
      { class: "opened" },
      cards(keypad, call, "", Array(keypad.length).fill(mark)),
      h("figcaption", { class: "soft" }, label),
    );
  return box(
    "lesson-of-round",
    h(
      "header",
      {},
      soft(board ? t("party-our-slip") : t("party-commonest", { count: slip.made_by, among })),
      h("h2", {}, slip.name),
    ),
    h(
      "div",
      { class: "panel example", "--rows": slip.rows.length },
      slip.rows.length > 0 && [soft(t("party-suppose")), rowList(keypad, () => slip.rows, t("party-suppose"))],
      box(
        "row compared",
        labelled(t("party-called"), slip.call, "miss"),
        labelled(t("party-better"), slip.best, "eat"),
      ),
    ),
    box("stack why", h("p", {}, slip.cause), h("p", { class: "remedy" }, slip.remedy)),
  );
}
