// Enters what an item showed in a real game: the item, what was asked, and the answer.

import { box, button } from "../dom.js";
import { t } from "../text/index.js";
import { itemAnswer, itemSubject, itemTitle } from "./cards.js";
import { choose } from "./notices.js";

/** @typedef {import("../types.js").ItemRow} ItemRow */

/** @type {(rows: ItemRow[], key: (row: ItemRow) => string) => [string, ItemRow[]][]} */
const grouped = (rows, key) =>
  [...new Set(rows.map(key))].map((name) => [name, rows.filter((row) => key(row) === name)]);

/** @type {(rows: ItemRow[], add: (row: ItemRow) => unknown) => HTMLElement | false} */
export function itemButtons(rows, add) {
  const label = (/** @type {ItemRow} */ row) =>
    row.item === "change" ? t(`class_${row.answer}`) : itemAnswer(row) || t("use");
  const pickAnswer = (/** @type {string} */ title, /** @type {ItemRow[]} */ answers) =>
    choose(
      title,
      answers.map((row) => [label(row), () => add(row)]),
    );
  const buttons = grouped(rows, (row) => row.item ?? "").map(([item, uses]) => {
    const subjects = grouped(uses, itemSubject);
    const pickSubject = () =>
      choose(
        t(`item_${item}`),
        subjects.map(([name, answers]) => [name, () => pickAnswer(`${itemTitle(item)} ${name}`, answers)]),
      );
    return button(itemTitle(item), () => (subjects.length > 1 ? pickSubject() : pickAnswer(t(`item_${item}`), uses)));
  });
  return buttons.length > 0 && box("row even items", buttons);
}
