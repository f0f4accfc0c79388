// Shows the screen that the address names.

import { start } from "../game/start_view.js";
import { game } from "../game/view.js";
import { home, together } from "../home/view.js";
import { phraseTextBy } from "../ui/dom.js";
import { messageScreen } from "../ui/frame.js";
import { closeDialogs } from "../ui/dialogs.js";
import { phrasing } from "../ui/phrasing.js";
import { checkBuild, takeUpdate } from "./build.js";
import { Courier } from "./courier.js";
import { Unreachable } from "./engine.js";
import { Entry, followSheets, watchBack } from "./trail.js";
import { t } from "./words.js";

/**
 * What all screens share. A controller calls `changed` to have the views read it again.
 * @typedef {object} App
 * @property {import("./engine.js").Engine} engine
 * @property {import("./preferences.js").Preferences} preferences
 * @property {import("./sound.js").Sound} sound
 * @property {import("./outbox.js").Outbox} outbox
 * @property {Map<unknown, string>} troubles Why each request that is being sent again has not arrived.
 * @property {() => void} changed
 */

/**
 * One stay on a screen.
 * @typedef {object} Stay
 * @property {string[]} path The parts of its address.
 * @property {AbortSignal} signal Fires when it is left.
 * @property {Courier} courier Asks until then.
 * @property {Entry["lasting"]} lasting
 * @property {(keypad?: import("../protocol.js").Keypad, names?: string[]) => void} speakOf Names the game that its text is about.
 * @property {(path: string) => void} goOn Puts another screen in its place, unless the visitor has gone elsewhere.
 * @property {() => boolean} [stays] Follows an address of the screen's own, and says whether it was one.
 */
/** @typedef {App & Stay} Visit */

/** @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Screen */

const partyScreens = async () => (await import("../party/view.js")).partyScreens();

/** What a first game does not need loads when it is asked for. @type {Record<string, () => Promise<Screen>>} */
const SCREENS = {
  "": async () => home,
  start: async () => start,
  game: async () => game,
  new: async () => (await import("../setup/view.js")).gameSetup,
  solo: async () => (await import("../solo/screens.js")).solo,
  daily: async () => (await import("../solo/screens.js")).daily,
  c: async () => (await import("../solo/screens.js")).challenged,
  challenge: async () => (await import("../solo/challenge.js")).challenge,
  together: async () => together,
  phone: async () => (await import("../setup/view.js")).phoneSetup,
  hide: async () => (await import("../phone/view.js")).handover,
  friend: async () => (await import("../setup/view.js")).roomSetup,
  room: async () => (await import("../room/view.js")).room,
  host: async () => (await partyScreens()).host,
  join: async () => (await partyScreens()).join,
  party: async () => (await partyScreens()).party,
  advisor: async () => (await import("../advisor/view.js")).advisor,
  review: async () => (await import("../review/view.js")).review,
  progress: async () => (await import("../progress/view.js")).progress,
  tips: async () => (await import("../tips/view.js")).tips,
  course: async () => (await import("../course/view.js")).course,
  puzzle: async () => (await import("../puzzle/daily.js")).puzzle,
  lock: async () => (await import("../lock/view.js")).lock,
  locks: async () => (await import("../lock/sheet.js")).locks,
  history: async () => (await import("../history/view.js")).history,
  explorer: async () => (await import("../explorer/view.js")).explorer,
  lesson: async () => (await import("../lesson/view.js")).lesson,
};

/** The milliseconds after which a screen that is not ready says so. */
const SLOW = 2000;

export class Router {
  #leaving = new AbortController();
  /** @type {Visit | undefined} */
  #visit;
  #main = document.getElementsByTagName("main")[0];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  start() {
    // A screen is drawn too late for the browser to restore its place, so that is done here.
    history.scrollRestoration = "manual";
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a"))
        history.replaceState({ ...history.state, top: scrollY }, "");
    });
    addEventListener("hashchange", () => (this.#visit?.stays?.() ? closeDialogs() : this.#route()));
    watchBack();
    this.#route();
  }

  async #route() {
    this.#leaving.abort();
    this.#visit = undefined;
    const { signal } = (this.#leaving = new AbortController());
    closeDialogs();
    document.getElementById("notice")?.replaceChildren();
    // The screen that was left stays until the next is ready, and must not act meanwhile.
    this.#main.inert = true;
    const slow = setTimeout(() => signal.aborted || this.#show(messageScreen(t("loading"), true)), SLOW);
    const screen = await this.#open(signal).catch((error) =>
      messageScreen(error.message, error instanceof Unreachable),
    );
    clearTimeout(slow);
    if (!signal.aborted) this.#show(screen);
  }

  /** @param {HTMLElement} screen */
  #show(screen) {
    this.#main.replaceChildren(screen);
    this.#main.inert = false;
    this.#main.focus({ preventScroll: true });
    scrollTo(0, history.state?.top ?? 0);
    document.title = screen.querySelector("h1")?.textContent ?? "Numeron";
    this.app.changed();
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    // Chat apps add a query of their own to a link.
    const [name, ...path] = location.hash.slice(2).split("?")[0].split("/");
    if (!Object.hasOwn(SCREENS, name)) throw new Error(t("no-page"));
    if (["friend", "room", "host", "join", "party"].includes(name) && !this.app.engine.isServer)
      throw new Error(t("needs-server"));
    await Promise.all([takeUpdate(), followSheets()]);
    // The screen may load scripts of its own, which must be of this build.
    checkBuild().then(this.app.changed);
    const screen = await SCREENS[name]().catch(() => Promise.reject(new Unreachable()));
    signal.throwIfAborted();
    const entry = new Entry(this.app.changed);
    phraseTextBy(phrasing());
    return screen(
      (this.#visit = {
        ...this.app,
        path,
        signal,
        courier: new Courier(this.app, signal),
        lasting: (scope, initial) => entry.lasting(scope, initial),
        speakOf: (keypad, names) => signal.aborted || phraseTextBy(phrasing(keypad, names)),
        goOn: async (next) => {
          if (signal.aborted) return;
          closeDialogs();
          await followSheets();
          entry.forget();
          if (!signal.aborted) location.replace(`#/${next}`);
        },
      }),
    );
  }
}
