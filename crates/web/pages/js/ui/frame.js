// What surrounds a screen: the bar with the way back, the title and the settings.

import { LANGUAGE, t } from "../app/words.js";
import { openDialog } from "./dialogs.js";
import { box, button, h, link } from "./dom.js";
import { toggle } from "./fields.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { Preferences, Switch } from "../app/preferences.js" */

/** @type {(title: Child, tool?: Child, back?: string) => HTMLElement} */
export const bar = (title, tool, back = "#/") =>
  box(
    "bar",
    link(icon("back"), back, "icon", { "aria-label": back === "#/" ? t("home") : t("back") }),
    h("h1", {}, title),
    box("tools", tool),
  );

/** A screen that scrolls. @type {(heading: HTMLElement, ...content: Child[]) => HTMLElement} */
export const page = (heading, ...content) => box("page", heading, ...content);

/** @type {(name: Parameters<typeof icon>[0], address: string | (() => string), title: string, about: Child, attributes?: import("./dom.js").Attributes) => HTMLElement} */
export const tile = (name, address, title, about, attributes) =>
  link(
    [icon(name), box("grow", h("strong", {}, title), h("span", { class: "soft" }, about))],
    address,
    "tile",
    attributes,
  );

/** A screen with nothing but a message. @type {(message: string, mayRetry: boolean, ...ways: Child[]) => HTMLElement} */
export const messageScreen = (message, mayRetry, ...ways) =>
  page(
    bar("Numeron"),
    box(
      "panel narrow",
      h("h2", {}, message),
      mayRetry && button(t("again"), () => location.reload(), { class: "primary" }),
      ...ways,
      link(t("home"), "#/"),
    ),
  );

/** @param {Preferences} preferences */
export function languageButton(preferences) {
  const [lang, name] = LANGUAGE === "ja" ? ["en", "English"] : ["ja", "日本語"];
  return button(name, () => preferences.toggleLanguage(), { class: "quiet", lang });
}

/** @param {() => unknown} open */
export const menuButton = (open) => button(icon("more"), () => void open(), { class: "icon", "aria-label": t("menu") });

/** The switches, after what a screen adds. Of those for play, it has only the ones that `apply`. @type {(preferences: Preferences, apply: Switch[], ...first: Child[]) => HTMLDialogElement} */
export function openSettings(preferences, apply, ...first) {
  const helps = apply.filter((name) => name !== "covered" && name !== "banter");
  const switchFor = (/** @type {Switch} */ name) =>
    toggle(
      t(`switch-${name}`),
      () => preferences.on[name],
      () => preferences.toggle(name),
    );
  const darkness = toggle(
    t("dark"),
    () => preferences.isDark,
    () => preferences.toggleTheme(),
  );
  return openDialog(
    t("menu"),
    ...first,
    helps.length > 0 && h("fieldset", {}, h("legend", {}, t("help")), helps.map(switchFor)),
    h("fieldset", {}, h("legend", {}, t("look-and-sound")), [
      apply.includes("covered") && switchFor("covered"),
      apply.includes("banter") && switchFor("banter"),
      switchFor("paced"),
      switchFor("sound"),
      "vibrate" in navigator && switchFor("vibration"),
      darkness,
    ]),
    languageButton(preferences),
  );
}
