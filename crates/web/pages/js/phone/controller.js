// Two players on one phone, before a game: each in turn takes the phone, picks a kit if there is one to pick, and hides a secret.

import { gameNumber } from "../app/address.js";
import { recall } from "../app/memory.js";
import { t } from "../app/words.js";
import { recallSettings, seriesOf, termsOf } from "../setup/settings.js";

/** @import { CheckResponse, GameResponse, Item, Side } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

/** @typedef {Record<Side, string>} Pair */

export const recallNames = () => recall("phone-names", { me: "", them: "" });

export class Handover {
  /** Who holds the phone, or is about to. @type {Side} */
  side = "me";
  /** @type {"cover" | "kit" | "secret"} */
  step = "cover";
  /** They are never stored before the game is. */
  #secrets = { me: "", them: "" };

  /**
   * @param {Visit} visit
   * @param {object} game
   * @param {Pair} game.names
   * @param {import("../protocol.js").Rules} game.rules
   * @param {CheckResponse} game.checked
   * @param {Record<Side, Item[]>} [game.kits] If each player picks one.
   * @param {(secrets: Pair) => Promise<GameResponse>} game.create
   */
  constructor(visit, game) {
    this.visit = visit;
    this.game = game;
  }

  /** The address is `hide` for a game by the settings, and `hide/NUMBER` for the one after that game. @param {Visit} visit */
  static async of(visit) {
    const { engine, path } = visit;
    if (path[0]) {
      const { id, phone, table } = await engine.ask({ type: "game", id: gameNumber(path[0]) });
      if (!phone) throw new Error(t("no-page"));
      const { rules } = table;
      const create = (/** @type {Pair} */ secrets) => engine.ask({ type: "rematch", id, secrets });
      return new Handover(visit, {
        names: phone.names,
        rules,
        checked: await engine.ask({ type: "check", rules }),
        create,
      });
    }
    const settings = recallSettings("room-settings");
    const { rules, kit, tv } = termsOf(settings);
    const typed = recallNames();
    const names = {
      me: typed.me.trim() || t("player", { number: 1 }),
      them: typed.them.trim() || t("player", { number: 2 }),
    };
    const kits = tv ? { me: settings.kit, them: settings.kit } : undefined;
    const create = (/** @type {Pair} */ secrets) =>
      engine.ask({
        type: "phone",
        rules,
        names,
        secrets,
        kit: kits?.me.join() ?? kit,
        their_kit: kits?.them.join() ?? kit,
        first_to: seriesOf(settings),
      });
    return new Handover(visit, { names, rules, kits, checked: await engine.ask({ type: "check", rules }), create });
  }

  /** @param {Handover["step"]} step */
  #show(step) {
    this.step = step;
    this.visit.changed();
  }

  uncover() {
    this.#show(this.game.kits ? "kit" : "secret");
  }

  /** @param {Item[]} kit */
  pick(kit) {
    if (this.game.kits) this.game.kits[this.side] = kit;
    this.visit.changed();
  }

  async declare() {
    await this.visit.engine.ask({
      type: "check",
      rules: this.game.rules,
      kit: this.game.kits?.[this.side].join(),
      tv: true,
    });
    this.#show("secret");
  }

  async draw() {
    return (await this.visit.engine.ask({ type: "check", rules: this.game.rules })).drawn;
  }

  /** @param {string} secret */
  async hide(secret) {
    this.#secrets[this.side] = secret;
    if (this.side === "them") return this.visit.goOn(`game/${(await this.game.create(this.#secrets)).id}`);
    this.side = "them";
    this.#show("cover");
  }
}
