// The page checks the computer's seals itself, against the digests that it kept while they were closed.

import { keepFor, recallFor } from "../app/memory.js";
import { sha256 } from "./sha256.js";

/** @import { GameResponse } from "../protocol.js" */

export class Seal {
  /** @param {number} id */
  constructor(id) {
    this.name = String(id);
    this.kept = recallFor("digests", this.name, /** @type {string[]} */ ([]));
  }

  /** A new game may have the number of one that was deleted. @param {GameResponse} game */
  static begin({ id, digests }) {
    keepFor("digests", String(id), digests);
  }

  /** Keeps the digests that are new. One that was kept is never replaced. @param {GameResponse} game */
  witness({ digests, table }) {
    if (table.result || digests.length <= this.kept.length) return;
    this.kept = [...this.kept, ...digests.slice(this.kept.length)];
    keepFor("digests", this.name, this.kept);
  }

  /**
   * Whether the secrets that the computer has shown are the ones that it sealed. Where this browser did not
   * see the game begin, it can only say that they fit the digests which came with them.
   * @param {GameResponse} game
   * @returns {"matches" | "unwitnessed" | "broken"}
   */
  verdict({ seals, digests, their_secret }) {
    const promised = [...this.kept, ...digests.slice(this.kept.length)];
    const opened = seals.map(({ secret, salt }) => sha256(`${secret}:${salt}`));
    if (String(opened) !== String(promised) || seals.at(-1)?.secret !== their_secret) return "broken";
    return this.kept.length ? "matches" : "unwitnessed";
  }
}
