import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { observeShapes } from "./shapes.js";

test("every released JSON field is still there, with the same type", async () => {
  const released = JSON.parse(readFileSync(new URL("fixtures/shapes.json", import.meta.url)));
  const current = await observeShapes();
  const faults = Object.entries(released).flatMap(([source, fields]) =>
    Object.entries(fields).flatMap(([path, was]) => {
      const is = current[source]?.[path] ?? "missing";
      const holds = is === was || (is !== "null" && is.split("|").every((type) => was.split("|").includes(type)));
      return holds ? [] : `${source}: ${path} was ${was}, and is ${is}`;
    }),
  );
  assert.deepEqual(faults, []);
});
