// A game that the engine keeps: against the computer, alone, or between two players on one phone.

import { gameNumber } from "../app/address.js";
import { dayName } from "../app/dates.js";
import { askToKeep } from "../app/keeping.js";
import { t } from "../app/words.js";
import { matchView } from "../duel/result.js";
import { gameOf } from "../setup/games.js";
import { dailyPanel } from "../solo/daily.js";
import { box, button } from "../ui/dom.js";
import { holdButton } from "../ui/hold.js";
import { icon } from "../ui/icons.js";
import { when } from "../ui/live.js";
import { troubleNotice } from "../ui/notices.js";
import { KeptGame } from "./controller.js";
import { hintButton } from "./hint.js";
import { nextGame, sharing } from "./onward.js";
import { openSeal, sealLine } from "./seal_view.js";

/** @param {import("../app/router.js").Visit} visit */
export async function game(visit) {
  const game = new KeptGame(await visit.engine.ask({ type: "game", id: gameNumber(visit.path[0]) }), visit);
  const { id, mode, solo, table } = game.game;
  askToKeep(visit.engine);
  const name = t(`game-${gameOf(table.rules)}`);
  const match = matchView(game.duel, {
    title: solo ? `${name} · ${t(`mode-${mode}`)}` : undefined,
    subtitle: solo?.date ? dayName(solo.date) : solo?.challenger ? challengerLine(solo.challenger) : undefined,
    tools: () => (game.isShared ? peekButton(game) : hintButton(game)),
    menu: () => [mode === "computer" && button(t("seal"), () => openSeal(game))],
    gameId: () => id,
    par: () => game.game.solo?.par,
    details: mode === "daily" ? () => dailyPanel(gameOf(table.rules), visit) : undefined,
    onward: () => [mode === "computer" && sealLine(game), nextGame(game)],
    share: () => sharing(game),
  });
  return box(
    "match",
    match,
    troubleNotice(() => game.trouble),
  );
}

/** @param {{name: string | null, calls: number | null}} challenger */
function challengerLine({ name, calls }) {
  const who = { name: name ?? t("level-friend") };
  return calls ? t("challenger-took", { ...who, count: calls }) : t("challenger", who);
}

/** @param {KeptGame} game */
const peekButton = (game) =>
  when(
    () => game.duel.awaited && game.duel.actor,
    (side) => holdButton([icon("eye"), t("peek")], (isHeld) => game.peek(isHeld ? side : undefined), "quiet"),
  );
