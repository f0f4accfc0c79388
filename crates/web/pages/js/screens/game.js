// A game against the computer.

import { ask, create } from "../api.js";
import { box, button, h, soft } from "../dom.js";
import { details, verdict } from "../parts/advice.js";
import { openDialog } from "../parts/notices.js";
import { gameTable, reviewLink } from "../parts/table.js";
import { t } from "../text/index.js";

/** @typedef {import("../types.js").Game} Game */

/** @param {import("../types.js").Visit} visit */
export async function game({ path, show, signal }) {
  const draw = (/** @type {Game} */ shown) => {
    const { id, step, level, table, their_secret, digests, openings } = shown;
    const act = async (/** @type {string} */ action) => {
      if (view.ariaBusy) throw new Error();
      view.ariaBusy = "true";
      try {
        draw(await ask({ type: "act", id, step, action }));
      } catch (error) {
        // A move that was cancelled, or whose answer was lost, may have been played all the same.
        /** @type {Game} */
        const now = await ask({ type: "game", id }).catch(() => shown);
        if (now.step === step) throw error;
        draw(now);
      } finally {
        view.ariaBusy = null;
      }
    };
    const hint = async () => {
      /** @type {import("../types.js").Hint} */
      const given = await ask({ type: "hint", id });
      if (!signal.aborted) openDialog(t("hint"), verdict(given), details(given));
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
    const rematch = () => create("game", { type: "rematch", id });
    const view = gameTable(table, {
      name: digests[0],
      players: [t("you"), t(`level_${level}`)],
      theirSecret: their_secret,
      act,
      tools: [
        !["answer", "correct"].includes(table.phase) && button(t("hint"), hint, { class: "quiet" }),
        button(t("seal"), seal, { class: "quiet" }),
      ],
      afterwards: [
        box("row even", button(t("rematch"), rematch, { class: "primary" }), reviewLink(table, id)),
        button(t("checkSeal"), seal, { class: "quiet" }),
      ],
    });
    show(t("versus", t("you"), t(`level_${level}`)), view);
  };
  draw(await ask({ type: "game", id: Number(path[0]) }));
}
