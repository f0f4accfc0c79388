// Codes as cards, and clues as rows.

import { h } from "../dom.js";
import { t } from "../text/index.js";

/** @type {Record<string, string>} */
const FACES = { "?": "back", " ": "blank" };

/** A `?` is face down and a space is an empty place. @type {(code: string, size?: string, marks?: string[]) => HTMLElement} */
export function cards(code, size = "", marks = []) {
  const label = code.includes("?") ? t("hidden") : [...code.trim()].join(" ") || t("empty");
  return h(
    "span",
    { class: `cards ${size}`, role: "img", "aria-label": label },
    [...code].map((digit, at) => h("span", { class: `card ${FACES[digit] ?? marks[at] ?? ""}` }, digit)),
  );
}

/** @type {(eat: number | string, bite: number | string) => HTMLElement} */
export const reply = (eat, bite) =>
  h(
    "span",
    { class: "reply", role: "img", "aria-label": `${eat} EAT ${bite} BITE` },
    h("span", { class: "eat" }, eat, h("small", {}, "E")),
    h("span", { class: "bite" }, bite, h("small", {}, "B")),
  );

/** @param {string} item */
export const itemTitle = (item) => (item === "highlow" ? "HIGH&LOW" : item.toUpperCase());

/** A reply such as `1-2`, or an item's answer, for a button. @param {string} answer */
export function answerLabel(answer) {
  const [, position, letter] = answer.match(/^(\d)=([LH])$/) ?? [];
  if (position) return `${t("position", position)}: ${t(`class_${letter}`)}`;
  return answer === "none" ? t("absent") : answer.replace(/^(\d)-(\d)$/, "$1E $2B");
}

/** @param {import("../types.js").Repair} repair */
export function repairLabel({ row, clue }) {
  const [question, answer] = clue.split("=");
  return t("repair", row, question.toUpperCase(), answerLabel(answer));
}

/** The digit named for a TARGET, or the position of a DOUBLE or a CHANGE. @param {import("../types.js").Clue} clue */
export function itemSubject({ item, text }) {
  const [, digit = ""] = text.match(/:(\d)/) ?? [];
  return digit && item !== "target" ? t("position", digit) : digit;
}

/** What an item showed. @param {import("../types.js").Clue} clue */
export const itemAnswer = ({ item, answer }) =>
  item === "target" && answer !== "none" ? t("position", answer) : answerLabel(answer);

/** @param {import("../types.js").Clue} clue */
export function clueText(clue) {
  if (!clue.item) return `${[...(clue.call ?? "")].join(" ")}, ${clue.eat} EAT ${clue.bite} BITE`;
  const asked = itemSubject(clue);
  return `${itemTitle(clue.item)} ${asked}${asked ? ": " : ""}${itemAnswer(clue)}`;
}

/** @param {import("../types.js").Clue} clue */
export const clueParts = (clue) =>
  clue.call ? [cards(clue.call), reply(clue.eat ?? 0, clue.bite ?? 0)] : [h("span", { class: "clue" }, clueText(clue))];

/** @param {number | null | undefined} count */
export const left = (count) =>
  count != null && h("span", { class: "left" }, h("span", { class: "unseen" }, t("remaining")), count);
