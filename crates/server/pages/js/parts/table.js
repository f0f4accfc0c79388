// Both boards and the controls of a game, against the computer or a friend.

import { box, button, h, redraw, soft } from "../dom.js";
import { keep, recall } from "../memory.js";
import { t } from "../text/index.js";
import { answerLabel, cards, clueParts, clueText, itemTitle, left } from "./cards.js";
import { keypad } from "./keypad.js";
import { announce, choose } from "./notices.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../dom.js").Leaf} Leaf */

/**
 * @typedef {object} Seating
 * @property {string} name Names the game, for the memo and the draft.
 * @property {[string, string]} players
 * @property {string | null} theirSecret
 * @property {((action: string) => unknown) | null} act A spectator has none.
 * @property {Leaf[]} tools Beside the prompt.
 * @property {Leaf[]} afterwards Under the result.
 */

/** The rows last drawn, so that only new ones move and are read out. */
let seen = { name: "", counts: [0, 0] };

/** @type {(table: Table, seating: Seating) => HTMLElement} */
export function gameTable(table, seating) {
  const boards = [table.mine, table.theirs];
  const known = seen.name === seating.name ? seen.counts : boards.map((board) => board.rows.length);
  seen = { name: seating.name, counts: boards.map((board) => board.rows.length) };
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
        h("h2", {}, seating.players[side]),
        h("span", { class: "soft", "aria-hidden": "true" }, "→"),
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
    "table",
    h("h1", { class: "unseen" }, t("versus", ...seating.players)),
    box("boards", panels),
    box("stack controls", controls(table, seating)),
  );
}

/** @type {(table: Table, seating: Seating) => string} */
function verdict({ result }, { act, players }) {
  if (result === "draw") return t("drawn");
  return act ? t(result === "win" ? "youWin" : "youLose") : t("wins", players[result === "win" ? 0 : 1]);
}

/** @type {(table: Table, seating: Seating) => string} */
function prompt(table, { act, players }) {
  if (!act || !table.my_move) return t("waitingFor", players[table.my_move ? 0 : 1]);
  if (table.phase === "call" && table.theirs.rows.some((row) => row.hit)) return t("lastCall");
  const [asked, subject] = (table.question ?? "").split(":");
  return table.phase === "answer"
    ? /^\d/.test(asked)
      ? t("askReply", asked)
      : t(`ask_${asked}`, subject)
    : t(`phase_${table.phase}`);
}

/** @type {(table: Table, seating: Seating) => Leaf[]} */
function controls(table, seating) {
  const { act, name } = seating;
  if (table.result)
    return [
      box(
        "panel result centred",
        h("h2", {}, verdict(table, seating)),
        table.resigned && soft(t("resigned")),
        seating.afterwards,
      ),
    ];
  const resign =
    act &&
    button(t("resign"), () => choose(t("reallyResign"), [[t("resign"), () => act("resign")]]), { class: "quiet" });
  const status = box("status", h("span", { class: "grow" }, prompt(table, seating)), seating.tools, resign);
  if (!act) return [status];
  if (table.phase === "correct") {
    const repairs = (table.repairs ?? []).map(({ row, clue }) =>
      button(t("repair", row, clue), () => act(`correct ${row} ${clue}`)),
    );
    return [status, box("row choices", repairs)];
  }
  const items = [...new Set(table.options.flatMap((option) => option.item ?? []))].map((item) => {
    const uses = table.options.filter((option) => option.item === item);
    return button(itemTitle(item), () =>
      choose(
        t(`item_${item}`),
        uses.map(({ label, action }) => [uses.length > 1 ? label : t("use"), () => act(action)]),
      ),
    );
  });
  const label = (/** @type {string} */ text) =>
    text === "pass" ? t("pass") : table.phase === "demand" ? t("position", text) : answerLabel(text);
  const others = table.options
    .filter((option) => !option.item)
    .map((option) =>
      button(label(option.label), () => act(option.action), { class: option.action === "pass" && "primary" }),
    );
  return [
    status,
    items.length > 0 && box("row even items", items),
    memoPad(table, name),
    others.length > 0 ? box("row choices", others) : keypad(table.rules, name, t("call"), table.my_move ? act : null),
  ];
}

/** A tap marks a digit out, in, or open again. Where the engine is sure, its mark comes first. @type {(table: Table, name: string) => HTMLElement} */
function memoPad(table, name) {
  const pad = h("div", { class: "memo", role: "group", "aria-label": t("memo") });
  const stored = recall("memos", /** @type {[string, Record<number, string>][]} */ ([]));
  const marks = new Map(stored).get(name) ?? {};
  const draw = () =>
    redraw(
      pad,
      Array.from({ length: table.rules.symbols }, (_, digit) => {
        const mark = marks[digit] ?? table.mine.memo?.[digit] ?? "open";
        const cycle = () => {
          marks[digit] = { open: "out", out: "in" }[mark] ?? "open";
          if (marks[digit] === (table.mine.memo?.[digit] ?? "open")) delete marks[digit];
          keep("memos", [[name, marks], ...stored.filter(([other]) => other !== name).slice(0, 20)]);
          draw();
        };
        return button(digit, cycle, { class: mark, name: `memo-${digit}`, "aria-label": t(`memo_${mark}`, digit) });
      }),
    );
  draw();
  return pad;
}
