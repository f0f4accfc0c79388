// Hands a text or a link to the visitor's other apps and devices.

import { isLoopback, linkTo } from "../app/address.js";
import { t } from "../app/words.js";
import { openDialog } from "./dialogs.js";
import { box, button, h, svg } from "./dom.js";
import { when } from "./live.js";
import { notify } from "./notices.js";

/** @import { Visit } from "../app/router.js" */

/** The light squares that a scanner needs around a QR code. */
const MARGIN = 4;

const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** @param {string} text */
const toClipboard = async (text) => navigator.clipboard.writeText(text).then(() => notify(t("copied")));

/** A field that shows a text, and a button that copies it. @type {(label: string, text: string, rows: number) => [HTMLElement, HTMLElement]} */
function copyable(label, text, rows) {
  /** @type {HTMLTextAreaElement} */
  const field = h(
    "textarea",
    { readonly: true, rows, "aria-label": label, onfocus: () => field.select() },
    new Text(text),
  );
  // The clipboard is closed to pages on a plain home network, which can only copy a selection.
  const copySelection = () => (field.select(), notify(document.execCommand("copy") ? t("copied") : t("copy-by-hand")));
  return [
    field,
    button(t("copy"), () => toClipboard(text).catch(copySelection), { class: hasShareSheet() ? "" : "primary" }),
  ];
}

/** By the share sheet, or else the clipboard, or else by hand. @param {string} text */
export async function share(text) {
  const byHand = () =>
    void openDialog(t("share"), copyable(t("share"), text, Math.min(10, text.split("\n").length + 2)));
  const copy = () => toClipboard(text).catch(byHand);
  await (hasShareSheet()
    ? navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()))
    : copy());
}

/** The latest QR code, so that one which stays through several scenes does not blink. */
let latest = { address: "", lines: /** @type {string[]} */ ([]) };

/** @type {(visit: Visit, address: string) => HTMLElement} */
export function qrCode({ courier, changed }, address) {
  let lines = latest.address === address ? latest.lines : undefined;
  if (!lines)
    courier.ask({ type: "qr", text: address }).then((answer) => {
      latest = { address, lines: (lines = answer.lines) };
      changed();
    });
  const picture = (/** @type {string[]} */ lines) => {
    const size = lines.length + 2 * MARGIN;
    const runs = lines.flatMap((line, y) =>
      [...line.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
    );
    const attributes = { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": t("qr") };
    return svg("svg", attributes, svg("path", { d: runs.join("") }));
  };
  return h(
    "div",
    { class: "qr", hidden: () => lines?.length === 0 },
    when(() => lines, picture),
  );
}

/** Stands in place of a QR code that no phone could follow. */
export const loopbackAdvice = () =>
  box("stack", h("p", {}, t("loopback")), h("code", { class: "command" }, "numeron serve --lan"));

/** A link to a screen of these pages, to scan, copy or send. @type {(visit: Visit, label: string, path: string) => Node} */
export const linkPanel = (visit, label, path) =>
  when(
    () => linkTo(path),
    (address) => {
      const [field, copy] = copyable(label, address, 1);
      const send = hasShareSheet() && button(t("send-link"), () => share(address), { class: "primary" });
      const first = isLoopback(address) && visit.engine.isServer ? loopbackAdvice() : qrCode(visit, address);
      return box("stack", first, field, box("row even nowrap", copy, send));
    },
  );
