// What stands under the boards: the prompt, the items, and the keypad or the choices.

import { t } from "../app/words.js";
import { colourOf, reply, symbolName } from "../ui/cards.js";
import { choose, confirm } from "../ui/dialogs.js";
import { box, button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { draftCards, eraseKey, keys } from "../ui/keypad.js";
import { each, when } from "../ui/live.js";
import { settle } from "../ui/taps.js";
import { itemButtons } from "./items.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Choice } from "../ui/dialogs.js" */
/** @import { Duel } from "./controller.js" */
/** @import { ActionOption } from "../protocol.js" */

/** `tools` stand beside the prompt. @type {(duel: Duel, tools: Child) => HTMLElement} */
export function dockView(duel, tools) {
  const isChoosing = () => ["answer", "demand", "correct"].includes(duel.awaited ?? "");
  const prompt = () =>
    duel.source.pending ? t("sending") : duel.repeatsCall ? t("called-before") : duel.isSettled && duel.table.prompt;
  const undoButton = () => button([icon("undo"), t("undo")], () => undo(duel), { class: "quiet" });
  const status = h(
    "div",
    { class: "status", "data-mine": () => Boolean(duel.awaited) },
    h("p", { class: "grow", role: "status", "data-doubt": () => duel.repeatsCall }, prompt),
    when(() => duel.isSettled && Boolean(duel.table.undo), undoButton),
    tools,
  );
  if (!duel.mayAct) return box("dock", status);
  const keypad = when(
    () => !isChoosing() && duel.actor,
    () => settle(keypadView(duel)),
  );
  const items = when(
    () => duel.table[duel.actorsBoard].items.length > 0 && duel.actor,
    () => itemButtons(duel),
  );
  const grid = when(
    () => duel.memo.isOpen && duel.actor,
    () => placeGrid(duel),
  );
  return box(
    "dock",
    grid,
    status,
    items,
    box(
      "pad",
      keypad,
      when(isChoosing, () => choicesView(duel)),
    ),
  );
}

/** @param {Duel} duel */
function keypadView(duel) {
  const { draft, memo } = duel;
  const pencil = button(icon("pencil"), () => memo.toggle(), {
    class: "key icon",
    "aria-label": t("memo"),
    "aria-pressed": () => memo.isOpen,
  });
  const line = each(
    () => [memo.isOpen],
    (isOpen) => settle(isOpen ? placeTabs(duel) : entry(duel)),
  );
  const marked = keys(
    draft,
    (symbol) => (memo.isOpen ? memo.cycle(symbol) : draft.add(symbol)),
    (symbol) => ({
      ...markAttributes(duel, symbol, () => memo.place),
      "aria-disabled": () => !memo.isOpen && !draft.accepts(symbol),
    }),
  );
  const attributes = { class: "keypad", tabindex: -1, "data-marking": () => memo.isOpen };
  return h("div", attributes, box("entry", pencil, line), marked);
}

/** The cards being typed, and the button that calls them or passes a defence by. @param {Duel} duel */
function entry(duel) {
  const passing = () => duel.awaited === "defend" && duel.table.options.find(({ kind }) => kind === "pass");
  const main = each(
    () => [passing()],
    (pass) =>
      pass
        ? button(t("pass"), () => duel.act(pass.action), { class: "primary", "data-key": "Enter" })
        : button(t("call"), () => void duel.call(), {
            class: "key primary",
            "data-key": "Enter",
            disabled: () => !duel.mayCall,
          }),
  );
  return box("entry", draftCards(duel.draft), eraseKey(duel.draft), main);
}

/** @param {Duel} duel */
const places = (duel) => Array.from({ length: duel.table.keypad.length }, (_, at) => at + 1);

/** @param {Duel} duel */
function placeTabs(duel) {
  const { memo } = duel;
  const tabs = [0, ...places(duel)].map((place) =>
    button(t(`place-${place}`), () => memo.turnTo(place), { "aria-pressed": () => memo.place === place }),
  );
  return box("segments", tabs);
}

/** A proven mark and the player's own, which never hides it. @type {(duel: Duel, symbol: string, place: () => number) => import("../ui/dom.js").Attributes} */
function markAttributes(duel, symbol, place) {
  const proven = () => duel.provenMark(symbol, place());
  const own = () => duel.memo.mark(symbol, place());
  const words = () => [
    symbolName(duel.table.keypad, symbol),
    proven() !== "open" && t(`proven-${proven()}`),
    own() !== "open" && t(`marked-${own()}`),
  ];
  return { "data-proven": proven, "data-own": own, "aria-label": () => words().filter(Boolean).join(", ") };
}

/** Every symbol at every position. @param {Duel} duel */
function placeGrid(duel) {
  const lines = places(duel).map((place) => {
    const cells = duel.table.keypad.symbols.map((symbol) => {
      // A symbol that the player has marked out is out everywhere.
      const attributes = {
        ...markAttributes(duel, symbol, () => place),
        "data-colour": colourOf(duel.table.keypad, symbol),
        "data-absent": () => duel.memo.mark(symbol, 0) === "out",
      };
      return h("td", attributes, symbol);
    });
    return h(
      "tr",
      { "data-current": () => duel.memo.place === place },
      h("th", { scope: "row" }, t(`place-${place}`)),
      cells,
    );
  });
  return h("table", { class: "places" }, h("caption", {}, t("memo-about")), h("tbody", {}, lines));
}

/** @type {(duel: Duel, option: ActionOption) => Choice<ActionOption>} */
function asChoice({ table }, option) {
  const { clue, caption } = option;
  return clue?.call
    ? { label: reply(table.keypad, clue), value: option, keys: `${clue.eat}${clue.bite}` }
    : { label: caption, value: option };
}

/** What ends the game asks first. @type {(duel: Duel, option: ActionOption) => Promise<void>} */
async function take(duel, { action, ends_game, caption }) {
  if (!ends_game || (await confirm(t("really-hit", { reply: caption }), t("it-hit")))) await duel.act(action);
}

/** @param {Duel} duel */
function choicesView(duel) {
  const answers = each(
    () => duel.table.options.filter(({ kind }) => kind !== "use"),
    (option) => {
      const { label, keys } = asChoice(duel, option);
      return button(label, () => take(duel, option), { "data-keys": keys });
    },
  );
  const repairs = each(
    () => (duel.awaited === "correct" && duel.table.repairs) || [],
    ({ caption, action }) => button(caption, () => duel.act(action), { class: "wide" }),
  );
  return h("div", { class: "choices", tabindex: -1 }, answers, repairs);
}

/** Asks the latest question again. @param {Duel} duel */
async function undo(duel) {
  const { prompt = "", options = [] } = duel.table.undo ?? {};
  const option = await choose(
    prompt,
    options.map((option) => asChoice(duel, option)),
  );
  if (option) await take(duel, option);
}
