// The advisor, for a game across a table. Edits wait their turn, so none overwrites another.

import { Unreachable, pause } from "../app/engine.js";
import { keep, recall } from "../app/memory.js";
import { t } from "../app/words.js";
import { asRequest, recallSheet } from "./sheet.js";

/** @import { AdviseResponse, Rules, Side } from "../protocol.js" */
/** @import { Row, Sheet } from "./sheet.js" */

const MOST_UNDONE = 50;
const RETRY = 1500;

export class Advisor {
  sheet = recallSheet();
  /** The sheets before this one, the latest first. */
  earlier = recall("advisor-undo", /** @type {Sheet[]} */ ([]));
  /** Whose row is entered next. @type {Side} */
  side = "me";
  /** Why an edit has not arrived yet. */
  trouble = "";
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** @param {AdviseResponse} answer @param {import("../app/router.js").Visit} visit */
  constructor(answer, visit) {
    this.answer = answer;
    this.visit = visit;
    this.sheet.rows = rowsOf(answer);
  }

  /** @param {import("../app/router.js").Visit} visit */
  static async open(visit) {
    return new Advisor(await visit.engine.ask({ type: "advise", ...asRequest(recallSheet()) }), visit);
  }

  /**
   * Asks about a changed sheet, and keeps it once the engine has accepted it.
   * @param {(sheet: Sheet) => Partial<Sheet>} change
   * @param {{file?: string, call?: string, isUndo?: boolean}} options
   */
  edit(change, { isUndo, ...more } = {}) {
    const done = this.#latest.then(async () => {
      const next = { ...this.sheet, ...change(this.sheet) };
      this.answer = await this.#ask({ type: "advise", ...asRequest(next), ...more });
      const after = { ...next, rules: this.answer.rules, rows: rowsOf(this.answer) };
      if (isUndo) this.earlier = this.earlier.slice(1);
      else if (JSON.stringify(this.sheet.rows) !== JSON.stringify(after.rows))
        this.earlier = [this.sheet, ...this.earlier.slice(0, MOST_UNDONE)];
      this.sheet = after;
      keep("advisor", after);
      keep("advisor-undo", this.earlier);
    });
    this.#latest = done.catch(() => {}).then(this.visit.changed);
    return done;
  }

  /** Asks until there is an answer, so that a poor connection loses no row. @type {(request: Extract<import("../protocol.js").Request, {type: "advise"}>) => Promise<AdviseResponse>} */
  async #ask(request) {
    for (;;) {
      try {
        return await this.visit.engine.ask(request).finally(() => (this.trouble = ""));
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        this.trouble = t("resending");
        this.visit.changed();
        await pause(RETRY, this.visit.signal);
      }
    }
  }

  /** @param {Row} row */
  add(row) {
    return this.edit(({ rows }) => ({ rows: [...rows, row] }));
  }

  /** Puts other rows, or none, in the place of one. @type {(index: number, ...others: Row[]) => Promise<void>} */
  replace(index, ...others) {
    return this.edit(({ rows }) => ({ rows: [...rows.slice(0, index), ...others, ...rows.slice(index + 1)] }));
  }

  undo() {
    return this.edit(() => this.earlier[0] ?? {}, { isUndo: true });
  }

  /** Rows of one game mean nothing in another, and undo brings them back. @param {Rules} rules */
  setRules(rules) {
    const shape = (/** @type {Rules} */ { digits, symbols, repeats, game }) => [digits, symbols, repeats, game].join();
    return this.edit((sheet) => ({ rules, rows: shape(rules) === shape(sheet.rules) ? sheet.rows : [] }));
  }

  /** @param {import("../protocol.js").GameName} game */
  async pickGame(game) {
    const { rules } = await this.visit.engine.ask({ type: "check", rules: { game } });
    await this.edit(() => ({ rules, rows: [], kit: [], theirKit: [] }));
  }

  /** @param {Blob} file */
  async load(file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    await this.edit(() => ({ rows: [] }), {
      file: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    });
  }

  /** @param {Side} side */
  turnTo(side) {
    this.side = side;
    this.visit.changed();
  }
}

/** @param {AdviseResponse} answer */
const rowsOf = ({ rows }) => rows.map(({ side, text }) => ({ side, text }));
