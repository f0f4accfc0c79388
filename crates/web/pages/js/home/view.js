// The first screen, one tap from a game, and the ways to play with someone.

import { t } from "../app/words.js";
import { badge, meter } from "../progress/badge.js";
import { roomTile, watchRooms } from "../room/list.js";
import { gameButton, gameTitle } from "../setup/games.js";
import { card, hand } from "../ui/cards.js";
import { box, h, link } from "../ui/dom.js";
import { bar, languageButton, menuButton, openSettings, page, tile } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { backupOffer } from "./backup_offer.js";
import { Home } from "./controller.js";

/** @import { GameSummary, Keypad } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

/** The screen for playing with someone has them all. */
const MOST_ROOMS = 3;

/** @param {"tips" | "progress" | "advisor" | "history"} name */
const entry = (name) => tile(name, `#/${name}`, t(`home-${name}`), t(`about-${name}`));

/** @param {Visit} visit */
export function home(visit) {
  const { engine, preferences } = visit;
  const home = new Home(visit);
  const play = box(
    "play",
    link(
      [h("strong", {}, t("play")), h("span", {}, () => terms(home))],
      () => (home.settings.mode === "solo" ? "#/solo" : "#/start"),
      "primary",
    ),
    link(icon("settings"), "#/new", "", { "aria-label": t("level-and-rules") }),
  );
  const goingOn = [
    each(
      () => home.rooms().slice(0, MOST_ROOMS),
      roomTile,
      (room) => JSON.stringify(room),
    ),
    when(
      () => home.rooms().length > MOST_ROOMS && home.rooms().length,
      (count) => link(t("all-rooms", { count }), "#/together", "quiet"),
    ),
  ];
  const games = gameButton(
    () => home.settings.rules,
    (game) => home.pickGame(game),
  );
  return box(
    "page home",
    box(
      "bar",
      h("h1", { class: "brand" }, "NUMERON"),
      languageButton(preferences),
      menuButton(() => openSettings(preferences, ["counts", "marks", "hints", "covered", "banter"])),
    ),
    box(
      "hero",
      box(
        "emblem",
        when(() => home.keypad, logo),
      ),
      each(
        () => [home.overview?.waiting ? null : (home.overview?.rank ?? null)],
        (rank) => (rank ? rankLine(rank) : h("p", {}, t("tagline"))),
      ),
      games,
    ),
    box(
      "ways",
      play,
      box(
        "tiles",
        tile(
          "daily",
          () => `#/daily/${home.daily?.game ?? home.game}`,
          t("home-daily"),
          () => dailyLine(home),
        ),
        tile("friend", "#/together", t("together"), t("about-together")),
      ),
      box(
        "stack going-on",
        when(() => home.overview?.in_progress, resumeTile),
        goingOn,
      ),
      backupOffer(home),
    ),
    h(
      "nav",
      { "aria-label": t("learn") },
      h("h2", {}, t("learn")),
      box(
        "tiles",
        tile("lesson", "#/lesson", t("home-lesson"), () =>
          home.game === "numeron" ? t("about-lesson") : t("lesson-game"),
        ),
        entry("tips"),
        entry("progress"),
        entry("history"),
        tile("puzzle", "#/course", t("home-course"), t("about-course")),
        entry("advisor"),
      ),
    ),
    when(
      () => !engine.isServer && Boolean(navigator.serviceWorker?.controller),
      () => h("p", { class: "soft ready" }, icon("check"), t("ready-offline")),
    ),
  );
}

/** @param {Keypad} keypad */
function logo(keypad) {
  const faces = [keypad.symbols.at(-3), null, keypad.symbols.at(-2)].map((symbol) => card(keypad, () => symbol));
  return hand(keypad, "Numeron", "huge logo", faces);
}

/** @param {import("../protocol.js").Rank} rank */
const rankLine = (rank) => h("p", { class: "home-rank" }, badge(rank), meter(rank.percent));

/** What Play starts. @param {Home} home */
function terms({ settings: { mode, level, rules, items, firstTo }, overview }) {
  const opponent = level ?? overview?.level;
  const parts =
    mode === "solo"
      ? [t("mode-solo"), gameTitle(rules)]
      : [
          opponent && t(`level-${opponent}`),
          gameTitle(rules),
          items !== "none" && t("with-items"),
          firstTo > 1 && t("first-to", { count: firstTo }),
        ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Home} home */
function dailyLine(home) {
  const { today, streak = 0, game = home.game } = home.daily ?? {};
  const open = streak ? t("keep-streak", { count: streak }) : t("about-daily");
  const line =
    today?.result === "win" ? `✓ ${t("streak", { count: streak })}` : today?.result ? t("daily-tomorrow") : open;
  return game === home.game ? line : `${line} · ${t(`game-${game}`)}`;
}

/** @param {GameSummary} game */
function resumeTile({ id, mode, level, rules, calls, series }) {
  const about = [
    level ? t(`level-${level}`) : t(`mode-${mode}`),
    gameTitle(rules),
    series ? `${series.me}–${series.them}` : t("call-count", { count: calls }),
  ];
  return tile("play", `#/game/${id}`, t("resume"), about.join(" · "));
}

/** @param {Visit} visit */
export const together = (visit) =>
  page(
    bar(t("together")),
    box(
      "stack narrow roomy-tiles",
      tile("phone", "#/phone", t("one-phone"), t("about-one-phone")),
      visit.engine.isServer && tile("friend", "#/friend", t("home-friend"), t("about-friend")),
      visit.engine.isServer && tile("party", "#/host", t("host-party"), t("about-host-party")),
      visit.engine.isServer && tile("play", "#/join", t("join-party"), t("about-join-party")),
      tile("link", "#/challenge", t("challenge"), t("about-challenge")),
    ),
    box(
      "stack narrow going-on",
      each(watchRooms(visit), roomTile, (room) => JSON.stringify(room)),
    ),
  );
