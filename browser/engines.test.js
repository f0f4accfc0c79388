// WebKit and Firefox: a game with items, a room, and the static site offline.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { RULES, serve, serveSite, visitor } from "./support.js";
import { BROWSERS, drive } from "./webdriver.js";

const server = await serve();
after(() => server.stop());

for (const name of Object.keys(BROWSERS))
  describe(name, () => {
    let page;
    before(async () => (page = await drive(name)));
    after(() => page?.close());

    const ask = (request) =>
      page.run(async (body) => (await fetch("api", { method: "POST", body })).json(), JSON.stringify(request));

    /** Nothing is wider than the window, and no error is on show. With `PICTURES` set to a folder, it keeps one. */
    async function assertSound(screen) {
      if (process.env.PICTURES)
        writeFileSync(`${process.env.PICTURES}/${name}-${screen}.png`, await page.driver.takeScreenshot(), "base64");
      const state = () => [
        document.documentElement.scrollWidth <= innerWidth,
        document.getElementById("notice").textContent,
      ];
      assert.deepEqual(await page.run(state), [true, ""], screen);
    }

    test("a game with items is played, sealed and reviewed", async () => {
      await page.goto(server.url);
      await page.sees("Crack their code");
      await assertSound("home");
      const terms = {
        rules: RULES,
        level: "beginner",
        seat: "first",
        secret: "017",
        seed: "4",
        kit: "highlow,shuffle",
      };
      const { id } = await ask({ type: "new", ...terms });
      await page.goto(`${server.url}/#/game/${id}`);
      for (const label of ["HIGH&LOW", "Use it"]) await page.tap(label);
      await page.waitFor(".mine [data-class=LOW], .mine [data-class=HIGH]");
      await page.waitFor("body:not(:has(.moment))");
      await page.enter("012");
      await page.sees("Defend before");
      await page.tap("SHUFFLE");
      await page.sees("Your secret");
      await assertSound("shuffle");
      await page.run(() => document.querySelector("dialog .choices > :last-child").setAttribute("aria-label", "Last"));
      await page.tap("Last");
      await page.sees("Your call");
      await assertSound("duel");
      for (const label of ["Menu", "Resign"]) await page.tap(label);
      await page.sees("Give this game up?");
      await page.tap("Resign");
      await page.sees("seal");
      await page.sees("Skill");
      await assertSound("result");
      await page.tap("Review");
      await page.tap("Step through");
      await page.waitFor(".outlook");
      await assertSound("review");
    });

    test("a room is joined and won, through a reload", async () => {
      const friend = visitor(server);
      const { id } = await friend.ask({ name: "Aki", rules: RULES }, "api/rooms");
      const host = friend.enter(id);
      await page.goto(`${server.url}/#/room/${id}`);
      await page.waitFor("main input");
      await page.driver.findElement({ css: "main input" }).sendKeys("Ben");
      await page.tap("Join");
      await host.until((room) => room.stage === "secrets");
      host.send({ type: "secret", round: 0, secret: "017" });
      await page.sees("Choose your secret");
      await page.enter("718");
      const { step } = await host.until((room) => room.stage === "playing");
      host.send({ type: "act", round: 0, step, action: "012" });
      await page.waitFor(".theirs li .bite");
      await page.reload();
      await page.sees("Your call");
      await assertSound("room");
      await page.enter("017");
      await page.sees("You win!");
      host.socket.close();
    });

    test("a page that is left while it opens the database holds up no other", async () => {
      for (const delay of [50, 100, 150, 200, 300]) {
        const site = await serveSite();
        await page.goto(site.url);
        await new Promise((resolve) => setTimeout(resolve, delay));
        await page.goto(`${site.url}index.html`);
        await page.sees("Beginner").finally(site.stop);
      }
    });

    test("the static site plays once its host is gone, and keeps the game", async (context) => {
      const site = await serveSite();
      context.after(site.stop);
      site.redirectsIndex = true;
      await page.goto(site.url);
      await page.sees("Ready to play offline");
      site.stop();
      await page.goto(`${site.url}index.html`);
      for (const label of ["Play", "Pick for me"]) await page.tap(label);
      await page.sees("Your call");
      await page.enter("012");
      await page.waitFor(".mine li .bite, .result");
      await page.reload();
      await page.waitFor(".mine li .bite, .result");
      await assertSound("offline");
      await page.goto(`${site.url}#/tips`);
      await page.sees("69.4%");
    });
  });
