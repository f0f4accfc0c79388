// The choices before a game, against the computer or a friend.

import { ask, create } from "../api.js";
import { box, button, h, soft } from "../dom.js";
import { keep, recall } from "../memory.js";
import { kitPicker, moreRules, numbers, segments, textForm } from "../parts/fields.js";
import { keypad } from "../parts/keypad.js";
import { t } from "../text/index.js";

const LEVELS = ["beginner", "casual", "classic", "expert", "master"];
const DEFAULTS = {
  level: "classic",
  seat: "first",
  secret: "random",
  items: "none",
  kit: ["double", "highlow", "shuffle"],
  clock: 0,
  /** @type {import("../types.js").Rules} */
  rules: { digits: 3, symbols: 10, repeats: false },
};

/** @typedef {typeof DEFAULTS} Settings */

export const settings = () => ({ ...structuredClone(DEFAULTS), ...recall("settings", {}) });

/** @type {(prefix: string, values: string[]) => [string, string][]} */
const labelled = (prefix, values) => values.map((value) => [value, t(`${prefix}_${value}`)]);

/** @param {Settings} chosen */
const terms = ({ rules, items, kit }) => ({ rules, kit: items === "none" ? "" : kit.join(), tv: items === "tv" });

/** @type {(chosen: Settings, typed?: string) => Promise<void>} */
export async function startGame(chosen, typed) {
  if (chosen.secret === "typed" && !typed) return void (location.hash = "#/new");
  const seat = chosen.seat === "coin" ? null : chosen.seat;
  const secret = chosen.secret === "head" ? "head" : typed;
  await create("game", { type: "new", level: chosen.level, seat, secret, ...terms(chosen) });
}

/** @type {(chosen: Settings, changed: () => void, picksKit: boolean) => import("../dom.js").Leaf[]} */
const ruleFields = (chosen, changed, picksKit) => [
  segments(chosen.rules, "digits", numbers(2, 6), changed),
  segments(chosen, "items", labelled("items", ["none", "same", "tv"]), changed),
  picksKit && kitPicker(chosen.kit, changed),
  moreRules(chosen.rules, changed),
];

/**
 * Draws a form over the settings. They are kept whenever the engine finds that they make a game.
 * @param {import("../types.js").Visit} visit
 * @param {string} title
 * @param {(chosen: Settings, changed: () => void) => import("../dom.js").Leaf[]} fields
 */
function settingsForm({ show }, title, fields) {
  const chosen = settings();
  const fault = h("p", { class: "fault", role: "alert" });
  const draw = () => show(title, box("panel narrow", h("h1", {}, title), fields(chosen, changed), fault));
  const changed = () => {
    const asked = structuredClone(chosen);
    draw();
    ask({ type: "check", ...terms(asked) }).then(
      () => (keep("settings", asked), fault.replaceChildren()),
      (error) => fault.replaceChildren(error.message),
    );
  };
  draw();
}

/** @param {import("../types.js").Visit} visit */
export function gameSetup(visit) {
  settingsForm(visit, t("newGame"), (chosen, changed) => [
    segments(chosen, "level", labelled("level", LEVELS), changed),
    soft(t(`levelAbout_${chosen.level}`)),
    segments(chosen, "seat", labelled("seat", ["first", "second", "coin"]), changed),
    segments(chosen, "secret", labelled("secret", ["random", "typed", "head"]), changed),
    ...ruleFields(chosen, changed, chosen.items !== "none"),
    chosen.secret === "typed"
      ? keypad(chosen.rules, `secret ${JSON.stringify(chosen.rules)}`, t("start"), (code) => startGame(chosen, code))
      : button(t("start"), () => startGame(chosen), { class: "primary big" }),
  ]);
}

/** @param {import("../types.js").Visit} visit */
export function friendSetup(visit) {
  /** @type {[number, string][]} */
  const clocks = [0, 30, 60, 180].map((seconds) => [seconds, seconds ? t("seconds", seconds) : t("items_none")]);
  settingsForm(visit, t("friend"), (chosen, changed) => [
    segments(chosen, "clock", clocks, changed),
    ...ruleFields(chosen, changed, chosen.items === "same"),
    nicknameForm((name) => create("room", { name, clock: chosen.clock || null, ...terms(chosen) }), t("createRoom")),
  ]);
}

/** @type {(submit: (name: string) => unknown, action: string) => HTMLElement} */
export function nicknameForm(submit, action) {
  const oninput = (/** @type {Event} */ event) =>
    event.target instanceof HTMLInputElement && keep("nickname", event.target.value);
  return textForm(t("nickname"), recall("nickname", ""), submit, action, { maxlength: 24, oninput });
}
