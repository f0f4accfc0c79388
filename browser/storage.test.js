// The static site's IndexedDB, through its worker alone. `cargo xtask web` must have built it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./phone.js";
import { restoreStorage, storageFixture } from "./stored.js";
import { RULES, serveSite } from "./support.js";

const { games: RELEASED } = storageFixture("storage-1");
const copies = (count) => Array.from({ length: count }, (_, at) => ({ ...RELEASED[at % 2], id: at + 1 }));

const [browser, site] = [await launch(), await serveSite()];
site.edit = (file, bytes) => (file === "index.html" ? "<!doctype html>" : bytes);
after(() => (site.stop(), browser.close()));

/** An empty page of the site, whose database the first release left with these games. */
async function pageWith(games, { staysOpen = false } = {}) {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(
    async ([games, staysOpen]) => {
      globalThis.result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const request = indexedDB.open("numeron", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("games", { keyPath: "id" });
        for (const game of games) store.put(game);
      };
      globalThis.released = await globalThis.result(request);
      if (!staysOpen) globalThis.released.close();
    },
    [games, staysOpen],
  );
  page.ask = (request) =>
    page.evaluate(
      (request) =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => resolve(data);
          (globalThis.worker ??= new Worker("worker.js", { type: "module" })).postMessage(request, [port2]);
        }),
      JSON.stringify(request),
    );
  page.stored = () =>
    page.evaluate(async () => {
      const database = await globalThis.result(indexedDB.open("numeron"));
      const all = async (name) => [
        name,
        await globalThis.result(database.transaction(name).objectStore(name).getAll()),
      ];
      const stores = Object.fromEntries(await Promise.all([...database.objectStoreNames].map(all)));
      database.close();
      return { version: database.version, ...stores };
    });
  return page;
}

const listed = ({ games }) => games.map(({ id, result, calls }) => [id, result, calls]);
const WHOLE = [
  [2, null, 1],
  [1, "win", 5],
];

test("version 1 opens whole, once a tab of the first release lets go of it", async () => {
  const page = await pageWith(RELEASED, { staysOpen: true });
  assert.match((await page.ask({ type: "history" })).error, /other tabs/);
  await page.evaluate(() => globalThis.released.close());
  assert.deepEqual((await page.stored()).games, RELEASED);
  assert.deepEqual(listed(await page.ask({ type: "history" })), WHOLE);
  const { in_progress, level, beaten } = await page.ask({ type: "overview" });
  assert.deepEqual([in_progress.id, level, beaten], [2, in_progress.level, ["classic"]]);
  assert.equal((await page.ask({ type: "act", id: 2, step: 5, action: "345" })).table.mine.rows[1].call, "345");
});

test("version 2 opens whole", async () => {
  const page = await pageWith([]);
  await page.evaluate(() => globalThis.result(indexedDB.deleteDatabase("numeron")));
  await page.evaluate(restoreStorage, storageFixture("storage-2"));
  assert.deepEqual(listed(await page.ask({ type: "history" })), WHOLE);
  assert.equal((await page.ask({ type: "new", rules: RULES, level: "casual" })).id, 3);
});

test("a migration that is cut off goes on where it was", async () => {
  const page = await pageWith(copies(1000));
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const worker = new Worker("worker.js", { type: "module" });
        worker.onmessage = ({ data }) => data.filing.done >= 200 && resolve(worker.terminate());
      }),
  );
  const filed = (await page.stored()).summaries.filter(({ edition }) => edition > 0).length;
  assert.ok(filed >= 200 && filed < 1000, `${filed} were filed`);
  const history = await page.ask({ type: "history", limit: 2, offset: 499 });
  assert.deepEqual([history.count, history.stats.total.wins, history.games.map(({ id }) => id)], [1000, 500, [2, 999]]);
  assert.deepEqual((await page.stored()).games, copies(1000));
});

test("a damaged game is named, and a deleted one's number is not used again", async () => {
  const page = await pageWith([...RELEASED, { id: 3, started: RELEASED[0].started, record: "{" }]);
  const history = await page.ask({ type: "history" });
  assert.deepEqual([listed(history), history.count, history.damaged], [WHOLE, 2, [3]]);
  assert.match((await page.ask({ type: "export" })).notice, /left out: 3/);
  assert.deepEqual(await page.ask({ type: "delete", id: 3 }), { deleted: 3 });
  assert.equal((await page.ask({ type: "delete", id: 3 })).code, "missing");
  assert.equal((await page.ask({ type: "new", rules: RULES, level: "casual" })).id, 4);
});

test("an import doubles no game, within a file or across files", async () => {
  const [page, other] = [await pageWith(RELEASED), await pageWith([])];
  const { record: before } = await page.ask({ type: "export" });
  await page.ask({ type: "act", id: 2, step: 5, action: "resign" });
  const { record: later } = await page.ask({ type: "export" });
  assert.deepEqual(await other.ask({ type: "import", text: before + before }), { added: 2, skipped: 2 });
  assert.deepEqual(await other.ask({ type: "import", text: later + before }), { added: 1, skipped: 3 });
  assert.equal((await other.ask({ type: "export" })).record, later);
});
