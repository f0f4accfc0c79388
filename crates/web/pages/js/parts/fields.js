// The controls of the forms. Each edits one field of an object, and then calls `changed`.

import { box, button, h } from "../dom.js";
import { t } from "../text/index.js";
import { itemTitle } from "./cards.js";

const ITEMS = ["double", "highlow", "target", "slash", "shuffle", "change"];

/** @typedef {() => unknown} Changed */

/**
 * @template T
 * @template {keyof T & string} K
 * @param {T} target
 * @param {K} key Also names the field's label.
 * @param {[T[K], string][]} choices
 * @param {Changed} changed
 */
export const segments = (target, key, choices, changed) =>
  h(
    "fieldset",
    {},
    h("legend", {}, t(`field_${key}`)),
    box(
      "row even",
      choices.map(([value, label]) =>
        button(label, () => ((target[key] = value), changed()), {
          name: `${key}-${value}`,
          "aria-pressed": String(target[key] === value),
        }),
      ),
    ),
  );

/**
 * @template {string} K
 * @param {{[key in K]?: boolean}} target
 * @param {K} key
 * @param {Changed} changed
 */
const checkbox = (target, key, changed) =>
  h(
    "label",
    { class: "check" },
    h("input", {
      type: "checkbox",
      name: key,
      checked: target[key],
      onchange: () => ((target[key] = !target[key]), changed()),
    }),
    t(`field_${key}`),
  );

/** @type {(from: number, to: number) => [number, string][]} */
export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)]);

/** @type {(kit: string[], changed: Changed, legend?: string) => HTMLElement} */
export const kitPicker = (kit, changed, legend = "pickKit") =>
  h(
    "fieldset",
    {},
    h("legend", {}, t(legend)),
    ITEMS.map((item) => {
      const toggle = () => (kit.includes(item) ? kit.splice(kit.indexOf(item), 1) : kit.push(item), changed());
      return h(
        "label",
        { class: "check" },
        h("input", { type: "checkbox", name: `${legend}-${item}`, checked: kit.includes(item), onchange: toggle }),
        h(
          "span",
          { class: "grow" },
          h("strong", {}, itemTitle(item)),
          " ",
          h("span", { class: "soft" }, t(`item_${item}`)),
        ),
      );
    }),
  );

/** Stays open through a redraw. */
let showsMore = false;

/** @type {(rules: import("../types.js").Rules, changed: Changed, ...more: import("../dom.js").Child[]) => HTMLElement} */
export function moreRules(rules, changed, ...more) {
  const house = (rules.house ??= {});
  const details = h(
    "details",
    { open: showsMore, ontoggle: () => (showsMore = details.open) },
    h("summary", {}, t("moreRules")),
    box(
      "stack",
      ...more,
      segments(rules, "symbols", numbers(2, 10), changed),
      h(
        "div",
        {},
        checkbox(rules, "repeats", changed),
        checkbox(rules, "equalise", changed),
        checkbox(house, "any_kit", changed),
        checkbox(house, "item_costs_turn", changed),
        checkbox(house, "shuffle_must_move", changed),
      ),
    ),
  );
  return details;
}

/** @type {(label: string, value: string, submit: (text: string) => unknown, action: string, attributes?: import("../dom.js").Attributes) => HTMLElement} */
export function textForm(label, value, submit, action, attributes = {}) {
  const input = h("input", {
    value,
    name: label,
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    ...attributes,
  });
  return h(
    "form",
    { class: "stack", onsubmit: (event) => (event.preventDefault(), submit(input.value)) },
    h("label", {}, label, input),
    h("button", { class: "primary" }, action),
  );
}

/** @type {(label: string, megabytes: number, read: (file: File) => unknown) => HTMLElement} */
export function filePicker(label, megabytes, read) {
  const onchange = async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    for (const file of files) {
      if (file.size > 1_000_000 * megabytes) throw new Error(t("fileTooLarge", megabytes));
      await read(file);
    }
  };
  const input = h("input", { type: "file", multiple: true, onchange });
  return h("label", {}, label, input);
}
