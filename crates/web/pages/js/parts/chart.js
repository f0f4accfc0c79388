// A line chart over the moves of a game.

import { svg } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 150, 34, 10];

/**
 * @param {number[]} values
 * @param {number} top The value at the top edge.
 * @param {(value: number) => string} format
 * @param {number[]} slips The indices of the values to ring.
 * @param {string} title
 */
export function chart(values, top, format, slips, title) {
  const x = (/** @type {number} */ at) => LEFT + (at * (WIDTH - LEFT - MARGIN)) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => HEIGHT - MARGIN - (value / top) * (HEIGHT - 2 * MARGIN);
  const points = values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `${title}: ${values.map(format).join(", ")}`,
    },
    [0, top / 2, top].flatMap((level) => [
      svg("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 6, y: y(level) + 3, "text-anchor": "end" }, format(level)),
    ]),
    svg("polygon", { points: `${x(0)},${y(0)} ${points} ${x(values.length - 1)},${y(0)}` }),
    svg("polyline", { points }),
    values.map((value, at) =>
      svg("circle", { cx: x(at), cy: y(value), r: slips.includes(at) ? 5 : 2.5, class: slips.includes(at) && "slip" }),
    ),
  );
}
