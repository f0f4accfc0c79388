// A review: the whole game, one of its moves, or a second try at that move.

import { asRequest, recallSheet } from "../advisor/sheet.js";
import { gameNumber, linkToken, token } from "../app/address.js";
import { isStillCovered } from "../duel/aftermath.js";

import { inSteps, isWhole, reviewStep } from "./steps.js";

/** @import { Retry, ReviewResponse } from "../protocol.js" */
/** @import { Visit } from "../app/router.js" */

/** A move by its index, which is `at` to study it and `move` to try it again. @typedef {{view: "at" | "move", index: number}} Place */

const PLACE = /\/(at|move)\/(\d+)$/;

/**
 * The address is `review/NUMBER`, `review/advisor` or `review/link/TOKEN`. Then `room/ID` or
 * `from/SCREEN` may say where it leads back to, and `at/INDEX` or `move/INDEX` gives the place.
 */
export class Review {
  /** The latest second try. @type {Retry | undefined} */
  tried;
  /** The try that is being judged. */
  trying = "";
  /** That of the whole game. */
  #address;

  /** @param {ReviewResponse} answer @param {Visit} visit */
  constructor(answer, visit) {
    this.answer = answer;
    this.visit = visit;
    this.courier = visit.courier;
    visit.speakOf(answer.keypad, Object.values(answer.names));
    const [id, ...rest] = visit.path;
    /** Whether the opponent's secret lies face down. */
    this.cover = visit.lasting("review", { isOn: isStillCovered(id) });
    const part = (/** @type {string} */ name) => (rest.includes(name) ? (rest[rest.indexOf(name) + 1] ?? "") : "");
    this.room = token(part("room"));
    /** Whether it was opened for one move, the example of a habit. */
    this.isExample = part("from") === "progress";
    const origins = { advisor: "#/advisor", link: "#/" };
    const from = { progress: "#/progress", game: `#/game/${id}` }[part("from")];
    this.origin =
      from ?? origins[/** @type {keyof origins} */ (id)] ?? (this.room ? `#/room/${this.room}` : "#/history");
    this.#address = `#/review/${visit.path.join("/")}`.replace(PLACE, "");
    this.place = this.#placeIn(`/${rest.join("/")}`);
    visit.stays = () => this.#follow();
    const step = () => reviewStep(this.courier, gameOf(visit));
    if (!isWhole(answer)) inSteps(visit.signal, step, (next) => ((this.answer = next), visit.changed()));
  }

  /** @param {Visit} visit */
  static async open(visit) {
    return new Review(await reviewStep(visit.engine, gameOf(visit)), visit);
  }

  /** The indices of the moves at which a walk through the game stops. */
  get stops() {
    return this.answer.moves.flatMap(({ notable }, index) => (notable || index === this.place?.index ? index : []));
  }

  /** @type {(address: string) => Place | undefined} */
  #placeIn(address) {
    const [, view, index] = address.match(PLACE) ?? [];
    return Number(index) < this.answer.progress.total
      ? { view: view === "move" ? view : "at", index: Number(index) }
      : undefined;
  }

  /** Takes its place from the address, if that is one of this review. */
  #follow() {
    if (location.hash.replace(PLACE, "") !== this.#address) return false;
    [this.place, this.tried] = [this.#placeIn(location.hash), undefined];
    this.visit.changed();
    return true;
  }

  /** Shows a place, or the whole game. A reload keeps it, and Back leads from any move to the whole. @param {Place} [place] */
  show(place) {
    const address = place ? `${this.#address}/${place.view}/${place.index}` : this.#address;
    if (!this.place) history.pushState({ ...history.state, isOverWhole: true }, "", address);
    else if (!place && history.state?.isOverWhole) history.back();
    else history.replaceState(history.state, "", address);
    [this.place, this.tried] = [place, undefined];
    this.visit.changed();
  }

  /** Goes so many stops on or back. Past either end is the whole game. @param {number} by */
  step(by) {
    const index = this.stops[this.stops.indexOf(this.place?.index ?? -1) + by];
    this.show(index === undefined ? undefined : { view: "at", index });
  }

  /** @param {string} action */
  async retry(action) {
    const { place } = this;
    if (!place || this.trying) return;
    const game = gameOf(this.visit);
    this.trying = action;
    this.visit.changed();
    const asked = this.courier.ask({ type: "review", ...game, retry: [place.index, action] });
    const tried = /** @type {Retry} */ (await asked.finally(() => ((this.trying = ""), this.visit.changed())));
    if (this.place !== place) return;
    this.tried = tried;
    if (this.isSolved) this.visit.sound.play("win");

    this.visit.changed();
  }

  get isSolved() {
    return ["best", "good"].includes(this.tried?.grade ?? "");
  }
}

/** @type {(visit: Visit) => import("./steps.js").Reviewed} */
function gameOf({ path: [id, link] }) {
  const game =
    id === "advisor" ? asRequest(recallSheet()) : id === "link" ? { link: linkToken(link) } : { id: gameNumber(id) };
  return { ...game, studies: true };
}
