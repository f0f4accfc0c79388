// The rank over time, on the scale on which the computer's levels stand.

import { t } from "../app/words.js";
import { svg } from "../ui/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN] = [264, 210, 44, 60, 18];
/** Levels that are fewer steps apart than this share a line of the chart. */
const APART = 2;

/** @param {import("../protocol.js").ProgressResponse} answer */
export function rankChart({ form: { steps, levels }, scale }) {
  const x = (/** @type {number} */ at) => LEFT + ((at + 1) * (WIDTH - LEFT - RIGHT)) / steps.length;
  const y = (/** @type {number} */ step) => HEIGHT - 8 - (step * (HEIGHT - 8 - MARGIN)) / (scale.length - 1);
  /** @type {{step: number, names: string[]}[]} */
  const lines = [];
  for (const [level, step] of levels) {
    if (step >= (lines.at(-1)?.step ?? -APART) + APART) lines.push({ step, names: [] });
    lines.at(-1)?.names.push(t(`level-${level}`));
  }
  const spoken = [
    ...levels.map(([level, step]) => `${t(`level-${level}`)}: ${scale[step]}`),
    steps.length > 0 && t("rank-course", { first: scale[steps[0]], last: scale[steps[steps.length - 1]] }),
  ];
  const points = [steps[0], ...steps].map((step, at) => `${x(at - 1)},${y(step)}`).join(" ");
  return svg(
    "svg",
    {
      class: "chart ranks",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": spoken.filter(Boolean).join(", "),
    },
    lines.map(({ step }) => svg("line", { x1: LEFT, x2: WIDTH, y1: y(step), y2: y(step) })),
    steps.length > 0 && [
      svg("polyline", { points }),
      svg("circle", { cx: x(steps.length - 1), cy: y(steps[steps.length - 1]), r: 5 }),
    ],
    lines.flatMap(({ step, names }) => [
      svg("text", { x: LEFT - 5, y: y(step) + 4, "text-anchor": "end" }, scale[step]),
      svg("text", { x: WIDTH, y: y(step) - 4, "text-anchor": "end" }, names.join(" · ")),
    ]),
  );
}
