// Where a finished game leads: the next one, and a friend.

import { linkTo } from "../app/address.js";
import { t } from "../app/words.js";
import { resultText } from "../duel/result.js";
import { gameOf } from "../setup/games.js";
import { choose } from "../ui/dialogs.js";
import { box, button, link } from "../ui/dom.js";
import { share } from "../ui/share.js";

/** @import { KeptGame } from "./controller.js" */

const links = () => import("../solo/challenge.js");

/** The next game of a series, the next rung of the ladder, or a rematch. @param {KeptGame} game */
export function nextGame(game) {
  const { id, mode, solo, series, next_level } = game.game;
  if (mode === "daily") return button(t("share-result"), () => shareResult(game), { class: "primary big" });
  if (solo) return link(t("another-secret"), `#/solo/${id}`, "primary big");
  const address = `#/${mode === "phone" ? "hide" : "start"}/${id}`;
  if (series && !series.result) return link(t("next-game"), address, "primary big");
  if (!next_level) return link(t("rematch"), address, "primary big");
  const climb = link(
    t("play-level", { level: t(`level-${next_level}`) }),
    `${address}/${next_level}`,
    "primary big grow",
  );
  return box("row nowrap", climb, link(t("rematch"), address, "big"));
}

/** @param {KeptGame} game */
function shareResult({ game: { mode, solo, table }, duel }) {
  return share(`${solo?.share ?? resultText(duel)}\n${linkTo(mode === "daily" ? `daily/${gameOf(table.rules)}` : "")}`);
}

/** The day's secret is the same for everyone, so its game and its secret are not offered. @param {KeptGame} game */
export function sharing(game) {
  const { id, mode } = game.game;
  const wholeGame = async () => {
    const { token } = await game.visit.engine.ask({ type: "link", id });
    (await links()).offerLink(t("share-game"), t("game-link-about"), linkTo(`review/link/${token}`));
  };
  /** @type {[string, () => unknown][]} */
  const ways = [
    [t("share-result"), () => shareResult(game)],
    [t("share-game"), wholeGame],
    [t("share-secret"), async () => (await links()).offerChallenge(game.visit, { id })],
  ];
  const choices = ways.slice(0, mode === "phone" ? 2 : 3).map(([label, value]) => ({ label, value, style: "wide" }));
  return mode !== "daily" && button(t("share"), async () => (await choose(t("share"), choices))?.());
}
