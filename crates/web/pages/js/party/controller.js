// A party as this browser sees it: its latest state, the clock, and what is on its way.

import { t } from "../app/words.js";
import { Connection } from "../room/connection.js";
import { notify } from "../ui/notices.js";

/** @import { PartyMessage, PartyView } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

export class Party {
  /** @type {PartyView | undefined} */
  state;
  isMissing = false;
  /** When the round ends, by the time of day, which goes on while a phone sleeps. @type {number | null} */
  #deadline = null;

  /** @param {string} id @param {Visit} visit */
  constructor(id, visit) {
    this.id = id;
    this.visit = visit;
    this.connection = new Connection(`parties/${id}`, visit.signal, {
      onParty: (state) => this.#take(state),
      onMissing: () => ((this.isMissing = true), visit.changed()),
      changed: visit.changed,
    });
    let shown = 0;
    const tick = () => shown !== (shown = this.#secondsToEnd) && visit.changed();
    const ticker = setInterval(tick, 100);
    visit.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  get #secondsToEnd() {
    return Math.max(0, Math.ceil(((this.#deadline ?? 0) - Date.now()) / 1000));
  }

  get secondsLeft() {
    return Math.min(this.#secondsToEnd, this.state?.plan.seconds ?? 0);
  }

  /** The seconds until the race begins. */
  get countIn() {
    return this.#secondsToEnd - this.secondsLeft;
  }

  /** The player's or the host's call that is on its way. */
  get pendingCall() {
    for (const letter of this.connection.outbox)
      if (letter.type === "call" && letter.round === this.state?.round && letter.step === this.rows.length)
        return letter.call;
    return undefined;
  }

  /** The board that this browser calls at. */
  get rows() {
    return (this.state?.board ?? this.state?.me)?.rows ?? [];
  }

  /** @param {PartyMessage} message */
  send(message) {
    return this.connection.send(message);
  }

  /** A call names the step that its caller has seen. @param {string} call */
  call(call, step = this.rows.length) {
    return this.send({ type: "call", round: this.state?.round ?? 0, step, call });
  }

  /** @param {PartyView} state */
  #take(state) {
    const [before, rows] = [this.state, this.rows.length];
    this.state = state;
    this.#deadline = state.seconds_left == null ? null : Date.now() + 1000 * state.seconds_left;
    if (before?.me && !state.me) notify(t("party-removed"));
    const cue = before && this.#cue(before, state, this.rows.length > rows);
    if (cue) this.visit.sound.play(cue);
  }

  /** A phone sounds only for its own replies, so that a room has one fanfare. @type {(before: PartyView, now: PartyView, hasReply: boolean) => import("../app/sound.js").Cue | false} */
  #cue(before, now, hasReply) {
    const finders = (/** @type {PartyView} */ { screen }) => screen?.lanes.filter(({ hit }) => hit).length ?? 0;
    const { hit, eat, bite } = this.rows.at(-1) ?? {};
    if (now.screen && now.stage !== before.stage) return ["reveal", "podium"].includes(now.stage) ? "win" : "cards";
    if (hasReply && !(now.me && now.board)) return hit ? "win" : eat ? "eat" : bite ? "bite" : "nothing";
    return finders(now) > finders(before) && "eat";
  }
}
