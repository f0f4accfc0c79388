// Reviews and tips.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, phone } from "./phone.js";
import { RULES, serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

const HASTY = ["012=1-1", "them: 012=2-0", "034=0-1", "them: 345=0-0", "502=2-0", "them: 016=2-0", "302=2-0"];
const reviewOf = (rows, kit = [], more = {}) =>
  phone(browser, `${server.url}/#/review/advisor`, { storage: { advisor: { rules: RULES, rows, kit, ...more } } });

test("a review steps through the moves, keeps its place, and sets a slip beside the best call", async () => {
  const page = await reviewOf([...HASTY, "them: 017=3-0", "602=3-0"]);
  await page.sees("Your opponent hit with call 4.");
  await page.sees("after the hit are left out");
  await assertAccessible(page);
  await page.tap("Step through the moves");
  for (let step = 0; step < 4; step++) await page.tap("Next move");
  await page.reload();
  await page.sees("A gamble too early");
  const groups = (role) => page.getByRole("region", { name: role }).locator("li");
  const sizes = (role) => groups(role).evaluateAll((all) => all.map((group) => group.querySelectorAll("b").length));
  assert.deepEqual(
    [await sizes("Played"), await sizes("Best")],
    [
      [5, 4, 1, 1, 1],
      [3, 3, 2, 2, 1, 1],
    ],
  );
  await assertAccessible(page);

  await page.tap("Try again");
  assert.equal(await groups("Best").count(), 0);
  await page.enter("142");
  await page.sees("Try another.");
  await assertAccessible(page);
  await page.enter("506");
  await page.tap("Compare with the game");
  for (let step = 0; step < 2; step++) await page.tap("Next move");
  await page.tap("See the deduction");
  await page.locator("dialog [data-lit]").first().waitFor();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.control("See the deduction").waitFor();
  await page.goBack();
  await page.sees("Step through the moves");
});

test("a pass can be retried with an item, on a failing connection too", async () => {
  const rows = ["them: 012=0-3", "012=0-0", "them: 120=0-3", "345=0-0", "them: 201=3-0"];
  const page = await reviewOf(rows, ["change"], { kitsDiffer: true });
  await page.tap("Try it ›");
  await page.route("**/api", (route) => route.abort());
  await page.tap("CHANGE");
  await page.tap("CHANGE of card 1");
  await page.sees("being sent again");
  await page.unroute("**/api");
  await page.sees(/^Yes/);
});

test("the tips come from the engine, for the game that is picked", async () => {
  const page = await phone(browser, `${server.url}/#/tips`);
  await page.sees("67.1%");
  await page.sees("Items are not worth the same");
  await page.tap(/^Game/);
  await page.tap(/^Mastermind/);
  await page.locator(".tip [data-colour]").first().waitFor();
});

test("every tip fits a small phone in Japanese", async () => {
  const page = await phone(browser, `${server.url}/#/tips`, { locale: "ja", viewport: { width: 320, height: 568 } });
  await page.sees("アイテムの価値には差がある");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
