import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, launch, phone, playByHints, serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));

test("a whole game is one tap away, survives a reload, and is reviewed and kept", async () => {
  const page = await phone(browser, server.url);
  await page.tap("Play");
  await page.locator("[name=key-4]").click();
  assert.ok(await page.locator("[name=key-4]").isDisabled());
  await page.reload();
  assert.equal((await page.locator(".keypad .cards").textContent()).trim(), "4");
  await page.keyboard.press("Backspace");
  await assertAccessible(page);
  await playByHints(page);
  await page.tap("Review");
  await page.locator(".chart").waitFor();
  await assertAccessible(page);
  await page.goBack();
  await page.locator(".result").waitFor();
  await page.goto(`${server.url}/#/history`);
  await page.sees(/(Won|Lost) · Classic/);
  await assertAccessible(page);
});

test("two people play with items, through a killed server, and a third watches", async () => {
  const host = await phone(browser, `${server.url}/#/friend`);
  await host.tap("Same kit");
  await host.getByLabel("Your nickname").fill("<b>Aki</b>");
  await host.tap("Make a room");
  await host.sees("Invite your friend");
  await assertAccessible(host);
  const guest = await phone(browser, host.url());
  await guest.sees("<b>Aki</b> invites you");
  await guest.sees("Items: DOUBLE, HIGH&LOW, SHUFFLE");
  await guest.getByLabel("Your nickname").fill("ベン");
  await guest.tap("Join");
  await host.enter("017");
  await guest.enter("718");

  await guest.tap("NUMERON");
  await guest.tap("Back to your room");
  await guest.sees("Defend first?");
  await guest.keyboard.press("Enter");
  await host.tap("DOUBLE");
  await host.tap("Use it");
  await guest.tap("No. 2");
  await guest.sees("DOUBLE No. 2: 1");
  await host.enter("012");
  await guest.rows(1).first().waitFor();
  await server.kill();
  await host.sees("Reconnecting");
  await host.enter("781");
  await server.start();
  await host.tap("SHUFFLE");
  await host.tap("710");
  await guest.enter("017");
  await guest.tap("Pass");
  assert.equal(await guest.getByText("Hint").count(), 0);
  await assertAccessible(guest);

  const spectator = await phone(browser, host.url());
  await spectator.sees("You are watching");
  assert.equal(await spectator.locator(".card.back").count(), 6);
  await host.enter("718");
  await Promise.all([host.sees("You win!"), guest.sees("You lose"), spectator.sees("<b>Aki</b> wins")]);
  await host.tap("Rematch");
  await guest.sees("wants a rematch");
  await guest.tap("Review");
  await guest.locator(".chart").waitFor();
  await guest.goBack();
  await guest.tap("Rematch");
  await host.sees("Choose your secret");
});

test("the advisor mends a mistyped reply", async () => {
  const page = await phone(browser, `${server.url}/#/advisor`);
  for (const [call, reply] of [
    ["012", "0E 0B"],
    ["013", "2E 0B"],
  ]) {
    await page.enter(call);
    await page.tap(reply);
    await page.locator(".rows").getByText(call).waitFor();
  }
  await page.sees("No secret fits these rows together: 1, 2.");
  await assertAccessible(page);
  await page.tap("Row 1: 012 got 2E 0B");
  await page.sees("6 candidates");
  await page.reload();
  await page.tap("Undo");
  await page.sees("No secret fits");
});

test("the advisor takes typed replies and items, and loses nothing to a slip", async () => {
  const page = await phone(browser, `${server.url}/#/advisor`);
  await page.enter("012");
  await page.keyboard.press("Escape");
  await page.locator(".keypad .cards").getByText("012").waitFor();
  await page.locator("[name=key-Enter]").click();
  await page.keyboard.type("11\n");
  await page.sees("42 candidates");
  for (const name of ["TARGET", "7", "No. 2", "DOUBLE", "No. 1", "5"]) await page.tap(name);
  await page.locator(".rows > li").nth(2).waitFor();
  await page.getByText("More options").click();
  await page.getByLabel("A row as text").fill("them: 345=0-1");
  await page.keyboard.press("Enter");
  await page.locator(".rows > li").nth(3).waitFor();
  await page
    .getByLabel("Open a log")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("hi") });
  await page.sees("There are no rows.");
  const { rows } = await page.evaluate(() => JSON.parse(localStorage.getItem("numeron-1:advisor")));
  assert.deepEqual(rows, ["me: 012=1-1", "me: target:7=2", "them: reveal:1=5", "them: 345=0-1"]);
});

test("a call typed during a slow move waits, and a cancelled move that was played shows", async () => {
  const page = await phone(browser, server.url);
  await page.tap("Play");
  await page.sees("Your call");
  await page.route("**/api", (route) => route.fetch(), { times: 1 });
  await page.keyboard.type("012\n345\n");
  await page.tap("Cancel");
  await page.rows(0).getByText("012").waitFor();
  assert.equal(await page.rows(0).count(), 1);
  // One game in 360 is over by now.
  if (!(await page.locator(".result").count())) assert.equal(await page.locator(".keypad .cards").textContent(), "345");
});

test("a game that is slow to start does not pull its player back from elsewhere", async () => {
  const page = await phone(browser, server.url);
  let leave;
  const left = new Promise((resolve) => (leave = resolve));
  await page.route("**/api", async (route) => (await left, route.continue()));
  await page.tap("Play");
  await page.getByText("Puzzles").click();
  leave();
  await page.sees("Exactly one secret");
  assert.match(page.url(), /#\/puzzle$/);
});

test("settings that make no game are flagged and not kept, and a long secret is shuffled on the keypad", async () => {
  const page = await phone(browser, `${server.url}/#/new`);
  for (const name of ["Same kit", "Computer", "Type it", "5"])
    await page.locator("fieldset").getByText(name).first().click();
  await page.getByLabel(/^SLASH/).check();
  await page.sees("may not hold both");
  await page.reload();
  await page.enter("01234");
  await page.tap("SHUFFLE");
  await page.enter("01235");
  await page.sees("not a new order");
  for (let key = 0; key < 5; key++) await page.keyboard.press("Backspace");
  await page.enter("43210");
  await page.locator(".board").nth(1).locator(".row .cards").getByText("43210").waitFor();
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

test("a secret in the head is answered with taps, and a conflict is corrected", async () => {
  const page = await phone(browser, `${server.url}/#/new`);
  for (const name of ["In my head", "Computer", "Start"]) await page.tap(name);
  for (let row = 0; !(await page.locator(".faulty").count()); row++) {
    if (row) await page.enter("012");
    await page.tap("0E 3B");
    await page.rows(1).nth(row).waitFor();
  }
  await page.locator(".choices button").first().click();
  await page.locator(".faulty").first().waitFor({ state: "detached" });
});

test("the lesson, a puzzle and the explorer", async () => {
  const page = await phone(browser, `${server.url}/#/lesson`);
  for (const [step, call] of ["123", "723", "170", "429"].entries()) {
    await page.sees(`${step + 1} / 4`);
    await page.enter(call);
    await page.tap("Next");
  }
  await page.tap("Play the beginner");
  await page.locator(".board").getByText("Beginner").waitFor();
  await page.goto(`${server.url}/#/puzzle/secret/easy/1`);
  await page.sees("Exactly one secret");
  await page.enter(await page.locator(".rows .cards").first().textContent());
  await page.sees("would have got 3-0");
  await page.goto(`${server.url}/#/explorer`);
  await page.getByRole("link", { name: /0 EAT 3 BITE/ }).click();
  await page.sees("2 candidates: 1.500 more calls");
});

test("every screen is accessible in both languages and themes", async () => {
  for (const options of [{ locale: "ja", colorScheme: "dark" }, { viewport: { width: 1280, height: 800 } }]) {
    const page = await phone(browser, server.url, options);
    for (const screen of ["", "new", "friend", "advisor", "puzzle", "explorer", "lesson", "history"]) {
      await page.goto(`${server.url}/?${screen}#/${screen}`);
      await page.locator("h1").waitFor();
      await assertAccessible(page);
    }
  }
});
