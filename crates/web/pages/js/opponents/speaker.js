// The computer at the table: its face, and the line that it has just said.

import { box, h } from "../ui/dom.js";
import { when } from "../ui/live.js";
import { face } from "./faces.js";

/** With the switch off it keeps a straight face too. @type {(duel: import("../duel/controller.js").Duel, level: import("../protocol.js").Level) => HTMLElement} */
export function speaker(duel, level) {
  const quip = () => (duel.visit.preferences.on.banter ? duel.quip : undefined);
  return box(
    "speaker",
    face(level, () => quip()?.mood ?? "calm"),
    when(quip, ({ line }) => h("p", { class: "bubble" }, line)),
  );
}
