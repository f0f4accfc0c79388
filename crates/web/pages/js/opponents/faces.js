// The six opponents' faces, on a grid of 64. Each brings its own backdrop, and so suits both themes.

import { svg } from "../ui/dom.js";
import { each } from "../ui/live.js";

/** @import { Level, Mood } from "../protocol.js" */

/** A colour and a path. With a width it is a line, and else a filled shape. @typedef {[string, string, number?]} Shape */

const INK = "#2a2340";
const WHITE = "#fffaf2";
const PINK = "#ff9d9d";

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** A shape of the left half, with its mirror image. @type {(shape: Shape) => SVGElement[]} */
const pair = (shape) => [path(shape), path(shape, { transform: "matrix(-1 0 0 1 64 0)" })];

/** @type {(shape: Shape, attributes?: import("../ui/dom.js").Attributes) => SVGElement} */
const path = ([colour, d, width], attributes) =>
  svg("path", {
    d,
    ...(width ? { fill: "none", stroke: colour, "stroke-width": width } : { fill: colour }),
    ...attributes,
  });

/**
 * Each face less its expression, the heights of its eyes and mouth, and any eye of its own for when it is calm.
 * @type {Record<Level, {backdrop: string, eyes: number, mouth?: number, calm?: Shape, draw: () => SVGElement[]}>}
 */
const FACES = {
  // A chick, still in its shell.
  beginner: {
    backdrop: "#8fd9a8",
    eyes: 31,
    draw: () => [
      path(["#ffd93d", `${oval(32, 34, 20, 19)}M32 17c-6-3-6-9-3-11l3 6c1-3 4-5 7-4 0 4-3 8-7 9`]),
      ...pair(["#ffab70", oval(18.5, 38, 3.5, 2.5)]),
      path(["#f0701f", "M27 37l5-3 5 3-5 5z"]),
      path([WHITE, "M11 43l7 5 7-4 7 5 7-5 7 4 7-5c0 24-42 24-42 0"]),
    ],
  },
  // A drowsy cat.
  casual: {
    backdrop: "#ffc9a3",
    eyes: 34,
    mouth: 45,
    calm: [INK, "M19 33h9c0 5-7 5-7 1.5h-2z"],
    draw: () => [
      ...pair(["#9ca6bf", "M11 33l2-23 17 10z"]),
      ...pair([PINK, "M15 27l1-12 9 6z"]),
      path(["#9ca6bf", oval(32, 37, 23, 19)]),
      path(["#68728f", "M32 20v6M26 21l1 4M38 21l-1 4", 2]),
      path([WHITE, oval(32, 45, 10, 8)]),
      path(["#e8677d", "M29 39.5h6l-3 3.5z"]),
      ...pair([INK, "M18 42L6 40M18 46L7 48", 1]),
    ],
  },
  // A robot.
  classic: {
    backdrop: "#b5d4ff",
    eyes: 33,
    mouth: 42,
    draw: () => [
      path(["#33508f", "M32 11v9M9 33v8M55 33v8", 4]),
      path(["#f0524f", oval(32, 9, 4)]),
      path(["#4f78cf", "M20 18h24q9 0 9 9v19q0 9-9 9H20q-9 0-9-9V27q0-9 9-9"]),
      path(["#d9fff4", "M22 24h20q6 0 6 6v13q0 6-6 6H22q-6 0-6-6V30q0-6 6-6"]),
    ],
  },
  // An owl in spectacles and a scholar's cap.
  expert: {
    backdrop: "#d5c0fa",
    eyes: 35,
    draw: () => [
      path(["#96674a", oval(32, 38, 22, 21)]),
      ...pair([WHITE, oval(22.5, 35, 9)]),
      ...pair([INK, oval(22.5, 35, 9), 1.6]),
      path(["#ffb52e", "M28 42l4-3 4 3-4 7z"]),
      path(["#e3c39f", "M22 50l3 3 3-2M36 51l3 2 3-3", 1.6]),
      path([INK, "M32 5l23 8-11 4v6q-12-4-24 0v-6L9 13z"]),
      path(["#ffb52e", "M32 12l17 3v8", 1.8]),
    ],
  },
  // An old sage.
  master: {
    backdrop: "#c9a23f",
    eyes: 31,
    mouth: 45,
    calm: [INK, "M20 31q4 3 8 0", 2],
    draw: () => [
      path([WHITE, oval(32, 9, 6, 5)]),
      ...pair([WHITE, oval(14, 31, 5, 9)]),
      path(["#f7d2ab", oval(32, 31, 18, 19)]),
      path(["#c2383b", "M28 12.5h8", 3]),
      path([WHITE, "M14 34q6 7 18 3 12 4 18-3 0 17-18 29-18-12-18-29"]),
      ...pair([WHITE, "M29 24q-7-7-17 4 9-1 17-1z"]),
      path(["#e8a97e", oval(32, 36, 3.5, 3)]),
    ],
  },
  // A fox.
  rival: {
    backdrop: "#4b3585",
    eyes: 33,
    mouth: 48,
    calm: [INK, "M18 29.5l10 4q-8 5-10-4"],
    draw: () => [
      ...pair(["#f5772f", "M11 30l1-25 18 14z"]),
      ...pair([INK, "M15 23V12l8 7z"]),
      path([WHITE, "M5 38l10-8h34l10 8q-12 6-19 15-8 8-16 0Q17 44 5 38"]),
      path(["#f5772f", "M5 38q5-21 27-21t27 21q-16-3-23 6h-8q-7-9-23-6"]),
      path([INK, oval(32, 43.5, 3.5, 2.5)]),
    ],
  },
};

/** @type {(level: Level, mood: Mood) => SVGElement[]} */
function expression(level, mood) {
  const { eyes: y, mouth, calm } = FACES[level];
  const open = () => [...pair([INK, oval(23.5, y, 2.6, 3.2)]), ...pair([WHITE, oval(24.2, y - 1.2, 0.9)])];
  const lips = (/** @type {string} */ d, /** @type {number} */ width) =>
    mouth ? [path([INK, `M28 ${mouth}${d}`, width])] : [];
  if (mood === "calm") return [...(calm ? pair(calm) : open()), ...lips("q4 3 8 0", 1.6)];
  if (mood === "glad") return [...pair([INK, `M19.5 ${y + 1}q4-6 8 0`, 2.2]), ...lips("h8q-4 9-8 0", 0)];
  const sweat = path(["#59c7ff", "M53 17q8 11 0 11t0-11"], { stroke: WHITE });
  return [...open(), ...pair([INK, `M19.5 ${y - 4}l7-2.5`, 1.5]), ...lips("m0 2.5q4-4 8 0", 1.6), sweat];
}

/** A face that follows a mood. Its owner's name is always beside it, so a screen reader passes it by. @type {(level: Level, mood?: () => Mood) => SVGElement} */
export function face(level, mood = () => /** @type {Mood} */ ("calm")) {
  const { backdrop, draw } = FACES[level];
  const look = each(
    () => [mood()],
    (mood) => svg("g", {}, expression(level, mood)),
  );
  return svg(
    "svg",
    { class: "portrait", viewBox: "0 0 64 64", "aria-hidden": true },
    path([backdrop, oval(32, 32, 32)]),
    draw(),
    look,
  );
}
