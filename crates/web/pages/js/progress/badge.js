// A rank as a badge, with the way to the next one.

import { t } from "../app/words.js";
import { box, h, link } from "../ui/dom.js";

/** @import { Movement, Rank } from "../protocol.js" */

/** @param {Rank} rank */
export const badge = ({ name, provisional }) =>
  h("strong", { class: "badge" }, name, provisional && h("small", {}, t("provisional")));

/** The bar fills from where it stood. @type {(percent: number, from?: number) => HTMLElement} */
export const meter = (percent, from = percent) =>
  h("span", { class: "rank-meter", "aria-hidden": true, "--from": from, "--to": percent });

/** What a game did to the rank. A promotion leads to Progress. @param {Movement} movement */
export function movementLine({ before, rank, promoted, sentence }) {
  const from = before?.step === rank?.step ? before?.percent : promoted ? 0 : 100;
  const words = box("grow", h("span", {}, sentence), rank && meter(rank.percent, from));
  const parts = [rank && badge({ ...rank, provisional: false }), words];
  return promoted ? link(parts, "#/progress", "promotion") : box("row nowrap movement", parts);
}
