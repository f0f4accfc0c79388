// The start of a game against the computer: the player hides a secret.

import { gameNumber } from "../app/address.js";
import { t } from "../app/words.js";
import { LEVELS, recallSettings, termsOf } from "../setup/settings.js";
import { Draft } from "../ui/draft.js";
import { Seal } from "./seal.js";

/** @import { CheckResponse, GameResponse, Level } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

export class Start {
  /** The request for the game, once it is on its way. @type {Promise<void> | undefined} */
  starting;

  /**
   * @param {Visit} visit
   * @param {Level} level
   * @param {CheckResponse} checked
   * @param {(secret: string) => Promise<GameResponse>} create
   */
  constructor(visit, level, checked, create) {
    this.visit = visit;
    this.level = level;
    this.checked = checked;
    this.create = create;
    this.draft = new Draft(`secret ${checked.summary}`, checked.keypad, visit);
  }

  /**
   * The address is `start` for a game by the settings, and `start/NUMBER/LEVEL` for a rematch.
   * @param {Visit} visit
   */
  static async of(visit) {
    const { engine, path } = visit;
    if (path[0]) {
      const { id, table, level: before } = await engine.ask({ type: "game", id: gameNumber(path[0]) });
      const level = LEVELS.find((name) => name === path[1]) ?? before;
      if (!level) throw new Error(t("no-page"));
      const checked = await engine.ask({ type: "check", rules: table.rules });
      return new Start(visit, level, checked, (secret) => engine.ask({ type: "rematch", id, level, secret }));
    }
    const settings = recallSettings();
    const terms = termsOf(settings);
    const [checked, level] = await Promise.all([
      engine.ask({ type: "check", ...terms }),
      settings.level ?? engine.ask({ type: "overview" }).then(({ level }) => level),
    ]);
    const seat = settings.seat === "coin" ? undefined : settings.seat;
    return new Start(visit, level, checked, (secret) => engine.ask({ type: "new", level, seat, secret, ...terms }));
  }

  /** The secret that the settings stand for, if they spare the player the question. */
  get settled() {
    return { typed: undefined, random: this.checked.drawn, head: "head" }[recallSettings().secret];
  }

  /** Starts one game, however often it is asked to. @param {string} secret A code, or `head`. */
  begin(secret) {
    const open = (/** @type {GameResponse} */ game) => {
      Seal.begin(game);
      this.draft.set("");
      this.visit.goOn(`game/${game.id}`);
    };
    return (this.starting ??= this.create(secret).then(open, (error) => {
      this.starting = undefined;
      throw error;
    }));
  }
}
