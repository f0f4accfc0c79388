// A "crack the code" picture: its clues as they are entered or pasted, and their solution.

import { keep, recall } from "../app/memory.js";
import { Reasoning } from "../reasoning/controller.js";
import { standardRules } from "../setup/settings.js";

/** @import { ExplainResponse, Rules } from "../protocol.js" */
/** @import { Row } from "../advisor/sheet.js" */
/** @import { Visit } from "../app/router.js" */

/** @typedef {{rules: Rules, rows: Row[]}} Clues */

export class Lock {
  /** The steps, while they are being followed. @type {Reasoning | undefined} */
  reasoning;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** @param {ExplainResponse} answer @param {Visit} visit */
  constructor(answer, visit) {
    this.answer = answer;
    this.visit = visit;
  }

  /** @param {Visit} visit */
  static async open(visit) {
    const clues = recall("lock", /** @type {Clues} */ ({ rules: standardRules(), rows: [] }));
    return new Lock(await visit.engine.ask({ type: "explain", ...clues }), visit);
  }

  /** @returns {Clues} */
  get #clues() {
    return { rules: this.answer.rules, rows: this.answer.rows.map(({ text }) => text) };
  }

  /** Edits wait their turn, so none overwrites another. @param {(rows: Row[]) => Partial<Clues> & {text?: string}} change */
  edit(change) {
    const done = this.#latest.then(async () => {
      this.answer = await this.visit.engine.ask({ type: "explain", ...this.#clues, ...change(this.#clues.rows) });
      keep("lock", this.#clues);
      this.visit.changed();
    });
    this.#latest = done.catch(() => {});
    return done;
  }

  /** @param {boolean} isSolving */
  solve(isSolving) {
    this.reasoning = isSolving ? new Reasoning(this.answer, this.visit.changed) : undefined;
    this.visit.changed();
  }
}
