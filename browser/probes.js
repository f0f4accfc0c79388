// Looks at a test's own server from outside: its process, its database, and bare connections to it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const proc = (server, file) => readFileSync(`/proc/${server.process.pid}/${file}`, "utf8");

export const peakMegabytes = (server) => Math.round((proc(server, "status").match(/VmHWM:\s*(\d+)/)[1] * 1024) / 1e6);

export function cpuSeconds(server) {
  const [user, system] = proc(server, "stat").split(" ").slice(13, 15).map(Number);
  return (user + system) / 100;
}

/** Runs SQL on the server's database, or on another file, and returns what it prints. */
export const sql = (server, text, file = "games.sqlite") =>
  execFileSync("sqlite3", ["-cmd", ".timeout 5000", file, text], { cwd: server.folder, encoding: "utf8" }).trim();

/** The first block of code in docs/players/server.md that matches. */
export const documented = (pattern) =>
  [...readFileSync("docs/players/server.md", "utf8").matchAll(/^```\w+\n(.*?)^```/gms)]
    .map(([, code]) => code)
    .find((code) => pattern.test(code));

/** A connection that has sent `text` and reads nothing. `ended` settles when the server drops it. */
export async function bare(server, text) {
  const socket = connect(new URL(server.url).port, "127.0.0.1").pause();
  socket.on("error", () => {});
  socket.ended = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "connect");
  socket.write(text);
  return socket;
}

/** The head of a request with a body of 2 MB. */
export const UPLOAD = "POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000000\r\n";

/** Waits until `check` gives something, for a minute at most. */
export async function eventually(check) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Never true: ${check}`);
}
