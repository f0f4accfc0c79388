// The keypad. The one drawn last also takes the keyboard's digits, Backspace and Enter.

import { box, button, h, redraw } from "../dom.js";
import { keep, recall } from "../memory.js";
import { t } from "../text/index.js";
import { cards } from "./cards.js";

addEventListener("keydown", (event) => {
  const pad = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(".keypad")].pop();
  const target = event.target instanceof Element ? event.target : document.body;
  // Enter on a control presses that control, as everywhere.
  const isTaken = target.matches("input, select") || (event.key === "Enter" && target.matches("button, a, summary"));
  const key = pad?.querySelector(`[name="key-${CSS.escape(event.key.normalize("NFKC"))}"]`);
  if (
    isTaken ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    !(key instanceof HTMLElement) ||
    !(pad instanceof HTMLElement)
  )
    return;
  event.preventDefault();
  pad.focus({ preventScroll: true });
  key.click();
});

/**
 * @param {import("../types.js").Rules} rules
 * @param {string} name Keeps the draft through a redraw or a reload.
 * @param {string} label
 * @param {((code: string) => unknown) | null} submit Without it, a code can be prepared but not sent.
 */
export function keypad(rules, name, label, submit) {
  const pad = h("div", { class: "keypad", role: "group", "aria-label": t("keypad"), tabindex: -1 });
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
