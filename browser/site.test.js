// The static site. `cargo xtask web` must have built it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, closePhones, launch, phone, playByHints, tab } from "./phone.js";
import { restoreStorage, storageFixture } from "./stored.js";
import { RULES, serve, serveSite, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => closePhones(browser));

const gzippedSize = (site) => [...site.served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
const play = (page) => page.tap(/^Play /).then(() => page.tap("Pick for me and start"));

test("an update waits for a change of screen, reloads every page, and then plays offline with its games intact", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  site.redirectsIndex = true;
  const page = await phone(browser, site.url);
  await play(page);
  await page.enter("012");
  await page.answered("012");
  await page.tap("Home");
  await page.sees("Ready to play offline");
  context.diagnostic(`${gzippedSize(site)} bytes with gzip in all`);
  assert.ok(gzippedSize(site) < 1_100_000);

  await page.tap(/^Resume/);
  await page.type("34");
  const other = await tab(page.context(), site.url);
  await other.sees("Ready to play offline");
  const [loads, build] = [[], JSON.parse(site.served.get("build.json"))];
  page.on("load", () => loads.push(page.url()));
  site.edit = (name, file) =>
    /\.(html|json|js)$/.test(name)
      ? String(file).replace(build, "second").replace('"tagline":{"other":"', "$&Second ")
      : file;
  const words = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return (await fetch("words/en.json")).text();
  });
  assert.doesNotMatch(words, /Second Crack/);
  await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), other.tap(/^History/)]);
  await page.answered("012");
  assert.deepEqual([await page.draft(), loads.length], ["34", 1]);
  await page.type(["Backspace", "Backspace"]);
  await other.close();

  site.stop();
  await page.context().setOffline(true);
  for (const address of [`${site.url}index.html`, site.url]) {
    await page.goto(address);
    await page.sees("Second Crack");
  }
  await page.tap(/^Resume/);
  await page.rows(0).first().waitFor();
  await playByHints(page);
  await assertAccessible(page);

  await page.goto(`${site.url}#/history`);
  await page.tap("Share, export or delete");
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("Export its record (JSON)")]);
  const record = JSON.parse(readFileSync(await download.path()));
  const copies = [record, ...["2024", "2025"].map((year) => ({ ...record, started: `${year}-01-02T03:04:05Z` }))];
  const buffer = Buffer.from(copies.map((copy) => JSON.stringify(copy)).join("\n"));
  await page.getByLabel("Import records").setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer });
  await page.sees("2 games added, and 1 already here.");
  await page.sees("Games that do not count: 3.");
  assert.equal(await page.locator(".rows > li").count(), 3);

  await page.goto(`${site.url}#/advisor`);
  await page.getByText("More options").click();
  const shiftJis = Buffer.from("012 1\x83\x43\x81\x5b\x83\x67", "latin1");
  await page.getByLabel("Open a log").setInputFiles({ name: "log.txt", mimeType: "text/plain", buffer: shiftJis });
  await page.sees("126 candidates");
});

test("Safari is offered a copy of a history once, and another browser plays on from it", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const [page, app] = [await phone(browser), await phone(browser, `${site.url}#/history`)];
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  for (const game of ["numeron", "baseball", "mastermind"]) {
    await page.goto(site.url);
    await page.sees("Today's secret");
    assert.equal(await page.getByText("Safari may clear").count(), 0);
    await page.goto(`${site.url}#/daily/${game}`);
    await page.enter(game === "mastermind" ? "RRRR" : "123");
    await page.locator(".board li:not([data-pending]), .result").waitFor();
  }
  await page.goto(site.url);
  await page.sees("Safari may clear");
  await assertAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.doubleTap(page.control("Export all games"), 200),
  ]);
  await page.sees("Add to Home Screen");
  await page.reload();
  await page.sees(/^Beginner/);
  assert.equal(await page.getByText("Safari may clear").count(), 0);

  const load = (buffer) =>
    app.getByLabel("Import records").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  const saved = readFileSync(await download.path());
  await load(Buffer.from(`${String(saved).repeat(20)}{"format": "numeron-record"}`));
  await app.sees(/ine 61/);
  await load(saved);
  await app.sees("3 games added, and 0");
  assert.equal(await app.getByRole("link", { name: "Resume" }).count(), 3);
});

test("a first game is a small download", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const page = await phone(browser, site.url, { serviceWorkers: "block" });
  await play(page);
  await playByHints(page);
  context.diagnostic(`${gzippedSize(site)} bytes with gzip for the first game`);
  assert.ok(gzippedSize(site) < 850_000);
});

test("one seed gives the same game natively and in WebAssembly", async (context) => {
  const [site, server] = [await serveSite(), await serve()];
  context.after(() => (site.stop(), server.stop()));
  const page = await phone(browser, site.url);
  const inBrowser = (request) =>
    page.evaluate(
      async (request) =>
        (globalThis.engine ??= new (
          await import(`${location.origin}${location.pathname}js/app/engine.js`)
        ).Engine()).ask(request),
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
    const playOut = async (ask) => {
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
    assert.deepEqual(await playOut(inBrowser), await playOut(visitor(server).ask));
  }
});

test("a long search leaves the page alive, and stops when it is left", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const page = await phone(browser, site.url);
  await play(page);
  await page.sees("Your call");
  const sheet = {
    rules: { ...RULES, digits: 5 },
    kit: [],
    rows: Array.from({ length: 40 }, (_, row) => `me: 0123${4 + (row % 2)}=0-2`),
  };
  await page.evaluate((sheet) => localStorage.setItem("numeron-1:advisor", JSON.stringify(sheet)), sheet);
  await page.goto(`${site.url}#/review/advisor`);
  await page.sees("Reviewing move");
  await page.tap("Back");
  await page.tap("Home");
  await play(page);
  await page.sees("Your call");
});

test("without the network before it is stored, or without SIMD, it says so plainly", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  for (const [lost, words] of [
    ["engine_bg.wasm", "has not finished downloading"],
    ["worker.js", "has not finished downloading"],
    ["js/main.js", "a connection the first time"],
  ]) {
    const page = await phone(browser, "", { serviceWorkers: "block" });
    await page.context().route(`**/${lost}`, (route) => route.abort());
    await page.goto(`${site.url}#/start`);
    await page.sees(words);
    await page.context().unrouteAll();
    await page.tap(/^(Try again|Reload)/);
    await page.sees(lost.startsWith("js/") ? "Crack their code" : "Choose your secret");
  }
  site.edit = (name, file) => (name === "engine_bg.wasm" ? file.subarray(0, 5000) : file);
  const page = await phone(browser, `${site.url}#/start`, { serviceWorkers: "block" });
  await page.sees("has not finished downloading");
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.tap("Try again");
  await page.sees("This browser is too old");

  const slow = await phone(browser, "", { serviceWorkers: "block" });
  await slow.context().route("**/engine_bg.wasm", () => {});
  await slow.goto(`${site.url}#/tips`);
  await slow.sees("Still loading");
  await slow.control("Try again").waitFor();
});

/** A page of the site in a browser that holds what this fixture does. */
async function pageWithStorage(site, name) {
  const page = await phone(browser, `${site.url}icon.svg`, { serviceWorkers: "block" });
  await page.evaluate(restoreStorage, storageFixture(name));
  return page;
}

test("games of every mode, a draft and the advisor's rows open from storage of version 2", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const page = await pageWithStorage(site, "storage-2-modes");
  await page.goto(`${site.url}#/history`);
  for (const line of ["Unfinished · Daily", "Solved · Challenge", "Aki won · Aki vs Ben", "Unfinished · Solo"])
    await page.sees(line);
  for (const [id, secret] of [
    [1, "870"],
    [4, "OBPR"],
  ]) {
    await page.goto(`${site.url}#/game/${id}`);
    await page.locator(".status[data-mine]").waitFor();
    await page.keyboard.type(`${secret}\n`);
    await page.sees("You found it!");
  }
  await page.goto(`${site.url}#/game/2`);
  await page.sees("Aki vs Ben · 1–0");
  await page.control("Next game").waitFor();
  await page.goto(`${site.url}#/advisor`);
  await page.sees("3 candidates");

  const drafting = await pageWithStorage(site, "storage-2-modes");
  await drafting.goto(`${site.url}#/game/5`);
  await drafting.rows(1).getByRole("img", { name: "purple purple green blue" }).waitFor();
  assert.equal(await drafting.draft(), "OP");
  assert.deepEqual([...page.faults, ...drafting.faults], []);
});

test("storage of version 1 opens whole", async (context) => {
  const site = await serveSite();
  context.after(site.stop);
  const page = await pageWithStorage(site, "storage-1");
  await page.goto(site.url);
  await page.control("対局する 初級 · 3 桁 · アイテムあり").waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.tap(/^続きから/);
  await page.answered("628", 1);
  assert.equal(await page.draft(), "45");
  assert.deepEqual(
    [await page.key("7").getAttribute("data-own"), await page.key("8").getAttribute("data-own")],
    ["out", "in"],
  );
  await page.goto(`${site.url}#/history`);
  await page.sees("勝ち · 標準");
  await page.goto(`${site.url}#/advisor`);
  await page.sees("候補 12 通り");
  await page.tap("取り消す");
  await page.sees("候補 42 通り");
});
