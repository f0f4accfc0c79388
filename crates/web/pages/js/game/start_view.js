// The screen on which a game against the computer starts: the opponents, and the player's secret.

import { t } from "../app/words.js";
import { face } from "../opponents/faces.js";
import { LEVELS } from "../setup/settings.js";
import { box, button, h, link, soft, unseen } from "../ui/dom.js";
import { bar, menuButton, openSettings } from "../ui/frame.js";
import { hidingView } from "../ui/hiding.js";
import { icon } from "../ui/icons.js";
import { each } from "../ui/live.js";
import { termsList } from "../ui/terms.js";
import { Start } from "./start.js";

/** @param {import("../app/router.js").Visit} visit */
export async function start(visit) {
  const start = await Start.of(visit);
  const { before, checked, choice, draft, firstTo, kits, settled, series } = start;
  if (before?.sequel) return (visit.goOn(`game/${before.sequel}`), box("page"));
  if (settled) return (await start.begin(settled), box("page"));
  visit.speakOf(checked.keypad);
  const opponent = () => t(`level-${choice.level}`);
  const terms = each(
    () => [opponent()],
    (name) =>
      termsList(
        {
          first: choice.isFirst ? t("you") : name,
          series: firstTo ? { first_to: firstTo } : null,
          kits: [
            [t("you"), kits[0]],
            [name, kits[1]],
          ],
        },
        checked.summary,
      ),
  );
  // The rules of a series stand until it is decided.
  const tools = [
    !series &&
      link(icon("settings"), () => (choice.level === start.offered ? "#/new" : `#/new/${choice.level}`), "icon", {
        "aria-label": t("level-and-rules"),
      }),
    menuButton(() => openSettings(visit.preferences, ["covered", "banter"])),
  ];
  return hidingView({
    heading: bar(series ? t("next-game") : t("new-game"), tools),
    opponent: series
      ? [soft(t("versus", { me: t("you"), them: opponent() })), h("strong", {}, `${series.me}–${series.them}`)]
      : [opponents(start), h("strong", {}, opponent), soft(() => t(`about-${choice.level}`))],
    terms: box("", terms),
    draft,
    hide: (secret = choice.drawn) => start.begin(secret),
    other: button(t("keep-in-head"), () => start.begin("head"), { class: "quiet" }),
    isSent: () => start.isSent,
  });
}

/** The six opponents, with a tick on those who have been beaten. Any of them can be picked. @param {Start} start */
function opponents(start) {
  const choices = LEVELS.map((level) => {
    const isBeaten = start.beaten.includes(level);
    const label = [
      face(level, () => (start.choice.level === level ? "glad" : "calm")),
      isBeaten && icon("check"),
      unseen(t(`level-${level}`), isBeaten && ` ${t("beaten")}`),
    ];
    return button(label, () => (start.choice.level = level), {
      "aria-pressed": () => start.choice.level === level,
    });
  });
  return h("div", { class: "opponents", role: "group", "aria-label": t("opponent") }, choices);
}
