// The choices before a game, against the computer or a friend.

import { t } from "../app/words.js";
import { nicknameForm } from "../room/nickname.js";
import { box, button, h, soft } from "../ui/dom.js";
import { segments } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { when } from "../ui/live.js";
import { SettingsForm } from "./controller.js";
import { digitsField, kitPicker, moreRules } from "./fields.js";
import { LEVELS } from "./settings.js";

/** @import { Settings } from "./settings.js" */
/** @import { Visit } from "../app/router.js" */

/** @type {<K extends keyof Settings>(form: SettingsForm, key: K, values: Settings[K][], label: (value: Settings[K]) => string) => HTMLElement} */
const field = (form, key, values, label) =>
  segments(
    t(`field-${key}`),
    values.map((value) => [value, label(value)]),
    () => form.chosen[key],
    (value) => form.change({ [key]: value }),
  );

/** @type {(form: SettingsForm, picksKit: () => boolean, ...more: HTMLElement[]) => import("../ui/dom.js").Leaf[]} */
function ruleFields(form, picksKit, ...more) {
  const rules = () => form.chosen.rules;
  const setRules = (/** @type {Settings["rules"]} */ rules) => form.change({ rules });
  const kit = () =>
    kitPicker(
      t("pick-kit"),
      () => form.chosen.kit,
      (kit) => form.change({ kit }),
    );
  return [
    digitsField(rules, setRules),
    field(form, "items", ["none", "same", "tv"], (items) => t(`items-${items}`)),
    when(picksKit, kit),
    moreRules(rules, setRules, ...more),
  ];
}

/** @param {SettingsForm} form */
const fault = (form) => h("p", { class: "fault", role: "alert" }, () => form.fault);

/** At `new/items` the form opens with items on. @param {Visit} visit */
export function gameSetup(visit) {
  const form = new SettingsForm("settings", visit);
  if (visit.path[0] === "items" && form.chosen.items === "none") form.change({ items: "same" });
  return page(
    bar(t("level-and-rules")),
    box(
      "panel narrow",
      field(form, "level", [null, ...LEVELS], (level) => t(`level-${level ?? "rising"}`)),
      soft(() => t(`about-${form.chosen.level ?? "rising"}`)),
      field(form, "seat", ["first", "second", "coin"], (seat) => t(`seat-${seat}`)),
      ruleFields(
        form,
        () => form.chosen.items !== "none",
        field(form, "secret", ["typed", "random", "head"], (secret) => t(`secret-${secret}`)),
      ),
    ),
    box(
      "narrow footer",
      fault(form),
      button(t("start"), () => form.start(), { class: "primary big" }),
    ),
  );
}

/** @param {Visit} visit */
export function roomSetup(visit) {
  const form = new SettingsForm("room-settings", visit);
  return page(
    bar(t("home-friend")),
    box(
      "panel narrow",
      field(form, "clock", [0, 30, 60, 180], (count) => (count ? t("seconds", { count }) : t("none"))),
      ruleFields(form, () => form.chosen.items === "same"),
      fault(form),
      nicknameForm(t("create-room"), (name) => form.createRoom(name)),
    ),
  );
}
