// The choices before a game: against the computer or alone, on one phone, or in a room.

import { keep } from "../app/memory.js";
import { t } from "../app/words.js";
import { face } from "../opponents/faces.js";
import { recallNames } from "../phone/controller.js";
import { nicknameForm } from "../room/nickname.js";
import { box, button, h, soft } from "../ui/dom.js";
import { segments } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { when } from "../ui/live.js";
import { SettingsForm } from "./controller.js";
import { boardFields, kitPicker, moreRules } from "./fields.js";
import { gameButton } from "./games.js";
import { LEVELS } from "./settings.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Visit } from "../app/router.js" */

/** @type {<K extends keyof Settings>(form: SettingsForm, legend: string, key: K, values: Settings[K][], label: (value: Settings[K]) => string) => HTMLElement} */
const field = (form, legend, key, values, label) =>
  segments(
    legend,
    values.map((value) => [value, label(value)]),
    () => form.chosen[key],
    (value) => form.change({ [key]: value }),
  );

/** @param {SettingsForm} form */
const gameField = (form) =>
  gameButton(
    () => form.chosen.rules,
    (game) => form.pickGame(game),
  );

/** What any two opponents agree on. `isKitAsked` says whether a kit that each picks is picked here. @type {(form: SettingsForm, isKitAsked: boolean) => Child[]} */
function duelFields(form, isKitAsked) {
  const kit = () =>
    kitPicker(
      t("pick-kit"),
      () => form.chosen.kit,
      (kit) => form.change({ kit }),
    );
  return [
    field(form, t("field-series"), "firstTo", [1, 2, 3], (count) =>
      count > 1 ? t("first-to", { count }) : t("one-game"),
    ),
    when(
      () => form.allowsItems || form.chosen.items !== "none",
      () => field(form, t("field-items"), "items", ["none", "same", "tv"], (items) => t(`items-${items}`)),
    ),
    when(() => form.chosen.items === "same" || (isKitAsked && form.chosen.items === "tv"), kit),
  ];
}

/** @type {(form: SettingsForm, ...more: Child[]) => HTMLElement} */
function rareFields(form, ...more) {
  const rules = () => form.chosen.rules;
  const setRules = (/** @type {Settings["rules"]} */ rules) => form.change({ rules });
  const isDuel = () => form.key !== "settings" || form.chosen.mode === "duel";
  const hasItems = () => isDuel() && form.chosen.items !== "none";
  return moreRules(
    rules,
    setRules,
    { isDuel, hasItems },
    boardFields(rules, () => form.colours, setRules),
    ...more,
  );
}

/** @param {SettingsForm} form */
const fault = (form) => h("p", { class: "fault", role: "alert" }, () => form.fault);

/** @type {(form: SettingsForm, path: () => string) => HTMLElement} */
const footer = (form, path) =>
  box(
    "narrow footer",
    fault(form),
    button(t("start"), () => form.start(path()), { class: "primary big" }),
  );

/** At `new/items` the form opens with items on, and at `new/LEVEL` with that level. @param {Visit} visit */
export async function gameSetup(visit) {
  const form = await SettingsForm.open("settings", visit);
  if (visit.path[0] === "items") {
    await form.pickGame("numeron");
    form.change({ mode: "duel", items: "same" });
  }
  const brought = visit.lasting("level", { level: LEVELS.find((level) => level === visit.path[0]) ?? null });
  if (brought.level) form.change({ level: brought.level });
  brought.level = null;
  const isDuel = () => form.chosen.mode === "duel";
  const opponent = () =>
    box(
      "stack",
      field(form, t("field-level"), "level", [null, ...LEVELS], (level) => t(`level-${level ?? "rising"}`)),
      box(
        "introduction",
        when(
          () => form.chosen.level,
          (level) => face(level),
        ),
        soft(() => t(`about-${form.chosen.level ?? "rising"}`)),
      ),
      ...duelFields(form, true),
    );
  const manners = () =>
    box(
      "stack",
      field(form, t("field-seat"), "seat", ["first", "second", "coin"], (seat) => t(`seat-${seat}`)),
      field(form, t("field-secret"), "secret", ["typed", "random", "head"], (secret) => t(`secret-${secret}`)),
    );
  return page(
    bar(t("level-and-rules")),
    box(
      "panel narrow",
      gameField(form),
      field(form, t("opponent"), "mode", ["duel", "solo"], (mode) => t(`against-${mode}`)),
      when(isDuel, opponent),
      rareFields(form, when(isDuel, manners)),
    ),
    footer(form, () => (isDuel() ? "start" : "solo")),
  );
}

/** @param {Visit} visit */
export async function phoneSetup(visit) {
  const form = await SettingsForm.open("room-settings", visit);
  const nameField = (/** @type {"me" | "them"} */ side, /** @type {number} */ number) => {
    const oninput = () => keep("phone-names", { ...recallNames(), [side]: input.value });
    /** @type {HTMLInputElement} */
    const input = h("input", { value: recallNames()[side], maxlength: 24, autocomplete: "off", oninput });
    return h("label", {}, t("player", { number }), input);
  };
  return page(
    bar(t("one-phone")),
    box(
      "panel narrow",
      gameField(form),
      box("row even nowrap", nameField("me", 1), nameField("them", 2)),
      ...duelFields(form, false),
      rareFields(form),
    ),
    footer(form, () => "hide"),
  );
}

/** @param {Visit} visit */
export async function roomSetup(visit) {
  const form = await SettingsForm.open("room-settings", visit);
  return page(
    bar(t("home-friend")),
    box(
      "panel narrow",
      gameField(form),
      field(form, t("field-clock"), "clock", [0, 30, 60, 180], (count) =>
        count ? t("seconds", { count }) : t("none"),
      ),
      ...duelFields(form, false),
      rareFields(form),
    ),
    box(
      "panel narrow footer",
      fault(form),
      nicknameForm(t("create-room"), (name) => form.createRoom(name)),
    ),
  );
}
