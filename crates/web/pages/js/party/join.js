// The way into a party: its short code, and a nickname.

import { t } from "../app/words.js";
import { nicknameForm } from "../room/nickname.js";
import { box, button, h, soft } from "../ui/dom.js";
import { textForm } from "../ui/fields.js";
import { bar, languageButton, page } from "../ui/frame.js";
import { each } from "../ui/live.js";

/** @param {import("../app/router.js").Visit} visit */
export function codeView(visit) {
  const find = async (/** @type {string} */ code) =>
    visit.goOn(`party/${(await visit.courier.insist(() => visit.engine.findParty(code))).id}`);
  const field = { class: "short-code", inputmode: "numeric", maxlength: 12, placeholder: "000 000" };
  return page(
    bar(t("join-party"), languageButton(visit.preferences)),
    box("panel narrow", textForm(t("party-code-on-screen"), t("party-next"), find, field)),
  );
}

/** @type {(party: import("./controller.js").Party, state: import("../protocol.js").PartyView) => HTMLElement} */
export function joinView(party, { summary, stage }) {
  const join = (/** @type {string | null} */ name) => party.send({ type: "join", name });
  const doors = {
    over: () => h("p", { role: "status" }, t("party-is-over")),
    closed: () => h("p", { role: "status" }, t("party-door-closed")),
    drawn: () =>
      box(
        "stack",
        soft(t("party-name-drawn")),
        button(t("join"), () => join(null), { class: "primary big" }),
      ),
    open: () => nicknameForm(t("join"), join),
  };
  /** @returns {keyof typeof doors} */
  const door = () =>
    stage === "podium" ? "over" : !party.state?.is_open ? "closed" : party.state.draws_names ? "drawn" : "open";
  return page(
    bar(t("party"), languageButton(party.visit.preferences)),
    box(
      "panel narrow",
      h("h2", {}, t("party-welcome")),
      soft(summary),
      each(
        () => [door()],
        (name) => doors[name](),
      ),
    ),
  );
}
