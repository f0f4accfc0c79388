// A game from its first call to its result.

import { t } from "../app/words.js";
import { backs, cards, clueParts } from "../ui/cards.js";
import { chart } from "../ui/chart.js";
import { closeDialogs } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { bar } from "../ui/frame.js";
import { keypad } from "../ui/keypad.js";
import { each, follow, when } from "../ui/live.js";
import { share } from "../ui/share.js";
import { Aftermath } from "./aftermath.js";
import { duelBar, spokenNews, tableView, versus } from "./view.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Duel } from "./controller.js" */
/** @import { ReviewResponse } from "../protocol.js" */

/**
 * What a screen adds to the result.
 * @typedef {object} Ending
 * @property {() => number | null} gameId
 * @property {() => Child} onward The way to the next game, and what leads up to it.
 * @property {string} [room] The room that a review leads back to.
 */

const CONFETTI = 28;

/** @type {(duel: Duel, trimmings: import("./view.js").Trimmings & Ending) => HTMLElement} */
export function matchView(duel, trimmings) {
  const screen = each(
    () => [duel.isOver],
    (isOver) => (isOver ? afterView(new Aftermath(duel, trimmings.gameId()), trimmings) : tableView(duel, trimmings)),
  );
  return box("match", screen, spokenNews(duel));
}

/** @type {(after: Aftermath, trimmings: import("./view.js").Trimmings & Ending) => HTMLElement} */
function afterView(after, trimmings) {
  const { duel } = after;
  queueMicrotask(closeDialogs);
  const back = () =>
    box(
      "dock",
      button(t("back-to-result"), () => after.show("result"), { class: "primary" }),
    );
  const views = {
    result: () => resultView(after, trimmings),
    boards: () => tableView(duel, { ...trimmings, footer: back, isOpen: () => after.isOpen }),
    guessing: () => guessingView(after),
  };
  const isFreshWin = duel.table.result === "win" && duel.source.isSeated && duel.arrivedAt < duel.table.events.length;
  return box(
    "match",
    each(
      () => [after.showing],
      (showing) => views[showing](),
    ),
    isFreshWin && duel.visit.preferences.isPaced && confetti(),
  );
}

/** @type {(after: Aftermath, trimmings: import("./view.js").Trimmings & Ending) => HTMLElement} */
function resultView(after, trimmings) {
  const { duel, reviewId } = after;
  const { table, source } = duel;
  const { headline, detail } = table.ending ?? {};
  const reviewAddress = `#/review/${reviewId}${trimmings.room ? `/room/${trimmings.room}` : ""}`;
  const boasting = [`Numeron · ${versus(duel)}`, headline, detail, !trimmings.room && location.href.split(/[?#]/)[0]];
  const ways = [
    reviewId && link(t("review"), reviewAddress),
    button(t("boards"), () => after.show("boards")),
    source.isSeated && button(t("share"), () => share(boasting.filter(Boolean).join("\n"))),
  ];
  return h(
    "div",
    { class: "result", "data-result": source.isSeated ? table.result : "win" },
    duelBar(duel, trimmings),
    h(
      "div",
      { class: "summary", tabindex: 0 },
      box("outcome", h("h2", {}, headline), soft(detail), source.isSeated ? theirSecret(after) : bothSecrets(duel)),
      when(
        () => after.review,
        (review) => figures(review, reviewAddress),
      ),
    ),
    box("onward", trimmings.onward(), box("row even nowrap", ways)),
  );
}

/** @param {Aftermath} after */
function theirSecret(after) {
  const { table, source } = after.duel;
  const marks = Array(table.keypad.length).fill(table.mine.rows.at(-1)?.hit ? "hit" : "");
  const closed = () =>
    box(
      "closed",
      backs(table.keypad.length, "huge"),
      box(
        "row",
        button(t("keep-guessing"), () => after.guess()),
        button(t("show-secret"), () => after.reveal(), { class: "quiet" }),
      ),
    );
  const open = () =>
    box("opened", cards(source.theirSecret ?? "", "huge", marks), soft(t("secret-of", { name: source.players.them })));
  return each(
    () => [after.isOpen],
    (isOpen) => (isOpen ? open() : closed()),
  );
}

/** @param {Duel} duel */
function bothSecrets({ table, source }) {
  const owned = (/** @type {string} */ name, /** @type {string | null} */ secret) =>
    h(
      "figure",
      { class: "opened" },
      cards(secret ?? "", "large"),
      h("figcaption", { class: "soft" }, t("secret-of", { name })),
    );
  return box("row secrets", owned(source.players.me, table.secret), owned(source.players.them, source.theirSecret));
}

/** @type {(review: ReviewResponse, address: string) => HTMLElement} */
function figures({ skill, luck, moves, chart: values, turning_point, turning_sentence }, address) {
  const figure = (/** @type {string} */ name, /** @type {string | number} */ value) =>
    box("figure", h("dt", {}, name), h("dd", {}, value));
  const points = Math.round(100 * luck);
  const calls = moves.filter(({ by, clue }) => by === "me" && clue?.call).length;
  const title = turning_point == null ? t("chance-chart") : t("move-that-mattered");
  const format = (/** @type {number} */ value) => `${Math.round(100 * value)}%`;
  const marked = turning_point == null ? [] : [turning_point + 1];
  return box(
    "analysis",
    h(
      "dl",
      {},
      figure(t("skill"), skill == null ? "–" : Math.round(skill)),
      figure(t("luck"), `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`),
      figure(t("calls"), calls),
    ),
    box(
      "panel",
      soft(title),
      chart({ values, top: 1, format, marked, title: t("chance-chart"), isSmall: true }),
      turning_sentence &&
        h("p", {}, turning_sentence, " ", h("a", { href: `${address}/move/${turning_point}` }, t("try-it"))),
    ),
  );
}

/** @param {Aftermath} after */
function guessingView(after) {
  const { table, source } = after.duel;
  const rows = each(
    () => after.board?.rows ?? [],
    (row, index) =>
      h("li", { "data-old": after.board?.rows.slice(index + 1).some((later) => later.moves_secret) }, clueParts(row)),
    (_, index) => index,
  );
  const list = h("ol", { class: "rows", tabindex: 0, "aria-label": t("your-calls") }, rows);
  follow(list, () => requestAnimationFrame(() => list.scrollTo(0, list.scrollHeight)));
  const open = () => [
    cards(source.theirSecret ?? "", "large", Array(table.keypad.length).fill("hit")),
    h("p", { role: "status" }, t("found-it", { count: after.extraCalls })),
  ];
  const closed = () => [backs(table.keypad.length, "large"), soft(t("off-the-record"))];
  const dock = (/** @type {boolean} */ isOpen) =>
    isOpen
      ? box(
          "dock",
          button(t("back-to-result"), () => after.show("result"), { class: "primary big" }),
        )
      : box(
          "dock",
          button(t("show-secret"), () => after.reveal(), { class: "quiet" }),
          keypad(after.draft, t("call"), (call) => after.guess(call)),
        );
  return box(
    "alone",
    bar(t("keep-guessing")),
    each(
      () => [after.isOpen],
      (isOpen) => box("opened", isOpen ? open() : closed()),
    ),
    list,
    each(() => [after.isOpen], dock),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, () =>
    h("i", { "--x": Math.random(), "--delay": Math.random(), "--hue": Math.round(360 * Math.random()) }),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
