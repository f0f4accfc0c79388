// A game against the computer: what it shows, and that no move is lost or invented.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, afterEach, test } from "node:test";
import { sha256 } from "../crates/web/pages/js/game/sha256.js";
import { assertAccessible, closePhones, launch, openGame, phone, playByHints, tab } from "./phone.js";
import { RULES, serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const myCalls = async (page) => (await page.game()).table.mine.rows.map(({ call }) => call);

test("a first game is against the beginner, survives a reload, and is checked, reviewed and kept", async () => {
  const page = await phone(browser, server.url);
  await page.tap(/^Play Beginner/);
  await assertAccessible(page);
  await page.enter("017");
  await page.sees("Your call");
  await page.type("4");
  assert.ok(await page.key("4").isDisabled());
  await page.reload();
  assert.equal(await page.draft(), "4");
  await page.keyboard.press("Backspace");
  await assertAccessible(page);
  await playByHints(page);
  await page.sees("Beginner's seal matches its secret");
  await page.sees("Skill");
  await assertAccessible(page);
  await page.tap("Review");
  await page.locator(".judged").first().waitFor();
  await assertAccessible(page);
  await page.goBack();
  await page.locator(".result").waitFor();
  await page.goto(`${server.url}/#/history`);
  await page.sees(/(Won|Lost) · Beginner/);
  await assertAccessible(page);
});

test("a round is revealed in order, typing goes on meanwhile, and a tap skips ahead", async () => {
  const page = await phone(browser, server.url, { reducedMotion: "no-preference" });
  await openGame(page);
  await page.evaluate(() => {
    const shape = (board) =>
      [...board.querySelectorAll("li :is(.cards, .count)")].map((part) => part.classList[1] ?? "cards");
    const note = () => globalThis.frames_.add([...document.querySelectorAll(".board")].map(shape).join(" / "));
    globalThis.frames_ = new Set();
    new MutationObserver(note).observe(document.querySelector(".stage"), { childList: true, subtree: true });
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.keyboard.type("012\n34");
  await page.locator(".board li:not([data-pending])").waitFor();
  assert.equal(await page.draft(), "34");
  await page.clock.runFor(2200);
  const mine = "cards,eat,bite";
  assert.deepEqual(await page.evaluate(() => [...globalThis.frames_]), [
    "cards / ",
    "cards,eat / ",
    `${mine} / `,
    `${mine} / cards`,
    `${mine} / cards,eat`,
    `${mine} / ${mine}`,
  ]);
  await page.keyboard.type("5\n");
  await page.locator(".board li:not([data-pending])").getByText("345").waitFor();
  await page.locator(".stage").click();
  await page.rows(1).nth(1).locator(".bite").waitFor();
});

test("the computer's items say who played them, and that the secret moved", async () => {
  const page = await phone(browser, server.url, { reducedMotion: "no-preference" });
  const terms = { kit: "double,shuffle,change" };
  // Following the hints makes the master defend. The first game finds out how, and the second replays it on the page.
  let game = await openGame(page, terms);
  const actions = [];
  while (!game.table.events.some(({ by, item }) => by === "them" && ["shuffle", "change"].includes(item))) {
    const { phase, options } = game.table;
    actions.push(
      phase === "call" ? (await page.ask({ type: "hint", id: game.id })).advice.call : options.at(-1).action,
    );
    game = await page.ask({ type: "act", id: game.id, step: game.step, action: actions.at(-1) });
  }
  const last = actions.pop();
  await openGame(page, terms, actions);
  await (last === "pass"
    ? page.tap("Pass")
    : /^\d/.test(last)
      ? page.enter(last)
      : page.locator(".choices button").last().click());
  await page.locator(".moment").getByText("Master plays").waitFor();
  await page.locator(".moment").getByText("old secret").waitFor();
  await page
    .getByRole("log")
    .getByText(/^Master (shuffled|changed)/)
    .waitFor({ state: "attached" });
  await page.locator(".moment").click();
  await page
    .locator(".mine .by-them")
    .getByText(/^Master (shuffled|changed)/)
    .first()
    .waitFor();
  assert.ok(await page.locator(".mine li[data-old]").count());
});

test("the player's items say what they will do, which call this is, and what is known", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, { level: "beginner", kit: "double,highlow,change" });
  await page.tap("DOUBLE");
  await page.sees("Call twice in a row");
  await assertAccessible(page);
  await page.tap("Use it");
  await page.locator(".status").getByText(/first/).waitFor();
  await page.enter("012");
  await page
    .locator(".status")
    .getByText(/second/)
    .waitFor();
  await page.enter("345");
  await page
    .locator(".status")
    .getByText(/Defend/)
    .waitFor();
  await page.tap("CHANGE");
  await page.sees("Your secret now");
  await page.tap("0 1 9");
  await page.locator(".theirs .secret").getByText("019").waitFor();

  await openGame(page, { level: "beginner", kit: "highlow" });
  await page.tap("HIGH&LOW");
  await page.tap("Use it");
  await page
    .locator(".mine .classes")
    .getByText(/^((HIGH|LOW)){3}$/)
    .or(page.locator(".mine .classes", { hasText: /^(HIGH|LOW){3}$/ }))
    .waitFor();
  await assertAccessible(page);
});

test("a turn that an item costs is said to be lost", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, { level: "beginner", kit: "shuffle", rules: { ...RULES, house: { item_costs_turn: true } } }, [
    "012",
  ]);
  await page.tap("SHUFFLE");
  await page.sees("costs a turn");
  await page.tap("7 1 0");
  await page.locator(".news").getByText(/lose/).waitFor();
});

test("a double tap or a held key is one action", async () => {
  for (const gap of [40, 240]) {
    const page = await phone(browser, server.url);
    await openGame(page, { secret: "head" });
    await page.type("012");
    await page.doubleTap(page.key("Enter"), gap);
    await page.locator(".pad .choices").waitFor();
    await page.settled();
    assert.deepEqual([await myCalls(page), (await page.game()).table.phase], [["012"], "answer"]);

    await openGame(page, { level: "beginner", kit: "shuffle" });
    await page.type("012");
    await page.doubleTap(page.key("Enter"), gap);
    await page.settled();
    assert.equal((await page.game()).table.phase, "defend");
    await page.doubleTap(page.control("Pass"), gap);
    await page.settled();
    assert.deepEqual(
      [(await page.game()).table.phase, await page.draft(), await page.locator("dialog").count()],
      ["call", "", 0],
    );

    await page.keyboard.type("345");
    for (let repeat = 0; repeat < 12; repeat++) await Promise.all([page.keyboard.down("Enter"), sleep(70)]);
    await page.keyboard.up("Enter");
    assert.equal((await page.game()).table.phase, "defend");

    await page.goto(`${server.url}/#/advisor`);
    await page.type("012");
    await page.doubleTap(page.key("Enter"), gap);
    await page.settled();
    await page.doubleTap(page.control("1 EAT 0 BITE"), gap);
    await page.sees("126 candidates");
    await page.settled();
    assert.deepEqual([await page.locator(".rows > li").count(), await page.draft()], [1, ""]);
  }
});

test("with the secret in the head, a wrong reply is undone, a hit asks first, and a conflict is corrected", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, { secret: "head", seat: "second", level: "classic" });
  await page.tap("3 EAT 0 BITE");
  await page.tap("Cancel");
  await page.tap("2 EAT 0 BITE");
  await page.tap("Undo");
  await page.tap("0 EAT 3 BITE");
  await page.rows(1).filter({ hasText: "3 BITE" }).waitFor();
  assert.equal((await page.game()).table.theirs.remaining, 2);
  for (let row = 1; !(await page.locator("[data-faulty]").count()); row++) {
    await page.enter("012");
    await page.tap("0 EAT 3 BITE");
    await page.rows(1).nth(row).locator(".bite").waitFor();
  }
  await page.locator(".choices button").first().click();
  await page.locator("[data-faulty]").first().waitFor({ state: "detached" });
});

test("two taps on a slow connection start one game, and home has only the latest", async () => {
  const page = await phone(browser, server.url);
  await page.route("**/api", async (route) => (await sleep(300), route.continue()));
  for (const count of [1, 2]) {
    await page.doubleTap(page.control(/^Play Beginner/), 150);
    await page.doubleTap(page.control("Pick for me and start"), 150);
    await page.sees("Your call");
    await page.tap("Home");
    await page.control(/^Resume/).waitFor();
    assert.equal(await page.locator(".going-on a").count(), 1);
    assert.equal((await page.ask({ type: "export" })).record.trim().split("\n").length, count);
    assert.equal((await page.ask({ type: "history" })).count, 0);
  }
});

test("a game that is slow to start does not pull its player back from elsewhere", async () => {
  const page = await phone(browser, `${server.url}/#/start`);
  await page.settled();
  let leave;
  const left = new Promise((resolve) => (leave = resolve));
  await page.control("Pick for me and start").waitFor();
  await page.route("**/api", async (route) => (await left, route.continue()));
  await page.tap("Pick for me and start");
  await page.tap("Home");
  await page.tap(/^Course/);
  leave();
  await page.sees("Blank row");
  assert.match(page.url(), /#\/course$/);
});

test("two tabs keep each other's marks, and a call from a stale one gets a notice", async () => {
  const first = await phone(browser, server.url);
  await openGame(first);
  const second = await tab(first.context(), first.url());
  for (const [page, key] of [
    [first, "8"],
    [second, "9"],
  ]) {
    await page.tap("Memo");
    await page.type(key);
    await page.tap("Memo");
  }
  await first.reload();
  for (const page of [first, second]) for (const key of "89") await page.control(`${key}, you marked it out`).waitFor();
  await first.enter("012");
  await first.answered("012");
  await second.enter("895");
  await second.sees("moved on in another tab");
  await second.answered("012");
  assert.equal(await second.draft(), "895");
});

test("a player's marks never hide proven ones, and help can be turned off", async () => {
  const page = await phone(browser, server.url);
  const { table } = await openGame(page, {}, ["012", "345"]);
  const symbol = String(table.mine.memo.findIndex((mark) => mark !== "open"));
  await page.tap("Memo");
  await page.type(symbol + symbol);
  await page.tap("2nd");
  await page.type("9");
  await assertAccessible(page);
  await page.tap("Any");
  assert.match(await page.key(symbol).getAttribute("aria-label"), /proven (in|out), you marked it in/);
  assert.equal(await page.locator(".places tr").nth(1).locator("[data-own=out]").textContent(), "9");
  await page.tap("Memo");
  await page.tap("Menu");
  for (const name of ["Count the codes", "Mark what is proven", "Offer hints"]) await page.getByLabel(name).uncheck();
  await assertAccessible(page);
  await page.reload();
  await page.sees("Your call");
  assert.equal(await page.getByText(/\d+ left|Hint/).count(), 0);
  assert.equal(await page.locator(".key:is([data-proven=in], [data-proven=out])").count(), 0);
});

test("a move that meets a proxy's 502, or whose answer is lost, is kept and played once", async () => {
  const page = await phone(browser, server.url);
  await openGame(page);
  const isMove = (route) => route.request().postDataJSON().type === "act";
  await page.route("**/api", (route) => (isMove(route) ? route.fulfill({ status: 502, body: "" }) : route.continue()));
  await page.enter("012");
  await page.sees("Your move is kept");
  await page.keyboard.type("345\n");
  await page.reload();
  await page.locator("li[data-pending]").getByText("012").waitFor();
  await page.unroute("**/api");
  await page.answered("012");
  assert.equal(await page.draft(), "345");

  await page.route("**/api", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.key("Enter").click();
  await page.answered("345");
  assert.deepEqual(await myCalls(page), ["012", "345"]);

  await page.route("**/api", (route) => route.fulfill({ status: 502, body: "<html>" }));
  await page.tap("Hint");
  await page.sees("cannot be reached");
});

test("after a loss the guess can be finished off the record, and a rematch asks for the secret again", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, {}, ["012"]);
  await page.tap("Menu");
  await page.tap("Resign");
  await page.tap("Resign");
  await page.locator(".result .card[data-face=down]").first().waitFor();
  await assertAccessible(page);
  const before = await page.game();
  await page.tap("Finish my guess");
  await page.enter(before.their_secret);
  await page.sees("with one more call");
  assert.deepEqual(await page.game(), before);
  await page.tap("Back to the result");
  await page.tap("Rematch");
  await page.enter("952");
  await page.locator(".theirs .secret").getByText("952").waitFor();
});

test("the page finds a secret that is not the sealed one", async () => {
  for (let length = 0; length <= 130; length++) {
    const text = "0123456789abcdef:".repeat(8).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
  const page = await phone(browser, server.url);
  const { id } = await openGame(page);
  const over = await page.ask({ type: "act", id, step: 0, action: "resign" });
  // A forgery that fits itself, and so fails only against the digest from the start.
  const seals = [{ ...over.seals[0], secret: "987" }];
  const forged = { ...over, seals, their_secret: "987", digests: [sha256(`987:${seals[0].salt}`)] };
  await page.route("**/api", (route) => route.fulfill({ json: forged }), { times: 1 });
  await page.reload();
  await page.tap("Master's seal does NOT match");
  await page.tap(/^Show the sealed text/);
  await page.sees(over.openings[0]);
});

test("a long secret is shuffled on the keypad", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, {
    rules: { ...RULES, digits: 5 },
    level: "casual",
    kit: "shuffle",
    secret: "01234",
    seat: "second",
  });
  await page.tap("SHUFFLE");
  assert.equal(await page.locator('dialog [data-key="5"]').count(), 0);
  await page.enter("43210");
  await page.locator(".theirs .secret").getByText("43210").waitFor();
});

test("in play nothing scrolls, targets are 44 px and text is 12 px, at every size", async () => {
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [667, 375],
    [1280, 720],
    [1920, 1080],
  ])
    for (const [locale, digits] of [
      ["en", 3],
      ["ja", 6],
    ]) {
      const page = await phone(browser, server.url, { locale, viewport: { width, height } });
      const secret = "017234".slice(0, digits);
      await openGame(page, { level: "beginner", rules: { ...RULES, digits }, secret, kit: "double,highlow,change" }, [
        "highlow",
        secret,
      ]);
      const faults = await page.evaluate(() => {
        const shown = [...document.querySelectorAll("main *")].filter(
          (element) => !element.closest(".unseen") && element.offsetWidth,
        );
        const hasText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [
          (scrollWidth > innerWidth || scrollHeight > innerHeight) && "the page scrolls",
          ...shown.map((element) => {
            const isSmall = element.matches("a, button") && Math.min(element.offsetWidth, element.offsetHeight) < 44;
            const isTiny = hasText(element) && parseFloat(getComputedStyle(element).fontSize) < 12;
            const spills = element.matches("li, .entry, .items") && element.scrollWidth > element.clientWidth + 1;
            return (isSmall || isTiny || spills) && `${element.tagName}.${element.className} ${element.textContent}`;
          }),
        ].filter(Boolean);
      });
      assert.deepEqual(faults, [], `${width}x${height} ${locale}`);
      await page.context().close();
    }
});
