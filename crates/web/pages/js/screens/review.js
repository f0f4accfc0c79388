// The review of a game that is kept, or of the advisor's rows.

import { ask } from "../api.js";
import { box, button, h, soft } from "../dom.js";
import { clueParts } from "../parts/cards.js";
import { chart } from "../parts/chart.js";
import { keypad } from "../parts/keypad.js";
import { openDialog } from "../parts/notices.js";
import { t } from "../text/index.js";
import { asRequest, sheet } from "./advisor.js";

const FINE = ["best", "good"];

/** @param {import("../types.js").Visit} visit */
export async function review({ path: [id], show }) {
  const source = id === "advisor" ? asRequest(sheet()) : { id: Number(id) };
  /** @type {import("../types.js").Review} */
  const { race, moves, chart: values, rules } = await ask({ type: "review", ...source });
  const signed = (/** @type {number} */ change) => {
    const size = race ? Math.abs(100 * change).toFixed(1) : Math.abs(change).toFixed(2);
    return Number(size) ? `${change < 0 ? "−" : "+"}${size}` : "0";
  };
  const retry = (/** @type {number} */ index) => {
    const result = h("p", { role: "status" }, t("retryAbout"));
    const earlier = moves.slice(0, index).filter((move) => move.by === moves[index].by);
    const judge = async (/** @type {string} */ call) =>
      result.replaceChildren(
        /** @type {{comment: string}} */ (await ask({ type: "review", ...source, retry: [index, call] })).comment,
      );
    openDialog(
      t("retry"),
      h(
        "ol",
        { class: "rows" },
        earlier.map(({ clue }) => clue && h("li", {}, clueParts(clue))),
      ),
      result,
      keypad(rules, "retry", t("call"), judge),
    );
  };
  const rows = moves.map(({ by, call, clue, grade, comment, loss, luck, exact, ruled_out_by }, index) => {
    const isSlip = !FINE.includes(grade);
    const canRetry = isSlip && by === "me" && clue?.call;
    return (
      (call !== "pass" || isSlip) &&
      h(
        "li",
        {},
        h("span", { class: "soft" }, t(by)),
        clue ? clueParts(clue) : h("span", { class: "clue" }, call === "pass" ? t("pass") : call.toUpperCase()),
        h("span", { class: `grade ${grade}` }, t(`grade_${grade}`)),
        soft(
          t("lossAndLuck", `${exact ? "" : "~ "}${signed(-loss)}`, signed(luck)),
          !canRetry && (grade !== "best" || ruled_out_by) && ` · ${comment}`,
        ),
        // The comment names the best call, so it waits until the player has had a second try.
        canRetry &&
          box(
            "row",
            button(t("retry"), () => retry(index)),
            h("details", {}, h("summary", { class: "soft" }, t("showAnswer")), soft(comment)),
          ),
      )
    );
  });
  const title = t(race ? "chanceChart" : "callsChart");
  const slips = moves.flatMap(({ grade }, index) => (FINE.includes(grade) ? [] : index + 1));
  show(
    t("review"),
    h("h1", {}, t("review")),
    box(
      "columns",
      box(
        "panel",
        h("h2", {}, title),
        chart(
          values,
          race ? 1 : 2 * Math.ceil(Math.max(...values) / 2),
          (value) => (race ? `${Math.round(100 * value)}%` : value.toFixed(1)),
          slips,
          title,
        ),
        soft(t(race ? "raceLegend" : "soloLegend")),
        moves.some((move) => !move.exact) && soft(t("estimateLegend")),
      ),
      box("panel", h("ol", { class: "rows roomy" }, rows)),
    ),
  );
}
