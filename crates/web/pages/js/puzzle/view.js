// A position with its question, its hints and its solution.

import { t } from "../app/words.js";
import { markedKeypad, placeGrid } from "../duel/pad.js";
import { reasoningView, stepButtons } from "../reasoning/view.js";
import { clueParts } from "../ui/cards.js";
import { confirm } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Puzzle } from "./controller.js" */

/**
 * What a screen adds to the position.
 * @typedef {object} Setting
 * @property {() => HTMLElement} heading
 * @property {string} [lesson] What there is to learn from it.
 * @property {() => Child} [verdict] What solving it has brought.
 * @property {() => Child} onward
 */

/** @type {(puzzle: Puzzle, setting: Setting) => HTMLElement} */
export function puzzleView(puzzle, setting) {
  const screen = each(
    () => [puzzle.place.showing],
    (showing) => {
      const [content, dock] = { solving, reasoning, solved }[showing](puzzle, setting);
      const teaching = h("div", { class: "teaching", tabindex: 0 }, content);
      return box("alone puzzle", setting.heading(), teaching, box("dock", dock));
    },
  );
  return box("match", screen);
}

/** @param {Puzzle} puzzle */
function rows(puzzle) {
  const { keypad, rows } = puzzle.puzzle;
  const lines = rows.map((row, at) =>
    h("li", { "data-faulty": () => puzzle.miss?.row === at + 1 }, clueParts(keypad, row)),
  );
  return box("reasoning", h("ol", { class: "rows" }, lines));
}

/** @type {(puzzle: Puzzle, setting: Setting) => [Child, Child]} */
function solving(puzzle, { lesson }) {
  const reveal = async () => (await confirm(t("really-show"), t("show-answer"))) && puzzle.help("solved");
  const helps = () =>
    box(
      "row apart",
      button([icon("hint"), t("hint")], () => puzzle.help("reasoning"), { class: "quiet" }),
      button(t("show-answer"), reveal, { class: "quiet" }),
    );
  const miss = when(
    () => !puzzle.memo.isOpen && puzzle.miss,
    ({ objection }) => h("p", { class: "grave" }, objection),
  );
  const aids = each(
    () => [puzzle.memo.isOpen],
    (isMarking) => (isMarking ? placeGrid(puzzle) : helps()),
  );
  // An objection takes the lesson's place, since a small phone has room for one of them.
  const advice = when(
    () => !puzzle.miss && lesson,
    (words) => soft(words),
  );
  return [
    [box("reason", h("p", {}, puzzle.puzzle.question)), rows(puzzle), advice],
    [h("div", { role: "status" }, miss), aids, answering(puzzle)],
  ];
}

/** @param {Puzzle} puzzle */
function answering(puzzle) {
  const { draft, puzzle: position } = puzzle;
  const offers = position.options.map(([answer, label]) =>
    button(label, () => puzzle.check(answer), { class: "key offer", "data-key": answer }),
  );
  if (offers.length) return h("div", { class: "keys", "--columns": Math.min(5, offers.length) }, offers);
  return markedKeypad(puzzle, () =>
    button(t("answer"), () => void draft.submit((answer) => puzzle.check(answer)), {
      class: "key primary",
      "data-key": "Enter",
      disabled: () => !draft.isFull,
    }),
  );
}

/** @type {(puzzle: Puzzle) => [Child, Child]} */
function reasoning(puzzle) {
  const { question, hint, steps } = puzzle.puzzle;
  const ending = () => box("reason", hint && soft(question), h("p", {}, hint ?? t("read-it-off")));
  const resume = button(t("go-on"), () => puzzle.show("solving"), { class: "primary" });
  if (!steps.length) return [[ending(), rows(puzzle)], resume];
  return [reasoningView(puzzle.reasoning, ending), stepButtons(puzzle.reasoning, resume)];
}

/** @type {(puzzle: Puzzle, setting: Setting) => [Child, Child]} */
function solved(puzzle, { verdict, onward }) {
  const praise = puzzle.isRight && h("h2", { class: "eat" }, t("right"));
  const solution = box("panel", ...puzzle.puzzle.solution.map((step) => soft(step)));
  return [[h("div", { class: "centred", role: "status" }, praise, verdict?.()), rows(puzzle), solution], onward()];
}
