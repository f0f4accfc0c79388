// Many rooms on loopback, each moving every 5 s, and then a kill to see that nothing is lost. Linux only.
// NUMERON=target/release/numeron node browser/load.js [ROOMS] [MOVES]

import assert from "node:assert/strict";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuSeconds, peakMegabytes } from "./probes.js";
import { seated, serve, visitor } from "./support.js";

const [ROOMS = 5000, MOVES = 12] = process.argv.slice(2).map(Number);
const [MOVE_EVERY, PING_EVERY] = [5000, 10_000];
const server = await serve("--trust-proxy", "127.0.0.1");

/** Runs `work` for each room's number, a few at a time. */
async function forEachRoom(work) {
  let next = 0;
  const worker = async () => {
    while (next < ROOMS) await work(next++);
  };
  await Promise.all(Array.from({ length: 16 }, worker));
}

/** Plays at this room's place in each round of moves, and returns how long each took to show. */
async function play({ host, guest }, number, start) {
  const latencies = [];
  for (let step = 0; step < MOVES; step++) {
    await sleep(start + MOVE_EVERY * (step + number / ROOMS) - performance.now());
    const [mover, ref, sent] = [[host, guest][step % 2], String(step), performance.now()];
    mover.send({ type: "act", round: 0, step, action: `${2 + (step % 3)}5${[6, 9][number % 2]}`, ref });
    await Promise.all([host, guest].map((seat) => seat.until((room) => room.step === step + 1)));
    await mover.until((message) => message.type === "ack" && message.ref === ref);
    latencies.push(performance.now() - sent);
    for (const seat of [host, guest]) seat.heard.fill({});
  }
  return latencies;
}

try {
  const rooms = [];
  await forEachRoom(async (number) => {
    const address = `10.0.${number >> 8}.${number & 255}`;
    const people = ["en", "ja"].map((lang) => visitor(server, { address, lang }));
    const room = (rooms[number] = await seated(server, { clock: 600 }, people));
    for (const seat of [room.host, room.guest]) {
      seat.heard.fill({});
      const ping = () => seat.socket.readyState === seat.socket.OPEN && seat.send({ type: "ping" });
      setTimeout(() => setInterval(ping, PING_EVERY).unref(), Math.random() * PING_EVERY).unref();
    }
  });

  const [start, cpuBefore, ownBefore] = [performance.now() + 1000, cpuSeconds(server), process.cpuUsage()];
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  stalls.enable();
  const latencies = (await Promise.all(rooms.map((room, number) => play(room, number, start)))).flat();
  const perMove = (seconds) => ((1000 * seconds) / latencies.length).toFixed(2);
  const { user, system } = process.cpuUsage(ownBefore);
  latencies.sort((a, b) => a - b);
  const at = (share) => latencies[Math.floor(share * (latencies.length - 1))].toFixed(1);
  console.log(`${ROOMS} rooms, ${latencies.length} moves, until both players see them and the mover has its ack:`);
  console.log(`median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`);
  console.log(
    `CPU for each move: server ${perMove(cpuSeconds(server) - cpuBefore)} ms, clients ${perMove((user + system) / 1e6)} ms`,
  );
  console.log(`the clients' own longest stall: ${(stalls.max / 1e6).toFixed(1)} ms`);
  console.log(`peak memory ${peakMegabytes(server)} MB`);

  await server.kill();
  await server.start();
  await forEachRoom(async (number) => {
    const seat = rooms[number].people[0].enter(rooms[number].id);
    assert.equal((await seat.until((room) => room.stage)).step, MOVES);
    seat.socket.close();
  });
  console.log("every move survived the kill");
} finally {
  await server.stop();
}
