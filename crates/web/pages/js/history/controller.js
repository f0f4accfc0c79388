// The games that are kept, and their way in and out as files.

import { t } from "../app/words.js";

/** @import { HistoryResponse } from "../protocol.js" */

const PAGE = 30;
/** The records in one request. */
const BATCH = 200;

export class History {
  listed = PAGE;

  /** @param {HistoryResponse} answer @param {import("../app/router.js").Visit} visit */
  constructor(answer, visit) {
    this.answer = answer;
    this.visit = visit;
  }

  /** @param {import("../app/router.js").Visit} visit */
  static async open(visit) {
    return new History(await visit.engine.ask({ type: "history" }), visit);
  }

  async reload() {
    this.answer = await this.visit.engine.ask({ type: "history" });
    this.visit.changed();
  }

  showMore() {
    this.listed += 4 * PAGE;
    this.visit.changed();
  }

  /** One game, or all, as a file. @type {(id: number | undefined, form: "record" | "log") => Promise<File>} */
  async export(id, form) {
    const forms = await this.visit.engine.ask({ type: "export", id });
    return new File(
      [forms[form] ?? ""],
      id ? `numeron-${id}.${form === "log" ? "txt" : "json"}` : "numeron-games.jsonl",
    );
  }

  /** Takes a file of one record, or of many that each start a line, and says how it went. @param {File} file */
  async import(file) {
    const records = (await file.text()).trim().split(/\n(?=\{\s*"format")/);
    if (!records[0].startsWith("{")) throw new Error(t("not-records"));
    let added = 0;
    try {
      for (let at = 0; at < records.length; at += BATCH)
        added += (await this.visit.engine.ask({ type: "import", records: records.slice(at, at + BATCH) })).added;
    } finally {
      await this.reload();
    }
    return t("imported", { count: added, known: records.length - added });
  }
}
