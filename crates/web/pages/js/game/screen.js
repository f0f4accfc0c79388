// The screens of a game against the computer: its start, and the game itself.

import { gameNumber } from "../app/address.js";
import { t } from "../app/words.js";
import { matchView } from "../duel/result.js";
import { LEVELS, recallSettings } from "../setup/settings.js";
import { figures, verdict } from "../ui/advice.js";
import { openDialog } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { bar } from "../ui/frame.js";
import { hidingView } from "../ui/hiding.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { troubleNotice } from "../ui/notices.js";
import { ComputerGame } from "./controller.js";
import { Start } from "./start.js";

/** @import { Visit } from "../app/router.js" */

/** @param {Visit} visit */
export async function start(visit) {
  const start = await Start.of(visit);
  const { level, checked, draft, settled } = start;
  if (settled) {
    await start.begin(settled);
    return box("page");
  }
  const rank = LEVELS.map((_, at) => h("i", { "data-lit": at <= LEVELS.indexOf(level) }));
  return hidingView({
    heading: bar(t("new-game"), link(icon("settings"), "#/new", "icon", { "aria-label": t("level-and-rules") })),
    opponent: [
      soft(t("opponent")),
      h("strong", {}, t(`level-${level}`)),
      h("span", { class: "rank", "aria-hidden": true }, rank),
      soft(t(`about-${level}`)),
    ],
    summary: checked.summary,
    draft,
    hide: (secret = checked.drawn) => start.begin(secret),
    other: button(t("keep-in-head"), () => start.begin("head"), { class: "quiet" }),
  });
}

/** @param {Visit} visit */
export async function game(visit) {
  const game = new ComputerGame(await visit.engine.ask({ type: "game", id: gameNumber(visit.path[0]) }), visit);
  const { duel } = game;
  const hint = async () => {
    const given = await game.hint();
    if (!visit.signal.aborted)
      openDialog(t("hint"), verdict(given), h("details", {}, h("summary", {}, t("figures")), figures(given)));
  };
  const hintButton = () => button([icon("hint"), t("hint")], hint, { class: "quiet", disabled: () => !duel.awaited });
  const mayHint = () => visit.preferences.on.hints && !["answer", "correct"].includes(duel.awaited ?? "");
  return box(
    "match",
    matchView(duel, {
      tools: () => when(mayHint, hintButton),
      menu: () => [button(t("seal"), () => openSeal(game))],
      gameId: () => game.game.id,
      onward: () => [sealLine(game), nextGame(game)],
    }),
    troubleNotice(() => game.trouble),
  );
}

/** A rematch, or the next rung of the ladder. @param {ComputerGame} game */
function nextGame(game) {
  const { id, level } = game.game;
  // Without it, the rematch is all that is offered.
  game.findNextLevel().catch(() => {});
  const rematch = (/** @type {string} */ style) => link(t("rematch"), `#/start/${id}`, style);
  const ways = (/** @type {string | undefined} */ next) => {
    if (!next) return rematch("primary big");
    const onward = link(t("play-level", { level: t(`level-${next}`) }), `#/start/${id}/${next}`, "primary big grow");
    return box("row nowrap", onward, rematch("big"));
  };
  return each(() => [recallSettings().level || game.nextLevel === level ? undefined : game.nextLevel], ways);
}

/** @param {ComputerGame} game */
function sealLine(game) {
  const verdict = game.seal.verdict(game.game);
  const words = t(`seal-${verdict}`, { name: game.players.them });
  return button([icon(verdict === "broken" ? "close" : "check"), words], () => openSeal(game), {
    class: `quiet seal ${verdict}`,
  });
}

/** @param {ComputerGame} game */
function openSeal({ game: { digests, openings }, seal }) {
  const lines = digests.flatMap((digest, at) => [
    h("code", {}, seal.kept[at] ?? digest),
    openings[at] && h("code", {}, `printf %s ${openings[at]} | sha256sum`),
  ]);
  openDialog(t("seal"), soft(t("seal-about")), lines);
}
