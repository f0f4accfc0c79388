// Asks for a nickname, and remembers it.

import { keep, recall } from "../app/memory.js";
import { t } from "../app/words.js";
import { textForm } from "../ui/fields.js";

/** @type {(action: string, submit: (name: string) => unknown, attributes?: import("../ui/dom.js").Attributes) => HTMLElement} */
export function nicknameForm(action, submit, attributes = {}) {
  const oninput = (/** @type {Event} */ event) =>
    event.target instanceof HTMLInputElement && keep("nickname", event.target.value);
  return textForm(t("nickname"), action, submit, {
    value: recall("nickname", ""),
    maxlength: 24,
    oninput,
    ...attributes,
  });
}
