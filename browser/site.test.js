// The static site. `cargo xtask web` must have built it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { RULES, assertAccessible, launch, phone, playByHints, serve, serveSite, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());

const gzippedSize = (site) => [...site.served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("it is small, takes an update, and then plays offline with its games intact", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const page = await phone(browser, site.url);
  await page.tap("Play");
  await page.enter("012");
  await page.rows(0).first().waitFor();
  await isInstalled(page);
  context.diagnostic(`${gzippedSize(site)} bytes with gzip in all`);
  assert.ok(gzippedSize(site) < 700_000);

  site.edit = (_, file) =>
    file.includes("VERSION = ") || file.includes("tagline:")
      ? String(file).replace(/(VERSION = |tagline: )"/, '$1"Second ')
      : file;
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  site.stop();
  await page.context().setOffline(true);
  await page.goto(site.url);
  await page.sees("Second Crack");
  await page.tap("Resume");
  await page.rows(0).first().waitFor();
  await playByHints(page);
  await assertAccessible(page);

  await page.goto(`${site.url}#/history`);
  await page.tap("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("Record (JSON)")]);
  const record = JSON.parse(readFileSync(await download.path()));
  const copies = [record, ...["2024", "2025"].map((year) => ({ ...record, started: `${year}-01-02T03:04:05Z` }))];
  const buffer = Buffer.from(copies.map((copy) => JSON.stringify(copy)).join("\n"));
  await page.getByLabel("Import records").setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer });
  await page.sees("2 games added, and 1 already here.");
  await page.sees("2024-01");
  assert.equal(await page.locator(".rows > li").count(), 3);

  await page.goto(`${site.url}#/advisor`);
  await page.getByText("More options").click();
  const shiftJis = Buffer.from("012 1\x83\x43\x81\x5b\x83\x67", "latin1");
  await page.getByLabel("Open a log").setInputFiles({ name: "log.txt", mimeType: "text/plain", buffer: shiftJis });
  await page.sees("126 candidates");
});

test("a 3-digit game needs none of the larger books, and a damaged one is not taken", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  site.edit = (name, file) => (name.startsWith("books/") ? file.subarray(0, 500) : file);
  const page = await phone(browser, site.url, { serviceWorkers: "block" });
  await page.tap("Play");
  await playByHints(page);
  assert.ok(![...site.served.keys()].some((name) => name.startsWith("books/")));
  context.diagnostic(`${gzippedSize(site)} bytes with gzip for the first game`);

  await page.goto(`${site.url}#/explorer`);
  await page.sees("digits is damaged");
  site.edit = (_, file) => file;
  await page.reload();
  await page.sees("720 candidates");
});

test("one seed gives the same game natively and in WebAssembly", async (context) => {
  const [site, server] = [await serveSite(), await serve()];
  context.after(() => (site.stop(), server.stop()));
  const page = await phone(browser, site.url);
  const inBrowser = (request) =>
    page.evaluate(
      async (request) => (await import(`${location.origin}${location.pathname}js/api.js`)).ask(request),
      request,
    );
  for (const [level, digits, kit] of [
    ["beginner", 3, ""],
    ["classic", 5, ""],
    ["expert", 4, ""],
    ["master", 3, ""],
    ["master", 4, ""],
    ["master", 3, "double,slash,target"],
  ]) {
    const play = async (ask) => {
      let game = await ask({ type: "new", rules: { ...RULES, digits }, level, kit, seed: "12345678901234567890" });
      while (!game.table.result)
        game = await ask({
          type: "act",
          id: game.id,
          step: game.step,
          action: game.table.phase === "call" ? "01234".slice(0, digits) : game.table.options[0].action,
        });
      return [game.table, game.openings];
    };
    assert.deepEqual(await play(inBrowser), await play(visitor(server).ask));
  }
});

test("a long search leaves the page alive, and can be cancelled", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const page = await phone(browser, site.url);
  await page.tap("Play");
  await page.sees("Your call");
  const sheet = {
    rules: { ...RULES, digits: 5 },
    kit: [],
    rows: Array.from({ length: 40 }, (_, row) => `me: 0123${4 + (row % 2)}=0-2`),
  };
  await page.evaluate((sheet) => localStorage.setItem("numeron-1:advisor", JSON.stringify(sheet)), sheet);
  await page.goto(`${site.url}#/review/advisor`);
  await page.tap("Cancel");
  await page.tap("Home");
  await page.tap("Play");
  await page.sees("Your call");
});
