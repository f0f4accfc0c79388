// The ways into a game alone: a fresh secret, the day's, and a friend's challenge. Each leads on to the game itself.

import { gameNumber, linkToken } from "../app/address.js";
import { today } from "../app/dates.js";
import { keep } from "../app/memory.js";
import { GAMES, gameOf } from "../setup/games.js";
import { recallSettings } from "../setup/settings.js";
import { box } from "../ui/dom.js";

/** @import { Visit } from "../app/router.js" */

/** @type {(visit: Visit, request: Extract<import("../protocol.js").Request, {type: "solo"}>) => Promise<HTMLElement>} */
async function open({ engine, goOn }, request) {
  goOn(`game/${(await engine.ask(request)).id}`);
  return box("page");
}

/** At `solo/NUMBER` the rules are those of that game. @param {Visit} visit */
export async function solo(visit) {
  const [id] = visit.path;
  const { rules } = id ? (await visit.engine.ask({ type: "game", id: gameNumber(id) })).table : recallSettings();
  return open(visit, { type: "solo", rules });
}

/** At `daily/GAME/DATE` it is the secret of that day, if that is past. @param {Visit} visit */
export function daily(visit) {
  const game = GAMES.find((name) => name === visit.path[0]) ?? gameOf(recallSettings().rules);
  const date = visit.path[1];
  if (date && date < today()) return open(visit, { type: "solo", game, daily: date, missed: true });
  const { unfinished } = visit.lasting("daily", { unfinished: 0 });
  if (unfinished) return (visit.goOn(`game/${unfinished}`), box("page"));
  if (visit.path[0]) keep("daily-game", game);
  return open(visit, { type: "solo", game, daily: today() });
}

/** @param {Visit} visit */
export const challenged = (visit) => open(visit, { type: "solo", challenge: linkToken(visit.path[0]) });
