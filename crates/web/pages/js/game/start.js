// The start of a game against the computer: the player picks an opponent and hides a secret.

import { gameNumber } from "../app/address.js";
import { t } from "../app/words.js";
import { LEVELS, recallSettings, seriesOf, termsOf } from "../setup/settings.js";
import { Draft } from "../ui/draft.js";
import { Seal } from "./seal.js";

/** @import { CheckResponse, GameResponse, Level, Series } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

export class Start {
  /** The request for the game, once it is on its way. @type {Promise<void> | undefined} */
  #starting;

  /**
   * @param {Visit} visit
   * @param {object} game
   * @param {Level} game.level
   * @param {Level[]} game.beaten
   * @param {CheckResponse} game.checked
   * @param {Series | null} game.series The series that goes on.
   * @param {(level: Level, secret: string) => Promise<GameResponse>} game.create
   */
  constructor(visit, { level, beaten, checked, series, create }) {
    this.visit = visit;
    this.level = level;
    this.beaten = beaten;
    this.checked = checked;
    this.series = series;
    this.create = create;
    this.draft = new Draft(`secret ${checked.summary}`, checked.keypad, visit);
  }

  /** The address is `start` for a game by the settings, and `start/NUMBER/LEVEL` for the one after that game. @param {Visit} visit */
  static async of(visit) {
    const { engine, path } = visit;
    const settings = recallSettings();
    const terms = termsOf(settings);
    const before = path[0] ? await engine.ask({ type: "game", id: gameNumber(path[0]) }) : undefined;
    if (before && !before.level) throw new Error(t("no-page"));
    const [checked, overview] = await Promise.all([
      engine.ask({ type: "check", ...(before ? { rules: before.table.rules } : terms) }),
      engine.ask({ type: "overview" }),
    ]);
    const seat = settings.seat === "coin" ? undefined : settings.seat;
    return new Start(visit, {
      level: LEVELS.find((name) => name === path[1]) ?? before?.level ?? settings.level ?? overview.level,
      beaten: overview.beaten,
      checked,
      series: before?.series?.result === null ? before.series : null,
      create: (level, secret) =>
        before
          ? engine.ask({ type: "rematch", id: before.id, level, secret })
          : engine.ask({ type: "new", level, seat, secret, first_to: seriesOf(settings), ...terms }),
    });
  }

  /** The secret that the settings stand for, if they spare the player the question. */
  get settled() {
    return { typed: undefined, random: this.checked.drawn, head: "head" }[recallSettings().secret];
  }

  /** @param {Level} level */
  pick(level) {
    this.level = level;
    this.visit.changed();
  }

  /** Starts one game, however often it is asked to. @param {string} secret A code, or `head`. */
  begin(secret) {
    const open = (/** @type {GameResponse} */ game) => {
      Seal.begin(game);
      this.draft.set("");
      this.visit.goOn(`game/${game.id}`);
    };
    return (this.#starting ??= this.create(this.level, secret).then(open, (error) => {
      this.#starting = undefined;
      throw error;
    }));
  }
}
