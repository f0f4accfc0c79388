import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { after, test } from "node:test";
import { eventually } from "./probes.js";
import { BINARY, RULES, seated, serve, visitor } from "./support.js";

const server = await serve("--public-url", "https://games.example");
after(() => server.stop());

const act = (step, action) => ({ type: "act", round: 0, step, action });

test("only the server's own Host and Origin are served", async () => {
  const status = async (headers) =>
    (await once(get(`${server.url}/healthz`, { headers, agent: false }), "response"))[0].resume().statusCode;
  const cases = [
    {},
    { origin: server.url },
    { host: "games.example", origin: "https://games.example" },
    { host: "other.example" },
    { origin: "https://other.example" },
    { origin: "null" },
  ];
  assert.deepEqual(await Promise.all(cases.map(status)), [200, 200, 200, 403, 403, 403]);
  assert.match((await fetch(server.url)).headers.get("content-security-policy"), /default-src 'none'/);
});

test("a visitor reaches neither another's games nor those of the terminal", async () => {
  execFileSync(BINARY, ["--secret", "017", "--data-dir", server.folder], { input: "012\n", stdio: "pipe" });
  const [owner, stranger] = [visitor(server), visitor(server)];
  const game = await owner.ask({ type: "new", rules: RULES, level: "classic", seat: "first" });
  for (const id of [1, game.id]) {
    for (const type of ["game", "export", "review", "hint"])
      assert.match((await stranger.ask({ type, id })).error, /There is no game/);
  }
  const local = await fetch(`${server.url}/api`, {
    method: "POST",
    headers: { cookie: "numeron=local" },
    body: '{"type":"history"}',
  });
  assert.deepEqual((await local.json()).games, []);

  const twice = await Promise.all([0, 1].map(() => owner.ask({ type: "act", id: game.id, step: 0, action: "012" })));
  assert.deepEqual(
    twice.map(({ id, table }) => [id, table.mine.rows.length]),
    [
      [game.id, 1],
      [game.id, 1],
    ],
  );
  assert.deepEqual(JSON.parse((await owner.ask({ type: "export", id: game.id })).record).secrets, {
    first: null,
    second: null,
  });
});

test("a move counts once, two winning moves make one winner, and no secret leaks before the end", async () => {
  const { id, people, host, guest } = await seated(server);
  const secondTab = people[0].enter(id);
  const spectator = visitor(server).enter(id);
  await Promise.all([secondTab, spectator].map((seat) => seat.until((room) => room.step === 0)));
  spectator.send(act(0, "718"));
  await spectator.until((message) => /watching/.test(message.error));
  [host, secondTab, host].forEach((seat) => seat.send(act(0, "345")));
  await guest.until((room) => room.step === 1);
  guest.send(act(1, "017"));
  host.send(act(1, "718"));
  const ends = await Promise.all([host, guest, spectator].map((seat) => seat.until((room) => room.stage === "over")));
  assert.deepEqual(
    ends.map(({ step, table }) => [step, table.result]),
    [
      [2, "loss"],
      [2, "win"],
      [2, "loss"],
    ],
  );
  for (const [seat, secrets] of [
    [host, /"718"/],
    [guest, /"017"/],
    [spectator, /"017"|"718"/],
  ]) {
    assert.doesNotMatch(JSON.stringify(seat.heard.filter((room) => room.stage !== "over")), secrets);
  }
});

test("the clock ends a game", async () => {
  const { guest } = await seated(server, { clock: 1 });
  const end = await guest.until((room) => room.stage === "over");
  assert.deepEqual([end.table.ending.reason, end.table.result], ["clock", "win"]);
});

test("the clock ends a game that both players have left", async () => {
  const { people, host, guest } = await seated(server, { clock: 2 });
  for (const seat of [host, guest]) seat.socket.terminate();
  const result = (person) => eventually(async () => (await person.ask({ type: "history" })).games[0]?.result);
  assert.deepEqual(await Promise.all(people.map(result)), ["loss", "win"]);
});

test("a second server on the folder refuses", () => {
  const options = ["serve", "--listen", "127.0.0.1:0", "--data-dir", server.folder, "--lang", "en"];
  const { status, stderr } = spawnSync(BINARY, options, { encoding: "utf8", timeout: 60_000 });
  assert.equal(status, 2);
  assert.match(stderr, /Another server is running/);
});

test("sizes and rates have limits, and overload is called busy while rooms go on", async () => {
  assert.equal((await fetch(`${server.url}/api/rooms`, { method: "POST", body: "x".repeat(3000) })).status, 413);
  assert.match((await visitor(server).ask({ name: "x".repeat(25), rules: RULES }, "api/rooms")).error, /1 to 24/);
  const { id, host, guest } = await seated(server);
  for (const flood of [
    (seat) => seat.socket.send("x".repeat(3000)),
    (seat) => Array.from({ length: 200 }, () => seat.send({ type: "ping" })),
  ]) {
    const seat = visitor(server).enter(id);
    await seat.until((room) => room.stage);
    flood(seat);
    await once(seat.socket, "close");
  }
  const heavy = { type: "advise", rules: { ...RULES, digits: 5 }, rows: ["01234=0-2", "01235=0-2"] };
  // The queue holds 1,200.
  const answers = Array.from({ length: 1400 }, () =>
    visitor(server)
      .ask(heavy)
      .catch(() => ({})),
  );
  // An early request may be answered before the last are sent.
  const refusals = answers.map(async (answer) => (await answer).error ?? Promise.reject(new Error("answered")));
  assert.equal(await Promise.any(refusals), "busy");
  host.send(act(0, "345"));
  await guest.until((room) => room.step === 1);
});
