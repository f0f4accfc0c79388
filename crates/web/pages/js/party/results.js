// The reveal and the podium on the big screen. They name the first five, and nobody else.

import { t } from "../app/words.js";
import { confetti } from "../duel/result.js";
import { box, h, soft } from "../ui/dom.js";
import { boardResult, boardTotal, nameOf, resultOf, revealed, rowList } from "./parts.js";

/** @import { Placing } from "../protocol.js" */
/** @import { Scene } from "./screen.js" */

const STEPS = 3;

/** @param {Placing} placing */
const who = ({ name, is_computer }) =>
  h("span", { class: "who" }, nameOf(name), is_computer && h("small", {}, t("party-is-computer")));

/** @type {(placings: Placing[], rounds: number) => HTMLElement} */
const list = (placings, rounds) =>
  h(
    "ol",
    { class: "standings" },
    placings.map((placing, at) =>
      h(
        "li",
        { "--at": placings.length - at, "data-place": placing.place },
        h("b", {}, placing.place),
        who(placing),
        h("span", { class: "soft" }, resultOf(placing, rounds)),
      ),
    ),
  );

/** @type {Scene} */
export function reveal(party, state) {
  const { screen, board, round, keypad } = state;
  const { lanes = [], in_round = [], overall = [], computer = null } = screen ?? {};
  const table = (/** @type {string} */ title, /** @type {Placing[]} */ placings, /** @type {number} */ rounds) =>
    placings.length > 0 && box("stack", h("h3", {}, title), list(placings, rounds));
  const finders = t("party-finders", { count: lanes.filter(({ hit }) => hit).length, among: lanes.length });
  const beaters = lanes.filter(({ hit, calls }) => hit && calls < (computer?.calls ?? 0)).length;
  return box(
    "reveal",
    box(
      "row",
      revealed(state),
      box(
        "",
        h("h2", {}, board ? boardResult(board) : finders),
        computer && soft(t("party-beaters", { name: computer.name, calls: computer.calls, count: beaters })),
      ),
    ),
    box(
      "tables",
      board &&
        board.rows.length > 0 &&
        box(
          "panel side",
          rowList(keypad, () => party.rows, t("party-our-calls")),
        ),
      table(t("party-this-round"), in_round, 1),
      round > 1 && table(t("party-overall"), overall, round),
    ),
  );
}

/** @type {Scene} */
export function podium(party, { screen, board, round }) {
  const placings = screen?.overall ?? [];
  const step = (/** @type {Placing} */ placing, /** @type {number} */ at) =>
    h(
      "li",
      { "data-place": placing.place, "--at": STEPS - at },
      who(placing),
      box("step", h("b", {}, placing.place), h("span", {}, resultOf(placing, round))),
    );
  const rounds = board?.results.map((calls, at) =>
    h(
      "li",
      { "--at": at },
      h("b", {}, at + 1),
      h("span", { class: "who" }, calls ? t("party-we-found", { count: calls }) : t("party-not-found")),
    ),
  );
  return box(
    "finale",
    h("h2", {}, board ? boardTotal(board) : t("party-thanks")),
    rounds ? h("ol", { class: "standings" }, rounds) : h("ol", { class: "podium" }, placings.slice(0, STEPS).map(step)),
    placings.length > STEPS && list(placings.slice(STEPS), round),
    party.visit.preferences.isPaced && confetti(),
  );
}
