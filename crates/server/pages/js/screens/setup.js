// The choices before a game, against the computer or a friend.

import { ask } from "../api.js";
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
  /** @type {import("../types.js").Game} */
  const { id } = await ask({ type: "new", level: chosen.level, seat, secret, ...terms(chosen) });
  location.hash = `#/game/${id}`;
}

/** @type {(chosen: Settings, changed: () => void, picksKit: boolean) => import("../dom.js").Leaf[]} */
const ruleFields = (chosen, changed, picksKit) => [
  segments(chosen.rules, "digits", numbers(2, 6), changed),
  segments(chosen, "items", labelled("items", ["none", "same", "tv"]), changed),
  picksKit && kitPicker(chosen.kit, changed),
  moreRules(chosen.rules, changed),
];

/** @param {import("../types.js").Visit} visit */
export function gameSetup(visit) {
  const chosen = settings();
  const changed = () => (keep("settings", chosen), gameSetup(visit));
  visit.show(
    t("newGame"),
    box(
      "panel narrow",
      h("h1", {}, t("newGame")),
      segments(chosen, "level", labelled("level", LEVELS), changed),
      soft(t(`levelAbout_${chosen.level}`)),
      segments(chosen, "seat", labelled("seat", ["first", "second", "coin"]), changed),
      segments(chosen, "secret", labelled("secret", ["random", "typed", "head"]), changed),
      ruleFields(chosen, changed, chosen.items !== "none"),
      chosen.secret === "typed"
        ? keypad(chosen.rules, `secret ${JSON.stringify(chosen.rules)}`, t("start"), (code) => startGame(chosen, code))
        : button(t("start"), () => startGame(chosen), { class: "primary big" }),
    ),
  );
}

/** @param {import("../types.js").Visit} visit */
export function friendSetup(visit) {
  const chosen = settings();
  const changed = () => (keep("settings", chosen), friendSetup(visit));
  const create = async (/** @type {string} */ name) => {
    /** @type {{id: string}} */
    const { id } = await ask({ name, clock: chosen.clock || null, ...terms(chosen) }, "api/rooms");
    location.hash = `#/room/${id}`;
  };
  visit.show(
    t("friend"),
    box(
      "panel narrow",
      h("h1", {}, t("friend")),
      segments(
        chosen,
        "clock",
        [0, 30, 60, 180].map((seconds) => [seconds, seconds ? t("seconds", seconds) : t("items_none")]),
        changed,
      ),
      ruleFields(chosen, changed, chosen.items === "same"),
      nicknameForm(create, t("createRoom")),
    ),
  );
}

/** @type {(submit: (name: string) => unknown, action: string) => HTMLElement} */
export function nicknameForm(submit, action) {
  const oninput = (/** @type {Event} */ event) =>
    event.target instanceof HTMLInputElement && keep("nickname", event.target.value);
  return textForm(t("nickname"), recall("nickname", ""), submit, action, { maxlength: 24, oninput });
}
