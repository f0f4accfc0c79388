// Small things that outlive a reload: settings, drafts and the advisor's rows.

/** Stands in where the browser refuses storage. @type {Map<string, string>} */
const fallback = new Map();
const PREFIX = "numeron-1:";

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Keeps a value, or with `null` forgets it. @type {(key: string, value: unknown) => void} */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}
