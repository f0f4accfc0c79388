// A game from its first call to its result.

import { t } from "../app/words.js";
import { movementLine } from "../progress/badge.js";
import { backs, cards, clueParts, secretWord } from "../ui/cards.js";
import { closeDialogs } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { bar } from "../ui/frame.js";

import { each, showingLatest, when } from "../ui/live.js";
import { Aftermath } from "./aftermath.js";
import { figures, turningPoint } from "./figures.js";
import { markedKeypad, placeGrid } from "./pad.js";
import { duelBar, scoreOf, spokenNews, tableView, versus } from "./view.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Duel } from "./controller.js" */

/**
 * What a screen adds to the result.
 * @typedef {object} Ending
 * @property {() => number | null} gameId
 * @property {(after: Aftermath) => Child} onward The way to the next game, and what leads up to it.
 * @property {() => Child} share
 * @property {() => number | null | undefined} [par]
 * @property {() => Child} [details] In place of the move that mattered.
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
    boards: () => tableView(duel, { ...trimmings, footer: back, after }),
    guessing: () => guessingView(after),
  };
  const isFeast = () => duel.table.result === "win" || after.movement?.promoted;
  return box(
    "match",
    each(
      () => [after.place.showing],
      (showing) => views[showing](),
    ),
    after.isFresh && duel.visit.preferences.isPaced && when(isFeast, confetti),
  );
}

/** @type {(after: Aftermath, trimmings: import("./view.js").Trimmings & Ending) => HTMLElement} */
function resultView(after, trimmings) {
  const { duel, reviewId } = after;
  const { table, source } = duel;
  const { headline, detail } = table.ending ?? {};
  const reviewAddress = `#/review/${reviewId}/${trimmings.room ? `room/${trimmings.room}` : "from/game"}`;
  const ways = [
    reviewId && link(t("review"), reviewAddress),
    button(t("boards"), () => after.show("boards")),
    trimmings.share(),
  ];
  return h(
    "div",
    { class: "result", "data-result": source.isSeated ? table.result : "win" },
    duelBar(duel, { ...trimmings, after }),
    h(
      "div",
      { class: "summary", tabindex: 0 },
      box(
        "outcome",
        h("h2", {}, headline),
        soft(detail),
        h("p", { class: "series" }, duel.series?.sentence),
        secrets(after),
        trimmings.epilogue?.(),
      ),
      source.isSeated &&
        box(
          "analysis",
          when(() => after.movement?.sentence && after.movement, movementLine),
          figures(after, trimmings.par?.()),
          trimmings.details?.() ??
            when(
              () => (after.hasGivenUp && after.review?.turning_point == null ? undefined : after.review),
              (review) =>
                turningPoint(review, (index) => h("a", { href: `${reviewAddress}/move/${index}` }, t("try-it"))),
            ),
        ),
    ),
    box("onward", trimmings.onward(after), box("row even nowrap", ...ways)),
  );
}

/** The result in words, to pass on. @param {Duel} duel */
export const resultText = (duel) =>
  [
    ["Numeron", versus(duel), scoreOf(duel)].filter(Boolean).join(" · "),
    duel.table.ending?.headline,
    duel.table.ending?.detail,
  ].join("\n");

/** Both secrets with their owners, as they lay on the table. One in the head is known only if it was hit. @param {Aftermath} after */
function secrets(after) {
  const { table, source } = after.duel;
  const { keypad } = table;
  const caption = (/** @type {string} */ name) => t("secret-of", { ...secretWord(keypad), name });
  const owned = (
    /** @type {string | null} */ secret,
    /** @type {"mine" | "theirs"} */ board,
    /** @type {string} */ owner,
  ) => {
    const marks = Array(keypad.length).fill(
      table[board].rows.at(-1)?.hit && (board === "mine" || !source.isSeated) ? "hit" : "",
    );
    return h(
      "figure",
      { class: "opened" },
      secret ? cards(keypad, secret, "huge", marks) : backs(keypad, "huge"),
      h("figcaption", { class: "soft" }, owner),
    );
  };
  const theirs = each(
    () => [after.isOpen ? source.theirSecret : null],
    (secret) => owned(secret, "mine", source.isSolo ? t("the-secret") : caption(source.players.them)),
  );
  const own = table.secret ?? table.theirs.rows.find(({ hit }) => hit)?.call;
  const ways = when(
    () => !after.isOpen,
    () =>
      box(
        "row closed",
        button(t("keep-guessing"), () => after.guess()),
        button(t("show-secret"), () => after.reveal(), { class: "quiet" }),
      ),
  );
  const owner = source.isSeated ? t("your-secret", secretWord(keypad)) : caption(source.players.me);
  return box("revealed", box("row secrets", theirs, own && owned(own, "theirs", owner)), ways);
}

/** @param {Aftermath} after */
function guessingView(after) {
  const { table, source } = after.duel;
  const rows = each(
    () => after.proven?.rows ?? [],
    (row, index) =>
      h(
        "li",
        { "data-old": after.proven?.rows.slice(index + 1).some((later) => later.moves_secret) },
        clueParts(table.keypad, row),
      ),
    (_, index) => index,
  );
  const list = h("ol", { class: "rows", tabindex: 0, "aria-label": t("your-calls") }, rows);
  const open = () => [
    cards(table.keypad, source.theirSecret ?? "", "large", Array(table.keypad.length).fill("hit")),
    h("p", { role: "status" }, t("found-it", { count: after.extraCalls })),
  ];
  const closed = () => [backs(table.keypad, "large"), soft(t("off-the-record"))];
  const dock = (/** @type {boolean} */ isOpen) =>
    isOpen
      ? box(
          "dock",
          button(t("back-to-result"), () => after.show("result"), { class: "primary big" }),
        )
      : box(
          "dock",
          each(
            () => [after.memo.isOpen],
            (isMarking) =>
              isMarking ? placeGrid(after) : button(t("show-secret"), () => after.reveal(), { class: "quiet" }),
          ),
          markedKeypad(after, () =>
            button(t("call"), () => after.draft.submit((call) => after.guess(call)), {
              class: "key primary",
              "data-key": "Enter",
              disabled: () => !after.draft.isFull,
            }),
          ),
        );
  return box(
    "alone",
    bar(t("keep-guessing")),
    each(
      () => [after.isOpen],
      (isOpen) => box("opened", isOpen ? open() : closed()),
    ),
    showingLatest(list),
    each(() => [after.isOpen], dock),
  );
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, () =>
    h("i", { "--x": Math.random(), "--delay": Math.random(), "--hue": Math.round(360 * Math.random()) }),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
