// The switches for help, sound and pace, the theme and the language.

import { keep, recall } from "./memory.js";
import { LANGUAGE } from "./words.js";

const DEFAULTS = {
  counts: true,
  marks: true,
  hints: true,
  covered: false,
  banter: true,
  paced: true,
  sound: true,
  vibration: true,
};

/** @typedef {keyof typeof DEFAULTS} Switch */

export class Preferences {
  #systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  #theme = recall("theme", "");
  /** @type {typeof DEFAULTS} */
  on = { ...DEFAULTS, ...recall("switches", {}) };

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    document.documentElement.lang = LANGUAGE;
    this.#systemIsDark.addEventListener("change", () => this.#applyTheme());
    this.#applyTheme();
  }

  get isDark() {
    return this.#theme ? this.#theme === "dark" : this.#systemIsDark.matches;
  }

  /** Whether events are played one at a time. */
  get isPaced() {
    return this.on.paced && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @param {Switch} name */
  toggle(name) {
    this.on[name] = !this.on[name];
    keep("switches", this.on);
    this.#applyTheme();
  }

  toggleTheme() {
    this.#theme = this.isDark ? "light" : "dark";
    keep("theme", this.#theme);
    this.#applyTheme();
  }

  /** Everything on a screen survives a reload, which brings the other language's words. */
  toggleLanguage() {
    keep("language", LANGUAGE === "ja" ? "en" : "ja");
    location.reload();
  }

  #applyTheme() {
    Object.assign(document.documentElement.dataset, { theme: this.isDark ? "dark" : "light", paced: this.on.paced });
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", this.isDark ? "#1b2050" : "#fffaf0");
    this.changed();
  }
}
