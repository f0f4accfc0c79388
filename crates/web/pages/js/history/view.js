// The games that are kept, and the results.

import { mayBeCleared } from "../app/keeping.js";
import { followSheets, showAddress } from "../app/trail.js";
import { LANGUAGE, t } from "../app/words.js";
import { linkChoices } from "../game/onward.js";
import { gameTitle } from "../setup/games.js";
import { choose, confirm } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { filePicker } from "../ui/fields.js";
import { bar, page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { notify } from "../ui/notices.js";
import { askToBring, bringButton, carryButton } from "./carry.js";
import { History } from "./controller.js";
import { download, exported } from "./download.js";
import { statsView } from "./stats.js";

/** @import { GameSummary } from "../protocol.js" */

/** The address is `history`, or `history/key/KEY` for a private link. @param {import("../app/router.js").Visit} visit */
export async function history(visit) {
  const history = await History.open(visit);
  if (visit.engine.isServer && visit.path.length > 1 && !visit.signal.aborted) {
    const link = location.href;
    showAddress("history");
    askToBring(history, link);
  }
  const games = () => history.answer.games;
  visit.speakOf(undefined, [...new Set(games().flatMap(({ name, opponent }) => [name ?? "", opponent ?? ""]))]);
  const rows = each(
    () => games(),
    (game) => gameView(history, game),
    (game) => JSON.stringify(game),
  );
  const damaged = each(
    () => history.answer.damaged,
    (id) =>
      box(
        "row",
        h("p", { class: "grave grow" }, t("damaged", { id })),
        button(t("delete"), () => remove(history, id)),
      ),
  );
  const list = box(
    "panel",
    h("ol", { class: "rows roomy" }, rows),
    when(
      () => !games().length,
      () => box("stack", h("p", {}, t("no-games")), link(t("play"), "#/start", "primary")),
    ),
    button(t("more"), () => history.showMore(), { hidden: () => !history.hasMore }),
    damaged,
    mayBeCleared(visit.engine) && games().length > 0 && soft(t("may-be-cleared")),
    button(t("export-all"), () => exported(visit).then(download), {
      hidden: () => !games().length,
    }),
    filePicker(t("import"), 50, (file) => history.import(file).then(notify)),
    visit.engine.isServer && [carryButton(history), bringButton(history)],
  );
  return page(
    bar(t("home-history")),
    box(
      "columns",
      when(() => history.answer, statsView),
      list,
    ),
  );
}

/** @type {(history: History, id: number) => Promise<void>} */
async function remove(history, id) {
  if (await confirm(t("really-delete"), t("delete"))) await history.delete(id);
}

/** @param {GameSummary} game */
function outcome({ mode, result, ending, resumable, name, opponent }) {
  if (!result) return resumable ? t("result-unfinished") : t("result-elsewhere");
  if (["solo", "daily", "challenge"].includes(mode))
    return result === "win" ? t("result-solved") : t("result-unsolved");
  if (mode === "phone" && result !== "draw")
    return t("result-won-by", { name: (result === "win" ? name : opponent) ?? "" });
  return ending === "clock" ? t(`result-${result}-on-time`) : t(`result-${result}`);
}

/** @type {(history: History, game: GameSummary) => HTMLElement} */
function gameView(history, game) {
  const { id, started, mode, level, opponent, calls, par, rules, series, items, hints, unrated, resumable } = game;
  const players = mode === "phone" ? t("versus", { me: game.name ?? "", them: opponent ?? "" }) : opponent;
  const title = `${outcome(game)} · ${level ? t(`level-${level}`) : players || t(`mode-${mode}`)}`;
  const about = [
    new Date(started).toLocaleString(LANGUAGE, { dateStyle: "short", timeStyle: "short" }),
    mode === "phone" && t("mode-phone"),
    gameTitle(rules),
    t("call-count", { count: calls }),
    par && `${t("par")} ${par}`,
    series && `${series.me}–${series.them}`,
    items && t("with-items"),
    hints > 0 && t("with-hints"),
    unrated && t("unrated"),
  ];
  const offer = async () => {
    const result = {
      label: t("see-result"),
      value: async () => (await followSheets(), location.assign(`#/game/${id}`)),
      style: "wide",
    };
    const act = await choose(title, [
      ...(game.result && mode !== "friend" ? [result] : []),
      ...(game.result ? linkChoices(history.visit, game) : []),
      { label: t("as-record"), value: () => exported(history.visit, id, "record").then(download), style: "wide" },
      { label: t("as-log"), value: () => exported(history.visit, id, "log").then(download), style: "wide" },
      { label: t("delete"), value: () => remove(history, id), style: "wide grave" },
    ]);
    await act?.();
  };
  const parts = about.filter(Boolean).map((part) => h("span", {}, part));
  return h(
    "li",
    {},
    box("grow", h("strong", {}, title), h("p", { class: "soft facts" }, parts)),
    resumable || game.awaits_next
      ? link(t("resume"), `#/game/${id}`, "quiet")
      : game.rows > 0 && link(t("review"), `#/review/${id}`, "quiet"),
    button(icon("more"), offer, { class: "icon", "aria-label": t("export-or-delete") }),
  );
}
