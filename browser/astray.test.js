// One step off the main paths: Back, a reload, a second tab and a slow line.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { closePhones, launch, openGame, phone, tab } from "./phone.js";
import { eventually } from "./probes.js";
import { RULES, serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

/** Holds back every request to the engine until the function that it returns is called. */
async function holdLine(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api", async (route) => (await released, route.continue().catch(() => {})));
  return release;
}

const shownCodes = (page) => page.locator(".cards, code").allTextContents();

test("a series' next game keeps the secrets that it began with, and says so to whoever hides others", async () => {
  const page = await phone(browser, server.url);
  const [names, secrets] = [
    { me: "Aki", them: "Ben" },
    { me: "017", them: "718" },
  ];
  const { id } = await page.ask({ type: "phone", rules: RULES, names, secrets, first_to: 2 });
  await page.ask({ type: "act", id, step: 0, action: "718" });
  await page.goto(`${server.url}/#/game/${id}`);
  await page.tap("Next game");
  const late = await tab(page.context(), `${server.url}/#/hide/${id}`);
  for (const [one, secret] of [
    [page, "789"],
    [late, "246"],
  ]) {
    await one.tap("I am Aki");
    await one.enter(secret);
    await one.reload();
    await one.tap("I am Ben");
  }
  await page.enter("012");
  await page.locator(".duel").waitFor();
  await late.enter("135");
  await late.sees("What you have hidden now is not used.");
  await page.goBack();
  await page.tap("Next game");
  await page.enter("789");
  await page.sees("Ben wins!");
});

test("the advisor removes the rows that were tapped, however late, and two tabs share one sheet", async () => {
  const rows = ["012=0-0", "345=0-1", "134=0-0", "678=0-1", "560=0-1"];
  const page = await phone(browser, `${server.url}/#/advisor`, { storage: { advisor: { rules: RULES, rows } } });
  const other = await tab(page.context(), page.url());
  await other.control("Edit Me 5").waitFor();
  const release = await holdLine(page);
  for (const label of ["Edit Me 2", "Remove the row", "Edit Me 3", "Remove the row"]) await page.tap(label);
  await other.enter("987");
  await other.tap("0 EAT 1 BITE");
  release();
  for (const one of [page, other])
    await eventually(async () => String(await one.locator(".rows .cards").allTextContents()) === "012,678,560,987");
});

test("a call that is typed where a defence is due passes nothing, and the question puts the memo pad away", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, { level: "beginner", kit: "shuffle" });
  const release = await holdLine(page);
  await page.enter("012");
  await page.tap("Memo");
  release();
  await page.sees("Defend before");
  await page.control("Pass").waitFor();
  await page.settled();
  await page.keyboard.type("345\n");
  await page.sees("First defend or pass");
  assert.equal((await page.game()).table.phase, "defend");
  await page.keyboard.press("p");
  await page.sees("Your call");
  assert.equal(await page.draft(), "345");
});

test("a lost answer to a start makes one game, and a call is sent from any screen and after a reload there", async () => {
  const page = await phone(browser, `${server.url}/#/start`);
  await page.type("017");
  await page.route("**/api", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.tap("Hide it and start");
  await page.sees("You call first");
  await page.locator(".duel").waitFor();
  assert.equal((await page.ask({ type: "export" })).record.trim().split("\n").length, 1);
  await page.route("**/api", (route) =>
    route.request().postDataJSON().type === "act" ? route.abort() : route.continue(),
  );
  await page.enter("012");
  await page.tap("Home");
  await page.reload();
  await page.getByText("Your move is kept").waitFor();
  await page.unroute("**/api");
  await eventually(async () => (await page.ask({ type: "history" })).games[0]?.calls === 1);
});

test("a reload keeps the level, a puzzle's hint and a lesson's step, and Back closes only a sheet", async () => {
  const page = await phone(browser, server.url);
  await page.tap(/^Play /);
  await page.tap("Expert");
  await page.tap("Menu");
  await page.reload();
  await page.getByRole("button", { name: "Expert", pressed: true }).waitFor();
  for (const close of [() => page.goBack(), () => page.tap("Close")]) {
    await page.tap("Menu");
    await close();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.sees("Choose your secret");
  }
  await page.settled();
  await page.goBack();
  await page.sees("Crack their code");
  for (const [path, taps, words] of [
    ["course/overlap/2", ["Hint", "Next step"], "Step 2 of"],
    ["lesson/items", ["HIGH&LOW", "Use it"], "Call 716"],
  ]) {
    await page.goto(`${server.url}/#/${path}`);
    for (const label of taps) await page.tap(label);
    await page.sees(words);
    await page.reload();
    await page.sees(words);
  }
});

test("after a loss the secret stays face down in the seal and the review, and the guess keeps its marks", async () => {
  const page = await phone(browser, server.url);
  await openGame(page, {}, ["012", "345", "678"]);
  await page.tap("Memo");
  await page.type("9");
  for (const label of ["Menu", "Resign", "Resign", /seal matches/]) await page.tap(label);
  const { their_secret } = await page.game();
  const isShown = async () =>
    (await shownCodes(page)).some((code) => code.startsWith(`${their_secret}:`) || code === their_secret);
  await page.locator("figure").getByText("017").waitFor();
  assert.ok(!(await isShown()));
  for (const label of ["Close", "Review"]) await page.tap(label);
  await page.control("Show it").waitFor();
  assert.ok(!(await isShown()));
  for (const label of ["Back", "Finish my guess"]) await page.tap(label);
  await page.control(/^9,.* you marked it out/).waitFor();
  assert.ok(await page.locator(".key:is([data-proven=in], [data-proven=out])").count());
  await page.tap("Show it");
  assert.ok(await isShown());
});

test("a player who shares the screen keeps their own secret face down, from typing it to shuffling it", async () => {
  const page = await phone(browser, `${server.url}/#/start`, {
    storage: { settings: { items: "same", seat: "second" } },
  });
  await page.tap("Menu");
  await page.getByLabel("Keep my secret face down").check();
  await page.tap("Close");
  await page.type("952");
  assert.deepEqual(await shownCodes(page), ["???"]);
  await page.tap("Hide it and start");
  await page.tap("SHUFFLE");
  await page.sees("The next sheet shows your secret.");
  assert.deepEqual(await page.locator(".secret .cards, dialog .cards").allTextContents(), ["???", "???"]);
  for (const label of ["Close", "Peek", "Hold to see it"]) await page.tap(label);
  await page.mouse.down();
  await page.locator("dialog .cards").getByText("952").waitFor();
});

test("the computer's opening item gets its card, once", async () => {
  const page = await phone(browser, server.url, { reducedMotion: "no-preference" });
  await openGame(page, { seat: "second", kit: "highlow" });
  await page.locator(".moment").getByText("Master plays").waitFor();
  await page.locator(".moment").click();
  await page.sees("Master calls first");
  await page.sees("Items: HIGH&LOW");
  await page.reload();
  await page.sees("Your call");
  assert.equal(await page.locator(".moment").count(), 0);
});

test("home has the streak of a daily secret that came by a link", async () => {
  const page = await phone(browser, `${server.url}/#/daily/baseball`);
  await page.sees("504 codes fit");
  assert.match(page.url(), /#\/daily\/baseball$/);
  const { veiled } = JSON.parse((await page.ask({ type: "export" })).record);
  await page.enter(JSON.parse(atob(veiled)).secrets.second);
  await page.sees("1-day streak");
  await page.tap("Home");
  await page.sees("1-day streak · Number Baseball");
});

test("only the switches that bear on a game are offered, and a refused share is copied", async () => {
  const page = await phone(browser, `${server.url}/#/new`, {
    hasTouch: true,
    isMobile: true,
    permissions: ["clipboard-write"],
  });
  await page.addInitScript(
    () => (navigator.share = () => Promise.reject(new DOMException("Denied", "NotAllowedError"))),
  );
  await page.getByText("More options").click();
  assert.equal(await page.getByText("SHUFFLE").count(), 0);
  await page.tap("Same kit");
  await page.sees("SHUFFLE must change the order");
  const names = { me: "Aki", them: "Ben" };
  const { id } = await page.ask({ type: "phone", rules: RULES, names, secrets: { me: "017", them: "718" } });
  await page.goto(`${server.url}/?again#/game/${id}`);
  await page.tap("Menu");
  assert.equal(await page.getByText(/Offer hints|Count the codes/).count(), 0);
  for (const label of ["Aki resigns", "Aki resigns", "Share", "Share the result"]) await page.tap(label);
  await page.sees("Copied.");
});

test("a sheet stays open, however late the browser leaves the entry of the one before", async () => {
  const page = await phone(browser, server.url);
  await page.evaluate(() => {
    const back = history.back.bind(history);
    history.back = () => setTimeout(back, 1500);
  });
  await page.tap("Menu");
  await page.tap("Close");
  await page.tap("Menu");
  await page.waitForTimeout(2000);
  assert.equal(await page.locator("dialog[open]").count(), 1);
});
