// The keypad.

import { box, button, h, redraw } from "../dom.js";
import { keep, recall } from "../memory.js";
import { t } from "../text/index.js";
import { cards } from "./cards.js";

/**
 * @param {import("../types.js").Rules} rules
 * @param {string} name Keeps the draft through a redraw or a reload.
 * @param {string} label
 * @param {((code: string) => unknown) | null} submit If it throws, the code comes back. Without it, a
 *   code can be prepared but not sent.
 */
export function keypad(rules, name, label, submit) {
  const pad = h("div", { class: "keypad", role: "group", "aria-label": t("keypad"), tabindex: -1 });
  pad.style.setProperty("--columns", String(rules.symbols > 6 ? Math.ceil(rules.symbols / 2) : rules.symbols));
  const draft = recall("draft", { name, typed: "" });
  const draw = (/** @type {string} */ typed) => {
    const type = (/** @type {string} */ next) => (keep("draft", { name, typed: next }), draw(next));
    const isFull = typed.length === rules.digits;
    const send = async () => {
      type("");
      try {
        await submit?.(typed);
      } catch (error) {
        type(typed);
        throw error;
      }
    };
    const keys = Array.from({ length: rules.symbols }, (_, digit) => String(digit)).map((digit) =>
      button(digit, () => type(typed + digit), {
        class: "key",
        name: `key-${digit}`,
        disabled: isFull || (!rules.repeats && typed.includes(digit)),
      }),
    );
    redraw(
      pad,
      box(
        "row",
        cards(typed.padEnd(rules.digits), rules.digits > 4 ? "long" : "large"),
        button("⌫", () => type(typed.slice(0, -1)), {
          name: "key-Backspace",
          "aria-label": t("erase"),
          disabled: !typed,
        }),
        button(label, send, { class: "primary", name: "key-Enter", disabled: !isFull || !submit }),
      ),
      keys,
    );
    if (isFull && document.activeElement === pad)
      pad.querySelector("button.primary")?.scrollIntoView({ block: "nearest" });
  };
  draw(draft.name === name ? draft.typed.slice(0, rules.digits) : "");
  return pad;
}
