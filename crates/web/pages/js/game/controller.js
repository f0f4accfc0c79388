// A game that the engine keeps. A move is kept until the engine has answered it, and sent again by itself.

import { Unreachable, pause } from "../app/engine.js";
import { keepFor, recallFor } from "../app/memory.js";
import { t } from "../app/words.js";
import { Duel } from "../duel/controller.js";
import { Seal } from "./seal.js";

/** @import { Move } from "../duel/controller.js" */
/** @import { GameResponse, Side } from "../protocol.js" */

/** The milliseconds to wait for the answer to a move, at first and at most, and before sending it again. */
const [PATIENCE, MOST_PATIENCE, RETRY] = [4000, 30_000, 1000];

export class KeptGame {
  /** Why the pending move has not arrived yet. */
  trouble = "";
  /** On one phone, whose secret is being looked at. @type {Side | undefined} */
  peeked;

  /** @param {GameResponse} game @param {import("../app/router.js").Visit} visit */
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
    this.pending = recallFor("moves", this.name, /** @type {(Move & {step: number}) | undefined} */ (undefined));
    this.duel = new Duel(this, visit);
    if (this.pending?.step === game.step) this.#deliver(this.pending);
    else this.#setPending(undefined);
  }

  get table() {
    return this.game.table;
  }

  get theirSecret() {
    return this.game.their_secret;
  }

  get series() {
    return this.game.series;
  }

  get secrets() {
    return this.game.phone?.secrets;
  }

  /** @param {Side | undefined} side */
  peek(side) {
    this.peeked = side;
    this.visit.changed();
  }

  /** @param {Move} move */
  send(move) {
    if (this.pending && move.action !== "resign") return Promise.resolve();
    return this.#deliver({ ...move, step: this.game.step });
  }

  /** Naming the step makes it safe to send a move twice. @param {Move & {step: number}} move */
  async #deliver(move) {
    const { engine, signal, changed } = this.visit;
    this.#setPending(move);
    changed();
    for (let patience = PATIENCE; this.pending === move; patience = Math.min(2 * patience, MOST_PATIENCE)) {
      const request = /** @type {const} */ ({
        type: "act",
        id: this.game.id,
        step: move.step,
        action: move.action,
        side: move.side,
      });
      const answer = await engine.ask(request, patience).catch((/** @type {Error} */ error) => error);
      // The visitor who comes back finds the move, and asks again.
      if (signal.aborted || this.pending !== move) return;
      if (!(answer instanceof Unreachable)) return this.#conclude(answer);
      this.trouble = t("resending");
      changed();
      await pause(RETRY, signal);
    }
  }

  /** @param {GameResponse | Error} answer */
  #conclude(answer) {
    this.#setPending(undefined);
    if (!(answer instanceof Error)) {
      this.game = answer;
      this.seal.witness(answer);
    }
    this.duel.update();
    this.visit.changed();
    if (answer instanceof Error) throw answer;
    if (answer.stale) throw new Error(t("stale"));
  }

  /** @param {(Move & {step: number}) | undefined} move */
  #setPending(move) {
    this.pending = move;
    this.trouble = "";
    keepFor("moves", this.name, move ?? null);
  }
}
