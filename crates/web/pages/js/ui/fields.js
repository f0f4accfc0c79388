// The controls of forms. Each follows a value and reports a change.

import { t } from "../app/words.js";
import { box, button, h, once } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @template T
 * @param {string} legend
 * @param {[T, string][]} choices
 * @param {() => T} current
 * @param {(value: T) => unknown} pick
 */
export function segments(legend, choices, current, pick) {
  const buttons = choices.map(([value, label]) =>
    button(label, () => pick(value), { "aria-pressed": () => current() === value }),
  );
  return h("fieldset", {}, h("legend", {}, legend), box("segments", buttons));
}

/** @type {(label: Child, isOn: () => boolean | undefined, flip: () => unknown) => HTMLElement} */
export const toggle = (label, isOn, flip) =>
  h(
    "label",
    { class: "toggle" },
    h("span", { class: "grow" }, label),
    h("input", { type: "checkbox", role: "switch", checked: isOn, onchange: flip }),
  );

/** @type {(from: number, to: number) => [number, string][]} */
export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)]);

/** @type {(label: string, action: string, submit: (text: string) => unknown, attributes?: Attributes) => HTMLElement} */
export function textForm(label, action, submit, attributes = {}) {
  const input = h("input", { required: true, autocomplete: "off", autocapitalize: "off", ...attributes });
  const send = h("button", { class: "primary" }, action);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return once(send, () => submit(input.value));
  };
  return h("form", { class: "stack", onsubmit }, h("label", {}, label, input), send);
}

/** @type {(label: string, megabytes: number, read: (file: File) => unknown) => HTMLElement} */
export function filePicker(label, megabytes, read) {
  const onchange = async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    for (const file of files) {
      if (file.size > 1_000_000 * megabytes) throw new Error(t("file-too-large", { megabytes }));
      await read(file);
    }
  };
  const input = h("input", { type: "file", class: "unseen", multiple: true, onchange });
  return h("label", { class: "button" }, label, input);
}
