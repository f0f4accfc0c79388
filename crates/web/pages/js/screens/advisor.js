// The advisor, for a game across a table.

import { ask } from "../api.js";
import { box, button, h, link, soft } from "../dom.js";
import { keep, recall } from "../memory.js";
import { details, verdict } from "../parts/advice.js";
import { answerLabel, clueParts, left, repairLabel } from "../parts/cards.js";
import { filePicker, kitPicker, moreRules, numbers, segments, textForm } from "../parts/fields.js";
import { itemButtons } from "../parts/item_rows.js";
import { keypad } from "../parts/keypad.js";
import { announce, choose, notify } from "../parts/notices.js";
import { t } from "../text/index.js";

/** @typedef {import("../types.js").Consultation} Consultation */
/** @typedef {{rules: import("../types.js").Rules, kit: string[], theirKit: string[], rows: string[]}} Sheet */

/** @returns {Sheet} */
export const sheet = () => ({
  rules: { digits: 3, symbols: 10, repeats: false },
  kit: [],
  theirKit: [],
  rows: [],
  ...recall("advisor", {}),
});

/** @param {Sheet} sheet */
export const asRequest = ({ rules, rows, kit, theirKit }) => ({
  rules,
  rows,
  kit: kit.join(),
  their_kit: theirKit.join() || null,
});

/** A file in hexadecimal. In WebAssembly the engine leaves Shift_JIS to the browser, which has the tables. @param {File} file */
async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isUnicode = bytes.includes(0) || !new TextDecoder().decode(bytes).includes("\ufffd");
  const known = isUnicode ? bytes : new TextEncoder().encode(new TextDecoder("shift_jis").decode(bytes));
  return Array.from(known, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const entry = { side: "me" };

/** @param {import("../types.js").Visit} visit */
export async function advisor({ show }) {
  /** Asks about a sheet, and keeps it once the engine has accepted it. @type {(next: Sheet, more?: object, isUndo?: boolean) => Promise<void>} */
  const consult = async (next, more = {}, isUndo = false) => {
    /** @type {Consultation} */
    const answer = await ask({ type: "advise", ...asRequest(next), ...more });
    const before = sheet();
    const after = { ...next, rules: answer.rules, rows: answer.rows.map(({ side, text }) => `${side}: ${text}`) };
    const earlier = recall("advisor-undo", /** @type {Sheet[]} */ ([]));
    if (isUndo || String(before.rows) !== String(after.rows))
      keep("advisor-undo", isUndo ? earlier.slice(1) : [before, ...earlier.slice(0, 50)]);
    keep("advisor", after);
    if (answer.notices.length) notify([answer.notices.join(" ")]);
    announce(answer.sentence);
    draw(answer);
  };

  const draw = (/** @type {Consultation} */ answer) => {
    const now = sheet();
    const [last] = recall("advisor-undo", /** @type {Sheet[]} */ ([]));
    const { advice } = answer;
    const replace = (/** @type {number} */ at, /** @type {string[]} */ ...rows) =>
      consult({ ...now, rows: [...now.rows.slice(0, at), ...rows, ...now.rows.slice(at + 1)] });
    const add = (/** @type {string} */ row, side = entry.side) => replace(now.rows.length, `${side}: ${row}`);
    const addItem = (/** @type {import("../types.js").ItemRow} */ { text, tells_opponent }) =>
      add(text, tells_opponent === (entry.side === "me") ? "them" : "me");
    const rows = answer.rows.map((row, at) => {
      /** @type {[string, () => unknown][]} */
      const edits = row.answers.map((other) => [
        answerLabel(other),
        () => replace(at, `${row.side}: ${row.question}=${other}`),
      ]);
      return h(
        "li",
        { class: row.side === advice.conflict_in && advice.conflict?.includes(row.number) && "faulty" },
        h("span", { class: "soft" }, `${t(row.side)} ${row.number}`),
        clueParts(row),
        left(row.remaining),
        button(t("edit"), () => choose(row.text, [...edits, [t("remove"), () => replace(at)]]), {
          class: "quiet",
          "aria-label": `${t("edit")} ${t(row.side)} ${row.number}`,
        }),
      );
    });
    const repairs = (advice.repairs ?? []).map((repair) => {
      const at = answer.rows.findIndex(({ side, number }) => side === advice.conflict_in && number === repair.row);
      return button(repairLabel(repair), () => replace(at, `${advice.conflict_in}: ${repair.clue}`));
    });
    const entered = async (/** @type {string} */ call) => {
      /** @type {[string, () => unknown][]} */
      const replies = answer.replies.map((reply) => [answerLabel(reply), () => add(`${call}=${reply}`)]);
      const isTaken = await choose(t("askReply", call), [...replies, [t("compare"), () => consult(now, { call })]]);
      if (!isTaken) throw new Error();
    };
    // Rows of one game mean nothing in another, and undo brings them back.
    const rulesChanged = () =>
      consult({
        ...now,
        rows: ["digits", "symbols", "repeats"].some(
          (key) => Reflect.get(now.rules, key) !== Reflect.get(answer.rules, key),
        )
          ? []
          : now.rows,
      });
    const load = async (/** @type {File} */ file) => consult({ ...now, rows: [] }, { file: await encoded(file) });
    const onRefusal = (/** @type {unknown} */ error) => (draw(answer), Promise.reject(error));

    show(
      t("advisor"),
      box(
        "row",
        h("h1", {}, t("advisor")),
        button(t("undo"), () => consult(last, {}, true), { class: "quiet", disabled: !last }),
        button(t("clear"), () => consult({ ...now, rows: [] }), { class: "quiet", disabled: !rows.length }),
      ),
      box(
        "columns",
        box(
          "stack",
          box(
            "panel",
            advice.conflict
              ? [
                  h("p", {}, answer.sentence),
                  soft(t(repairs.length ? "takeRepair" : "noRepair")),
                  box("row choices", repairs),
                ]
              : verdict(answer),
          ),
          segments(
            entry,
            "side",
            [
              ["me", t("myCall")],
              ["them", t("theirCall")],
            ],
            () => draw(answer),
          ),
          keypad(answer.rules, `advisor ${JSON.stringify(answer.rules)}`, t("enter"), entered),
          itemButtons(answer.item_rows, addItem),
        ),
        box(
          "stack",
          rows.length > 0 && box("panel", h("ol", { class: "rows roomy" }, rows)),
          !advice.conflict && !advice.over && box("panel", details(answer)),
          rows.length > 0 && !advice.conflict && link(t("review"), "#/review/advisor"),
          box(
            "panel",
            segments(now.rules, "digits", numbers(2, 6), () => rulesChanged().catch(onRefusal)),
            moreRules(
              now.rules,
              () => rulesChanged().catch(onRefusal),
              textForm(t("typeRow"), "", add, t("enter"), { placeholder: "012=1-0" }),
              filePicker(t("openLog"), 1, load),
              kitPicker(now.kit, () => consult(now).catch(onRefusal), "myKit"),
              kitPicker(now.theirKit, () => consult(now).catch(onRefusal), "theirKit"),
            ),
          ),
        ),
      ),
    );
  };
  await consult(sheet());
}
