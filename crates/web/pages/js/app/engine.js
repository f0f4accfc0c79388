// Requests to the engine, which is the server or a WebAssembly worker.

import { follow } from "./build.js";
import { LANGUAGE, t } from "./words.js";

/** @import * as wire from "../protocol.js" */

/**
 * @typedef {{new: wire.GameResponse, game: wire.GameResponse, act: wire.GameResponse, rematch: wire.GameResponse,
 *   check: wire.CheckResponse, hint: wire.HintResponse, overview: wire.Overview, finish: wire.BoardView,
 *   practice: wire.PracticeResponse, history: wire.HistoryResponse, export: wire.ExportResponse,
 *   import: wire.ImportResponse, advise: wire.AdviseResponse, review: wire.ReviewResponse | wire.Retry,
 *   puzzle: wire.PuzzleResponse, explore: wire.ExploreResponse, score: wire.ScoreResponse, solo: wire.GameResponse,
 *   phone: wire.GameResponse, daily: wire.DailyResponse, link: wire.LinkResponse, challenge: wire.LinkResponse,
 *   explain: wire.ExplainResponse, locks: wire.LocksResponse, delete: wire.DeleteResponse,
 *   rank: wire.RankResponse, course: wire.CourseResponse, exercise: wire.ExerciseResponse,
 *   progress: wire.ProgressResponse, tip: wire.TipResponse, qr: wire.QrResponse,
 *   question: wire.QuestionResponse}} Responses
 */

/** The milliseconds to wait for the server, unless a request says otherwise. */
export const PATIENCE = 30_000;
/** The smallest module that needs vector instructions. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** The request got no answer, and may or may not have had its effect. */
export class Unreachable extends Error {
  constructor(message = t("unreachable")) {
    super(message);
  }
}

export class Engine {
  isServer = document.querySelector("meta[name=engine]")?.getAttribute("content") === "server";
  /** @type {Worker | undefined} */
  #worker;
  /** What fails each request that the worker has yet to answer. @type {Set<(error: Error) => void>} */
  #waiting = new Set();

  /** @param {(progress: {done: number, total: number}) => void} onFiling Hears how far the site is with games from an earlier release. */
  constructor(onFiling = () => {}) {
    this.onFiling = onFiling;
    // A page that is kept for Back is frozen with its worker, whose transaction would then hold up every other page.
    addEventListener("pagehide", () => this.#dropWorker(new Unreachable()));
  }

  /**
   * The response. A refusal is thrown, in the player's words.
   * @template {wire.Request} R
   * @param {R} request
   * @returns {Promise<Responses[R["type"]]>}
   */
  ask(request, patience = PATIENCE) {
    const body = JSON.stringify({ ...request, lang: LANGUAGE });
    return this.isServer ? post("api", body, patience) : this.#askWorker(body);
  }

  /** @type {(terms: wire.NewRoom) => Promise<{id: string}>} */
  createRoom(terms) {
    return post("api/rooms", JSON.stringify({ ...terms, lang: LANGUAGE }), PATIENCE);
  }

  /** @type {(terms: wire.NewParty) => Promise<{id: string}>} */
  createParty(terms) {
    return post("api/parties", JSON.stringify({ ...terms, lang: LANGUAGE }), PATIENCE);
  }

  /** @type {(code: string) => Promise<{id: string}>} */
  findParty(code) {
    return post("api/code", JSON.stringify({ code, lang: LANGUAGE }), PATIENCE);
  }

  /** @type {(id: string) => Promise<wire.PartyReport>} */
  partyReport(id) {
    return post(`api/parties/${id}?lang=${LANGUAGE}`, "", PATIENCE);
  }

  /** @type {() => Promise<(wire.RoomSummary | wire.PartySummary)[]>} */
  rooms() {
    return post("api/seats", "", PATIENCE);
  }

  /** The key of the visitor's history. With another's, the two become one. @type {(key?: string) => Promise<{key: string}>} */
  carry(key) {
    return post("api/carry", JSON.stringify({ key, lang: LANGUAGE }), PATIENCE);
  }

  /** @param {string} body */
  async #askWorker(body) {
    const worker = (this.#worker ??= new Worker("worker.js", { type: "module" }));
    worker.onerror = () => this.#dropWorker(new Unreachable(t("not-stored")));
    worker.onmessage = ({ data }) => this.onFiling(data.filing);
    const { port1, port2 } = new MessageChannel();
    const response = await new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      port1.onmessage = ({ data }) => {
        if (data.crashed) return this.#dropWorker(workerFault(data));
        this.#waiting.delete(reject);
        resolve(data);
      };
      worker.postMessage(body, [port2]);
    });
    if (response.error) throw new Error(response.error);
    return response;
  }

  /** The next request starts another. @param {Error} cause */
  #dropWorker(cause) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const reject of this.#waiting) reject(cause);
    this.#waiting.clear();
  }
}

/** @param {{crashed: string, error: string}} fault `crashed` is the name of what was thrown. */
function workerFault({ crashed, error }) {
  if (!globalThis.WebAssembly?.validate(Uint8Array.from(SIMD_PROBE))) return new Error(t("too-old"));
  // A module that was cut short, or a host's page of apology in its place, does not compile.
  const isDownload = ["TypeError", "CompileError"].includes(crashed);
  return isDownload ? new Unreachable(t("not-stored")) : new Error(t("engine-failed", { cause: error }));
}

/** @type {(path: string, body: string, patience: number) => Promise<any>} */
async function post(path, body, patience) {
  const response = await fetch(path, { method: "POST", body, signal: AbortSignal.timeout(patience) }).catch(() => null);
  await follow(response?.headers.get("numeron-build"));
  if (response?.status === 429 || response?.status === 503) throw new Unreachable(t("busy"));
  // A proxy that cannot reach the server answers with a page of its own.
  const answer = await response?.json().catch(() => null);
  if (typeof answer?.error === "string") throw new Error(answer.error);
  if (!answer || !response?.ok) throw new Unreachable();
  return answer;
}

/** Resolves after so many milliseconds, and fails if `signal` fires first. @type {(milliseconds: number, signal?: AbortSignal) => Promise<void>} */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}
