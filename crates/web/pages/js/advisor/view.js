// The advisor's screen.

import { t } from "../app/words.js";
import { digitsField, kitPicker, moreRules } from "../setup/fields.js";
import { gameButton, gameOf } from "../setup/games.js";
import { figures, verdict } from "../ui/advice.js";
import { clueParts, reply } from "../ui/cards.js";
import { choose } from "../ui/dialogs.js";
import { box, button, h, link, soft, unseen } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { filePicker, segments, textForm } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { keypad } from "../ui/keypad.js";
import { each, when } from "../ui/live.js";
import { troubleNotice } from "../ui/notices.js";
import { Advisor } from "./controller.js";
import { itemButtons } from "./items.js";

/** @import { AdviseResponse, Rules, Side } from "../protocol.js" */

/** @param {import("../app/router.js").Visit} visit */
export async function advisor(visit) {
  const advisor = await Advisor.open(visit);
  const answer = () => advisor.answer;
  const undo = button(icon("undo"), () => advisor.undo(), {
    class: "icon",
    "aria-label": t("undo"),
    disabled: () => !advisor.earlier.length,
  });
  const sides = segments(
    t("field-side"),
    /** @type {Side[]} */ (["me", "them"]).map((side) => [side, t(`call-by-${side}`)]),
    () => advisor.side,
    (side) => advisor.turnTo(side),
  );
  const pad = each(
    () => [answer().keypad],
    (keys) => {
      const draft = new Draft(`advisor ${JSON.stringify(keys)}`, keys, visit);
      return keypad(draft, t("enter"), (call) => askReply(advisor, draft, call));
    },
  );
  const headline = when(answer, (answer) =>
    answer.advice.conflict ? conflict(advisor, answer) : verdict(answer.keypad, answer),
  );
  const notices = soft(() => answer().notices.join(" "));
  const details = when(
    () => !answer().advice.conflict && !answer().advice.over && answer(),
    (answer) => box("panel", figures(answer.keypad, answer)),
  );
  return page(
    bar(t("home-advisor"), undo),
    box(
      "columns",
      box("stack", h("div", { class: "panel", role: "status" }, headline, notices), sides, pad, itemButtons(advisor)),
      box(
        "stack",
        when(
          () => answer().rows.length > 0,
          () => rowsPanel(advisor),
        ),
        details,
        options(advisor),
      ),
    ),
    troubleNotice(() => advisor.trouble),
  );
}

/** @type {(advisor: Advisor, draft: Draft, call: string) => Promise<void>} */
async function askReply(advisor, draft, call) {
  const { side } = advisor;
  const replies = advisor.answer.reply_options.map((option) => ({
    label: reply(advisor.answer.keypad, option),
    keys: `${option.eat}${option.bite}`,
    value: () => advisor.add({ side, call, reply: option.reply }),
  }));
  const compare = { label: t("compare"), style: "wide", value: () => advisor.edit(() => ({}), { call }) };
  const taken = await choose(t("ask-reply", { call }), [...replies, compare]);
  await (taken ? taken() : draft.set(call));
}

/** @type {(advisor: Advisor, answer: AdviseResponse) => HTMLElement} */
function conflict(advisor, { sentence, repair_options }) {
  const repairs = repair_options.map(({ index, row, caption }) =>
    button(caption, () => advisor.replace(index, row), { class: "wide" }),
  );
  return box(
    "stack",
    h("p", {}, sentence),
    soft(repairs.length ? t("take-repair") : t("no-repair")),
    box("choices", repairs),
  );
}

/** @param {Advisor} advisor */
function rowsPanel(advisor) {
  const rows = each(
    () => advisor.answer.rows,
    (row, index) => rowView(advisor, row, index),
  );
  const review = when(
    () => !advisor.answer.advice.conflict,
    () => link(t("review"), "#/review/advisor"),
  );
  const clear = button(t("clear"), () => advisor.edit(() => ({ rows: [] })));
  return box("panel", h("ol", { class: "rows roomy" }, rows), box("row even", review, clear));
}

/** @type {(advisor: Advisor, row: AdviseResponse["rows"][number], index: number) => HTMLElement} */
function rowView(advisor, row, index) {
  const { side, number, alternatives } = row;
  const name = `${t(`side-${side}`)} ${number}`;
  const edit = async () => {
    const others = alternatives.map((clue) => ({
      label: clue.call ? reply(advisor.answer.keypad, clue) : clue.finding,
      value: [{ side, text: clue.text }],
    }));
    const rows = await choose(
      name,
      [...others, { label: t("remove"), value: [], style: "wide grave" }],
      box("row", clueParts(advisor.answer.keypad, row)),
    );
    if (rows) await advisor.replace(index, ...rows);
  };
  const isFaulty = () => side === advisor.answer.advice.conflict_in && advisor.answer.advice.conflict?.includes(number);
  return h(
    "li",
    { "data-faulty": isFaulty },
    h("span", { class: "soft" }, name),
    clueParts(advisor.answer.keypad, row),
    h("span", { class: "soft grow left" }, unseen(t("remaining")), row.remaining),
    button(icon("pencil"), edit, { class: "icon", "aria-label": `${t("edit")} ${name}` }),
  );
}

/** @param {Advisor} advisor */
function options(advisor) {
  const rules = () => advisor.sheet.rules;
  const setRules = (/** @type {Rules} */ rules) => advisor.setRules(rules);
  const kit = (/** @type {string} */ legend, /** @type {"kit" | "theirKit"} */ key) =>
    kitPicker(
      legend,
      () => advisor.sheet[key],
      (kit) => advisor.edit(() => ({ [key]: kit })),
    );
  return box(
    "panel",
    gameButton(
      () => gameOf(rules()),
      (game) => advisor.pickGame(game),
    ),
    digitsField(rules, setRules),
    moreRules(
      rules,
      setRules,
      textForm(t("type-row"), t("enter"), (text) => advisor.add({ side: advisor.side, text }), {
        placeholder: "012=1-0",
      }),
      filePicker(t("open-log"), 1, (file) => advisor.load(file)),
      kit(t("my-kit"), "kit"),
      kit(t("their-kit"), "theirKit"),
    ),
  );
}
