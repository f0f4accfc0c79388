// A whole school behind one address: many parties, each player calling every 5 s. It fails on a missed target. Linux only.
// NUMERON=target/release/numeron node browser/party.js [PARTIES] [PLAYERS] [SECONDS]

import assert from "node:assert/strict";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { attend, crowd, nextCall, openParty } from "./crowd.js";
import { cpuSeconds, eventually, peakMegabytes } from "./probes.js";
import { serve, visitor } from "./support.js";

const [PARTIES = 25, PLAYERS = 200, SECONDS = 60] = process.argv.slice(2).map(Number);
const [CALL_EVERY, PING_EVERY] = [5000, 8000];
const TARGETS = { milliseconds: 100, megabytes: 300 };
/** The calls in a round, after which its host goes on. So the run has reveals, lessons and the marking of games. */
const CALLS_IN_A_ROUND = 6;
const ROUNDS = Math.ceil((1000 * SECONDS) / CALL_EVERY / CALLS_IN_A_ROUND);
const SCHOOL = { address: "192.0.2.1" };
const server = await serve("--trust-proxy", "127.0.0.1");

async function gather(size) {
  const party = await openParty(server, { rounds: ROUNDS + 1 }, visitor(server, SCHOOL));
  const players = await crowd(server, party.id, Array(size).fill(null), SCHOOL);
  for (const { socket } of [party.host, ...players]) {
    const ping = () => socket.readyState === socket.OPEN && socket.send('{"type":"ping"}');
    setTimeout(() => setInterval(ping, PING_EVERY).unref(), Math.random() * PING_EVERY).unref();
  }
  players.forEach((player) => (player.bytes = 0));
  return { ...party, players };
}

/** Each round's calls are drawn before it begins, so that the clients' own work does not count as waiting. */
async function play({ host, players }, start) {
  const latencies = [];
  const secret = "719";
  const misses = () =>
    Array.from({ length: 3 * CALLS_IN_A_ROUND }, () => nextCall({ ...host.state, me: { rows: [] } }));
  const scripts = players.map(() => misses().filter((call) => call !== secret));
  for (let round = 0; round < ROUNDS; round++) {
    await host.say({ type: "start", round, secret });
    const calling = players.map(async (player, number) => {
      for (let step = 0; step < CALLS_IN_A_ROUND; step++) {
        await sleep(
          start + CALL_EVERY * (round * CALLS_IN_A_ROUND + step + number / players.length) - performance.now(),
        );
        const call = step === CALLS_IN_A_ROUND - 1 && number % 2 ? secret : scripts[number][round + step];
        const sent = performance.now();
        const { me } = await player.say({ type: "call", round: round + 1, step, call });
        latencies.push(performance.now() - sent);
        assert.equal(me.rows[step].call, call);
      }
    });
    await Promise.all(calling);
    for (const from of ["playing", "reveal"]) await host.say({ type: "advance", round: round + 1, from });
  }
  return latencies;
}

try {
  const parties = [];
  // One address may open 200 sockets a second, after a burst of 4,000.
  while (parties.length < PARTIES)
    parties.push((await Promise.all([gather(PLAYERS), sleep(parties.length < 15 ? 0 : 1000)]))[0]);
  const small = await gather(2);
  const [start, cpuBefore] = [performance.now() + 2000, cpuSeconds(server)];
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  const playing = [...parties, small].map((party, number) => play(party, start + (CALL_EVERY * number) / PARTIES));
  stalls.enable();
  const latencies = (await Promise.all(playing)).flat().sort((a, b) => a - b);
  const [cpu, stall] = [cpuSeconds(server) - cpuBefore, stalls.max / 1e6];
  // The last that a phone is sent is its game's place in the history.
  await eventually(() => [...parties, small].every(({ players }) => players.every(({ state }) => state.me.game_id)));
  const at = (share) => latencies[Math.floor(share * (latencies.length - 1))];
  const traffic = ({ players }) => Math.round(players.reduce((sum, { bytes }) => sum + bytes, 0) / players.length);
  const [megabytes, large, little] = [peakMegabytes(server), Math.max(...parties.map(traffic)), traffic(small)];
  console.log(`${PARTIES} parties of ${PLAYERS}, ${latencies.length} calls, until each has its reply and is saved:`);
  console.log(`median ${at(0.5).toFixed(1)} ms, 99% ${at(0.99).toFixed(1)} ms, worst ${at(1).toFixed(1)} ms`);
  const perCall = ((1000 * cpu) / latencies.length).toFixed(2);
  console.log(`server: ${perCall} ms of CPU a call with the marking of games, peak memory ${megabytes} MB`);
  console.log(`the clients' own longest stall: ${stall.toFixed(1)} ms`);
  console.log(`sent to each phone: ${large} bytes in a party of ${PLAYERS}, and ${little} in one of 2`);

  await server.kill();
  await server.start();
  for (const { id, host, players } of parties) {
    const { screen } = (await attend(id, host.person)).state;
    assert.deepEqual(
      screen.lanes.map(({ calls }) => calls),
      players.map(() => CALLS_IN_A_ROUND),
    );
  }
  console.log("every call survived the kill");
  assert.ok(at(0.99) < TARGETS.milliseconds, "a reply is too slow");
  assert.ok(megabytes < TARGETS.megabytes, "the server is too large");
  assert.ok(large < 1.25 * little, "the traffic to a phone grows with its party");
} finally {
  await server.stop();
}
