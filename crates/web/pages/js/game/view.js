// A game that the engine keeps: against the computer, alone, or between two players on one phone.

import { gameNumber } from "../app/address.js";
import { dayName, today } from "../app/dates.js";
import { askToKeep } from "../app/keeping.js";
import { showAddress } from "../app/trail.js";
import { t } from "../app/words.js";
import { matchView } from "../duel/result.js";
import { gameOf } from "../setup/games.js";
import { dailyPanel } from "../solo/daily.js";
import { button, h } from "../ui/dom.js";
import { KeptGame } from "./controller.js";
import { hintButton } from "./hint.js";
import { nextGame, shareButton } from "./onward.js";
import { openSeal, sealLine } from "./seal_view.js";

/** @param {import("../app/router.js").Visit} visit */
export async function game(visit) {
  const game = await KeptGame.open(gameNumber(visit.path[0]), visit);
  const { id, mode, solo, table } = game.game;
  askToKeep(visit.engine);
  const name = t(`game-${gameOf(table.rules)}`);
  if (!visit.signal.aborted) showPublicAddress(game);
  return matchView(game.duel, {
    title: solo ? `${name} · ${t(`mode-${mode}`)}` : undefined,
    subtitle: solo?.date ? dayName(solo.date) : solo?.challenger ? challengerLine(solo.challenger) : undefined,
    tools: () => !game.isShared && hintButton(game),
    helps: game.isShared ? [] : ["counts", "marks", "hints"],
    menu: (after) => [mode === "computer" && button(t("seal"), () => openSeal(game, after))],
    epilogue: () => game.game.reading && h("p", { class: "reading" }, game.game.reading),
    gameId: () => id,
    par: () => game.game.solo?.par,
    details: mode === "daily" ? () => dailyPanel(gameOf(table.rules), solo?.date, visit) : undefined,
    onward: (after) => [mode === "computer" && sealLine(game, after), nextGame(game, after)],
    share: () => mode !== "daily" && shareButton(game.duel, id, mode, game.game.solo?.share),
  });
}

/** A challenge and the day's secret have an address that anybody can open, which here leads back to this game. @param {KeptGame} game */
function showPublicAddress({ game: { id, solo, table }, visit }) {
  if (solo?.token) showAddress(`c/${solo.token}`);
  if (solo?.date !== today()) return;
  showAddress(`daily/${gameOf(table.rules)}`);
  // A reload after midnight must not end it.
  visit.lasting("daily", { unfinished: table.result ? 0 : id });
}

/** @param {{name: string | null, calls: number | null}} challenger */
function challengerLine({ name, calls }) {
  const who = { name: name ?? t("level-friend") };
  return calls ? t("challenger-took", { ...who, count: calls }) : t("challenger", who);
}
