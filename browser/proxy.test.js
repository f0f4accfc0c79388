// The documented Caddyfile, with Caddy's own certificates, on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import WebSocket from "ws";
import { UPLOAD, bare, documented, eventually } from "./probes.js";
import { RULES, serve } from "./support.js";

const NAME = "xn--r8jz45g.test";
const options = documented(/--public-url/)
  .trim()
  .split(" ")
  .slice(2);
const server = await serve(...options.with(options.indexOf("https://games.example"), "https://例え.test:443"));

async function listening(listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return listener.address().port;
}

/** Stands between the two, to see which of them ends each connection. */
const endedBy = [];
const relay = createServer((fromCaddy) => {
  const toServer = connect(new URL(server.url).port, "127.0.0.1");
  const ends = Object.entries({ caddy: fromCaddy, server: toServer });
  endedBy.push(
    Promise.race(ends.map(([name, socket]) => new Promise((resolve) => socket.on("end", () => resolve(name))))),
  );
  for (const [, socket] of ends) socket.setNoDelay().on("error", () => {});
  fromCaddy.pipe(toServer).pipe(fromCaddy);
});

const spare = createServer();
const port = await listening(spare);
await once(spare.close(), "close");
const settings = `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
  https_port ${port}
}\n`;
const site = documented(/reverse_proxy/)
  .replace("games.example", NAME)
  .replace("7180", await listening(relay));
writeFileSync(join(server.folder, "Caddyfile"), settings + site);
const env = { ...process.env, XDG_DATA_HOME: server.folder, XDG_CONFIG_HOME: server.folder };
const caddy = spawn("caddy", ["run"], { cwd: server.folder, env, stdio: "ignore" });
after(async () => {
  if (caddy.kill("SIGKILL")) await once(caddy, "exit");
  relay.close();
  await server.stop();
});

/** What a browser at this address of the loopback network sends. */
function browserAt(localAddress) {
  const ca = readFileSync(join(server.folder, "caddy/pki/authorities/local/root.crt"));
  const agent = new Agent({ ca, servername: NAME, localAddress });
  const headers = { host: NAME, origin: `https://${NAME}` };
  const send = async (path, body, more) => {
    const options = { agent, method: body ? "POST" : "GET", headers: { ...headers, ...more } };
    const [response] = await once(request(`https://127.0.0.1:${port}${path}`, options).end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return {
    send,
    enter: (id, cookie) =>
      new WebSocket(`wss://127.0.0.1:${port}/api/rooms/${id}`, { agent, headers: { ...headers, cookie } }),
  };
}

const isUp = async () => (await browserAt("127.0.0.2").send("/healthz")).status;
assert.equal(await eventually(() => isUp().catch(() => false)), 200);

test("the proxy gives up an idle connection before the server does", async () => {
  assert.equal(await endedBy[0], "caddy");
});

test("a room is made and entered under a Japanese name that was given with :443", async () => {
  const { send, enter } = browserAt("127.0.0.2");
  const made = await send("/api/rooms", JSON.stringify({ name: "あき", rules: RULES }));
  const [cookie, ...attributes] = made.headers["set-cookie"][0].split("; ");
  assert.deepEqual(attributes.sort(), ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=Lax", "Secure"]);
  const socket = enter(JSON.parse(made.body).id, cookie);
  const room = JSON.parse((await once(socket, "message"))[0]);
  socket.terminate();
  assert.deepEqual([room.seated, room.me.name], [true, "あき"]);
  assert.equal((await send("/healthz", undefined, { origin: "https://other.example" })).status, 403);
});

test("each visitor has limits of their own, whatever address they claim", async () => {
  const stalled = `${UPLOAD}X-Forwarded-For: 127.0.0.3\r\n\r\n${" ".repeat(40_000)}`;
  const uploads = await Promise.all(Array.from({ length: 4 }, () => bare(server, stalled)));
  const body = JSON.stringify({ type: "history", padding: " ".repeat(33_000) });
  const status = async (address, claimed) =>
    (await browserAt(address).send("/api", body, { "x-forwarded-for": claimed })).status;
  await eventually(async () => (await status("127.0.0.3", "127.0.0.4")) === 503);
  assert.equal(await status("127.0.0.4", "127.0.0.3"), 200);
  uploads.forEach((socket) => socket.destroy());
});
