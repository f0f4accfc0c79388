// The screen on which a game against the computer starts: the ladder, and the player's secret.

import { t } from "../app/words.js";
import { LEVELS } from "../setup/settings.js";
import { box, button, h, link, soft, unseen } from "../ui/dom.js";
import { bar } from "../ui/frame.js";
import { hidingView } from "../ui/hiding.js";
import { icon } from "../ui/icons.js";
import { Start } from "./start.js";

/** @param {import("../app/router.js").Visit} visit */
export async function start(visit) {
  const start = await Start.of(visit);
  const { checked, draft, settled, series } = start;
  if (settled) {
    await start.begin(settled);
    return box("page");
  }
  const name = h("strong", {}, () => t(`level-${start.level}`));
  return hidingView({
    heading: bar(t("new-game"), link(icon("settings"), "#/new", "icon", { "aria-label": t("level-and-rules") })),
    opponent: series
      ? [
          soft(t("first-to", { count: series.first_to })),
          h(
            "strong",
            {},
            t("standing", { me: series.me, them: series.them, you: t("you"), opponent: t(`level-${start.level}`) }),
          ),
        ]
      : [ladder(start), name, soft(() => t(`about-${start.level}`))],
    summary: checked.summary,
    draft,
    hide: (secret = checked.drawn) => start.begin(secret),
    other: button(t("keep-in-head"), () => start.begin("head"), { class: "quiet" }),
  });
}

/** The five opponents, with a tick on those who have been beaten. Any of them can be picked. @param {Start} start */
function ladder(start) {
  const rungs = LEVELS.map((level, at) => {
    const isBeaten = start.beaten.includes(level);
    const label = [
      isBeaten ? icon("check") : h("span", { "aria-hidden": true }, at + 1),
      unseen(t(`level-${level}`), isBeaten && ` ${t("beaten")}`),
    ];
    return button(label, () => start.pick(level), {
      "aria-pressed": () => start.level === level,
      "data-beaten": isBeaten,
    });
  });
  return h("div", { class: "ladder", role: "group", "aria-label": t("opponent") }, rungs);
}
