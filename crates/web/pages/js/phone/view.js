// The screens on which two players hide their secrets on one phone.

import { t } from "../app/words.js";
import { kitPicker } from "../setup/fields.js";
import { backs } from "../ui/cards.js";
import { box, button, h, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { bar, page } from "../ui/frame.js";
import { hidingView } from "../ui/hiding.js";
import { each } from "../ui/live.js";
import { Handover } from "./controller.js";

/** @param {import("../app/router.js").Visit} visit */
export async function handover(visit) {
  const handover = await Handover.of(visit);
  const screen = each(
    () => [{ side: handover.side, step: handover.step }],
    ({ step }) => ({ cover, kit, secret })[step](handover),
  );
  return box("match", screen);
}

/** @param {Handover} handover */
function cover(handover) {
  const { names, checked } = handover.game;
  const [name, other] = handover.side === "me" ? [names.me, names.them] : [names.them, names.me];
  return box(
    "hiding",
    bar(t("one-phone")),
    box(
      "choosing",
      backs(checked.keypad, "huge"),
      h("h2", {}, t("hand-to", { name })),
      soft(t("look-away", { name: other })),
    ),
    box(
      "dock",
      button(t("i-am", { name }), () => handover.uncover(), { class: "primary big", "data-key": "Enter" }),
    ),
  );
}

/** @param {Handover} handover */
function kit(handover) {
  const { game, side } = handover;
  const picker = kitPicker(
    t("pick-kit"),
    () => game.kits?.[side] ?? [],
    (kit) => handover.pick(kit),
  );
  const declare = button(t("declare"), () => handover.declare(), { class: "primary big" });
  return page(bar(game.names[side]), box("panel narrow", picker), box("narrow footer", declare));
}

/** A drawn secret is shown before it is hidden, since its owner cannot see it later without a peek. @param {Handover} handover */
function secret(handover) {
  const { game, side, visit } = handover;
  const draft = new Draft(null, game.checked.keypad, visit);
  return hidingView({
    heading: bar(t("one-phone")),
    opponent: h("strong", {}, game.names[side]),
    summary: game.checked.summary,
    draft,
    labels: [t("pick-for-me-only"), t("hide-it-only")],
    hide: (secret) => (secret ? handover.hide(secret) : handover.draw().then((drawn) => draft.set(drawn))),
  });
}
