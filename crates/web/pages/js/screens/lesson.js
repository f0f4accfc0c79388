// A short lesson for somebody who has never played. The engine scores every call.

import { ask } from "../api.js";
import { box, button, h, link, soft } from "../dom.js";
import { cards, clueParts, reply } from "../parts/cards.js";
import { keypad } from "../parts/keypad.js";
import { announce } from "../parts/notices.js";
import { t } from "../text/index.js";
import { settings, startGame } from "./setup.js";

/** @typedef {import("../types.js").Clue & {marks: string[]}} Scored */

const RULES = { digits: 3, symbols: 10, repeats: false };
/** Each step's secret, the calls already made, and the reply to get, if any will not do. */
const STEPS = [
  { secret: "718", given: [], goal: "" },
  { secret: "718", given: [], goal: "1-0" },
  { secret: "718", given: [], goal: "0-2" },
  { secret: "429", given: ["135", "492", "416"], goal: "3-0" },
];

/** @param {import("../types.js").Visit} visit */
export async function lesson({ path: [page = "0"], show }) {
  const at = Number(page);
  const step = STEPS[Number(page)];
  if (!step) {
    const start = () => startGame({ ...settings(), rules: RULES, level: "beginner", secret: "random", items: "none" });
    return show(
      t("lesson"),
      box(
        "panel narrow",
        h("h1", {}, t("lessonDone")),
        h("p", {}, t("lessonRace")),
        button(t("playBeginner"), start, { class: "primary big" }),
      ),
    );
  }
  /** @type {(call: string) => Promise<Scored>} */
  const score = (call) => ask({ type: "score", call, secret: step.secret });
  const given = await Promise.all(step.given.map(score));
  const draw = (/** @type {Scored | undefined} */ tried) => {
    const isDone = tried && (!step.goal || tried.answer === step.goal);
    const isOpen = !given.length || isDone;
    const remarks =
      tried && isOpen ? tried.marks.map((mark, place) => t(`mark_${mark}`, tried.call?.[place] ?? "")) : [];
    announce(
      tried ? [`${tried.eat} EAT ${tried.bite} BITE.`, ...remarks, t(isDone ? "right" : "notYet")].join(" ") : "",
    );
    show(
      t("lesson"),
      box(
        "stack narrow",
        box("row", h("h1", {}, t("lesson")), soft(`${at + 1} / ${STEPS.length}`)),
        box(
          "panel",
          h("p", {}, t(`lesson_${at}`)),
          box("row", cards(isOpen ? step.secret : "???", "large"), soft(t("theSecret"))),
          given.length > 0 &&
            h(
              "ol",
              { class: "rows" },
              given.map((row) => h("li", {}, clueParts(row))),
            ),
          tried &&
            box(
              "row",
              cards(tried.call ?? "", "large", isOpen ? tried.marks : []),
              reply(tried.eat ?? 0, tried.bite ?? 0),
              step.goal && h("strong", {}, t(isDone ? "right" : "notYet")),
            ),
          remarks.map((remark) => soft(remark)),
        ),
        isDone
          ? link(t("next"), `#/lesson/${at + 1}`, "primary big")
          : keypad(RULES, `lesson ${at}`, t("call"), async (call) => draw(await score(call))),
      ),
    );
  };
  draw(undefined);
}
