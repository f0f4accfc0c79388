// Where a finished game leads: the next one, and a friend.

import { linkTo } from "../app/address.js";
import { t } from "../app/words.js";
import { resultText } from "../duel/result.js";
import { gameOf } from "../setup/games.js";
import { choose } from "../ui/dialogs.js";
import { box, button, link } from "../ui/dom.js";
import { each } from "../ui/live.js";
import { share } from "../ui/share.js";

/** @import { Duel } from "../duel/controller.js" */
/** @import { KeptGame } from "./controller.js" */

const links = () => import("../solo/challenge.js");

/** The next game of a series, the level that suits the rank, or a rematch. @param {KeptGame} game @param {import("../duel/aftermath.js").Aftermath} after */
export function nextGame(game, after) {
  const { id, mode, solo, series, sequel } = game.game;
  if (mode === "daily") return button(t("share-result"), () => share(dailyText(game)), { class: "primary big" });
  if (solo) return link(t("another-secret"), `#/solo/${id}`, "primary big");
  const address = `#/${mode === "phone" ? "hide" : "start"}/${id}`;
  if (series && !series.result) return link(t("next-game"), sequel ? `#/game/${sequel}` : address, "primary big");
  const ways = (/** @type {string | undefined} */ level) => {
    if (!level) return link(t("rematch"), address, "primary big");
    const other = link(t("play-level", { level: t(`level-${level}`) }), `${address}/${level}`, "primary big grow");
    return box("row nowrap", other, link(t("rematch"), address, "big"));
  };
  return each(() => [after.movement?.next_level ?? undefined], ways);
}

/** @param {KeptGame} game */
const dailyText = ({ game: { solo, table } }) => `${solo?.share}\n${linkTo(`daily/${gameOf(table.rules)}`)}`;

/**
 * The links that a finished game can be sent as. The day's secret is the same for everyone, so it has none.
 * @param {import("../app/router.js").Visit} visit
 * @param {{id: number, mode: import("../protocol.js").Mode, rows: number}} game
 */
export function linkChoices(visit, { id, mode, rows }) {
  const choices = [
    mode !== "daily" &&
      rows > 0 && { label: t("share-game"), value: async () => (await links()).offerGame(visit, id, mode) },
    ["computer", "solo", "challenge"].includes(mode) && {
      label: t("share-secret"),
      value: async () => (await links()).offerChallenge(visit, { id }),
    },
  ];
  return choices.flatMap((choice) => (choice ? { ...choice, style: "wide" } : []));
}

/** @type {(duel: Duel, id: number | null, mode: import("../protocol.js").Mode, text?: string | null) => HTMLElement} */
export function shareButton(duel, id, mode, text) {
  const rows = duel.table.mine.rows.length + duel.table.theirs.rows.length;
  const result = {
    label: t("share-result"),
    value: () => share(`${text ?? resultText(duel)}\n${linkTo("")}`),
    style: "wide",
  };
  const choices = [result, ...(id ? linkChoices(duel.visit, { id, mode, rows }) : [])];
  return button(t("share"), async () => (await choose(t("share"), choices))?.());
}
