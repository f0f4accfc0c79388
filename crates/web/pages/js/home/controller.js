// What home shows: the chosen game, the daily secret, and what is in progress.

import { today } from "../app/dates.js";
import { keep, recall } from "../app/memory.js";
import { watchRooms } from "../room/list.js";
import { SettingsForm } from "../setup/controller.js";
import { gameOf } from "../setup/games.js";

/** @import { DailyResponse, GameName, Keypad, Overview } from "../protocol.js" */

export class Home {
  /** @type {Overview | undefined} */
  overview;
  /** @type {Keypad | undefined} */
  keypad;
  /** @type {(DailyResponse & {game: GameName}) | undefined} */
  daily;
  /** The game and the day that were last asked about. */
  #asked = "";

  /** Home is usable at once, and fills in when the engine has answered. @param {import("../app/router.js").Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.form = new SettingsForm("settings", visit);
    this.rooms = watchRooms(visit);
    this.#load();
    const ticker = setInterval(() => this.#load(), 1000);
    visit.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  get settings() {
    return this.form.chosen;
  }

  get game() {
    return gameOf(this.settings.rules);
  }

  /** Asks again at midnight, when another game is chosen, and when a move that was on its way has arrived. */
  async #load() {
    const { courier, changed, outbox } = this.visit;
    const [game, day] = [this.game, today()];
    const asked = [game, day, outbox.flights.size].join();
    if (asked === this.#asked) return;
    this.#asked = asked;
    const [overview, { keypad }, daily] = await Promise.all([
      courier.ask({ type: "overview", rules: this.settings.rules }),
      courier.ask({ type: "check", rules: { game } }),
      this.#dailyFor(game, day),
    ]);
    if (asked === this.#asked) Object.assign(this, { overview, keypad, daily });
    changed();
    // Each request judges a few more of the games behind the rank.
    if (overview.waiting && asked === this.#asked && !this.visit.signal.aborted) ((this.#asked = ""), this.#load());
  }

  /** The chosen game's daily secret, unless the player is only at another's, such as one from a link. @type {(game: GameName, today: string) => Promise<Home["daily"]>} */
  async #dailyFor(game, today) {
    const games = [...new Set([game, recall("daily-game", game)])];
    const ask = async (/** @type {GameName} */ game) => ({
      game,
      ...(await this.visit.courier.ask({ type: "daily", game, today })),
    });
    const dailies = await Promise.all(games.map(ask));
    return dailies.find((daily) => daily.streak || daily.today?.calls) ?? dailies[0];
  }

  /** @param {GameName} game */
  async pickGame(game) {
    keep("daily-game", null);
    [this.#asked, this.daily] = ["", undefined];
    await this.form.pickGame(game);
    await this.#load();
  }
}
