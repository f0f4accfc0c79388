// The player's own calendar.

import { LANGUAGE } from "./words.js";

/** Minutes east of Greenwich. */
export const utcOffset = () => -new Date().getTimezoneOffset();

/** Today's date where the player is, such as `2026-12-25`. */
export const today = () => new Date(Date.now() + 60_000 * utcOffset()).toISOString().slice(0, 10);

/** Such a date in words. @param {string} date */
export const dayName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(LANGUAGE, { weekday: "long", day: "numeric", month: "long" });
