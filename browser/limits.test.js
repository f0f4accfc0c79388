// One visitor cannot use up what the others need.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { UPLOAD, bare, eventually, sql } from "./probes.js";
import { RULES, seated, serve, visitor } from "./support.js";

const server = await serve("--trust-proxy", "127.0.0.1");
after(() => server.stop());

const LARGE = { ...RULES, digits: 6 };
const many = (length, make) => Array.from({ length }, (_, number) => make(number));
const first = (seat) => seat.until(() => true);

// These run beside the other tests, since the server is patient for half a minute.
const deaf = await bare(
  server,
  "GET /index.html HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.9\r\n\r\n".repeat(200_000),
);
const slow = await bare(server, `${UPLOAD}\r\n{`);

test("a visitor's backlog neither delays another nor fills the queue", async () => {
  // While another program holds the database, a new game stalls as a long search would.
  const holder = spawn("sqlite3", ["games.sqlite"], { cwd: server.folder });
  holder.stdin.write("BEGIN IMMEDIATE; SELECT 'held';\n");
  await once(holder.stdout, "data");
  const [greedy, other] = [visitor(server), visitor(server)];
  const order = [];
  const stalled = { type: "new", rules: RULES, level: "beginner" };
  const backlog = many(20, () => greedy.ask(stalled).then(({ code }) => order.push(code ?? "greedy")));
  await Promise.race(backlog);
  order.push((await other.ask({ type: "score", call: "012", secret: "017" })).text);
  holder.stdin.end();
  await Promise.all(backlog);
  assert.deepEqual(order.filter((answer) => answer !== "busy").slice(0, 2), ["012=2-0", "greedy"]);
  assert.equal(order[0], "busy");
});

test("each forwarded address has a rate of its own", async () => {
  const get = (path, address) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${address}\r\n`;
  const round = `${get("/api/seats", "192.0.2.5")}\r\n`.repeat(49) + `${get("/none", "192.0.2.6")}\r\n`;
  const last = `${get("/none", "192.0.2.6")}Connection: close\r\n\r\n`;
  const answers = await text(await bare(server, round.repeat(200) + last));
  const count = (status) => answers.split(`HTTP/1.1 ${status}`).length - 1;
  assert.ok(count(405) >= 4000 && count(429) > 0);
  assert.equal(count(404), 201);
});

test("unfinished uploads are cut off at their address's share, and others still upload", async () => {
  const head = `${UPLOAD}X-Forwarded-For: 192.0.2.1\r\n\r\n`;
  const uploads = await Promise.all(many(12, () => bare(server, head + " ".repeat(100_000))));
  const upload = (address) => visitor(server, { address }).ask({ type: "history", padding: " ".repeat(40_000) });
  await eventually(async () => (await upload("192.0.2.1").catch(() => ({}))).code === "busy");
  assert.deepEqual((await upload("192.0.2.2")).games, []);
  assert.deepEqual((await visitor(server, { address: "192.0.2.1" }).ask({ type: "history" })).games, []);
  uploads.forEach((socket) => socket.destroy());
  await eventually(async () => (await upload("192.0.2.1").catch(() => ({}))).games);
});

test("one address plays as many large games as it likes", async () => {
  const people = () => many(2, () => visitor(server, { address: "192.0.2.3" }));
  const rooms = await Promise.all(many(50, () => seated(server, { rules: LARGE }, people())));
  for (const { host, guest } of rooms) {
    host.send({ type: "act", round: 0, step: 0, action: "718234" });
    assert.equal((await guest.until((room) => room.stage === "over")).table.result, "loss");
  }
});

test("a full server refuses new games in words, and keeps and serves those that it has", async (context) => {
  const server = await serve("--max-storage", "1MB");
  context.after(() => server.stop());
  const person = visitor(server);
  const game = await person.ask({ type: "new", rules: RULES, level: "beginner", seat: "first" });
  sql(server, "INSERT INTO games (owner, updated, is_over, record) VALUES ('local', 0, 1, hex(zeroblob(480000)))");
  assert.match((await person.ask({ type: "new", rules: RULES, level: "beginner" })).error, /no space for more games/);
  assert.match((await person.ask({ name: "あき", rules: RULES, lang: "ja" }, "api/rooms")).error, /いっぱい/);
  assert.equal((await person.ask({ type: "act", id: game.id, step: 0, action: "012" })).table.mine.rows.length, 1);
});

test("fifty spectators leave the players their seats", async () => {
  const { id, people } = await seated(server);
  const crowd = await Promise.all(many(55, () => first(visitor(server).enter(id))));
  assert.equal(crowd.filter(({ code }) => code === "busy").length, 5);
  for (const person of people) assert.equal((await first(person.enter(id))).seated, true);
});

test("a visitor has twenty rooms, and one that nobody joined is gone after a week", async (context) => {
  const server = await serve();
  context.after(() => server.stop());
  const host = visitor(server);
  const create = () => host.ask({ name: "host", rules: RULES, lang: "ja" }, "api/rooms");
  const made = await Promise.all(many(25, create));
  assert.equal(made.filter(({ error }) => error?.includes("20")).length, 5);
  await server.kill();
  await server.start();
  assert.equal((await create()).code, "invalid");

  const age = async (days) => {
    await server.kill();
    sql(server, `UPDATE rooms SET updated = updated - ${days * 86_400}`);
    await server.start();
  };
  await age(6);
  assert.equal((await create()).code, "invalid");
  await age(2);
  await eventually(() => sql(server, "SELECT count(*) FROM rooms") === "0");
  assert.ok((await create()).id);
});

test("a client that never reads, or never ends its upload, is let go", { timeout: 120_000 }, async () => {
  await deaf.ended;
  let answer = "";
  await slow.on("data", (bytes) => (answer += bytes)).resume().ended;
  assert.match(answer, /^HTTP\/1.1 408/);
});
