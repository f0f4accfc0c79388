// How predictable the player's secrets are. It is not there while they may as well be random.

import { t } from "../app/words.js";
import { box, h, link } from "../ui/dom.js";
import { when } from "../ui/live.js";
import { phrasing } from "../ui/phrasing.js";
import { face } from "./faces.js";

/** The screen does not wait for it, and stands without it if it fails. @param {import("../app/router.js").Visit} visit */
export function predictability(visit) {
  /** @type {import("../protocol.js").Predictable | null} */
  let found = null;
  visit.engine.ask({ type: "predictability" }).then(
    (answer) => ((found = answer.found), visit.changed()),
    () => {},
  );
  return when(
    () => found,
    ({ sentence, keypad }) =>
      box(
        "panel",
        box(
          "introduction",
          face("rival", () => "glad"),
          h("h2", {}, t("predictable")),
        ),
        h("p", {}, phrasing(keypad)(sentence)),
        link(t("play-level", { level: t("level-rival") }), "#/new/rival", "quiet"),
      ),
  );
}
