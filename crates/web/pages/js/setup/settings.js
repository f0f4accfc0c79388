// The choices before a game, as they are kept. Those for playing a friend are kept apart from those for Play.

import { recall } from "../app/memory.js";

/** @import { Item, Level, Rules } from "../protocol.js" */

/**
 * @typedef {object} Settings
 * @property {Level | null} level Without one, the level follows the player's rank.
 * @property {"first" | "second" | "coin"} seat
 * @property {"typed" | "random" | "head"} secret
 * @property {"none" | "same" | "tv"} items
 * @property {Item[]} kit
 * @property {"duel" | "solo"} mode
 * @property {number} firstTo The wins that take a series, or 1 for single games.
 * @property {number} clock
 * @property {Rules} rules
 */

/** @type {Level[]} */
export const LEVELS = ["beginner", "casual", "classic", "expert", "master", "rival"];

/** @returns {Rules} */
export const standardRules = () => ({ digits: 3, symbols: 10, repeats: false });

/** @type {(key?: "settings" | "room-settings" | "party-settings") => Settings} */
export const recallSettings = (key = "settings") => ({
  level: null,
  seat: "first",
  secret: "typed",
  items: "none",
  kit: ["double", "highlow", "shuffle"],
  mode: "duel",
  firstTo: 1,
  clock: 0,
  rules: standardRules(),
  // Until a room has been set up, its settings start from those for Play.
  ...recall(key, recall("settings", {})),
});

/** The part of a request that these settings make. @param {Settings} settings */
export const termsOf = ({ rules, items, kit }) => ({
  rules,
  kit: items === "none" ? "" : kit.join(),
  tv: items === "tv",
});

/** @param {Settings} settings */
export const seriesOf = ({ firstTo }) => (firstTo > 1 ? firstTo : undefined);
