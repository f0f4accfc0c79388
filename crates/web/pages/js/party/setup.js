// The host's choices before a party, and the parties that the host has made before.

import { keep, recall } from "../app/memory.js";
import { t } from "../app/words.js";
import { partyTile } from "../room/list.js";
import { SettingsForm } from "../setup/controller.js";
import { boardFields, moreRules } from "../setup/fields.js";
import { gameButton } from "../setup/games.js";
import { box, button, h, soft } from "../ui/dom.js";
import { segments, toggle } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { when } from "../ui/live.js";

/** @import { Level, PartyPlan, Rules } from "../protocol.js" */

const USUAL_SECONDS = 180;
/** @type {PartyPlan} */
const USUAL = { rounds: 3, seconds: USUAL_SECONDS, level: null, host_hides: false };
/** Above these, a level differs only in how it races an opponent. @type {(Level | null)[]} */
const LEVELS = [null, "beginner", "casual", "classic", "expert"];

/** @param {import("../app/router.js").Visit} visit */
export async function setupView(visit) {
  const [form, seats] = await Promise.all([SettingsForm.open("party-settings", visit), visit.engine.rooms()]);
  form.change({ items: "none" });
  const rules = () => form.chosen.rules;
  const setRules = (/** @type {Rules} */ rules) => form.change({ rules });
  const plan = () => recall("party-plan", USUAL);
  const change = (/** @type {Partial<PartyPlan>} */ part) => (
    keep("party-plan", { ...plan(), ...part }),
    visit.changed()
  );
  /** @type {<K extends keyof PartyPlan>(legend: string, key: K, values: PartyPlan[K][], label: (value: PartyPlan[K]) => string) => HTMLElement} */
  const field = (legend, key, values, label) =>
    segments(
      legend,
      values.map((value) => [value, label(value)]),
      () => plan()[key],
      (value) => change({ [key]: value }),
    );
  const isRace = () => plan().seconds !== null;
  const { ticket } = visit.lasting("party", { ticket: String(Math.random()) });
  const open = async () => {
    const { id } = await visit.courier.insist(() => visit.engine.createParty({ ...plan(), rules: rules(), ticket }));
    visit.goOn(`party/${id}`);
  };
  const own = seats.flatMap((seat) => ("party" in seat && seat.is_host ? partyTile(seat) : []));
  return page(
    bar(t("host-party")),
    box(
      "panel narrow",
      gameButton(rules, (game) => form.pickGame(game)),
      segments(
        t("party-way"),
        [
          [true, t("party-race")],
          [false, t("party-together")],
        ],
        isRace,
        (isRace) => change({ seconds: isRace ? (plan().seconds ?? USUAL_SECONDS) : null }),
      ),
      soft(() => (isRace() ? t("party-about-race") : t("party-about-together"))),
      field(t("party-rounds"), "rounds", [1, 2, 3, 5, 10], String),
      when(isRace, () =>
        field(t("party-time"), "seconds", [60, 120, 180, 300, 600], (seconds) =>
          t("party-minutes", { count: (seconds ?? 0) / 60 }),
        ),
      ),
      field(t("party-computer"), "level", LEVELS, (level) => (level ? t(`level-${level}`) : t("none"))),
      toggle(
        t("party-host-hides"),
        () => plan().host_hides,
        () => change({ host_hides: !plan().host_hides }),
      ),
      moreRules(
        rules,
        setRules,
        { isDuel: () => false, hasItems: () => false },
        boardFields(rules, () => form.colours, setRules),
      ),
    ),
    box(
      "narrow footer",
      h("p", { class: "fault", role: "alert" }, () => form.fault),
      button(t("party-open"), open, { class: "primary big" }),
    ),
    own.length > 0 && box("stack narrow", h("h2", {}, t("party-earlier")), own),
  );
}
