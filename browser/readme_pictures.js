// Draws the pictures in docs/pictures again, in both languages. It takes only those that are named, if any are.
// node browser/readme_pictures.js [game] [coach] [party]

import { crowd, nextCall } from "./crowd.js";
import { launch, phone } from "./phone.js";
import { stage } from "./screens.js";
import { RULES, serve } from "./support.js";

const SHEET = { width: 1488, height: 640 };
const KIT = "double,highlow,change";

/** Dice that fall alike each time. */
function dice(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Plays a game of the server's to its end, as a pupil would. */
async function playOut(act, game, random) {
  const [keypad, rows] = [{ length: 3, symbols: "0123456789", once: true }, []];
  while (!game.table.result) {
    const call = nextCall({ keypad, me: { rows } }, random);
    game = await act(game, call);
    const { eat, bite } = game.table.mine.rows.at(-1);
    rows.push({ call, eat, bite });
  }
}

const PICTURES = {
  async game({ page, duel, go, press, tap }, shoot) {
    await duel({ level: "classic", kit: KIT }, ["012", "pass", "134", "pass"]);
    await shoot();
    await duel({ kit: KIT });
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await press(page.locator(".items > *").nth(1));
    await tap("use");
    await page.locator(".moment").waitFor();
    await shoot(page, 300);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const { their_secret } = await duel({ level: "classic" }, ["resign"]);
    await duel({ level: "classic" });
    for (const call of ["012", "345", "678"]) await page.enter(call).then(() => page.answered(call));
    await page.enter(their_secret);
    await shoot(page, 2500);
    await go("daily/mastermind");
    for (const call of ["RRGG", "RGBY", "BYRO"]) await page.enter(call);
    await page.type("YB");
    await shoot();
  },

  async coach({ page, duel, act, go, tap }, shoot) {
    const random = dice(7);
    for (let seed = 1; seed <= 16; seed++) {
      const terms = { type: "new", rules: RULES, level: "beginner", secret: "017", seed: String(seed) };
      await playOut(act, await page.ask(terms), random);
    }
    const played = await duel({ level: "master" }, ["012", "345", "502", "678"]);
    await go(`review/${played.id}`);
    await page.locator(".analysis .panel").waitFor();
    await shoot();
    await go(`review/${played.id}/at/4`);
    await page.locator(".outlook").first().waitFor();
    await shoot();
    await duel({ level: "master", seed: "4" }, ["012", "345", "678"]);
    await tap("hint");
    await page.locator("dialog .reason").waitFor();
    await shoot();
    await go("progress");
    await page.locator(".habit").first().waitFor();
    await shoot();
  },

  async party({ page, server, lang, go, store }, shoot) {
    const viewport = { width: 1104, height: SHEET.height };
    const host = await phone(page.context().browser(), server.url, { locale: lang, colorScheme: "dark", viewport });
    const plan = { ticket: "", rules: RULES, lang, rounds: 3, seconds: 180, level: "classic" };
    const { id } = await host.ask(plan, "api/parties");
    await host.goto(`${server.url}/?party#/party/${id}`);
    await store("nickname", { en: "Aki", ja: "あき" }[lang]);
    await go(`party/${id}`);
    await page.locator("form button").click();
    const others = await crowd(server, id, Array(22).fill(null));
    await host.locator("footer > .big").click();
    await page.locator(".dock").waitFor();
    await page.locator(".count-in").waitFor({ state: "detached" });
    for (let step = 0; step < 5; step++)
      for (const other of others.filter(({ state }, at) => step < 2 + (at % 4) && !state.me.rows.at(-1)?.hit))
        await other.call(nextCall(other.state));
    for (const call of ["012", "345", "678"]) await page.enter(call);
    // By then the computer has called.
    await shoot(host, 20_000);
    await shoot();
  },
};

async function draw(browser, name, lang) {
  const server = await serve("--public-url", "http://192.168.1.20:7180");
  try {
    const page = await phone(browser, server.url, {
      locale: lang,
      colorScheme: "dark",
      hasTouch: true,
      isMobile: true,
    });
    const shots = [];
    const shoot = async (shown = page, wait = 1000) => {
      await shown.waitForTimeout(wait);
      const shot = await shown.screenshot({ animations: "disabled" });
      shots.push(`<img src="data:image/png;base64,${shot.toString("base64")}">`);
    };
    await PICTURES[name]({ ...(await stage(page, server, "numeron", lang)), lang }, shoot);
    const sheet = await browser.newPage({ viewport: SHEET });
    await sheet.setContent(`<body style="margin: 0; display: flex; justify-content: space-around">${shots.join("")}`);
    await sheet.screenshot({ path: `docs/pictures/${name}${lang === "en" ? "" : "-ja"}.png`, omitBackground: true });
  } finally {
    await Promise.all([...browser.contexts().map((context) => context.close()), server.stop()]);
  }
}

const [asked, browser] = [process.argv.slice(2), await launch()];
try {
  for (const name of asked.length ? asked : Object.keys(PICTURES))
    for (const lang of ["en", "ja"]) await draw(browser, name, lang);
} finally {
  await browser.close();
}
