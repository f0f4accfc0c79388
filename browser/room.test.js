// Rooms in the browser: two players, a spectator, and connections that fail.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, closePhones, flakyLine, launch, phone } from "./phone.js";
import { RULES, serve } from "./support.js";

const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

/** Aki hides 017 and calls first, and Ben hides 718. `prepare` gets Aki's page before it enters. */
async function twoPlayers(terms = {}, prepare = () => {}) {
  const host = await phone(browser, server.url);
  const line = await prepare(host);
  const { id } = await host.ask({ name: "Aki", rules: RULES, ...terms }, "api/rooms");
  const url = `${server.url}/#/room/${id}`;
  await host.goto(`${server.url}/?room#/room/${id}`);
  const guest = await phone(browser, url);
  await guest.getByLabel("Your nickname").fill("Ben");
  await guest.tap("Join");
  await Promise.all([host.enter("017"), guest.enter("718")]);
  await Promise.all([host, guest].map((page) => page.locator(".duel").waitFor()));
  return { host, guest, line, url };
}

const secondsLeft = async (page) => parseInt(await page.getByRole("timer").textContent());

test("two people play with items, through a killed server, and a third watches to the end", async () => {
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

  await guest.tap("Home");
  await guest.tap(/^Room with <b>Aki<\/b> Your turn/);
  await guest.sees("Defend before");
  await guest.settled();
  await guest.keyboard.press("Enter");
  await host.tap("DOUBLE");
  await host.tap("Use it");
  await guest
    .locator(".news > p")
    .getByText(/^<b>Aki<\/b>.*DOUBLE/)
    .waitFor();
  await guest.tap(/second card/i);
  await guest.locator(".mine .secret").getByText("?1?").waitFor();
  await host.enter("012");
  await guest.answered("012", 1);
  await server.kill();
  await host.sees("Reconnecting");
  await host.enter("781");
  await server.start();
  await host.sees("Defend before");
  await host.tap("SHUFFLE");
  await host.tap("7 1 0");
  await guest.enter("017");
  await guest.tap("Pass");
  assert.equal(await guest.getByText(/Hint|\d left/).count(), 0);
  await assertAccessible(guest);

  const spectator = await phone(browser, host.url());
  await spectator.sees("You are watching");
  assert.equal(await spectator.locator(".card[data-face=down]").count(), 6);
  await assertAccessible(spectator);
  await host.enter("718");
  await Promise.all([
    host.sees("You win!"),
    guest.locator("[data-result=loss]").waitFor(),
    spectator.sees("<b>Aki</b> wins"),
  ]);
  assert.deepEqual(await spectator.locator("figure").allTextContents(), ["718ベン's secret", "710<b>Aki</b>'s secret"]);

  await guest.tap("Review");
  await guest.locator(".judged:visible").first().waitFor();
  await host.tap("Rematch");
  await guest.sees("wants a rematch");
  await guest.tap("Back to your room");
  await guest.doubleTap(guest.control("Rematch"), 200);
  await Promise.all([host, guest].map((page) => page.sees("Choose your secret")));
  assert.equal(await guest.locator(".choosing .cards").textContent(), "");
  await guest.close();
  await host.sees("ベン is away");

  await host.tap("Home");
  await host.control("Play Beginner · 3 digits").waitFor();
});

test("a DOUBLE that arrives under a finger is not answered by it", async () => {
  const { host, guest } = await twoPlayers({ kit: "double" });
  const { x, y } = await guest.key("9").boundingBox();
  await host.tap("DOUBLE");
  await guest.clock.install();
  await guest.clock.pauseAt(Date.now() + 1000);
  await host.tap("Use it");
  await guest.locator(".pad .choices").waitFor();
  await guest.mouse.click(x + 10, y + 10);
  await guest.clock.resume();
  await guest.tap(/first card/i);
  await guest.locator(".mine .secret").getByText("0??").waitFor();
});

test("a call on a socket that has died in silence is pending, and sent again within 3 s", async () => {
  const { host, guest, line } = await twoPlayers({}, async (page) => (await page.clock.install(), flakyLine(page)));
  await host.type("012");
  line.kill();
  await host.clock.pauseAt(Date.now() + 2000);
  await host.keyboard.press("Enter");
  await host.locator("li[data-pending]").waitFor();
  await host.clock.runFor(3000);
  await guest.answered("012", 1);
});

test("a call made while reconnecting stands through another and a reload, and a silent try is repeated", async () => {
  const { host, guest, line } = await twoPlayers({}, flakyLine);
  line.isDown = true;
  line.kill();
  await host.enter("012");
  await host.sees("Reconnecting");
  await host.keyboard.type("345\n");
  const tries = line.sockets.length;
  await host.reload();
  while (line.sockets.length === tries) await host.waitForTimeout(50);
  line.isDown = false;
  await host.answered("012");
  assert.deepEqual([await guest.rows(1).count(), await host.draft()], [1, "345"]);
});

test("resigning works after the friend has moved", async () => {
  const { host, guest } = await twoPlayers();
  await guest.tap("Menu");
  await guest.tap("Resign");
  await host.enter("012");
  await guest.answered("012", 1);
  await guest.tap("Resign");
  await host.sees("You win!");
});

test("the clock runs on over a reload while the friend is away, and through a sleep", async () => {
  const { host, guest } = await twoPlayers({ clock: 180 }, (page) => page.clock.install());
  await guest.close();
  await host.sees("Ben is away");
  await host
    .getByRole("timer")
    .getByText(/17[0-7]/)
    .waitFor();
  await host.reload();
  assert.ok((await secondsLeft(host)) <= 177);
  // A sleeping phone's timers and `performance.now` stand still, and only the time of day moves.
  await host.clock.setSystemTime(Date.now() + 100_000);
  await host
    .getByRole("timer")
    .getByText(/^[1-7]\d s/)
    .waitFor();
});

test("a seat is taken along by its private link, opened or pasted", async () => {
  const { host, guest, url } = await twoPlayers();
  await host.tap("Menu");
  await host.tap("Go on in another browser");
  const link = await host.getByLabel("Your private link").inputValue();
  const safari = await phone(browser, link);
  await safari.enter("012");
  await guest.answered("012", 1);
  assert.equal(safari.url(), url);

  const other = await phone(browser, url);
  await other.tap("I joined in another browser");
  await other.getByLabel("Your private link").fill(link.replace("127.0.0.1", "localhost"));
  await other.tap("Take my seat");
  await other.locator(".theirs .secret").getByText("017").waitFor();
});

test("a link with something after it opens its room, and a broken one gets a plain message", async () => {
  const page = await phone(browser, server.url);
  const { id } = await page.ask({ name: "Aki", rules: RULES }, "api/rooms");
  for (const [path, words] of [
    [`room/${id}。`, "Invite your friend"],
    [`room/${id}?openExternalBrowser=1`, "Invite your friend"],
    [`room/${id}).`, "Invite your friend"],
    ["room/", "This room does not exist"],
    [`room/${id.slice(0, 20)}`, "This room does not exist"],
    ["game/abc", "There is nothing at this link."],
    ["review/", "There is nothing at this link."],
    ["constructor", "There is nothing at this link."],
    ["game/99", "There is no game 99."],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${server.url}/#/${path}`);
    await page.sees(words);
  }
});

test("home lists every room with whose turn it is, tells of a rematch, and a call goes on from there", async () => {
  const { host, guest, line } = await twoPlayers({}, flakyLine);
  await host.ask({ name: "Aki", rules: RULES }, "api/rooms");
  line.kill();
  await host.enter("012");
  await host.tap("Home");
  await guest.answered("012", 1);
  await host.control(/^Room with Ben Their turn/).waitFor();
  await host.control(/^Your room Waiting for a guest/).waitFor();
  await guest.enter("017");
  await guest.tap("Rematch");
  await host.tap(/^Room with Ben Wants a rematch/);
  await host.control("Rematch").waitFor();
});

test("a player whose line has died is soon away, and the clock waits for one who has never seen the board", async () => {
  const host = await phone(browser, server.url);
  const line = await flakyLine(host);
  const { id } = await host.ask({ name: "Aki", rules: RULES, clock: 30 }, "api/rooms");
  await host.goto(`${server.url}/?room#/room/${id}`);
  await host.sees("The invitation lasts a week");
  const guest = await phone(browser, `${server.url}/#/room/${id}`, { storage: { nickname: "Ben" } });
  await guest.tap("Join");
  await host.enter("017");
  await guest.sees("Has hidden a secret");
  line.isDown = true;
  line.kill();
  await guest.enter("718");
  await guest.sees("Aki is away");
  assert.equal(await guest.getByText("is thinking").or(guest.getByRole("timer")).count(), 0);
  line.isDown = false;
  await host.getByRole("timer").waitFor();
  assert.ok((await secondsLeft(host)) > 20);
});

test("either side frees the seat of a wrong guest, and a room that was asked for twice is one that can be closed", async () => {
  const storage = (nickname) => ({ storage: { nickname } });
  const host = await phone(browser, `${server.url}/#/friend`, storage("Aki"));
  await host.route("**/api/rooms", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await host.tap("Make a room");
  await host.sees("Invite your friend");
  assert.equal((await host.ask({}, "api/seats")).length, 1);
  const guest = await phone(browser, host.url(), storage("Ben"));
  for (const [page, label, other, news] of [
    [host, "Free the guest's seat", guest, "The host has freed your seat."],
    [guest, "Leave this seat", host, "Ben has left."],
  ]) {
    await guest.tap("Join");
    for (let tap = 0; tap < 2; tap++) await page.tap(label);
    await Promise.all([other.sees(news), host.sees("Invite your friend")]);
  }
  for (const label of ["Menu", "Close the room", "Close the room"]) await host.tap(label);
  await host.sees("Crack their code");
  assert.deepEqual(await host.ask({}, "api/seats"), []);
});

test("equal nicknames are told apart, and an invisible one is refused", async () => {
  const host = await phone(browser, server.url);
  const { id } = await host.ask({ name: "Ken", rules: RULES }, "api/rooms");
  const guest = await phone(browser, `${server.url}/#/room/${id}`);
  await guest.getByLabel("Your nickname").fill("\u3164\u200b");
  await guest.tap("Join");
  await guest
    .locator("#notice")
    .getByText(/nickname/i)
    .waitFor();
  await guest.getByLabel("Your nickname").fill("Ken");
  await guest.tap("Join");
  await guest.sees("Ken 2 vs Ken");
});
