// After the end: the rank, the review's figures, and a lost guess that the player finishes off the record.

import { keepFor, recallFor } from "../app/memory.js";
import { untilJudged } from "../progress/judging.js";
import { inSteps, isWhole, reviewStep } from "../review/steps.js";
import { Draft } from "../ui/draft.js";

/** @import { BoardView, Movement, ReviewResponse } from "../protocol.js" */

/** @typedef {"result" | "boards" | "guessing"} Showing */

/** Whether the player has yet to turn up the opponent's secret of this game. @param {string} gameId */
export const isStillCovered = (gameId) => recallFor("covered", gameId, false);

export class Aftermath {
  /** @type {ReviewResponse | undefined} */
  review;
  /** What the game did to the rank. @type {Movement | undefined} */
  movement;
  /** The player's board with the calls made off the record. @type {BoardView | undefined} */
  proven;
  #guess;

  /** @param {import("./controller.js").Duel} duel @param {number | null} gameId The game in the player's history. */
  constructor(duel, gameId) {
    this.duel = duel;
    this.visit = duel.visit;
    this.draft = new Draft(`after ${duel.source.name}`, duel.table.keypad, duel.visit);
    this.memo = duel.memo;
    this.memo.isOpen = false;
    this.gameId = gameId;
    this.place = duel.visit.lasting(`after ${duel.source.name}`, { showing: /** @type {Showing} */ ("result") });
    this.#guess = recallFor("guesses", duel.source.name, { calls: /** @type {string[]} */ ([]), isDone: false });
    /** A game without a move has no review. */
    this.reviewId = duel.table.mine.rows.length + duel.table.theirs.rows.length > 0 ? gameId : null;
    this.#noteCover();
    if (this.place.showing === "guessing") this.guess();
    // The result stands without its figures, so a failure here is not worth a notice.
    const rank = () => this.visit.courier.ask({ type: "rank", id: Number(gameId) });
    if (this.reviewId && duel.source.isSeated)
      untilJudged(this.visit.signal, rank, (answer) => this.#rank(answer)).catch(() => {});
    const step = () => reviewStep(this.visit.courier, { id: Number(gameId) });
    if (this.reviewId) inSteps(this.visit.signal, step, (review) => this.#take(review)).catch(() => {});
  }

  /** @param {ReviewResponse} review */
  #take(review) {
    if (isWhole(review)) this.review = review;
    this.visit.changed();
  }

  /** @param {import("../protocol.js").RankResponse} answer */
  #rank({ waiting, movement }) {
    if (waiting) return;
    this.movement = movement;
    if (movement.promoted && this.isFresh) this.visit.sound.play("promotion");
    this.visit.changed();
  }

  /** Whether the player has just seen the game end. */
  get isFresh() {
    return this.duel.source.isSeated && this.duel.arrivedAt < this.duel.table.events.length;
  }

  /** Whether the opponent's secret may be shown. A loser sees it only when ready to. */
  get isOpen() {
    const { table, source } = this.duel;
    return !source.isSeated || source.isSolo || table.result !== "loss" || this.#guess.isDone;
  }

  /** A game alone that was given up earns no praise, however well it began. */
  get hasGivenUp() {
    return Boolean(this.duel.source.isSolo) && this.duel.table.result === "loss";
  }

  /** The review of the game then keeps it face down too. */
  #noteCover() {
    if (this.gameId) keepFor("covered", String(this.gameId), !this.isOpen || null);
  }

  /** @param {Showing} showing */
  show(showing) {
    this.place.showing = showing;
  }

  /** Goes on guessing, with one more call if given. @param {string[]} calls */
  async guess(...calls) {
    const { table, source } = this.duel;
    const all = [...this.#guess.calls, ...calls];
    const rows = table.mine.rows.map(({ text }) => text);
    const secret = source.theirSecret ?? "";
    this.proven = await this.visit.courier.ask({ type: "finish", rules: table.rules, rows, secret, calls: all });
    this.#keep({ calls: all, isDone: this.proven.rows.some(({ hit }) => hit) });
    if (this.#guess.isDone && calls.length) this.visit.sound.play("win");
    this.show("guessing");
  }

  /** The calls made off the record. */
  get extraCalls() {
    return this.#guess.calls.length;
  }

  reveal() {
    this.#keep({ ...this.#guess, isDone: true });
    this.show("result");
  }

  /** @param {{calls: string[], isDone: boolean}} guess */
  #keep(guess) {
    this.#guess = guess;
    keepFor("guesses", this.duel.source.name, guess);
    this.#noteCover();
  }
}
