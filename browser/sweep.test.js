// A part of the sweep, and a test that it can fail. `node browser/sweep.js` runs all of it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findFlaws } from "./flaws.js";
import { launch } from "./phone.js";
import { sweep } from "./sweep.js";

const browser = await launch();
after(() => browser.close());

for (const look of ["numeron-ja-dark", "mastermind-en-light"])
  test(`no screen has a flaw: ${look}`, async () => assert.deepEqual((await sweep(browser, look)).flaws, []));

test("a covered control, a column of letters, a broken word and a raw name are flaws", async () => {
  const page = await browser.newPage();
  await page.setContent(`<main><button>Call</button><div style="position: fixed; inset: 0"></div>
    <p style="width: 0; overflow-wrap: anywhere">thinking</p><p style="width: 6ch; overflow-wrap: anywhere">Beginner</p>
    <p>any-kit</p><p>You call BORR.</p></main>`);
  const flaws = await page.evaluate(findFlaws, { hasColours: true });
  assert.deepEqual(
    flaws.map((flaw) => flaw.split(":")[0]),
    ["out of reach", "crushed", "broken word", "raw words", "raw words"],
  );
});
