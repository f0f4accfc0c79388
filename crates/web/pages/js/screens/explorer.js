// Walks the shipped strategy reply by reply. The address holds the digits and the replies.

import { ask } from "../api.js";
import { box, h, link, soft } from "../dom.js";
import { cards, clueParts, reply } from "../parts/cards.js";
import { numbers, segments } from "../parts/fields.js";
import { t } from "../text/index.js";

/**
 * @typedef {{rows: import("../types.js").Clue[], call: string, can_hit: boolean, remaining: number, candidates: string[],
 *   branches: {reply: string, count: number, next: string | null}[], mean: number, worst: number, proven: boolean}} Node
 */

/** @param {import("../types.js").Visit} visit */
export async function explorer({ path: [digits = "3", ...replies], show }) {
  const chosen = { digits: Number(digits) };
  /** @type {Node} */
  const node = await ask({ type: "explore", ...chosen, replies });
  const address = (/** @type {string[]} */ path) => ["#/explorer", digits, ...path].join("/");
  const branches = node.branches.map(({ reply: heard, count, next }) => {
    const [eat, bite] = heard.split("-");
    const content = [
      reply(eat, bite),
      h("span", { class: "soft" }, next ? t("candidates", count) : t("hit")),
      next && cards(next),
    ];
    const branch = next ? link(content, address([...replies, heard]), "branch") : box("row", content);
    branch.style.setProperty("--share", `${(100 * count) / node.remaining}%`);
    return branch;
  });
  show(
    t("explorer"),
    h("h1", {}, t("explorer")),
    box(
      "columns",
      box(
        "stack",
        segments(chosen, "digits", numbers(3, 5), () => (location.hash = `#/explorer/${chosen.digits}`)),
        box(
          "panel",
          node.rows.length > 0 &&
            h(
              "ol",
              { class: "rows roomy" },
              node.rows.map((row, at) =>
                h("li", {}, clueParts(row), box("grow"), link(t("backHere"), address(replies.slice(0, at)), "quiet")),
              ),
            ),
          box(
            "row",
            cards(node.call, "large"),
            h("strong", { class: "grow" }, t(node.remaining === 1 ? "sureHit" : node.can_hit ? "mayHit" : "probe")),
          ),
          soft(
            t("outlook", node.remaining, node.mean.toFixed(3), node.worst),
            " ",
            t(node.proven ? "proven" : "unproven"),
          ),
          node.remaining <= 30 && soft(node.candidates.join("  ")),
        ),
      ),
      node.remaining > 1 && box("stack", h("h2", {}, t("pickReply")), branches),
    ),
  );
}
