// The named games, and the ways to play beside a single duel.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, launch, openGame, phone, playByHints } from "./phone.js";
import { serve, serveSite } from "./support.js";

const [server, site, browser] = [await serve(), await serveSite(), await launch()];
after(() => Promise.all([server.stop(), site.stop(), browser.close()]));
afterEach(() => closePhones(browser));

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

test("the daily secret of a colour game is played offline, counts once, and turns at local midnight", async () => {
  const page = await phone(browser, "", { timezoneId: "Asia/Tokyo", ...clipboard });
  // The worker keeps the real time, so these are two days that are each today somewhere.
  const [day, next] = [-12, 12].map((hours) => new Date(Date.now() + hours * 3.6e6).toISOString().slice(0, 10));
  const inWords = (date) =>
    new Date(date).toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric", timeZone: "UTC" });
  const index = createHash("sha256").update(`numeron daily mastermind ${day}`).digest().readBigUInt64BE() % 1296n;
  const secret = [...index.toString(6).padStart(4, "0")].map((digit) => "rgbyop"[digit]).join("");
  await page.clock.setFixedTime(new Date(`${day}T23:50:00+09:00`));
  await page.goto(site.url);
  await page.sees("Ready to play offline");
  await page.context().setOffline(true);
  await page.tap(/^Game/);
  await page.tap(/^Mastermind/);
  await page.tap(/^Today's secret/);
  await page.sees(inWords(day));
  await page.keyboard.type("rrgg\n");
  await page.rows(0).getByRole("img", { name: "red red green green" }).waitFor();
  await assertAccessible(page);
  await page.keyboard.type(`${secret}\n`);
  await page.sees("1-day streak");
  await assertAccessible(page);
  await page.tap("Share the result");
  await page.sees("Copied.");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(shared.includes(day));
  assert.doesNotMatch(shared, /RRGG/);

  await page.tap("Home");
  await page.tap(/^Today's secret ✓/);
  await page.locator(".result").waitFor();
  await page.tap("Home");
  await page.control(/^Today's secret ✓/).waitFor();
  await page.clock.setFixedTime(new Date(`${next}T00:10:00+09:00`));
  await page.tap(/Keep your 1-day streak/);
  await page.sees(inWords(next));
});

test("baseball has no 0 and says strikes and balls, alone and in the advisor and the explorer", async () => {
  const page = await phone(browser, `${server.url}/#/new`);
  await page.tap(/^Game/);
  await page.tap(/^Number Baseball/);
  await page.tap("Nobody: solo");
  await page.tap("Start");
  await page.sees("504 codes fit");
  assert.equal(await page.locator(".keys").textContent(), "123456789");
  await playByHints(page);
  await page.sees("Par");
  await page.tap("Home");
  await page.tap(/^History/);
  await page.sees("Solved · Solo");
  await page.sees("hints");
  await page.goto(`${server.url}/#/advisor`);
  await page.sees("504 candidates");
  await page.enter("123");
  await page.tap(/^1 strikes? 2 balls/);
  await page.sees("3 candidates");
  await page.goto(`${server.url}/#/explorer/baseball`);
  await page.sees(/504 candidates.*Proven best/);
});

test("two players share a phone through a series with items, and see a secret only while they hold", async () => {
  const page = await phone(browser, site.url);
  await page.tap(/^With someone/);
  await page.tap(/^Two on one phone/);
  await page.getByLabel("Player 1").fill("Aki");
  await page.getByLabel("Player 2").fill("<i>Ben</i>");
  for (const name of ["First to 2", "Same kit", "Start"]) await page.tap(name);
  const hideBoth = async () => {
    for (const [name, secret] of [
      ["Aki", "017"],
      ["<i>Ben</i>", "718"],
    ]) {
      await page.tap(`I am ${name}`);
      await page.enter(secret);
    }
    await page.locator(".duel").waitFor();
  };
  await hideBoth();
  const secrets = () => page.locator(".secret .cards").allTextContents();
  assert.deepEqual(await secrets(), ["???", "???"]);
  await page.tap("Peek");
  const peeked = () => page.locator("dialog .cards").textContent();
  await page.tap("Hold: <i>Ben</i>");
  await page.mouse.down();
  assert.equal(await peeked(), "???");
  await page.locator("dialog .cards").getByText("718").waitFor();
  await page.mouse.up();
  assert.deepEqual([await peeked(), ...(await secrets())], ["???", "???", "???"]);
  await assertAccessible(page);
  await page.tap("Close");

  await page.tap("SHUFFLE");
  assert.equal(await page.locator("dialog .cards").count(), 0);
  await page.control("Hold, then let go").hover();
  await page.mouse.down();
  await page.waitForTimeout(1200);
  assert.equal(await page.locator("dialog .cards").count(), 0);
  await page.mouse.up();
  await page.sees("Your secret now");
  await page.tap("8 7 1");
  await page.enter("718");
  await page.tap("Pass");
  await page.enter("017");
  await page.sees("Aki vs <i>Ben</i> · 0–1");
  await page.tap("Next game");
  await hideBoth();
  await page.tap("Pass");
  await page.enter("017");
  await page.sees("Aki vs <i>Ben</i> · 0–2");
  await page.control("Rematch").waitFor();
  await page.goto(`${site.url}#/history`);
  await page.sees("<i>Ben</i> won · Aki vs <i>Ben</i>");
  // Aki made no call in it.
  await page.locator("li").first().getByText("Review").click();
  await page.sees("<i>Ben</i> wins!");
});

test("a series against the computer alternates the first call, and a win offers the next rung", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, { level: "beginner", first_to: 2 }, ["resign"]);
  await page.sees("You vs Beginner · 0–1");
  await page.tap("Home");
  await page.tap(/^Resume/);
  await page.tap("Next game");
  await page.sees("Beginner calls first · First to 2");
  assert.equal(await page.control("Level and rules").count(), 0);
  await page.tap("Pick for me and start");
  await page.rows(1).first().waitFor();

  const { their_secret } = await openGame(page, { level: "beginner" }, ["resign"]).then(() => page.game());
  await openGame(page, { level: "beginner" }, [their_secret]);
  await page.tap("Rematch");
  await page.control("Beginner (beaten)").waitFor();
  await page.tap("Expert");
  await page.tap("Pick for me and start");
  await page.sees("You vs Expert");
});

test("a challenge and a whole game open from their links for a stranger, and a damaged link says so", async () => {
  const sender = await phone(browser, `${site.url}#/challenge`);
  await sender.enter("402");
  await sender.getByLabel("Your nickname").fill("<b>あき</b>");
  await sender.tap("Make the link");
  const challenge = await sender.getByRole("textbox", { name: "The link" }).inputValue();
  assert.doesNotMatch(challenge.split("#")[1], /402/);
  await sender.locator(".qr svg").waitFor();
  await sender.reload();
  assert.equal(await sender.locator(".choosing .cards").textContent(), "");

  const friend = await phone(browser, `${challenge}。`);
  await friend.sees("A secret from <b>あき</b>");
  for (const call of ["012", "402"]) await friend.enter(call);
  assert.equal(friend.url(), challenge);
  await friend.goto(`${site.url}#/history`);
  for (const label of ["Share, export or delete", "Send the whole game"]) await friend.tap(label);
  await friend.getByLabel("Your nickname").fill("Ben");
  await friend.tap("Make the link");
  const game = await friend.getByRole("textbox", { name: "The link" }).inputValue();

  const stranger = await phone(browser, game);
  await stranger.locator("main .cards").getByText("012").first().waitFor();
  await stranger.sees("Ben found it!");
  await assertAccessible(stranger);
  for (const link of [challenge.slice(0, -3), game.slice(0, -3), challenge + "A".repeat(100_000)]) {
    await stranger.goto("about:blank");
    await stranger.goto(link);
    await stranger.locator("h2").getByText(/link/).waitFor();
  }
});

test("a game is deleted from the history only after a question", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, {}, ["012", "resign"]);
  await page.goto(`${server.url}/#/history`);
  for (const answer of ["Cancel", "Delete"]) {
    await page.sees("Lost · Master");
    await page.tap("Share, export or delete");
    await page.tap("Delete");
    await page.sees("for good");
    await page.tap(answer);
  }
  await page.sees("No games yet.");
});

test("a repeated call is pointed out, and giving up earns no praise", async () => {
  const page = await phone(browser, `${server.url}/#/solo`);
  await page.sees("720 codes fit");
  await page.keyboard.type("012\n");
  await page.rows(0).first().waitFor();
  await page.keyboard.type("012");
  await page.sees("You have called that before");
  await page.tap("Menu");
  await page.tap("Give up");
  await page.tap("Give up");
  await page.locator(".result").waitFor();
  await page.waitForLoadState("networkidle");
  assert.equal(await page.locator(".figures dd").first().textContent(), "–");
  assert.equal(await page.locator(".analysis .panel").count(), 0);
});

test("the tips lead to the best strategy, and the course to the locks", async () => {
  const page = await phone(browser, server.url);
  await page.tap(/^Tips/);
  await page.tap(/^Follow the best strategy/);
  await page.waitForURL(/explorer/);
  await page.tap("Home");
  await page.tap(/^Course/);
  await page.tap(/^Crack a lock/);
  await page.waitForURL(/lock$/);
});
