// A party in the browser: a host on the big screen, and phones on poor lines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { hostname } from "node:os";
import { after, afterEach, test } from "node:test";
import { crowd, openParty } from "./crowd.js";
import { assertAccessible, closePhones, flakyLine, launch, phone } from "./phone.js";
import { RULES, serve, visitor } from "./support.js";

const [server, browser] = [await serve("--lan"), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
afterEach(() => closePhones(browser));

const bigScreen = (url) => phone(browser, url, { viewport: { width: 1280, height: 720 } });
const lane = (host, name) => host.locator(".lane").filter({ hasText: name });

/** All the codes that a page's sockets were sent. */
function overhear(page) {
  const codes = new Set();
  const note = ({ payload }) => payload.match(/(?<=")\d{3}(?=")/g)?.forEach((code) => codes.add(code));
  page.on("websocket", (socket) => socket.on("framereceived", note));
  return codes;
}

async function join(page, name) {
  await page.getByLabel("Your nickname").fill(name);
  await page.doubleTap(page.control("Join"), 100);
  await page.locator(".own-name, .party-phone").waitFor();
}

async function call(page, code) {
  await page.locator(".count-in").waitFor({ state: "detached" });
  await page.enter(code);
  await page.locator(".party-rows li:not([data-changing])").filter({ hasText: code }).or(page.locator("h2")).waitFor();
}

test("a host and three phones play an evening, through a dead line, reloads and a killed server", async () => {
  const host = await bigScreen();
  const [aki, ben, chie] = await Promise.all([1, 2, 3].map(() => phone(browser)));
  const [hostHeard, benHeard, line] = [overhear(host), overhear(ben), await flakyLine(chie)];
  await host.goto(`${server.url.replace("127.0.0.1", "localhost")}/#/together`);
  await host.tap(/^Host a party/);
  await host.getByRole("group", { name: "Rounds" }).getByRole("button", { name: "1", exact: true }).click();
  await host.getByLabel("I choose each secret").check();
  await assertAccessible(host);
  await host.doubleTap(host.control("Open the party"), 100);

  const address = await host.locator(".typed strong").textContent();
  assert.equal(`http://${address}`, `${server.announced}/join`);
  await aki.goto(`http://${address}`);
  await aki.getByLabel("The code on the big screen").fill("111");
  await aki.tap("Next");
  await aki.sees("No party has this code");
  await aki.getByLabel("The code on the big screen").fill(await host.locator(".short-code").textContent());
  await aki.tap("Next");
  await join(aki, "<b>=Aki</b>");
  await chie.goto(aki.url());
  await join(chie, "=ちえ");
  await host.sees("2 players");
  await assertAccessible(host);
  await host.tap("Start");
  await host.locator("dialog .keypad").waitFor();
  await host.enter("719");

  await call(aki, "012");
  await ben.goto(aki.url());
  await join(ben, "Ben");
  await call(ben, "345");
  await call(chie, "682");
  await assertAccessible(chie);
  line.isDown = true;
  line.kill();
  await chie.enter("268");
  await chie.sees("Reconnecting");
  await call(aki, "719");
  await aki.sees("You found it in 2 calls!");
  assert.doesNotMatch(await aki.locator("main").textContent(), /719/);

  await server.kill();
  await server.start();
  line.isDown = false;
  await Promise.all([chie.reload(), host.reload()]);
  await lane(host, "=ちえ").getByText("2").waitFor();
  await host.sees("Found by 1 of 3");
  await call(chie, "719");
  assert.deepEqual([[...hostHeard], [...benHeard]], [[], ["345"]]);

  await host.tap("End the round");
  await host.locator("dialog").getByRole("button", { name: "End the round" }).click();
  await chie.sees("No. 2");
  await ben.sees("Not found this time");
  assert.deepEqual(await host.locator(".standings .player").allTextContents(), ["<b>=Aki</b>", "=ちえ"]);
  await host.doubleTap(host.control("The lesson"), 100);
  await host.sees("A clue overlooked");
  assert.doesNotMatch(await host.locator("main").textContent(), /ちえ/);
  await assertAccessible(host);
  await host.tap("Final results");
  await host.tap("Report");
  await host.sees("will be deleted on");
  const [download] = await Promise.all([host.waitForEvent("download"), host.tap("Save as CSV")]);
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /^\ufeffPlace,Nickname,.*\r\n1,<b>.*\r\n2,'=ちえ,1,3,.*overlooked/,
  );
  await assertAccessible(host);

  await host.tap("Delete the party");
  await host.locator("dialog .grave").click();
  await ben.sees("no longer here");
  assert.deepEqual(
    (await chie.ask({ type: "history" })).games.map(({ calls, result }) => [calls, result]),
    [[3, "win"]],
  );
  assert.deepEqual(
    [host, aki, ben, chie].flatMap((page) => page.faults),
    [],
  );
});

test("together, the host plays the favourite, removes a player and closes the door", async () => {
  const host = await bigScreen(server.url);
  const { id } = await host.ask({ ticket: "", rules: RULES, rounds: 1, level: "beginner" }, "api/parties");
  await host.goto(`${server.url}/?party#/party/${id}`);
  const aki = await phone(browser, host.url());
  await join(aki, "Aki");
  const others = await crowd(server, id, ["Ben", "Chie"]);
  await host.tap("Start");
  await aki.enter("012");
  await aki.sees("You propose 012");
  await Promise.all(others.map((other) => other.call("345")));
  await host.doubleTap(host.control("Call 345"), 100);
  await aki.locator(".party-rows li").filter({ hasText: "345" }).waitFor();
  assert.equal(others[0].state.board.rows.length, 1);
  await assertAccessible(host);

  await host.tap("Menu");
  await host.getByLabel("Close the door").click();
  await host.tap("Players");
  await lane(host, "Aki").click();
  await host.tap("Remove from the party");
  await aki.sees("The door is closed.");
});

test("on loopback a room and a party say why a phone cannot join, and what to run", async (context) => {
  const server = await serve();
  context.after(() => server.stop());
  const host = await bigScreen(server.url);
  const room = await host.ask({ name: "Aki", rules: RULES }, "api/rooms");
  const party = await host.ask({ ticket: "", rules: RULES, rounds: 1 }, "api/parties");
  for (const path of [`room/${room.id}`, `party/${party.id}`]) {
    await host.goto(`${server.url}/?${path}#/${path}`);
    await host.sees("Phones cannot join");
    await host.sees("numeron serve --lan");
    assert.equal(await host.locator(".qr").count(), 0);
  }
});

test("a room's link carries the network's address, and the machine's own name is served", async () => {
  const host = await phone(browser, server.url);
  const { id } = await host.ask({ name: "Aki", rules: RULES }, "api/rooms");
  await host.goto(`${server.url}/?room#/room/${id}`);
  await host
    .locator("textarea")
    .filter({ hasText: `${server.announced}/#/room/${id}` })
    .waitFor();
  const statusAt = (name) =>
    new Promise((resolve) =>
      get(server.url, { headers: { host: `${name}.local` } }, (answer) => resolve(answer.resume().statusCode)),
    );
  assert.deepEqual([await statusAt(hostname().split(".")[0]), await statusAt("another")], [200, 403]);
});

test("200 phones behind one address load the page at once, and the 201st is told that it is full", async (context) => {
  const server = await serve("--trust-proxy", "127.0.0.1");
  context.after(() => server.stop());
  const school = { address: "192.0.2.9" };
  const { id } = await openParty(server);
  const page = await phone(browser);
  const visit = [];
  page.on("request", (request) => visit.push([request.url(), request.method(), request.postData()]));
  await page.goto(server.url);
  await page.sees("Beginner");
  await page.goto(`${server.url}/#/party/${id}`);
  await page.sees("Join the party");

  const load = async () => {
    const headers = { cookie: visitor(server).cookie, "x-forwarded-for": school.address };
    for (const [url, method, body] of visit) {
      const answer = await fetch(url, { method, body, headers });
      assert.equal(answer.status, 200, `${url}: ${await answer.text()}`);
    }
  };
  await Promise.all(Array.from({ length: 200 }, load));
  await crowd(server, id, Array(200).fill(null), school);
  await page.getByLabel("Your nickname").fill("Late");
  await page.tap("Join");
  await page.sees("This party is full. It takes 200 players at most.");
});
