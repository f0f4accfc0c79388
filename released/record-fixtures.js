// Has a released program store one of everything, and notes what it then shows of each.
// NUMERON=PATH_OF_THE_RELEASE node released/record-fixtures.js

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULES, seated, serve } from "../browser/support.js";
import { observeShapes, run } from "./shapes.js";

const KIT = "double,highlow,shuffle";
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
const write = (name, value) => writeFileSync(fixture(name), `${JSON.stringify(value, null, 1)}\n`);
mkdirSync(fixture(""), { recursive: true });
write("shapes.json", await observeShapes());

const server = await serve();
const command = (words, input) => run(server.folder, words, input);
const play = "play --seed 1 --level beginner --first you";
const { secret } = command(`${play} --secret 017`, "012\nresign\n").find(({ event }) => event === "opening");
command(`${play} --secret 017`, `012\n${secret}\n`);
command(`${play} --secret 017 --items ${KIT}`, "highlow\n012\nshuffle 710\ndouble\n345\n678\nresign\nresign\n");
command(`${play} --secret head --digits 4`, "0123\n1-1\n");
command(`${play} --secret 017`, "012\n345\n");
command("export 3 --out record.json");
command("solve --symbols 6 --threads 1 --checkpoint checkpoint.txt");

const { id, people, host, guest } = await seated(server, { kit: KIT, clock: 3600 });
const send = async (seat, message, test) => (seat.send(message), host.until(test));
const act = (seat, round, step, action) =>
  send(seat, { type: "act", round, step, action }, (room) => room.step === step + 1);
await act(guest, 0, 0, "pass");
await act(host, 0, 1, "718");
guest.send({ type: "rematch", round: 0 });
await send(host, { type: "rematch", round: 0 }, (room) => room.round === 1);
guest.send({ type: "secret", round: 1, secret: "456" });
await send(host, { type: "secret", round: 1, secret: "123" }, (room) => room.stage === "playing");
await act(host, 1, 0, "shuffle 321");
await act(guest, 1, 1, "highlow");
const room = await act(guest, 1, 2, "012");
delete room.seconds_left;
const { ask, cookie } = people[0];
const game = await ask({ type: "new", rules: RULES, level: "beginner", seat: "first", secret: "017", seed: "2" });
await ask({ type: "act", id: game.id, step: 0, action: "012" });
const requests = [{ type: "history" }, { type: "game", id: game.id }];
const answers = await Promise.all(requests.map(async (request) => [request, await ask(request)]));

// The last program to close the database folds the write-ahead log into it.
await server.kill();
const shown = ["history", "stats", ...[1, 2, 3, 4, 5].map((id) => `export ${id}`)].map((words) => {
  const [answer] = command(words);
  delete answer.version;
  return [words, answer];
});
for (const name of ["games.sqlite", "record.json", "checkpoint.txt"])
  copyFileSync(join(server.folder, name), fixture(name));
const [solved] = command("solve --symbols 6 --time-limit 0 --checkpoint checkpoint.txt");
const rows = command("review record.json")[0].moves.map(({ row }) => row);
delete solved.nodes;
write("shown.json", { commands: shown, cookie, answers, room: { id, shown: room }, solved, rows });
await server.start();
await server.stop();
