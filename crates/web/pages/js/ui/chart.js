// A line chart over the moves of a game.

import { svg } from "./dom.js";

const [WIDTH, MARGIN] = [300, 8];

/**
 * @param {object} chart
 * @param {number[]} chart.values
 * @param {number} chart.top The value at the top edge.
 * @param {(value: number) => string} chart.format
 * @param {number[]} chart.marked The indices of the values to mark.
 * @param {string} chart.title
 * @param {boolean} [chart.isSmall] Low, and without a scale.
 */
export function chart({ values, top, format, marked, title, isSmall }) {
  const [height, left] = isSmall ? [56, MARGIN] : [140, 40];
  const x = (/** @type {number} */ at) => left + (at * (WIDTH - left - MARGIN)) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => height - MARGIN - (value / top) * (height - 2 * MARGIN);
  const points = values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const label = `${title}: ${values.map(format).join(", ")}`;
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
    (isSmall ? [top / 2] : [0, top / 2, top]).flatMap((level) => [
      svg("line", { x1: left, x2: WIDTH - MARGIN, y1: y(level), y2: y(level) }),
      !isSmall && svg("text", { x: left - 5, y: y(level) + 4, "text-anchor": "end" }, format(level)),
    ]),
    svg("polygon", { points: `${x(0)},${y(0)} ${points} ${x(values.length - 1)},${y(0)}` }),
    svg("polyline", { points }),
    marked.filter((at) => at < values.length).map((at) => svg("circle", { cx: x(at), cy: y(values[at]), r: 5 })),
  );
}
