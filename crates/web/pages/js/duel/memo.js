// The marks that a player makes on the keypad, for the whole secret or for one position.

import { keepFor, recallFor } from "../app/memory.js";

/** @import { Presence } from "../protocol.js" */

/** @type {Record<Presence, Presence>} */
const NEXT = { open: "out", out: "in", in: "open" };

export class Memo {
  /** Whether the keys mark, and do not type. */
  isOpen = false;
  /** The position that marks are about, from 1, or 0 for anywhere. */
  place = 0;
  /** By symbol, or by position and symbol as `2:7`. @type {Record<string, Presence>} */
  #marks = {};

  /** @param {string} game @param {import("../app/router.js").Visit} visit @param shelf Keeps puzzles from pushing out games. */
  constructor(game, { changed, signal }, shelf = "memos") {
    this.shelf = shelf;
    this.game = game;
    this.changed = changed;
    this.#reload();
    addEventListener("storage", () => (this.#reload(), changed()), { signal });
  }

  #reload() {
    this.#marks = recallFor(this.shelf, this.game, this.#marks);
  }

  /** @type {(symbol: string, place: number) => Presence} */
  mark(symbol, place) {
    return this.#marks[keyOf(symbol, place)] ?? "open";
  }

  /** Marks a symbol out, then in, then open again. Another tab's marks are read first, and so kept. @param {string} symbol */
  cycle(symbol) {
    this.#reload();
    this.#marks[keyOf(symbol, this.place)] = NEXT[this.mark(symbol, this.place)];
    keepFor(this.shelf, this.game, this.#marks);
    this.changed();
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.turnTo(0);
  }

  /** @param {number} place */
  turnTo(place) {
    this.place = place;
    this.changed();
  }
}

/** @type {(symbol: string, place: number) => string} */
const keyOf = (symbol, place) => (place ? `${place}:${symbol}` : symbol);
