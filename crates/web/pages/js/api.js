// Requests to the engine, which is the server or a WebAssembly worker.

import { button } from "./dom.js";
import { notify } from "./parts/notices.js";
import { language, t } from "./text/index.js";

export const hasServer = document.querySelector("meta[name=engine]")?.getAttribute("content") === "server";

/** @type {Worker | undefined} */
let worker;

/** @type {(path: string, body: string, signal: AbortSignal) => Promise<{error?: string}>} */
async function askServer(path, body, signal) {
  const response = await fetch(path, { method: "POST", body, signal }).catch(() => {
    throw signal.aborted ? signal.reason : new Error(t("offline"));
  });
  return response.status === 503 || response.status === 429 ? { error: t("busy") } : response.json();
}

/** A search cannot be interrupted, so cancelling ends the worker. @type {(body: string, signal: AbortSignal) => Promise<{error?: string}>} */
function askWorker(body, signal) {
  const asked = (worker ??= new Worker("worker.js", { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const giveUp = (/** @type {unknown} */ reason) => {
      asked.terminate();
      worker = undefined;
      reject(reason);
    };
    asked.onerror = () => giveUp(new Error(t("offline")));
    signal.onabort = () => giveUp(signal.reason);
    port1.onmessage = (event) => (event.data.crashed ? giveUp(new Error(event.data.error)) : resolve(event.data));
    asked.postMessage(body, [port2]);
  });
}

/** The request before, which the next one waits for. @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * The engine's response. A refusal is thrown, and a slow request can be cancelled.
 * @template T
 * @param {Record<string, unknown>} request
 * @returns {Promise<T>}
 */
export function ask(request, path = "api") {
  const answer = latest.then(async () => {
    const body = JSON.stringify({ ...request, lang: language() });
    const control = new AbortController();
    let hide = () => {};
    const timer = setTimeout(
      () => (hide = notify([t("thinking"), button(t("cancel"), () => control.abort(new Error(t("cancelled"))))], true)),
      700,
    );
    try {
      const response = await (hasServer ? askServer(path, body, control.signal) : askWorker(body, control.signal));
      if (response.error) throw new Error(response.error);
      return /** @type {T} */ (response);
    } finally {
      clearTimeout(timer);
      hide();
    }
  });
  latest = answer.catch(() => {});
  return answer;
}

/**
 * Asks for a new game or room and goes to it, unless the visitor has gone elsewhere meanwhile.
 * @type {(screen: "game" | "room", request: Record<string, unknown>) => Promise<void>}
 */
export async function create(screen, request) {
  const from = location.hash;
  /** @type {{id: number | string}} */
  const { id } = await ask(request, screen === "room" ? "api/rooms" : "api");
  if (location.hash === from) location.hash = `#/${screen}/${id}`;
}
