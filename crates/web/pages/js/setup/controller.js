// A form over the settings. They are kept whenever the engine finds that they make a game.

import { keep } from "../app/memory.js";
import { recallSettings, seriesOf, termsOf } from "./settings.js";

/** @import { Settings } from "./settings.js" */

export class SettingsForm {
  /** Why the settings make no game. */
  fault = "";
  /** @type {Promise<unknown>} */
  #checking = Promise.resolve();

  /** @param {"settings" | "room-settings"} key @param {import("../app/router.js").Visit} visit */
  constructor(key, visit) {
    this.key = key;
    this.visit = visit;
    this.chosen = recallSettings(key);
  }

  /** @param {Partial<Settings>} change */
  change(change) {
    this.chosen = { ...this.chosen, ...change };
    this.visit.changed();
    this.#checking = this.#check(this.chosen);
  }

  /** @param {Settings} chosen */
  async #check(chosen) {
    const fault = await this.visit.engine.ask({ type: "check", ...termsOf(chosen) }).then(
      () => "",
      (error) => error.message,
    );
    if (chosen !== this.chosen) return;
    if (!fault) keep(this.key, chosen);
    this.fault = fault;
    this.visit.changed();
  }

  /** A named game brings its own rules, and items only if it has them. @param {import("../protocol.js").GameName} game */
  async pickGame(game) {
    const { rules, allows_items } = await this.visit.engine.ask({ type: "check", rules: { game } });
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
    const { id } = await this.visit.engine.createRoom({
      name,
      clock: this.chosen.clock || undefined,
      first_to: seriesOf(this.chosen),
      ...termsOf(this.chosen),
    });
    this.visit.goOn(`room/${id}`);
  }
}
