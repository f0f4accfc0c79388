// A button that acts while it is held, by a finger or a key.

import { h } from "./dom.js";

/** `change` hears when it is pressed and when it is let go. @type {(label: import("./dom.js").Child, change: (isHeld: boolean) => void, classes: string) => HTMLElement} */
export function holdButton(label, change, classes) {
  const isPress = (/** @type {Event} */ event) => event instanceof KeyboardEvent && [" ", "Enter"].includes(event.key);
  const release = () => change(false);
  return h(
    "button",
    {
      type: "button",
      class: `hold ${classes}`,
      onpointerdown: () => change(true),
      onkeydown: (event) => isPress(event) && change(true),
      oncontextmenu: (event) => event.preventDefault(),
      ...Object.fromEntries(
        ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"].map((name) => [`on${name}`, release]),
      ),
    },
    label,
  );
}
