// The reveal and the podium on the big screen. They name the first five, and nobody else.

import { t } from "../app/words.js";
import { confetti } from "../duel/result.js";
import { box, h, soft } from "../ui/dom.js";
import { boardResult, boardTotal, computerName, nameOf, resultOf, revealed, rowList, showsOverall } from "./parts.js";

/** @import { PartyView, Placing } from "../protocol.js" */
/** @import { Scene } from "./screen.js" */

const STEPS = 3;

/** @type {(state: PartyView, placing: Placing) => HTMLElement} */
const who = ({ plan }, { name, is_computer }) =>
  h("span", { class: "who" }, is_computer && plan.level ? computerName(plan.level) : nameOf(name));

/** @type {(state: PartyView, placings: Placing[], rounds: number) => HTMLElement} */
const list = (state, placings, rounds) =>
  h(
    "ol",
    { class: "standings" },
    placings.map((placing, at) =>
      h(
        "li",
        { "--at": placings.length - at, "data-place": placing.place },
        h("b", {}, placing.place),
        who(state, placing),
        h("span", { class: "soft" }, resultOf(placing, rounds)),
      ),
    ),
  );

/** @type {Scene} */
export function reveal(party, state) {
  const { screen, board, round, keypad, plan } = state;
  const { lanes = [], in_round = [], overall = [], computer = null } = screen ?? {};
  const table = (/** @type {string} */ title, /** @type {Placing[]} */ placings, /** @type {number} */ rounds) =>
    placings.length > 0 && box("stack", h("h3", {}, title), list(state, placings, rounds));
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
        computer && soft(t("party-computer-took", { name: t(`level-${plan.level}`), count: computer.calls })),
        computer && soft(beaters ? t("party-beaters", { count: beaters }) : t("party-no-beaters")),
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
      showsOverall(state) && table(t("party-overall"), overall, round),
    ),
  );
}

/** @type {Scene} */
export function podium(party, state) {
  const { screen, board, round } = state;
  const placings = screen?.overall ?? [];
  const step = (/** @type {Placing} */ placing, /** @type {number} */ at) =>
    h(
      "li",
      { "data-place": placing.place, "--at": STEPS - at },
      who(state, placing),
      box("step", h("b", {}, placing.place), h("span", {}, resultOf(placing, round))),
    );
  const rounds = board?.results.map((calls, at) =>
    h(
      "li",
      { "--at": at },
      soft(t("party-round-number", { round: at + 1 })),
      h("span", { class: "who" }, calls ? t("party-we-found", { count: calls }) : t("party-not-found")),
    ),
  );
  return box(
    "finale",
    h("h2", {}, (board && boardTotal(board)) || t("party-thanks")),
    rounds
      ? h("ol", { class: "standings rounds" }, rounds)
      : h("ol", { class: "podium" }, placings.slice(0, STEPS).map(step)),
    placings.length > STEPS && list(state, placings.slice(STEPS), round),
    party.visit.preferences.isPaced && (board ? board.results.some(Boolean) : placings.length > 0) && confetti(),
  );
}
