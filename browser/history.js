// What a long history costs, in CPU seconds. It ends with status 1 if a target is missed. It needs `sqlite3`.
// NUMERON=target/release/numeron node browser/history.js

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "./support.js";

const LEVELS = ["beginner", "casual", "classic", "expert", "master"];

/** A won game of five calls each. Its number decides the level and the salt, so that no two are the same. */
function duelRecord(digits, number) {
  const code = (first) => "0123456789012345".slice(first, first + digits);
  const calls = [0, 1, 2, 3].flatMap((at) => [
    ["first", code(at)],
    ["second", code(at)],
  ]);
  const computer = { level: LEVELS[number % 5], seed: "0".repeat(16), salt: String(number).padStart(32, "0") };
  return JSON.stringify({
    format: "numeron-record",
    version: 1,
    rules: { digits, symbols: 10, repeats: false },
    you: "first",
    secrets: { first: code(7), second: code(5) },
    computer,
    actions: [...calls, ["first", code(5)]],
  });
}

/** A game alone that counts towards the rank, with six calls that take no notice of the replies. */
function rankedRecord(digits, number) {
  const code = (first) => "0123456789012345".slice(first % 10).slice(0, digits);
  const secret = [...code(number)].reverse().join("");
  return JSON.stringify({
    format: "numeron-record",
    version: 2,
    rules: { digits, symbols: 10, repeats: false },
    you: "first",
    mode: { kind: "solo" },
    secrets: { first: null, second: secret },
    actions: [...[0, 3, 6, 1, 5].map(code), secret].map((call) => ["first", call]),
  });
}

/** A data folder of version 1, with a game every half hour. */
function folderOf(count, digits, record) {
  const folder = mkdtempSync(join(tmpdir(), "numeron-"));
  copyFileSync("crates/store/tests/fixtures/games-1.sqlite", join(folder, "games.sqlite"));
  const insert = (_, at) =>
    `INSERT INTO games (owner, started, updated, is_over, record) VALUES
     ('local', strftime('%Y-%m-%dT%H:%M:%SZ', 1600000000 + 1800 * ${at}, 'unixepoch'), ${at}, 1, '${record(digits, at)}');`;
  const input = `BEGIN; DELETE FROM games; ${Array.from({ length: count }, insert).join("\n")} COMMIT;`;
  execFileSync("sqlite3", [join(folder, "games.sqlite")], { input });
  return folder;
}

/** The mean user and system time of a command, from the shell's `times`, and its last output. */
function measure(folder, command, runs) {
  const script = `${`"$0" ${command} --json --data-dir "$1";`.repeat(runs)} times`;
  const output = execFileSync("sh", ["-ec", script, BINARY, folder], { stdio: ["ignore", "pipe", "inherit"] });
  const [json, , children] = String(output).trim().split("\n").slice(-3);
  const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
  return { seconds: seconds / runs, shown: JSON.parse(json) };
}

for (const [count, digits, record, targets] of [
  [100_000, 3, duelRecord, { "history --limit 10": 0.05, stats: 0.3 }],
  [1000, 6, duelRecord, { "history --limit 1": 0.05 }],
  [1000, 3, rankedRecord, { progress: 0.05 }],
  [1000, 4, rankedRecord, { progress: 0.05 }],
]) {
  const folder = folderOf(count, digits, record);
  console.log(`${count} games of ${digits} digits\n  migration: ${measure(folder, "history", 1).seconds.toFixed(1)} s`);
  if (targets.progress) console.log(`  first judging: ${measure(folder, "progress", 1).seconds.toFixed(2)} s`);
  for (const [command, target] of Object.entries(targets)) {
    const { seconds, shown } = measure(folder, command, 10);
    const isWhole = targets.progress ? shown.rank?.provisional === false : (shown.total.games ?? shown.total) === count;
    const isMet = seconds <= target && isWhole;
    console.log(`  ${command}: ${seconds.toFixed(3)} s, which ${isMet ? "meets" : "MISSES"} ${target}`);
    if (!isMet) process.exitCode = 1;
  }
  rmSync(folder, { recursive: true });
}
