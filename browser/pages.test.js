// The screens beside the duel.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, phone } from "./phone.js";
import { serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

test("settings that make no game are flagged and not kept", async () => {
  const page = await phone(browser, `${server.url}/#/new`);
  await page.getByText("More options").click();
  for (const name of ["Same kit", "Casual"]) await page.tap(name);
  await page.getByRole("group", { name: "Length" }).getByText("5").click();
  await page.waitForFunction(() => localStorage["numeron-1:settings"]?.includes('"digits":5'));
  await page.getByLabel(/^SLASH/).check();
  await page.sees("may not hold both");
  await page.reload();
  assert.ok(!(await page.getByLabel(/^SLASH/).isChecked()));
  await page.tap("Start");
  await page.enter("01234");
  await page.sees("You vs Casual");
  await page.control("SHUFFLE").waitFor();
});

test("a history moves to another browser with its dates, and counts once", async () => {
  const [old, fresh] = [
    await phone(browser, `${server.url}/#/history`),
    await phone(browser, `${server.url}/#/history`),
  ];
  const load = (page, text) =>
    page.getByLabel("Import records").setInputFiles({ name: "a", mimeType: "text/plain", buffer: Buffer.from(text) });
  const record = JSON.parse(readFileSync("crates/engine/tests/fixtures/record-1.json"));
  const dated = (started) => JSON.stringify({ ...record, started }, null, 1);
  await load(old, `${dated("2024-03-04T05:06:07Z")}\n${dated("2025-03-04T05:06:07.890Z")}`);
  await old.sees("2 games added");
  await load(old, dated("yesterday"));
  await old.sees("started is not a time");
  const [download] = await Promise.all([old.waitForEvent("download"), old.tap("Export all games")]);
  for (const notice of ["2 games added, and 0", "0 games added, and 2"]) {
    await load(fresh, readFileSync(await download.path()));
    await fresh.sees(notice);
  }
  assert.deepEqual((await fresh.locator(".rows").textContent()).match(/\/2\d/g), ["/25", "/24"]);
});

test("both lessons can be followed to their end", async () => {
  const page = await phone(browser, `${server.url}/#/lesson`);
  for (const [step, call] of ["123", "723", "170"].entries()) {
    await page.sees(`${step + 1} / 4`);
    await page.enter(call);
    await page.tap("Next");
  }
  await page.sees("Coach is close");
  await page.enter("294");
  await page.sees("Not that one");
  await assertAccessible(page);
  await page.type(["Backspace", "Backspace", "Backspace"]);
  await page.enter("429");
  await page.tap("Learn the items");
  for (const [advice, ...taps] of [
    ["Play HIGH&LOW", "HIGH&LOW", "Use it"],
    ["Call 716", "716"],
    ["so pass", "Pass"],
    ["Try 718", "718"],
    ["Your frame is red", "SHUFFLE", "4 2 0"],
    ["Play DOUBLE", "DOUBLE", "Use it"],
    ["calls: 715", "715"],
    ["second: 719", "719"],
  ]) {
    await page.sees(advice);
    if (advice.includes("red")) await page.locator(".theirs [data-danger=critical]").waitFor();
    for (const tap of taps) await (/^\d+$/.test(tap) ? page.enter(tap) : page.tap(tap));
  }
  await page.tap("Play");
  await page.tap("Start");
  await page.tap("Pick for me and start");
  await page.sees("You vs Beginner");
  await page.control("DOUBLE").waitFor();
});

test("a puzzle and the explorer", async () => {
  const page = await phone(browser, `${server.url}/#/puzzle`);
  await page.sees("Exactly one secret");
  await page.enter(await page.locator(".rows .cards").first().textContent());
  await page.sees("would have got 3 EAT 0 BITE");
  await page.goto(`${server.url}/#/explorer`);
  await page.getByRole("link", { name: /0 EAT 3 BITE/ }).click();
  await page.sees("2 candidates: 1.5 more calls");
});

test("every screen is accessible in both languages and themes", async () => {
  for (const options of [{ locale: "ja", colorScheme: "dark" }, { viewport: { width: 1280, height: 800 } }]) {
    const page = await phone(browser, server.url, options);
    for (const screen of [
      "",
      "start",
      "new",
      "together",
      "phone",
      "hide",
      "challenge",
      "daily",
      "lock",
      "friend",
      "advisor",
      "puzzle",
      "course",
      "course/item-aim",
      "explorer",
      "lesson",
      "lesson/items",
      "history",
      "progress",
      "tips",
    ]) {
      await page.goto(`${server.url}/?${screen}#/${screen}`);
      await page.locator("h1").waitFor();
      await assertAccessible(page);
    }
  }
});

test("each theme has its own colours", async () => {
  const colours = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await phone(browser, server.url, { colorScheme });
    await page.sees("Crack their code");
    colours.push(await page.evaluate(() => getComputedStyle(document.body).color));
  }
  assert.deepEqual(colours, ["rgb(27, 31, 59)", "rgb(241, 240, 251)"]);
});
