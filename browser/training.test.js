// The rank, the calendar and the course, on the server and on the static site.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, openGame, phone } from "./phone.js";
import { RULES, serve, serveSite } from "./support.js";

const [server, site, browser] = [await serve(), await serveSite(), await launch()];
after(() => Promise.all([server.stop(), site.stop(), browser.close()]));
afterEach(() => closePhones(browser));

const CARELESS = ["012", "012", "resign"];

test("the fifth game brings a rank, and its habit leads to a step that only unaided answers pass", async () => {
  const page = await phone(browser, `${server.url}/#/progress`);
  await page.sees("5 more games, and you have a rank.");
  for (let game = 0; game < 4; game++) await openGame(page, { level: "beginner" }, CARELESS);
  await page.sees("One more game");
  await openGame(page, { level: "beginner" }, CARELESS);
  await page.tap(/Your first rank is 20 kyu \(provisional\)!/);
  await page.sees("It cost you in 5 of your last 5 games.");
  await assertAccessible(page);

  await page.goto(`${server.url}/#/course/overlooked`);
  await page.tap("Show the answer");
  await page.getByRole("dialog").getByRole("button", { name: "Show the answer" }).click();
  await page.sees("0 of 3 in a row");
  for (const words of ["1 of 3", "2 of 3", "Step passed!"]) {
    await page.tap("Next position");
    await page.locator(".keypad").waitFor();
    await page.reload();
    await page.locator(".keypad").waitFor();
    const position = Number(page.url().split("/").at(-1));
    const { puzzle } = await page.ask({ type: "exercise", kept: "", step: "overlooked", position });
    await page.enter(puzzle.hint.match(/\d{3}/)[0]);
    await page.sees(words);
  }
  await page.tap("Course");
  await page.control(/A clue overlooked Passed/).waitFor();
  assert.deepEqual(page.faults, []);
});

test("the static site ranks an imported history, keeps the judgements, and opens a missed day's secret", async () => {
  const page = await phone(browser, `${site.url}#/history`);
  const record = (_, at) => ({
    format: "numeron-record",
    version: 2,
    started: new Date(Date.now() - 1000 * (at + 1)).toISOString(),
    rules: RULES,
    you: "first",
    mode: { kind: "solo" },
    secrets: { first: null, second: "718" },
    actions: ["781", "456", "718"].map((call) => ["first", call]),
  });
  const text = Array.from({ length: 12 }, record).map((game) => JSON.stringify(game));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(text.join("\n")) });
  await page.locator("li").first().waitFor();
  await page.goto(`${site.url}#/progress`);
  await page.sees("You followed 781 with 456 in 12 of 12 games");
  const judged = await page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("numeron"));
    const summaries = await result(database.transaction("summaries").objectStore("summaries").getAll());
    return summaries.filter(({ summary }) => JSON.parse(summary).assessment).length;
  });
  assert.equal(judged, 12);

  await page.locator(".calendar a").nth(26).click();
  await page.locator(".duel").waitFor();
  assert.deepEqual(page.faults, []);
});
