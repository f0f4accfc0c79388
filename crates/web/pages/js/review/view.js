// The review of a game that is kept, or of the advisor's rows.

import { asRequest, recallSheet } from "../advisor/sheet.js";
import { gameNumber, linkToken, token } from "../app/address.js";
import { t } from "../app/words.js";
import { courseChart } from "../duel/figures.js";
import { roomWatch } from "../room/view.js";
import { clueList, clueParts, withPegs } from "../ui/cards.js";
import { openDialog } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { bar, page } from "../ui/frame.js";
import { keypad as keypadView } from "../ui/keypad.js";
import { each, when } from "../ui/live.js";
import { isWhole, reviewInSteps } from "./steps.js";

/** @import { RetryResponse, ReviewResponse } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

/** @param {{grade: string}} move */
const isSlip = ({ grade }) => !["best", "good"].includes(grade);

/** The address is `review/NUMBER`, `review/advisor` or `review/link/TOKEN`, then `room/ID` to lead back and `move/INDEX` to retry. @param {Visit} visit */
export async function review(visit) {
  const [id, ...rest] = visit.path;
  const part = (/** @type {string} */ name) => rest.includes(name) && rest[rest.indexOf(name) + 1];
  const game =
    id === "advisor" ? asRequest(recallSheet()) : id === "link" ? { link: linkToken(rest[0]) } : { id: gameNumber(id) };
  let review = /** @type {ReviewResponse} */ (await visit.engine.ask({ type: "review", ...game, in_steps: true }));
  if (!isWhole(review)) reviewInSteps(visit, game, (next) => ((review = next), visit.changed()));

  const retry = (/** @type {number} */ index) => openRetry(visit, game, review, index);
  if (part("move") && review.moves[Number(part("move"))]?.clue?.call) setTimeout(() => retry(Number(part("move"))));
  const rows = each(
    () => review.moves,
    (move, index) => moveView(move, review, () => retry(index)),
  );
  const progress = soft(() => !isWhole(review) && t("reviewing", review.progress));
  return page(
    bar(t("review"), null, { advisor: "#/advisor", link: "#/" }[id] ?? "#/history"),
    box(
      "columns",
      when(() => review, chartPanel),
      box("panel", h("ol", { class: "rows roomy" }, rows), progress),
    ),
    part("room") && roomWatch(token(part("room") || ""), visit),
  );
}

/** @param {ReviewResponse} review */
function chartPanel(review) {
  const { race, moves } = review;
  const slips = moves.flatMap((move, index) => (isSlip(move) ? index + 1 : []));
  return box(
    "panel",
    h("h2", {}, race ? t("chance-chart") : t("calls-chart")),
    courseChart(review, slips),
    soft(race ? t("race-legend") : t("solo-legend")),
    soft(t("figures-legend")),
    moves.some((move) => !move.exact) && soft(t("estimate-legend")),
  );
}

/** @type {(move: ReviewResponse["moves"][number], review: ReviewResponse, retry: () => void) => HTMLElement} */
function moveView(move, { race, keypad }, retry) {
  const { by, call, clue, caption, grade, comment, loss, luck, exact, ruled_out_by } = move;
  const signed = (/** @type {number} */ change) => {
    const size = race ? Math.abs(100 * change).toFixed(1) : Math.abs(change).toFixed(2);
    return Number(size) ? `${change < 0 ? "−" : "+"}${size}` : "0";
  };
  const canRetry = isSlip(move) && by === "me" && clue?.call;
  return h(
    "li",
    { class: "judged", hidden: call === "pass" && !isSlip(move) },
    h("span", { class: "soft" }, t(`side-${by}`)),
    clue ? clueParts(keypad, clue) : h("span", { class: "clue" }, caption),
    h("span", { class: `grade ${grade}` }, t(`grade-${grade}`)),
    soft(
      t("loss-and-luck", { choice: `${exact ? "" : "~ "}${signed(-loss)}`, luck: signed(luck) }),
      !canRetry && (grade !== "best" || ruled_out_by) && withPegs(keypad, ` · ${comment}`),
    ),
    // The comment names the best call, so it waits until the player has had a second try.
    canRetry &&
      box(
        "row",
        button(t("retry"), retry),
        h("details", {}, h("summary", {}, t("show-answer")), soft(withPegs(keypad, comment))),
      ),
  );
}

/** @type {(visit: Visit, game: import("./steps.js").Reviewed, review: ReviewResponse, index: number) => void} */
function openRetry(visit, game, { moves, keypad: keys }, index) {
  const result = h("p", { role: "status" }, t("retry-about"));
  const earlier = moves.slice(0, index).flatMap(({ by, clue }) => (by === moves[index].by && clue) || []);
  const judge = async (/** @type {string} */ call) => {
    const tried = await visit.engine.ask({ type: "review", ...game, retry: [index, call] });
    result.replaceChildren(...withPegs(keys, /** @type {RetryResponse} */ (tried).comment));
  };
  openDialog(
    t("retry"),
    clueList(keys, earlier),
    result,
    keypadView(new Draft("retry", keys, visit), t("call"), judge),
  );
}
