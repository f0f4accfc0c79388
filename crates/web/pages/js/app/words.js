// The pages' words, from `pages.ftl` in the engine's catalogue. Sentences about a game come from the engine.

import { recall } from "./memory.js";

/** @type {"en" | "ja"} */
export const LANGUAGE = recall("language", navigator.language).startsWith("ja") ? "ja" : "en";

/** Each message, and its singular where it has one. @type {Record<string, {other: string, one?: string}>} */
const MESSAGES = await (await fetch(`words/${LANGUAGE}.json`)).json();

/** Fetches the messages that only some screens need. @param {"party"} part */
export async function learnWords(part) {
  Object.assign(MESSAGES, await (await fetch(`words/${part}-${LANGUAGE}.json`)).json());
}

/** The message `page-KEY`. @type {(key: string, values?: Record<string, string | number>) => string} */
export function t(key, values = {}) {
  const { other, one = other } = MESSAGES[key];
  return (values.count === 1 ? one : other).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} chance */
export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
