// Hints, puzzles and locks, which all show a deduction a step at a time.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, openGame, phone } from "./phone.js";
import { serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

test("a hint in a game lights the rows of one step, and gives a call only when asked", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, {}, ["012", "678"]);
  await page.tap("Hint");
  await page.locator("dialog li[data-lit]").getByText("678").waitFor();
  assert.equal(await page.locator(".verdict").count(), 0);
  await assertAccessible(page);
  await page.tap("Suggest a call");
  await page.locator(".verdict .cards").waitFor();
  assert.ok((await page.game()).hints > 0);
});

test("a puzzle marks the row that a try breaks, is solved by its steps, and asks before showing the answer", async () => {
  const page = await phone(browser, `${server.url}/#/course/supposition/2`);
  const first = await page.locator(".rows .cards").first().textContent();
  await page.enter(first);
  await page.locator("[data-faulty]").getByText(first).waitFor();
  await page.tap("Show the answer");
  await page.tap("Cancel");
  await page.tap("Hint");
  await page.locator("li[data-lit]").first().waitFor();
  await assertAccessible(page);
  while (await page.control("Next step").isEnabled()) await page.tap("Next step");
  const answer = await page.locator(".places [data-proven=in]").allTextContents();
  await page.tap("I'll go on");
  await page.enter(answer.join(""));
  await page.sees("Right!");
});

test("a lock is entered by taps and in words, and a sheet of them has its key", async () => {
  const page = await phone(browser, `${server.url}/#/lock`);
  await page.enter("738");
  await page.keyboard.type("00\n");
  await page.locator(".rows").getByText("738").waitFor();
  await page.tap("Paste its words");
  await page.getByRole("textbox").fill(`682 One number is correct and well placed
    614 One number is correct but wrongly placed
    206 Two numbers are correct but wrongly placed
    738 Nothing is correct
    780 One number is correct but wrongly placed`);
  await page.tap("Enter");
  await page.locator(".rows").getByText("780").waitFor();
  await assertAccessible(page);
  await page.tap("Solve it");
  await page.tap("Show the answer");
  await page.locator(".reason .cards").getByText("042").waitFor();

  await page.goto(`${server.url}/#/locks`);
  await page.getByLabel("How many").fill("4");
  await page.tap("Make new ones");
  await page.sees("Lock 4");
  await page.tap("For my own number");
  await page.enter("519");
  await page.locator(".answer-key").getByText("1: 519").waitFor({ state: "attached" });
  await assertAccessible(page);
});
