// Puzzles. The address holds the kind, the difficulty and the seed, which by default is the day's.

import { ask } from "../api.js";
import { box, button, h } from "../dom.js";
import { keep, recall } from "../memory.js";
import { clueParts } from "../parts/cards.js";
import { segments } from "../parts/fields.js";
import { keypad } from "../parts/keypad.js";
import { announce } from "../parts/notices.js";
import { t } from "../text/index.js";

/** @typedef {{rows: import("../types.js").Clue[], question: string, hint: string, solution: string[], objection: string | null}} Puzzle */

const RULES = { digits: 3, symbols: 10, repeats: false };

/** @param {import("../types.js").Visit} visit */
export async function puzzle({ path: [kind = "secret", difficulty = "medium", seed = ""], show }) {
  const chosen = { kind, difficulty };
  const today = new Date().toISOString().slice(0, 10);
  const request = { type: "puzzle", rules: RULES, kind, difficulty, seed: Number(seed || today.replaceAll("-", "")) };
  /** @type {Puzzle} */
  const { rows, question, hint, solution } = await ask(request);
  const name = `${kind}/${difficulty}/${request.seed}`;
  const solved = recall("solved", /** @type {string[]} */ ([]));
  const go = (next = seed) => (location.hash = `#/puzzle/${chosen.kind}/${chosen.difficulty}/${next}`);
  const draw = (remark = "", isSolved = false) => {
    const check = async (/** @type {string} */ answer) => {
      const { objection } = /** @type {Puzzle} */ (await ask({ ...request, answer }));
      draw(objection ?? t("right"), !objection);
    };
    if (isSolved) keep("solved", [name, ...solved.filter((other) => other !== name).slice(0, 50)]);
    announce(remark);
    show(
      t("puzzle"),
      h("h1", {}, seed ? t("puzzle") : t("daily", today)),
      box(
        "columns",
        box(
          "panel",
          h(
            "ol",
            { class: "rows roomy" },
            rows.map((row) => h("li", {}, clueParts(row))),
          ),
          h("strong", {}, question),
          remark && h("p", {}, remark),
          isSolved && solution.map((step) => h("p", { class: "soft" }, step)),
        ),
        box(
          "stack",
          !isSolved && [
            keypad(RULES, location.hash, t("answer"), check),
            box(
              "row even",
              button(t("hint"), () => draw(hint)),
              button(t("showAnswer"), () => draw("", true)),
            ),
          ],
          button(t("anotherPuzzle"), () => go(String(Math.floor(Math.random() * 1e7))), {
            class: isSolved && "primary",
          }),
          segments(
            chosen,
            "kind",
            ["secret", "force"].map((value) => [value, t(`kind_${value}`)]),
            () => go(),
          ),
          segments(
            chosen,
            "difficulty",
            ["easy", "medium", "hard"].map((value) => [value, t(value)]),
            () => go(),
          ),
        ),
      ),
    );
  };
  draw("", solved.includes(name));
}
