// Reads the parts of an address.

import { t } from "./words.js";

/** Where a friend finds these pages. */
let site = location.origin + location.pathname;

/** A server names the address at which others reach it, if that is not this one. @param {Response | null} response */
export function noteSite(response) {
  site = response?.headers.get("numeron-site")?.concat("/") ?? site;
}

/** The number of a game, from a part of a path. @param {string | undefined} text */
export function gameNumber(text = "") {
  if (!/^\d{1,9}$/.test(text)) throw new Error(t("no-page"));
  return Number(text);
}

/** A room's name or a seat's key, without the full stop or bracket that followed it in a message. @param {string | undefined} text */
export const token = (text = "") => text.match(/^[0-9a-f]*/i)?.[0].toLowerCase() ?? "";

/** The same for what a link carries. @param {string | undefined} text */
export const linkToken = (text = "") => text.match(/^[\w-]*/)?.[0] ?? "";

/** Whether a link works only on this machine. @param {string} address */
export const isLoopback = (address) => /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);

/** The link that a friend can open. @param {string} path */
export const linkTo = (path) => `${site}#/${path}`;
