// A party's host and players without browsers, for the tests, the pictures and the benchmark.

import assert from "node:assert/strict";
import { RULES, visitor } from "./support.js";

/** Somebody at a party. `state` is the latest that they were sent, and `bytes` all of it. */
export async function attend(id, person) {
  const { socket } = person.enter(id, "parties");
  const waiting = new Map();
  const guest = { person, socket, bytes: 0, sent: 0 };
  guest.say = (message) =>
    new Promise((resolve, reject) => {
      const ref = String(guest.sent++);
      waiting.set(ref, (answer) => (answer.error ? reject(new Error(answer.error)) : resolve(guest.state)));
      socket.send(JSON.stringify({ ...message, ref }));
    });
  guest.call = (call) => {
    const { round, board, me } = guest.state;
    return guest.say({ type: "call", round, step: (board ?? me).rows.length, call });
  };
  await new Promise((resolve, reject) =>
    socket
      .removeAllListeners("message")
      .on("error", reject)
      .on("message", (data) => {
        const message = JSON.parse(data);
        guest.bytes += data.length;
        if (message.type === "party") resolve((guest.state = message));
        else if (message.final) reject(new Error(message.error));
        else waiting.get(message.ref)?.(message);
      }),
  );
  return guest;
}

/** A new party's name, and its host. */
export async function openParty(server, plan = {}, person = visitor(server)) {
  const terms = { ticket: String(Math.random()), rules: RULES, rounds: 2, seconds: 600, ...plan };
  const { id, error } = await person.ask(terms, "api/parties");
  assert.ifError(error);
  return { id, host: await attend(id, person) };
}

/** Players who have joined under these names, or with `null` under drawn ones. */
export const crowd = (server, id, names, options) =>
  Promise.all(
    names.map(async (name) => {
      const guest = await attend(id, visitor(server, options));
      await guest.say({ type: "join", name });
      return guest;
    }),
  );

function replyTo(call, secret) {
  const eat = [...call].filter((symbol, at) => secret[at] === symbol).length;
  const times = (code, symbol) => code.split(symbol).length - 1;
  const shared = [...new Set(call)].map((symbol) => Math.min(times(call, symbol), times(secret, symbol)));
  return { eat, bite: shared.reduce((sum, count) => sum + count) - eat };
}

/** A call as a pupil makes it: it fits the rows, but now and then the first of them is overlooked. */
export function nextCall({ keypad, me, board }, random = Math.random) {
  const rows = (board ?? me).rows;
  const heeded = rows.slice(random() < 0.3 ? 1 : 0);
  for (;;) {
    const symbols = Array.from(
      { length: keypad.length },
      () => keypad.symbols[Math.floor(random() * keypad.symbols.length)],
    );
    const call = symbols.join("");
    const fits = ({ call: asked, eat, bite }) => JSON.stringify(replyTo(asked, call)) === JSON.stringify({ eat, bite });
    if ((!keypad.once || new Set(call).size === call.length) && heeded.every(fits)) return call;
  }
}
