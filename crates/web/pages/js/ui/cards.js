// Codes as cards, and clues as rows.

import { t } from "../app/words.js";
import { h, unseen } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { ClueView, Item } from "../protocol.js" */

/** A code as a screen reader should say it, a symbol at a time. @param {string} code */
export const spelt = (code) => [...code].join(" ");

/** @type {(symbol: Child, attributes?: Attributes) => HTMLElement} */
export const card = (symbol, attributes = {}) => h("span", { class: "card", ...attributes }, symbol);

/** @type {(label: string | (() => string), size: string, faces: HTMLElement[]) => HTMLElement} */
export function hand(label, size, faces) {
  faces.forEach((face, at) => face.style.setProperty("--at", String(at)));
  return h("span", { class: `cards ${size}`, role: "img", "aria-label": label, "--count": faces.length }, faces);
}

/** `marks` gives each card a look, such as `eat`. @type {(code: string, size?: string, marks?: string[]) => HTMLElement} */
export const cards = (code, size = "", marks = []) =>
  hand(
    spelt(code),
    size,
    [...code].map((symbol, at) => card(symbol, { "data-mark": marks[at] })),
  );

/** @type {(count: number, size?: string, marks?: string[]) => HTMLElement} */
export const backs = (count, size = "", marks = []) =>
  hand(
    t("hidden"),
    size,
    Array.from({ length: count }, (_, at) => card("?", { "data-face": "down", "data-mark": marks[at] })),
  );

/** HIGH or LOW, under a card. Where room is short, only its first letter shows. @param {() => string | null | undefined} kind */
export function classLabel(kind) {
  const word = () => kind()?.toUpperCase() ?? "";
  const rest = h("span", {}, () => word().slice(1));
  return h(
    "span",
    { "data-class": word },
    h("b", {}, () => word()[0], rest),
  );
}

/** One count of a reply. Where room is short, only the word's first letter shows. @type {(kind: "eat" | "bite", count: number) => HTMLElement} */
export function count(kind, count) {
  const [first, ...rest] = kind.toUpperCase();
  return h(
    "span",
    { class: `count ${kind}`, "data-zero": count === 0 },
    h("b", {}, count),
    unseen(" "),
    h("small", {}, first, h("span", {}, rest.join(""))),
    unseen(" "),
  );
}

/** @type {(counts: {eat?: number, bite?: number}) => HTMLElement} */
export const reply = ({ eat = 0, bite = 0 }) => h("span", { class: "reply" }, count("eat", eat), count("bite", bite));

/** @param {Item} item */
export const itemName = (item) => t(`item-${item}`);

/** What was asked and what was found, such as "7: second card". @param {ClueView} clue */
export const finding = ({ subject, finding }) => [subject, finding].filter(Boolean).join(": ");

/** @param {ClueView} clue */
export const clueParts = (clue) =>
  clue.item
    ? [h("span", { class: "clue" }, icon(clue.item), `${itemName(clue.item)} ${finding(clue)}`)]
    : [cards(clue.call ?? ""), reply(clue)];

/** @type {(clues: ClueView[]) => HTMLElement} */
export const clueList = (clues) => h("ol", { class: "rows" }, ...clues.map((clue) => h("li", {}, clueParts(clue))));
