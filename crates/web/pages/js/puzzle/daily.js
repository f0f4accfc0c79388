// The day's puzzle, the same for everyone.

import { today } from "../app/dates.js";
import { t } from "../app/words.js";
import { gameOf } from "../setup/games.js";
import { recallSettings } from "../setup/settings.js";
import { link } from "../ui/dom.js";
import { bar } from "../ui/frame.js";
import { Puzzle } from "./controller.js";
import { puzzleView } from "./view.js";

/** @param {import("../app/router.js").Visit} visit */
export async function puzzle(visit) {
  const [game, seed] = [gameOf(recallSettings().rules), Number(today().replaceAll("-", ""))];
  const request = /** @type {const} */ ({ type: "puzzle", rules: { game }, seed });
  const puzzle = await visit.engine.ask(request);
  const tell = async (/** @type {{answer?: string}} */ { answer }) =>
    answer ? visit.courier.ask({ ...request, answer }) : puzzle;
  const name = ["secret/medium", seed, ...(game === "numeron" ? [] : [game])].join("/");
  return puzzleView(new Puzzle(name, puzzle, tell, visit), {
    heading: () => bar(t("daily-puzzle"), undefined, "#/course"),
    onward: () => link(t("more-in-course"), "#/course", "primary big"),
  });
}
