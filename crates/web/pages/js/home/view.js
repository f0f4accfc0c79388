// The first screen: one tap from a game.

import { recall } from "../app/memory.js";
import { t } from "../app/words.js";
import { recallSettings } from "../setup/settings.js";
import { card, hand } from "../ui/cards.js";
import { box, button, h, link } from "../ui/dom.js";
import { languageButton, openSettings } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";

/** @import { Overview } from "../protocol.js" */

/** The history has the rest. */
const MOST_IN_PROGRESS = 3;

/** @type {(name: Parameters<typeof icon>[0], address: string, title: string, about: string) => HTMLElement} */
const tile = (name, address, title, about) =>
  link([icon(name), box("grow", h("strong", {}, title), h("span", { class: "soft" }, about))], address, "tile");

/** @param {import("../app/router.js").Visit} visit */
export function home({ engine, preferences, changed }) {
  const settings = recallSettings();
  /** @type {Overview | undefined} */
  let overview;
  engine.ask({ type: "overview" }).then((answer) => ((overview = answer), changed()));

  const terms = () => {
    const level = settings.level ?? overview?.level;
    const parts = [level && t(`level-${level}`), t("digits", { count: settings.rules.digits })];
    return [...parts, settings.items !== "none" && t("with-items")].filter(Boolean).join(" · ");
  };
  const play = box(
    "play",
    link([h("strong", {}, t("play")), h("span", {}, terms)], "#/start", "primary"),
    link(icon("settings"), "#/new", "", { "aria-label": t("level-and-rules") }),
  );
  const room = engine.isServer && recall("room", "");
  const inProgress = each(
    () => overview?.in_progress.slice(0, MOST_IN_PROGRESS) ?? [],
    ({ id, level, rules, calls }) => {
      const about = [t(`level-${level}`), t("digits", { count: rules.digits }), t("call-count", { count: calls })];
      return tile("play", `#/game/${id}`, t("resume"), about.join(" · "));
    },
  );
  const entry = (/** @type {"friend" | "puzzle" | "lesson" | "advisor" | "explorer" | "history"} */ name) =>
    tile(name, `#/${name}`, t(`home-${name}`), t(`about-${name}`));
  const logo = hand("Numeron", "huge logo", [card("7"), card("?", { "data-face": "down" }), card("8")]);
  return box(
    "page home",
    box(
      "bar",
      h("h1", { class: "brand" }, "NUMERON"),
      languageButton(preferences),
      button(icon("more"), () => openSettings(preferences), { class: "icon", "aria-label": t("menu") }),
    ),
    box("hero", logo, h("p", {}, t("tagline"))),
    box(
      "ways",
      play,
      box("tiles", entry("puzzle"), engine.isServer && entry("friend")),
      box("stack going-on", room && tile("play", `#/room/${room}`, t("back-to-room"), t("level-friend")), inProgress),
    ),
    h(
      "nav",
      { "aria-label": t("learn") },
      h("h2", {}, t("learn")),
      box("tiles", entry("lesson"), entry("history"), entry("advisor"), entry("explorer")),
    ),
    when(
      () => !engine.isServer && Boolean(navigator.serviceWorker?.controller),
      () => h("p", { class: "soft ready" }, icon("check"), t("ready-offline")),
    ),
  );
}
