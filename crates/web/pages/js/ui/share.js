// Hands a text or a link to the visitor's other apps.

import { t } from "../app/words.js";
import { openDialog } from "./dialogs.js";
import { h, soft } from "./dom.js";
import { notify } from "./notices.js";

/** A field that shows a text, ready to copy. @type {(label: string, text: string) => HTMLElement} */
export function copyField(label, text) {
  const rows = Math.min(10, text.split("\n").length + 2);
  /** @type {HTMLTextAreaElement} */
  const field = h("textarea", { readonly: true, rows, "aria-label": label, onfocus: () => field.select() }, text);
  return field;
}

/** Says so, if a link to this page would lead nowhere on another device. */
export const loopbackNote = () =>
  /^(localhost|127\.|\[::1\])/.test(location.hostname) && soft(t("loopback", { port: location.port }));

/** The share sheet and the clipboard are closed to pages on a plain home network. @param {string} text */
export async function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) return navigator.share({ text });
  try {
    await navigator.clipboard.writeText(text);
    notify(t("copied"));
  } catch {
    openDialog(t("share"), soft(t("copy-by-hand")), copyField(t("share"), text));
  }
}
