// The screen on which a player hides a secret, against the computer or in a room.

import { t } from "../app/words.js";
import { secretWord, withPegs } from "./cards.js";
import { box, button, h, soft } from "./dom.js";
import { draftCards, eraseKey, keys } from "./keypad.js";

/**
 * @param {object} hiding
 * @param {HTMLElement} hiding.heading
 * @param {import("./dom.js").Child} hiding.opponent
 * @param {string} hiding.summary The rules in a line.
 * @param {import("./draft.js").Draft} hiding.draft
 * @param {(secret?: string) => unknown} hiding.hide Without a secret, one is drawn.
 * @param {[string, string]} [hiding.labels] For the button, before a secret is typed and after.
 * @param {import("./dom.js").Child} [hiding.other] Another way to start.
 */
export function hidingView({
  heading,
  opponent,
  summary,
  draft,
  hide,
  labels = [t("pick-for-me"), t("hide-it")],
  other,
}) {
  const go = button(
    () => labels[draft.typed ? 1 : 0],
    () => hide(draft.typed || undefined),
    { class: "primary big grow", "data-key": "Enter", disabled: () => draft.typed !== "" && !draft.isFull },
  );
  return box(
    "hiding",
    heading,
    box("opponent", opponent),
    box(
      "choosing",
      h("h2", {}, t("hide-your-secret", secretWord(draft.keypad))),
      draftCards(draft, "huge"),
      soft(withPegs(draft.keypad, summary)),
      other,
    ),
    h("div", { class: "dock keypad", tabindex: -1 }, box("entry", go, eraseKey(draft)), keys(draft)),
  );
}
