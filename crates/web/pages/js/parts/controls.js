// What stands under the boards: the prompt, the items, the memo pad and the keypad or the choices.

import { box, button, h, redraw, soft } from "../dom.js";
import { keep, recall } from "../memory.js";
import { t } from "../text/index.js";
import { answerLabel, itemTitle, repairLabel } from "./cards.js";
import { keypad } from "./keypad.js";
import { choose, openDialog } from "./notices.js";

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

/** With more ways to SHUFFLE than this, the new order is typed. */
const MOST_ORDERS = 6;

/** @type {(table: Table, seating: Seating) => string} */
export function verdict({ result }, { act, players }) {
  if (result === "draw") return t("drawn");
  return act ? t(result === "win" ? "youWin" : "youLose") : t("wins", players[result === "win" ? 0 : 1]);
}

/** @type {(table: Table, seating: Seating) => string} */
export function prompt(table, { act, players }) {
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
export function controls(table, seating) {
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
    const repairs = (table.repairs ?? []).map((repair) =>
      button(repairLabel(repair), () => act(`correct ${repair.row} ${repair.clue}`)),
    );
    return [status, box("row choices", repairs)];
  }
  const items = [...new Set(table.options.flatMap((option) => option.item ?? []))].map((item) =>
    button(itemTitle(item), () => offerUses(table, item, act)),
  );
  const label = (/** @type {string} */ text) =>
    text === "pass" ? t("pass") : table.phase === "demand" ? t("position", text) : answerLabel(text);
  const others = table.options
    .filter((option) => !option.item)
    .map((option) =>
      button(
        label(option.label),
        () => act(option.action),
        option.action === "pass" ? { class: "primary", name: "key-Enter" } : {},
      ),
    );
  return [
    status,
    items.length > 0 && box("row even items", items),
    memoPad(table, name),
    others.length > 0 ? box("row choices", others) : keypad(table.rules, name, t("call"), table.my_move ? act : null),
  ];
}

/** @type {(table: Table, item: string, act: (action: string) => unknown) => void} */
function offerUses({ options, rules, secret }, item, act) {
  const uses = options.filter((option) => option.item === item);
  const title = t(`item_${item}`);
  if (item === "shuffle" && uses.length > MOST_ORDERS) {
    const use = (/** @type {string} */ order) => {
      const found = uses.find(({ label }) => label === order);
      if (!found) throw new Error(t("notAnOrder"));
      dialog.close();
      return act(found.action);
    };
    const dialog = openDialog(title, soft(t("newOrder", secret ?? "")), keypad(rules, "shuffle", t("use"), use));
    return;
  }
  choose(
    title,
    uses.map(({ label, action }) => [uses.length > 1 ? answerLabel(label) : t("use"), () => act(action)]),
  );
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
