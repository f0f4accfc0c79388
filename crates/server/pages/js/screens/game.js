// A game against the computer.

import { ask } from "../api.js";
import { box, button, h, link, soft } from "../dom.js";
import { details, verdict } from "../parts/advice.js";
import { openDialog } from "../parts/notices.js";
import { gameTable } from "../parts/table.js";
import { t } from "../text/index.js";

/** @typedef {import("../types.js").Game} Game */

/** @param {import("../types.js").Visit} visit */
export async function game({ path, show }) {
  const draw = (/** @type {Game} */ { id, step, level, table, their_secret, digests, openings }) => {
    const hint = async () => {
      /** @type {import("../types.js").Hint} */
      const given = await ask({ type: "hint", id });
      openDialog(t("hint"), verdict(given), details(given));
    };
    const seal = () =>
      openDialog(
        t("seal"),
        soft(t("sealAbout")),
        digests.flatMap((digest, at) => [
          h("code", {}, digest),
          openings[at] && h("code", {}, `printf %s ${openings[at]} | sha256sum`),
        ]),
      );
    const rematch = async () =>
      (location.hash = `#/game/${/** @type {Game} */ (await ask({ type: "rematch", id })).id}`);
    show(
      t("versus", t("you"), t(`level_${level}`)),
      gameTable(table, {
        name: digests[0],
        players: [t("you"), t(`level_${level}`)],
        theirSecret: their_secret,
        act: async (action) => draw(await ask({ type: "act", id, step, action })),
        tools: [
          !["answer", "correct"].includes(table.phase) && button(t("hint"), hint, { class: "quiet" }),
          button(t("seal"), seal, { class: "quiet" }),
        ],
        afterwards: [
          box("row even", button(t("rematch"), rematch, { class: "primary" }), link(t("review"), `#/review/${id}`)),
          button(t("checkSeal"), seal, { class: "quiet" }),
        ],
      }),
    );
  };
  draw(await ask({ type: "game", id: Number(path[0]) }));
}
