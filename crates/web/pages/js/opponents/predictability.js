// How predictable the player's secrets are, with the way to the opponent who uses that.

import { t } from "../app/words.js";
import { box, h, link } from "../ui/dom.js";
import { face } from "./faces.js";

/** @param {string} sentence */
export const predictability = (sentence) =>
  box(
    "panel",
    box(
      "introduction",
      face("rival", () => "glad"),
      h("h2", {}, t("predictable")),
    ),
    h("p", {}, sentence),
    link(t("play-level", { level: t("level-rival") }), "#/new/rival"),
  );
