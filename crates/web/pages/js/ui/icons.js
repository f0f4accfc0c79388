// Line icons on a grid of 24, drawn here so that they look the same on every phone.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M6 10l6 6 6-6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  daily: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  phone: "M7 2h10v20H7zM11 18h2",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3M16 13l3-3a3.5 3.5 0 00-5-5l-3 3",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 11v2M12 11v2M19 11v2",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  hint: "M9 16c0-3-3-3.5-3-7a6 6 0 0112 0c0 3.5-3 4-3 7zM10 20h4",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  check: "M5 13l4 4L19 7",
  play: "M7 4l13 8-13 8z",
  friend: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20c0-7 14-7 14 0M16 4.5a3.5 3.5 0 010 6M18 14.5c3 1 4 3 4 5.5",
  party: "M3 4h18v11H3zM8 20l4-5 4 5M8 12v-2M12 12V7M16 12V9",
  puzzle: "M8 8a4 4 0 116 3.5c-1.5 1-2 1.5-2 3.5M12 19v1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2",
  lesson: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  advisor: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  explorer: "M12 3v6M12 9l-7 6v6M12 9l7 6v6M12 9v12",
  tips: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-7",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  double: "M8 7V3h12v14h-4M4 7h12v14H4z",
  highlow: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  target: "M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6",
  slash: "M19 3L5 21M4 7h6M7 4v6M14 17h6",
  shuffle: "M3 7h3c6 0 6 10 12 10h3M3 17h3c6 0 6-10 12-10h3M18 4l3 3-3 3M18 14l3 3-3 3",
  change: "M20 12a8 8 0 11-3-6.2M18 2v5h-5",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
