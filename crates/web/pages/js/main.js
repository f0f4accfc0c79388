// The header, and the screen that the address names.

import { hasServer } from "./api.js";
import { box, button, h, link, redraw } from "./dom.js";
import { keep, recall } from "./memory.js";
import "./parts/keyboard.js";
import { closeDialogs, notify } from "./parts/notices.js";
import { advisor } from "./screens/advisor.js";
import { explorer } from "./screens/explorer.js";
import { game } from "./screens/game.js";
import { history } from "./screens/history.js";
import { home } from "./screens/home.js";
import { lesson } from "./screens/lesson.js";
import { puzzle } from "./screens/puzzle.js";
import { review } from "./screens/review.js";
import { room } from "./screens/room.js";
import { friendSetup, gameSetup } from "./screens/setup.js";
import { language, t } from "./text/index.js";

/** @type {Map<string, (visit: import("./types.js").Visit) => unknown>} */
const SCREENS = new Map(
  Object.entries({
    new: gameSetup,
    game,
    advisor,
    review,
    puzzle,
    history,
    explorer,
    lesson,
    ...(hasServer && { friend: friendSetup, room }),
  }),
);
const header = document.getElementsByTagName("header")[0];
const main = document.getElementsByTagName("main")[0];
let leaving = new AbortController();

function drawHeader() {
  const theme = recall("theme", "");
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  Object.assign(document.documentElement, { lang: language() }).dataset.theme = theme;
  const other = language() === "ja" ? "en" : "ja";
  redraw(
    header,
    h("a", { class: "brand", href: "#/" }, "NUMERON"),
    button(other === "ja" ? "日本語" : "English", () => (keep("language", other), route()), {
      class: "quiet",
      lang: other,
      name: "language",
    }),
    button(t(isDark ? "light" : "dark"), () => (keep("theme", isDark ? "light" : "dark"), drawHeader()), {
      class: "quiet",
      name: "theme",
    }),
  );
}

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [name, ...path] = location.hash.slice(2).split("/");
  /** @type {import("./types.js").Visit["show"]} */
  const show = (title, ...content) => {
    if (signal.aborted) return;
    document.title = title;
    redraw(main, ...content);
  };
  drawHeader();
  closeDialogs();
  try {
    await (SCREENS.get(name) ?? home)({ path, show, signal });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    show(message, box("panel narrow", h("h1", {}, message), button(t("again"), route), link(t("home"), "#/")));
  }
}

addEventListener("hashchange", () => route().then(() => (scrollTo(0, 0), main.focus({ preventScroll: true }))));
// Whatever a control asks for and is refused ends up here. An error without words only undoes the input.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.message) notify([event.reason.message]);
});
if (!hasServer) navigator.serviceWorker?.register("offline.js").catch(() => {});
route();
