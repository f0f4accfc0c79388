// One game on the table, whoever the opponent is: what has been shown so far, and what the player may do.

import { keepFor, recallFor } from "../app/memory.js";
import { Draft } from "../ui/draft.js";
import { Memo } from "./memo.js";
import { Playback } from "./playback.js";

/** @import { Danger, EventView, GameView, Item, RowView, Side } from "../protocol.js" */
/** @import { Beat } from "./playback.js" */

/** `step` is the number of actions that its player had seen. @typedef {{action: string, step: number, call?: string, side?: Side}} Move */
/** @typedef {"mine" | "theirs"} BoardName */

/**
 * Where a game comes from: the engine, a room or a lesson.
 * @typedef {object} Source
 * @property {string} name Tells this game from others, for the memo and the draft.
 * @property {Record<Side, string>} players
 * @property {boolean} isSeated Whether the viewer is the side called `me`. A spectator is not.
 * @property {boolean} [isShared] Whether both sides play on this device.
 * @property {boolean} [isSolo]
 * @property {Record<Side, string>} [secrets] On a shared device.
 * @property {string} [absence] Says that the player who is to move is away.
 * @property {import("../protocol.js").Level | null} [level] The computer, if it is the opponent.
 * @property {import("../protocol.js").Quip[]} [quips] What it has said.
 * @property {number} step
 * @property {import("../protocol.js").Series | null} [series]
 * @property {GameView} table
 * @property {string | null} theirSecret
 * @property {Move | undefined} pending The move that is on its way.
 * @property {(move: Move) => Promise<void>} send Fails if the move is refused.
 */

export class Duel {
  /** @type {GameView["phase"] | null} */
  #lastAwaited = null;
  /** The events that this browser has shown. */
  #played;

  /** @param {Source} source @param {import("../app/router.js").Visit} visit */
  constructor(source, visit) {
    this.source = source;
    this.visit = visit;
    visit.speakOf(source.table.keypad, Object.values(source.players));
    this.draft = new Draft(source.name, source.table.keypad, visit);
    this.memos = { me: new Memo(source.name, visit), them: new Memo(`${source.name} them`, visit) };
    /** The side that the dock plays for. On a shared device it changes once the events have been shown. */
    this.actor = this.#nextActor;
    /** The series as it stood before this game's end was shown. */
    this.seriesBefore = source.series;
    /** The board that the proven marks come from. It keeps behind while a reply is yet to show. */
    this.proven = source.table.mine;
    /** The events before this one are not played. */
    this.arrivedAt = this.#played = this.#firstUnseen;
    this.playback = new Playback(source.table.events, this.arrivedAt, {
      beatsOf: (event) => this.#beatsOf(event),
      onBeat: (event, beat) => this.#sound(event, beat),
      changed: () => {
        if (this.#shownCount("mine") === this.table.mine.rows.length) this.proven = this.table.mine;
        if (!this.playback.beat) this.#rest();
        visit.changed();
      },
    });
    visit.signal.addEventListener("abort", () => this.playback.stop());
    this.update();
  }

  /** What the opponent did before the player's first move, or while the player was elsewhere, has yet to be seen. */
  get #firstUnseen() {
    const { events, ending } = this.table;
    const afterOwn = 1 + events.findLastIndex(({ by, kind }) => by === "me" && kind !== "over");
    const played = recallFor("played", this.source.name, afterOwn || ending ? events.length : 0);
    return this.source.isSeated ? Math.min(Math.max(played, afterOwn - 1), events.length) : events.length;
  }

  /** All has been shown. A question then takes the place of the memo pad. */
  #rest() {
    const { played } = this.playback;
    if (played !== this.#played || !played) keepFor("played", this.source.name, (this.#played = played));
    this.#handOver();
    if (this.awaited !== this.#lastAwaited && this.awaited && this.awaited !== "call") this.memo.isOpen = false;
    this.#lastAwaited = this.awaited;
  }

  get table() {
    return this.source.table;
  }

  /** @returns {Side} */
  get #nextActor() {
    return this.source.isShared && !this.table.my_move ? "them" : "me";
  }

  /** What one player had typed is not left for the other. */
  #handOver() {
    if (this.actor === this.#nextActor) return;
    this.actor = this.#nextActor;
    this.draft.set("");
  }

  get mayAct() {
    return this.source.isSeated || Boolean(this.source.isShared);
  }

  get #isActorsMove() {
    return this.source.isShared ? !this.table.ending : this.source.isSeated && this.table.my_move;
  }

  get memo() {
    return this.memos[this.actor];
  }

  /** @returns {BoardName} */
  get actorsBoard() {
    return this.actor === "me" ? "mine" : "theirs";
  }

  /** A secret that this device holds for one of its players. @param {Side} side */
  secretOf(side) {
    return this.source.secrets?.[side] ?? (side === "me" && this.source.isSeated ? this.table.secret : null);
  }

  /** Whether such a secret lies face down, since others may see the screen. */
  get isCovered() {
    return !this.isOver && (Boolean(this.source.isShared) || this.visit.preferences.on.covered);
  }

  /** The player's own secret, where it may be shown. After the end anybody may see it. */
  get faceUpSecret() {
    return this.isOver ? this.table.secret : this.isCovered ? null : this.secretOf("me");
  }

  /** Whether the game has only just begun for the viewer. */
  get isOpening() {
    return (
      !this.table.ending &&
      !this.playback.shown.some(({ by }) => by === "me" || !this.source.isSeated) &&
      !this.source.pending
    );
  }

  get series() {
    return this.isOver ? this.source.series : this.seriesBefore;
  }

  /** Call this when the source has a new table. */
  update() {
    if (!this.visit.signal.aborted) this.playback.receive(this.table.events, this.visit.preferences.isPaced);
  }

  /** Whether all that has happened has been shown, and nothing is on its way. */
  get isSettled() {
    return !this.playback.beat && !this.source.pending;
  }

  get isOver() {
    return Boolean(this.table.ending) && !this.playback.beat;
  }

  /** What the game waits for from this player, once the player has seen why. */
  get awaited() {
    return this.isSettled && this.#isActorsMove ? this.table.phase : null;
  }

  get mayCall() {
    const { pending, table } = this.source;
    return this.#isActorsMove && !pending && table.phase === "call" && this.draft.isFull;
  }

  /** Whether the draft has been called at this very secret before. */
  get repeatsCall() {
    const isSame = (/** @type {RowView} */ row, /** @type {number} */ index) =>
      row.call === this.draft.typed && !this.isAboutOldSecret(this.actorsBoard, index);
    return this.awaited === "call" && this.table[this.actorsBoard].rows.some(isSame);
  }

  /** Whether a call has been typed where a defence comes first. */
  get isCallEarly() {
    return this.awaited === "defend" && this.draft.typed !== "";
  }

  /** Calls the draft, unless an item has yet to be seen. */
  async call() {
    const isMoment = this.playback.beat === "moment";
    this.playback.skip();
    if (this.mayCall && !isMoment && !this.playback.beat)
      await this.draft.submit((call) => this.source.send({ action: call, call, step: this.source.step }));
  }

  /** A choice from a sheet names the step at which the sheet was opened. @param {string} action */
  act(action, step = this.source.step) {
    return this.source.send({ action, step });
  }

  /** The legal ways to use an item now. @param {Item} item */
  usesOf(item) {
    return this.awaited ? this.table.options.filter((option) => option.item === item) : [];
  }

  /** @type {(side: Side, item: Item) => boolean} */
  hasSpent(side, item) {
    return this.playback.shown.some((event) => event.kind === "item" && event.by === side && event.item === item);
  }

  /** The rows of a board whose reply has been shown whole. @param {BoardName} board */
  #shownCount(board) {
    const toCome = this.table.events.slice(this.playback.shown.length);
    const next = toCome.find(({ kind, row }) => kind !== "corrected" && row?.board === board);
    return next?.row?.index ?? this.table[board].rows.length;
  }

  /** The row that says what is now known of a board. @type {(board: BoardName) => RowView | undefined} */
  latest(board) {
    return this.table[board].rows[this.#shownCount(board) - 1];
  }

  /** @type {(board: BoardName) => Danger} */
  danger(board) {
    return this.latest(board)?.danger ?? "safe";
  }

  /** The call of each line of a board, or "" for an item. The last may have no reply yet. @param {BoardName} board */
  lines(board) {
    const shown = this.table[board].rows.slice(0, this.#shownCount(board)).map((row) => row.call ?? "");
    const down = this.#unanswered(board);
    return down ? [...shown, down] : shown;
  }

  /** @param {BoardName} board */
  #unanswered(board) {
    const { current, beat } = this.playback;
    if (current?.row?.board === board && (beat === "cards" || beat === "eat")) return this.#rowOf(current)?.call;
    if (beat) return null;
    return board === this.actorsBoard ? this.source.pending?.call : this.table.asked_call;
  }

  /** A line's row, as far as its reply has been shown. @type {(board: BoardName, index: number) => Partial<RowView>} */
  revealed(board, index) {
    const row = this.table[board].rows[index];
    if (index < this.#shownCount(board)) return row;
    return this.playback.beat === "eat" ? { eat: row?.eat } : {};
  }

  /** Whether a SHUFFLE or CHANGE has come after a row. @type {(board: BoardName, index: number) => boolean} */
  isAboutOldSecret(board, index) {
    return this.table[board].rows.slice(index + 1, this.#shownCount(board)).some((row) => row.moves_secret);
  }

  /** What to tell in words: the latest event, after any item or lost turn of the opponent's since the player's call. */
  get news() {
    const { shown } = this.playback;
    const round = shown.slice(1 + shown.findLastIndex(({ kind, by }) => kind === "call" && by === "me"), -1);
    const notable = round.filter(({ kind, by }) => kind === "lost_turn" || (kind === "item" && by === "them"));
    return [...notable.slice(-1), ...shown.slice(-1)];
  }

  /** The computer's line, from when its cause is shown until the player's next move is. */
  get quip() {
    const { shown } = this.playback;
    const quip = this.source.quips?.findLast(({ after }) => after <= shown.length);
    return shown.slice(quip?.after).some(({ by, kind }) => by === "me" && kind !== "lost_turn") ? undefined : quip;
  }

  /** @param {EventView} event */
  #rowOf({ row }) {
    return row ? this.table[row.board].rows[row.index] : undefined;
  }

  /** A round of two calls takes about two seconds, and longer when a caller is close. @type {(event: EventView) => [Beat, number][]} */
  #beatsOf({ kind, by, row }) {
    if (kind === "item" || kind === "shown") return [["moment", by === "me" && this.source.isSeated ? 2200 : 3400]];
    if (kind !== "call") return [["news", kind === "corrected" ? 200 : 1200]];
    const isTense = row && this.table[row.board].rows[row.index - 1]?.danger === "critical";
    return [
      ["cards", isTense ? 1000 : 400],
      ["eat", 260],
      ["bite", 400],
    ];
  }

  /** @type {(event: EventView, beat: Beat) => void} */
  #sound(event, beat) {
    const { sound } = this.visit;
    const row = this.#rowOf(event);
    if (event.kind === "over") sound.play(this.source.isSeated ? (this.table.result ?? "draw") : "win");
    else if (beat === "moment") sound.play("item");
    else if (beat === "cards") sound.play("cards");
    else if (beat === "eat") sound.play(row?.eat ? "eat" : "nothing");
    else if (beat !== "bite" || row?.hit) return;
    else if (event.by === "them" && row?.danger === "critical") sound.play("danger");
    else sound.play(row?.bite ? "bite" : "nothing");
  }
}
