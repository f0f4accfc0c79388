// Everybody on the big screen, each as a lane that fills with calls. However many they are, they fit.

import { t } from "../app/words.js";
import { choose } from "../ui/dialogs.js";
import { button, h, unseen } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { computerName, nameOf } from "./parts.js";

/** @import { Lane } from "../protocol.js" */
/** @import { Party } from "./controller.js" */

/** The calls that fill a lane. */
const LENGTH = 10;
/** The degrees between two players' colours. At this angle no two near each other are alike. */
const GOLDEN_ANGLE = 137.5;

/** `shape` is how many times as many rows as columns look right. @type {(party: Party, shape: number) => HTMLElement} */
export function lanesView(party, shape) {
  /** Each state's lanes by their numbers. @type {WeakMap<object, Map<number, Lane>>} */
  const indexes = new WeakMap();
  const byNumber = () => {
    const screen = party.state?.screen ?? { lanes: [], computer: null };
    const all = screen.computer ? [screen.computer, ...screen.lanes] : screen.lanes;
    const index = indexes.get(screen) ?? new Map(all.map((lane) => [lane.number, lane]));
    indexes.set(screen, index);
    return index;
  };
  const laneView = (/** @type {Lane} */ first) => {
    const lane = () => byNumber().get(first.number) ?? first;
    const level = first.number === 0 && party.state?.plan.level;
    const parts = [
      h("span", { class: "who" }, level ? computerName(level) : nameOf(first.name)),
      h(
        "b",
        {},
        when(
          () => lane().hit,
          () => h("span", {}, icon("check"), unseen(t("party-has-found"))),
        ),
        () => lane().calls || "",
      ),
      h("i", { "--filled": () => Math.min(1, lane().calls / LENGTH) }),
    ];
    const look = { class: "lane", "data-hit": () => lane().hit, "--hue": (GOLDEN_ANGLE * first.number) % 360 };
    return level ? h("div", look, parts) : button(parts, () => void offerForPlayer(party, lane()), look);
  };
  const columns = () => Math.max(1, Math.round(Math.sqrt(byNumber().size / shape)));
  const size = { "--columns": columns, "--rows": () => Math.max(4, Math.ceil(byNumber().size / columns())) };
  const lanes = each(
    () => [...byNumber().values()],
    laneView,
    ({ number, name }) => `${number} ${name}`,
  );
  return h("div", { class: "lanes" }, h("div", size, lanes));
}

/** @type {(party: Party, lane: Lane) => Promise<void>} */
async function offerForPlayer(party, { number, name }) {
  /** @type {import("../ui/dialogs.js").Choice<"rename" | "remove">[]} */
  const choices = [
    { label: t("party-rename"), value: "rename", style: "wide" },
    { label: t("party-remove"), value: "remove", style: "wide grave" },
  ];
  const type = await choose(t("party-player"), choices, h("p", { class: "own-name" }, nameOf(name)));
  if (type) await party.send({ type, player: number });
}
