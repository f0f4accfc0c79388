// The pages' own words. Reasons, reviews and refusals come from the engine, in the same language.

import { recall } from "../memory.js";
import { en } from "./en.js";
import { ja } from "./ja.js";

export const language = () => recall("language", navigator.language.startsWith("ja") ? "ja" : "en");

/**
 * The text for a key. `$1` stands for the first value, `[1:text]` shows if that value is true, and
 * `[1:one|many]` chooses by whether it is 1.
 * @type {(key: string, ...values: (string | number | boolean)[]) => string}
 */
export function t(key, ...values) {
  /** @type {Record<string, string>} */
  const texts = language() === "ja" ? ja : en;
  return (texts[key] ?? key)
    .replace(/\[(\d):([^|\]]*)(?:\|([^\]]*))?\]/g, (_, at, first, second) =>
      Number(values[at - 1]) === 1 ? first : (second ?? ""),
    )
    .replace(/\$(\d)/g, (_, at) => String(values[at - 1]));
}

/** @param {number} chance */
export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
