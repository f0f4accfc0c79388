// The visitor's rooms and parties, as the server knows them.

import { LANGUAGE, t } from "../app/words.js";
import { gameTitle } from "../setup/games.js";
import { tile } from "../ui/frame.js";

/** @import { PartySummary, RoomSummary } from "../protocol.js" */

/** The milliseconds between two looks. */
const EVERY = 5000;

/** The rooms that are due, kept fresh for as long as the screen is in sight. @param {import("../app/router.js").Visit} visit */
export function watchRooms({ engine, signal, changed }) {
  /** @type {(RoomSummary | PartySummary)[]} */
  let rooms = [];
  const look = async () => {
    if (signal.aborted) return;
    if (!document.hidden) rooms = await engine.rooms().catch(() => rooms);
    changed();
    setTimeout(look, EVERY);
  };
  if (engine.isServer) look();
  return () => rooms.filter((room) => !("is_past" in room && room.is_past));
}

/** @param {RoomSummary} room */
function standing({ stage, my_turn, series }) {
  if (stage === "waiting") return t("invitation-open");
  if (!my_turn) return t("their-move");
  return stage !== "over" ? t("your-turn") : series ? t("next-game-due") : t("rematch-offered");
}

/** @param {PartySummary} summary */
export function partyTile({ party, rules, made, is_past }) {
  const time = new Date(made).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
  return tile("party", `#/party/${party}`, is_past ? t("party") : t("back-to-party"), `${gameTitle(rules)} · ${time}`);
}

/** @param {RoomSummary | PartySummary} room */
export function roomTile(room) {
  if ("party" in room) return partyTile(room);
  const { id, opponent, rules, series, my_turn } = room;
  const about = [standing(room), gameTitle(rules), series && `${series.me}–${series.them}`].filter(Boolean).join(" · ");
  const title = opponent ? t("room-with", { name: opponent }) : t("your-room");
  return tile("friend", `#/room/${id}`, title, about, { "data-due": my_turn });
}
