// 1,000 rooms on loopback, each moving once a second, and then a kill to see that nothing is lost.
// NUMERON=target/release/numeron node browser/load.js

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { seated, serve } from "./support.js";

const [ROOMS, MOVES] = [1000, 30];
const server = await serve();
const rooms = [];
const latencies = [];
while (rooms.length < ROOMS) rooms.push(await seated(server));

const start = performance.now();
await Promise.all(
  rooms.map(async ({ host, guest }, number) => {
    for (let step = 0; step < MOVES; step++) {
      await sleep(start + 1000 * (step + number / ROOMS) - performance.now());
      const sent = performance.now();
      [host, guest][step % 2].send({ type: "act", round: 0, step, action: `${2 + (step % 3)}5${[6, 9][number % 2]}` });
      await Promise.all([host, guest].map((seat) => seat.until((room) => room.step === step + 1)));
      latencies.push(performance.now() - sent);
      for (const seat of [host, guest]) seat.heard.fill({});
    }
  }),
);
const peak = readFileSync(`/proc/${server.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;

await server.kill();
await server.start();
for (const { id, people } of rooms) assert.equal((await people[0].enter(id).until((room) => room.stage)).step, MOVES);
await server.stop();

latencies.sort((a, b) => a - b);
const at = (share) => latencies[Math.floor(share * (latencies.length - 1))].toFixed(1);
console.log(
  `${latencies.length} moves, until both players see them: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`,
);
console.log(`peak memory ${peak.toFixed(0)} MB; every move survived the kill`);
