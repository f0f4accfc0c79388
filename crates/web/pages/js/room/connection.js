// The socket of a room or a party, kept open. A message waits in an outbox until it is acknowledged, through
// reconnections and reloads. A repeat has no effect, so sending one again is safe.

import { checkBuild } from "../app/build.js";
import { keepFor, recall, recallFor } from "../app/memory.js";
import { LANGUAGE, t } from "../app/words.js";

/** @import { PartyMessage, PartyView, RoomMessage, RoomUpdate, RoomView } from "../protocol.js" */

/** @typedef {(RoomMessage | PartyMessage) & {ref: string, call?: string}} Letter */

/** The milliseconds that a socket may take to answer, at first and at most. */
const [PATIENCE, MOST_PATIENCE] = [2000, 8000];
/** A phone that changes network leaves a socket that looks open and is dead, so an idle one is asked. That also tells the friend who is there. */
const PULSE = 8000;

/** What ends each connection that stays open only for its letters, by its room. @type {Map<string, () => void>} */
const lingering = new Map();
/** The rooms that a connection was made for since the page was loaded. */
const served = new Set();

/** Sends the letters that an earlier page left behind. */
export function sendLetters() {
  for (const [id] of recall("letters", /** @type {[string][]} */ ([])))
    if (!served.has(id)) new Connection(id, AbortSignal.abort(), { onMissing() {}, changed() {} });
}

export class Connection {
  /** Why the room is out of reach, or "" while it is not. */
  trouble = "";
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** Runs while an answer is due, or a new socket is. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Who waits for each letter, by its `ref`. @type {Map<string, (refusal?: Error) => void>} */
  #senders = new Map();

  /**
   * @param {string} id A room's name, or `parties/` and a party's.
   * @param {AbortSignal} signal Closes it, once its letters have arrived.
   * @param {{onRoom?: (room: RoomView) => void, onParty?: (party: PartyView) => void,  onMissing: () => void, changed: () => void}} listener
   */
  constructor(id, signal, listener) {
    this.id = id;
    this.signal = signal;
    this.listener = listener;
    served.add(id);
    lingering.get(id)?.();
    this.outbox = recallFor("letters", id, /** @type {Letter[]} */ ([]));
    this.pulse = setInterval(() => this.#timer ?? this.#beat(), PULSE);
    // After a sleep the socket may be dead, and a new one brings the true clock.
    const wake = () => (document.hidden ? this.#beat() : this.#socket && this.#open());
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    this.#open();
    if (signal.aborted) this.#linger();
    else signal.addEventListener("abort", () => this.#linger());
  }

  #beat() {
    this.#transmit({ type: document.hidden || this.signal.aborted ? "away" : "ping" });
  }

  #linger() {
    if (this.outbox.length) lingering.set(this.id, () => this.#end());
    else this.#end();
  }

  #end() {
    clearInterval(this.pulse);
    this.#close();
    this.#socket = undefined;
    lingering.delete(this.id);
  }

  /** Resolves once it is done. @type {(message: (RoomMessage | PartyMessage) &  {call?: string}) => Promise<void>} */
  send(message) {
    const letter = { ...message, ref: Math.random().toString(36).slice(2) };
    this.#setOutbox([...this.outbox, letter]);
    this.#transmit(letter);
    return new Promise((resolve, reject) =>
      this.#senders.set(letter.ref, (refusal) => (refusal ? reject(refusal) : resolve())),
    );
  }

  /** @param {Letter[]} letters */
  #setOutbox(letters) {
    this.outbox = letters;
    keepFor("letters", this.id, letters.length ? letters : null);
    this.listener.changed();
  }

  /** @param {RoomMessage | PartyMessage} message */
  #transmit(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ ...message, lang: LANGUAGE }));
    this.#expectAnswer();
  }

  #expectAnswer(patience = Math.min(MOST_PATIENCE, PATIENCE * (1 + this.#failures))) {
    this.#timer ??= setTimeout(() => this.#retry(), patience);
  }

  #open() {
    this.#close();
    const path = this.id.includes("/") ? this.id : `rooms/${this.id}`;
    const address = new URL(`api/${path}?lang=${LANGUAGE}`, location.href.replace(/^http/, "ws"));
    this.#socket = Object.assign(new WebSocket(address), {
      // A server that has come back may be of another build.
      onopen: () => checkBuild().then(() => this.outbox.forEach((letter) => this.#transmit(letter))),
      onclose: () => this.#retry(),
      onmessage: (/** @type {MessageEvent} */ event) => this.#hear(JSON.parse(event.data)),
    });
    // Opening takes several trips.
    this.#expectAnswer(Math.min(MOST_PATIENCE, PATIENCE * (2 + this.#failures)));
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #close() {
    this.#stopTimer();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  #retry() {
    this.#close();
    this.trouble = this.#failures > 3 ? t("still-reconnecting") : t("reconnecting");
    // To come in would start the player's clock, so a page that is out of sight waits until it is looked at.
    if (!document.hidden || this.outbox.length)
      this.#timer = setTimeout(() => this.#open(), Math.min(4000, 200 * 2 ** this.#failures++));
    this.listener.changed();
  }

  /** @param {RoomUpdate} update */
  #hear(update) {
    if (update.type === "error" && update.final) return this.#turnedAway(update.code);
    this.#stopTimer();
    this.#failures = 0;
    this.trouble = "";
    if (update.type === "room") void (this.signal.aborted || this.listener.onRoom?.(update));
    else if (update.type === "party") void (this.signal.aborted || this.listener.onParty?.(update));
    else if (update.type !== "pong" && update.ref)
      this.#acknowledge(update.ref, update.type === "error" ? new Error(update.error) : undefined);
    if (this.outbox.length) this.#expectAnswer();
    else if (this.signal.aborted) this.#end();
    this.listener.changed();
  }

  /** @type {(ref: string, refusal?: Error) => void} */
  #acknowledge(ref, refusal) {
    if (!this.outbox.some((letter) => letter.ref === ref)) return;
    this.#setOutbox(this.outbox.filter((letter) => letter.ref !== ref));
    // After a reload nobody waits, and a refusal goes to the page's notices.
    const sender = this.#senders.get(ref) ?? ((refusal) => void (refusal && Promise.reject(refusal)));
    this.#senders.delete(ref);
    sender(refusal);
  }

  /** @param {string} code */
  #turnedAway(code) {
    if (code !== "missing") return void (this.#failures = Math.max(this.#failures, 4));
    this.#end();
    this.#setOutbox([]);
    this.listener.onMissing();
  }
}
