// A form over the settings. They are kept whenever the engine finds that they make a game.

import { keep } from "../app/memory.js";
import { recallSettings, seriesOf, termsOf } from "./settings.js";

/** @import { Settings } from "./settings.js" */

export class SettingsForm {
  /** Why the settings make no game. */
  fault = "";
  /** Whether the rules that were last accepted have items. */
  allowsItems = false;
  /** Their colours. @type {import("../protocol.js").Keypad["colours"]} */
  colours = null;
  /** @type {Promise<unknown>} */
  #checking = Promise.resolve();

  /** @param {"settings" | "room-settings" | "party-settings"} key @param {import("../app/router.js").Visit} visit */
  constructor(key, visit) {
    this.key = key;
    this.visit = visit;
    this.chosen = recallSettings(key);
    const follow = () => ((this.chosen = recallSettings(key)), visit.changed());
    addEventListener("storage", (event) => event.key?.endsWith(`:${key}`) && follow(), { signal: visit.signal });
  }

  /** @param {SettingsForm["key"]} key @param {import("../app/router.js").Visit} visit */
  static async open(key, visit) {
    const form = new SettingsForm(key, visit);
    form.#accept(await visit.engine.ask({ type: "check", rules: form.chosen.rules }));
    return form;
  }

  /** @param {Partial<Settings>} change */
  change(change) {
    this.chosen = { ...this.chosen, ...change };
    this.visit.changed();
    this.#checking = this.#check(this.chosen);
  }

  /** @param {Settings} chosen */
  async #check(chosen) {
    const checked = await this.visit.courier
      .ask({ type: "check", ...termsOf(chosen) })
      .catch((/** @type {Error} */ error) => error);
    if (chosen !== this.chosen) return;
    this.fault = checked instanceof Error ? checked.message : "";
    if (!(checked instanceof Error)) {
      keep(this.key, chosen);
      this.#accept(checked);
    }
    this.visit.changed();
  }

  /** @param {import("../protocol.js").CheckResponse} checked */
  #accept({ allows_items, keypad }) {
    [this.allowsItems, this.colours] = [allows_items, keypad.colours];
  }

  /** A named game brings its own rules, and items only if it has them. @param {import("../protocol.js").GameName} game */
  async pickGame(game) {
    const { rules, allows_items } = await this.visit.courier.ask({ type: "check", rules: { game } });
    this.change({ rules, items: allows_items ? this.chosen.items : "none" });
    await this.#checking;
  }

  /** Goes on to a screen, if the settings make a game. @param {string} path */
  async start(path) {
    if (this.fault) this.change({});
    await this.#checking;
    if (!this.fault) this.visit.goOn(path);
  }

  /** @param {string} name */
  async createRoom(name) {
    const { chosen, visit } = this;
    const { ticket } = visit.lasting("room", { ticket: String(Math.random()) });
    const terms = { name, ticket, clock: chosen.clock || undefined, first_to: seriesOf(chosen), ...termsOf(chosen) };
    const { id } = await visit.courier.insist(() => visit.engine.createRoom(terms));
    this.visit.goOn(`room/${id}`);
  }
}
