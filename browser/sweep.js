// Looks at every screen on the smallest phone and on a laptop, and fails on a flaw.
// node browser/sweep.js [FOLDER FOR PICTURES] [GAME-LANGUAGE-THEME...], such as mastermind-ja-dark

import { fileURLToPath } from "node:url";
import { findFlaws } from "./flaws.js";
import { launch, phone } from "./phone.js";
import { GAMES, screensOfAll, screensOfNumeron, stage } from "./screens.js";
import { serve } from "./support.js";

const SIZES = [
  { width: 1280, height: 800 },
  { width: 320, height: 568 },
];

/** The flaws of one game's screens in one language, and how many screens there were. */
export async function sweep(browser, look, folder) {
  const [, game, locale, colorScheme] = look.match(/^(.+)-(en|ja)-(\w+)$/);
  // A link gets a QR code only where a phone could follow it.
  const server = await serve("--public-url", "http://games.example");
  const page = await phone(browser, server.url, { locale, colorScheme });
  const flaws = [];
  try {
    const scene = await stage(page, server, game, locale);
    const screens = Object.entries({ ...screensOfAll(scene), ...(game === "numeron" && screensOfNumeron(scene)) });
    let asking = 0;
    page
      .on("request", () => asking++)
      .on("requestfinished", () => asking--)
      .on("requestfailed", () => asking--);
    for (const [name, open] of screens) {
      await open().catch((error) => Promise.reject(new Error(`${look} ${name}: ${error.message}`)));
      await page.locator("main:not([inert]) :is(h1, dialog)").first().waitFor();
      for (let waited = 0; waited < 20 && (!waited || asking > 0); waited++) await page.waitForTimeout(50);
      asking = 0;
      for (const size of SIZES) {
        await page.setViewportSize(size);
        const found = await page.evaluate(findFlaws, { hasColours: Boolean(scene.rules.alphabet?.match(/^[A-Z]/)) });
        flaws.push(...found.map((flaw) => `${look} ${name} ${size.width}: ${flaw}`));
        if (folder) await page.screenshot({ path: `${folder}/${look}-${size.width}-${name}.png` });
      }
      await page.emulateMedia({ reducedMotion: "reduce" });
    }
    return { flaws: [...flaws, ...page.faults], screens: screens.length };
  } finally {
    await Promise.all([page.context().close(), server.stop()]);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, ...asked] = process.argv.slice(2);
  const all = Object.keys(GAMES).flatMap((game) => [`${game}-en-light`, `${game}-ja-dark`]);
  const browser = await launch();
  for (const look of asked.length ? asked : all) {
    const { flaws, screens } = await sweep(browser, look, folder);
    console.log([`${look}: ${screens} screens, ${flaws.length} flaws`, ...flaws].join("\n"));
    if (flaws.length) process.exitCode = 1;
  }
  await browser.close();
}
