// The rank, the calendar and the course, on the server and on the static site.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, openGame, phone } from "./phone.js";
import { RULES, serve, serveSite, visitor } from "./support.js";

const [server, site, browser] = [await serve(), await serveSite(), await launch()];
after(() => Promise.all([server.stop(), site.stop(), browser.close()]));
afterEach(() => closePhones(browser));

const CARELESS = ["012", "345", "012", "resign"];

/** A game alone for the secret 718, which began `age` seconds before the last one. */
const soloRecord = (age, calls) =>
  JSON.stringify({
    format: "numeron-record",
    version: 2,
    started: new Date(Date.now() - 1000 * (age + 1)).toISOString(),
    rules: RULES,
    you: "first",
    mode: { kind: "solo" },
    secrets: { first: null, second: "718" },
    actions: calls.map((call) => ["first", call]),
  });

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

test("a promotion is celebrated once, and home and the next opponent follow the rank", async () => {
  const page = await phone(browser, server.url, { reducedMotion: "no-preference" });
  const games = Array.from({ length: 4 }, (_, at) => soloRecord(at, ["012", "134", "156", "718"]));
  await page.ask({ type: "import", text: games.join("\n") });
  // A seed that was played before gives a known secret, so another visitor looks this one up.
  const other = visitor(server);
  const terms = { type: "new", rules: RULES, level: "beginner", seat: "first", secret: "017", seed: "4" };
  const { id } = await other.ask(terms);
  const { their_secret } = await other.ask({ type: "act", id, step: 0, action: "resign" });
  await openGame(page, terms, ["012", "345"]);
  await page.enter(their_secret);
  await page.locator(".promotion").getByText("Your first rank is").waitFor();
  assert.equal(await page.locator(".confetti").count(), 1);
  const rank = await page.locator(".promotion .badge").textContent();
  const offered = (await page.control(/^Play /).textContent()).replace("Play ", "");
  assert.notEqual(offered, "Beginner");

  await page.reload();
  await page.locator(".promotion").waitFor();
  assert.equal(await page.locator(".confetti").count(), 0);
  await page.goto(server.url);
  await page.locator(".home-rank").getByText(rank).waitFor();
  await page.control(new RegExp(`^Play ${offered}`)).waitFor();
  assert.deepEqual(page.faults, []);
});

test("an answer counts once, though it is tapped twice and its reply is lost", async () => {
  const page = await phone(browser, `${server.url}/#/course/overlooked`);
  await page.locator(".keypad").waitFor();
  const [address, position] = [page.url(), Number(page.url().split("/").at(-1))];
  const { puzzle } = await page.ask({ type: "exercise", kept: "", step: "overlooked", position });
  await page.type(puzzle.hint.match(/\d{3}/)[0]);
  await page.route("**/api", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.doubleTap(page.key("Enter"), 80);
  await page.sees("1 of 3 in a row");
  await page.reload();
  await page.sees("1 of 3 in a row");
  await page.doubleTap(page.control("Next position"), 150);
  await page.locator(".keypad").waitFor();
  assert.notEqual(page.url(), address);
  assert.deepEqual([await page.draft(), await page.locator(".run [data-done]").count(), page.faults], ["", 1, []]);
});

test("a duel's meter fills as candidates go, and no two animations share a name", async () => {
  const page = await phone(browser, server.url);
  const filled = () => page.locator(".mine .meter").evaluate((meter) => getComputedStyle(meter).backgroundSize);
  await openGame(page, { level: "beginner" });
  assert.match(await filled(), /^3%/);
  const names = await page.evaluate(() =>
    [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]).flatMap(({ name }) => name ?? []),
  );
  assert.deepEqual(names, [...new Set(names)]);
});

test("a missed day's secret is ticked in the calendar, and mends no streak", async () => {
  const page = await phone(browser, `${server.url}/#/progress`);
  const missed = page.locator(".calendar a").nth(26);
  await missed.click();
  await page.locator(".duel").waitFor();
  // The day's secret is the same for everybody, so another visitor gives it up to learn it.
  const other = visitor(server);
  const { solo } = await page.ask({ type: "game", id: Number(page.url().split("/").at(-1)) });
  const { id } = await other.ask({ type: "solo", daily: solo.date, missed: true });
  await page.enter((await other.ask({ type: "act", id, step: 0, action: "resign" })).their_secret);
  await page.sees("0-day streak");
  await page.tap("Back to the calendar");
  await page.control(/secret solved, outside the streak/).waitFor();
  assert.equal(await missed.locator(".glyph").count(), 1);
  await assertAccessible(page);
});

test("offline, an imported history is ranked and its judgements kept, and a step has a memo pad", async () => {
  const page = await phone(browser, site.url);
  await page.sees("Ready to play offline");
  await page.context().setOffline(true);
  await page.goto(`${site.url}#/history`);
  const text = Array.from({ length: 12 }, (_, at) => soloRecord(at, ["781", "456", "718"]));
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

  await page.tap("Train it");
  await page.sees("Which second call finds the secret soonest?");
  await page.tap("Memo");
  await page.type("7");
  await page.reload();
  await page.control(/^7.*out/).waitFor();
  assert.deepEqual(page.faults, []);
});
