// The player's item cards, and the sheet that says what one will do before it is played.

import { t } from "../app/words.js";
import { cards, itemName } from "../ui/cards.js";
import { choose, closeDialog, openDialog } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { holdButton } from "../ui/hold.js";
import { icon } from "../ui/icons.js";
import { keypad } from "../ui/keypad.js";
import { itemCard } from "./moment.js";

/** @import { Duel } from "./controller.js" */
/** @import { ActionOption, Item, Side } from "../protocol.js" */

/** With more ways to SHUFFLE than this, the new order is typed. */
const MOST_ORDERS = 6;
/** The milliseconds for which a cover must be held. */
const HOLD = 600;

/** @type {(item: Item, by: Side) => HTMLElement} */
export const itemAbout = (item, by) =>
  box("about-item", itemCard(item, by), box("grow", h("p", {}, t(`about-${item}`)), soft(t(`when-${item}`))));

/** @param {Duel} duel */
export function itemButtons(duel) {
  const buttons = duel.table[duel.actorsBoard].items.map(({ item }) =>
    button([icon(item), itemName(item)], () => offer(duel, item), {
      disabled: () => duel.hasSpent(duel.actor, item),
      "data-ready": () => duel.usesOf(item).length > 0,
    }),
  );
  return box("items", buttons);
}

/** @type {(duel: Duel, item: Item) => Promise<void>} */
async function offer(duel, item) {
  duel.playback.skip();
  const { rules, keypad: keys } = duel.table;
  const secret = duel.ownSecret;
  const uses = duel.usesOf(item);
  const preface = [itemAbout(item, "me"), rules.house?.item_costs_turn && soft(t("rule-item-costs-turn"))];
  if (!uses.length) return void openDialog(itemName(item), preface, h("strong", {}, t("not-now")));
  if (duel.source.isShared && uses[0].secret && !(await uncover(duel, item))) return;
  if (secret && uses[0].secret)
    preface.push(
      box("row", h("span", {}, t("secret-now")), cards(keys, secret, "large")),
      h("h3", {}, t(`pick-${item}`)),
    );
  else if (uses.length > 1) preface.push(h("h3", {}, t(`pick-${item}`)));
  if (item === "shuffle" && uses.length > MOST_ORDERS) return typeOrder(duel, uses, preface);

  const choices = uses.map((use) => ({
    label: uses.length > 1 ? useLabel(keys, use, secret) : t("use"),
    value: use.action,
    keys: use.secret ?? use.symbol,
    style: uses.length > 1 ? (use.symbol && !use.secret ? "digit" : "") : "primary",
  }));
  const action = await choose(itemName(item), choices, preface);
  if (action) await duel.act(action);
}

/** On a shared phone the choices show a secret, so they stay covered until a button has been held. @type {(duel: Duel, item: Item) => Promise<boolean>} */
function uncover({ source, actor }, item) {
  return new Promise((resolve) => {
    let since = Infinity;
    // The choices come when the finger lifts, so that none appears under it.
    const hold = (/** @type {boolean} */ isHeld) => {
      if (!isHeld && Date.now() - since >= HOLD) (resolve(true), closeDialog(dialog));
      since = isHeld ? Math.min(since, Date.now()) : Infinity;
    };
    const warning = h("strong", {}, t("look-away", { name: source.players[actor === "me" ? "them" : "me"] }));
    const dialog = openDialog(
      itemName(item),
      itemAbout(item, "me"),
      warning,
      holdButton(t("hold-to-choose"), hold, "primary big filling"),
    );
    dialog.addEventListener("close", () => resolve(false));
  });
}

/** A new secret is shown with the cards that differ marked. @type {(keys: import("../protocol.js").Keypad, use: ActionOption, secret: string | null) => import("../ui/dom.js").Child} */
function useLabel(keys, use, secret) {
  if (!use.secret) return use.symbol ?? use.caption;
  if (use.secret === secret) return [cards(keys, use.secret), h("small", {}, t("unmoved"))];
  const marks = [...use.secret].map((symbol, at) => (symbol === secret?.[at] ? "" : "picked"));
  return cards(keys, use.secret, "", marks);
}

/** @type {(duel: Duel, uses: ActionOption[], preface: import("../ui/dom.js").Leaf[]) => void} */
function typeOrder(duel, uses, preface) {
  const draft = new Draft(null, { ...duel.table.keypad, symbols: [...(duel.ownSecret ?? "")] }, duel.visit);
  const use = (/** @type {string} */ order) => {
    const found = uses.find(({ secret }) => secret === order);
    if (!found) throw new Error(t("not-an-order"));
    closeDialog(dialog);
    return duel.act(found.action);
  };
  const dialog = openDialog(itemName("shuffle"), preface, keypad(draft, t("use"), use));
}
