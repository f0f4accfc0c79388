// How long the master takes in WebAssembly, from a request to its answer. node browser/latency.js [KIT]

import { launch, phone } from "./phone.js";
import { RULES, serveSite } from "./support.js";

const [site, browser] = [await serveSite(), await launch()];
const page = await phone(browser, site.url);
const [first, ...times] = await page.evaluate(
  async ([rules, kit]) => {
    const engine = new (await import(`${location.origin}${location.pathname}js/app/engine.js`)).Engine();
    const times = [];
    const timed = async (request) => {
      const started = performance.now();
      const answer = await engine.ask(request);
      times.push(performance.now() - started);
      return answer;
    };
    for (let seed = 0; seed < 60; seed++) {
      let game = await timed({ type: "new", rules, level: "master", kit, seed: String(seed) });
      while (!game.table.result) {
        const { advice } = await engine.ask({ type: "advise", rows: game.table.mine.rows.map((row) => row.text) });
        game = await timed({
          type: "act",
          id: game.id,
          step: game.step,
          action:
            game.table.options.find(({ kind }) => ["pass", "demand"].includes(kind))?.action ??
            advice.candidates[(31 * seed) % advice.candidates.length],
        });
      }
    }
    return times;
  },
  [RULES, process.argv[2]],
);
times.sort((a, b) => a - b);
console.log(`The first request, which loads the engine: ${first.toFixed(0)} ms`);
const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(0);
console.log(`${times.length} moves: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`);
site.stop();
await browser.close();
