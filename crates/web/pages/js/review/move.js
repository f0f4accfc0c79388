// One move of a review: why another was better, or a second try at it.

import { t } from "../app/words.js";
import { Reasoning } from "../reasoning/controller.js";
import { reasoningView, stepButtons } from "../reasoning/view.js";
import { cards, clueParts, itemName, secretWord } from "../ui/cards.js";
import { choose, closeDialog, openDialog } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { icon } from "../ui/icons.js";
import { keypad } from "../ui/keypad.js";
import { each, when } from "../ui/live.js";
import { outlookView } from "./outlook.js";

/** @import { Leaf } from "../ui/dom.js" */
/** @import { Alternative, ClueView, StudyView } from "../protocol.js" */
/** @import { Review } from "./controller.js" */

/** Its buttons last from move to move, so that quick taps all count. @param {Review} review */
export function moveScreen(review) {
  const index = () => review.place?.index ?? 0;
  const study = () => review.answer.studies[index()];
  const isRetry = () => review.place?.view === "move";
  const back = review.isExample
    ? link(icon("back"), review.origin, "icon", { "aria-label": t("back") })
    : button(icon("back"), () => review.show(), { class: "icon", "aria-label": t("whole-game") });
  const count = () => `${review.stops.indexOf(index()) + 1} / ${review.stops.length}`;
  const content = each(
    () => [[isRetry(), index()]],
    () =>
      h(
        "div",
        { class: "teaching", tabindex: 0 },
        isRetry() ? question(review, study()) : lesson(review, study(), index()),
      ),
  );
  const dock = each(
    () => [[isRetry(), review.isSolved]],
    () =>
      box(
        "dock",
        !isRetry() ? walkButtons(review) : review.isSolved ? solvedButtons(review) : choices(review, study()),
      ),
  );
  const title = () => (isRetry() ? t("retry") : study().title);
  return box(
    "alone review",
    box("bar", back, h("h1", { "aria-live": "polite" }, title), box("tools soft", count)),
    content,
    dock,
  );
}

/** @param {Review} review */
function walkButtons(review) {
  const isLast = () => review.stops.at(-1) === review.place?.index;
  return box(
    "row even nowrap steps",
    button(icon("back"), () => review.step(-1), {
      class: "icon",
      "aria-label": t("earlier-move"),
      "data-key": "ArrowLeft",
    }),
    button(t("retry"), () => review.show({ view: "move", index: review.place?.index ?? 0 })),
    button(
      () => (isLast() ? t("whole-game") : t("next-move")),
      () => review.step(1),
      { class: "primary", "data-key": "ArrowRight" },
    ),
  );
}

/** What both sides knew before the move. @type {(review: Review, study: StudyView) => HTMLElement} */
function board({ answer: { keypad, names, moves }, place }, { rows, left, other_rows, other_left }) {
  const side = (/** @type {string} */ name, /** @type {ClueView[]} */ clues, /** @type {number} */ count) => {
    const isOld = (/** @type {number} */ at) =>
      clues.slice(at + 1).some(({ item }) => item === "shuffle" || item === "change");
    const lines = clues.map((clue, at) => h("li", { "data-old": isOld(at) }, clueParts(keypad, clue)));
    return box("", h("p", { class: "soft" }, t("left-of", { name, count })), h("ol", { class: "rows" }, lines));
  };
  const isMine = moves[place?.index ?? 0].by === "me";
  const mover = side(isMine ? names.me : names.them, rows, left);
  const other = other_left !== null && side(isMine ? names.them : names.me, other_rows, other_left);
  return box("boards-so-far", ...(isMine ? [mover, other] : [other, mover]));
}

/** @type {(review: Review, ...among: import("../protocol.js").Outlook[]) => import("./outlook.js").Scale} */
function scaleOf({ answer: { keypad, race, names, moves }, place }, ...among) {
  const { by, exact } = moves[place?.index ?? 0];
  return { keypad, exact, among, mover: race ? names[by] : undefined };
}

/** @type {(review: Review, study: StudyView, index: number) => Leaf[]} */
function lesson(review, study, index) {
  const { answer } = review;
  const { grade } = answer.moves[index];
  const { fault, cause, played, best, steps } = study;
  const scale = scaleOf(review, played, best ?? played);
  const heading = box(
    "row",
    h("span", { class: `grade ${grade}` }, t(`grade-${grade}`)),
    fault && h("span", { class: "soft" }, fault),
  );
  return [
    box(
      "stack",
      box("reason", heading, h("p", {}, cause)),
      steps.length > 0 && button(t("see-deduction"), () => openDeduction(review, study)),
      box(
        "outlooks",
        outlookView(played, t("played"), grade, scale),
        best && outlookView(best, t("grade-best"), "best", scale),
      ),
    ),
    board(review, study),
    played.call &&
      soft(
        t("groups-legend", {
          counts: [answer.keypad.eat, answer.keypad.bite].flatMap((kind) => kind?.word ?? []).join("-"),
        }),
      ),
  ];
}

/** @type {(review: Review, study: StudyView) => void} */
function openDeduction({ answer: { keypad }, visit }, { rows, steps, played }) {
  const reasoning = new Reasoning({ keypad, rows, steps }, visit.changed);
  const ending = () => box("reason", h("p", {}, t("so-not", { call: played.name })));
  const close = button(t("close"), () => closeDialog(dialog));
  const dialog = openDialog(
    t("see-deduction"),
    reasoningView(reasoning, ending),
    box("footer", stepButtons(reasoning, close)),
  );
}

/** @type {(review: Review, study: StudyView) => Leaf[]} */
function question(review, study) {
  const { answer } = review;
  const verdict = each(
    () => [{ tried: review.tried, trying: review.trying }],
    ({ tried, trying }) => {
      if (trying) return h("p", { "aria-busy": true }, t("judging"));
      if (!tried) return box("reason", h("p", {}, t("retry-about", { name: study.played.name })));
      const { comment, grade, outlook } = tried;
      const said = box("reason", h("p", {}, comment));
      queueMicrotask(() => said.parentElement?.scrollIntoView({ block: "start" }));
      return box("stack", said, outlookView(outlook, t("your-try"), grade, scaleOf(review, outlook)));
    },
  );
  const codes = study.candidates.map((code) => cards(answer.keypad, code));
  const help = codes.length > 0 && h("details", {}, h("summary", {}, t("see-candidates")), box("row", codes));
  const secret =
    study.secret && box("row", soft(t("your-secret", secretWord(answer.keypad))), cards(answer.keypad, study.secret));
  const reveal = button(t("show-answer"), () => review.show({ view: "at", index: review.place?.index ?? 0 }), {
    class: "quiet",
  });
  return [board(review, study), secret, h("div", { role: "status" }, verdict), help, reveal];
}

/** @type {(review: Review, study: StudyView) => Leaf[]} */
function choices(review, { may_call, options }) {
  const kinds = options.filter(({ item }, at) => !item || options.findIndex((other) => other.item === item) === at);
  const buttons = kinds.map(({ item, name, action }) =>
    item
      ? button(
          [icon(item), itemName(item)],
          () =>
            tryItem(
              review,
              options.filter((use) => use.item === item),
            ),
          { "data-ready": true },
        )
      : button(name, () => review.retry(action), { class: "plain" }),
  );
  const pad = () =>
    keypad(new Draft(null, review.answer.keypad, review.visit), t("call"), (call) => review.retry(call));
  return [buttons.length > 0 && box("items", buttons), when(() => may_call, pad)];
}

/** @type {(review: Review, uses: Alternative[]) => Promise<void>} */
async function tryItem(review, uses) {
  const offered = uses.map(({ name, action }) => ({ label: name, value: action }));
  const action = uses.length > 1 && uses[0].item ? await choose(itemName(uses[0].item), offered) : uses[0].action;
  if (action) await review.retry(action);
}

/** @param {Review} review */
const solvedButtons = (review) =>
  button(t("compare-moves"), () => review.show({ view: "at", index: review.place?.index ?? 0 }), { class: "primary" });
