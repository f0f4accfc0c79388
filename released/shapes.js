// Calls every command, route and room message, and notes the type of each JSON field that comes back.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { BINARY, RULES, seated, serve, visitor } from "../browser/support.js";

const KIT = "double,highlow,shuffle";
const RACE = "012=1-1 034=0-1 --theirs 012=2-0 --theirs 345=0-0";
const ROWS = ["me: 012=1-1", "them: 012=2-0", "me: 034=0-1", "them: 345=0-0", "me: 012=1-1"];

/** Each with its input. No line depends on which move the computer chooses. */
const COMMANDS = [
  ["play --seed 1 --level beginner --first you", "017\nhint\nnonsense\n012\nresign\n"],
  [`play --seed 1 --level beginner --first you --secret 017 --items ${KIT}`, "highlow\nresign\nresign\n"],
  ["play --seed 1 --level classic --first computer --secret head", "0-3\n012\n0-0\n012\n0-0\n012\n1\nresign\n"],
  ["play --seed 1 --level beginner --first you --secret 017", "012\n"],
  ["resume", "345\n"],
  ["history"],
  ["stats"],
  ["export 2"],
  ["review --game 1"],
  ["review -", ROWS.join("\n")],
  ["review - --digits 3", "012=0-1\n012=0-1\n345=0-1\n"],
  ["advise 012=0-1 --strategy minimax --call 345 --all-best"],
  ["advise 012=1-1 034=0-1"],
  [`advise ${RACE} --all-best`],
  [`advise ${RACE} --items ${KIT}`],
  ["advise 012=1-0 134=0-1 shuffle"],
  ["advise 012=0-0 567=0-1 013=2-0"],
  ["advise 012=3-0"],
  ["puzzle --seed 3"],
  ["puzzle --seed 3 --kind force"],
  ["score 017 718"],
  ["eval --strategy minimax --symbols 6"],
  ["eval --level casual --games 5 --seed 1"],
  ["solve --symbols 5 --out five.json"],
  ["solve --symbols 5 --max-calls 2"],
  ["solve --symbols 5 --objective race"],
  ["verify five.json"],
  ["book --out book.json"],
  ["arena classic beginner --games 6 --seed 1"],
  ["arena first minimax --symbols 5 --exhaustive"],
  ["arena optimal minimax first --symbols 5 --exhaustive"],
];

/** Runs a command in the data folder, and returns each line of its JSON. */
export function run(folder, command, input = "") {
  const words = [...command.split(" "), "--json", "--data-dir", folder];
  const options = { cwd: folder, input, encoding: "utf8", env: { ...process.env, TZ: "UTC", LC_ALL: "C" } };
  const { status, stdout, stderr } = spawnSync(resolve(BINARY), words, options);
  if (status > 1) throw new Error(`${command}: ${stderr}`);
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

async function askEverything(server, note) {
  const { ask } = visitor(server);
  const asked = async (name, request, path) => note(`POST ${name}`, await ask(request, path));
  const start = { type: "new", rules: RULES, level: "beginner", seat: "first", seed: "1" };
  const { id, step } = await asked("new", { ...start, secret: "017", kit: KIT });
  await asked("hint", { type: "hint", id });
  const used = await asked("act", { type: "act", id, step, action: "highlow" });
  await asked("game", { type: "game", id });
  await asked("act", { type: "act", id, step: used.step, action: "resign" });
  await asked("rematch", { type: "rematch", id });

  let game = await ask({ ...start, level: "classic", seat: "second", secret: "head" });
  for (const action of ["0-3", "012", "0-0", "012", "0-0", "012"]) {
    if (game.table.conflict) break;
    const question = game.table.question ? `${game.table.question}=` : "";
    game = await asked("act in the head", { type: "act", id: game.id, step: game.step, action: question + action });
  }
  const { record } = await asked("export", { type: "export", id });
  await asked("export all", { type: "export" });
  const requests = {
    import: { type: "import", records: [record] },
    history: { type: "history" },
    check: { type: "check", rules: RULES },
    advise: { type: "advise", rules: RULES, rows: ROWS, kit: KIT, call: "567" },
    "advise alone": { type: "advise", file: Buffer.from("012=1-1\n034=0-1\n").toString("hex") },
    "advise a conflict": { type: "advise", rules: RULES, rows: ["012=0-0", "013=2-0"] },
    review: { type: "review", rules: RULES, rows: ROWS },
    retry: { type: "review", rules: RULES, rows: ROWS, retry: [2, "567"] },
    puzzle: { type: "puzzle", rules: RULES, kind: "secret", difficulty: "easy", seed: 1 },
    explore: { type: "explore", digits: 3, replies: ["0-3"] },
    score: { type: "score", call: "012", secret: "017" },
    "a refusal": { type: "game", id: 999 },
  };
  for (const [name, request] of Object.entries(requests)) await asked(name, request);
  await asked("a room", { name: "host", rules: RULES }, "api/rooms");
  await asked("a refused room", { name: "", rules: RULES }, "api/rooms");
}

async function playInRooms(server, note) {
  const { id, host, guest } = await seated(server, { kit: KIT, clock: 600 });
  const spectator = visitor(server).enter(id);
  await spectator.until((room) => room.stage);
  const moves = [guest, "pass", host, "highlow", host, "012", host, "pass", guest, "017"];
  for (let step = 0; step < moves.length / 2; step++) {
    moves[2 * step].send({ type: "act", round: 0, step, action: moves[2 * step + 1] });
    await Promise.all([host, guest, spectator].map((seat) => seat.until((room) => room.step === step + 1)));
  }
  host.send({ type: "rematch", round: 0 });
  await host.until((room) => room.me?.wants_rematch);
  host.send({ type: "ping" });
  host.send({ type: "act", round: 7, step: 0, action: "012" });
  await host.until((message) => message.type === "error");

  const picker = visitor(server);
  const tv = picker.enter((await picker.ask({ name: "host", rules: RULES, tv: true }, "api/rooms")).id);
  await tv.until((room) => room.stage);
  tv.send({ type: "kit", round: 0, kit: KIT });
  await tv.until((room) => room.me.kit);
  const lost = visitor(server).enter("0".repeat(32));
  await lost.until((message) => message.final);

  for (const [name, seat] of Object.entries({ host, spectator, tv, lost })) {
    for (const message of seat.heard) note(`socket of ${name}: ${message.type}`, message);
    seat.socket.close();
  }
}

/** For each source, the types of every field by its path. Keys that are codes or replies count as one, `*`. */
export async function observeShapes() {
  const shapes = {};
  const walk = (fields, path, value) => {
    const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    fields[path] = [...new Set([type, ...(fields[path]?.split("|") ?? [])])].sort().join("|");
    if (type === "array") for (const part of value) walk(fields, `${path}[]`, part);
    if (type === "object")
      for (const [key, part] of Object.entries(value)) walk(fields, `${path}.${key.replace(/^\d.*/, "*")}`, part);
  };
  const note = (source, value) => (walk((shapes[source] ??= {}), "", value), value);
  const server = await serve();
  try {
    for (const [command, input] of COMMANDS)
      for (const line of run(server.folder, command, input)) note(line.event ? `event ${line.event}` : command, line);
    await askEverything(server, note);
    await playInRooms(server, note);
  } finally {
    await server.stop();
  }
  return shapes;
}
