// The advisor's sheet as it is kept: the rules, both kits and the rows of a real game.

import { recall } from "../app/memory.js";
import { standardRules } from "../setup/settings.js";

/** @import { Item, Request, Rules } from "../protocol.js" */

/** @typedef {NonNullable<Extract<Request, {type: "advise"}>["rows"]>[number]} Row */
/** @typedef {{rules: Rules, kit: Item[], theirKit: Item[], rows: Row[]}} Sheet */

/** @returns {Sheet} */
export const recallSheet = () => ({
  rules: standardRules(),
  kit: [],
  theirKit: [],
  rows: [],
  ...recall("advisor", {}),
});

/** @param {Sheet} sheet */
export const asRequest = ({ rules, rows, kit, theirKit }) => ({
  rules,
  rows,
  kit: kit.join(),
  their_kit: theirKit.join() || undefined,
});
