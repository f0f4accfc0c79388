// Puzzles. The address holds the kind, the difficulty and the seed, which by default is the day's.

import { keep, recall } from "../app/memory.js";
import { t } from "../app/words.js";
import { standardRules } from "../setup/settings.js";
import { clueList } from "../ui/cards.js";
import { box, button, h, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { segments } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { keypad } from "../ui/keypad.js";
import { each } from "../ui/live.js";

const KINDS = /** @type {const} */ (["secret", "force"]);
const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
const MOST_REMEMBERED = 50;

/** Today's date where the player is, as a number such as 20261225. */
function today(now = new Date()) {
  return 10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
}

/** @param {import("../app/router.js").Visit} visit */
export async function puzzle(visit) {
  const kind = KINDS.find((name) => name === visit.path[0]) ?? "secret";
  const difficulty = DIFFICULTIES.find((name) => name === visit.path[1]) ?? "medium";
  const seed = visit.path[2] ?? "";
  const request = /** @type {const} */ ({
    type: "puzzle",
    rules: standardRules(),
    kind,
    difficulty,
    seed: Number(seed) || today(),
  });
  const { rows, question, hint, solution, keypad: keys } = await visit.engine.ask(request);
  const name = `${kind}/${difficulty}/${request.seed}`;
  const solved = recall("solved", /** @type {string[]} */ ([]));
  let [remark, isSolved] = ["", solved.includes(name)];
  const say = (/** @type {string} */ words, solves = false) => {
    [remark, isSolved] = [words, solves];
    if (solves) keep("solved", [name, ...solved.slice(0, MOST_REMEMBERED)]);
    visit.changed();
  };
  const check = async (/** @type {string} */ answer) => {
    const { objection } = await visit.engine.ask({ ...request, answer });
    say(objection ?? t("right"), !objection);
  };
  const solving = () =>
    box(
      "stack",
      keypad(new Draft(name, keys, visit), t("answer"), check),
      box(
        "row even",
        button(t("hint"), () => say(hint)),
        button(t("show-answer"), () => say("", true)),
      ),
    );
  const go = (/** @type {string[]} */ ...path) => visit.goOn(["puzzle", ...path].join("/"));
  return page(
    bar(seed ? t("puzzles") : t("home-puzzle")),
    box(
      "columns",
      box(
        "panel",
        clueList(rows),
        h("strong", {}, question),
        h("p", { role: "status" }, () => remark),
      ),
      box(
        "stack",
        each(
          () => [isSolved],
          (isSolved) => (isSolved ? box("panel", ...solution.map((step) => soft(step))) : solving()),
        ),
        button(t("another-puzzle"), () => go(kind, difficulty, String(1 + Math.floor(Math.random() * 1e7)))),
        segments(
          t("field-kind"),
          KINDS.map((value) => [value, t(`kind-${value}`)]),
          () => kind,
          (kind) => go(kind, difficulty, seed),
        ),
        segments(
          t("field-difficulty"),
          DIFFICULTIES.map((value) => [value, t(`difficulty-${value}`)]),
          () => difficulty,
          (difficulty) => go(kind, difficulty, seed),
        ),
      ),
    ),
  );
}
