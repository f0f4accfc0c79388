// What home shows: the chosen game, its daily secret, and the games in progress.

import { today } from "../app/dates.js";
import { SettingsForm } from "../setup/controller.js";
import { gameOf } from "../setup/games.js";

export class Home {
  /** @type {import("../protocol.js").Overview | undefined} */
  overview;
  /** @type {import("../protocol.js").Keypad | undefined} */
  keypad;

  /** Home is usable at once, and fills in when the engine has answered. @param {import("../app/router.js").Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.form = new SettingsForm("settings", visit);
    this.#load();
  }

  get settings() {
    return this.form.chosen;
  }

  get game() {
    return gameOf(this.settings.rules);
  }

  /** A game alone in which nothing was called is reached as it was begun. */
  get inProgress() {
    return this.overview?.in_progress.filter(({ mode, calls }) => calls > 0 || !["solo", "daily"].includes(mode)) ?? [];
  }

  async #load() {
    const { engine, changed } = this.visit;
    [this.overview, { keypad: this.keypad }] = await Promise.all([
      engine.ask({ type: "overview", game: this.game, today: today() }),
      engine.ask({ type: "check", rules: { game: this.game } }),
    ]);
    changed();
  }

  /** @param {import("../protocol.js").GameName} game */
  async pickGame(game) {
    await this.form.pickGame(game);
    await this.#load();
  }
}
