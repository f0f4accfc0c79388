// The rival, and what the computer says.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, openGame, phone } from "./phone.js";
import { serve, serveSite } from "./support.js";

const [server, site, browser] = [await serve(), await serveSite(), await launch()];
after(() => Promise.all([server.stop(), site.stop(), browser.close()]));
afterEach(() => closePhones(browser));

test("offline, the rival goes for a secret that was hidden before, and says so", async () => {
  const page = await phone(browser, site.url);
  await page.sees("Ready to play offline");
  await page.context().setOffline(true);
  const begin = async () => {
    await page.tap(/^Rival/);
    await page.enter("017");
    await page.sees("I see old games, never this secret.");
  };
  await page.tap(/^Play /);
  for (const read of ["Nothing yet", "One game is too few"]) {
    await begin();
    await page.tap("Menu");
    await page.tap("Resign");
    await page.tap("Resign");
    await page.sees(read);
    await page.tap("Rematch");
  }
  await begin();
  await page.reload();
  await page.enter("345");
  await page.sees("You hid 017 in 2 of your last 2 games.");
  await assertAccessible(page);
  await page.goto(`${site.url}#/progress`);
  await page.sees(/You hid 017 in 3 of your last 3 games. To somebody who knows you/);
});

test("a line lasts until the next call, and a switch silences the computer", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, { level: "beginner" });
  await page.sees("Hello! I will try my best!");
  await assertAccessible(page);
  await page.tap("Menu");
  await page.getByLabel("Let the computer talk").click();
  assert.equal(await page.locator(".bubble").count(), 0);
  await page.getByLabel("Let the computer talk").click();
  await page.keyboard.press("Escape");
  await page.sees("Hello!");
  await page.enter("012");
  await page.answered("012");
  assert.equal(await page.getByText("Hello!").count(), 0);
});
