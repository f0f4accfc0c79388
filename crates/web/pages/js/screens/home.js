// The first screen: one tap from a game.

import { ask, hasServer } from "../api.js";
import { box, button, h, link, soft } from "../dom.js";
import { recall } from "../memory.js";
import { cards } from "../parts/cards.js";
import { t } from "../text/index.js";
import { settings, startGame } from "./setup.js";

/** @param {import("../types.js").Visit} visit */
export async function home({ show }) {
  const entries = [...(hasServer ? ["friend"] : []), "lesson", "advisor", "puzzle", "explorer", "history"];
  const { level, rules } = settings();
  const resume = h("div", { class: "row even" }, link(t("changeSettings"), "#/new"));
  const room = hasServer && recall("room", "");
  if (room) resume.prepend(link(t("backToRoom"), `#/room/${room}`));
  show(
    "Numeron",
    box(
      "stack hero narrow centred",
      cards("7?8", "huge"),
      h("h1", {}, t("tagline")),
      button(t("play"), () => startGame(settings()), { class: "primary big" }),
      soft(t("playing", t(`level_${level}`), rules.digits)),
      resume,
    ),
    h(
      "nav",
      { class: "menu" },
      entries.map((name) =>
        h(
          "a",
          { class: "panel", href: `#/${name}` },
          h("strong", {}, t(name)),
          h("span", { class: "soft" }, t(`${name}About`)),
        ),
      ),
    ),
  );
  /** @type {import("../types.js").History} */
  const { games } = await ask({ type: "history" });
  if (games[0]?.level && !games[0].result) resume.prepend(link(t("resume"), `#/game/${games[0].id}`));
}
