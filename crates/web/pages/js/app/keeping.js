// How safely a browser keeps the static site's games.

/** Asks the browser not to clear them when it is short of space. @param {import("./engine.js").Engine} engine */
export function askToKeep(engine) {
  if (!engine.isServer) navigator.storage?.persist?.().catch(() => {});
}

/** Safari clears a site that has gone unused for a week, unless it is on the home screen. @param {import("./engine.js").Engine} engine */
export const mayBeCleared = (engine) =>
  !engine.isServer && navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
