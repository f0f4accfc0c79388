// What appears over a screen: notices, dialogs and news for a screen reader.

import { box, button, h } from "../dom.js";
import { t } from "../text/index.js";

/** Shows a notice, and returns what hides it. @type {(content: import("../dom.js").Leaf[], stays?: boolean) => () => void} */
export function notify([text, ...controls], stays = false) {
  const notice = box("row", h("span", { class: "grow" }, text), controls);
  // A modal dialog covers the page, so a notice goes inside it.
  const place = document.querySelector("dialog[open] [role=alert]") ?? document.getElementById("notice");
  place?.replaceChildren(notice);
  if (!stays) setTimeout(() => notice.remove(), 6000);
  return () => notice.remove();
}

/** @param {string} text */
export function announce(text) {
  document.getElementById("news")?.replaceChildren(text);
}

/** @type {(title: string, ...content: import("../dom.js").Child[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", {
    "aria-label": title,
    onclose: () => dialog.remove(),
    onclick: (event) => event.target === dialog && dialog.close(),
  });
  dialog.append(
    box(
      "panel",
      box(
        "row",
        h("h2", {}, title),
        button(t("close"), () => dialog.close(), { class: "quiet" }),
      ),
      h("div", { role: "alert" }),
      ...content,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Offers choices, and acts on the one taken. The result says whether one was.
 * @type {(title: string, choices: [string, () => unknown][]) => Promise<boolean>}
 */
export function choose(title, choices) {
  return new Promise((resolve) => {
    const buttons = choices.map(([label, act]) => button(label, () => (resolve(true), dialog.close(), act())));
    const dialog = openDialog(title, box("row choices", buttons));
    dialog.addEventListener("close", () => resolve(false));
  });
}
