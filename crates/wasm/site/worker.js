// Runs the engine off the page's thread, and keeps the games in IndexedDB.

import startDecoder, { to_utf8 } from "./decoder.js";
import start, { Engine } from "./engine.js";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Version 1 has one store, `games`, of `{id, started, record}`. */
function openDatabase() {
  const request = indexedDB.open("numeron", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
  return result(request);
}

const ready = Promise.all([start().then(() => new Engine()), openDatabase()]);

/** The larger books, once they have been asked for. @type {Promise<unknown> | undefined} */
let books;

/** @type {(engine: Engine, digits: number) => Promise<void>} */
async function fetchBook(engine, digits) {
  const response = await fetch(`books/${digits}.txt`);
  engine.supply_book(digits, await response.text());
}

/**
 * Whether the larger books might matter. The first screen and a 3-digit game never wait for them.
 * @type {(request: string, database: IDBDatabase) => Promise<boolean>}
 */
async function mayNeedBooks(request, database) {
  const { type, rules, id } = JSON.parse(request);
  if (["history", "check", "import"].includes(type)) return false;
  if (type === "new") return rules?.digits > 3;
  const game = id && (await result(database.transaction("games").objectStore("games").get(id)));
  return !game || JSON.parse(game.record).rules.digits > 3;
}

/** The request with its file, if it has one, in the UTF-8 that the engine reads. @param {string} request */
async function withFileDecoded(request) {
  const fields = JSON.parse(request);
  if (typeof fields.file !== "string") return request;
  await startDecoder();
  return JSON.stringify({ ...fields, file: to_utf8(fields.file) });
}

/** One transaction spans the reading and the saving, so two tabs cannot undo each other. @param {string} request */
async function answer(request) {
  const [engine, database] = await ready;
  if (await mayNeedBooks(request, database))
    await (books ??= Promise.all([4, 5].map((digits) => fetchBook(engine, digits))));
  const transaction = database.transaction("games", "readwrite");
  const saved = new Promise((resolve, reject) =>
    Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }),
  );
  const games = transaction.objectStore("games");
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const answered = JSON.parse(
    engine.answer(request, JSON.stringify(await result(games.getAll())), new Date().toISOString(), seed),
  );
  for (const game of answered.saved) games.put(game);
  await saved;
  return answered.response;
}

onmessage = ({ data, ports: [port] }) =>
  withFileDecoded(data)
    .then(answer)
    .then(
      (response) => port.postMessage(response),
      (error) => port.postMessage({ error: String(error), crashed: error?.name ?? "Error" }),
    );
