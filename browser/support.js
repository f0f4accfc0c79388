// Starts the program for the tests and the benchmarks, and speaks to it without a browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import WebSocket from "ws";

export const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
export const BINARY = process.env.NUMERON ?? join(TARGET, "debug/numeron");
export const RULES = { digits: 3, symbols: 10, repeats: false };

/** A server on a free port, with a data folder of its own. */
export async function serve(...options) {
  const server = { folder: mkdtempSync(join(tmpdir(), "numeron-")), url: "http://127.0.0.1:0" };
  server.start = async () => {
    server.process = spawn(
      BINARY,
      ["serve", "--listen", new URL(server.url).host, "--data-dir", server.folder, "--json", ...options],
      { stdio: ["ignore", "pipe", "ignore"] },
    );
    server.announced = JSON.parse((await once(createInterface(server.process.stdout), "line"))[0]).url;
    server.url = `http://127.0.0.1:${new URL(server.announced).port}`;
  };
  server.kill = () => (server.process.kill("SIGKILL"), once(server.process, "exit"));
  server.stop = () => server.kill().then(() => rmSync(server.folder, { recursive: true }));
  await server.start();
  return server;
}

/** The built static site under a sub-path. `edit` may change a file as it is served. */
export async function serveSite() {
  const types = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".html": "text/html",
  };
  const site = { served: new Map(), edit: (_, bytes) => bytes, redirectsIndex: false };
  const host = createServer((request, response) => {
    if (site.redirectsIndex && request.url.endsWith("/index.html"))
      return response.writeHead(308, { location: "./" }).end();
    const file = request.url.replace("/games/numeron/", "") || "index.html";
    try {
      site.served.set(file, site.edit(file, readFileSync(join(TARGET, "site", file))));
      response
        .writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" })
        .end(site.served.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, {
    url: `http://127.0.0.1:${host.address().port}/games/numeron/`,
    stop: () => (host.close(), host.closeAllConnections()),
  });
}

/** Somebody with a cookie, who speaks to the server without a browser, as if forwarded from `address`. */
export function visitor(server, { address, lang = "en" } = {}) {
  const cookie = `numeron=${crypto.randomUUID().replaceAll("-", "")}`;
  const headers = { cookie, ...(address && { "x-forwarded-for": address }) };
  const ask = async (request, path = "api") =>
    (await fetch(`${server.url}/${path}`, { method: "POST", headers, body: JSON.stringify(request) })).json();
  const enter = (id, venue = "rooms") => {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/${venue}/${id}?lang=${lang}`, { headers });
    const heard = [];
    let read = 0;
    socket.on("message", (data) => heard.push(JSON.parse(data))).on("error", () => {});
    const until = async (test) => {
      for (;;) {
        while (read < heard.length) if (test(heard[read++])) return heard[read - 1];
        // A timer that is cleared leaves the load benchmark's clients little to collect.
        await new Promise((resolve, reject) => {
          const timer = setTimeout(() => reject(new Error("no message came")), 20_000);
          socket.once("message", () => (clearTimeout(timer), resolve()));
        });
      }
    };
    return { socket, heard, until, send: (message) => socket.send(JSON.stringify(message)) };
  };
  return { ask, enter, cookie };
}

/** Two visitors in a room, with the host hiding 017 and the guest 718, or longer codes that begin so. */
export async function seated(server, terms = {}, people = [visitor(server), visitor(server)]) {
  const { id } = await people[0].ask({ name: "host", rules: RULES, ...terms }, "api/rooms");
  const [host, guest] = people.map((person) => person.enter(id));
  await guest.until((room) => room.stage === "waiting");
  guest.send({ type: "join", name: "guest" });
  for (const [seat, secret] of [
    [host, "017234"],
    [guest, "718234"],
  ]) {
    await seat.until((room) => room.stage === "secrets");
    seat.send({ type: "secret", round: 0, secret: secret.slice(0, terms.rules?.digits ?? 3) });
  }
  await Promise.all([host, guest].map((seat) => seat.until((room) => room.stage === "playing")));
  return { id, people, host, guest };
}

let imported = 0;

/** A request that adds one finished game to a history, and another each time. */
export function finishedGame() {
  const record = {
    format: "numeron-record",
    version: 2,
    started: new Date(1.7e12 + 1000 * imported++).toISOString().replace(".000", ""),
    rules: RULES,
    you: "first",
    secrets: { first: "017", second: "718" },
    actions: [["first", "718"]],
  };
  return { type: "import", text: JSON.stringify(record) };
}
