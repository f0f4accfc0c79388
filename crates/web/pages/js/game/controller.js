// A game that the engine keeps.

import { recallFor } from "../app/memory.js";
import { checkFresh } from "../app/outbox.js";
import { t } from "../app/words.js";
import { Duel } from "../duel/controller.js";
import { Seal } from "./seal.js";

/** @import { Move } from "../duel/controller.js" */
/** @import { Flight } from "../app/outbox.js" */
/** @import { Visit } from "../app/router.js" */
/** @import { GameResponse } from "../protocol.js" */

export class KeptGame {
  /** @type {Move | undefined} */
  pending;

  /** @param {GameResponse} game @param {Visit} visit */
  constructor(game, visit) {
    this.game = game;
    this.visit = visit;
    this.name = game.name;
    this.isSeated = !game.phone;
    this.isShared = Boolean(game.phone);
    this.isSolo = Boolean(game.solo);
    this.players = game.phone?.names ?? { me: t("you"), them: game.opponent };
    this.seal = new Seal(game.id);
    this.seal.witness(game);
    this.duel = new Duel(this, visit);
  }

  /** The game, with any move of it that is still on its way. @param {number} id @param {Visit} visit */
  static async open(id, visit) {
    const flight = visit.outbox.flights.get(id);
    const game = new KeptGame(await visit.engine.ask({ type: "game", id }), visit);
    // Release 0.1.0 kept a move without its game's number.
    const unsent = recallFor("moves", game.name, /** @type {Move | undefined} */ (undefined));
    if (flight && flight.move.step >= game.step) game.#await(flight);
    else if (unsent && !("id" in unsent)) game.send(unsent);
    return game;
  }

  get table() {
    return this.game.table;
  }

  get step() {
    return this.game.step;
  }

  get theirSecret() {
    return this.game.their_secret;
  }

  get level() {
    return this.game.level;
  }

  get quips() {
    return this.game.quips;
  }

  get series() {
    return this.game.series;
  }

  get secrets() {
    return this.game.phone?.secrets;
  }

  /** @param {Move} move */
  send(move) {
    return this.#await(this.visit.outbox.send(this.name, { ...move, id: this.game.id }));
  }

  /** @param {Flight} flight */
  async #await({ move, answer }) {
    this.pending = move;
    this.visit.changed();
    try {
      const game = await answer;
      // A resignation may have overtaken the move.
      if (game.step >= this.step) this.seal.witness((this.game = game));
      checkFresh(game);
    } finally {
      if (this.pending === move) this.pending = undefined;
      this.duel.update();
    }
  }
}
