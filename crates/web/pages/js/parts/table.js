// Both boards of a game, against the computer or a friend, above its controls.

import { box, h, link, soft } from "../dom.js";
import { t } from "../text/index.js";
import { cards, clueParts, clueText, itemTitle, left } from "./cards.js";
import { controls, prompt, verdict } from "./controls.js";
import { announce, closeDialogs } from "./notices.js";

/** The rows last drawn, so that only new ones move and are read out. */
let seen = { name: "", counts: [0, 0], isOver: false };

/** @type {(table: import("../types.js").Table, seating: import("./controls.js").Seating) => HTMLElement} */
export function gameTable(table, seating) {
  const boards = [table.mine, table.theirs];
  const known = seen.name === seating.name ? seen.counts : boards.map((board) => board.rows.length);
  if (table.result && !seen.isOver) closeDialogs();
  seen = { name: seating.name, counts: boards.map((board) => board.rows.length), isOver: Boolean(table.result) };
  const news = boards.flatMap((board, side) =>
    board.rows.slice(known[side]).map((clue) => `${seating.players[side]}: ${clueText(clue)}.`),
  );
  if (news.length || table.result)
    announce([...news, table.result ? verdict(table, seating) : prompt(table, seating)].join(" "));

  const panels = boards.map((board, side) => {
    const secret = [seating.theirSecret, table.secret][side];
    const rows = h(
      "ol",
      { class: "rows", tabindex: 0, "aria-label": t("callsOf", seating.players[side]) },
      board.rows.map((clue, at) =>
        h(
          "li",
          { class: side === 1 && table.conflict?.includes(at + 1) ? "faulty" : at >= known[side] && "fresh" },
          clueParts(clue),
          left(clue.remaining),
        ),
      ),
    );
    requestAnimationFrame(() => (rows.scrollTop = rows.scrollHeight));
    return h(
      "section",
      { class: `panel board ${!table.result && table.my_move === (side === 0) ? "active" : ""}` },
      box(
        "row",
        box(
          "caller",
          h("h2", {}, seating.players[side]),
          soft(t(seating.act ? ["theirSecret", "yourSecret"][side] : "theSecret")),
        ),
        cards(secret ?? "?".repeat(table.rules.digits), side === 0 && secret ? "opened" : ""),
      ),
      rows,
      board.remaining != null && soft(t("candidates", board.remaining)),
      board.items.length > 0 &&
        box(
          "kit",
          board.items.map(({ item, spent }) =>
            spent
              ? h("s", {}, itemTitle(item), h("span", { class: "unseen" }, t("spent")))
              : h("span", {}, itemTitle(item)),
          ),
        ),
    );
  });
  return box(
    `table digits-${table.rules.digits}`,
    h("h1", { class: "unseen" }, t("versus", ...seating.players)),
    box("boards", panels),
    box("stack controls", controls(table, seating)),
  );
}

/** A game without a move has no review. @type {(table: import("../types.js").Table, id: number | null) => HTMLElement | false} */
export const reviewLink = ({ mine, theirs }, id) =>
  mine.rows.length + theirs.rows.length > 0 && link(t("review"), `#/review/${id}`);
